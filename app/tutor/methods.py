"""The four teaching methods: each is an order and a choice of a lesson's blocks."""

from dataclasses import dataclass

from app.domain.content.blocks import Block, Figure
from app.domain.content.items import Method, MethodTable
from app.student.style import Style

# The blocks that each method leaves out are offered beside its path, so no style loses any.
ORDERS: dict[Method, tuple[str, ...]] = {
    "lecture": ("principle", "worked", "practice", "lab", "reflection", "summary"),
    "socratic": ("dialogue", "principle", "lab", "practice", "summary"),
    "worked": ("case", "worked", "practice", "lab", "principle", "summary"),
    "discovery": ("lab", "principle", "practice", "summary"),
}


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
    if not any(block.type in order for block in blocks):  # a short lesson still has a path
        order = ("case", "dialogue", "worked", "reflection")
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


def by_table(style: Style, table: MethodTable) -> Method:
    method: Method = getattr(table, "_".join(style.poles[:2]))
    return method
