"""What a lab declares. Its words are English, and are translated when the page is rendered."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar

from app.domain.experiments.kinds import KINDS
from app.domain.experiments.spec import Spec


@dataclass(frozen=True)
class Control:
    """It shows only while the spec has its path, and has one of the values in `when` at each."""

    widget: ClassVar[str]

    path: str  # into the spec, such as `hidden.0.threshold`
    label: str  # a symbol such as w₁ needs no translation
    help: str = ""  # left out where the group's help covers it
    _: KW_ONLY
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Number(Control):
    widget = "number"

    slider: tuple[float, float, float] | None = None  # the useful range and its step


@dataclass(frozen=True, kw_only=True)
class Choice(Control):
    widget = "choice"

    options: Mapping[Any, str]


@dataclass(frozen=True)
class Switch(Control):
    widget = "switch"


@dataclass(frozen=True)
class Resizer:
    """Buttons that lengthen and shorten a list in the spec."""

    path: str
    grow: str
    shrink: str
    along: str | None = None  # another list, which keeps the same length
    first: Any = None  # the entry that an empty list starts with


@dataclass(frozen=True)
class Group:
    title: str
    controls: Sequence[Control]
    _: KW_ONLY
    help: str = ""
    place: str = "side"  # any other name is placed by the lab's template
    folded: bool = False
    live: bool = False  # its controls run at once, even in a lab that has a button
    resizer: Resizer | None = None


@dataclass(frozen=True, kw_only=True)
class Lab:
    key: str  # also names templates/labs/KEY.html and static/labs/KEY.js
    kind: str
    order: int  # in the index
    title: str
    summary: str
    groups: Sequence[Group]
    button: str | None = None  # without one, every change runs at once
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where the spec's own do not suit

    @property
    def spec(self) -> type[Spec]:
        return KINDS[self.kind]

    @property
    def controls(self) -> dict[str, Control]:
        return {control.path: control for group in self.groups for control in group.controls}
