import json
from itertools import pairwise

import numpy as np
import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.engine.training import Status
from app.refusal import Refusal


def run(**fields):
    return run_experiment(parse_spec({"kind": "genetic"} | fields), bundled_dataset)


@pytest.mark.parametrize("landscape", ["waves", "hill"])
@pytest.mark.parametrize(
    "fields",
    [
        {"encoding": "binary"},
        {"encoding": "gray"},
        {"encoding": "real"},
        {"encoding": "real", "mutation": "binary"},
    ],
)
def test_every_encoding_climbs_to_the_summit(landscape, fields):
    result = run(landscape=landscape, target_fitness=0.98, max_generations=300, **fields)
    assert result.status == Status.CONVERGED
    assert result.model["point"] == pytest.approx(result.scene["summit"], abs=0.5)


def test_hamming_cliffs_hold_up_binary_runs_and_not_gray_ones():
    def stuck(encoding):
        fields = {"landscape": "hill", "target_fitness": 0.999, "max_generations": 100}
        runs = [run(encoding=encoding, snapshots=0, seed=seed, **fields) for seed in range(30)]
        return sum(result.status != Status.CONVERGED for result in runs)

    assert stuck("binary") > stuck("gray") + 2


def test_the_frames_can_be_checked_by_hand():
    frames = run(landscape="parabola", gene_bits=5, population=4, selection="roulette").frames
    assert [frame["step"] for frame in frames] == list(range(41))
    for frame, following in pairwise(frames):
        squares = np.array([int(text, 2) ** 2 for text in frame["chromosomes"]])
        brood = frame["brood"]
        assert frame["fitness"] == squares.tolist()
        assert frame["chances"] == pytest.approx(squares / squares.sum(), abs=1e-6)
        wheel = squares.cumsum() / squares.sum()
        assert brood["parents"] == [(wheel <= spin).sum() for spin in brood["draws"]]
        assert brood["mutants"] == following["chromosomes"]


def test_real_genes_stay_on_the_landscape():
    result = run(landscape="parabola", encoding="real", mutation_sigma=20, mutation_rates=[1, 1])
    points = np.array([frame["points"] for frame in result.frames])
    assert (points.min(), points.max()) == (0, 31)


def test_without_mutation_the_population_loses_its_diversity():
    diversity = run(mutation_rates=[0, 0], max_generations=200).curves["diversity"]
    assert diversity[0] > 1
    assert diversity[-1] == 0


def test_a_long_run_of_a_large_population_keeps_a_small_result():
    result = run(landscape="ripples", population=200, gene_bits=24, max_generations=300)
    assert len(json.dumps(vars(result), allow_nan=False)) < 600_000
    assert result.frames[-1]["step"] == result.curves["step"][-1] == 300
    assert all("brood" in frame for frame in result.frames[:-1])


def test_a_seed_fixes_the_run_and_other_operators_start_from_the_same_population():
    assert run().frames == run().frames != run(seed=2).frames
    other = run(selection="roulette", crossover="one_point")
    assert other.frames[0]["chromosomes"] == run().frames[0]["chromosomes"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"population": 5, "elite": 5}, "elite must be smaller"),
        ({"mutation_rates": [0.04, 0.02]}, "lower mutation rate first"),
        ({"selection": "best"}, "selection must be one of"),
    ],
)
def test_settings_that_cannot_breed_are_refused(fields, message):
    with pytest.raises(Refusal, match=message):
        run(**fields)
