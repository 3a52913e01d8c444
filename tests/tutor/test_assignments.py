import re
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from app.tutor.assignments.models import Assignment
from tests.teaching import Teacher, answer_all, wall
from tests.tokens import with_token

DAY = timedelta(days=1)


@pytest.fixture
def teacher(campus, tiny_class, clock):
    return Teacher(campus.instructor, tiny_class, clock)


def stored(database):
    with database.read() as session:
        return session.scalars(select(Assignment).order_by(Assignment.due_at, Assignment.id)).all()


def continues_to(pupil):
    return re.search(r'href="([^"]+)">Continue', pupil.client.get("/learn/tiny").text)[1]


def test_a_time_that_occurs_twice_is_one_instant_and_survives_saving(teacher, pupil, database):
    teacher.post("/settings", name="Sur", time_zone="America/Santiago")
    key = teacher.assign("lesson", lesson="sums", due_at="2027-04-03T23:59")
    later = datetime(2027, 4, 4, 3, 59, tzinfo=UTC)  # after the clocks go back to UTC−4
    pages = [teacher.get(path) for path in ("/assignments", f"/assignments/{key}")]
    pages += [pupil.client.get(path) for path in ("/assignments", "/learn/tiny")]
    assert all("3 Apr 2027, 23:59 (UTC−4)" in page.text for page in pages)
    # The earlier of the two can only be reached from another zone, and must survive as well.
    teacher.post("/settings", name="Sur", time_zone="Europe/Madrid")
    for typed, instant in [("05:59", later), ("04:59", later - timedelta(hours=1))]:
        teacher.post("/settings", name="Sur", time_zone="Europe/Madrid")
        teacher.post(f"/assignments/{key}/edit", due_at=f"2027-04-04T{typed}")
        teacher.post("/settings", name="Sur", time_zone="America/Santiago")
        assert 'value="2027-04-03T23:59"' in teacher.get(f"/assignments/{key}/edit").text
        teacher.post(f"/assignments/{key}/edit", due_at="2027-04-03T23:59")
        assert stored(database)[0].due_at == instant


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"due_at": "2027-09-05T00:30"}, "skip 2027-09-05 00:30"),
        ({"due_at": "2027-09-05"}, "Give a date and a time"),
        ({"due_at": "9999-12-31T23:59"}, "Give a date and a time"),
        ({"opens_at": "2027-06-02T10:00"}, "open before"),
        ({"minutes": "0"}, "out of range"),
        ({"lesson": ["sums", "thirds"], "problems": "1"}, "as many problems"),
        ({"lesson": "none"}, "Choose what it covers"),
        ({"group": "G9"}, "Choose one of"),
    ],
)
def test_a_bad_form_says_what_to_change(teacher, database, form, message):
    teacher.post("/settings", name="Sur", time_zone="America/Santiago")
    page = teacher.post(
        "/assignments/new/test", **{"lesson": "sums", "due_at": "2027-06-01T10:00"} | form
    )
    assert (page.status_code, message in page.text, stored(database)) == (400, True, [])


def test_the_plan_can_be_edited_keeps_the_wall_clock_and_is_adopted_once(teacher, database):
    teacher.post("/settings", name="Sur", time_zone="America/Santiago")
    weeks = dict(
        re.findall(
            r'name="([\w-]+)" type="number"[^>]*value="(\d+)"',
            teacher.get("/assignments/plan").text,
        )
    )
    assert (weeks["before"], weeks["test-sums"], weeks["after"]) == ("1", "8", "16")
    for _ in range(2):
        teacher.post(
            "/assignments/plan",
            first="2027-03-07T20:00",
            **weeks | {"lesson-thirds": "6", "lesson-facts": ""},
        )
    assert len(stored(database)) == len(weeks) - 1
    due = {each.lessons[0]: each.due_at for each in stored(database) if each.kind == "lesson"}
    assert due == {
        "sums": datetime(2027, 3, 7, 23, tzinfo=UTC),
        "thirds": datetime(2027, 4, 12, tzinfo=UTC),
    }


def test_continue_serves_the_nearest_deadline_and_follows_extensions(teacher, new_pupil, clock):
    first, second, third = new_pupil(), new_pupil(), new_pupil()
    teacher.assign("lesson", lesson="sums", days=30)
    teacher.assign("hand_in", days=3, opens_at=wall(clock.now + DAY))
    teacher.assign("lesson", lesson="facts", days=5)
    key = teacher.assign("lesson", lesson="thirds", days=4)
    teacher.extend(key, [first, second], due_at=wall(clock.now + 6 * DAY))
    assert [continues_to(each).split("/")[-1] for each in (first, second, third)] == [
        "facts",
        "facts",
        "thirds",
    ]
    teacher.extend(key, [second])
    assert continues_to(second) == "/learn/tiny/thirds"
    clock.now += 2 * DAY
    assert continues_to(first).startswith("/assignments/")


def test_what_is_set_for_a_group_reaches_nobody_else(teacher, new_pupil):
    inside, outside = new_pupil().client, new_pupil().client
    teacher.post("/students", student=inside.person.id, action="group", group="Lab B")
    key = teacher.assign("test", lesson="sums", group="Lab B", title="<b>Parcial</b>")
    assert "&lt;b&gt;Parcial" in inside.get("/assignments").text
    assert "Parcial" not in outside.get("/assignments").text
    assert outside.post(f"/assignments/{key}").status_code == 404


def test_a_test_has_a_window_and_a_number_of_attempts(teacher, pupil, clock):
    key = teacher.assign(
        "test", lesson="thirds", problems=1, days=2, opens_at=wall(clock.now + DAY)
    )
    start = f"/assignments/{key}"
    assert "not opened" in pupil.client.post(start).text
    clock.now += DAY
    page = pupil.client.post(start)
    assert pupil.client.post(start).url == page.url
    answer_all(pupil, page)
    assert "used all your attempts" in pupil.client.post(start).text
    assert "cannot change" in teacher.post(f"{start}/edit", problems="2").text
    assert "cannot be deleted" in teacher.post(f"{start}/delete").text
    teacher.extend(key, [pupil], extra_attempts="1")
    clock.now += 2 * DAY
    assert "has closed" in pupil.client.post(start).text


def test_each_student_has_their_own_numbers_and_order_so_copying_fails(teacher, new_pupil):
    key = teacher.assign("test", lesson=["sums", "thirds"], problems=8)
    papers = [
        (pupil := new_pupil(), answer_all(pupil, pupil.client.post(f"/assignments/{key}")))
        for _ in range(4)
    ]
    assert all("100 %" in pupil.page for pupil, _ in papers)
    orders = [[step for step, _ in given] for _, given in papers]
    assert len({tuple(order) for order in orders}) > 1
    assert len({tuple(sorted(order)) for order in orders}) == 1
    copier, copied = new_pupil(), dict(papers[0][1])
    answer_all(copier, copier.client.post(f"/assignments/{key}"), lambda p: copied[p.step])
    assert int(re.search(r"result: (\d+) %", copier.page)[1]) <= 13  # at most one coincidence


def test_everything_else_is_off_until_the_clock_stops(teacher, pupil, clock):
    client, program = pupil.client, with_token(pupil.client)
    pupil.next()
    practice, old_test = pupil.url, client.post("/tests/tiny", data={"lesson": "sums"}).url.path
    paper = client.post(f"/assignments/{teacher.assign('test', lesson='sums', minutes=10)}").url
    for path in ("/labs/neuron", "/learn/tiny/sums/idea", "/notebook", "/model/tiny", old_test):
        assert client.get(path).url == paper
    client.post(practice, data={"step": "sum", "hints_seen": 0})
    assert pupil.events("hint") == []
    as_json = {"Accept": "application/json"}
    assert client.post("/labs/neuron/runs", json={"spec": {}}, headers=as_json).status_code == 403
    submit = "/api/runs"
    assert program.post(submit, json={"kind": "neuron"}).status_code == 403
    clock.now += timedelta(minutes=10)
    assert program.post(submit, json={"kind": "neuron"}).status_code == 200
    assert client.get("/labs/neuron").url.path == "/labs/neuron"


def test_time_runs_out_unless_extended_and_what_was_answered_counts(teacher, pupil, clock):
    key = teacher.assign("test", lesson="thirds", problems=4, minutes=10)
    page = pupil.client.post(f"/assignments/{key}")
    teacher.extend(key, [pupil], extra_minutes="10")

    def slowly(pupil):
        clock.now += timedelta(minutes=8)
        return pupil.right

    assert len(answer_all(pupil, page, slowly)) == 3
    assert "Your result: 50 %" in pupil.page


def test_keys_appear_once_the_test_has_closed_for_everyone(teacher, new_pupil, clock):
    pupil, key = new_pupil(), teacher.assign("test", lesson="thirds", days=1)
    teacher.extend(key, [new_pupil()], due_at=wall(clock.now + 3 * DAY))
    paper = pupil.client.post(f"/assignments/{key}").url.path
    assert "Your result: 0 %" in pupil.client.post(f"{paper}/finish").text
    shown = []
    for _ in range(3):
        shown.append("WORKED-third" in pupil.client.get(paper).text)
        clock.now += 2 * DAY
    assert shown == [False, False, True]


def test_an_assigned_fixed_test_waits_for_its_window(teacher, pupil, clock):
    key = teacher.assign("after", days=2, opens_at=wall(clock.now + DAY), points="10")
    assert pupil.client.post("/tests/tiny", data={"purpose": "after"}).status_code == 400
    clock.now += DAY
    answer_all(pupil, pupil.client.post(f"/assignments/{key}"))
    clock.now += 2 * DAY
    assert "<strong>20 / 20" in pupil.client.get("/assignments").text


def test_a_lesson_is_graded_on_mastery_by_the_deadline_whatever_follows(teacher, new_pupil, clock):
    early, late = new_pupil(), new_pupil()
    teacher.assign("lesson", lesson="thirds", days=1)
    for pupil in (early, late):
        answer_all(pupil, pupil.client.post("/tests/tiny", data={"lesson": "thirds"}))
        assert pupil.skill("divide").mastered
        clock.now += 1.25 * DAY
    answer_all(
        early, early.client.post("/tests/tiny", data={"lesson": "thirds"}), lambda _: "0.001"
    )
    grades = [
        re.search(r"<strong>(\d+) / 20", p.client.get("/assignments").text)[1]
        for p in (early, late)
    ]
    assert grades == ["20", "0"]


def test_an_assignment_whose_lesson_has_left_the_course_can_be_put_aside(teacher, pupil, database):
    key = teacher.assign("lesson", lesson="thirds")
    with database.write() as session:
        session.get_one(Assignment, key).lessons = ["gone"]
    assert "no longer in the course" in teacher.get("/assignments").text
    assert continues_to(pupil) == "/learn/tiny/sums"
    teacher.post(f"/assignments/{key}/edit", lesson="", points="0")
    assert [(each.lessons, each.points) for each in stored(database)] == [(["gone"], 0)]
