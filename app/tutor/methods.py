"""The four teaching methods, and which one a student gets."""

from dataclasses import dataclass
from typing import Literal

from app.domain.content.blocks import Block, Figure
from app.domain.content.items import Method, MethodTable
from app.student.learner import Learner
from app.student.style import Style, strength

# The blocks that each method leaves out are offered beside its path, so no style loses any.
ORDERS: dict[Method, tuple[str, ...]] = {
    "lecture": ("principle", "worked", "practice", "lab", "reflection", "summary"),
    "socratic": ("dialogue", "principle", "lab", "practice", "summary"),
    "worked": ("case", "worked", "practice", "lab", "principle", "summary"),
    "discovery": ("lab", "principle", "practice", "summary"),
}
# Of the four, it has the best record with beginners.
WITHOUT_SURVEY: Method = "worked"


@dataclass(frozen=True)
class Approach:
    method: Method
    reason: Literal["chosen", "style", "slight", "no_survey"]
    figure_first: bool
    overview_first: bool


def approach(style: Style | None, chosen: Method | None, table: MethodTable) -> Approach:
    figure_first = style is None or style.visual > 0
    overview_first = style is not None and style.sequential < 0
    if chosen:
        return Approach(chosen, "chosen", figure_first, overview_first)
    if style is None:
        return Approach(WITHOUT_SURVEY, "no_survey", figure_first, overview_first)
    slight = strength(style.active) == strength(style.sensing) == "balanced"
    method = getattr(table, "_".join(style.poles[:2]))
    return Approach(method, "slight" if slight else "style", figure_first, overview_first)


def approach_for(learner: Learner) -> Approach:
    choices = learner.events("method")
    chosen = choices[-1].data["method"] if choices else None
    return approach(learner.style, chosen, learner.course.outline.methods)


def choose_method(learner: Learner, lesson: str, method: Method | None) -> None:
    """The choice holds for the whole course. None hands it back to the tutor."""
    learner.log("method", {"method": method}, lesson=lesson)


@dataclass(frozen=True)
class Plan:
    """A lesson as one method teaches it. Each block of the path and the extras is one screen."""

    overview: list[Block]
    path: list[Block]
    extras: list[Block]
    figures: dict[str, list[Figure]]  # by the block that they go with

    def after(self, block: Block) -> Block | None:
        rest = self.path[self.path.index(block) + 1 :] if block in self.path else []
        return next(iter(rest), None)


def plan(blocks: list[Block], method: Method) -> Plan:
    order = ORDERS[method]
    figures: dict[str, list[Figure]] = {block.id: [] for block in blocks}
    for block in blocks:
        if isinstance(block, Figure):
            figures[block.beside].append(block)
    return Plan(
        overview=[block for block in blocks if block.type == "overview"],
        path=[block for kind in order for block in blocks if block.type == kind],
        extras=[block for block in blocks if block.type not in (*order, "overview", "figure")],
        figures=figures,
    )
