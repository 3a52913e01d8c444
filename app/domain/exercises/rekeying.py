"""A problem that was shown, with the keys of a later revision."""

from app.domain.content.items import Exercise, Question
from app.domain.exercises.problem import Problem, Step, drop_ambiguous, generator_for, offering
from app.domain.exercises.variant import Solved, Variant


def rekeyed(shown: Problem, source: Exercise | Question) -> Variant | None:
    """None if the revision asks something else: other values or steps, or an option not offered."""
    if isinstance(source, Question):
        variant: Variant | None = offering(source, shown.variant.steps["answer"].offered)
    else:
        variant = generator_for(source).solve_again(shown.variant)
    later = {step.id: step for step in Problem(source, variant).steps} if variant else {}
    if not all(step.id in later and _fits(step, later[step.id].key) for step in shown.steps):
        return None
    keys = {step.id: _no_stricter(step, later[step.id]) for step in shown.steps}
    return shown.variant.model_copy(update={"steps": keys})


def _fits(shown: Step, key: Solved) -> bool:
    offered = {option.id for option in shown.options}
    return not isinstance(key.answer, str) or offered.issuperset(key.answer.split())


def _no_stricter(shown: Step, later: Step) -> Solved:
    """A student keeps the precision that was asked for, and what follows from a result shown."""
    key, before, after = later.key, shown.wording.working, later.wording.working
    if before and after:
        key.decimals = min(filter(None, (before.decimals, after.decimals)), default=None)
        key.margin = abs(float(key.answer[0])) * max(before.tolerance, after.tolerance) / 100
        if before.formula == after.formula:
            key.also += [shown.key.answer, *shown.key.also]
    drop_ambiguous(key)
    return key
