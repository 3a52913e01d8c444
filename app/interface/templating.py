"""Jinja, set up once for each language."""

import hashlib
from functools import cache, partial
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.domain import markup
from app.domain.content.text import Language, Text, in_language
from app.domain.exercises.problem import as_latex
from app.domain.glossary import with_terms
from app.interface.languages import LOCALES, clock_time, explain, translate
from app.settings import RESOURCES

STATIC = RESOURCES / "static"


@cache
def static_prefix() -> str:
    """Changes whenever a static file does, so that browsers may keep them for good."""
    digest = hashlib.sha256()
    for path in sorted([*STATIC.rglob("*"), *LOCALES.rglob("*.po")]):
        if path.is_file():
            digest.update(path.read_bytes())
    return f"/static/{digest.hexdigest()[:10]}"


@cache
def environment(language: Language) -> Environment:
    jinja: Any = Environment(
        loader=FileSystemLoader(RESOURCES / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(
        lambda message: translate(message, language),
        lambda one, many, count: translate(one if count == 1 else many, language),
        newstyle=True,
    )
    jinja.globals |= {"language": language, "static": lambda path: f"{static_prefix()}/{path}"}
    jinja.filters |= {
        "local": lambda text: text[language],
        "localised": partial(in_language, language=language),
        "prose": partial(_markdown, language, False),
        "with_terms": lambda text, course: with_terms(text[language], course, language),
        "inline": partial(_markdown, language, True),
        "named": _named,
        "maths": partial(_maths, language),
        "explained": partial(explain, language=language),
        "clock": partial(clock_time, language=language),
        "qr": _qr_code,
    }
    result: Environment = jinja
    return result


def _markdown(language: Language, inline: bool, text: Text | str) -> Markup:
    return markup.render(text if isinstance(text, str) else text[language], language, inline=inline)


def _maths(language: Language, value: str | list[float]) -> Markup:
    """LaTeX, or the numbers of an answer."""
    if isinstance(value, list):
        value = as_latex(value if len(value) > 1 else value[0], language, decimals=10)
    return markup.render(f"${value}$", language, inline=True)


def _named(html: Markup) -> Markup:
    """The attribute that names a control after its label, since MathML gives it no name."""
    return Markup('aria-label="{}"').format(html.striptags()) if "<math" in html else Markup()


def _qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
