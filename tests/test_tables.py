import io
import unicodedata
import zipfile
from datetime import date

import pytest
import xlsxwriter

from app import tables
from app.refusal import Refusal
from app.tables import read_table

ROSTER = [
    ["Nombre", "Apellidos", "Código"],
    ["María José", "Núñez Peña", "007341"],
    ["Iñaki", "Güiraldes", "012880"],
]


def cells(data, **options):
    return [row.cells for row in read_table(data, **options).rows]


def workbook(fill):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        fill(book)
    return file.getvalue()


def add_roster(book, name=None, top=0):
    sheet = book.add_worksheet(name)
    for number, row in enumerate(ROSTER):
        sheet.write_row(top + number, 0, row)
    return sheet


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_reads_the_same_however_it_was_saved(encoding, separator, line_end):
    text = line_end.join(separator.join(row) for row in ROSTER)
    assert cells(text.encode(encoding)) == ROSTER


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,5;2,5\n3,5;4,5", [["1,5", "2,5"], ["3,5", "4,5"]]),
        ("1,5 2,5 a\n3,5 4,5 b", [["1,5", "2,5", "a"], ["3,5", "4,5", "b"]]),
        ("  1   2 \n 30 \t40", [["1", "2"], ["30", "40"]]),
        ('a,b\n"x, ""y""\nz",2', [["a", "b"], ['x, "y"\nz', "2"]]),
        ("a,b\nG1;G2,1\nG2;G3,2", [["a", "b"], ["G1;G2", "1"], ["G2;G3", "2"]]),
        ("sep=,\na;b,c\n1;2,3", [["a;b", "c"], ["1;2", "3"]]),
        ("Nombre completo\nAna Paz\nLuis Gil", [["Nombre completo"], ["Ana Paz"], ["Luis Gil"]]),
        ("a,b\n=1+1,<b>x</b>", [["a", "b"], ["=1+1", "<b>x</b>"]]),
        (unicodedata.normalize("NFD", "Núñez,\u200bPeña\u00a0"), [["Núñez", "Peña"]]),
    ],
)
def test_cells_are_cut_where_the_writer_meant(text, expected):
    assert cells(text.encode()) == expected


def test_rows_keep_the_numbers_that_an_editor_shows():
    table = read_table(b'Title\n\na;b\n;\n"1\n1";2\n3;4\n')
    assert [row.number for row in table.rows] == [1, 3, 5, 7]


def test_a_workbook_gives_its_first_visible_table():
    def fill(book):
        book.add_worksheet("Cover").write(0, 0, "Class of 2027")
        add_roster(book, "Old").hide()
        add_roster(book, "List", top=2)

    table = read_table(workbook(fill))
    assert (table.sheet, table.rows[0].number) == ("List", 3)
    assert [row.cells for row in table.rows] == ROSTER
    assert cells(workbook(fill), sheet="Cover") == [["Class of 2027"]]
    with pytest.raises(Refusal, match="no sheet"):
        read_table(workbook(fill), sheet="Other")


def test_typed_cells_read_as_a_spreadsheet_shows_them():
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, [20270012345, 0.1 + 0.2, True])
        sheet.write_datetime(0, 3, date(2027, 4, 3), book.add_format({"num_format": "dd/mm/yy"}))

    assert cells(workbook(fill)) == [["20270012345", "0.3", "TRUE", "2027-04-03"]]


def test_a_far_off_cell_is_refused_unless_it_is_only_formatted():
    with pytest.raises(Refusal, match="too large"):
        read_table(workbook(lambda book: add_roster(book).write(90_000, 60, "x")))
    painted = workbook(lambda book: add_roster(book).write_blank(90_000, 60, "", book.add_format()))
    assert cells(painted) == ROSTER


def test_a_workbook_that_unzips_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="too large"):
        read_table(workbook(add_roster), limits=tables.Limits(unzipped_bytes=1000))


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, "not a workbook")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "empty"),
        (lambda: b" \n;;\n", "empty"),
        (lambda: b'a,b\n1,2\n"3,4\n5,6\n', "Row 3 has a quotation mark"),
        (lambda: b"a,b\n1," + b"x" * 200_000, "Row 2 .* too long"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "cannot be read"),
        (lambda: workbook(add_roster)[:2000], "cannot be read"),
        (lambda: zipped("word/document.xml"), "cannot be read"),
        (lambda: zipped("xl/workbook.xml"), "cannot be read"),
        (lambda: b"1" * (tables.LIMITS.size + 1), "20 MB"),
        (lambda: b"1,2\n" * 300_000, "too large"),
        (lambda: b"1," * 6000, "too large"),
    ],
)
def test_an_unusable_file_is_refused_with_the_reason(make, message):
    with pytest.raises(Refusal, match=message):
        read_table(make())
