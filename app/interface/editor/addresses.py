"""From an item to its editor's address and back, and a copy's trip through the page."""

import hmac
import json
from dataclasses import asdict

from app.accounts.secrets import digest
from app.domain.content.course import Course
from app.domain.content.drafts import Copy
from app.domain.content.items import Address, block_address
from app.interface.access import StalePage


def edit_url(course: Course, address: Address) -> str:
    """A block is under its lesson. Any other item is under its kind, marked as no id can be."""
    kind, key = address
    return f"/edit/{course.key}/{key if kind == 'block' else f'_{kind}/{key}'}"


def parts_url(course: Course, lesson: str | None) -> str:
    """The page that lists a lesson's items or, with None, the lessons."""
    if lesson in course.lessons:
        return f"{edit_url(course, ('lesson', str(lesson)))}/parts"
    return f"/edit/{course.key}"


def address_at(place: str, key: str) -> Address:
    return (place[1:], key) if place.startswith("_") else block_address(place, key)


def sealed(copy: Copy, secret: str) -> str:
    """A form carries the copy that it was drawn from, so that two tabs never mix their lists."""
    text = json.dumps(asdict(copy), separators=(",", ":"))
    return f"{digest(secret + text)} {text}"


def unsealed(state: str, secret: str, address: Address) -> Copy:
    seal, _, text = state.partition(" ")
    if not hmac.compare_digest(seal.encode(), digest(secret + text).encode()):
        raise StalePage
    fields = json.loads(text)
    if tuple(fields.pop("address")) != address:
        raise StalePage
    return Copy(address, **fields)
