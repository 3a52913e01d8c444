import re

from tests.people import COURSE

BLOCK = "/edit/neural-networks/perceptron/summary"
SCREEN = f"{COURSE}/perceptron/summary"


def base_of(page):
    return {"based_on": re.search(r'name="based_on" value="(\d+)"', page.text)[1]}


def test_a_preview_reaches_no_student_and_a_publication_does(campus):
    student, form = campus.student(), base_of(campus.admin.get(BLOCK))
    form["body.en"] = "New words, <b>x</b> and $w_1$."
    assert "<msub><mi>w</mi>" in campus.admin.post(f"{BLOCK}/preview", data=form).text
    assert "New words" not in student.get(SCREEN).text
    assert "Published." in campus.admin.post(BLOCK, data=form).text
    assert "New words, &lt;b&gt;x&lt;/b&gt;" in student.get(SCREEN).text


def test_broken_maths_is_not_published_and_the_text_is_kept(campus):
    form = base_of(campus.admin.get(BLOCK)) | {"body.es": r"Mi texto $\frac{1$"}
    page = campus.admin.post(BLOCK, data=form)
    assert "This formula cannot be drawn" in page.text
    assert r"Mi texto $\frac{1$</textarea>" in page.text
    assert "Mi texto" not in campus.admin.get(BLOCK).text


def test_a_second_editor_is_warned_and_may_then_replace_the_first(campus):
    base = base_of(campus.admin.get(BLOCK))
    campus.admin.post(BLOCK, data=base | {"body.en": "First"})
    broken = campus.admin.post(BLOCK, data=base | {"body.en": ""})
    warned = campus.admin.post(BLOCK, data=base_of(broken) | {"body.en": "Second"})
    assert "another version" in warned.text
    campus.admin.post(BLOCK, data=base_of(warned) | {"body.en": "Second"})
    assert "<p>Second</p>" in campus.admin.get(SCREEN).text
