"""The form for designing a study. A variable with one value is fixed, and with more it varies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from app.domain.content.text import Language
from app.domain.experiments.hybrid import HybridSpec
from app.domain.experiments.neuroevolution import NeuroevolutionSpec
from app.domain.numbers import parse_number, parse_whole
from app.domain.studies.design import Study, parse_study
from app.domain.studies.wording import field_name, value_name
from app.interface.labs.limits import limits_of
from app.interface.languages import N_, translate
from app.refusal import Refusal

SEPARATOR = re.compile(r";|,\s")  # a comma alone is a decimal mark
FIRST_DESIGN = {
    "spec": {"kind": "backprop", "dataset": "votes", "target_mse": 0.02},
    "vary": {"learning_rate": [0.01, 0.05, 0.25]},
}
COUNTS = {"runs": N_("Runs of each configuration"), "splits": N_("Splits of the data")}


@dataclass(frozen=True)
class Variable:
    field: str
    help: str = ""
    options: Sequence[Any] = ()  # to tick; without them its values are typed

    def boxes(self) -> dict[str, Any]:
        return {f"{self.field}.{place}": value for place, value in enumerate(self.options)}


@dataclass(frozen=True)
class Section:
    title: str
    variables: Sequence[Variable]
    kinds: Sequence[str] = ("backprop", "neuroevolution", "hybrid")


def _choice(field: str, help: str = "") -> Variable:
    return Variable(field, help, get_args(HybridSpec.model_fields[field].annotation))


METHOD = Variable("kind", options=("backprop", "neuroevolution", "hybrid"))
SECTIONS = [
    Section(
        N_("The network and its goal"),
        [
            Variable("hidden", N_("10-5 makes two layers, and 0 makes none.")),
            Variable("initial_range", N_("Weights start at random within ± this.")),
            Variable("train_fraction", N_("The other rows are kept for validation.")),
            Variable("target_mse", N_("A run converges when its training error gets this low.")),
        ],
    ),
    Section(
        N_("Backpropagation"),
        [
            Variable("learning_rate", N_("How far each correction moves a weight.")),
            Variable("momentum", N_("The share of the last change that is repeated.")),
            Variable("max_epochs", N_("A run that has not converged by then is cut short.")),
        ],
        ("backprop", "hybrid"),
    ),
    Section(
        N_("Genetic algorithm"),
        [
            Variable("population", N_("How many networks compete in each generation.")),
            Variable("max_generations", N_("The hybrid then goes on by backpropagation.")),
            *map(_choice, ("selection", "crossover", "mutation", "mutation_schedule")),
            Variable("mutation_rates", options=([0.01, 0.02], [0.02, 0.04], [0.04, 0.08])),
            _choice("start"),
        ],
        ("neuroevolution", "hybrid"),
    ),
]
VARIABLES = [METHOD, *(variable for section in SECTIONS for variable in section.variables)]


def typed_for(study: Study, language: Language) -> dict[str, str]:
    """The form as it would be filled in for that study, as far as it can hold it."""
    defaults = HybridSpec().model_dump(mode="json") | NeuroevolutionSpec().model_dump(mode="json")
    spec = defaults | study.spec
    typed = {"title": study.title, "dataset": spec["dataset"], "seed": str(spec["seed"])}
    typed |= {name: str(getattr(study, name)) for name in COUNTS}
    for variable in VARIABLES:
        field = variable.field
        values = study.vary.get(field, [spec[field]])
        if variable.options:
            typed |= {name: "on" for name, value in variable.boxes().items() if value in values}
        else:
            typed[field] = "; ".join(value_name(field, value, language) for value in values)
    return typed


def read_design(typed: Mapping[str, str]) -> Study:
    """A refusal that is about one of the form's fields has its name in the field called `field`."""
    kinds = _values(METHOD, typed)
    values = {"kind": kinds}
    for section in SECTIONS:
        if set(kinds) & set(section.kinds):
            values |= {variable.field: _values(variable, typed) for variable in section.variables}
    spec = {"dataset": typed.get("dataset", ""), "seed": read_whole("seed", typed)}
    return parse_study(
        {
            "title": " ".join(typed.get("title", "").split()),
            "spec": spec | {field: each[0] for field, each in values.items() if len(each) == 1},
            "vary": {field: each for field, each in values.items() if len(each) > 1},
        }
        | {name: read_whole(name, typed) for name in COUNTS}
    )


def read_whole(field: str, typed: Mapping[str, str]) -> int:
    try:
        return parse_whole(typed.get(field, ""))
    except Refusal as problem:
        raise _about(field, problem) from None


def point_at(refusal: Refusal, language: Language) -> str | None:
    """Names the refusal's field as the form does, and says which field that is."""
    path = str(refusal.fields.get("field", "")).removeprefix("series.comparison.")
    path = path.removeprefix("vary.").partition(".")[0]
    names = COUNTS | {"seed": N_("Seed"), "title": N_("Your question")}
    if path == "vary":
        refusal.fields["field"] = translate(N_("the list of independent variables"), language)
    elif path:
        name = translate(names[path], language) if path in names else field_name(path, language)
        refusal.fields["field"] = f"“{name}”"
    return path or None


def _values(variable: Variable, typed: Mapping[str, str]) -> list[Any]:
    field = variable.field
    try:
        values = [value for name, value in variable.boxes().items() if name in typed]
        if not variable.options:
            texts = SEPARATOR.split(typed.get(field, ""))
            values = [_value(field, text) for text in texts if text.strip()]
    except Refusal as problem:
        raise _about(field, problem) from None
    if not values:
        raise Refusal("%(field)s needs a value.", field=field)
    return values


def _value(field: str, text: str) -> Any:
    if field == "hidden":
        layers = [parse_whole(part) for part in text.split("-")]
        return [] if layers == [0] else layers
    return parse_whole(text) if limits_of(HybridSpec, field).whole else float(parse_number(text))


def _about(field: str, problem: Refusal) -> Refusal:
    return Refusal("In %(field)s: %(problem)s", field=field, problem=problem)
