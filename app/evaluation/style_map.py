"""A self-organising map of a class's 44 survey answers, and the groups that lie on it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from app.engine import som
from app.tutor.survey_rows import SCALES, SMALLEST_GROUP, Row

SIDE, ITERATIONS = 6, 4000
FEWEST = 2 * SMALLEST_GROUP
MOST_GROUPS, STUDENTS_A_GROUP = 4, 7


@dataclass(frozen=True)
class Group:
    students: int
    scores: list[float]  # the mean on each scale


@dataclass(frozen=True)
class StyleMap:
    """It says nothing of single units' students, who are too few."""

    u_matrix: list[list[float]]
    labels: list[int | None]  # each unit's group
    groups: list[Group]  # the largest first
    hidden: int  # students in groups too small to show


def style_map(rows: Collection[Row]) -> StyleMap | None:
    """None if too few have answered the items. Ward's method joins the units into groups."""
    from scipy.cluster.hierarchy import fcluster, ward

    table = np.array([row for row in rows if not np.isnan(row).any()])
    if len(table) < FEWEST:
        return None
    x, rng = table[:, SCALES:], np.random.default_rng(0)
    start = rng.uniform(0.4, 0.6, (SIDE, SIDE, x.shape[1]))
    # The radius stays wide, or with few students each unit would copy one of them.
    rate, radius = som.Schedule(0.5, 0.02), som.Schedule(SIDE / 2, 1.0)
    weights = som.train(start, x, ITERATIONS, rate, radius, shuffle=rng).weights
    count = min(MOST_GROUPS, max(2, len(x) // STUDENTS_A_GROUP))
    of_unit = fcluster(ward(weights.reshape(SIDE * SIDE, -1)), count, "maxclust")
    of_student = of_unit[som.match(weights, x)[0]]
    sizes = np.bincount(of_student)
    shown = [int(g) for g in np.argsort(-sizes, kind="stable") if sizes[g] >= SMALLEST_GROUP]
    return StyleMap(
        som.u_matrix(weights).round(3).tolist(),
        [shown.index(group) if group in shown else None for group in of_unit],
        [
            Group(int(sizes[g]), table[of_student == g, :SCALES].mean(axis=0).tolist())
            for g in shown
        ],
        len(x) - int(sizes[shown].sum()),
    )
