"""The interface's words, and which language a visitor gets."""

from datetime import datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from app.domain.content.text import LANGUAGES, Language
from app.refusal import Refusal

LOCALES = Path(__file__).parent / "locale"


def N_(message: str) -> str:
    """Marks a message that is translated later, once the reader is known."""
    return message


@cache
def messages(language: Language, folder: str = "") -> dict[str, str]:
    """All the gettext files of a language, merged. Those of scripts are in `browser`."""
    found: dict[str, str] = {}
    for path in sorted((LOCALES / language / folder).glob("*.po")):
        with path.open("rb") as file:
            catalog: Catalog = read_po(file, abort_invalid=True)
        found |= {str(entry.id): str(entry.string) for entry in catalog if entry.id}
    return found


def translate(message: str, language: Language) -> str:
    return messages(language).get(message) or message


def explain(refusal: Refusal, language: Language) -> str:
    fields = {
        name: explain(value, language) if isinstance(value, Refusal) else value
        for name, value in refusal.fields.items()
    }
    return translate(refusal.message, language) % fields


def choose_language(*choices: str | None, accepted: str) -> Language:
    """The first explicit choice; then the browser's list, which comes in order of preference."""
    wanted = [*choices, *(part.strip()[:2].lower() for part in accepted.split(","))]
    return next((ours for code in wanted for ours in LANGUAGES if ours == code), "en")


def clock_time(instant: datetime, zone: str, language: Language) -> str:
    """With its offset, since a time can occur twice and its reader may be elsewhere."""
    offset = f"{instant.astimezone(ZoneInfo(zone)):%z}".replace("-", "−")
    hours = f"{offset[0]}{int(offset[1:3])}:{offset[3:5]}".removesuffix(":00").removesuffix("+0")
    shown = format_datetime(instant, "EEE d MMM y, HH:mm", ZoneInfo(zone), language)
    return f"{shown} (UTC{hours})"
