"""What a student does in the tests of reports, through the real tutor."""

from datetime import timedelta

import numpy as np

from app.domain.content.problem_check import as_typed
from app.tutor import sittings, working
from app.tutor.policy import Decision
from app.tutor.posing import pose_for


def wrong(question, *, known):
    options = (o for o in question.options if o.id != question.answer)
    return next(o for o in options if bool(o.misconception) == known)


def reply(learner, question, option, *, times=1, seconds=30):
    for _ in range(times):
        decision = Decision("weakest", question.skills[0], ("question", question.id))
        posed = pose_for(learner, decision, np.random.default_rng(0), lesson=None)
        learner.now += timedelta(seconds=seconds)
        working.answer(learner, working.work_on(learner, posed), "answer", [option])
    return posed.id


def lesson_of(course, question):
    return next(each for each in course.lessons.values() if question.id in each.questions)


def sit(learner, purpose, knows):
    sitting = sittings.start_fixed_test(learner, purpose, np.random.default_rng(0))
    paper = sittings.find_paper(learner, sitting.id)
    for number, work in enumerate(paper.works):
        key = work.current.step.key
        given = key.answer if knows(number) else min(set(key.offered) - {key.answer})
        sittings.respond(learner, paper, work.posed.id, "answer", as_typed(given, key))
    return [work.steps[0].solved for work in paper.works]
