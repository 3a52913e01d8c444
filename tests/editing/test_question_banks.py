import re
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.banks.entries import Source
from app.domain.banks.markdown import as_markdown
from app.domain.banks.reading import read_bank
from app.domain.content.files import course_in
from app.domain.exercises.problem import pose
from app.domain.markup import render
from app.operations.question_banks import plan_bank
from app.refusal import Refusal
from app.settings import RESOURCES
from tests.editing.test_transfer import OHM, seeded

COURSE = course_in(OHM)
SAMPLE = (RESOURCES / "examples" / "banks" / "ohm.gift").read_bytes()


def planned(text):
    return plan_bank(COURSE, read_bank(text.encode()), "current", "en")


def only(text):
    plan = planned(text)
    assert plan.left == []
    (taken,) = plan.taken.values()
    return taken.item


def accepts(item, *typed):
    return pose(item, np.random.default_rng(0)).steps[0].grade(list(typed)).correct


def xml(kind, inside):
    head = "<name><text>Q</text></name><questiontext format='html'><text>Ask</text></questiontext>"
    return f"<quiz><question type='{kind}'>{head}{inside}</question></quiz>"


def answer(text, credit, more=""):
    return f"<answer fraction='{credit}'><text>{text}</text>{more}</answer>"


def told(text, tag="feedback"):
    return f"<{tag}><text>{text}</text></{tag}>"


@pytest.mark.parametrize(
    "text",
    [
        "::Q::Ask{~Volt#No. =Ampere#Yes. ####So.}",
        "// note\r\n::Q::\r\nAsk{\r\n~%0%Volt#No.\r\n// note\r\n~%100%Ampere#Yes.\r\n####So.\r\n}",
        xml(
            "multichoice",
            answer("Volt", 0, told("No."))
            + answer("&lt;p&gt;Ampere&lt;/p&gt;", 100, told("Yes."))
            + told("So.", "generalfeedback"),
        ),
    ],
)
def test_multiple_choice_keeps_its_key_and_feedback(text):
    item = only(text)
    assert [(o.text.en, o.feedback.en) for o in item.options] == [("Volt", "No."), ("Ampere", "")]
    assert (item.prompt.en, item.solution.en) == ("Ask", "Ampere\n\nYes.\n\nSo.")
    assert [accepts(item, option.id) for option in item.options] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Ask{FALSE#No.#Yes.}",
        xml("truefalse", answer("false", 100) + answer("true", 0, told("No."))),
    ],
)
def test_true_or_false(text):
    true, false = (item := only(text)).options
    assert (true.text.en, true.feedback.en, item.answer) == ("True", "No.", false.id)


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Pi{#3.14:0.01}", ["3.13", "3,15"], ["3.1299", "3.1501"]),
        ("Range{#-12..-10}", ["-12", "-10"], ["-12.01", "-9.99", "11"]),
        ("Year{#=1827:0#Yes ~#No}", ["1827"], ["1827.01"]),
        ("Wide{#1..2}", ["1", "2"], ["0.99", "2.01"]),
        ("About none{#0:0.01}", ["0", "-0.01"], ["0.02"]),
        ("None{#0}", ["0"], ["0.001"]),
        (xml("numerical", answer(50, 100, "<tolerance>2</tolerance>")), ["48", "52"], ["52.1"]),
    ],
)
def test_a_number_is_right_just_where_the_bank_says(text, right, wrong):
    assert [typed for typed in right + wrong if accepts(only(text), typed)] == right


@pytest.mark.parametrize(
    "text",
    [
        "Ask{=V -> volt =I -> ampere =U -> volt = -> watt}",
        xml(
            "matching",
            "".join(
                f"<subquestion><text>{left}</text>{told(right, 'answer')}</subquestion>"
                for left, right in [("V", "volt"), ("I", "ampere"), ("U", "volt"), ("", "watt")]
            ),
        ),
    ],
)
def test_matching_keeps_shared_answers_and_distractors(text):
    item = only(text)
    step = pose(item, np.random.default_rng(0)).steps[0]
    pairs = zip(step.key.rows, step.key.answer.split(), strict=True)
    found = {item.words[row].en: step.option(key).text.en for row, key in pairs}
    assert found == {"V": "volt", "I": "ampere", "U": "volt"}
    assert [option.text.en for option in step.options] == ["ampere", "volt", "watt"]


def test_escapes_and_a_missing_word():
    item = only(r"::a\:b::Is \{1\: 2\} {=\=\#\~ ~a<b *c*} or \\ \(a \neq b\)?")
    shown = [render(text.en, "en", inline=True) for text in (o.text for o in item.options)]
    assert shown == ["=#~", "a&lt;b *c*"]
    assert item.prompt.en == r"Is {1: 2} \_\_\_\_\_ or \\ $a \neq b$?"
    assert item.id.startswith("a-b-")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("::Q::Ask{=a ~%50%b ~c}", "partial credit"),
        ("::Q::Ask{=a =b ~c}", "2 right answers"),
        ("::Q::Ask{\n=a\n~b#as 1=2\n}", "inside"),
        ("::Q::Ask{=a =b}", "Short answers"),
        ("::Q::Ask{}", "essay"),
        ("::Q::Read this.", "no answers"),
        ("::Q::Ask{=a ~b", "braces"),
        ("::Q::Ask{#-1..2}", "reaches zero"),
        ("::Q::Ask{=a" + "~b" * 60 + "}", "more than 60"),
        ("::Q::Ask{#3,14}", "decimal point"),
        ("::Q::Ask{#1.6e-19}", "1e-6"),
        ("::Q::<img src='a.png'>{T}", "image"),
        ("::Q::$$\\nonsense$$ \\(\\what\\){T}", "cannot be drawn"),
        (xml("cloze", ""), "cloze"),
        (xml("numerical", answer(1, 100) + "<units><unit/></units>"), "units"),
    ],
)
def test_what_cannot_be_held_is_listed_by_name_with_the_reason(text, reason):
    ((entry, refusal),) = planned(text).left
    assert entry.name == "Q"
    assert reason in str(refusal)


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (
            "<p>A <b>bold </b>x<sup>2</sup><br></p><p>1. no<br>list</p>",
            "A **bold** x²\n\n1\\. no\\\nlist",
        ),
        ("<ol><li>a<ul><li>b</ul><li>c</ol>", "1. a\n   \n   - b\n2. c"),
        ("<table><tr><td>a|b<td>c<tr><td>1<td>2</table>", "| a\\|b | c |\n|---|---|\n| 1 | 2 |"),
        ("<pre>a  *b*\n\n c</pre>", "```\na  *b*\n\n c\n```"),
        ("2\\(x_1\\) costs $5", "2 $x_1$ costs \\$5"),
        ("Hi!<a href='https://example.org/a(b)'>c</a>", "Hi\\![c](https://example.org/a%28b%29)"),
        ("<script>alert(1)</script><a href='javascript:x' onclick='y'>z</a>", "z"),
    ],
)
def test_html_becomes_markdown(html, markdown):
    assert as_markdown(Source(html, "html")) == markdown


@pytest.mark.parametrize("entity", ['"ha"', 'SYSTEM "other.txt"'])
def test_xml_entities_are_refused(entity):
    with pytest.raises(Refusal, match="DOCTYPE"):
        read_bank(f"<!DOCTYPE quiz [<!ENTITY a {entity}>]><quiz>&a;</quiz>".encode())


def test_a_bank_past_its_limits_is_refused():
    for content in (b"a{T}\n\n" * 1001, b"a" * 5_000_001):
        with pytest.raises(Refusal, match="at most"):
            read_bank(content)


def soup(scraps, most=12):
    return st.lists(st.sampled_from(scraps), max_size=most).map("".join)


GIFT = [
    *"{}=~#:\\%a1 \nT$",
    "::",
    "->",
    "..",
    "####",
    "%50%",
    "[html]",
    "[markdown]",
    "<b>",
    "1e99",
]
TAGS = ["b", "p", "pre", "code", "table", "tr", "td", "li", "ol", "sup", "script", "style", "svg"]
HTML = [f"<{end}{tag}>" for tag in TAGS for end in ("", "/")] + [
    "a",
    " ",
    "`",
    "\\(",
    "\\)",
    "<br>",
]
HTML += ["&lt;script&gt;", "<a href='javascript:a'>", "[a](javascript:a)", "<p onclick=a>", "$$"]
XML = [answer(t, c) for t in ("1", "true", "false", "", "<b/>") for c in (0, 100, "x")]
XML += [
    "<answer/>",
    "<subquestion/>",
    "<hint/>",
    "<",
    "&a;",
    "<question/>",
    told("a", "subquestion"),
]
KINDS = st.sampled_from(["multichoice", "truefalse", "numerical", "matching", "category"])


@settings(seeded, max_examples=150)
@given(st.lists(st.tuples(soup(GIFT, 3), soup(GIFT)), min_size=1, max_size=3))
def test_no_gift_question_is_lost_or_crashes(questions):
    plan = planned("\n\n".join(f"::q{n}::a{a}{{{b}}}" for n, (a, b) in enumerate(questions)))
    names = [taken.entry.name for taken in plan.taken.values()] + [e.name for e, _ in plan.left]
    assert {f"q{n}" for n in range(len(questions))} <= set(names)


@settings(seeded, max_examples=100)
@given(st.builds(xml, KINDS, soup(XML, 4)).map(str.encode) | st.binary(max_size=30))
def test_any_file_gives_questions_or_a_refusal(content):
    entries = []
    with suppress(Refusal):
        entries = read_bank(content)
    plan = plan_bank(COURSE, entries, "current", "en")
    assert len(plan.taken) + len(plan.left) == len(entries)


@settings(seeded, max_examples=150)
@given(soup(HTML), st.sampled_from(["html", "moodle", "plain", "markdown"]))
def test_no_script_reaches_a_page(text, style):
    with suppress(Refusal):
        page = render(as_markdown(Source(text, style)), "en")
        assert not re.search(r'<(script|style|svg)|<[^>]*(onclick|href="javascript)', page)


def test_an_admin_imports_a_bank_one_category_at_a_time(author):
    page = author.client.post(f"{author.url}/transfer", files={"file": ("ohm.gift", SAMPLE)})
    assert "Questions to import: 5. Not imported: 2." in page.text
    assert all(name in page.text for name in ("A medias", "Redacción", "> Ley de Ohm<"))
    assert author.course.questions == {}
    form = {"skill": "current", "category-0": "on", "import": "yes"}
    author.client.post(page.url.path, data=form)
    assert len(author.course.practice("current")) == 3
    again = author.client.post(page.url.path, data=form | {"category-1": "on"})
    assert again.text.count("It is already in the course.") == 3
    practice = author.course.practice("current")
    assert len(practice) == 5
    for kind, key in practice:
        before = author.course.items[kind, key]
        author.open(f"_{kind}/{key}").publish()
        assert author.course.items[kind, key] == before
