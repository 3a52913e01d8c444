"""A copy as students would see it, drawn wholly in each language whichever the author's is."""

from contextlib import suppress
from typing import Any

import numpy as np

from app.domain.content.text import LANGUAGES, MAX_TEXT, Text
from app.domain.content.translations import is_text
from app.domain.exercises.problem import Problem, pose
from app.domain.markup import render
from app.interface.editor.form import Form
from app.interface.templating import environment
from app.operations.editing import content_of

SAMPLES = 5


def samples_of(form: Form) -> list[Problem]:
    """None while the exercise cannot be drawn; the content check says why."""
    if form.copy.address[0] == "exercise":
        with suppress(LookupError, ValueError, ArithmeticError):
            exercise = content_of(form.copy)
            return [pose(exercise, np.random.default_rng(seed)) for seed in range(SAMPLES)]
    return []


def previews_of(form: Form, samples: list[Problem]) -> dict[str, str]:
    course, copy = form.shape.course, form.copy
    context = {
        "kind": copy.address[0],
        "item": with_texts(copy.data),
        "texts": [with_texts(place.value) for place in form.texts()],
        "problem": next(iter(samples), None),
        "lesson_url": f"/edit/{course.key}/{copy.lesson}",
    }
    return {
        language: environment(language).get_template("domain/preview.html").render(context)
        for language in course.outline.languages
    }


def close_up(form: Form, samples: list[Problem], box: str) -> dict[str, str]:
    """The text that has this box, as HTML, by the name of each of its boxes."""
    found: dict[str, str] = {}
    for place in (place for place in form.texts() if place.path == box.rpartition(".")[0]):
        text = with_texts(place.value)
        for code in LANGUAGES:
            source = samples[0].fill(text, code) if samples else text[code]
            found[f"{place.path}.{code}"] = render(source if place.value[code] else "", code)
    return found


def with_texts(data: Any) -> Any:
    """Unchecked data, made fit for the templates that show published items."""
    if is_text(data):
        return Text(**{code: text[:MAX_TEXT] for code, text in data.items()})
    if isinstance(data, dict):
        return {
            name: part if name == "picture" else with_texts(part) for name, part in data.items()
        }
    return [with_texts(part) for part in data] if isinstance(data, list) else data
