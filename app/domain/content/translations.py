"""Which translations have fallen behind. A text is known by its words, so it may move."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

from app.domain.content.text import LANGUAGES

# For each text with a stale half, by `fingerprint`: the language of that half.
Stale = Mapping[str, str]


def is_text(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == set(LANGUAGES)


def fingerprint(text: Mapping[str, str]) -> str:
    return hashlib.sha256(repr([text[code] for code in LANGUAGES]).encode()).hexdigest()[:16]


def stale_after(before: Any, known: Stale, after: Any) -> dict[str, str]:
    """A half is stale when the other has changed without it, unless that was catching up."""
    old, new = dict(_texts(before)), dict(_texts(after))
    replaced = {mark: text for mark, text in old.items() if mark not in new}
    found = {mark: known[mark] for mark in new if mark in known}
    for mark in new.keys() - old.keys():
        for same, changed in (LANGUAGES, LANGUAGES[::-1]):
            if any(
                was[same] == new[mark][same] and all(was.values()) and known.get(its) != changed
                for its, was in replaced.items()
            ):
                found[mark] = same
    return found


def _texts(value: Any) -> Iterator[tuple[str, dict[str, str]]]:
    if is_text(value):
        yield fingerprint(value), value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
