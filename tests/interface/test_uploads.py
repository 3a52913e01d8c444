import html
import re

import numpy as np
import pytest

from app.domain.datasets import stored
from app.domain.datasets.stored import site_datasets
from tests.test_tables import workbook
from tests.uploads import ROCKS, add_set, save, upload


def text_of(reply):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", reply.text)).split())


def data_of(campus, client, name):
    return site_datasets(campus.database, person_id=client.person.id)(name)


def test_a_table_is_previewed_corrected_and_saved_from_one_upload(campus):
    student = campus.student()
    page = upload(student, ROCKS, "Rocas de Perú.csv")
    for words in ("“Explotable”, has 2 classes", "From 0.5 to 3.5", "“sí” was read as “Sí”"):
        assert words in text_of(page)
    assert 'value="Rocas-de-Perú"' in page.text

    choices = {"target": "2", "type-1": "ignore"}
    assert "“Ley”, is a number" in text_of(student.post(page.url, data=choices))
    assert "“Ley”, is a number" in text_of(student.get(page.url))
    assert "Only you can see it" in save(student, page, "rocas", **choices).text
    data = data_of(campus, student, "rocas")
    assert [attribute.name for attribute in data.attributes] == ["Roca", "Explotable"]
    np.testing.assert_array_equal(data.y, [0.5, 1.25, np.nan, 3.5, 2.75, 0.75])

    save(student, page, "rocas 2")
    assert data_of(campus, student, "rocas-2").target.categories == ("No", "Sí")


@pytest.mark.parametrize(
    ("content", "question", "answer", "first_row"),
    [
        ("x;y\n1.234;a\n2.500;b", "which decimal mark", {"mark": "comma"}, [1234]),
        ("x;y\n1.234;a\n2.500;b", "which decimal mark", {"mark": "point"}, [1.234]),
        ("1,2,3\n5,6,0\n7,8,1", "header or data", {"header": "yes"}, [5, 6]),
        ("1,2,3\n5,6,0\n7,8,1", "header or data", {"header": "no"}, [1, 2]),
        ("x,y\n7,a\n8,b\nsiete,a\n9,b", "is not a number", {"type-1": "category"}, [0]),
        (
            "x,y,nota\n7,a,\n8,b,ojo\n6,a,\n9,b,\n5,a,",
            "mostly empty",
            {"target": "2", "type-3": "ignore"},
            [7],
        ),
    ],
)
def test_an_ambiguous_file_is_settled_on_its_page(campus, content, question, answer, first_row):
    student = campus.student()
    page = upload(student, content)
    assert question in page.text
    assert all(f'name="{name}"' in page.text for name in answer)
    assert question in save(student, page, "mine").text
    save(student, page, "mine", **answer)
    assert data_of(campus, student, "mine").x[0].tolist() == first_row


def test_a_workbook_offers_its_sheets_and_another_sheet_starts_afresh(campus):
    def fill(book):
        for name, start in (("Uno", 1.5), ("Dos", 7.5)):
            sheet = book.add_worksheet(name)
            for r, row in enumerate([["x", "y"], [start, "a"], [start + 1, "b"]]):
                sheet.write_row(r, 0, row)
        book.add_worksheet("Vacía")

    student = campus.student()
    page = upload(student, workbook(fill), "libro.xlsx")
    empty = student.post(page.url, data={"sheet": "Vacía"})
    assert "The file is empty" in empty.text
    assert 'value="Dos"' in empty.text
    other = student.post(page.url, data={"sheet": "Dos", "type-1": "ignore"})
    assert "From 7.5 to 8.5" in other.text


@pytest.mark.parametrize(
    "content",
    [
        "@relation r\n@attribute x real\n@attribute y {a,b}\n@data\n1.5,a\n2.5,b\n",
        "1.5  a\n2.5  b\n",
    ],
)
def test_arff_and_spaced_text_are_taken(campus, content):
    student = campus.student()
    add_set(student, "mine", content)
    assert data_of(campus, student, "mine").x.tolist() == [[1.5], [2.5]]


def test_a_files_text_stays_text(campus):
    student = campus.student()
    page = upload(student, "<b>x</b>,y\n1,<i>a\n2,b", "<u>f.csv")
    for reply in (page, save(student, page, "mine"), student.get("/data")):
        assert not re.search("<[biu]>", reply.text)
        assert "&lt;" in reply.text


def test_two_students_share_a_name_and_neither_reaches_the_others(campus):
    owner, other = campus.student(), campus.student()
    page = upload(owner, ROCKS)
    address = save(owner, page, "rocas").url.path
    spec = {"spec": {"dataset": "rocas"}}
    for client in (other, campus.instructor, campus.admin):
        replies = [client.get(path) for path in (address, page.url.path)]
        paths = (page.url.path, f"{page.url.path}/delete", f"{address}/delete")
        replies += [client.post(path) for path in paths]
        assert [reply.status_code for reply in replies] == [404] * 5
        assert "rocas" not in client.get("/data").text
        assert "no data set" in client.post("/labs/c45/runs", json=spec).json()["error"]

    add_set(other, "rocas", "x,y\n1,a\n2,b")
    trees = [c.post("/labs/c45/runs", json=spec).json()["result"]["model"] for c in (owner, other)]
    assert [tree["target"]["name"] for tree in trees] == ["Explotable", "y"]


def test_a_saved_set_leads_to_the_labs_that_suit_it(campus):
    student = campus.student()
    assert "/labs/c45?dataset=rocas" in add_set(student, "rocas").text
    assert '"dataset": "rocas"' in student.get("/labs/c45?dataset=rocas").text
    assert "/labs/c45?" not in save(student, upload(student, ROCKS), "ley", target="2").text


def test_only_an_admin_adds_or_deletes_a_set_for_everyone(campus):
    student = campus.student()
    save(student, upload(student, ROCKS), "mine", everyone="on")
    assert "mine" not in campus.admin.get("/data").text
    address = save(campus.admin, upload(campus.admin, ROCKS), "ours", everyone="on").url.path
    assert len(data_of(campus, student, "ours").y) == 6
    assert "already a data set" in add_set(student, "ours").text
    assert student.post(f"{address}/delete").status_code == 400
    campus.admin.post(f"{address}/delete")
    assert student.get(address).status_code == 404


@pytest.mark.parametrize(("limit", "value"), [("MOST_SETS", 1), ("MOST_CELLS", 47)])
def test_a_full_quota_refuses_until_a_set_is_deleted(campus, monkeypatch, limit, value):
    monkeypatch.setattr(stored, limit, value)
    student = campus.student()
    first, page = add_set(student, "one"), upload(student, ROCKS)
    assert "Delete one first" in save(student, page, "two").text
    assert add_set(campus.student(), "two").status_code == 200
    student.post(f"{first.url.path}/delete")
    assert save(student, page, "two").status_code == 200


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0", "cannot be read"),
        (lambda: b"1" * (5 * 2**20 + 1), "limit of 5 MB"),
        (lambda: b"1,2\n" * 20_002, "20000 rows"),
        (lambda: b"1," * 501, "500 columns"),
        (lambda: (b"1," * 99 + b"1\n") * 2502, "250000 cells"),
        (lambda: b"@attribute x real\n@data\n" + b"1\n" * 20_001, "20000 rows"),
    ],
)
def test_an_unusable_file_is_refused_and_not_kept(campus, make, message):
    reply = upload(campus.student(), make())
    assert (reply.status_code, message in reply.text) == (400, True)
    assert "Recent files" not in reply.text


def test_only_the_newest_files_stay(campus):
    student = campus.student()
    pages = [upload(student, ROCKS).url.path for _ in range(6)]
    student.post(f"{pages[-1]}/delete")
    assert [student.get(page).status_code for page in pages] == [404, 200, 200, 200, 200, 404]
