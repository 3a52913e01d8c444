"""The graph of prerequisites: skills in a column, in teaching order, joined by arcs."""

from dataclasses import dataclass
from math import sqrt

from app.domain.content.course import Course
from app.domain.content.items import Address

ROW = 36  # pixels
WIDEST = 260


@dataclass(frozen=True)
class Arc:
    path: str  # in SVG, with the column at x = 0
    ends: tuple[str, str]  # the prerequisite, and the skill that requires it
    backwards: bool  # the prerequisite is taught later


@dataclass(frozen=True)
class Graph:
    rows: list[Address]  # lessons as headings, and their skills
    arcs: list[Arc]
    width: int
    row: int = ROW


def skill_graph(course: Course) -> Graph:
    rows = [
        address
        for lesson in course.lessons.values()
        if lesson.skills
        for address in (("lesson", lesson.id), *(("skill", key) for key in lesson.skills))
    ]
    place = {key: index for index, (kind, key) in enumerate(rows) if kind == "skill"}
    ends = [(k, s.id) for s in course.skills.values() for k in s.requires if k in place]
    reach = {pair: 34 * sqrt(abs(place[pair[0]] - place[pair[1]])) for pair in ends}
    arcs = []
    for first, then in ends:
        start, end = ((place[key] + 0.5) * ROW for key in (first, then))
        x = -min(reach[first, then], WIDEST) / 0.75  # a cubic gets 3/4 of the way to its handles
        path = f"M-7,{start} C{x:.0f},{start} {x:.0f},{end} -9,{end}"
        arcs.append(Arc(path, (first, then), backwards=end < start))
    return Graph(rows, arcs, round(min(max(reach.values(), default=0), WIDEST)) + 12)
