"""Changing the words of a lesson block."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy.orm import Session

from app.accounts.models import Person
from app.domain.content import store
from app.domain.content.blocks import Block
from app.domain.content.check import texts_in
from app.domain.content.course import Course
from app.domain.content.items import block_address
from app.domain.content.text import LANGUAGES, MAX_TEXT
from app.domain.markup import broken_maths
from app.refusal import Refusal


def text_fields(block: Block) -> dict[str, str]:
    """Each text of the block by its path and language, such as `turns.0.ask.es`."""
    return {
        f"{path}.{language}": getattr(text, language)
        for path, text in texts_in(block)
        for language in LANGUAGES
    }


def reworded(block: Block, typed: Mapping[str, str]) -> Block:
    data = block.model_dump()
    for name in text_fields(block).keys() & typed.keys():
        if len(typed[name]) > MAX_TEXT:
            raise Refusal("Use at most %(most)s characters in each field.", most=MAX_TEXT)
        *path, language = name.split(".")
        place: Any = data
        for part in path:
            place = place[int(part)] if part.isdigit() else place[part]
        place[language] = typed[name].replace("\r\n", "\n").strip()
    return type(block).model_validate(data)


def faults(block: Block) -> dict[str, Refusal]:
    """What stops a block from being published, by field."""
    found = {}
    for name, text in text_fields(block).items():
        if not text:
            found[name] = Refusal("This text cannot be empty.")
        elif broken := broken_maths(text):
            found[name] = Refusal("This formula cannot be drawn: %(formula)s", formula=broken[0])
    return found


def publish_block(
    session: Session,
    course: Course,
    lesson: str,
    block: Block,
    *,
    based_on: int,
    author: Person,
    now: datetime,
) -> None:
    if faults(block):
        raise Refusal("Nothing was published. Mend the marked fields first.")
    address = block_address(lesson, block.id)
    store.publish(session, course, address, block, based_on=based_on, author_id=author.id, now=now)
