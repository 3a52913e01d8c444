"""Cutting a whole name into first name and surname."""

import re

_PARTICLES = "de|del|la|las|los|y|da|das|do|dos|di|van|von|der|san|mc|mac"
_PART = re.compile(rf"(?:(?:{_PARTICLES}) )*\S+", re.IGNORECASE)


def split_name(whole: str, *, surname_first: bool) -> tuple[str, str]:
    """What precedes a comma is the surname. Without one, up to two surnames are assumed."""
    surname, comma, first_name = whole.partition(",")
    if comma:
        return first_name.strip(), surname.strip()
    parts = _PART.findall(whole)
    surnames = max(0, min(2, len(parts) - 1))
    cut = surnames if surname_first else len(parts) - surnames
    start, end = " ".join(parts[:cut]), " ".join(parts[cut:])
    return (end, start) if surname_first else (start, end)


def is_guess(whole: str) -> bool:
    return "," not in whole and len(_PART.findall(whole)) > 2
