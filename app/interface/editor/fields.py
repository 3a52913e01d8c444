"""The kinds of field that a form is a tree of. Their words are already in the author's language.

A field holds no value. It is paired with a part of an item's data, whose dotted path names it in
the page. A number that cannot be read stays in the data as typed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from app.domain.content.text import LANGUAGES, Language
from app.domain.numbers import parse_number, parse_whole
from app.refusal import Refusal

Typed = Mapping[str, str]
MOST_ENTRIES = 60  # that the editor adds to a list


@dataclass(frozen=True, kw_only=True)
class Field:
    widget: ClassVar[str] = "line"

    label: str = ""
    help: str = ""
    reshapes: bool = False  # other fields depend on its value
    usual_value: Any = None  # where a generator's settings leave it out

    @property
    def is_box(self) -> bool:
        return self.widget in ("line", "number", "switch", "pick")

    def parts(self, value: Any) -> Iterable[tuple[str, "Field", Any]]:
        return ()

    def with_part(self, value: Any, key: str, part: Any) -> Any:
        return value | {key: part}

    def written(self, value: Any) -> str:
        """As its box holds it."""
        return "" if value is None else str(value)

    def said(self, value: Any) -> str:
        """As a list of differences shows it."""
        return self.written(value)

    def read(self, value: Any, typed: Typed, path: str) -> Any:
        """A box that is missing or untouched leaves the value exactly as it was."""
        text = typed.get(path)
        if text is None or (text := _tidy(text)) == self.written(value).strip():
            return value
        return self.meaning(text, value)

    def meaning(self, text: str, before: Any) -> Any:
        return text

    def changed(self, value: Any, verb: str, key: str) -> Any:
        """After a button such as “add” or “up”."""
        return value


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


@dataclass(frozen=True, kw_only=True)
class Words(Field):
    widget = "words"

    languages: Sequence[Language] = LANGUAGES
    rows: int = 1

    def shown(self, value: Mapping[str, str]) -> list[Language]:
        return [code for code in LANGUAGES if code in self.languages or value[code]]

    def parts(self, value: Any) -> Iterable[tuple[str, Field, Any]]:
        names = {"es": "Español", "en": "English"}
        return [(code, Field(label=names[code]), value[code]) for code in self.shown(value)]


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    widget = "number"

    language: Language
    whole: bool = False

    def written(self, value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return f"{value:.12g}".replace(".", "," if self.language == "es" else ".")

    def number(self, text: str) -> float:
        value = parse_whole(text) if self.whole else parse_number(text)
        return int(value) if value.denominator == 1 else float(value)

    def meaning(self, text: str, before: Any) -> Any:
        try:
            return self.number(text) if text else None
        except Refusal:
            return text

    def fault(self, value: Any) -> Refusal | None:
        try:
            if isinstance(value, str):
                self.number(value)
        except Refusal as refusal:
            return refusal
        return None


@dataclass(frozen=True, kw_only=True)
class Loose(Number):
    """A number or a word, in data that no model describes."""

    widget = "line"

    def meaning(self, text: str, before: Any) -> Any:
        was_digits = isinstance(before, str) and not super().fault(before)
        return text if was_digits else super().meaning(text, before)

    def fault(self, value: Any) -> Refusal | None:
        return None


@dataclass(frozen=True, kw_only=True)
class Switch(Field):
    widget = "switch"

    def written(self, value: Any) -> str:
        return "✓" if value else ""

    def meaning(self, text: str, before: Any) -> Any:
        return bool(text)


@dataclass(frozen=True)
class Offer:
    value: Any
    label: str
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class Pick(Field):
    widget = "pick"

    offers: Sequence[Offer]
    nothing: str = ""  # what choosing none is called, where that is allowed
    link: tuple[str, str] | None = None  # the page that adds to the offers, and its name

    def said(self, value: Any) -> str:
        found = (offer.label for offer in self.offers if offer.value == value)
        return next(found, self.written(value))

    def meaning(self, text: str, before: Any) -> Any:
        found = (offer.value for offer in self.offers if self.written(offer.value) == text)
        return next(found, before) if text else None


@dataclass(frozen=True, kw_only=True)
class Name(Pick):
    """Shown, and not edited."""

    widget = "name"


# A field that depends on a value: that of the group that has it, or a list's own entry.
Depending = Callable[[Any], Field | None]


@dataclass(frozen=True, kw_only=True)
class Group(Field):
    widget = "group"

    fields: Mapping[str, Field | Depending]
    folded: bool = False

    def parts(self, value: Any) -> Iterable[tuple[str, Field, Any]]:
        found = ((k, f if isinstance(f, Field) else f(value)) for k, f in self.fields.items())
        return [(key, part, value.get(key, part.usual_value)) for key, part in found if part]


@dataclass(frozen=True, kw_only=True)
class Many(Field):
    """A list or, with `new_key`, a mapping."""

    widget = "many"

    entry: Field | Callable[[Any], Field]
    noun: str = ""
    fresh: Callable[[], Any] | None = None  # without it, entries are neither added nor removed
    new_key: Callable[[], str] | None = None
    movable: bool = True
    folded: bool = False

    def parts(self, value: Any) -> Iterable[tuple[str, Field, Any]]:
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        for number, (key, part) in enumerate(entries, 1):
            entry = self.entry if isinstance(self.entry, Field) else self.entry(part)
            yield str(key), replace(entry, label=f"{self.noun} {number}".strip()), part

    def with_part(self, value: Any, key: str, part: Any) -> Any:
        if isinstance(value, dict):
            return value | {key: part}
        return [part if str(index) == key else old for index, old in enumerate(value)]

    def changed(self, value: Any, verb: str, key: str) -> Any:
        is_mapping = isinstance(value, dict)
        entries = [(its_key, part) for its_key, _, part in self.parts(value)]
        at = next((i for i, (its_key, _) in enumerate(entries) if its_key == key), None)
        if verb == "add" and self.fresh and len(entries) < MOST_ENTRIES:
            entries.append((self.new_key() if self.new_key else "", self.fresh()))
        elif verb == "remove" and self.fresh and at is not None:
            del entries[at]
        elif verb in ("up", "down") and self.movable and at is not None:
            entries.insert(max(at - 1, 0) if verb == "up" else at + 1, entries.pop(at))
        return dict(entries) if is_mapping else [part for _, part in entries]


@dataclass(frozen=True, kw_only=True)
class Changes(Field):
    """Settings that are all shown, of which the data keeps only those that were changed."""

    widget = "group"

    usual: Mapping[str, Any]
    fields: Mapping[str, Field] = field(default_factory=dict)  # by dotted path
    along: Mapping[str, str] = field(default_factory=dict)  # lists that follow another's length
    folded: bool = False

    def parts(self, value: Any) -> Iterable[tuple[str, Field, Any]]:
        whole = {**self.usual, **value}
        return [(path, each, value_at(whole, path)) for path, each in self.fields.items()]

    def with_part(self, value: Any, key: str, part: Any) -> Any:
        whole = deepcopy({**self.usual, **value})
        above, _, last = key.rpartition(".")
        place = value_at(whole, above) if above else whole
        place[int(last) if isinstance(place, list) else last] = part
        top = key.partition(".")[0]
        value = value | {top: whole[top]}
        if other := self.along.get(key):
            padded = [*value_at(whole, other), *[0] * len(part)]
            return self.with_part(value, other, padded[: len(part)])
        return value


def value_at(data: Any, path: str) -> Any:
    """Raises `LookupError` or `TypeError` where the data has no such place."""
    for key in path.split("."):
        if isinstance(data, list):  # a lab's conditions may ask for a list's length
            data = len(data) if key == "length" else data[int(key)]
        else:
            data = data[key]
    return data


def joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


@dataclass(frozen=True)
class Place:
    path: str
    trail: tuple[str, ...]  # the labels that lead to it
    field: Field
    value: Any


def places(root: Field, value: Any, path: str = "", trail: tuple[str, ...] = ()) -> Iterator[Place]:
    yield Place(path, trail, root, value)
    lead = trail[:-1] if isinstance(root, Many) and root.noun else trail
    for key, part, its_value in root.parts(value):
        its_trail = (*lead, part.label) if part.label else lead
        yield from places(part, its_value, joined(path, key), its_trail)


def rebuilt(
    root: Field, value: Any, change: Callable[[Field, Any, str], Any], path: str = ""
) -> Any:
    """The value after `change` has seen each of its parts, the innermost first."""
    for key, part, before in list(root.parts(value)):
        if (after := rebuilt(part, before, change, joined(path, key))) != before:
            value = root.with_part(value, key, after)
    return change(root, value, path)
