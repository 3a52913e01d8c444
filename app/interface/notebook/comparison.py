"""One run or several, as tables and charts. Nothing here comes from a data set's rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.domain.content.text import Language
from app.domain.runs.models import Run
from app.domain.runs.store import result_of
from app.domain.studies import wording
from app.interface.labs.catalogue import all_labs
from app.interface.labs.datasets import DESCRIPTIONS
from app.interface.labs.lab import Choice, Control
from app.interface.languages import N_, translate
from app.interface.notebook.figures import STATUSES, figure, figure_name, written
from app.interface.notebook.places import lab_of

MOST_OVERLAID = 6  # as many as there are colours for series

# Those that a lab sets by other means than a control of the same path.
SETTINGS = {
    "inputs": N_("Inputs"),
    "weights": N_("Weights"),
    "output.weights": N_("Weights"),
    "grid": N_("Rows and columns of the map"),
    "seed": N_("Seed"),
}


@dataclass(frozen=True)
class Line:
    name: str
    values: list[str]  # one for each run


@dataclass(frozen=True)
class Comparison:
    figures: list[Line]
    different: list[Line]
    alike: list[Line]
    unnamed: list[Line]  # alike too, but with no control in any lab
    charts: dict[str, dict[str, Any]]  # the props of a `curves` picture, under its title


def compare(runs: Sequence[Run], language: Language) -> Comparison:
    """Call it while the runs' session is open."""
    specs = [dict(_flat(run.spec)) for run in runs]
    labs = [lab for run in runs if (lab := lab_of(run))]
    labs += [lab for lab in all_labs().values() if any(lab.kind == s["kind"] for s in specs)]
    controls = {path: control for lab in labs[::-1] for path, control in lab.controls.items()}
    different, alike, unnamed = list[Line](), list[Line](), list[Line]()
    for path in dict.fromkeys(path for spec in specs for path in spec):
        control, values = controls.get(path), [spec.get(path) for spec in specs]
        texts = [_setting(path, control, value, language) for value in values]
        line = Line(_setting_name(path, control, language), texts)
        if any(value != values[0] for value in values):
            different.append(line)
        elif values[0] is not None:
            (unnamed if line.name == path else alike).append(line)
    return Comparison(_figures(runs, language), different, alike, unnamed, _charts(runs, language))


def _flat(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Paths as the labs' controls have them. A list of plain values is one setting."""
    is_nested = isinstance(value, list) and any(isinstance(each, dict | list) for each in value)
    if not (isinstance(value, dict) or is_nested):
        yield path, value
        return
    for key, inner in enumerate(value) if is_nested else value.items():
        yield from _flat(inner, f"{path}.{key}" if path else str(key))


def _setting_name(path: str, control: Control | None, language: Language) -> str:
    if control is None:
        return (
            translate(SETTINGS[path], language)
            if path in SETTINGS
            else wording.field_name(path, language)
        )
    label = translate(control.label, language)
    return f"{label} ({path})" if "." in path else label


def _setting(path: str, control: Control | None, value: Any, language: Language) -> str:
    match value:
        case list():
            return "; ".join(_setting(path, None, each, language) for each in value) or "–"
        case bool():
            return translate(N_("Yes") if value else N_("No"), language)
        case _ if isinstance(control, Choice) and value in control.options:
            return translate(control.options[value], language)
        case str() if path == "dataset" and value in DESCRIPTIONS:
            return translate(DESCRIPTIONS[value].title, language)
        case str():
            return wording.value_name(path, value, language)
    return written(value, language, 12)


def _figures(runs: Sequence[Run], language: Language) -> list[Line]:
    summaries = [run.summary or {} for run in runs]
    names = (name for summary in summaries for name, value in summary.items() if value is not None)
    statuses = [translate(STATUSES[str(run.status)], language) for run in runs]
    return [Line(translate(N_("How it ended"), language), statuses)] + [
        Line(
            figure_name(name, language),
            [figure(name, each.get(name), language) for each in summaries],
        )
        for name in dict.fromkeys(names)
    ]


def _charts(runs: Sequence[Run], language: Language) -> dict[str, dict[str, Any]]:
    charts: dict[str, dict[str, Any]] = {}
    across = translate(N_("Step"), language)
    for place, run in enumerate(runs):
        curves = result.curves if (result := result_of(run)) else {}
        # The number comes first, since a picture takes a text that starts with @ for a reference.
        label = f"{place + 1}. {run.title}" if run.title else str(place + 1)
        for name, y in curves.items():
            if name != "step" and y:
                title = figure_name(name, language)
                chart = charts.setdefault(title, {"names": [across, title], "series": []})
                chart["series"].append({"x": curves["step"], "y": y, "label": label})
    return charts
