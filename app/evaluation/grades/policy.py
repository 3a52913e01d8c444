"""A class's weights, late policy and scale."""

import math
from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from sqlalchemy.orm import Session

from app.accounts.models import Class
from app.domain.numbers import parse_between, parse_number
from app.evaluation.grades.models import Policy
from app.refusal import Refusal
from app.tutor.assignments.models import Kind

Category = Literal["lessons", "hand_ins", "tests"]
CATEGORY: dict[Kind, Category] = {
    "lesson": "lessons",
    "hand_in": "hand_ins",
    "test": "tests",
    "before": "tests",
    "after": "tests",
}
SCALES = (20, 10, 100)
WEIGHTS: dict[Category, int] = {"lessons": 40, "hand_ins": 20, "tests": 40}
_MOST = {"scale": 100, "decimals": 2, "late_days": 365, "late_percent": 100}


def policy_of(session: Session, class_: Class) -> Policy:
    usual = {"scale": 20, "decimals": 0, "late_days": 0, "late_percent": 10}
    return session.get(Policy, class_.id) or Policy(class_id=class_.id, **usual, **WEIGHTS)


def as_typed(policy: Policy) -> dict[str, str]:
    return {name: str(getattr(policy, name)) for name in (*_MOST, *WEIGHTS)}


def save_policy(session: Session, class_: Class, typed: Mapping[str, str]) -> None:
    policy = policy_of(session, class_)
    for name, text in as_typed(policy).items():
        setattr(policy, name, parse_between(typed.get(name, text), 0, _MOST.get(name, 100)))
    if policy.scale not in SCALES:
        raise Refusal("Choose one of the options.")
    if (total := sum(getattr(policy, name) for name in WEIGHTS)) != 100:
        raise Refusal("The weights add up to %(total)s. They must add up to 100.", total=total)
    session.add(policy)


def days_late(at: datetime, closes_at: datetime) -> int:
    """Each 24 hours begun counts as a day."""
    return max(0, (at - closes_at) // timedelta(days=1) + 1)


def kept_share(policy: Policy, days: int) -> Fraction:
    if days > policy.late_days:
        return Fraction(0)
    return Fraction(max(0, 100 - days * policy.late_percent), 100)


def scaled(grade: Fraction, scale: int, decimals: int) -> Decimal:
    """Halves round up: 10.5 of 20 is 11."""
    return Decimal(math.floor(grade * scale * 10**decimals + Fraction(1, 2))).scaleb(-decimals)


def read_grade(policy: Policy, typed: str) -> Fraction:
    """A number on the class's scale. With a slash or a per cent sign it is a share of it."""
    value = parse_number(typed)
    grade = value if {"/", "%"} & set(typed) else value / policy.scale
    if not 0 <= grade <= 1:
        raise Refusal("Give a grade from 0 to %(most)s.", most=policy.scale)
    return grade
