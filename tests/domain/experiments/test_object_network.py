import json

import pytest

from app.domain.datasets.bundled import bundled_dataset
from app.domain.experiments.kinds import parse_spec, run_experiment

SMALL = {"kind": "hybrid", "dataset": "sine", "hidden": [3], "target_mse": 0, "max_epochs": 50}


def run(**fields):
    result = run_experiment(parse_spec(SMALL | fields), bundled_dataset)
    return result, result.scene["object_network"]


def play(net):
    """Each firing with the objects that exist after it. A firing that is not enabled fails."""
    objects, present = net["objects"], set(net["initial"])
    born = set(present)
    for firing in net["firings"]:
        assert objects[firing["actor"]]["active"]
        assert {firing["actor"], *firing["consumed"]} <= present
        assert not born & set(firing["produced"])
        born |= set(firing["produced"])
        present = present - set(firing["consumed"]) | set(firing["produced"])
        yield firing, [objects[i] for i in sorted(present)]
    assert born == set(range(len(objects)))


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"population": 7},
        {"population": 6, "elite": 1},
        {"max_generations": 2},
        {"target_mse": 1},
        {"target_mse": 0.07, "snapshots": 1},
        {"learning_rate": 100},
    ],
)
def test_the_net_plays_to_the_end_and_delivers_the_runs_own_network(fields):
    result, net = run(**fields)
    for firing, present in play(net):
        assert {token["place"] for token in present} <= set(net["places"])
        if firing["action"] in ("evaluate", "skip"):
            places = [token["place"] for token in present if not token["active"]]
            assert sorted(places) == ["best"] + ["population"] * fields.get("population", 30)
    supervisor, delivered = present
    assert (supervisor["kind"], delivered["place"]) == ("supervisor", "result")
    assert delivered["genes"] == pytest.approx(result.model["weights"], abs=1e-3)
    assert delivered["error"] == pytest.approx(result.summary["train_mse"], rel=1e-4)
    assert firing["detail"] == {"status": result.status}


def test_the_supervisor_replaces_the_operators_with_a_trainer():
    crews = [
        [token["kind"] for token in present if token["active"]] for _, present in play(run()[1])
    ]
    assert list(dict.fromkeys(map(tuple, crews))) == [
        ("supervisor", "evaluation", "selection", "crossover", "mutation"),
        ("supervisor", "trainer"),
        ("supervisor",),
    ]


def test_each_firing_explains_the_genes_of_what_it_makes():
    result, net = run(max_generations=3, elite=2, mutation_rates=[0.2, 0.2])
    actions = set()
    for firing in net["firings"]:
        old, new = ([net["objects"][i] for i in firing[side]] for side in ("consumed", "produced"))
        before, after = ([token["genes"] for token in tokens] for tokens in (old, new))
        actions.add(firing["action"])
        match firing["action"], firing["detail"]:
            case "select", {"copy_of": originals}:
                assert after == [net["objects"][i]["genes"] for i in originals]
            case "cross", {"masks": masks}:
                for c, mask in enumerate(masks):
                    taken = [before[c if bit == "1" else 1 - c][g] for g, bit in enumerate(mask)]
                    assert after[c] == taken
            case "mutate", {"genes": hit}:
                assert {g for g in range(10) if before[0][g] != after[0][g]} <= set(hit)
            case "evaluate", _:
                assert before[:30] == after[:30]
                errors = [token["error"] for token in new[:30]]
                assert errors == pytest.approx(result.frames[firing["step"]]["errors"], abs=1e-6)
    assert actions == {"evaluate", "select", "cross", "mutate", "hand_over", "train", "deliver"}


def test_a_population_too_large_to_keep_goes_from_its_start_to_its_end_in_one_firing():
    _, net = run(hidden=[150, 150], max_generations=2, max_epochs=1, learning_rate=1e-4)
    actions = [firing["action"] for firing, _ in play(net)]
    assert actions == ["evaluate", "skip", "hand_over", "train", "deliver"]


@pytest.mark.parametrize("population", [30, 200])
def test_the_account_of_a_long_run_is_short(population):
    _, net = run(population=population, hidden=[10], max_generations=300, max_epochs=5000)
    assert len(net["firings"]) < 350
    assert len(json.dumps(net)) < 400_000
