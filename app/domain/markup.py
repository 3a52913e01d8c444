"""Markdown with maths, as HTML. Raw HTML in the source stays text."""

import re
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

from app.domain.content.text import Language

_LATEX = LatexToMathML(fancy_error=False)
_DECIMAL_POINT = re.compile(r"(<mn[^>]*>[^<.]*)\.(?=[^<]*</mn>)")
# After a typeset space, a vector's minus sign would be spaced as a subtraction.
_SIGN_IN_LIST = re.compile(r"([;,]\\[ ,;]\s*)([-+])")
# Browsers break a line on either side of a formula, and would strand its punctuation.
_PUNCTUATED = re.compile(r'[(¿¡«]{0,4}<span class="math inline">.*?</span>[,.;:)?!»]*')


# The converter recurses, and some 500 nested groups overflow a thread's stack of 1 MB.
MOST_COMMANDS = 400
_MACRO = re.compile(r"\\(?:(?:re)?newcommand|providecommand|[egx]?def|let)(?![a-zA-Z])")


def _mathml(latex: str, display: bool) -> str:
    if latex.count("\\") + latex.count("{") > MOST_COMMANDS or _MACRO.search(latex):
        raise LatexError
    latex = _SIGN_IN_LIST.sub(r"\1{\2}", latex)
    return _LATEX.convert_with_local_state(latex, displaystyle=display)


def _draw_maths(latex: str, options: dict[str, Any]) -> str:
    try:
        return _mathml(latex, options["display_mode"])
    except LatexError:
        return f'<code class="broken">{escape(latex)}</code>'


# Without spaces or digits beside the signs, "$5 y $6" stays a pair of prices.
_MARKDOWN = MarkdownIt("js-default").use(
    dollarmath_plugin,
    allow_space=False,
    allow_digits=False,
    allow_labels=False,
    renderer=_draw_maths,
)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="scroll"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


@lru_cache(maxsize=8192)
def render(source: str, language: Language, *, inline: bool = False) -> Markup:
    """Maths is written with a decimal point in both languages; Spanish shows a comma."""
    html = _MARKDOWN.renderInline(source.strip()) if inline else _MARKDOWN.render(source)
    html = _PUNCTUATED.sub(r'<span class="unbroken">\g<0></span>', html)
    return Markup(_DECIMAL_POINT.sub(r"\1,", html) if language == "es" else html)


def broken_maths(source: str) -> list[str]:
    """Each formula in the text that cannot be drawn."""
    tokens = [inner for token in _MARKDOWN.parse(source) for inner in token.children or [token]]
    broken = []
    for token in tokens:
        if token.type.startswith("math"):
            try:
                _mathml(token.content, token.block)
            except LatexError:
                broken.append(token.content.strip())
        elif token.type == "text" and re.search(r"\$(?![\d ]|$)", token.content):
            broken.append(token.content.strip())  # a dollar sign that never closed
    return broken


def links_in(source: str) -> list[str]:
    tokens = _MARKDOWN.parse(source) if "](" in source else []
    inner = (each for token in tokens for each in token.children or ())
    return [str(token.attrs["href"]) for token in inner if token.type == "link_open"]
