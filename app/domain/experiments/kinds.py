"""Every kind of experiment, and the one way to read and run a spec."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from pydantic import ValidationError
from threadpoolctl import threadpool_limits

from app.domain.experiments.approximation import ApproximationSpec
from app.domain.experiments.backprop import BackpropSpec
from app.domain.experiments.belief import BeliefSpec
from app.domain.experiments.c45 import C45Spec
from app.domain.experiments.delta import DeltaSpec
from app.domain.experiments.expert import ExpertSpec
from app.domain.experiments.genetic import GeneticSpec
from app.domain.experiments.hebb import HebbSpec
from app.domain.experiments.hopfield import HopfieldSpec
from app.domain.experiments.hybrid import HybridSpec
from app.domain.experiments.lvq import LvqSpec
from app.domain.experiments.neuroevolution import NeuroevolutionSpec
from app.domain.experiments.neuron import NeuronSpec
from app.domain.experiments.perceptron import PerceptronSpec
from app.domain.experiments.predictor import PredictorSpec
from app.domain.experiments.separability import SeparabilitySpec
from app.domain.experiments.som import SomSpec
from app.domain.experiments.spec import Datasets, Result, Spec
from app.domain.experiments.threshold import ThresholdSpec
from app.domain.experiments.validation import explain
from app.domain.studies.contest import ContestSpec
from app.engine.compiled import Stopwatch, load_kernels, untimed
from app.engine.dataset import Dataset
from app.engine.training import Watcher, unwatched
from app.refusal import Refusal

SPECS: list[type[Spec]] = [
    NeuronSpec,
    ThresholdSpec,
    SeparabilitySpec,
    PerceptronSpec,
    HebbSpec,
    DeltaSpec,
    PredictorSpec,
    BackpropSpec,
    SomSpec,
    LvqSpec,
    HopfieldSpec,
    C45Spec,
    GeneticSpec,
    NeuroevolutionSpec,
    HybridSpec,
    ApproximationSpec,
    ContestSpec,
    ExpertSpec,
    BeliefSpec,
]

KINDS: dict[str, type[Spec]] = {spec.model_fields["kind"].default: spec for spec in SPECS}


def parse_spec(data: object) -> Spec:
    """The spec that decoded JSON describes, or a `Refusal` that says what to change."""
    kind = data.get("kind") if isinstance(data, Mapping) else None
    if not isinstance(kind, str) or kind not in KINDS:
        raise Refusal(
            "%(field)s must be one of: %(allowed)s.", field="kind", allowed=", ".join(KINDS)
        )
    try:
        return KINDS[kind].model_validate(data)
    except ValidationError as invalid:
        raise explain(invalid) from invalid


def run_experiment(spec: Spec, datasets: Datasets, watch: Watcher = unwatched) -> Result:
    """Run a spec and add `seconds`: this thread's CPU time, less compiling and loading data."""
    _keep_to_one_thread()

    def load(name: str) -> Dataset:
        with untimed():
            return datasets(name)

    with Stopwatch() as stopwatch:
        result = spec.run(load, watch)
    return replace(result, summary=result.summary | {"seconds": stopwatch.seconds})


def warm_up() -> None:
    """Compile every kernel, or load it from the cache, so that no run waits for that."""
    _keep_to_one_thread()
    load_kernels()


@cache
def _keep_to_one_thread() -> None:
    """For the whole process: runs overlap, so none of them can be the one to lift the limit."""
    threadpool_limits(1, user_api="blas")
