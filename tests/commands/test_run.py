import json
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import main

XOR = {"kind": "backprop", "dataset": "xor", "train_fraction": 1, "learning_rate": 2}


def run(spec, *options):
    return CliRunner().invoke(main, ["run", "-", *options], input=spec)


def test_json_holds_the_status_and_summary():
    printed = json.loads(run(json.dumps(XOR), "--json").stdout)
    assert (printed["status"], printed["summary"]["train_hits"]) == ("converged", 1)
    assert {"steps", "seconds", "train_mse", "validation_hits"} <= printed["summary"].keys()


def test_full_json_holds_the_model():
    assert json.loads(run(json.dumps(XOR), "--full").stdout)["model"]["sizes"] == [2, 10, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_table_names_each_figure_whichever_editor_saved_the_spec(encoding):
    lines = run('{"kind": "threshold"}'.encode(encoding)).stdout.splitlines()
    assert ["rows_right", "4"] in [line.split() for line in lines]


def test_the_data_set_may_be_a_file(tmp_path):
    path = tmp_path / "line.csv"
    path.write_text("x,y\n" + "".join(f"{x}.5,{2 * x}.25\n" for x in range(30)), encoding="utf-8")
    spec = {"kind": "delta", "dataset": str(path), "target_mse": 1e-4}
    assert json.loads(run(json.dumps(spec), "--json").stdout)["status"] == "converged"


def test_divergence_is_explained_on_standard_error():
    result = run('{"kind": "delta", "learning_rate": 10}', "--json")
    assert json.loads(result.stdout)["status"] == "diverged"
    assert "Diverged at step 1" in result.stderr


@pytest.mark.parametrize(
    ("spec", "message"),
    [("{kind", "not valid JSON"), ('{"kind": "som", "iterations": 0}', "must be at least 1")],
)
def test_a_bad_spec_fails_with_a_message(spec, message):
    result = run(spec)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_the_run_as_stopped(tmp_path):
    path = tmp_path / "long.json"
    spec = {"kind": "backprop", "dataset": "german-credit", "target_mse": 0, "max_epochs": 200_000}
    path.write_text(json.dumps(spec), encoding="utf-8")
    command = [sys.executable, "-m", "app", "run", path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        progress = process.stderr.readline()
        process.send_signal(signal.SIGINT)
        printed = json.loads(process.communicate()[0])
    assert b"of at most 200,000" in progress
    assert (printed["status"], process.returncode) == ("stopped", 130)
    assert 0 < printed["summary"]["steps"] < 200_000
