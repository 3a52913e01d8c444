"""A lesson's lab task: predict, run, reach the goal, explain."""

from dataclasses import dataclass

from app.domain.content.blocks import Guess, LabTask
from app.domain.content.items import block_address
from app.domain.experiments.spec import Result, Spec
from app.domain.goals import meets
from app.refusal import NotFound, Refusal
from app.student.learner import Learner
from app.tutor.writing import written


@dataclass(frozen=True)
class TaskState:
    guess: Guess | None
    runs: int
    goal_met: bool
    explanation: str


def task_state(learner: Learner, lesson: str, task: LabTask) -> TaskState:
    predictions = learner.block_events(lesson, task.id, "prediction")
    guesses = dict(enumerate(task.predict.options))
    runs = learner.block_events(lesson, task.id, "run")
    return TaskState(
        guess=guesses.get(predictions[-1].data["option"]) if predictions else None,
        runs=len(runs),
        goal_met=any(run.correct for run in runs),
        explanation=written(learner, lesson, task.id),
    )


def predict(learner: Learner, lesson: str, task: LabTask, option: int | None) -> None:
    """The first prediction stands."""
    if option not in range(len(task.predict.options)):
        raise Refusal("Choose one of the options.")
    if task_state(learner, lesson, task).guess is None:
        learner.log_block("prediction", lesson, task.id, {"option": option})


def record_run(
    learner: Learner, spec: Spec, result: Result, *, lesson: str | None, block: str | None
) -> bool | None:
    """Log a run. Returns whether it meets its task's goal, or None for a run outside a lesson."""
    data = {
        "spec": spec.model_dump(mode="json", exclude_defaults=True) | {"kind": spec.kind},
        "status": result.status,
        "summary": result.summary,
    }
    if not lesson or not block:
        learner.log("run", data)
        return None
    task = learner.course.items.get(block_address(lesson, block))
    if not isinstance(task, LabTask):
        raise NotFound
    met = spec.kind == task.preset["kind"] and meets(task.goal, spec, result)
    learner.log_block("run", lesson, block, data, correct=met)
    return met
