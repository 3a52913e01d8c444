import contextlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.datasets.reading import Options, read_dataset
from app.refusal import Refusal

HEADER = "grade;hardness;rock;worth\n"
BODY = "1,25;5,5;andesita;sí\n0,30;6;granito;no\n2,10;?;andesita;Sí\n;4;granito;no\n1,8;3;caliza;sí"
ROCKS = [
    [1.25, 5.5, "andesita", "sí"],
    [0.3, 6, "granito", "no"],
    [2.1, None, "andesita", "sí"],
    [None, 4, "granito", "no"],
    [1.8, 3, "caliza", "sí"],
]
SPANISH_EXCEL = Path(__file__).parents[4] / "shared/inputs/dataset-excel-es.csv"


def read(text, **options):
    return read_dataset(text.encode("utf-8-sig"), Options(**options))


def rows(text, **options):
    data = read(text, **options).dataset
    columns = [*data.attributes, data.target]
    return [
        [
            None if np.isnan(value) else c.categories[int(value)] if c.categories else value
            for c, value in zip(columns, row, strict=True)
        ]
        for row in np.column_stack([data.x, data.y])
    ]


def first_column(*values, separator=";", **options):
    lines = [f"{value}{separator}{'ab'[i % 2]}" for i, value in enumerate(values)]
    return [row[0] for row in rows("\n".join([f"x{separator}y", *lines]), **options)]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + BODY,
        BODY,
        "Samples, 2027\n\n" + HEADER + BODY,
        "Samples;;;\nDate:;2027;;\n;;;\n" + HEADER + BODY,
        "Samples;;;\nDate:;2027;;\n" + BODY,
        "Measured;;Seen;\n" + HEADER + BODY,
        "# from the laboratory\n" + HEADER + "-;-;;\n" + BODY,
        HEADER + BODY + "\nTotal;18,5;;\n\nSource: the laboratory;;;",
        HEADER + BODY.replace("\n;4", "\n" + HEADER + ";4"),
        (HEADER + BODY).replace("\n", ";\n") + ";",
        ";" + (HEADER + BODY).replace("\n", "\n;"),
        (HEADER + BODY).replace(",", ".").replace(";", ","),
        (HEADER + BODY).replace("\n;", "\nNA;").replace(";", "   "),
        HEADER + BODY.replace("?", "s/d").replace("Sí", "SI."),
        ";" + HEADER + "\n".join(f"{i};{line}" for i, line in enumerate(BODY.split("\n"))),
        HEADER + "\n".join(f"{i};{line}" for i, line in enumerate(BODY.split("\n"), 1)),
    ],
)
def test_the_same_table_in_many_forms(text):
    assert rows(text) == ROCKS


@pytest.mark.skipif(not SPANISH_EXCEL.exists(), reason="the sample is not part of the project")
def test_a_file_saved_by_a_spanish_spreadsheet():
    reading = read_dataset(SPANISH_EXCEL.read_bytes())
    assert [column.missing for column in reading.columns] == [1, 1, 0, 0]
    assert [len(c.attribute.categories or ()) for c in reading.columns] == [0, 0, 3, 2]
    assert np.bincount(reading.dataset.y.astype(int)).tolist() == [3, 3]


def test_the_reading_tells_what_was_skipped_and_merged():
    reading = read("Samples\n" + HEADER + BODY)
    assert reading.has_header
    assert [row.cells for row in reading.skipped] == [["Samples"]]
    assert [column.type for column in reading.columns] == ["number"] * 2 + ["category"] * 2
    assert reading.columns[-1].merged == {"Sí": "sí"}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["1.234,5", "2.000", "−0,25"], [1234.5, 2000, -0.25]),
        (["1,234.5", "2,000", ".5"], [1234.5, 2000, 0.5]),
        (["1 234 567", "9,71e-1", "+3"], [1234567, 0.971, 3]),
        (["1.234", "0.125", "7"], [1.234, 0.125, 7]),
        (["25 %", "$1.50", "3,5 €"], [0.25, 1.5, 3.5]),
        (["1", "-", "N/A", "#N/D"], [1, None, None, None]),
        (["+", "-", "none", "+"], ["+", "-", "none", "+"]),
        (["año", "ano", "Año", "año"], ["año", "ano", "año", "año"]),
        (["2", "4", "more"] * 3, ["2", "4", "more"] * 3),
    ],
)
def test_values_mean_what_their_column_shows(written, meant):
    assert first_column(*written) == meant


def test_a_mark_that_could_be_decimal_or_thousands_is_never_guessed():
    with pytest.raises(Refusal, match=r"Row 3, column “x”.*“1\.234”"):
        first_column("12", "1.234")
    assert first_column("12", "1.234", decimal_mark=",") == [12, 1234]
    assert first_column("12", "1.234", separator=",") == [12, 1.234]
    assert rows("x;z;y\n1.234;0,5;a\n12;1;b")[0] == [1234, 0.5, "a"]


def test_a_header_over_words_is_told_from_data():
    body = "sunny,yes,no\nsunny,no,no\nrainy,yes,no\nrainy,no,yes\nrainy,no,yes"
    assert not read(body).has_header
    assert read("outlook,windy,play\n" + body).has_header
    assert len(rows(body)) == len(rows("outlook,windy,play\n" + body)) == 5


def test_a_first_row_that_could_be_either_needs_the_option():
    text = "2026,2027,class\n" + "1,2,a\n3,4,b\n" * 3
    with pytest.raises(Refusal, match="Row 1 could be a header or data"):
        read(text)
    assert len(rows(text, has_header=True)) == 6
    assert len(rows(text, has_header=False)) == 7


def test_a_target_of_few_whole_numbers_is_a_class():
    assert read("0 0 0\n0 1 1\n1 0 1\n1 1 0").dataset.target.categories == ("0", "1")
    assert read("1 10\n2 20\n3 35\n4 40").dataset.target.categories is None


def test_the_target_and_the_types_can_be_chosen():
    types = {"2": "category", "GRADE": "ignore", "worth": "exact"}
    data = read(HEADER + BODY, target="rock", types=types).dataset
    assert data.target.name == "rock"
    assert [(a.name, a.categories) for a in data.attributes] == [
        ("hardness", ("3", "4", "5.5", "6")),
        ("worth", ("sí", "no", "Sí")),
    ]
    cloud = read(HEADER + BODY, has_target=False).dataset
    assert (cloud.target, cloud.x.shape) == (None, (5, 4))


def test_a_column_of_names_is_ignored_and_repeated_headings_are_told_apart():
    text = "name,x,x,y\n" + "\n".join(f"person {i},{i},{i % 5},{'ab'[i % 2]}" for i in range(30))
    assert [attribute.name for attribute in read(text).dataset.attributes] == ["x", "x (3)"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (HEADER + BODY.replace(";6;", ";six;"), {}, "Row 3, column “hardness”: “six” is not"),
        (HEADER + BODY.replace(";6;", ";inf;"), {}, "Row 3, column “hardness”: “inf” is not"),
        (HEADER + BODY.replace(";6;", ";1e999;"), {}, "Row 3, column “hardness”.*too large"),
        (HEADER + BODY.replace(";6;", ";"), {}, "Row 3 has 3 cells"),
        (HEADER + BODY.replace(";6;", ";6;5;"), {}, "Row 3 has 5 cells"),
        ("x,y\n1,5,a\n7,5,b\n3,5,a", {}, "Row 2 has 3 cells"),
        (HEADER + BODY, {"types": {"rock": "number"}}, "Row 2, column “rock”"),
        (HEADER + BODY, {"target": "colour"}, "no column “colour”"),
        (HEADER, {}, "no rows"),
        ("x\n1\n2\n3", {}, "besides the target"),
        ("x,y\n1,a\n2,a", {}, "only one value"),
        ("x,y,notes\n1,a,\n2,b,redo\n3,a,", {}, "“notes”, is mostly empty"),
        ("x,y\n" + "\n".join(f"{i},c{i}" for i in range(1001)), {}, "more than 1000 categories"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_an_unusable_table_is_refused_with_the_place(text, options, message):
    with pytest.raises(Refusal, match=message):
        read(text, **options)


ARFF = """% A comment, with 'a quote
@RELATION rocks
@attribute 'the grade' REAL % in per cent
@attribute note string
@attribute rock {'it\\'s, soft', "?",
    unseen, Unseen}
@attribute worth {no,yes}
@data
1.250, 'any text', 'it\\'s, soft', yes
?, x, '?', no
{2 ?, 3 yes}
"""


def test_arff_keeps_declared_categories_quotes_and_sparse_rows():
    assert rows(ARFF) == [[1.25, "it's, soft", "yes"], [None, "?", "no"], [0, None, "yes"]]
    grade, rock = read(ARFF).dataset.attributes
    assert (grade.name, rock.categories) == ("the grade", ("it's, soft", "?", "unseen", "Unseen"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("'?', no", "'?', maybe", "Row 10, column “worth”: “maybe” is not a declared"),
        ("1.250", "high", "Row 9, column “the grade”: “high” is not a number"),
        ("?, x,", "?,", "Row 10 has 3 values where 4"),
        ("?, x,", "?, 'x,", "Row 10 cannot be read"),
        ("{2 ?", "{9 ?", "Row 11 cannot be read"),
        ("{no,yes}", "{no,yes", "Row 7 cannot be read"),
        ("{no,yes}", "{no,no}", "Row 7 cannot be read"),
        ("note string", "note relational", "Row 4 cannot be read"),
    ],
)
def test_broken_arff_is_refused_with_the_place(old, new, message):
    with pytest.raises(Refusal, match=message):
        read(ARFF.replace(old, new))


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.sampled_from([ARFF, HEADER + BODY, "1 2\n3 4", ""]),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 9), st.text("\n;, '\"{}?-.#%:1ea"))),
)
def test_a_damaged_file_is_either_refused_or_usable(text, edits):
    for position, cut, inserted in edits:
        position %= len(text) + 1
        text = text[:position] + inserted + text[position + cut :]
    with contextlib.suppress(Refusal):
        data = read(text).dataset
        assert data.x.shape == (len(data.y), len(data.attributes))
        assert not np.isinf(data.x).any()
        assert not np.isnan(data.y).all()
