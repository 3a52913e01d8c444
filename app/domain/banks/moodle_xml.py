"""Reading Moodle XML. With no document type allowed, there are no entities to expand."""

from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from app.domain.banks.entries import (
    Answer,
    Entry,
    Posed,
    Source,
    around,
    category_name,
    number,
    unsupported,
)
from app.refusal import Refusal

MOST_ELEMENTS = 200_000

_FORMATS = {"moodle_auto_format": "moodle", "plain_text": "plain", "markdown": "markdown"}


def read_moodle_xml(text: str) -> Iterator[Entry]:
    category = ""
    for place, question in enumerate(_quiz(text).iter("question"), 1):
        if question.get("type") == "category":
            category = category_name(question.findtext("category/text", ""))
            continue
        try:
            content: Posed | Refusal = _question(question)
        except Refusal as refusal:
            content = refusal
        names = (question.findtext(f"{tag}/text", "").strip() for tag in ("name", "questiontext"))
        yield Entry(next(filter(None, names), f"#{place}"), category, content)


def _quiz(text: str) -> Element:
    builder, parser, elements = TreeBuilder(), expat.ParserCreate(), count(1)

    def refuse_doctype(*_: object) -> None:
        raise Refusal("Moodle XML has no DOCTYPE. Remove it, with its entities.")

    def start(tag: str, attributes: dict[str, str]) -> None:
        if next(elements) > MOST_ELEMENTS:
            raise Refusal("The file has more than %(most)s XML elements.", most=MOST_ELEMENTS)
        builder.start(tag, attributes)

    parser.buffer_text = True
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse_doctype, start
    parser.EndElementHandler, parser.CharacterDataHandler = builder.end, builder.data
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise Refusal("This is not valid XML: %(cause)s", cause=error) from error
    return builder.close()


def _source(holder: Element | None, inherited: str = "html") -> Source:
    if holder is None:
        return Source()
    text = holder.find("text")
    if text is not None and len(text):
        raise Refusal("Its text has tags outside a CDATA section.")
    style = _FORMATS.get(holder.get("format", ""), "html") if holder.get("format") else inherited
    return Source(((holder if text is None else text).text or "").strip(), style)


def _question(question: Element) -> Posed:
    kind, prompt = question.get("type", ""), _source(question.find("questiontext"), "moodle")

    def part(tag: str) -> Source:
        return _source(question.find(tag), prompt.format)

    answers: list[Answer] = []
    feedback = [part("correctfeedback"), part("generalfeedback")]
    hints = [_source(hint, prompt.format) for hint in question.findall("hint")]
    if_wrong = part("incorrectfeedback")
    if kind in ("matching", "match"):
        pairs = [
            (_source(row, prompt.format), _source(row.find("answer"), "plain"))
            for row in question.findall("subquestion")
        ]
        return Posed("matching", prompt, [], pairs, feedback, hints, if_wrong)
    if kind not in ("multichoice", "truefalse", "numerical"):
        raise unsupported(kind)
    for answer in question.findall("answer"):
        text, credit = _source(answer, prompt.format), number(answer.get("fraction", "0"))
        is_key = kind == "numerical" and credit > 0
        bounds = around(text.text, answer.findtext("tolerance", "")) if is_key else None
        answers.append(
            Answer(text, credit, _source(answer.find("feedback"), prompt.format), bounds)
        )
    if kind == "multichoice":
        return Posed("choice", prompt, answers, [], feedback, hints, if_wrong)
    if kind == "numerical":
        if question.find("units/unit") is not None:
            raise Refusal("Answers with units cannot be graded here.")
        return Posed("number", prompt, answers, [], feedback, hints, if_wrong)
    answers.sort(key=lambda answer: answer.text.text.lower(), reverse=True)
    if [answer.text.text.lower() for answer in answers] != ["true", "false"]:
        raise Refusal("Its two answers must be “true” and “false”.")
    return Posed("true-false", prompt, answers, [], feedback, hints, if_wrong)
