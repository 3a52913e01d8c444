import re
from collections import Counter

import pytest

from app.domain.content.check import check_course
from app.domain.content.course import Course
from app.domain.content.text import Text
from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.glossary import terms, with_terms
from app.domain.search import search
from app.operations.site import bundled_course
from tests import courses
from tests.people import COURSE


def test_a_term_is_linked_once_and_never_inside_other_markup():
    source = (
        "## Entropía\n\n[entropía](/labs/c45) `entropía` $\\text{entropía}$ Entropías y entropía."
    )
    html = with_terms(source, bundled_course(), "es")
    assert re.findall(r'<a class="term" href="(\S+)"[^>]*>(\w+)', html) == [
        ("/glossary/neural-networks#entropy", "Entropías")
    ]


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_term_is_defined_twice(language):
    names = Counter(term.term[language].lower() for term in terms(bundled_course(), language))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("query", ["entropía", "ENTROPIA", "entrop", "entropi\u0301a (bits"])
def test_search_ignores_case_accents_and_punctuation(query):
    hits = search(bundled_course(), "es", query)
    assert "trees" in {hit.page.lesson.id for hit in hits[:4] if hit.page.lesson}
    assert "entropía" in {hit.excerpt[1].lower() for hit in hits}


def test_every_result_and_term_leads_to_a_page(campus):
    student = campus.student()
    page = student.get("/search/neural-networks", params={"q": "<b>perceptron"}).text
    assert "<b>perceptron" not in page
    results = set(re.findall(r'<a href="(/(?:learn|glossary)/[^"#]+)', page))
    assert len(results) > 3
    assert {student.get(address).status_code for address in results} == {200}
    linked = re.findall(r'class="term" href="\S+#(\S+)"', student.get(f"{COURSE}/delta").text)
    glossary = student.get("/glossary/neural-networks").text
    assert linked
    assert all(f'id="{key}"' in glossary for key in linked)


def test_the_printable_lesson_has_its_figures_and_gives_no_lab_away(campus, course):
    page = campus.student().get("/print/neural-networks/perceptron").text
    blocks = course.blocks(course.lessons["perceptron"])
    assert page.count("<figure") == sum(block.type == "figure" for block in blocks)
    assert not any(b.explanation.en[:25] in page for b in blocks if b.type == "lab")


def test_the_longest_option_does_not_give_the_key_away():
    questions = bundled_course().questions.values()
    for language in ("es", "en"):
        by_length = [sorted(q.options, key=lambda o: len(o.text[language])) for q in questions]
        for place in (0, -1):
            hits = [its[place].id == q.answer for its, q in zip(by_length, questions, strict=True)]
            assert sum(hits) / len(hits) < 0.36


@pytest.mark.parametrize(
    ("address", "change", "problem"),
    [
        (("block", "sums/idea"), {"body": Text(es="Hola")}, "Not translated"),
        (("block", "sums/idea"), {"body": Text(es="$\\frac{1$", en="x")}, "cannot be drawn"),
        (("block", "sums/idea"), {"body": Text(es="[a](/learn/tiny/no)", en="x")}, "leads nowhere"),
        (("block", "sums/idea"), {"body": Text(es="[a](/labs/no)", en="x")}, "leads nowhere"),
        (("skill", "add"), {"requires": ["divide"]}, "require each other"),
        (("lesson", "thirds"), {"exercises": [], "questions": ["q0"]}, "Nothing practises"),
    ],
)
def test_the_check_finds_a_planted_fault(monkeypatch, address, change, problem):
    for name, generator in courses.GENERATORS.items():
        monkeypatch.setitem(GENERATORS, name, generator)
    items = courses.tiny_course().items
    before = "\n".join(check_course(Course(items), bundled_dataset, 2))
    broken = Course(items | {address: items[address].model_copy(update=change)})
    assert "skill recall: This skill has too little practice" in before
    assert "no block of the type “dialogue”" in before
    assert problem not in before
    assert problem in "\n".join(check_course(broken, bundled_dataset, 2))
