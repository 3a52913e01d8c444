"""Search across a course's lessons and glossary. Questions and their keys are left out."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from app.domain.content.blocks import Figure
from app.domain.content.course import Course
from app.domain.content.items import Lesson, Term
from app.domain.content.text import Language, Text
from app.domain.markup import render

MOST_WORDS, MOST_RESULTS = 8, 30
IN_TITLE = 8  # a word in a title counts as this many in the text
BEFORE, AFTER = 70, 150  # characters around the first match


def folded(text: str) -> str:
    """Without case or accents, and of the same length, so that places in it carry over."""
    return "".join(unicodedata.normalize("NFKD", character)[0].lower()[0] for character in text)


@dataclass(frozen=True)
class Page:
    lesson: Lesson | None  # None for a term
    key: str | None  # of the screen or term; None for the lesson's opening page
    title: Text
    text: str
    folded_title: str
    folded_text: str


@dataclass(frozen=True)
class Hit:
    page: Page
    excerpt: tuple[str, str, str]  # before the match, the match, after it


@lru_cache(maxsize=8)
def _pages(course: Course, language: Language) -> list[Page]:
    def page(lesson: Lesson | None, key: str | None, title: Text, *texts: Text) -> Page:
        text = " ".join(render(each[language], language).striptags() for each in texts)
        return Page(lesson, key, title, text, folded(title[language]), folded(text))

    terms = (item for item in course.items.values() if isinstance(item, Term))
    pages = [page(None, term.id, term.term, term.definition, term.forms) for term in terms]
    for lesson in course.lessons.values():
        blocks, opening = course.blocks(lesson), [lesson.summary, *lesson.goals]
        for block in (block for block in blocks if not isinstance(block, Figure)):
            captions = (b.body for b in blocks if isinstance(b, Figure) and b.beside == block.id)
            if block.type == "overview":
                opening += [block.body, *captions]
            else:
                pages.append(page(lesson, block.id, block.title, block.body, *captions))
        pages.append(page(lesson, None, lesson.title, *opening))
    return pages


def search(course: Course, language: Language, query: str) -> list[Hit]:
    """The pages on which every word of the query begins a word, the best first."""
    wanted = re.findall(r"\w+", folded(unicodedata.normalize("NFC", query[:200])))[:MOST_WORDS]
    words = [re.compile(rf"\b{word}\w*") for word in sorted(wanted, key=len, reverse=True)]
    scored = []
    for page in _pages(course, language) if words else ():
        counts = [
            IN_TITLE * bool(word.search(page.folded_title)) + len(word.findall(page.folded_text))
            for word in words
        ]
        if all(counts):
            scored.append((min(counts), page))
    scored.sort(key=lambda pair: -pair[0])
    return [Hit(page, _excerpt(page, words[0])) for _, page in scored[:MOST_RESULTS]]


def _excerpt(page: Page, word: re.Pattern[str]) -> tuple[str, str, str]:
    match = word.search(page.folded_text)
    start, end = match.span() if match else (0, 0)
    before, after = page.text[:start], page.text[end:]
    if len(before) > BEFORE:
        before = "… " + before[-BEFORE:].partition(" ")[2]
    if len(after) > AFTER:
        after = after[:AFTER].rpartition(" ")[0] + " …"
    return before, page.text[start:end], after
