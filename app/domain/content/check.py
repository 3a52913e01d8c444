"""Finding what is wrong with a course before a student does."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

import numpy as np
from pydantic import BaseModel

from app.domain.content.blocks import Dialogue, Figure, LabTask
from app.domain.content.course import Course
from app.domain.content.items import Exercise, Lesson
from app.domain.content.text import LANGUAGES, Text
from app.domain.exercises.problem import Problem, pose
from app.domain.exercises.variant import Answer, Solved
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.domain.experiments.spec import Datasets
from app.domain.goals import meets
from app.domain.markup import broken_maths
from app.settings import RESOURCES

# Between them, the four methods call for all of these.
BLOCK_TYPES = (
    *("overview", "principle", "case", "figure", "worked"),
    *("dialogue", "lab", "practice", "reflection", "summary"),
)
SEEDS_READ = 5  # wording is filled in and drawn for the first few variants only


def check_course(course: Course, datasets: Datasets, seeds: int) -> list[str]:
    problems = list(_check_skills(course))
    for (kind, key), item in course.items.items():
        found = list(_check_words(item, drawn=not isinstance(item, Exercise)))
        try:
            if isinstance(item, Lesson):
                found += _check_lesson(course, item)
            elif isinstance(item, Exercise):
                found += _check_exercise(course, item, seeds)
            elif isinstance(item, Dialogue):
                found += _check_dialogue(item)
            elif isinstance(item, Figure):
                found += _check_figure(item, datasets)
            elif isinstance(item, LabTask):
                found += _check_lab(item, datasets)
            elif kind == "question":
                found += _check_problem(course, pose(item, np.random.default_rng(0)))
            elif kind == "misconception":
                found += _unknown("skill", [item.skill], course.skills)
        except (KeyError, ValueError) as error:
            found.append(repr(error))
        problems += [f"{kind} {key}: {problem}" for problem in dict.fromkeys(found)]
    return problems


def texts_in(value: Any, path: str = "") -> Iterator[tuple[str, Text]]:
    """Every text inside a piece of content, with its dotted path."""
    if isinstance(value, Text):
        yield path, value
    elif isinstance(value, BaseModel | dict | list):
        parts = enumerate(value) if isinstance(value, list) else dict(value).items()
        for name, part in parts:
            yield from texts_in(part, f"{path}.{name}".lstrip("."))


def _check_words(item: BaseModel, *, drawn: bool) -> Iterator[str]:
    for path, text in texts_in(item):
        for language in LANGUAGES:
            if (text or path in ("title", "body")) and not getattr(text, language):
                yield f"{path} has no {language} text"
            if drawn:
                yield from (f"{path} has broken maths: {m}" for m in broken_maths(text[language]))


def _unknown(kind: str, keys: Iterable[str], known: Iterable[str]) -> list[str]:
    return [f"there is no {kind} {key}" for key in sorted(set(keys).difference(known))]


def _check_skills(course: Course) -> Iterator[str]:
    for key, skill in course.skills.items():
        yield from (f"skill {key}: {p}" for p in _unknown("skill", skill.requires, course.skills))
        if not course.practice(key):
            yield f"skill {key}: nothing practises it"
    try:
        TopologicalSorter({key: skill.requires for key, skill in course.skills.items()}).prepare()
    except CycleError as error:
        yield f"skills require each other: {' → '.join(error.args[1])}"


def _check_lesson(course: Course, lesson: Lesson) -> Iterator[str]:
    blocks = course.blocks(lesson)
    yield from _unknown("block of type", BLOCK_TYPES, (block.type for block in blocks))
    hosts = (block.id for block in blocks if not isinstance(block, Figure))
    yield from _unknown("block", (b.beside for b in blocks if isinstance(b, Figure)), hosts)


def _check_dialogue(dialogue: Dialogue) -> Iterator[str]:
    leads = {turn.id: {reply.next for reply in turn.replies} for turn in dialogue.turns}
    targets = {key for keys in leads.values() for key in keys if key}
    yield from _unknown("turn", targets, leads)
    yield from (f"nothing leads to turn {key}" for key in list(leads)[1:] if key not in targets)
    ending: set[str | None] = {None}
    for _ in leads:
        ending |= {key for key, keys in leads.items() if keys & ending}
    yield from (f"turn {key} never reaches the end" for key in leads if key not in ending)


def _check_picture(name: str | None) -> Iterator[str]:
    if name and not (RESOURCES / "static" / "pictures" / f"{name}.js").is_file():
        yield f"there is no picture {name}"


def _check_figure(figure: Figure, datasets: Datasets) -> Iterator[str]:
    yield from _check_picture(figure.picture.name)
    for spec in figure.runs.values():
        run_experiment(parse_spec(spec), datasets)


def _check_lab(task: LabTask, datasets: Datasets) -> Iterator[str]:
    preset, solution = parse_spec(task.preset), parse_spec(task.preset | task.goal.solution)
    if meets(task.goal, preset, run_experiment(preset, datasets)):
        yield "the preset already meets the goal"
    if not meets(task.goal, solution, run_experiment(solution, datasets)):
        yield "the solution does not meet the goal"


def _check_exercise(course: Course, exercise: Exercise, seeds: int) -> Iterator[str]:
    yield from _check_picture(exercise.picture)
    for seed in range(seeds):
        problem = pose(exercise, np.random.default_rng(seed))
        yield from _unknown("step", problem.variant.steps, (step.id for step in exercise.steps))
        yield from _check_problem(course, problem)
        for path, text in texts_in(exercise) if seed < SEEDS_READ else ():
            for language in LANGUAGES:
                if broken := broken_maths(problem.fill(text, language)):
                    yield f"{path} has broken maths: {broken[0]}"


def _check_problem(course: Course, problem: Problem) -> Iterator[str]:
    for step in problem.steps:
        key = step.key
        yield from _unknown("skill", step.wording.skills, course.skills)
        yield from _unknown("misconception", key.wrong, course.misconceptions)
        yield from _unknown("word", key.rows, problem.exercise.words if problem.exercise else ())
        boxes = len(as_typed(key.answer, key)) if step.entry in ("numbers", "bits") else 0
        if boxes != len(step.wording.labels):
            yield f"step {step.id} needs a label for each box"
        if not step.grade(as_typed(key.answer, key)).correct:
            yield f"step {step.id} does not accept its own solution"
        for name, wrong in key.wrong.items():
            if step.grade(as_typed(wrong, key)).misconception != name:
                yield f"step {step.id} does not recognise {name}"


def as_typed(answer: Answer, key: Solved) -> list[str]:
    """What a student who reached this answer would type. Exact steps need six decimals at most."""
    if isinstance(answer, str):
        return answer.split()
    return [f"{value:.{6 if key.decimals is None else key.decimals}f}" for value in answer]
