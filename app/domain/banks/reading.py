"""A question bank's file, in whichever format."""

import re
from dataclasses import replace
from itertools import islice

from app.domain.banks.entries import Entry
from app.domain.banks.gift import read_gift
from app.domain.banks.moodle_xml import read_moodle_xml
from app.refusal import Refusal
from app.tables import decode

MOST_BYTES, MOST_QUESTIONS, MOST_NAME = 5_000_000, 1_000, 80


def read_bank(content: bytes) -> list[Entry]:
    if len(content) > MOST_BYTES:
        raise _too_large()
    try:
        text = decode(content)
    except Refusal as refusal:
        raise _no_questions() from refusal
    read = read_moodle_xml if re.match(r"\s*<(\?xml|!|quiz)", text) else read_gift
    entries = list(islice(read(text), MOST_QUESTIONS + 1))
    if len(entries) > MOST_QUESTIONS:
        raise _too_large()
    if not entries:
        raise _no_questions()
    return [replace(entry, name=" ".join(entry.name.split())[:MOST_NAME]) for entry in entries]


def _too_large() -> Refusal:
    return Refusal(
        "A bank may have at most %(most)s questions and %(size)s MB.",
        most=MOST_QUESTIONS,
        size=MOST_BYTES // 10**6,
    )


def _no_questions() -> Refusal:
    return Refusal("No questions were found. The file must be GIFT or Moodle XML.")
