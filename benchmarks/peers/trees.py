"""C4.5 against Weka's J48. Each grows and prunes the same tree, from data already in memory.

J48's time is its fastest of many in one Java process, so after its compiler has warmed up.
"""

from collections.abc import Iterator
from functools import partial

from app.domain.datasets.bundled import bundled_dataset
from app.engine.dataset import Dataset
from app.engine.trees.learning import learn
from app.engine.trees.settings import C45
from benchmarks.comparison import Comparison, MissingPeer, fastest, repeated, synthetic
from benchmarks.peers import j48

REQUIRED = 1 / 3
REPEATS = 30


def comparisons(credit: Dataset) -> Iterator[Comparison]:
    if not j48.is_installed():
        raise MissingPeer("Install Debian's weka and default-jdk-headless.")
    german = bundled_dataset("german-credit")
    shapes = {
        "German credit": german,
        "German credit, ten times the rows": repeated(german, 10),
        "10,000 rows of 10 numbers": synthetic([], 10, 10_000),
    }
    answers = j48.run([(data, C45) for data in shapes.values()], REPEATS)
    for (shape, data), answer in zip(shapes.items(), answers, strict=True):
        [ours] = fastest(partial(learn, data), repeats=REPEATS)
        note = j48.difference(data, C45, answer) or "same tree"
        yield Comparison(f"C4.5, {shape}", ours, "J48", answer.seconds, REQUIRED, note)
