"""A class's wall clock. What is stored is always the instant."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.refusal import Refusal

YEARS = range(2000, 2100)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def checked_zone(name: str) -> str:
    if name not in time_zones():
        raise Refusal("Choose a time zone from the list.")
    return name


def wall_time(instant: datetime | None, zone: str) -> str:
    """As a date-and-time field holds it."""
    return f"{instant.astimezone(ZoneInfo(zone)):%Y-%m-%dT%H:%M}" if instant else ""


def instant_of(typed: str, zone: str, stored: datetime | None = None) -> datetime:
    """A time that occurs twice is the later one, unless it is how `stored` already reads."""
    try:
        wall = datetime.fromisoformat(typed.strip()).replace(second=0, microsecond=0)
    except ValueError:
        wall = None
    if wall is None or wall.tzinfo or wall.year not in YEARS or ":" not in typed:
        raise Refusal("Give a date and a time, such as 2027-04-03 23:59.")
    reading = f"{wall:%Y-%m-%dT%H:%M}"
    if stored and wall_time(stored, zone) == reading:
        return stored
    instant = wall.replace(tzinfo=ZoneInfo(zone), fold=1).astimezone(UTC)
    if wall_time(instant, zone) != reading:
        raise Refusal(
            "The clocks of %(zone)s skip %(time)s. Choose another time.",
            zone=zone,
            time=reading.replace("T", " "),
        )
    return instant
