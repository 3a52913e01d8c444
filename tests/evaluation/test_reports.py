"""The reports, through their pages, on students who work through the real tutor."""

import csv
import html
import io
import re
from contextlib import contextmanager
from datetime import timedelta

import numpy as np
import pytest
from scipy import stats
from sqlalchemy import event, select

from app.accounts import classes
from app.accounts.models import Enrolment, GroupMember
from app.db import utc_now
from app.domain.content.problem_check import as_typed
from app.evaluation import items, mistakes, progress, styles
from app.evaluation.class_report import ClassReport
from app.evaluation.cohort import Cohort
from app.operations.simulation.term import Term, live_through
from app.student import survey
from app.student.learner import Learner
from app.student.models import Event, FirstTry, PosedProblem, WorkDay
from app.student.profile import save_profile
from app.tutor import practice, sittings, working, writing
from app.tutor.policy import Decision
from app.tutor.posing import pose_for
from tests.evaluation.classes import assign_weekly
from tests.people import COURSE

PAGES = (
    *("help", "print", "misconceptions", "answers", "forecast", "forecast/record", "skills"),
    *("tests", "styles", "styles/students", "tutor", "tutor/gains", "datashop.txt"),
)
MARKUP = "<b>x</b>"


@pytest.fixture
def base(campus):
    return f"/classes/{campus.class_.id}"


@pytest.fixture
def question(course):
    """One with a misconception behind a wrong option, and another wrong option without."""
    return next(
        each
        for each in course.questions.values()
        if each.use == "practice"
        and len(each.skills) == 1
        and {bool(o.misconception) for o in each.options if o.id != each.answer} == {True, False}
    )


@pytest.fixture
def as_learner(database, course):
    @contextmanager
    def opened(client, days_ago=0.1):
        with database.write() as session:
            yield Learner(session, client.person.id, course, utc_now() - timedelta(days_ago))

    return opened


@pytest.fixture
def cohort(campus, database, course):
    """Each call reads the class afresh."""
    sessions = []

    def read():
        sessions.append(database.read())
        return Cohort(sessions[-1], class_, course, utc_now())

    class_ = campus.class_
    yield read
    for session in sessions:
        session.close()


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


def crawl(client, base):
    """One page of each kind that the class page leads to."""
    waiting, found = [base], {}
    while waiting:
        address = waiting.pop()
        if (kind := re.sub(r"\d+|=[^&]*|(?<=skills/).*", "", address)) not in found:
            found[kind] = page = client.get(address)
            assert page.status_code == 200, address
            waiting += map(html.unescape, re.findall(f'href="({base}/reports[^"#]*)', page.text))
    return {kind: page.text for kind, page in found.items()}


@pytest.mark.parametrize("size", [0, 1])
def test_an_empty_class_and_a_class_of_one_get_sensible_pages(campus, base, as_learner, size):
    for _ in range(size):
        with as_learner(campus.student()) as learner:
            survey.enter_scores(learner.session, learner.person_id, [1, 3, -5, 7], learner.now)
            for purpose in ("before", "after"):
                sit(learner, purpose, lambda _: True)
    pages = {path: campus.instructor.get(f"{base}/reports/{path}") for path in PAGES}
    assert {page.status_code for page in pages.values()} == {200}
    assert [p for p, page in pages.items() if re.search(r"\b(nan|inf|None)\b", page.text)] == []
    assert ("Too few to tell" if size else "Nobody has finished both") in pages["tutor"].text
    assert ("Nobody has joined" in campus.instructor.get(base).text) == (size == 0)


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


def test_a_comment_reaches_its_student_alone_and_answers_their_request(
    campus, base, course, question, as_learner, cohort
):
    student, other, teacher = campus.student(), campus.student(), campus.instructor
    with as_learner(student) as learner:
        reply(learner, question, wrong(question, known=False).id)
        practice.ask_instructor(learner, lesson_of(course, question), question.skills[0], "")
        survey.enter_scores(learner.session, learner.person_id, [1, 1, 1, 1], learner.now)
    address = f"{base}/reports/students/{student.person.id}/comments"
    assert teacher.post(address, data={"text": " "}).status_code == 400
    assert teacher.post(address, data={"text": "x" * 2001}).status_code == 400
    assert len(ClassReport(cohort()).cases) == 1
    page = teacher.post(address, data={"text": f"Ven a verme {MARKUP}"})
    assert f"Ven a verme {html.escape(MARKUP)}" in student.get(COURSE).text
    assert "Ven a verme" not in other.get(COURSE).text
    assert ClassReport(cohort()).cases == []
    teacher.post(re.search(r'action="([^"]*/withdraw)"', page.text)[1])
    assert "Ven a verme" not in student.get(COURSE).text


def test_another_classes_instructor_reaches_nothing(campus, base, question, as_learner):
    student, outsider = campus.student(last_name="Secreto"), campus.person("instructor")
    own = f"/classes/{campus.new_class(outsider).id}"
    with as_learner(student) as learner:
        problem = reply(learner, question, wrong(question, known=True).id)
    person = f"students/{student.person.id}"
    campus.instructor.post(f"{base}/reports/{person}/comments", data={"text": "Hola"})
    theirs = (person, f"{person}/problems", f"problems/{problem}")
    assert {campus.instructor.get(f"{base}/reports/{p}").status_code for p in theirs} == {200}
    paths = [base, *(f"{base}/reports/{p}" for p in (*PAGES, f"skills/{question.skills[0]}"))]
    replies = [outsider.get(path) for path in paths]
    for class_ in (base, own):
        replies += [outsider.get(f"{class_}/reports/{path}") for path in theirs]
        for path in ("comments", "comments/1/withdraw"):
            replies.append(outsider.post(f"{class_}/reports/{person}/{path}", data={"text": "x"}))
    assert {each.status_code for each in replies} == {404}
    assert not any("Secreto" in outsider.get(f"{own}/reports/{path}").text for path in PAGES)


def test_groups_and_dropped_students_narrow_a_report(campus, base, database):
    _, inside, gone = (campus.student(last_name=name) for name in ("Fuera", "Dentro", "Retirado"))
    with database.write() as session:
        session.add(GroupMember(class_id=campus.class_.id, person_id=inside.person.id, name="A"))
        classes.set_dropped(session, campus.class_, [gone.person.id], utc_now(), dropped=True)

    def named(query):
        return set(re.findall("Fuera|Dentro|Retirado", campus.instructor.get(base + query).text))

    assert (named(""), named("?group=A")) == ({"Fuera", "Dentro"}, {"Dentro"})
    for query in ("?group=B", "?page=2", "?lesson=none", "/reports/tests?test=7"):
        assert campus.instructor.get(base + query).status_code == 404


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


def sit(learner, purpose, knows):
    sitting = sittings.start_fixed_test(learner, purpose, np.random.default_rng(0))
    paper = sittings.find_paper(learner, sitting.id)
    for number, work in enumerate(paper.works):
        key = work.current.step.key
        given = key.answer if knows(number) else min(set(key.offered) - {key.answer})
        sittings.respond(learner, paper, work.posed.id, "answer", as_typed(given, key))
    return [work.steps[0].solved for work in paper.works]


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


def test_a_class_at_work(campus, base, database, course, question, as_learner):
    """One test, since simulating the class is what takes the time."""
    teacher, now, queries = campus.instructor, utc_now(), []
    with database.write() as session:
        assign_weekly(session, campus.class_, Term(2, now).taught(course), now - timedelta(4))
    with as_learner(marked := campus.student(first_name=MARKUP, last_name="A")) as learner:
        reply(learner, question, wrong(question, known=True).id, times=4)
        survey.enter_scores(learner.session, learner.person_id, [1, 3, 5, 7], now)
        lesson = lesson_of(course, question)
        practice.ask_instructor(learner, lesson, question.skills[0], MARKUP)
        writing.write(learner, lesson.id, lesson.blocks[0], f"Creo que {MARKUP}")

    def query_counts():
        counts = []
        for path in (base, *(f"{base}/reports/{page}" for page in PAGES[:-1])):
            queries.clear()
            teacher.get(path)
            counts.append(len(queries))
        return np.array(counts)

    event.listen(database.engine, "before_cursor_execute", lambda *_: queries.append(1))
    alone = query_counts()
    live_through(database, campus.class_, 6, Term(2, now))
    assert (query_counts() <= alone).all()

    pages = crawl(teacher, base)
    pages["own"] = teacher.get(f"{base}/reports/students/{marked.person.id}").text
    assert len(pages) > 20
    assert [kind for kind, text in pages.items() if MARKUP in text] == []
    assert f"Creo que {html.escape(MARKUP)}" in pages["own"]
    assert "Error of the forecast" in pages["/classes//reports/forecast/record"]

    text = pages["/classes//reports/datashop.txt"]
    log = list(csv.DictReader(io.StringIO(text), delimiter="\t"))
    with database.write() as session:
        acts = session.scalars(select(Event).join(PosedProblem)).all()
        assert len(log) == len(acts)
        assert sum(row["Outcome"] == "CORRECT" for row in log) == sum(bool(e.correct) for e in acts)
        assert len({row["Anon Student Id"] for row in log}) == 7
        assert all(set(row["KC (Skill)"].split("~~")) <= set(course.skills) for row in log)
        assert not re.search("Sim|example.edu", text)

        def derived():
            return [sorted(session.execute(select(t.__table__)).all()) for t in (FirstTry, WorkDay)]

        kept = derived()
        for person in classes.students(session, campus.class_):
            Learner(session, person.id, course, now).rebuild()
        assert derived() == kept
