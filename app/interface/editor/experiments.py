"""A lab task's preset and goal, and a figure's runs, edited with the labs' own controls."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.interface.editor.fields import (
    Changes,
    Field,
    Group,
    Many,
    Number,
    Offer,
    Pick,
    Switch,
    value_at,
)
from app.interface.editor.shapes import Shaper
from app.interface.labs import lab as declared
from app.interface.labs.catalogue import all_labs
from app.interface.labs.datasets import DatasetPicker
from app.interface.labs.limits import limits_of
from app.interface.languages import N_
from app.refusal import Refusal

ENDINGS = {
    "converged": N_("It reached its target"),
    "out_of_steps": N_("It ran out of steps"),
    "diverged": N_("It diverged"),
}


@dataclass(frozen=True, kw_only=True)
class Resizer(Many):
    """Only the buttons of a list whose entries have controls of their own."""

    widget = "resizer"

    def parts(self, value: Any) -> list[tuple[str, Field, Any]]:
        return []

    def said(self, value: Any) -> str:
        return str(len(value))

    def changed(self, value: Any, verb: str, key: str) -> Any:
        return [*value, self.fresh()] if verb == "add" and self.fresh else value[:-1] or value


@dataclass(frozen=True)
class LabForm:
    shaper: Shaper
    lab: declared.Lab
    datasets: list[str]  # the site's own

    def whole(self, spec: Mapping[str, Any]) -> dict[str, Any]:
        """With every default filled in, as far as a faulty spec allows."""
        usual = self.lab.spec(**self.lab.defaults).model_dump(mode="json")
        try:
            return parse_spec({**self.lab.defaults, **spec}).model_dump(mode="json")
        except Refusal:
            return usual | dict(spec)

    def settings(self, start: Mapping[str, Any], chosen: Mapping[str, Any]) -> Changes:
        whole = self.whole({**start, **chosen})
        resizers = (group.resizer for group in self.lab.groups if group.resizer)
        along = {resizer.path: resizer.along for resizer in resizers if resizer.along}
        return Changes(usual=whole, fields=self._controls({**whole, **chosen}), along=along)

    def _controls(self, spec: Mapping[str, Any]) -> dict[str, Field]:
        _, found = self.shaper._, {}
        names = [control.label for control in self.lab.controls.values()]
        for group in self.lab.groups:
            for control in group.controls:
                if _applies(control, spec):
                    is_plain = len(control.label) > 2 and names.count(control.label) == 1
                    label = (
                        _(control.label) if is_plain else f"{_(group.title)}: {_(control.label)}"
                    )
                    plain = self._control(control, value_at(spec, control.path))
                    found[control.path] = replace(plain, label=label, help=_(control.help))
            if (resizer := group.resizer) and (entries := _entries(spec, resizer)):
                found[resizer.path] = Resizer(
                    label=_(resizer.grow),
                    noun=_(resizer.shrink),
                    entry=Field(),
                    fresh=entries[-1:].pop,
                )
        return found

    def _control(self, control: declared.Control, value: Any) -> Field:
        _ = self.shaper._
        if isinstance(control, declared.Number):
            whole = limits_of(self.lab.spec, control.path).whole
            return Number(language=self.shaper.language, whole=whole)
        if isinstance(control, declared.Choice):
            offers = [Offer(value, _(name)) for value, name in control.options.items()]
            return Pick(offers=offers, reshapes=True)
        if isinstance(control, DatasetPicker):
            offers = [Offer(name, _(about.title)) for name, about in control.descriptions.items()]
            offers += [Offer(name, name) for name in self.datasets if control.stored]
            return Pick(
                offers=offers, link=("/data", _("Add a data set")) if control.stored else None
            )
        if isinstance(control, declared.Switch):
            return Switch(reshapes=True)
        return self.shaper.free(value)

    def goal_fields(self, task: Mapping[str, Any]) -> dict[str, Any]:
        _, preset = self.shaper._, task["preset"]
        whole = self.whole(preset)
        controls = {p: f for p, f in self._controls(whole).items() if not isinstance(f, Resizer)}
        results = _reported(json.dumps(whole)) or _reported(
            json.dumps(self.whole({"kind": self.lab.kind}))
        )
        offers = [
            Offer("status", _("How the run ended"), _("Result")),
            *(Offer(f"summary.{n}", self.shaper.setting(n), _("Result")) for n in results),
            *(Offer(f"spec.{path}", f.label, _("Settings")) for path, f in controls.items()),
        ]

        def equals(condition: Mapping[str, Any]) -> Field:
            control = controls.get((condition["value"] or "").removeprefix("spec."))
            if condition["value"] == "status":
                control = Pick(offers=[Offer(key, _(name)) for key, name in ENDINGS.items()])
            elif isinstance(control, Switch):
                control = Pick(offers=[Offer(True, _("Yes")), Offer(False, _("No"))])
            if isinstance(control, Pick):
                return replace(control, nothing=_("Any"), help="", link=None)
            return self.shaper.free(condition["equals"])

        return {
            "LabTask.preset": self.settings({}, preset),
            "Goal.solution": replace(self.settings(preset, task["goal"]["solution"]), folded=True),
            "Condition.value": Pick(offers=offers, reshapes=True),
            "Condition.equals": equals,
        }


def run_fields(shaper: Shaper, runs: Mapping[str, Mapping[str, Any]]) -> Group:
    found = {}
    for name, spec in runs.items():
        lab = next((lab for lab in all_labs().values() if lab.kind == spec["kind"]), None)
        # A figure's run starts from the spec's own defaults, and not from the lab's.
        form = lab and LabForm(shaper, replace(lab, defaults={}), [])
        found[name] = replace(form.settings({}, spec) if form else shaper.free(spec), label=name)
    return Group(fields=found, folded=True)


def _applies(control: declared.Control, spec: Mapping[str, Any]) -> bool:
    try:
        value_at(spec, control.path)
        return all(value_at(spec, path) in values for path, values in control.when.items())
    except (LookupError, TypeError):
        return False


def _entries(spec: Mapping[str, Any], resizer: declared.Resizer) -> list[Any]:
    return list(value_at(spec, resizer.path)) or ([resizer.first] if resizer.first else [])


@lru_cache(maxsize=64)
def _reported(spec: str) -> list[str]:
    """The names in a run's summary, which a run stopped at its first step already has."""
    try:
        result = run_experiment(parse_spec(json.loads(spec)), bundled_dataset, lambda *_: False)
    except Refusal:
        return []
    return [name for name in result.summary if not name.endswith("seconds")]
