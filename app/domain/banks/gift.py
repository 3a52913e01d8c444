"""Reading GIFT, Moodle's plain-text format for questions."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from app.domain.banks.entries import (
    Answer,
    Entry,
    Posed,
    Source,
    around,
    category_name,
    check_answers,
    number,
    unsupported,
)
from app.refusal import Refusal

# `\n` is a line break, except where it plainly starts a LaTeX command.
_ESCAPE = re.compile(r"\\([:#={}~\\]|n(?!(?:eq|abla|otin)\b))")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_CREDIT = re.compile(r"\s*%(-?[0-9.,]+)%")
_CATEGORY = "$CATEGORY:"
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}
RIGHT, WRONG = Decimal(100), Decimal(0)


def read_gift(text: str) -> Iterator[Entry]:
    category = ""
    for line, written in _paragraphs(text):
        if written.startswith(_CATEGORY):
            category = category_name(written.removeprefix(_CATEGORY))
            continue
        name, body = "", written
        if written.startswith("::") and (parts := _cut(written[2:], "::"))[1]:
            name, _, body = parts
        try:
            content: Posed | Refusal = _question(body)
        except Refusal as refusal:
            content = refusal
        opening = _source(_cut(body, "{")[0]).text
        yield Entry(_unescaped(name).strip() or opening or f"#{line}", category, content)


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each with its first line's number. A category or a title starts one, as a blank line does."""
    start, lines = 0, list[str]()
    for place, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text + "\n\n")), 1):
        if line.startswith("//"):
            continue
        if lines and (
            not line or line.startswith(("::", _CATEGORY)) or lines[0].startswith(_CATEGORY)
        ):
            yield start, "\n".join(lines)
            lines = []
        if line:
            start = start if lines else place
            lines.append(line)


def _masked(text: str) -> str:
    """As long as the text, with its escapes blanked out."""
    return _ESCAPE.sub("__", text)


def _cut(text: str, mark: str) -> tuple[str, str, str]:
    """`str.partition`, blind to what is escaped."""
    at = _masked(text).find(mark)
    return (text, "", "") if at < 0 else (text[:at], mark, text[at + len(mark) :])


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1], text)


def _source(text: str, inherited: str = "moodle") -> Source:
    named = _FORMAT.match(text)
    rest = text[named.end() :] if named else text
    return Source(_unescaped(rest).strip(), named[1] if named else inherited)


def _question(body: str) -> Posed:
    braces = re.sub("[^{}]+", "", _masked(body))
    if not braces:
        raise unsupported("description")
    if braces != "{}":
        raise Refusal(
            "It needs one pair of braces, with no blank line inside. Write any other as \\{ or \\}."
        )
    before, _, rest = _cut(body, "{")
    inside, _, after = _cut(rest, "}")
    prompt = _source(f"{before}_____{after}" if after.strip() else before)
    key, _, general = (part.strip() for part in _cut(inside, "####"))
    style, feedback = prompt.format, [_source(general, prompt.format)]
    if not key:
        raise unsupported("essay")
    if key.startswith("#"):
        listed = key[1:].strip()
        marked = _marked(listed if listed.startswith("=") else f"={listed}")
        answers = [_numerical(_answer(each, style)) for each in marked]
        return Posed("number", prompt, answers, feedback=feedback)
    truth, _, remarks = _cut(key, "#")
    if (is_true := _TRUTHS.get(truth.strip().upper())) is not None:
        if_wrong, _, if_right = _cut(remarks, "#")
        right = Answer(Source(), RIGHT, _source(if_right, style))
        wrong = Answer(Source(), WRONG, _source(if_wrong, style))
        answers = [right, wrong] if is_true else [wrong, right]
        return Posed("true-false", prompt, answers, feedback=feedback)
    if "~" in _masked(key):
        answers = [_answer(each, style) for each in _marked(key)]
        return Posed("choice", prompt, answers, feedback=feedback)
    if "->" not in key:
        raise unsupported("shortanswer")
    pairs = [_pair(each[1:], style) for each in _marked(key)]
    return Posed("matching", prompt, pairs=pairs, feedback=feedback)


def _marked(key: str) -> list[str]:
    """The answers, each with its leading = or ~."""
    masked = _masked(key)
    check_answers(masked.count("=") + masked.count("~"))
    starts = [found.start() for found in re.finditer("[=~]", masked)]
    if starts[:1] != [0]:
        raise Refusal("Each answer must start with = or ~.")
    # Where answers have a line each, a sign within a line was almost surely meant as text.
    leading = sum(not start or key[start - 1] == "\n" for start in starts)
    if 1 < leading < len(starts):
        raise Refusal("An answer or its feedback has = or ~ inside. Write it as \\= or \\~.")
    return [key[start:end] for start, end in pairwise([*starts, len(key)])]


def _answer(marked: str, style: str) -> Answer:
    text, _, feedback = _cut(marked[1:], "#")
    credit = RIGHT if marked[0] == "=" else WRONG
    if weight := _CREDIT.match(text):
        credit, text = number(weight[1]), text[weight.end() :]
    return Answer(_source(text, style), credit, _source(feedback, style))


def _numerical(answer: Answer) -> Answer:
    if answer.credit <= 0:
        return answer
    least, is_range, most = answer.text.text.partition("..")
    value, _, tolerance = answer.text.text.partition(":")
    bounds = (number(least), number(most)) if is_range else around(value, tolerance)
    return Answer(answer.text, answer.credit, answer.feedback, bounds)


def _pair(text: str, style: str) -> tuple[Source, Source]:
    left, arrow, right = text.partition("->")
    if not arrow:
        raise Refusal("Each pair needs -> between its two sides.")
    return _source(left, style), _source(right, "plain")
