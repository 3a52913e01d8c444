"""Names and numbers as a study's tables write them, in each language."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import yaml

from app.domain.content.text import LANGUAGES, Language

Words = dict[Language, str]


@cache
def document(name: str) -> Any:
    return yaml.safe_load((files("app.domain.studies") / name).read_bytes())


def field_name(field: str, language: Language) -> str:
    return str(document("wording.yaml")["fields"].get(field, {}).get(language, field))


def value_name(field: str, value: Any, language: Language) -> str:
    match value:
        case str() if field != "dataset":
            return str(document("wording.yaml")["values"].get(value, {}).get(language, value))
        case [low, high] if field == "mutation_rates":
            return f"{number(100 * low, language, 6)}–{percent(high, language, 6)}"
        case list() | tuple():
            return "-".join(value_name(field, part, language) for part in value) or "0"
        case float():
            return number(value, language, 6)
    return str(value)


def label(values: Mapping[str, Any]) -> Words:
    """A configuration's name for people, such as `η 0.05 · β 0.01`."""
    return {
        language: " · ".join(_part(field, value, language) for field, value in values.items())
        for language in LANGUAGES
    }


def name(values: Mapping[str, Any]) -> str:
    """Its name for programs, such as `learning_rate=0.05 momentum=0.01`."""
    return " ".join(
        f"{field}={value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"
        for field, value in values.items()
    )


def number(value: float, language: Language, digits: int = 3) -> str:
    """To that many significant digits, but never fewer than the whole part has."""
    if abs(value) >= 10**digits:
        text = f"{value:,.0f}".replace(",", "\N{NO-BREAK SPACE}" if abs(value) >= 10_000 else "")
    else:
        text = np.format_float_positional(value + 0.0, digits, fractional=False, trim="-")
    return text.replace("-", "−").replace(".", "," if language == "es" else ".")


def percent(share: float, language: Language, digits: int = 3) -> str:
    sign = "\N{NO-BREAK SPACE}%" if language == "es" else "%"
    return number(round(100 * share, digits - 1), language, digits) + sign


def p_value(p: float, language: Language) -> str:
    return f"p < {number(0.001, language)}" if p < 0.001 else f"p = {number(p, language, 2)}"


def _part(field: str, value: Any, language: Language) -> str:
    wording, text = document("wording.yaml"), value_name(field, value, language)
    if field in wording["short"]:
        return str(wording["short"][field][language].format(text))
    return text if isinstance(value, str) else f"{field_name(field, language)} {text}"
