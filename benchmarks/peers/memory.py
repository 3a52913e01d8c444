"""The peak memory of a fresh process that does one large run, and the time that compiling takes."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from app.domain.experiments.kinds import parse_spec, run_experiment, warm_up
from app.engine.dataset import Dataset
from benchmarks.comparison import Bound, MissingPeer, synthetic

STATUS = Path("/proc/self/status")
# The spec, and the numeric attributes and rows of its data.
RUNS = {
    "backpropagation, 42 inputs, 6,900 rows": ({"kind": "backprop", "target_mse": 0}, 42, 6900),
    "backpropagation, 4,032 inputs, 690 rows": ({"kind": "backprop", "max_epochs": 60}, 4032, 690),
    "GA and hybrid, 4,032 inputs, 690 rows": ({"kind": "hybrid", "max_epochs": 60}, 4032, 690),
    "SOM, 44 inputs, 6,900 rows": ({"kind": "som"}, 44, 6900),
}


def comparisons(credit: Dataset) -> Iterator[Bound]:
    if not STATUS.exists():
        raise MissingPeer("Peak memory is read from /proc, which takes Linux.")
    for name in RUNS:
        yield Bound(f"Peak memory, {name}", _in_a_new_process(name), 300, "MB")
    with tempfile.TemporaryDirectory() as empty:
        seconds = _in_a_new_process("compile", NUMBA_CACHE_DIR=empty)
    yield Bound("Compiling every kernel, once after installing", seconds, 20, "s")
    yield Bound("Loading every kernel from the cache", _in_a_new_process("compile"), 2, "s")


def _in_a_new_process(name: str, **environment: str) -> float:
    command = [sys.executable, "-m", "benchmarks.peers.memory", name]
    return float(subprocess.check_output(command, env=os.environ | environment))


def _measure(name: str) -> float:
    if name == "compile":
        start = time.process_time()
        warm_up()
        return time.process_time() - start
    spec, attributes, rows = RUNS[name]
    data = synthetic([], attributes, rows)
    run_experiment(parse_spec(spec), lambda _: data)
    return int(re.findall(r"VmHWM:\s*(\d+)", STATUS.read_text(encoding="utf-8"))[0]) / 1024


if __name__ == "__main__":
    print(_measure(sys.argv[1]))
