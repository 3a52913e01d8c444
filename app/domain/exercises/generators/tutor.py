"""Problems on the tutor's own knowledge model."""

import numpy as np

from app.domain.exercises.variant import Generator, Solved, Variant
from app.engine import belief

# Options a step, steps a problem and problems in a row, few enough that some guessers get through.
SHAPES = [(2, 3, 2), (2, 3, 3), (2, 3, 4), (2, 4, 3), (3, 2, 2), (3, 2, 3), (4, 2, 3), (5, 2, 2)]


class BeliefUpdate(Generator):
    """One answer moves the mean and the variance of a student's level."""

    def draw(self, rng: np.random.Generator) -> Variant:
        m, v = int(rng.integers(-10, 11)) / 10, int(rng.integers(4, 16)) / 10
        ease, y = float(rng.choice([-1.5, -1, -0.5, 0.5, 1, 1.5])), int(rng.integers(2))
        p = round(belief.predict(m + ease, v), 2)
        h, c = belief.damping(p, v)
        mean, variance = belief.revise(m, v, 1, y - p, h, c)
        shown_mean, shown_variance = belief.revise(m, v, 1, y - p, h, round(c, 3))
        values = {"m": m, "v": v, "p": p, "y": y, "h": h, "c": c, "mean": mean}
        slips = {
            "tutor-surprise-reversed": [belief.revise(m, v, 1, p - y, h, c)[0]],
            "tutor-fixed-step": [belief.revise(m, v, 1, 2 * y - 1, h, c)[0]],
        }
        steps = {
            "brake": Solved(answer=[c], decimals=3),
            "mean": Solved(answer=[mean], wrong=slips, also=[[shown_mean]], decimals=2),
            "variance": Solved(
                answer=[variance],
                wrong={"tutor-doubt-grows": [2 * v - variance]},
                also=[[shown_variance]],
                decimals=2,
            ),
        }
        return Variant(values={**values, "variance": variance}, steps=steps)


class LuckyStreak(Generator):
    """How likely a guesser is to get a run of problems right."""

    def draw(self, rng: np.random.Generator) -> Variant:
        options, parts, streak = SHAPES[rng.integers(len(SHAPES))]
        students = 1000 * int(rng.integers(2, 100))
        lucky = students / options ** (parts * streak)
        values = {"options": options, "parts": parts, "streak": streak, "students": students}
        values |= {"ways": options**parts, "runs": options ** (parts * streak)}
        steps = {
            "one": Solved(answer=[options**parts], wrong={"tutor-luck-added": [options * parts]}),
            "streak": Solved(
                answer=[options ** (parts * streak)],
                wrong={"tutor-luck-added": [options**parts * streak]},
            ),
            "lucky": Solved(answer=[lucky], decimals=2),
        }
        return Variant(values={**values, "lucky": lucky}, steps=steps)


GENERATORS = {"belief_update": BeliefUpdate, "lucky_streak": LuckyStreak}
