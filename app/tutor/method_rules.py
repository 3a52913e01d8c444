"""Rules from survey answers to the method that worked: induced on half the students, and tested
on the other half."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from app.domain import statistics
from app.domain.content.items import Method, MethodTable
from app.domain.statistics import Estimate
from app.engine.trees.tree import Tree
from app.tutor.methods import by_table
from app.tutor.survey_rows import Row, apply, induce, style_in
from app.tutor.trials import Trial

FIRST_LOOK = 100  # outcomes; each later look waits for twice as many
FEWEST_STUDENTS = 15  # in each half


class Scored(NamedTuple):
    method: Method
    probability: float
    score: float  # above the lesson's mean


@dataclass(frozen=True)
class Finding:
    tree: Tree
    look: int
    outcomes: int
    held_out: int  # students
    gain: Estimate  # in self-test score, over the default table
    gain_over_one: Estimate  # over teaching everyone by the one method that most often worked

    @property
    def better(self) -> bool:
        return bool(self.gain.within(least=0))

    @property
    def linked(self) -> bool:
        """Which method works depends on the student."""
        return bool(self.gain_over_one.within(least=0))


def usable(trials: Iterable[Trial], rows: Mapping[int, Row]) -> list[Trial]:
    return [trial for trial in trials if trial.outcome is not None and trial.student in rows]


def look_at(outcomes: int) -> int:
    """0 before the first look."""
    return (outcomes // FIRST_LOOK).bit_length()


def level_at(look: int) -> float:
    """Look k spends α / k(k + 1), and those shares add up to α however many there are."""
    return 1 - statistics.ALPHA / (look * (look + 1))


def is_held_out(student: int) -> bool:
    """For good, so that no student ever tests rules that they helped to induce."""
    return zlib.crc32(str(student).encode()) % 2 == 1


def find_rules(
    trials: Sequence[Trial], rows: Mapping[int, Row], table: MethodTable
) -> Finding | None:
    """None while there are too few to tell. `trials` are in the order drawn."""
    trials = usable(trials, rows)
    records = _by_student(trials)
    held_out = {student: record for student, record in records.items() if is_held_out(student)}
    others = (student for student in records if student not in held_out)
    worked = {student: best for student in others if (best := _best(records[student]))}
    look = look_at(len(trials))
    if not look or min(len(worked), len(held_out)) < FEWEST_STUDENTS:
        return None
    tree, [(commonest, _)] = induce(rows, worked), Counter(worked.values()).most_common(1)
    ruled = apply(tree, {student: rows[student] for student in held_out})

    def gain_over(rival: Mapping[int, Method]) -> Estimate:
        gains = [
            _gain(record, ruled[student], rival[student]) for student, record in held_out.items()
        ]
        return statistics.mean(gains, level_at(look))

    return Finding(
        tree,
        look,
        len(trials),
        len(held_out),
        gain_over({student: by_table(style_in(rows[student]), table) for student in held_out}),
        gain_over(dict.fromkeys(held_out, commonest)),
    )


def _by_student(trials: Sequence[Trial]) -> dict[int, list[Scored]]:
    """Lessons differ in difficulty, which is measured without the held-out students."""
    lessons: defaultdict[str, list[float]] = defaultdict(list)
    for trial in trials:
        if not is_held_out(trial.student):
            lessons[trial.lesson].append(trial.outcome or 0)
    usual = {lesson: fmean(outcomes) for lesson, outcomes in lessons.items()}
    records: defaultdict[int, list[Scored]] = defaultdict(list)
    for trial in trials:
        if trial.lesson in usual:
            score = (trial.outcome or 0) - usual[trial.lesson]
            records[trial.student].append(Scored(trial.method, trial.probability, score))
    return records


def _best(record: Sequence[Scored]) -> Method | None:
    """The method under which a student did best, if they have had two."""
    scores: defaultdict[Method, list[float]] = defaultdict(list)
    for each in record:
        scores[each.method].append(each.score)
    # Against their own mean, and shrunk, so that one lucky lesson does not beat several good ones.
    own = fmean(each.score for each in record)
    merit = {m: (sum(its) - own * len(its)) / (len(its) + 1) for m, its in scores.items()}
    return max(merit, key=merit.__getitem__) if len(merit) > 1 else None


def _gain(record: Sequence[Scored], method: Method, rival: Method) -> float:
    """One figure a student: the mean of (1[drawn = method] − 1[drawn = rival]) · (y − b) / p.

    b, from their earlier lessons, is settled before the draw: it cuts noise and adds no bias.
    """
    gains, earlier = [], 0.0
    for count, (drawn, probability, score) in enumerate(record):
        sign = (drawn == method) - (drawn == rival)
        gains.append(sign * (score - earlier / (count + 1)) / probability)
        earlier += score
    return fmean(gains)
