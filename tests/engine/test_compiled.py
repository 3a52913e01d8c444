import subprocess
import sys
import threading
import time

import numba

from app.engine.compiled import Stopwatch, untimed


def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def test_the_stopwatch_counts_this_threads_work_and_nothing_else():
    with Stopwatch() as stopwatch:
        spin(0.05)
        with untimed():
            spin(0.1)
        other = threading.Thread(target=spin, args=[0.1])
        other.start()
        other.join()
    assert 0.05 <= stopwatch.seconds < 0.1


def test_the_stopwatch_leaves_out_compiling():
    function, start = numba.njit(lambda n: sum([i * i for i in range(n)])), time.thread_time()
    with Stopwatch() as stopwatch:
        function(3)
    assert stopwatch.seconds < (time.thread_time() - start) / 2


def test_after_warming_up_no_kind_waits_for_the_compiler():
    script = """
from numba.core import event
from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import SPECS, run_experiment, warm_up
warm_up()
for spec in SPECS:
    with event.install_recorder("numba:compiler_lock") as recorder:
        run_experiment(spec(), bundled_dataset)
    if recorder.buffer:
        print(spec.__name__)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == ""
