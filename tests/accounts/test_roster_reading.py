import io
import json
from pathlib import Path

import pytest
import xlsxwriter
from click.testing import CliRunner

from app.accounts.roster.names import split_name
from app.accounts.roster.reading import open_roster, read_roster
from app.cli import main

ANA = ("Ana Lucía", "Ibáñez Muñoz", "ana@example.edu", "004512")
JON = ("Jon", "Argüello", "jon@example.edu", "098001")
SHARED = Path(__file__).parents[3] / "shared" / "inputs"


def read(text, **choices):
    return read_roster(open_roster(text.encode() if isinstance(text, str) else text), **choices)


def students(roster):
    return [(e.first_name, e.last_name, e.email, e.student_id) for e in roster.entries]


def listing(head, row, encoding="utf-8", foot=""):
    return "\r\n".join([head, row.format(*ANA), row.format(*JON), foot]).encode(encoding)


def workbook(numbers, number_format=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet("Portada").write(0, 0, "Ciclo 2027")
        sheet, style = (
            book.add_worksheet("Lista"),
            book.add_format({"num_format": number_format or 0}),
        )
        sheet.write_row(1, 1, ["Nombres", "Apellidos", "Correo", "Código"])
        for row, (student, number) in enumerate(zip((ANA, JON), numbers, strict=True), 2):
            sheet.write_row(row, 1, [*student[:3], number], style)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        listing("Nombre;Apellido(s);Correo;Padrón", "{};{};{} ;{}", "cp1252", ";;;"),
        listing("username,firstname,lastname,email,idnumber", "u{3},{0},{1},{2},{3}", "utf-8-sig"),
        listing(
            "Lista de alumnos\t\t\n\t\t\nCÓDIGO\tAPELLIDOS\tNOMBRES\tE-MAIL",
            "{3}\t{1}\t{0}\t{2}",
            "utf-16",
        ),
        listing(
            "Student,ID,SIS User ID,SIS Login ID,Section\n  Points Possible,,,,",
            '"{1}, {0}",7{3},{3},{2},G1',
            foot='"Student, Test",9,,c0ffee,G1',
        ),
        listing("Nombre completo;Correo institucional;N° de matrícula", "{} {};mailto:{};'{}"),
        listing(
            "Apellidos y nombres;Email;DNI;Código del alumno",
            "{1} {0};{2};4{3};{3}",
            foot="Total;2",
        ),
        listing(
            "Section,SIS Login ID,SIS User ID,ID,Student\n,,,,Points\u00a0Possible",
            'G1,{2},{3},7{3},"{1}, {0}"',
            foot='G1,c0ffee,,9,"Student, Test"',
        ),
        listing("", "{3},{0},{1},{2}"),
        workbook(["004512", "098001"]),
        workbook([4512, 98001], "000000"),
    ],
    ids=range(10),
)
def test_every_form_gives_the_same_students(data):
    roster = read(data)
    assert (students(roster), roster.problems) == ([ANA, JON], [])


@pytest.mark.parametrize("path", sorted(SHARED.glob("roster-*")), ids=lambda path: path.name)
def test_rosters_from_other_systems(path):
    assert students(read(path.read_bytes())) == [
        ("María José", "Núñez Peña", "mj.nunez@example.edu", "007341"),
        ("Iñaki", "Güiraldes", "inaki@example.edu", "012880"),
    ]


def test_lost_zeros_are_pointed_out_and_can_be_restored():
    lost = workbook([4512, 98001])
    assert "from 4 to 5 digits" in str(read(lost).notes[0])
    assert students(read(lost, digits=6)) == [ANA, JON]


def test_two_surname_columns_are_joined_and_a_row_count_is_no_student_number():
    roster = read(
        "ID,Apellido paterno,Apellido materno,Nombres,DNI\n1,Paz,Ríos,Eva,0700\n2,Gil,,Leo,0800"
    )
    assert students(roster) == [("Eva", "Paz Ríos", "", "0700"), ("Leo", "Gil", "", "0800")]


@pytest.mark.parametrize("line", ["Paz{0}, Eva", "Eva Paz{0}"])
def test_a_single_column_of_names_is_a_roster(line):
    roster = read("\n".join(["Nombre completo", *(line.format(c) for c in "abcdef")]))
    assert students(roster) == [("Eva", f"Paz{c}", "", "") for c in "abcdef"]


@pytest.mark.parametrize(
    ("whole", "parts"),
    [
        ("María del Carmen de la Cruz Soto", ("María del Carmen", "de la Cruz Soto")),
        ("Luis Paz Ríos", ("Luis", "Paz Ríos")),
        ("Wayra", ("Wayra", "")),
    ],
)
def test_particles_stay_with_the_word_after_them(whole, parts):
    assert split_name(whole, surname_first=False) == parts


def test_each_bad_row_is_named_and_the_rest_are_read():
    rows = ["Eva,Paz,eva@example.edu,01", ",Gil,leo@example.edu,2", "Ian,Sol,ian.example.edu,3"]
    rows += [
        "Eva,Otra,otra@example.edu,1",
        "Noa,Luz,,",
        "Ada,Rey,,2.02E+11",
        "Teo,Mar,Jr,,5",
        "Uma,Oro,-,6",
    ]
    roster = read("\n".join(["First name,Last name,Email,Student ID", *rows]))
    assert [entry.first_name for entry in roster.entries] == ["Eva", "Uma"]
    words = ["first name", "not an email", "row 2", "neither", "rounded", "more cells"]
    assert [row for row, _ in roster.problems] == [3, 4, 5, 6, 7, 8]
    assert all(word in str(why) for word, (_, why) in zip(words, roster.problems, strict=True))


def test_the_command_prints_students_and_problems(tmp_path):
    (file := tmp_path / "lista.csv").write_bytes(
        listing("Nombre,Apellido,Correo,Código", "{},{},{},{}", foot="X,Y,z,1")
    )
    found = json.loads(CliRunner().invoke(main, ["roster", "preview", str(file), "--json"]).stdout)
    fields = ("first_name", "last_name", "email", "student_id")
    assert [tuple(map(student.get, fields)) for student in found["students"]] == [ANA, JON]
    assert [problem["row"] for problem in found["problems"]] == [4]
    file.write_text("x,y\n1,2\n", encoding="utf-8")
    refused = CliRunner().invoke(main, ["roster", "preview", str(file)])
    assert (refused.exit_code, "No column of names" in refused.stderr) == (1, True)
