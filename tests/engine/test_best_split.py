import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_wine
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from stats_engine import NoAnswer
from stats_engine.best_split import category_order, counts_by_side, every_cut


def bits(left, classes):
    return mutual_info_score(left, classes) / np.log(2)


@pytest.mark.parametrize("criterion", ["entropy", "gini"])
@pytest.mark.parametrize("offset", [0, 1e9])
def test_the_best_cut_of_each_column_is_scikit_learns(criterion, offset):
    table, classes = load_wine(return_X_y=True)
    for x in table.T:
        tree = DecisionTreeClassifier(criterion=criterion, max_depth=1)
        stump = tree.fit(x[:, None], classes).tree_
        gain = stump.impurity @ (stump.n_node_samples * [1, -1, -1]) / x.size
        cuts = every_cut(x + offset, classes, criterion)
        assert cuts.gain == pytest.approx(gain)
        assert cuts.threshold - offset == pytest.approx(stump.threshold[0], abs=1e-5)


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from("abc")), max_size=12))
def test_every_gain_is_the_mutual_information_of_side_and_class(rows):
    x, classes = map(np.array, zip((0, "a"), (3, "a"), *rows, strict=True))
    cuts = every_cut(x, classes)
    expected = [bits(x <= cut, classes) for cut in cuts.thresholds]
    assert cuts.gains == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("kinds", [2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_one_cut_of_the_lined_up_categories_makes_the_best_two_sets(kinds, seed):
    x, classes = np.random.default_rng(seed).integers([6, kinds], size=(80, 2)).T
    sets = (each for size in (1, 2, 3) for each in itertools.combinations(range(6), size))
    best = max(bits(np.isin(x, each), classes) for each in sets)
    assert every_cut(category_order(x, classes).argsort()[x], classes).gain == pytest.approx(best)


def test_many_categories_still_isolate_a_class():
    x = np.arange(300) % 30
    place = category_order(x, x % 3).argsort()
    assert every_cut(place[x], x % 3).gain == pytest.approx(np.log2(3) - 2 / 3)


def test_a_cut_between_adjacent_floats_divides_them():
    x = [np.nextafter(1, 0), 1]
    assert counts_by_side(x, [0, 1], every_cut(x, [0, 1]).threshold).tolist() == [[1, 0], [0, 1]]


def test_noise_with_more_distinct_values_gains_more():
    rng = np.random.default_rng(0)
    few, many = (
        np.mean([every_cut(*rng.integers([[most], [2]], size=(2, 90))).gain for _ in range(200)])
        for most in (2, 1000)
    )
    assert few == pytest.approx(1 / (2 * 90 * np.log(2)), rel=0.3)  # G² has mean 1.
    assert 0.03 < many < 0.05


def test_columns_that_cannot_be_cut_are_refused():
    with pytest.raises(NoAnswer, match="constant"):
        every_cut([2, 2], [0, 1])
    with pytest.raises(NoAnswer, match="no rows"):
        every_cut([], [])
    with pytest.raises(ValueError, match="one label"):
        every_cut([1, 2], [0])
