import pytest

from app.domain.markup import broken_maths, render


def test_maths_becomes_mathml_with_the_decimal_mark_of_the_language():
    assert "<mn>0.25</mn>" in render("$w = 0.25$", "en")
    assert "<mn>0,25</mn>" in render("$w = 0.25$", "es")


def test_prices_are_not_maths():
    assert render("Cuesta $5 y $6", "es", inline=True) == "Cuesta $5 y $6"
    assert broken_maths("Cuesta $5 y $6") == []


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        r"$\text{<script>alert(1)</script>}$",
        r"$\nonsense <script>$",
        "[x](javascript:alert(1))",
    ],
)
def test_markup_in_the_source_stays_text(source):
    html = render(source, "en")
    assert "<script" not in html
    assert "href" not in html


def test_a_formula_that_cannot_be_drawn_is_named():
    assert broken_maths(r"Fine $x^2$, broken $\frac{1$.") == [r"\frac{1"]
    assert broken_maths("Never $closed") == ["Never $closed"]
