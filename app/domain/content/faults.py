"""What the content check finds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from app.domain.content.text import Text
from app.refusal import Refusal


@dataclass(frozen=True)
class Fault:
    path: str  # dotted, to the field at fault; empty for the whole item
    reason: Refusal
    blocking: bool = True  # otherwise advice, which does not stop a publication

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}" if self.path else str(self.reason)


def texts_in(value: Any, path: str = "") -> Iterator[tuple[str, Text]]:
    """Every text inside a piece of content, with its dotted path."""
    if isinstance(value, Text):
        yield path, value
    elif isinstance(value, BaseModel | dict | list):
        parts = enumerate(value) if isinstance(value, list) else dict(value).items()
        for name, part in parts:
            yield from texts_in(part, f"{path}.{name}".lstrip("."))


def faults_of(invalid: ValidationError, *place: str, skip: int = 0) -> Iterator[Fault]:
    """`skip` drops the start of each location, where pydantic puts a union's tag."""
    for error in invalid.errors():
        path = ".".join(map(str, (*place, *error["loc"][skip:])))
        yield Fault(path, _reason(error["type"], error["input"], error.get("ctx", {})))


def _reason(kind: str, given: object, context: dict[str, Any]) -> Refusal:
    if isinstance(refusal := context.get("error"), Refusal):
        return refusal
    limit = next((f"{context[key]:.12g}" for key in ("ge", "gt", "le", "lt") if key in context), "")
    match kind:
        case "greater_than_equal":
            return Refusal("Write %(limit)s or more.", limit=limit)
        case "greater_than":
            return Refusal("Write more than %(limit)s.", limit=limit)
        case "less_than_equal":
            return Refusal("Write %(limit)s or less.", limit=limit)
        case "less_than":
            return Refusal("Write less than %(limit)s.", limit=limit)
        case "too_short":
            return Refusal("This needs at least %(count)s.", count=context["min_length"])
        case "too_long":
            return Refusal("This takes at most %(count)s.", count=context["max_length"])
        case "string_too_long":
            most = context["max_length"]
            return Refusal("Use at most %(most)s characters in each field.", most=most)
    if kind == "missing" or given in (None, ""):
        return Refusal("This cannot be left empty.")
    return Refusal("This value cannot be used here.")
