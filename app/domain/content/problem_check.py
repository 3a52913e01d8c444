"""Trying an exercise or a question on its own variants."""

from collections.abc import Iterator

import numpy as np
from pydantic import ValidationError

from app.domain.content.course import Course
from app.domain.content.faults import Fault, faults_of, texts_in
from app.domain.content.items import Exercise, Question
from app.domain.content.text import LANGUAGES
from app.domain.exercises.generators.formula import Formulas
from app.domain.exercises.grading import same, tolerance
from app.domain.exercises.problem import PLACEHOLDER, Problem, Step, generator_for, pose
from app.domain.exercises.variant import Answer, Solved
from app.domain.markup import broken_maths
from app.refusal import Refusal

SEEDS_READ = 5  # wording is filled in and drawn for the first few variants only


def as_typed(answer: Answer, key: Solved) -> list[str]:
    """What a student who reached this answer would type. Exact steps need six decimals at most."""
    if isinstance(answer, str):
        return answer.split()
    return [f"{value:.{6 if key.decimals is None else key.decimals}f}" for value in answer]


def maths_faults(path: str, markdown: str) -> Iterator[Fault]:
    for formula in broken_maths(markdown)[:1]:
        reason = Refusal("This formula cannot be drawn: %(formula)s", formula=formula[:200])
        yield Fault(path, reason)


def check_question(question: Question) -> Iterator[Fault]:
    if question.answer not in [option.id for option in question.options]:
        yield Fault("answer", Refusal("Choose one of the options."))
    for index, option in enumerate(question.options):
        if option.id == question.answer and option.misconception:
            reason = Refusal("The right option cannot show a misconception.")
            yield Fault(f"options.{index}.misconception", reason)


def check_exercise(course: Course, exercise: Exercise, seeds: int) -> Iterator[Fault]:
    try:
        generator = generator_for(exercise)
    except ValidationError as invalid:
        yield from faults_of(invalid, "settings")
        return
    if isinstance(generator, Formulas) and (unfit := generator.faults()):
        yield from (Fault(path, reason) for path, reason in unfit.items())
        return
    problems = [pose(exercise, np.random.default_rng(seed)) for seed in range(seeds)]
    for number, problem in enumerate(problems):
        for key in problem.variant.steps.keys() - {step.id for step in exercise.steps}:
            yield Fault("steps", Refusal("The step “%(key)s” is missing.", key=key))
        for step in problem.steps:
            path = f"steps.{exercise.steps.index(step.wording)}"
            yield from _check_step(course, exercise, step, path)
        if number < SEEDS_READ:
            yield from _check_wording(exercise, problem)
    if isinstance(generator, Formulas):
        yield from _check_workings(exercise, problems)


def misconceptions_in(exercise: Exercise) -> set[str]:
    """Those that its first few variants diagnose."""
    problems = (pose(exercise, np.random.default_rng(seed)) for seed in range(SEEDS_READ))
    return {name for problem in problems for step in problem.steps for name in step.key.wrong}


def _check_wording(exercise: Exercise, problem: Problem) -> Iterator[Fault]:
    for path, text in texts_in(exercise):
        for language in (code for code in LANGUAGES if getattr(text, code)):
            for match in PLACEHOLDER.finditer(text[language]):
                if match[2] not in problem.variant.values:
                    reason = Refusal("This exercise has no value called %(name)s.", name=match[2])
                    yield Fault(f"{path}.{language}", reason)
            yield from maths_faults(f"{path}.{language}", problem.fill(text, language))
    for index, step in enumerate(exercise.steps):
        for number, label in enumerate(step.labels):
            yield from maths_faults(f"steps.{index}.labels.{number}", f"${label} =$")


def _check_step(course: Course, exercise: Exercise, step: Step, path: str) -> Iterator[Fault]:
    key = step.key
    for name in key.wrong.keys() - course.misconceptions.keys() if not step.wording.working else ():
        reason = Refusal("The misconception “%(key)s” is missing.", key=name)
        yield Fault(path, reason, blocking=False)  # the student is then only told “not yet”
    for name in set(key.rows).difference(exercise.words):
        yield Fault("words", Refusal("The statement “%(key)s” is missing.", key=name))
    boxes = len(as_typed(key.answer, key)) if step.entry in ("numbers", "bits") else 0
    if boxes != len(step.wording.labels):
        yield Fault(f"{path}.labels", Refusal("Each answer box needs one label."))
    if not step.grade(as_typed(key.answer, key)).correct:
        if step.wording.working:
            reason = Refusal("The answer is not always exact. Say how many decimals to ask for.")
            yield Fault(f"{path}.working.decimals", reason)
        else:
            yield Fault(path, Refusal("This step does not accept its own solution."))
    for name, wrong in key.wrong.items() if not step.wording.working else ():
        if step.grade(as_typed(wrong, key)).misconception != name:
            yield Fault(path, Refusal("This step does not recognise “%(key)s”.", key=name))


def _check_workings(exercise: Exercise, problems: list[Problem]) -> Iterator[Fault]:
    asked = [("statement", exercise.statement)]
    for index, step in enumerate(exercise.steps):
        assert step.working
        path, keys = f"steps.{index}.working", [p.variant.steps[step.id] for p in problems]
        asked.append((f"steps.{index}.prompt", step.prompt))
        for place, text in asked:
            for code in LANGUAGES:
                if step.working.name in (m[2] for m in PLACEHOLDER.finditer(getattr(text, code))):
                    reason = Refusal("[[%(name)s]] gives an answer away.", name=step.working.name)
                    yield Fault(f"{place}.{code}", reason)
        if any(same(k.answer, [0], tolerance(k)) and not same(k.answer, [0]) for k in keys):
            reason = Refusal("Some answers are so small that 0 would pass. Ask for more decimals.")
            yield Fault(f"{path}.decimals", reason)
        if len(keys) > 1 and all(key.answer == keys[0].answer for key in keys):
            reason = Refusal("The answer is the same in every variant, so it can be memorised.")
            yield Fault(f"{path}.formula", reason, blocking=False)
        names = [mistake.misconception for mistake in step.working.mistakes]
        for number, name in enumerate(names):
            if name in names[:number]:
                reason = Refusal("A step takes one wrong formula for each misconception.")
                yield Fault(f"{path}.mistakes.{number}.misconception", reason)
            elif not any(name in key.wrong for key in keys):
                reason = Refusal(
                    "In no variant can this be told from the right answer or from another mistake."
                )
                yield Fault(f"{path}.mistakes.{number}.formula", reason)
