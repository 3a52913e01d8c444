"""From a pydantic model to the fields that edit it."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from app.domain.content.starters import blank
from app.domain.content.text import Language, Text
from app.domain.content.translations import is_text
from app.interface.editor import fields
from app.interface.editor.fields import Depending, Field, Group, Many, Offer, Pick, Words
from app.interface.editor.labels import LABELS, SETTINGS, Label
from app.interface.languages import translate

LONG_TEXTS = {"body": 8, "remedy": 3, "statement": 3, "solution": 2, "explanation": 3}  # rows


@dataclass
class Shaper:
    language: Language  # the author's
    languages: list[Language]  # the course's
    # In place of what a model's `Model.field` would get. None hides it.
    special: dict[str, Field | Depending | None] = field(default_factory=dict)

    def _(self, message: str) -> str:
        return translate(message, self.language) if message else ""

    def group(self, model: type[BaseModel], names: Iterable[str] = ()) -> Group:
        """The model's fields, or those named in that order."""
        found: dict[str, Field | Depending] = {}
        for name in names or model.model_fields:
            key, info = f"{model.__name__}.{name}", model.model_fields[name]
            if not (label := LABELS.get(key) or LABELS.get(name)):
                continue
            if key not in self.special:
                plain = replace(self.of(info.annotation, name), usual_value=_default(info))
                found[name] = self.labelled(plain, label)
            elif special := self.special[key]:
                found[name] = self._special(special, label)
        return Group(fields=found)

    def _special(self, special: Field | Depending, label: Label) -> Field | Depending:
        if isinstance(special, Field):
            return self.labelled(special, label)
        return lambda value: (found := special(value)) and self.labelled(found, label)

    def labelled(self, plain: Field, label: Label) -> Field:
        if isinstance(plain, Many):
            plain = replace(plain, noun=self._(label.entry))
        return replace(plain, label=self._(label.text), help=plain.help or self._(label.help))

    def of(self, annotation: Any, name: str = "") -> Field:
        origin, inner = get_origin(annotation), get_args(annotation)
        if origin in (Annotated, Union, UnionType):
            return self.of(next(part for part in inner if part is not NoneType), name)
        if annotation is Text:
            return Words(languages=self.languages, rows=LONG_TEXTS.get(name, 1))
        if origin is Literal:
            return Pick(offers=[Offer(value, str(value)) for value in inner])
        if origin is list or (origin is tuple and len(set(inner) - {...}) == 1):
            grows = origin is list or ... in inner
            return Many(entry=self.of(inner[0]), fresh=(lambda: blank(inner[0])) if grows else None)
        if annotation is bool:
            return fields.Switch()
        if annotation in (int, float):
            return fields.Number(language=self.language, whole=annotation is int)
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return self.group(annotation)
        if annotation is str:
            return Field()
        raise LookupError(annotation)

    def settings(self, model: type[BaseModel], chosen: Mapping[str, Any]) -> Field:
        """A built-in generator's ranges."""
        usual = {
            name: _default(info)
            for name, info in model.model_fields.items()
            if not info.is_required()
        }
        found = {}
        for name, value in {**usual, **chosen}.items():
            info = model.model_fields.get(name)
            try:
                plain = self.of(info and info.annotation)
            except LookupError:
                plain = self.free(value)
            if isinstance(plain, Group) or value is None:
                plain = self.free(value)
            found[name] = replace(plain, label=self.setting(name), help=self._range(info))
        return fields.Changes(usual=usual, fields=found)

    def setting(self, name: str) -> str:
        return self._(SETTINGS.get(name, "")) or name.replace("_", " ").capitalize()

    def _range(self, info: FieldInfo | None) -> str:
        number = fields.Number(language=self.language)
        signs = {"ge": "≥", "gt": ">", "le": "≤", "lt": "<"}
        return "; ".join(
            f"{sign} {number.written(getattr(rule, name))}"
            for rule in (info.metadata if info else ())
            for name, sign in signs.items()
            if getattr(rule, name, None) is not None
        )

    def free(self, value: Any) -> Field:
        """For data that no model describes: the value that is there gives the shape."""
        if is_text(value):
            return Words(languages=self.languages)
        if isinstance(value, dict):
            named = {k: replace(self.free(v), label=self.setting(k)) for k, v in value.items()}
            return Group(fields=named)
        if isinstance(value, list):
            return Many(entry=self.free, fresh=lambda: deepcopy(value[-1]) if value else None)
        return fields.Switch() if isinstance(value, bool) else fields.Loose(language=self.language)


def _default(info: FieldInfo) -> Any:
    if info.is_required():
        return None
    return to_jsonable_python(info.get_default(call_default_factory=True))
