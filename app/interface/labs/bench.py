"""A lab as a page shows it: with the spec that it opens on, and the address of its runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.domain.experiments.kinds import parse_spec
from app.interface.labs.catalogue import lab_named
from app.interface.labs.lab import Group, Lab
from app.interface.labs.limits import Limits, limits_of


@dataclass(frozen=True)
class Bench:
    lab: Lab
    spec: dict[str, Any]
    action: str

    def groups(self, place: str) -> list[Group]:
        return [group for group in self.lab.groups if group.place == place]

    def limits(self, path: str) -> Limits:
        return limits_of(self.lab.spec, path)


def bench_for(lab_key: str, preset: Mapping[str, Any], action: str) -> Bench:
    lab = lab_named(lab_key)
    spec = parse_spec({**lab.defaults, **preset, "kind": lab.kind})
    return Bench(lab, spec.model_dump(mode="json"), action)
