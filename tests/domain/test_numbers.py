from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.numbers import parse_number, parse_whole


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((text, "0.971") for text in ("0,971", "0.971", ".971", ",971", "9,71e-1", " +0,971 ")),
        *((f"{minus}0,25", "-0.25") for minus in "-−–"),
        *((f"78.539{space}816{space}339", "78.539816339") for space in " \u00a0\u2009\u202f"),
        ("1 000,5", "1000.5"),
        ("1,000", "1"),
        ("9/14", "9/14"),
        ("0,5/2", "1/4"),
        ("1 / −4", "-1/4"),
        ("25 %", "1/4"),
        ("3.", "3"),
    ],
)
def test_a_number_is_read_however_it_is_typed(typed, value):
    assert parse_number(typed) == Fraction(value)


@pytest.mark.parametrize(
    "typed",
    [
        "1/0",
        "nan",
        "inf",
        "1e999",
        "1,2,3",
        "",
        " ",
        "-",
        ".",
        "1 1/2",
        "1 2",
        "2²",
        "1_0",
        "1/2/3",
    ],
)
def test_what_is_not_one_number_is_refused(typed):
    with pytest.raises(ValueError, match=r"Write one number|zero"):
        parse_number(typed)


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1.000", 1000), ("100,000", 100_000), ("1.000.000", 10**6), ("1 000", 1000), ("1e3", 1000)],
)
def test_a_whole_number_may_have_grouped_digits(typed, value):
    assert parse_whole(typed) == value


@pytest.mark.parametrize("typed", ["2,5", "0.100", "1.000,000"])
def test_a_whole_number_has_no_decimals(typed):
    with pytest.raises(ValueError, match="number"):
        parse_whole(typed)


@settings(derandomize=True)
@given(st.floats(-1e30, 1e30).filter(lambda x: abs(x) > 1e-30), st.sampled_from(".,"))
def test_any_float_reads_back(value, mark):
    assert float(parse_number(repr(value).replace(".", mark))) == value
