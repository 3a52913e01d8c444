import inspect
import json
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from app.domain.datasets.bundled import bundled_dataset
from app.engine.dataset import Attribute, Dataset
from app.engine.trees.information import entropy
from app.engine.trees.learning import Learner, learn
from app.engine.trees.pruning import expected_errors
from app.engine.trees.rules import rules
from app.engine.trees.settings import C45, ID3
from app.engine.trees.tree import Tree

WEATHER = bundled_dataset("weather-nominal")


def one_number(values, labels):
    x, y = np.array(values, dtype=float)[:, None], np.array(labels, dtype=float)
    return Dataset((Attribute("x"),), x, Attribute("y", ("a", "b")), y)


@pytest.mark.parametrize("counts", [[9, 5], [4, 0], [1, 1, 1, 1], [2.5, 0.25, 7]])
def test_entropy_agrees_with_scipy(counts):
    assert entropy(np.array(counts, dtype=float)) == pytest.approx(stats.entropy(counts, base=2))


def test_the_first_split_of_the_weather_data_has_the_textbook_values():
    decision = next(Learner(WEATHER).grow())
    assert decision.entropy == pytest.approx(0.940, abs=5e-4)
    gains = [candidate.gain for candidate in decision.candidates]
    ratios = [candidate.gain_ratio for candidate in decision.candidates]
    assert gains == pytest.approx([0.247, 0.029, 0.152, 0.048], abs=5e-4)
    assert ratios == pytest.approx([0.156, 0.019, 0.152, 0.049], abs=5e-4)
    assert decision.average_gain == pytest.approx(0.119, abs=5e-4)
    assert decision.chosen.attribute == 0


def test_gain_is_mutual_information_scaled_by_the_share_of_known_values():
    votes = bundled_dataset("votes")
    candidates = next(Learner(votes).grow()).candidates
    assert len(candidates) == 16
    for candidate in candidates:
        column = votes.x[:, candidate.attribute]
        known = ~np.isnan(column)
        bits = mutual_info_score(column[known].astype(int), votes.y[known].astype(int)) / np.log(2)
        assert candidate.gain == pytest.approx(known.mean() * bits)


def test_id3_takes_the_highest_gain_where_c45_takes_the_best_ratio():
    y = np.repeat([0.0, 1.0], 20)
    nearly_the_class = np.r_[1.0, y[1:]]
    many_values = np.arange(40) // 4
    attributes = (Attribute("ten", tuple("0123456789")), Attribute("two", ("n", "y")))
    x = np.column_stack([many_values, nearly_the_class, np.arange(40) % 2])
    data = Dataset((*attributes, Attribute("noise", ("n", "y"))), x, Attribute("y", ("a", "b")), y)
    assert learn(data, ID3).root.question.attribute == 0
    assert learn(data, C45).root.question.attribute == 1


def test_id3_fits_the_contact_lenses_exactly():
    lenses = bundled_dataset("contact-lenses")
    tree = learn(lenses, ID3)
    assert (tree.predict(lenses.x) == lenses.y).all()
    assert tree.leaves == 9


def test_id3_cuts_at_the_midpoint_and_c45_at_a_value_of_the_table():
    data = one_number([1, 2, 3, 7, 8, 9], [0, 0, 0, 1, 1, 1])
    assert learn(data, ID3).root.question.threshold == 5
    assert learn(data, C45).root.question.threshold == 3


def test_neighbouring_floats_are_told_apart():
    low = np.nextafter(1e15, 2e15)
    data = one_number([low] * 3 + [np.nextafter(low, 2e15)] * 3, [0, 0, 0, 1, 1, 1])
    assert (learn(data).predict(data.x) == data.y).all()


def test_a_missing_value_follows_every_branch_in_proportion():
    # Humid and calm: the 5 sunny days say no; the 4 overcast and the 5 rainy ones say yes.
    row = np.array([[np.nan, 0, 0, 1]])
    assert learn(WEATHER).probabilities(row)[0] == pytest.approx([9 / 14, 5 / 14])


@pytest.mark.parametrize("rows", [1, 6, 9])
def test_a_leaf_without_errors_is_charged_the_exact_binomial_limit(rows):
    rate = expected_errors(rows, 0, 0.25) / rows
    assert stats.binom.cdf(0, rows, rate) == pytest.approx(0.25)


def test_a_leaf_with_errors_is_charged_close_to_the_binomial_limit():
    exact = stats.beta.ppf(0.75, 20 + 1, 100 - 20)
    assert expected_errors(100, 20, 0.25) / 100 == pytest.approx(exact, abs=0.002)


def test_lower_confidence_prunes_more():
    credit = bundled_dataset("german-credit")
    settings = [replace(C45, prune=False), C45, replace(C45, confidence=0.01)]
    unpruned, usual, strict = (learn(credit, s).nodes for s in settings)
    assert unpruned > usual > strict


def test_the_rules_of_the_weather_data():
    assert [str(rule) for rule in rules(learn(bundled_dataset("weather")))] == [
        "outlook = sunny ∧ humidity ≤ 75 → yes",
        "outlook = sunny ∧ humidity > 75 → no",
        "outlook = overcast → yes",
        "outlook = rainy ∧ windy = TRUE → no",
        "outlook = rainy ∧ windy = FALSE → yes",
    ]


def test_each_row_meets_one_rule_which_says_what_the_tree_says():
    data = bundled_dataset("spiral")
    tree = learn(data, ID3)
    found = rules(tree)
    assert max(len(rule.conditions) for rule in found) == 4  # two bounds on each attribute
    for point, label in zip(data.x, tree.predict(data.x), strict=True):
        values = dict(zip(("x1", "x2"), point, strict=True))
        met = [
            rule.label
            for rule in found
            if all((values[c.attribute] > c.value) == (c.relation == ">") for c in rule.conditions)
        ]
        assert met == [data.target.categories[label]]


def test_a_tree_loaded_from_json_predicts_the_same():
    votes = bundled_dataset("votes")
    tree = learn(votes)
    loaded = Tree.from_json(json.loads(json.dumps(tree.to_json(), allow_nan=False)))
    assert np.array_equal(loaded.probabilities(votes.x), tree.probabilities(votes.x))
    assert (loaded.attributes, loaded.target) == (votes.attributes, votes.target)


def test_a_tree_may_be_deeper_than_the_recursion_limit():
    stripes = np.repeat(np.arange(150), 3)
    data = one_number(stripes, stripes % 2)
    settings = replace(ID3, prune=True)
    learn(data.rows(np.arange(9)), settings)  # loading the kernels needs a deep stack
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 80)
    try:
        tree = Tree.from_json(json.loads(json.dumps(learn(data, settings).to_json())))
        predicted, found = tree.predict(data.x), rules(tree)
    finally:
        sys.setrecursionlimit(limit)
    depths = {tree.root: 0}
    for node in tree.root.walk():
        depths |= dict.fromkeys(node.branches, depths[node] + 1)
    assert max(depths.values()) == 149
    assert (predicted == data.y).all()
    assert len(found) == 150
