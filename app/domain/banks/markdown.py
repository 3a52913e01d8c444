"""A bank's texts as the course's Markdown. HTML is cleaned first, and no tag comes through."""

import html
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import quote

import nh3

from app.domain.banks.entries import Source
from app.domain.content.text import MAX_TEXT
from app.refusal import Refusal

MOST_TAGS, MOST_DEPTH = 1000, 40

_MEDIA = {"img", "audio", "video", "object", "embed", "iframe", "svg", "math", "canvas"}
_BLOCKS = {"p", "div", "blockquote", "caption", "dt", "dd", *(f"h{n}" for n in range(1, 7))}
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*", "u": "*", "s": "~~", "del": "~~"}
_OTHERS = {"a", "br", "code", "pre", "sub", "sup", "ul", "ol", "li", "table", "tr", "td", "th"}
_KEPT = {*_MEDIA, *_BLOCKS, *_EMPHASIS, *_OTHERS}
_HAS_HTML = re.compile(rf"</\w+>|<({'|'.join(sorted(_MEDIA))}|br|p|script)(\s[^<>]*)?/?>", re.I)
# Each ends at the next delimiter of any kind, so that unclosed ones cost no more than closed ones.
_MATHS = re.compile(
    r"\\\(((?:(?!\\[()]).)+)\\\)|\\\[((?:(?!\\[\[\]]).)+)\\\]|\$\$([^$]+)\$\$", re.DOTALL
)
_SPECIAL = re.compile(r"[\\`*_\[\]<$|~]|&(?=#?\w+;)")
_LINE_START = re.compile(r"^( *)([#>+=-]|[0-9]+[.)](?= |$))", re.MULTILINE)
_SMALL = {
    "sup": dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True)),
    "sub": dict(zip("0123456789+-−=()ijknt", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢⱼₖₙₜ", strict=True)),
}
# Unicode's own separators stand for these until the end; the text has none left by then.
_BREAK, _PARAGRAPH = "\u2028", "\u2029"


def as_markdown(source: Source) -> str:
    text, style = source
    if len(text) > MAX_TEXT or text.count("<") > MOST_TAGS:
        raise Refusal("This text is too long.")
    if style == "markdown":
        if "![" in text:
            raise _has_media()
        return _MATHS.sub(_maths, text)  # its raw HTML is shown as text, like any author's
    if style == "plain":
        text = html.escape(text)
    elif style == "moodle" and not _HAS_HTML.search(text):
        text = html.escape(html.unescape(text))  # so that `a<b` and `List<int>` are not tags
    if style != "html" and not re.search("<(p|div|ul|ol|table|br)", text):
        text = text.replace("\n", "<br>")
    clean = nh3.clean(
        text,
        tags=_KEPT,
        attributes={"a": {"href"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}},
        url_schemes={"http", "https", "mailto"},
        link_rel=None,
    )
    converter = _Converter()
    converter.feed(clean)
    converter.close()
    return converter.result()


def _maths(found: re.Match[str]) -> str:
    """Dollar signs that touch a digit would be read as a price."""
    latex = " ".join((found[1] or found[2] or found[3]).split())
    start, end = found.span()
    before, after = found.string[start - 1 : start], found.string[end : end + 1]
    return f"{' ' * before.isdigit()}${latex}${' ' * after.isdigit()}" if latex else ""


def _escaped(text: str) -> str:
    def plain(part: str) -> str:
        marked = _SPECIAL.sub(r"\\\g<0>", part)
        return _LINE_START.sub(lambda m: f"{m[1]}{m[2][:-1]}\\{m[2][-1]}", marked)

    text, pieces, end = re.sub(r"\s+", " ", text), [], 0
    for found in _MATHS.finditer(text):
        pieces += [plain(text[end : found.start()]), _maths(found)]
        end = found.end()
    return "".join([*pieces, plain(text[end:])])


@dataclass
class _Open:
    tag: str
    attributes: dict[str, str | None]
    parts: list[str] = field(default_factory=list)
    cells: int = 0  # rows, cells or items so far


class _Converter(HTMLParser):
    """For nh3's output, in which every element is closed."""

    def __init__(self) -> None:
        super().__init__()
        self._open = [_Open("", {})]

    def result(self) -> str:
        return _spelt(_tidy("".join(part for element in self._open for part in element.parts)))

    def _within(self, *tags: str) -> bool:
        return any(element.tag in tags for element in self._open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _MEDIA or "@@PLUGINFILE@@" in str(attrs):
            raise _has_media()
        merged = any(name != "href" and value != "1" for name, value in attrs)
        if merged or len(self._open) > MOST_DEPTH or (tag == "table" and self._within(tag)):
            raise Refusal("Its layout is too intricate for Markdown, such as merged cells.")
        if tag == "br":
            self._open[-1].parts.append("\n" if self._within("pre") else _BREAK)
        else:
            self._open.append(_Open(tag, dict(attrs)))

    def handle_data(self, data: str) -> None:
        data = re.sub(f"[{_BREAK}{_PARAGRAPH}]", " ", data)
        if data.strip() or self._open[-1].tag not in ("table", "tr", "ul", "ol"):
            self._open[-1].parts.append(data if self._within("pre", "code") else _escaped(data))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._open[-1].tag:
            element = self._open.pop()
            text = "".join(element.parts)
            written = text if self._within("pre", "code") else self._written(element, text)
            parts = self._open[-1].parts
            if written.startswith("[") and parts and parts[-1].endswith("!"):
                parts[-1] = f"{parts[-1][:-1]}\\!"  # or the link would be an image
            parts.append(written)

    def _written(self, element: _Open, text: str) -> str:
        tag, parent, inner = element.tag, self._open[-1], _tidy(text)
        fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
        link = element.attributes.get("href") or ""
        match tag:
            case "pre":
                return f"{_PARAGRAPH}``{fence}\n{text.strip(chr(10))}\n``{fence}{_PARAGRAPH}"
            case "td" | "th":
                parent.cells += 1
                return f" {' '.join(inner.split())} |"
            case "tr":
                if parent.cells and element.cells > parent.cells:
                    raise Refusal("Its layout is too intricate for Markdown, such as merged cells.")
                rule = "" if parent.cells else "|" + "---|" * element.cells + "\n"
                parent.cells = parent.cells or element.cells
                return f"|{text}\n{rule}"
            case "li":
                parent.cells += 1
                mark = f"{parent.cells}. " if parent.tag == "ol" else "- "
                return mark + _spelt(inner).replace("\n", "\n" + " " * len(mark)) + "\n"
            case _ if not inner:
                return " " * bool(text)
            case "code":
                return f"{fence} {' '.join(text.split())} {fence}"
            case "sub" | "sup":
                return _raised_or_lowered(tag, inner)
            case "a" if re.match("https?://|mailto:", link):
                return f"[{inner}]({quote(link, safe=':/?#@&=+,;%')})"
            case "a":
                return text
            case _ if tag in _EMPHASIS:
                mark = _EMPHASIS[tag]
                return text if _PARAGRAPH in text else text.replace(inner, mark + inner + mark, 1)
        return f"{_PARAGRAPH}{inner}{_PARAGRAPH}"


def _raised_or_lowered(tag: str, text: str) -> str:
    plain = text.replace("\\", "")
    if set(plain) <= _SMALL[tag].keys():
        return "".join(_SMALL[tag][character] for character in plain)
    return f"^({text})" if tag == "sup" else f"\\_({text})"


def _tidy(text: str) -> str:
    """A line break at the edge of a paragraph would show as a backslash."""
    paragraphs = (each.strip(f" \n{_BREAK}") for each in text.split(_PARAGRAPH))
    return _PARAGRAPH.join(filter(None, paragraphs))


def _spelt(text: str) -> str:
    return text.replace(_PARAGRAPH, "\n\n").replace(_BREAK, "\\\n")


def _has_media() -> Refusal:
    return Refusal("It has an image or an attached file. Write it in the editor, with the image.")
