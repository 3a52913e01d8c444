"""Weka's J48, from Debian's `weka` package, as an oracle and a peer for C4.5.

`python -m benchmarks.peers.j48 [N]` compares the two on N random data sets.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.engine.dataset import Attribute, Dataset
from app.engine.preparation import Matrix
from app.engine.trees.learning import learn
from app.engine.trees.settings import C45, Settings
from app.engine.trees.tree import Tree

JAR = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))
EXAMPLES = Path("/usr/share/doc/weka/examples")
_LINE = re.compile(r"((?:\|   )*)(?:(.+?) (=|<=|>) (.+?))?(?:: (.+) \(([\d.]+)(?:/([\d.]+))?\))?")


class Line(NamedTuple):
    """A branch, as J48 prints it."""

    words: tuple[object, ...]  # depth, attribute, relation, category and class
    threshold: float
    rows: float
    errors: float

    def matches(self, other: "Line") -> bool:
        """To the precision of J48's printing: six decimals for thresholds and two for counts."""
        return (
            self.words == other.words
            and abs(self.threshold - other.threshold) <= 2e-6 + 1e-12 * abs(self.threshold)
            and abs(self.rows - other.rows) < 0.0051
            and abs(self.errors - other.errors) < 0.0051
        )


@dataclass(frozen=True)
class Answer:
    lines: list[Line]
    seconds: float  # CPU time of the fastest repeat
    probabilities: Matrix  # for every row and class, flattened


def is_installed() -> bool:
    """The Java side runs from its source, which takes a JDK."""
    return JAR.is_file() and shutil.which("javac") is not None


def run(jobs: list[tuple[Path | Dataset, Settings]], repeats: int = 1) -> list[Answer | None]:
    """All in one start of Java. None stands for data that J48 does not accept."""
    with tempfile.TemporaryDirectory() as folder:
        requests = []
        for number, (data, settings) in enumerate(jobs):
            path = data if isinstance(data, Path) else _write(data, Path(folder, f"{number}.arff"))
            requests.append(f"{path}\t{_options(settings)}\t{repeats}\n")
        quick_start = ["-XX:TieredStopAtLevel=1"] if repeats == 1 else []
        source = Path(__file__).with_name("J48Peer.java")
        output = subprocess.run(
            ["java", *quick_start, "-XX:+UseSerialGC", "-cp", str(JAR), str(source)],
            input="".join(requests),
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        ).stdout
    return [_answer(report) for report in output.split("#job\n")[:-1]]


def difference(data: Dataset, settings: Settings, answer: Answer) -> str | None:
    """The first way in which our tree or its predictions differ from J48's."""
    tree = learn(data, settings)
    ours = _lines(tree)
    for mine, theirs in zip(ours, answer.lines, strict=False):
        if not mine.matches(theirs):
            return f"{mine} against J48's {theirs}"
    if len(ours) != len(answer.lines):
        return f"{len(ours)} branches against J48's {len(answer.lines)}"
    gap = np.abs(tree.probabilities(data.x).ravel() - answer.probabilities).max()
    return None if gap < 1e-5 else f"probabilities differ by {gap}"


def random_case(seed: int) -> tuple[Dataset, Settings]:
    """Awkward on purpose: ties, gaps, copies, rare classes, many values and near-equal numbers."""
    rng = np.random.default_rng(seed)
    rows, classes = int(rng.choice([6, 15, 40, 120, 400, 900])), int(rng.choice([2, 2, 3, 5, 9]))
    attributes, columns, scores = [], [], np.zeros((rows, classes))
    for a in range(rng.integers(1, 9)):
        count = int(rng.choice([0, 0, 0, 0, 1, 2, 2, 3, 5, 12, max(2, rows // 3)]))
        column = rng.integers(0, count or rng.choice([3, 10, 200]), rows).astype(np.float64)
        effects = rng.normal(0, rng.choice([0, 1, 3]), (count or 3, classes))
        scores += effects[(column if count else 3 * column // (column.max() + 1)).astype(int)]
        if not count:
            column = column * rng.choice([1, 0.1, -0.37, 1e-5, 4e-6, 1e9]) + rng.choice([0, -5])
            column += rng.choice([0, 0, 3e-7, 0.01]) * rng.random(rows)
        if columns and rng.random() < 0.15:
            column, count = columns[-1].copy(), len(attributes[-1].categories or ())
        column[rng.random(rows) < rng.choice([0, 0, 0, 0.05, 0.3, 0.7])] = np.nan
        attributes.append(Attribute(f"a{a}", tuple(f"v{v}" for v in range(count)) or None))
        columns.append(column)
    scores += rng.gumbel(size=scores.shape) - rng.choice([0, 1]) * np.arange(classes)
    y = scores.argmax(axis=1).astype(np.float64)
    y[1:][rng.random(rows - 1) < rng.choice([0, 0, 0.15])] = np.nan
    target = Attribute("class", tuple(f"c{c}" for c in range(classes)))
    data = Dataset(tuple(attributes), np.column_stack(columns), target, y)
    if rng.random() < 0.2:
        data = data.rows(np.repeat(np.arange(rows), rng.integers(1, 4, rows)))
    changes = [{"prune": False}, {"subtree_raising": False}, {"min_leaf": 1}, {"min_leaf": 7}]
    changes += [{"confidence": 0.0625}, {"confidence": 0.5}, {}, {}, {}, {}]
    return data, replace(C45, **changes[seed % len(changes)])


def _options(settings: Settings) -> str:
    pruning = f"-C {settings.confidence}{'' if settings.subtree_raising else ' -S'}"
    return f"-M {settings.min_leaf} {pruning if settings.prune else '-U'}"


def _write(data: Dataset, path: Path) -> Path:
    columns = [*data.attributes, data.target]
    lines = ["@relation data"]
    for column in columns:
        listed = ",".join(map(repr, column.categories or ()))
        lines.append(f"@attribute {column.name!r} {'{' + listed + '}' if listed else 'numeric'}")
    lines.append("@data")
    for row in np.column_stack([data.x, data.y]).tolist():
        cells = (
            "?" if v != v else repr(column.categories[int(v)] if column.categories else v)
            for column, v in zip(columns, row, strict=True)
        )
        lines.append(",".join(cells))
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def _answer(report: str) -> Answer | None:
    if report == "refused\n":
        return None
    drawing, nanoseconds, probabilities = report.split("#part\n")
    lines = []
    for text in drawing.partition("Number of Leaves")[0].strip().splitlines()[2:]:
        if text:
            bars, name, relation, value, label, rows, errors = _LINE.fullmatch(text).groups()
            category, threshold = (value, 0) if relation == "=" else (None, value or 0)
            words = (len(bars) // 4, name, relation, category, label)
            lines.append(Line(words, float(threshold), float(rows or 0), float(errors or 0)))
    return Answer(lines, int(nanoseconds) / 1e9, np.array(probabilities.split(), dtype=np.float64))


def _lines(tree: Tree) -> list[Line]:
    lines, labels = [], tree.labels()
    pending = [(tree.root, (-1, None, None, None), 0.0)]
    while pending:
        node, (depth, *test), threshold = pending.pop()
        if node.question is None:
            words = (max(depth, 0), *test, tree.target.categories[labels[node]])
            lines.append(Line(words, threshold, node.weight, node.errors))
            continue
        if node is not tree.root:
            lines.append(Line((depth, *test, None), threshold, 0, 0))
        attribute = tree.attributes[node.question.attribute]
        tests = [("=", c) for c in attribute.categories or ()] or [("<=", None), (">", None)]
        for branch, test in reversed(list(zip(node.branches, tests, strict=True))):
            place = (depth + 1, attribute.name, *test)
            pending.append((branch, place, node.question.threshold or 0.0))
    return lines


def main(count: int) -> None:
    cases = [random_case(seed) for seed in range(count)]
    same = 0
    for seed, (case, answer) in enumerate(zip(cases, run(cases), strict=True)):
        if found := difference(*case, answer) if answer else "J48 refused the data":
            print(f"seed {seed}: {found}")
        else:
            same += 1
    print(f"{same} of {count} trees are the same")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
