"""A bank's questions as either format states them, before the course has any say."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from app.refusal import Refusal

MOST_ANSWERS = 60

_NUMBER = re.compile(r"[-+]?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")


class Source(NamedTuple):
    """A text in its format: `html`, `markdown`, `plain`, or `moodle`, which may have HTML."""

    text: str = ""
    format: str = "moodle"


SILENT = Source()


@dataclass(frozen=True)
class Answer:
    text: Source
    credit: Decimal  # per cent
    feedback: Source = SILENT
    bounds: tuple[Decimal, Decimal] | None = None  # of a numerical answer


@dataclass(frozen=True)
class Posed:
    kind: Literal["choice", "true-false", "number", "matching"]
    prompt: Source
    answers: list[Answer] = field(default_factory=list)  # true comes before false
    pairs: list[tuple[Source, Source]] = field(default_factory=list)  # no left side: a distractor
    feedback: list[Source] = field(default_factory=list)  # for whoever has finished it
    hints: list[Source] = field(default_factory=list)
    if_wrong: Source = SILENT  # for any wrong answer


@dataclass(frozen=True)
class Entry:
    name: str
    category: str
    content: Posed | Refusal  # or why it cannot be read


def number(text: str) -> Decimal:
    if not _NUMBER.fullmatch(text := text.strip()):
        raise Refusal("“%(text)s” is not a number with a decimal point.", text=text[:40])
    return Decimal(text)


def around(value: str, tolerance: str) -> tuple[Decimal, Decimal]:
    centre, margin = number(value), abs(number(tolerance.strip() or "0"))
    return centre - margin, centre + margin


def check_answers(count: int) -> None:
    if count > MOST_ANSWERS:
        raise Refusal("It has more than %(most)s answers and hints.", most=MOST_ANSWERS)


def category_name(path: str) -> str:
    """Without the context that Moodle puts first, as in `$course$/top/Circuits`."""
    return re.sub(r"^(\$\w+\$/?)?(top(/|$))?", "", " ".join(path.split()))[:200]


def unsupported(kind: str) -> Refusal:
    """`kind` is Moodle's name for a type of question."""
    match kind:
        case "shortanswer":
            return Refusal("Short answers in words cannot be graded here.")
        case "essay":
            return Refusal("An essay has no key. Add it to the lesson as a reflection.")
        case "description":
            return Refusal("It has no answers: it is a description, or a piece of a question.")
        case "calculated" | "calculatedsimple" | "calculatedmulti":
            return Refusal("Calculated questions are not read. Write it as a formula exercise.")
    return Refusal("Questions of the type “%(type)s” are not supported.", type=kind[:40])
