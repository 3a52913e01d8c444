"""A course's terms, linked from its text."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from app.domain.content.course import Course
from app.domain.content.items import Term
from app.domain.content.text import Language
from app.domain.markup import render
from app.domain.search import folded

# What may not take a link: a whole element of these kinds, or any other tag.
_UNLINKABLE = re.compile(r"(<(a|math|code|h\d|th)\b.*?</\2>|<[^>]*>)", re.DOTALL)


def terms(course: Course, language: Language) -> list[Term]:
    """In alphabetical order."""
    every = (item for item in course.items.values() if isinstance(item, Term))
    return sorted(every, key=lambda term: folded(term.term[language]))


@lru_cache(maxsize=8)
def _spellings(course: Course, language: Language) -> tuple[re.Pattern[str], dict[str, Term]]:
    found = {
        spelling.strip().lower(): term
        for term in terms(course, language)
        for spelling in (term.term[language], *term.forms[language].split(","))
        if spelling.strip()
    }
    longest_first = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    return re.compile(rf"(?<![\w&#-])({longest_first or '(?!)'})(?![\w-])", re.IGNORECASE), found


@lru_cache(maxsize=1024)
def with_terms(source: str, course: Course, language: Language) -> Markup:
    """The text as HTML, in which the first use of each term leads to the glossary."""
    pattern, spellings = _spellings(course, language)
    linked: set[str] = set()

    def link(match: re.Match[str]) -> str:
        term = spellings.get(match[0].lower())
        if term is None or term.id in linked:
            return match[0]
        linked.add(term.id)
        meaning = escape(render(term.definition[language], language, inline=True).striptags())
        address = f"/glossary/{course.key}#{term.id}"
        return f'<a class="term" href="{address}" title="{meaning}">{match[0]}</a>'

    parts = _UNLINKABLE.split(str(render(source, language)))
    pieces = zip(parts[::3], [*parts[1::3], ""], strict=True)
    return Markup("".join(pattern.sub(link, text) + markup for text, markup in pieces))
