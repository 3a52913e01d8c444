"""What a lab's form sends, and the spec that it means."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from app.domain.experiments.kinds import parse_spec
from app.domain.experiments.spec import Spec
from app.domain.numbers import parse_number, parse_whole
from app.interface.labs.lab import Lab, Number
from app.interface.labs.limits import limits_of
from app.refusal import Refusal

SpecPath = Annotated[str, Field(pattern=r"^[a-z0-9_.]+$", max_length=80)]


class RunRequest(BaseModel):
    spec: dict[str, Any] = {}
    typed: dict[SpecPath, str] = {}  # numbers as they were typed, by their path in the spec
    preview: bool = False  # the page has just opened, or a slider is still moving
    resume: bool = False  # with a preview: also tell of the runs that the lab should show


def read_spec(lab: Lab, request: RunRequest) -> Spec:
    """A refusal that is about one place in the spec has its path in the field called `field`."""
    data = lab.spec(**lab.defaults).model_dump(mode="json") | request.spec | {"kind": lab.kind}
    for path, text in request.typed.items():
        if not isinstance(lab.controls.get(path), Number):
            raise _no_such(path)
        try:
            value = _read(lab, path, text)
        except Refusal as unreadable:
            unreadable.fields["field"] = path
            raise
        _put(data, path, value)
    return parse_spec(data)


def _read(lab: Lab, path: str, text: str) -> float | None:
    limits = limits_of(lab.spec, path)
    if limits.optional and not text.strip():
        return None
    return parse_whole(text) if limits.whole else float(parse_number(text))


def _put(data: Any, path: str, value: float | None) -> None:
    *keys, last = (int(key) if key.isdigit() else key for key in path.split("."))
    try:
        for key in keys:
            data = data[key]
        data[last] = value
    except (LookupError, TypeError):
        raise _no_such(path) from None


def _no_such(path: str) -> Refusal:
    return Refusal("This experiment has no field called %(field)s.", field=path)
