import os
from dataclasses import replace

import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.datasets.reading import read_dataset
from app.engine.trees.settings import C45
from benchmarks.peers import j48

pytestmark = pytest.mark.skipif(
    not (j48.is_installed() or os.environ.get("CI")), reason="needs Debian's weka and a JDK"
)

# The other examples have a numeric class or an attribute of free text, and J48 refuses them.
EXAMPLES = [
    *("breast-cancer", "contact-lenses", "credit-g", "diabetes", "glass", "ionosphere", "iris"),
    *("iris.2D", "labor", "segment-challenge", "segment-test", "soybean", "supermarket"),
    *("unbalanced", "vote", "weather.nominal", "weather.numeric"),
]


def test_trees_and_predictions_are_those_of_j48():
    """One test, so that Java starts once even when the tests run in parallel."""
    paths = {name: j48.EXAMPLES / f"{name}.arff" for name in EXAMPLES}
    cases = {name: (read_dataset(path.read_bytes()).dataset, C45) for name, path in paths.items()}
    cases |= {seed: j48.random_case(seed) for seed in range(400)}
    jobs = [(paths.get(name, data), settings) for name, (data, settings) in cases.items()]
    answers = dict(zip(cases, j48.run(jobs), strict=True))

    differences = {name: j48.difference(*case, answers[name]) for name, case in cases.items()}
    assert {name: found for name, found in differences.items() if found} == {}

    # The comparison can fail: with a little more pruning, German credit gives another tree.
    credit = bundled_dataset("german-credit")
    assert j48.difference(credit, replace(C45, confidence=0.2), answers["credit-g"])
