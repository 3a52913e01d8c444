"""One item's form: what it shows, what it reads back, and how two versions differ."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from sqlalchemy.orm import Session

from app.domain.content.course import Course
from app.domain.content.drafts import Copy
from app.domain.content.faults import Fault
from app.domain.content.images import images_of
from app.domain.content.text import Language
from app.domain.content.translations import Stale, fingerprint
from app.domain.datasets.stored import stored_names
from app.interface.editor.fields import Field, Number, Place, Typed, Words, places, rebuilt
from app.interface.editor.items import ItemShape, in_step

MOST_WORDS_COMPARED = 4000  # the comparison is quadratic at worst

Placed = dict[str, list[Fault]]  # by the path of a field


@dataclass(frozen=True)
class Difference:
    trail: tuple[str, ...]
    pieces: list[tuple[str, str]]  # each "same", "removed" or "added", with its text


@dataclass(frozen=True)
class Form:
    shape: ItemShape

    @classmethod
    def of(cls, session: Session, course: Course, copy: Copy, language: Language) -> "Form":
        images = {key: image.name for key, image in images_of(session, course).items()}
        return cls(ItemShape(course, copy, language, images, stored_names(session)))

    @property
    def copy(self) -> Copy:
        return self.shape.copy

    def holding(self, copy: Copy) -> "Form":
        return Form(replace(self.shape, copy=copy))

    def with_data(self, data: dict[str, Any]) -> "Form":
        return self.holding(replace(self.copy, data=data))

    @cached_property
    def places(self) -> dict[str, Place]:
        return {place.path: place for place in places(self.shape.root, self.copy.data)}

    def filled(self, typed: Typed) -> "Form":
        """`typed["do"]` is the button that was pressed, if any: `verb key path`."""
        verb, key, target = [*typed.get("do", "").split(" ", 2), "", ""][:3]

        def read(field: Field, value: Any, path: str) -> Any:
            return field.read(value, typed, path) if field.is_box else value

        def press(field: Field, value: Any, path: str) -> Any:
            return field.changed(value, verb, key) if path == target else value

        form = self._after(read)
        return form._after(press) if target else form

    def _after(self, change: Callable[[Field, Any, str], Any]) -> "Form":
        before = self.copy.data
        return self.with_data(in_step(before, rebuilt(self.shape.root, before, change)))

    def unreadable(self) -> list[Fault]:
        numbers = ((p, p.field) for p in self.places.values() if isinstance(p.field, Number))
        return [Fault(p.path, why) for p, number in numbers if (why := number.fault(p.value))]

    def placed(self, faults: Iterable[Fault]) -> Placed:
        """Each under the nearest field that the form has."""
        found: Placed = {}
        for fault in faults:
            path = fault.path
            while path not in self.places:
                path = path.rpartition(".")[0]
            found.setdefault(path, []).append(fault)
        return found

    @staticmethod
    def blocking(placed: Placed) -> Placed:
        return {
            path: [fault for fault in found if fault.blocking] for path, found in placed.items()
        }

    def has_under(self, path: str, placed: Placed) -> bool:
        return any(
            f"{at}.".startswith(f"{path}.") for at, found in self.blocking(placed).items() if found
        )

    def texts(self) -> Iterator[Place]:
        return (place for place in self.places.values() if isinstance(place.field, Words))

    def stale_paths(self, stale: Stale) -> list[str]:
        marks = ((place.path, fingerprint(place.value)) for place in self.texts())
        return [f"{path}.{stale[mark]}" for path, mark in marks if mark in stale]

    def confirmed(self, typed: Typed) -> set[str]:
        ticked = {
            name.removeprefix("fine:").rpartition(".")[0]
            for name in typed
            if name.startswith("fine:")
        }
        return {fingerprint(place.value) for place in self.texts() if place.path in ticked}

    def differences(self, old: dict[str, Any], new: dict[str, Any]) -> list[Difference]:
        before, after = (self.with_data(data)._said() if data else {} for data in (old, new))
        found = []
        for path, (trail, _) in (before | after).items():
            was, now = (side.get(path, ((), ""))[1] for side in (before, after))
            if was != now:
                found.append(Difference(trail, _pieces(was, now)))
        return found

    def _said(self) -> dict[str, tuple[tuple[str, ...], str]]:
        """A list of names is one text, so that one move or addition is one difference."""
        found: dict[str, tuple[tuple[str, ...], str]] = {}
        for path, place in self.places.items():
            if place.field.widget == "name":
                trail, names = found.get(path := path.rpartition(".")[0], (place.trail[:-1], ""))
                found[path] = trail, f"{names}{place.field.said(place.value)}\n"
            elif place.field.is_box or place.field.widget == "resizer":
                found[path] = place.trail, place.field.said(place.value)
        return found


def _pieces(before: str, after: str) -> list[tuple[str, str]]:
    old, new = (re.findall(r"\S+\s*", text) for text in (before, after))
    if max(len(old), len(new)) > MOST_WORDS_COMPARED:
        return [("removed", before), ("added", after)]
    pieces = []
    for change, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if change == "equal":
            pieces.append(("same", "".join(old[a:b])))
        else:
            pieces += [("removed", "".join(old[a:b])), ("added", "".join(new[c:d]))]
    return [(change, text) for change, text in pieces if text]
