"""The optional fields that go with the survey."""

from collections.abc import Mapping

from sqlalchemy.orm import Session

from app.accounts.people import tidy
from app.domain.numbers import parse_whole
from app.refusal import Refusal
from app.student.models import Profile

SEXES = ("female", "male", "other")
RANGES = {"entry_year": (1950, 2100), "current_year": (1, 12), "age": (10, 110)}


def has_met_survey(session: Session, person_id: int) -> bool:
    return session.get(Profile, person_id) is not None


def meet_survey(session: Session, person_id: int) -> Profile:
    """From now on the survey is offered, and no longer put first."""
    profile = session.get(Profile, person_id) or Profile(person_id=person_id)
    session.add(profile)
    return profile


def save_profile(session: Session, person_id: int, typed: Mapping[str, str]) -> None:
    profile = meet_survey(session, person_id)
    for name in ("degree", "university"):
        setattr(profile, name, tidy(typed.get(name, "")) or None)
    for name, (least, most) in RANGES.items():
        text = typed.get(name, "").strip()
        value = parse_whole(text) if text else None
        if value is not None and not least <= value <= most:
            raise Refusal(
                "%(value)s is out of range: write from %(least)s to %(most)s, or leave it blank.",
                value=text,
                least=str(least),
                most=str(most),
            )
        setattr(profile, name, value)
    profile.sex = typed.get("sex") if typed.get("sex") in SEXES else None
