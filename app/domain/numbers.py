"""Numbers as people type them, read the same way in every language."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from app.refusal import Refusal

MAX_LENGTH = 80
MAX_EXPONENT = 100

# Calculators and word processors have several minus signs, and pasted text has invisible marks.
_PLAIN = str.maketrans(
    dict.fromkeys("−–—‒‐‑﹣－", "-")
    | dict.fromkeys("⁄∕÷", "/")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
)
# Spaces split whole digits only in threes, so that "1 1/2" is never read as eleven halves.
_DECIMAL = re.compile(
    r"(?P<sign>[+-]?) ?(?P<whole>\d{1,3}(?: \d{3})+|\d*) ?"
    r"(?:[.,] ?(?P<part>[\d ]*))?(?:[eE] ?(?P<exponent>[+-]?\d{1,4}))?"
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


@dataclass(frozen=True)
class Reading:
    value: Fraction
    decimals: int | None  # how many were typed; None for a fraction, which is exact


def read_number(text: str) -> Reading:
    if len(text) > MAX_LENGTH:
        raise _unreadable()
    text = text.translate(_PLAIN).strip()
    percent = text.endswith("%")
    top, slash, bottom = text.removesuffix("%").partition("/")
    value, decimals = _read_decimal(top)
    if slash:
        divisor, _ = _read_decimal(bottom)
        if divisor == 0:
            raise Refusal("A fraction cannot have zero below the line.")
        value /= divisor
    if percent:
        value, decimals = value / 100, decimals + 2
    return Reading(value, None if slash else decimals)


def parse_number(text: str) -> Fraction:
    """A single comma or point is the decimal mark. Fractions and percentages are read too."""
    return read_number(text).value


def parse_whole(text: str) -> int:
    """As `parse_number`, except that `1.000` and `100,000` are grouped digits."""
    plain = text.translate(_PLAIN).strip()
    value = parse_number(re.sub("[.,]", "", plain) if _GROUPED.fullmatch(plain) else text)
    if value.denominator != 1:
        raise Refusal("Write a whole number, such as 20.")
    return int(value)


def parse_between(text: str, least: int, most: int) -> int:
    value = parse_whole(text)
    if not least <= value <= most:
        raise Refusal(
            "%(value)s is out of range: write from %(least)s to %(most)s.",
            value=text.strip(),
            least=least,
            most=most,
        )
    return value


def _read_decimal(text: str) -> tuple[Fraction, int]:
    match = _DECIMAL.fullmatch(" ".join(text.split()))
    if not match:
        raise _unreadable()
    whole, part = ((match[name] or "").replace(" ", "") for name in ("whole", "part"))
    exponent = int(match["exponent"] or 0)
    if not (whole or part) or abs(exponent) > MAX_EXPONENT:
        raise _unreadable()
    return Fraction(Decimal(f"{match['sign']}{whole}.{part}e{exponent}")), len(part) - exponent


def _unreadable() -> Refusal:
    return Refusal("Write one number, such as 0.25, −3 or 9/14.")
