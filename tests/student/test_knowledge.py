import gzip
import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import roc_auc_score

from app.commands.model import model
from app.evaluation.calibration import auc, calibration, calibration_error
from app.student.knowledge import Attempt, Knowledge, fit, learn, predict_log

SHARED = Path(__file__).parents[3] / "shared" / "data"


def rasch_log(students, rng):
    """Simulated answers whose true chances are known."""
    difficulty = np.random.default_rng(0).normal(size=40)
    for student in range(students):
        ability = rng.normal()
        for item in rng.integers(40, size=80):
            chance = 1 / (1 + np.exp(difficulty[item] - ability))
            yield (student, Attempt(str(item), [str(item % 5)], rng.random() < chance)), chance


def evaluate(*arguments):
    result = CliRunner().invoke(model, ["evaluate", *map(str, arguments), "--json"])
    return json.loads(result.output) if result.exit_code == 0 else result.exception


def test_the_first_prediction_and_update_follow_the_formulas():
    # z = 0.5; V = 1 + 0.7 + 0.5 + 0.5 + 0.2 + 0.1 (first try) = 3
    p = 1 / (1 + np.exp(-0.5 / np.sqrt(1 + 3 * np.pi / 8)))
    student, shared = Knowledge(), {}
    assert learn(shared, student, Attempt("i", ["s"], True)) == pytest.approx(p)
    assert student.weights["student"][0] == pytest.approx(0.5 * (1 - p) / (1 + p * (1 - p) * 3))
    assert shared == {}


def test_it_comes_near_the_true_chances_of_a_model_unlike_its_own():
    rng = np.random.default_rng(1)
    shared = fit(row for row, _ in rasch_log(100, rng))
    log, truth = zip(*rasch_log(60, rng), strict=True)
    outcomes, chances = [attempt.correct for _, attempt in log], predict_log(shared, log)
    assert auc(chances, outcomes) > roc_auc_score(outcomes, truth) - 0.035
    assert calibration_error(calibration(chances, outcomes)) < 0.03


def test_auc_agrees_with_scikit_learn_on_ties():
    rng = np.random.default_rng(2)
    chances = rng.integers(0, 6, 300) / 5
    outcomes = rng.random(300) < chances
    assert auc(chances, outcomes) == pytest.approx(roc_auc_score(outcomes, chances))


def test_calibration_error_weighs_bins_by_their_answers():
    bins = calibration([0.15, 0.15, 0.15, 1.0], [0, 0, 1, 0])
    assert calibration_error(bins) == pytest.approx((3 * (1 / 3 - 0.15) + 1) / 4)


def test_a_prediction_never_sees_its_own_answer_or_later_ones(tmp_path):
    def predictions(last):
        rows = "student;item;skill;correct\r\n" + "ñ;1;s;1\r\n" * 5 + f"ñ;1;s;{last}\r\n\r\n"
        (tmp_path / "log.csv.gz").write_bytes(gzip.compress(rows.encode("utf-8-sig")))
        evaluate(tmp_path / "train.csv", tmp_path / "log.csv.gz", "--predictions", tmp_path / "p")
        return (tmp_path / "p").read_text("utf-8").split()

    (tmp_path / "train.csv").write_text("student,item,skill,correct\na,1,s,0\n", "utf-8")
    assert len(predictions(0)) == 6
    assert predictions(0) == predictions(1)


def test_a_bad_row_is_named(tmp_path):
    (log := tmp_path / "log.csv").write_text("student,item,skill,correct\na,1,s,yes?\n", "utf-8")
    assert "line 2" in str(evaluate(log, log))


@pytest.mark.skipif(not SHARED.exists(), reason="the public logs are not part of the project")
def test_real_students_are_predicted_well():
    figures = evaluate(SHARED / "spanish_train.csv.gz", SHARED / "spanish_test.csv.gz")
    assert figures["auc"] >= 0.86
    assert figures["calibration_error"] <= 0.02
