"""Choosing the next problem."""

from collections.abc import Mapping, Sequence

import numpy as np
from sqlalchemy import Select, select

from app.domain.content.course import Course
from app.domain.content.items import Address, Lesson, Method
from app.domain.exercises.problem import pose
from app.refusal import NotFound
from app.student.learner import Learner
from app.student.mastery import Mastery
from app.student.models import PosedProblem
from app.tutor.working import Work, work_on


def skill_to_practise(course: Course, lesson: Lesson, skills: Mapping[str, Mastery]) -> str:
    """The first one not mastered; with all mastered, the least practised."""
    options = [skill for skill in lesson.skills if course.practice(skill)]
    if not options:
        raise NotFound
    unmastered = (skill for skill in options if not skills[skill].mastered)
    return next(unmastered, None) or min(options, key=lambda skill: skills[skill].tries)


def source_to_pose(
    sources: Sequence[Address], history: Sequence[Address], rng: np.random.Generator
) -> Address:
    """Exercises and new questions take turns. A question returns only if there is nothing else."""
    last_seen = {address: index for index, address in enumerate(history)}
    exercises = [address for address in sources if address[0] == "exercise"]
    unseen = [a for a in sources if a[0] == "question" and a not in last_seen]
    after_exercise = bool(history) and history[-1] in exercises
    pool = (unseen if after_exercise else []) or exercises or sources
    shuffled = (pool[int(index)] for index in rng.permutation(len(pool)))
    return min(shuffled, key=lambda address: last_seen.get(address, -1))


def steps_given(method: Method, steps: int, times_posed: int) -> int:
    """Worked examples fade: all steps but the last, then half as many, then none."""
    return (steps - 1) // (times_posed + 1) if method == "worked" and times_posed < 2 else 0


def _posed(learner: Learner, lesson: Lesson) -> Select[PosedProblem]:
    return select(PosedProblem).where(
        PosedProblem.person_id == learner.person_id,
        PosedProblem.course_id == learner.course.id,
        PosedProblem.lesson == lesson.id,
    )


def latest_work(learner: Learner, lesson: Lesson) -> Work | None:
    query = _posed(learner, lesson).order_by(PosedProblem.id.desc()).limit(1)
    posed = learner.session.scalar(query)
    return work_on(learner, posed) if posed else None


def next_work(learner: Learner, lesson: Lesson, method: Method, rng: np.random.Generator) -> Work:
    """A new problem, unless one is still open."""
    if (work := latest_work(learner, lesson)) and work.current:
        return work
    course = learner.course
    in_order = _posed(learner, lesson).order_by(PosedProblem.id)
    addresses = in_order.with_only_columns(PosedProblem.kind, PosedProblem.key)
    history = [(kind, key) for kind, key in learner.session.execute(addresses)]
    skill = skill_to_practise(course, lesson, learner.skills)
    address = source_to_pose(course.practice(skill), history, rng)
    problem = pose(course.items[address], rng)
    posed = PosedProblem(
        person_id=learner.person_id,
        course_id=course.id,
        lesson=lesson.id,
        kind=address[0],
        key=address[1],
        revision_id=course.revisions[address],
        variant=problem.variant.model_dump(mode="json"),
        given=steps_given(method, len(problem.steps), history.count(address)),
        skill=skill,
        at=learner.now,
    )
    learner.session.add(posed)
    learner.session.flush()
    return work_on(learner, posed)
