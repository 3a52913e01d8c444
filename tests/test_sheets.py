import csv
import io
import zipfile

from python_calamine import CalamineWorkbook

from app.sheets import write_table

TEXTS = ["=1+1", "{=A1}", "+1", "-x", "@SUM(A1)", "007341", 'Núñez, "Ñ"\nII', "http://a.example"]


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    content = write_table([TEXTS, [-1.5, None, float("nan"), 3]], "xlsx")
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows == [TEXTS, [-1.5, "", "", 3, "", "", "", ""]]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")


def test_a_csv_disarms_formulas_and_leaves_negative_numbers_alone():
    content = write_table([TEXTS, [-1.5, None, float("inf")]], "csv")
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))) == [
        ["'=1+1", "{=A1}", "'+1", "'-x", "'@SUM(A1)", *TEXTS[5:]],
        ["-1.5", "", ""],
    ]
