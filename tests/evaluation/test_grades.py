import csv
import io
import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from types import SimpleNamespace

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import event, select

from app.accounts.classes import enrol
from app.accounts.models import Person
from app.accounts.roster.models import Place
from app.db import Base, utc_now
from app.evaluation.grades.policy import days_late, scaled
from app.interface import access
from app.student.mastery import Mastery
from app.student.models import SkillRecord
from app.tables import read_table
from tests.rosters import import_roster, send_roster
from tests.teaching import Teacher, wall

DAY = timedelta(days=1)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=utc_now().replace(second=0, microsecond=0))
    monkeypatch.setattr(access, "utc_now", lambda: clock.now)
    return clock


@pytest.fixture
def teacher(campus, clock):
    return Teacher(campus.instructor, campus.class_, clock)


def master(database, course, person_id, dates):
    with database.write() as session:
        for skill, at in dates.items():
            key = {"person_id": person_id, "course_id": course.id, "skill": skill}
            session.add(SkillRecord(**key, **vars(Mastery(tries=3, mastered_at=at))))


def kept_run(student, lab="perceptron"):
    key = student.post(f"/labs/{lab}/runs", json={"spec": {}}).json()["id"]
    student.post(f"/notebook/{key}", data={"title": "Primera"})
    return key


def hand_in(student, key, conclusion="It <b>converged</b>."):
    form = {"run": kept_run(student), "conclusion": conclusion}
    return student.post(f"/assignments/{key}", data=form)


def mark(teacher, student, key, given):
    path = f"/grades/{student.person.id}/hand-ins/{key}"
    seen = re.search(r'name="seen" value="([^"]+)"', teacher.get(path).text)[1]
    return teacher.post(path, seen=seen, mark=given, comment="Well argued")


def total(student, campus):
    found = re.search(r"<strong>([\d.]+) / \d+", student.get(f"/grades/{campus.class_.id}").text)
    return found and found[1]


def exported(teacher, name):
    return list(csv.reader(io.StringIO(teacher.get(f"/grades/{name}").content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("grade", "scale", "decimals", "shown"),
    [
        ("21/40", 20, 0, "11"),
        ("5/8", 20, 0, "13"),
        ("1049/2000", 20, 0, "10"),
        ("29/200", 100, 0, "15"),
        ("89/200", 10, 1, "4.5"),
    ],
)
def test_halves_round_up_exactly(grade, scale, decimals, shown):
    assert str(scaled(Fraction(grade), scale, decimals)) == shown


def test_each_day_begun_is_a_day_late():
    closes = datetime(2027, 5, 1, tzinfo=UTC)
    offsets = [timedelta(seconds=s) for s in (-1, 0, 86_399, 86_400)]
    assert [days_late(closes + offset, closes) for offset in offsets] == [0, 1, 1, 2]


def test_a_grade_worked_by_hand(campus, teacher, database, course, clock):
    student, due = campus.student(), clock.now + DAY
    skills = course.lessons["neuron"].skills
    teacher.post(
        "/grades", lessons="30", hand_ins="20", tests="50", late_days="2", late_percent="25"
    )
    teacher.assign("lesson", lesson="neuron")
    key = teacher.assign("hand_in")
    teacher.assign("lesson", lesson="perceptron", days=20)
    dates = dict.fromkeys(skills, due + timedelta(seconds=59))
    master(
        database,
        course,
        student.person.id,
        dates | {skills[0]: due + 1.5 * DAY, skills[1]: due + 3 * DAY},
    )
    assert total(student, campus) is None
    clock.now = due + timedelta(hours=1)
    hand_in(student, key)
    clock.now += 5 * DAY
    lesson = 20 * (len(skills) - 2 + 0.5 + 0) / len(skills)
    assert total(student, campus) == str(int(lesson + 0.5))  # the hand-in waits for its mark
    mark(teacher, student, key, "14,0")
    expected = (30 * lesson + 20 * 14 * 0.75) / 50
    assert f"20 × 10.5) / 50 = {expected:.3f}" in student.get(f"/grades/{campus.class_.id}").text
    teacher.post("/grades", scale="100", decimals="1")
    assert float(total(student, campus)) == pytest.approx(5 * expected, abs=0.05)
    teacher.post(
        f"/assignments/{key}/extensions", student=student.person.id, due_at=wall(due + DAY)
    )
    assert "20 × 70) / 50" in student.get(f"/grades/{campus.class_.id}").text
    assert "add up to 110" in teacher.post("/grades", lessons="40").text


def test_work_after_archiving_moves_no_grade(campus, teacher, database, course, clock):
    student = campus.student()
    teacher.post("/grades", late_days="9")
    teacher.assign("lesson", lesson="neuron")
    key = teacher.assign("hand_in")
    clock.now += 2 * DAY
    teacher.post("/archive", archived="true")
    clock.now += DAY
    master(
        database,
        course,
        student.person.id,
        dict.fromkeys(course.lessons["neuron"].skills, clock.now),
    )
    assert "has ended" in hand_in(student, key).text
    assert total(student, campus) == "0"


def test_a_hand_in_is_a_copy_of_ones_own_kept_runs(campus, teacher, clock):
    student, key = campus.student(), teacher.assign("hand_in", lab="perceptron")
    unkept = student.post("/labs/perceptron/runs", json={"spec": {}}).json()["id"]
    for run in (kept_run(campus.student()), kept_run(student, "neuron"), unkept):
        assert (
            student.post(f"/assignments/{key}", data={"run": run, "conclusion": "x"}).status_code
            == 404
        )
    assert "Write your conclusion" in hand_in(student, key, " ").text
    run = re.search(r'name="run" value="(\d+)" checked', hand_in(student, key).text)[1]
    student.post(f"/notebook/{run}/delete")
    path = f"/grades/{student.person.id}/hand-ins/{key}"
    page = teacher.get(path).text
    assert all(text in page for text in ("Primera", "&lt;b&gt;converged", 'data-picture="curves"'))
    clock.now += timedelta(minutes=5)
    hand_in(student, key, "Second thoughts")
    seen = re.search(r'name="seen" value="([^"]+)"', page)[1]
    assert "new version" in teacher.post(path, seen=seen, mark="9").text
    assert "from 0 to 20" in mark(teacher, student, key, "21").text
    mark(teacher, student, key, "17")
    refused = hand_in(student, key).text
    assert all(
        text in refused for text in ("no longer be changed", "Well argued", "Second thoughts")
    )


def test_an_override_needs_a_reason_and_stays_in_the_log(campus, teacher, clock):
    student, key = campus.student(), teacher.assign("hand_in")
    clock.now += 2 * DAY
    path, seen = f"/grades/{student.person.id}", []
    assert teacher.post(path, assignment=key, grade="15", reason=" ").status_code == 400
    for form in (
        {"assignment": key, "grade": "10,5", "reason": "Oral exam"},
        {"assignment": "", "grade": "13", "reason": "Board's decision"},
        {"action": "withdraw", "reason": "Wrong student"},
        {"assignment": key, "action": "excuse", "reason": "Illness"},
    ):
        page = teacher.post(path, **form)
        seen.append(total(student, campus))
    assert seen == ["11", "13", "11", None]
    assert all(
        text in page.text for text in ("Oral exam", "Wrong student", campus.instructor.person.name)
    )
    assert "Illness" in student.get(f"/assignments/{key}").text


def test_exports_are_in_each_platforms_form(campus, teacher, database, clock):
    eva = campus.student(
        first_name="=1+1", last_name="Paz", email="own@example.org", student_number="71"
    )
    stray, simulated = campus.student(last_name="Ríos"), campus.student(last_name="Sim")
    head = "Student,ID,SIS User ID,SIS Login ID,Section"
    import_roster(
        campus.instructor, campus.class_, '"Paz, Eva",42,0071,eva@example.edu,G1', head=head
    )
    with database.write() as session:
        session.get_one(Person, simulated.person.id).simulated = True
    keys = [
        teacher.assign("hand_in", days=n, title=title)
        for n, title in enumerate(["Lab (1)", "=B", "=B"], 1)
    ]
    teacher.post(f"/grades/{eva.person.id}", assignment=keys[0], grade="17.5", reason="Oral")
    teacher.post(f"/grades/{eva.person.id}", assignment=keys[1], action="excuse", reason="Ill")
    assert exported(teacher, "moodle.csv?by=student_id") == [
        ["ID number", "Lab (1)", "'=B", "'=B #2", "Dendrita"],
        ["0071", "87.5", "-", "-", "87.5"],
    ]
    everyone = [row[0] for row in exported(teacher, "moodle.csv?everyone=true")[1:]]
    assert everyone == ["eva@example.edu", stray.person.email]
    assert exported(teacher, "canvas.csv") == [
        [*head.split(","), "Lab [1]", "'=B", "'=B #2", "Dendrita"],
        ["Points Possible", "", "", "", "", *["100"] * 4],
        ["Paz, Eva", "42", "0071", "eva@example.edu", "G1", "87.5", "EX", "", "87.5"],
    ]
    rows = [row.cells for row in read_table(teacher.get("/grades/gradebook.xlsx").content).rows]
    assert rows[1] == [
        "Paz",
        "Eva",
        "eva@example.edu",
        "0071",
        "G1",
        "17.5",
        "excused",
        "",
        "18",
        "",
    ]
    assert rows[3][-1] == "simulated"


def test_pages_take_as_many_queries_for_200_students_as_for_two(campus, teacher, database, clock):
    key = teacher.assign("hand_in")
    teacher.assign("lesson", lesson="neuron")
    teacher.assign("test", lesson="neuron")
    paths = ["/students", "/assignments", f"/assignments/{key}", "/grades", "/grades/canvas.csv"]
    queries, counts = [], []
    event.listen(database.engine, "before_cursor_execute", lambda *sent: queries.append(sent[2]))
    for size in (2, 198):
        with database.write() as session:
            people = [
                Person(role="student", first_name="S", last_name=str(n), created_at=clock.now)
                for n in range(size)
            ]
            session.add_all(people)
            session.flush()
            for person in people:
                enrol(session, campus.class_, person, clock.now)
        ids = [person.id for person in people]
        teacher.post(
            f"/assignments/{key}/extensions", student=ids, due_at=wall(clock.now + 3 * DAY)
        )
        queries.clear()
        assert [teacher.get(path).status_code for path in paths] == [200] * len(paths)
        counts.append(len(queries))
    assert counts[0] == counts[1] > len(paths)


def test_no_identifier_of_a_class_works_for_anyone_outside_it(campus, teacher, database):
    student, key = campus.student(), teacher.assign("hand_in")
    hand_in(student, key)
    import_roster(campus.instructor, campus.class_, "Eva,Paz,eva@example.edu,1,")
    upload = send_roster(campus.instructor, campus.class_, "Leo,Gil,,2,").url.path.split("/")[-1]
    rival = campus.person("instructor")
    own, stranger = (theirs := campus.new_class(rival)).id, campus.student(theirs)
    own_key = Teacher(rival, theirs, teacher.clock).assign("hand_in")

    def state():
        with database.read() as session:
            return [
                set(map(str, session.execute(select(t))))
                for t in Base.metadata.sorted_tables
                if t.name not in ("items", "revisions", "uploads")
            ]

    with database.read() as session:
        place = session.scalar(select(Place.id))
    ids = {
        "assignment_id": key,
        "person_id": student.person.id,
        "upload_id": upload,
        "kind": "hand_in",
    }
    form = {
        "student": student.person.id,
        "place": place,
        "action": "drop",
        "archived": "true",
        "is_open": "false",
    }
    form |= {
        "import": "yes",
        "due_at": "2030-01-01T10:00",
        "grade": "1",
        "mark": "1",
        "reason": "r",
    }
    files = {"file": ("s.csv", b"a@example.edu" + b",a" * 44)}
    mine = re.compile(
        r"/classes/\{class_id\}/(roster|students$|paper|assignments|grades|settings|instructors|archive|joining)"
    )
    routes = [
        (m, r.path)
        for r in iter_route_contexts(campus.app.routes)
        for m in r.methods or ()
        if mine.match(r.path)
    ]
    before = state()

    def status(client, method, path, **changes):
        url = path.format(**ids | changes)
        sent = files if path.endswith(("/roster", "/paper-survey")) else None
        return (
            client.get(url) if method == "GET" else client.post(url, data=form, files=sent)
        ).status_code

    assert len(routes) > 30
    for method, path in routes:
        assert status(rival, method, path, class_id=campus.class_.id) == 404, path
        assert status(student, method, path, class_id=campus.class_.id) == 403, path
        if path.count("{") > 1 and "{kind}" not in path:
            assert status(rival, method, path, class_id=own) == 404, path
    for path in ("/students", f"/assignments/{own_key}/extensions"):
        assert status(rival, "POST", f"/classes/{own}{path}") == 404
    for path in ("/roster/links", "/roster/remove"):
        status(rival, "POST", f"/classes/{own}{path}")
    for client in (stranger, rival):
        for method, path in [
            ("GET", "/assignments/{assignment_id}"),
            ("POST", "/assignments/{assignment_id}"),
            ("GET", "/grades/{class_id}"),
        ]:
            assert status(client, method, path, class_id=campus.class_.id) == 404
    assert state() == before
