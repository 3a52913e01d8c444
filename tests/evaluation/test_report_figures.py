"""What the reports count, against answers whose totals are known."""

import numpy as np
import pytest
from scipy import stats
from sqlalchemy import select

from app.accounts.models import Enrolment
from app.evaluation import items, mistakes, progress, styles
from app.evaluation.class_report import ClassReport
from app.student import survey
from app.student.models import Event
from app.student.profile import save_profile
from app.tutor import practice, sittings
from app.tutor.assignments.editing import new_assignment
from app.tutor.assignments.models import Attempt
from app.tutor.policy import Decision
from tests.evaluation.acts import lesson_of, reply, sit, wrong


def test_each_need_is_named_with_its_reason(campus, base, course, question, as_learner, cohort):
    slip, skill = wrong(question, known=False).id, question.skills[0]
    fine, idle, hasty, stuck, asker = (campus.student() for _ in range(5))
    with as_learner(fine) as learner:
        reply(learner, question, slip, times=3)
    with as_learner(idle, days_ago=9) as learner:
        reply(learner, question, question.answer)
        enrolment = learner.session.get_one(Enrolment, (campus.class_.id, idle.person.id))
        enrolment.joined_at = learner.now
    with as_learner(hasty) as learner:
        reply(learner, question, slip, times=4, seconds=1)
    with as_learner(stuck) as learner:
        reply(learner, question, slip, times=4)
    with as_learner(asker) as learner:
        reply(learner, question, slip)
        practice.ask_instructor(learner, lesson_of(course, question), skill, "No entiendo")
    report = ClassReport(cohort())
    assert [(case.person.id, case.needs) for case in report.cases] == [
        (asker.person.id, ["asked"]),
        (hasty.person.id, ["stuck", "guessing"]),
        (stuck.person.id, ["stuck"]),
        (idle.person.id, ["inactive"]),
    ]
    assert [(s.key, s.struggling, s.stuck, s.begun) for s in report.skills_to_teach] == [
        (skill, 4, 2, 5)
    ]
    page = campus.instructor.get(base).text
    for reason in ("No entiendo", "4 of 4 problems went wrong", "No work for 8 days"):
        assert reason in page


def test_a_graded_test_is_analysed_on_first_attempts(campus, base, question, as_learner, cohort):
    problems = [Decision("test", question.skills[0], ("question", question.id))]
    with as_learner(campus.student()) as learner:
        assignment = new_assignment(campus.class_, "test")
        assignment.due_at = learner.now
        learner.session.add(assignment)
        for option in (wrong(question, known=True).id, question.answer):
            sitting = sittings.start(learner, "graded", None, problems, np.random.default_rng(0))
            learner.session.add(Attempt(sitting_id=sitting.id, assignment_id=assignment.id))
            paper = sittings.find_paper(learner, sitting.id)
            sittings.respond(learner, paper, paper.works[0].posed.id, "answer", [option])
    [item] = items.analyse_test(cohort(), assignment.id).items
    assert (item.students, item.facility.value) == (1, 0)
    assert "Facility" in campus.instructor.get(f"{base}/reports/tests?test={assignment.id}").text


def test_mistakes_are_counted_by_student_and_follow_a_correction(
    campus, base, question, as_learner, cohort
):
    known, odd = wrong(question, known=True), wrong(question, known=False)
    for times in (4, 1):
        with as_learner(student := campus.student()) as learner:
            reply(learner, question, odd.id)
            problem = reply(learner, question, known.id, times=times)
    [named], [unexplained] = mistakes.mistakes(cohort())
    assert (named.misconception, named.holders, named.students, named.times) == (
        (known.misconception, 1, 2, 5)
    )
    assert (named.example.answer, unexplained.example.answer) == (known.id, odd.id)

    with as_learner(student) as learner:
        regraded = learner.session.scalar(select(Event.id).filter_by(problem_id=problem))
        attempt = [f"{question.id}/answer", question.skills, True]
        learner.log("correction", {"event": regraded, "observed": {"attempt": attempt}})
        learner.rebuild()
    assert mistakes.mistakes(cohort())[0][0].students == 1
    assert "Wrong:" not in campus.instructor.get(f"{base}/reports/problems/{problem}").text
    assert campus.instructor.get(f"{base}/reports/datashop.txt").text.count("\tCORRECT") == 1


def test_time_on_task_leaves_out_breaks(campus, question, as_learner, cohort):
    with as_learner(student := campus.student()) as learner:
        learner.now = learner.now.replace(hour=1)
        for seconds in (5, 60, 3600, 120):
            reply(learner, question, question.answer, seconds=seconds)
    assert progress.efforts(cohort())[student.person.id].minutes == pytest.approx(3)
    assert [week.minutes for week in progress.weeks(cohort())] == pytest.approx([3])


def test_item_statistics_agree_with_scipy_and_the_covariance_form_of_alpha(
    campus, as_learner, cohort
):
    rng, marks = np.random.default_rng(4), []
    for ability in np.linspace(0.1, 0.9, 7):
        with as_learner(campus.student()) as learner:
            marks.append(sit(learner, "before", lambda _, p=ability: rng.random() < p))
    marks, found = np.array(marks, float), items.analyse_test(cohort(), "before")
    assert [item.facility.value for item in found.items] == pytest.approx(marks.mean(axis=0))
    for item, own in zip(found.items, marks.T, strict=True):
        oracle = stats.pearsonr(own, marks.sum(axis=1) - own).statistic if own.std() else None
        assert item.discrimination == pytest.approx(oracle)
        chosen = sorted(count for _, count in item.choices if count)
        assert chosen == sorted(filter(None, [own.sum(), 7 - own.sum()]))
    covariance, k = np.cov(marks.T), marks.shape[1]
    assert found.alpha.value == pytest.approx(
        k / (k - 1) * (1 - covariance.trace() / covariance.sum())
    )


@pytest.mark.parametrize(
    ("sizes", "shown"),
    [
        ({"A": 5, "B": 5}, [("A", 5), ("B", 5)]),
        ({"A": 6, "B": 5, "C": 1}, [("A", 6), (None, 6)]),
        ({"A": 5, "B": 3, "": 2}, [("A", 5), (None, 5)]),
        ({"A": 6, "B": 1}, []),
    ],
)
def test_no_group_under_five_is_shown_or_can_be_worked_out(
    campus, as_learner, cohort, sizes, shown
):
    for degree in (degree for degree, size in sizes.items() for _ in range(size)):
        with as_learner(campus.student()) as learner:
            survey.enter_scores(learner.session, learner.person_id, [1, 3, 5, 7], learner.now)
            save_profile(learner.session, learner.person_id, {"degree": degree})
    read = cohort()
    groups = styles.breakdown(read, survey.styles_of(read.session, read.ids), "degree")
    assert [(group.value, group.size) for group in groups] == shown
