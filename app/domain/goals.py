"""Whether a run meets a lab task's goal."""

from typing import Any

from app.domain.content.blocks import Condition, Goal
from app.domain.experiments.spec import Result, Spec


def meets(goal: Goal, spec: Spec, result: Result) -> bool:
    facts = {"spec": spec.model_dump(mode="json"), "summary": result.summary}
    return all(
        _holds(condition, facts | {"status": result.status}) for condition in goal.conditions
    )


def _holds(condition: Condition, facts: Any) -> bool:
    for name in condition.value.split("."):
        facts = facts.get(name) if isinstance(facts, dict) else None
    if condition.equals is not None and facts != condition.equals:
        return False
    is_number = isinstance(facts, int | float)
    if condition.at_least is not None and not (is_number and facts >= condition.at_least):
        return False
    return condition.at_most is None or (is_number and facts <= condition.at_most)
