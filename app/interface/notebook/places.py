"""Which lab opens a run or a data set."""

from app.domain.experiments.kinds import parse_spec
from app.domain.runs.models import Run
from app.engine.dataset import Dataset
from app.interface.labs.catalogue import all_labs
from app.interface.labs.datasets import DatasetPicker
from app.interface.labs.lab import Lab
from app.refusal import Refusal


def lab_of(run: Run) -> Lab | None:
    """The one that made it or, for a run from the API, the first that can draw it."""
    labs = [lab for lab in all_labs().values() if lab.kind == run.spec["kind"]]
    return min(labs, key=lambda lab: lab.key != run.lab, default=None)


def takes_stored_sets(lab: Lab) -> bool:
    picker = lab.controls.get("dataset")
    return isinstance(picker, DatasetPicker) and picker.stored


def labs_that_take(data: Dataset) -> list[Lab]:
    return [lab for lab in all_labs().values() if takes_stored_sets(lab) and _suits(lab, data)]


def _suits(lab: Lab, data: Dataset) -> bool:
    try:
        parse_spec({**lab.defaults, "kind": lab.kind}).cost(lambda name: data)
    except Refusal:
        return False
    return True
