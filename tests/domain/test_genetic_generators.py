"""The problems on genetic algorithms against plain arithmetic, and the runs that lessons quote."""

from itertools import accumulate, product

import numpy as np
import pytest

from app.domain.content.files import read_course
from app.domain.datasets.bundled import bundled_dataset
from app.domain.exercises.generators import GENERATORS
from app.domain.experiments.kinds import parse_spec, run_experiment
from app.settings import RESOURCES


def variants(name):
    for seed in range(25):
        variant = GENERATORS[name]().draw(np.random.default_rng(seed))
        yield variant.values, {step: key.answer for step, key in variant.steps.items()}


def series(values, name, count):
    return [values[f"{name}{n}"] for n in range(1, count + 1)]


def test_bits_are_decoded_as_python_reads_them():
    for v, key in variants("decode_gene"):
        code, span = int(v["bits"], 2), v["high"] - v["low"]
        assert key["number"] == [code]
        assert key["value"] == pytest.approx(
            [v["low"] + span * code / int("1" * len(v["bits"]), 2)]
        )
        assert key["length"] == [round(span / v["step"]).bit_length()]
    for v, key in variants("gray_code"):
        first, second = int(v["k"]), int(key["read"][0])
        assert (key["binary"], key["gray"]) == (f"{first:06b}", f"{first ^ first >> 1:06b}")
        assert v["given"] == f"{second ^ second >> 1:06b}"


def test_a_penalty_raises_the_cost_and_the_fair_one_makes_a_tie():
    for v, key in variants("penalised_fitness"):
        assert key["costs"] == [v["t1"] + v["broken"] * v["penalty"], v["t2"]]
        assert key["fitness"] == pytest.approx([100 / cost for cost in key["costs"]])
        assert v["t1"] + v["broken"] * key["fair"][0] == v["t2"]


def test_wheels_and_tournaments_favour_the_fit():
    for v, key in variants("roulette_wheel"):
        f = series(v, "f", 4)
        p = [each / sum(f) for each in f]
        assert key["chances"] == pytest.approx(p)
        assert key["spins"] == [1 + sum(q < r for q in accumulate(p)) for r in series(v, "r", 3)]
        assert key["copies"] == pytest.approx([v["places"] * each for each in p])
        assert key["ranks"] == pytest.approx([(sorted(f).index(each) + 1) / 10 for each in f])
    for v, key in variants("cost_selection"):
        costs = series(v, "c", 3)
        assert key["chances"] == pytest.approx(
            [1 / sum(c / other for other in costs) for c in costs]
        )
        pairs = zip(series(v, "a", 3), series(v, "b", 3), strict=True)
        assert key["winners"] == [min(pair, key=lambda i: costs[int(i) - 1]) for pair in pairs]
        draws = list(product(range(int(v["count"])), repeat=int(v["size"])))
        assert key["pressure"] == pytest.approx([sum(0 in draw for draw in draws) / len(draws)])


def test_children_are_slices_of_their_parents():
    for v, key in variants("crossing"):
        k, i, j = (int(v[name]) for name in ("k", "k1", "k2"))
        couples = [(v["a"], v["b"]), (v["b"], v["a"])]
        assert key["one-point"].split() == [a[:k] + b[k:] for a, b in couples]
        assert key["two-point"].split() == [a[:i] + b[i:j] + a[j:] for a, b in couples]
        mask = int(v["mask"], 2)
        mixed = [f"{int(a, 2) & mask | int(b, 2) & ~mask:08b}" for a, b in couples]
        assert key["uniform"].split() == mixed


def test_a_gene_mutates_when_its_draw_is_below_the_rate():
    for v, key in variants("flipping_bits"):
        changed = [old != new for old, new in zip(v["child"], key["flip"], strict=True)]
        assert changed == [draw < v["rate"] for draw in v["front"] + v["back"]]
        assert key["expected"] == pytest.approx([v["count"] * v["length"] * v["small"]])
        assert key["intact"] == pytest.approx([(1 - v["small"]) ** v["length"]])
    for v, key in variants("adding_noise"):
        rate = v["high"] - v["percent"] / 100 * (v["high"] - v["low"])
        genes = zip(v["genes"], v["noise"], v["draws"], strict=True)
        assert key["rate"] == pytest.approx([rate])
        assert key["noise"] == pytest.approx(
            [g + noise * (draw < rate) for g, noise, draw in genes]
        )


def test_crossover_reaches_every_mix_of_the_columns_and_nothing_else():
    for v, key in variants("lost_bits"):
        columns = [set(column) for column in zip(*series(v, "c", 4), strict=True)]
        reach = {"".join(genes) for genes in product(*columns)}
        assert (key["best"], key["reachable"]) == (max(reach), [len(reach)])
        assert "0" in key["best"]
        assert key["back"] == pytest.approx([1 - (1 - v["rate"]) ** v["count"]])


def test_a_chromosome_lists_each_units_weights_and_then_its_bias():
    for v, key in variants("gene_places"):
        n, h, m = (int(v[size]) for size in "nhm")
        genes = [
            (layer, unit, source)
            for layer, inputs, units in [("hidden", n, h), ("output", h, m)]
            for unit in range(1, units + 1)
            for source in [*range(1, inputs + 1), "bias"]
        ]
        assert key["length"] == [len(genes)]
        assert key["weight"] == [genes.index(("hidden", v["unit"], v["source"])) + 1]
        assert key["bias"] == [genes.index(("output", v["output"], "bias")) + 1]
    for v, key in variants("chromosome_output"):
        w1, b1, w2, b2, u1, u2, b = v["genes"]
        v1, v2 = w1 * v["x"] + b1, w2 * v["x"] + b2
        assert key == {"nets": [v1, v2], "output": [u1 * (v1 >= 0) + u2 * (v2 >= 0) + b]}


def test_fitness_inverts_the_error_and_budgets_count_every_pass():
    for v, key in variants("network_fitness"):
        error = sum((d - y) ** 2 for d, y in zip(v["d"], v["y"], strict=True)) / 4
        assert key["error"] + key["fitness"] == pytest.approx([error, 1 / error])
        assert key["chance"] == pytest.approx([v["rival"] / (v["rival"] + error)])
    for v, key in variants("hybrid_budget"):
        generation = v["size"] * v["rows"]
        assert key["search"] == [generation * (v["generations"] + 1)]
        assert key["search"][0] + 2 * v["rows"] * key["epochs"][0] == v["budget"]
        assert key["search"][0] + generation * key["generations"][0] == v["budget"]


@pytest.fixture(scope="module")
def quoted():
    """Runs a lab task's preset, or one of a figure's runs, with any changes."""
    items = read_course(RESOURCES / "content").items

    def run(address, name=None, **changes):
        block = items["block", address]
        spec = block.runs[name] if name else block.preset
        return run_experiment(parse_spec(spec | changes), bundled_dataset)

    return run


def test_the_lesson_on_selection_quotes_its_runs(quoted):
    means = quoted("selection/climb-figure", "climb").curves["mean_fitness"]
    assert [means[0], means[-1]] == pytest.approx([0.26, 0.89], abs=0.005)
    first = quoted("selection/by-hand-figure", "four").frames[0]
    assert first["chromosomes"] == ["10010", "01100", "11010", "10110"]
    assert first["brood"]["draws"] == pytest.approx([0.139, 0.6, 0.275, 0.701], abs=0.0005)
    for generations in (5, 100):
        summary = quoted("selection/lab-waves", max_generations=generations).summary
        assert summary["best_fitness"] == pytest.approx(0.747, abs=0.0005)


def test_the_lesson_on_variation_quotes_its_runs(quoted):
    brood = quoted("variation/by-hand-figure", "four").frames[0]["brood"]
    assert brood["mutants"] == ["10010", "11010", "11110", "11000"]
    hasty, patient = (quoted("variation/premature-figure", run) for run in ("hasty", "patient"))
    assert hasty.summary["best_fitness"] == pytest.approx(0.7, abs=0.005)
    assert patient.summary["best_fitness"] > 0.99
    stuck = quoted("variation/lab-trap")
    assert len(set(stuck.frames[9]["chromosomes"])) == 1
    assert stuck.summary["mean_fitness"] == pytest.approx(0.69, abs=0.005)
    wild = quoted("variation/lab-trap", mutation_rates=[0.3, 0.3]).summary
    assert [wild["best_fitness"], wild["mean_fitness"]] == pytest.approx([1, 0.45], abs=0.005)


def test_the_lesson_on_neuroevolution_quotes_its_runs(quoted):
    figure = ("neuroevolution/objects-figure", "race")
    firings = quoted(*figure).scene["object_network"]["firings"]
    assert [firings[count - 1]["action"] for count in (4, 63)] == ["cross", "hand_over"]
    summaries = [quoted(*figure, seed=seed, snapshots=0).summary for seed in range(1, 21)]
    genetic, backprop, hybrid = (
        np.array([summary[f"{method}_mse"] for summary in summaries])
        for method in ("genetic", "backprop", "hybrid")
    )
    assert [genetic[0], backprop[0], hybrid[5]] == pytest.approx([0.02] * 3, abs=0.005)
    assert max(hybrid[0], backprop[5]) <= 0.001 < genetic.min()
    assert all(10 < (errors <= 0.001).sum() < 15 for errors in (backprop, hybrid))
