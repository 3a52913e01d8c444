import re

import pytest
from sqlalchemy import select

from app.accounts import classes
from app.accounts.groups import groups_of
from app.accounts.models import Class, Enrolment, GroupMember, Person
from app.accounts.people import find_person
from app.accounts.roster.models import Place
from app.student.survey import style_of
from app.tables import read_table
from tests.people import COURSE, PASSWORD
from tests.rosters import import_roster, send_roster

EVA, LEO = 'Eva,Paz,eva@example.edu,0071,"G1, Lab"', "Leo,Gil,leo@example.edu,0082,G2"
SIGN_UP = {"first_name": "Eva", "email": "eva@example.edu", "password": PASSWORD}


@pytest.fixture
def here(campus):
    return f"/classes/{campus.class_.id}"


def enrolled(campus, class_=None):
    """Each student's groups, by first name."""
    class_ = class_ or campus.class_
    with campus.database.read() as session:
        groups = groups_of(session, class_)
        return {p.first_name: groups[p.id] for p in classes.students(session, class_)}


def everything(database):
    with database.read() as session:
        tables = (Person, Enrolment, GroupMember, Place)
        return [sorted(map(str, session.execute(select(each.__table__)))) for each in tables]


def links_in(page):
    return re.findall(r"<code>http://testserver(/join/as/[\w-]+)</code>", page.text)


def test_importing_twice_changes_nothing_even_when_the_zeros_are_lost(campus, database, here):
    leo = campus.student(first_name="Leo", email="", student_number="82")
    campus.student(campus.new_class(campus.admin), email="eva@example.edu")
    rows = [EVA, LEO, "Noa,Luz,,0093,"]
    assert "Changes: 3" in import_roster(campus.instructor, campus.class_, *rows).text
    assert enrolled(campus) == {"Leo": ["G2"]}
    move = {"student": leo.person.id, "action": "ungroup", "group": "G2"}
    campus.instructor.post(f"{here}/students", data=move)
    before = everything(database)
    for again in (rows, [row.replace(",00", ",") for row in rows]):
        assert "Changes: 0" in import_roster(campus.instructor, campus.class_, *again).text
        assert everything(database) == before
    import_roster(campus.instructor, campus.class_, LEO.replace("G2", "G3"))
    assert enrolled(campus) == {"Leo": ["G3"]}


def test_the_preview_saves_nothing_and_its_columns_can_be_corrected(campus, database):
    campus.class_, before = campus.class_, everything(database)
    page = send_roster(
        campus.instructor, campus.class_, "Paz,<b>x</b>,0071", head="Nombre,Apellido,Ficha"
    )
    assert "&lt;b&gt;x" in page.text
    assert everything(database) == before
    form = {"sheet": "", "shown-sheet": "", "header": "1", "shown-header": "1", "import": "yes"}
    form |= {"column-0": "last_name", "column-1": "first_name", "column-2": "student_id"}
    for _ in range(2):
        assert campus.instructor.post(page.url.path, data=form).status_code == 200
    with database.read() as session:
        place = session.scalars(select(Place)).one()
    assert (place.first_name, place.last_name, place.student_id) == ("<b>x</b>", "Paz", "0071")


def test_a_link_survives_a_preview_works_once_and_is_not_replaced_unasked(campus, here):
    import_roster(campus.instructor, campus.class_, EVA)
    [link] = links_in(campus.instructor.post(f"{here}/roster/links"))
    assert links_in(campus.instructor.post(f"{here}/roster/links")) == []
    assert 'value="0071"' in campus.visitor().get(link).text
    assert campus.instructor.post(link).status_code == 400
    assert campus.visitor().post(link, data=SIGN_UP).url.path == "/survey"
    assert enrolled(campus) == {"Eva": ["G1", "Lab"]}
    assert "has been used" in campus.visitor().get(link).text


def test_a_roster_reserves_no_email_and_its_link_opens_no_account(campus, database, here):
    import_roster(campus.instructor, campus.class_, EVA)
    [link] = links_in(campus.instructor.post(f"{here}/roster/links"))
    other, eva = campus.new_class(campus.admin), campus.visitor()
    assert eva.post(f"/join/{other.join_code}", data=SIGN_UP).status_code == 200
    taken = campus.visitor().post(link, data=SIGN_UP | {"password": "chosen by another"})
    assert "Another account already has" in taken.text
    with database.read() as session:
        reset = f"/people/{find_person(session, 'eva@example.edu').id}/reset-link"
    assert campus.instructor.post(reset).status_code == 404
    eva.post(link)
    assert enrolled(campus) == {"Eva": ["G1", "Lab"]}
    assert "another instructor" in campus.instructor.post(reset).text


def test_a_reset_link_dies_when_its_student_joins_another_class(campus):
    student = campus.student()
    page = campus.instructor.post(f"/people/{student.person.id}/reset-link")
    student.post(f"/join/{campus.new_class(campus.admin).join_code}")
    assert campus.visitor().get(re.search(r'/link/[^"]+', page.text)[0]).status_code == 400


def test_joining_by_code_takes_the_matching_place(campus, here):
    import_roster(campus.instructor, campus.class_, EVA)
    [link] = links_in(campus.instructor.post(f"{here}/roster/links"))
    form = SIGN_UP | {"email": "", "student_number": "71"}
    campus.visitor().post(f"/join/{campus.class_.join_code}", data=form)
    assert enrolled(campus) == {"Eva": ["G1", "Lab"]}
    assert campus.visitor().get(link).status_code == 400


def test_another_account_is_invited_and_only_its_owner_can_accept(campus):
    eva = campus.student(
        campus.new_class(campus.admin), first_name="Evita", email="eva@example.edu"
    )
    leo = campus.person("student", email="leo@example.edu")
    import_roster(campus.instructor, campus.class_, EVA, LEO)
    hers, his = (
        re.search(r"/invitations/\d+", page.text)[0] for page in (eva.get(COURSE), leo.get("/"))
    )
    for other in (leo, campus.instructor, campus.admin):
        assert other.post(hers, data={"accept": "true"}).status_code == 404
    assert enrolled(campus) == {}
    eva.post(hers, data={"accept": "true"})
    leo.post(his, data={"accept": "false"})
    assert "Declined" in import_roster(campus.instructor, campus.class_, EVA, LEO).text
    assert enrolled(campus) == {"Evita": ["G1", "Lab"]}
    assert "invited" not in leo.get("/").text


def test_rows_that_name_staff_or_two_people_are_left_out(campus):
    campus.student(email="eva@example.edu")
    campus.student(student_number="0071")
    page = send_roster(campus.instructor, campus.class_, EVA, f"A,B,{campus.admin.person.email},,")
    assert re.findall(r"Row (\d)\.</strong> (\w+ \w+)", page.text) == [
        ("2", "It fits"),
        ("3", "That is"),
    ]


def test_a_dropped_student_stays_out_until_restored(campus, here):
    leo = campus.student(first_name="Leo", email="leo@example.edu")
    import_roster(campus.instructor, campus.class_, LEO)
    campus.instructor.post(f"{here}/students", data={"student": leo.person.id, "action": "drop"})
    import_roster(campus.instructor, campus.class_, LEO)
    assert "You were dropped" in leo.post(f"/join/{campus.class_.join_code}").text
    assert (enrolled(campus), leo.get(COURSE).status_code) == ({}, 404)
    campus.instructor.post(f"{here}/students", data={"student": leo.person.id, "action": "restore"})
    assert enrolled(campus) == {"Leo": ["G2"]}


def test_a_colleague_can_be_added_and_removed_but_never_the_last(campus, here):
    colleague, me = campus.person("instructor"), campus.instructor
    assert (
        me.post(f"{here}/instructors", data={"email": campus.student().person.email}).status_code
        == 400
    )
    assert me.post(f"{here}/instructors/{me.person.id}/remove").status_code == 400
    me.post(f"{here}/instructors", data={"email": colleague.person.email})
    assert colleague.post(f"{here}/instructors/{me.person.id}/remove").status_code == 200
    assert me.get(f"{here}/students").status_code == 404


def test_an_archived_class_can_be_read_and_not_changed(campus, here):
    student, me = campus.student(), campus.instructor
    import_roster(me, campus.class_, EVA)
    [link] = links_in(me.post(f"{here}/roster/links"))
    me.post(f"{here}/archive", data={"archived": "true"})
    for door in (link, f"/join/{campus.class_.join_code}"):
        assert campus.visitor().post(door, data=SIGN_UP).status_code == 400
    assert "is archived" in send_roster(me, campus.class_, LEO).text
    assert student.person.name in me.get(f"{here}/students").text
    assert student.get(COURSE).status_code == 200
    me.post(f"{here}/archive", data={"archived": "false"})
    assert campus.visitor().get(link).status_code == 200


def test_a_class_gets_a_real_time_zone(campus, database):
    form = {"name": "Sur", "course": "neural-networks"}
    assert campus.instructor.post("/classes", data=form | {"time_zone": "../x"}).status_code == 400
    campus.instructor.post("/classes", data=form | {"time_zone": "America/Santiago"})
    with database.read() as session:
        assert session.scalars(select(Class.time_zone)).all() == ["America/Santiago"]


def send_surveys(campus, *rows, **form):
    files = {"file": ("s.csv", "\n".join(";".join(map(str, row)) for row in rows).encode())}
    return campus.instructor.post(
        f"/classes/{campus.class_.id}/paper-survey", files=files, data=form
    ).text


def test_paper_surveys_are_scored_once_and_bad_rows_are_named(campus, database):
    eva, _ = campus.student(student_number="0071"), campus.student(student_number="82")
    campus.student(campus.new_class(campus.admin), student_number="99")
    head = ["Código", *(f"P{n}" for n in range(1, 45))]
    rows = [head, [71, *"AbaB" * 10, *"bbab"], [82, "ab", *"a" * 42, ""], [99, *"a" * 44], [5]]
    page = send_surveys(campus, *rows)
    assert "added: 1" in page
    assert re.findall(r"Row (\d)\.</strong> (\w+)", page) == [("3", "These"), ("4", "No")]
    assert "not a or b: 1, 44." in page
    assert "added: 0. Already here: 1" in send_surveys(campus, *rows)
    assert "was kept" in send_surveys(campus, head, [71, *"a" * 44])
    with database.read() as session:
        assert style_of(session, eva.person.id) == (9, -11, 11, -11)
    assert "added: 1" in send_surveys(campus, [eva.person.email, *"a" * 44], replace="true")
    assert "needs 44 columns" in send_surveys(campus, head[:-1], [71, *"a" * 43])


def test_the_blank_sheet_comes_back_in_either_language(campus, here):
    campus.student(email="", student_number="0071")
    for language, option in (("es", "a"), ("en", "b")):
        sheet = campus.instructor.get(
            f"{here}/paper-survey/sheet.xlsx", headers={"Accept-Language": language}
        )
        head, row = (each.cells for each in read_table(sheet.content).rows)
        assert "added: 1" in send_surveys(campus, head, [*row[:4], *option * 44], replace="true")


def test_the_paper_form_prints_the_stored_a_first(campus, course, here):
    page = campus.instructor.get(f"{here}/paper-survey/form").text
    printed = re.findall(r"<b>a\)</b> (.*?)<br>", page)
    stored = [item.a["en"] for group in course.survey.groups for item in group.items]
    letters = re.compile(r"&\S+?;|<.*?>|[^a-z]")
    assert [letters.sub("", text) for text in printed] == [letters.sub("", text) for text in stored]
