"""A study as someone writes it down, and the plan that it means."""

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.domain.experiments.kinds import KINDS, parse_spec
from app.domain.experiments.networks import NetworkSpec
from app.domain.experiments.validation import explain
from app.domain.studies.contest import ContestSpec
from app.domain.studies.plan import CURVES, MARGIN, Configuration, Plan, Series
from app.refusal import Refusal

MOST_VALUES = 12
MOST_CONFIGURATIONS = 100
MOST_RUNS = 50_000
SET_BY_THE_STUDY = ("seed", "snapshots")

Name = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]
Values = Annotated[list[Any], Field(min_length=1, max_length=MOST_VALUES)]


class SeriesDesign(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    spec: dict[str, Any] = {}
    vary: dict[str, Values] = Field(default={}, max_length=4)
    splits: int = Field(default=1, ge=1, le=30)
    curves: int = Field(default=CURVES, ge=0, le=50)


class Study(SeriesDesign):
    """One series, or several that each add to what the study itself says."""

    title: str = Field(default="", max_length=120, pattern=r"^[^\x00-\x1f]*$")
    runs: int = Field(default=20, ge=1, le=1000)
    margin: float = Field(default=MARGIN, gt=0, le=10)
    series: dict[Name, SeriesDesign] = Field(default={}, max_length=12)

    def plan(self) -> Plan:
        designs = {name: self._inherited(each) for name, each in self.series.items()}
        designs = designs or {"study": self}
        sizes = [(prod(map(len, each.vary.values())), each.splits) for each in designs.values()]
        if (count := sum(size for size, _ in sizes)) > MOST_CONFIGURATIONS:
            raise Refusal(
                "That makes %(count)s configurations and the limit is %(limit)s. Try fewer values.",
                count=count,
                limit=MOST_CONFIGURATIONS,
            )
        if (count := self.runs * sum(size * splits for size, splits in sizes)) > MOST_RUNS:
            raise Refusal(
                "That makes %(count)s runs and the limit is %(limit)s. Ask for fewer.",
                count=count,
                limit=MOST_RUNS,
            )
        return Plan([_series(name, each) for name, each in designs.items()], self.runs, self.margin)

    def only(self, *names: str) -> Self:
        known = list(self.series or ["study"])
        if not set(names) <= set(known):
            raise Refusal(
                "%(field)s must be one of: %(allowed)s.", field="series", allowed=", ".join(known)
            )
        kept = {name: each for name, each in self.series.items() if name in names}
        return self.model_copy(update={"series": kept})

    def written(self) -> dict[str, Any]:
        """As JSON that `parse_study` reads back."""
        return self.model_dump(mode="json", exclude_unset=True)

    def _inherited(self, own: SeriesDesign) -> SeriesDesign:
        fields = {"splits": self.splits, "curves": self.curves} | own.model_dump(exclude_unset=True)
        return SeriesDesign(**fields | {"spec": self.spec | own.spec, "vary": self.vary | own.vary})


def parse_study(data: object) -> Study:
    """The study that decoded JSON describes, or a `Refusal` that says what to change."""
    if not isinstance(data, Mapping) or not {"spec", "vary", "series"} & data.keys():
        raise Refusal(
            "A study has a “spec”, the values to “vary” and a number of “runs”, in braces."
        )
    try:
        study = Study.model_validate(data)
    except ValidationError as invalid:
        raise explain(invalid) from invalid
    study.plan()
    return study


def _series(name: str, design: SeriesDesign) -> Series:
    for field in SET_BY_THE_STUDY:
        if field in design.vary:
            raise Refusal("A study sets %(field)s itself, so it cannot be varied.", field=field)
    kinds = [parse_spec({"kind": kind}).kind for kind in _kinds(design)]
    known = {field for kind in kinds for field in KINDS[kind].model_fields}
    configurations = []
    for chosen in product(*design.vary.values()):
        values = dict(zip(design.vary, chosen, strict=True))
        fields = design.spec | values
        # Where the kind varies, each takes the fields that it has. One that none has is an error.
        foreign = known - KINDS[fields["kind"]].model_fields.keys()
        spec = parse_spec({field: fields[field] for field in fields if field not in foreign})
        if isinstance(spec, ContestSpec):
            raise Refusal("A study cannot be made of studies.")
        if design.splits > 1 and not isinstance(spec, NetworkSpec):
            raise Refusal("Only the training of a network can be repeated across splits.")
        understood = spec.model_dump(mode="json", include=set(values))
        values = {field: understood[field] for field in values if field in understood}
        if (configuration := Configuration(values, spec)) not in configurations:
            configurations.append(configuration)
    return Series(name, configurations, design.splits, design.curves)


def _kinds(design: SeriesDesign) -> list[Any]:
    return design.vary.get("kind") or [design.spec.get("kind")]
