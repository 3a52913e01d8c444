import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.commands._study_tables import tables
from app.commands.study import study
from app.refusal import Refusal

COMMAND = [sys.executable, "-m", "app", "study"]
FIELDS = {"series", "name", "kind", "runs", "converged"}
FIELDS |= {"seconds_mean", "seconds_sd", "validation_hits_mean"}


def test_a_series_of_the_reference_study_on_other_data():
    options = ["--series", "comparison", "--runs", "3", "--dataset", "votes", "--splits", "2"]
    done = CliRunner().invoke(study, ["reference", *options, "--json"], catch_exceptions=False)
    found = json.loads(done.stdout)
    backprop, genetic = found["configurations"]
    assert backprop.keys() >= FIELDS
    assert (backprop["kind"], genetic["kind"]) == ("backprop", "neuroevolution")
    assert (genetic["series"], genetic["runs"], genetic["converged"]) == ("comparison", 3, 3)
    assert [finding["verdict"] for finding in found["findings"]] == [None, None]
    assert "runs and replays" in done.stderr

    results, splits, findings = (table.markdown().splitlines() for table in tables(found))
    assert results[4].startswith("| backpropagation | 3/3 | ")
    assert splits[0] == "### comparison, across 2 splits"
    assert findings[4].startswith(
        "| comparison | The GA takes about 40% less time | – | Time ratio"
    )
    assert "No verdicts" in findings[-1]


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["reference"], "", "dendrita data add australian FILE"),
        (["reference", "--dataset", "nowhere"], "", "no data set called “nowhere”"),
        (["reference", "--series", "all"], "", "series must be one of: rates, backprop-start"),
        (["reference", "--runs", "0"], "", "runs must be at least 1"),
        (["nowhere.json"], "", "Could not open"),
        (["-"], "{", "not valid JSON"),
        (["-", "--dataset", "triangle"], '{"spec": {"kind": "backprop"}}', "no column to predict"),
    ],
)
def test_what_cannot_run_is_refused_before_any_run(arguments, text, message):
    done = CliRunner().invoke(study, arguments, input=text)
    assert done.exit_code
    assert message in (str(done.exception) if isinstance(done.exception, Refusal) else done.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_stops_runs_that_would_take_minutes(tmp_path):
    spec = {"kind": "backprop", "dataset": "german-credit", "target_mse": 0}
    design = {"spec": spec, "vary": {"max_epochs": [1, 1_000_000]}, "runs": 9, "curves": 0}
    (path := tmp_path / "study.json").write_text(json.dumps(design), encoding="utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, path], start_new_session=True, **pipes) as process:
        try:
            assert "of 18 runs" in process.stderr.readline()
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            printed, errors = process.communicate(timeout=30)  # ends when the workers have too
        finally:
            process.kill()
    assert (process.returncode, printed) == (130, "")
    assert errors.splitlines()[-1].startswith("Stopped after")
    assert "Traceback" not in errors
