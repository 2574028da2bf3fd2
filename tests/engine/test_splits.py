import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import datasets

from stats_engine.checks import NoAnswer
from stats_engine.splits import assign_folds, fold_splits, split_rows
from tests.reference import CASES, each_case


@each_case("gaussian_naive_bayes", where=lambda case: "split" in case["input"])
def test_a_stratified_split_holds_out_the_reference_rows(case):
    given = case["input"]
    classes = getattr(datasets, given["loader"].rpartition(".")[2])().target
    share, seed = given["split"]["test_size"], given["split"]["random_state"]
    split = split_rows(classes.size, share, classes=classes, rng=seed)
    assert split.test.tolist() == given["test_index"]


def test_folds_are_those_of_the_worked_example():
    assert assign_folds(200, 10, rng=42).tolist() == CASES["cv_ols_vs_ridge"]["input"]["fold"]


@given(st.integers(10, 60), st.floats(0.05, 0.9), st.integers(0, 2**40))
def test_every_row_is_on_exactly_one_side(rows, share, seed):
    split = split_rows(rows, share, rng=seed)
    assert sorted([*split.train, *split.test]) == list(range(rows))


@given(st.integers(10, 60), st.integers(2, 10))
def test_every_row_is_held_out_once_in_folds_of_nearly_equal_size(rows, k):
    splits = list(fold_splits(assign_folds(rows, k, rng=np.random.default_rng(0))))
    assert sorted(np.concatenate([split.test for split in splits])) == list(range(rows))
    assert all(sorted([*train, *test]) == list(range(rows)) for train, test in splits)
    assert np.ptp([split.test.size for split in splits]) <= 1


def test_stratified_folds_share_out_a_rare_class():
    classes = np.array(["common"] * 45 + ["rare"] * 5)
    assert sorted(assign_folds(50, 5, classes=classes, rng=1)[45:]) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("hold_out", "reason"),
    [
        (lambda: split_rows(5, 0.4, classes=[0, 0, 0, 0, 1]), "one member"),
        (lambda: split_rows(1, 0.5), "fewer than two rows"),
        (lambda: split_rows(3, 0.9), "too few on one side"),
        (lambda: split_rows(6, 0.1, classes=[0, 0, 0, 1, 1, 1]), "too few on one side"),
        (lambda: assign_folds(4, 5), "at least 5 rows"),
        (lambda: assign_folds(6, 3, classes=[0, 0, 0, 0, 1, 1]), "in every class"),
    ],
)
def test_too_few_rows_are_explained(hold_out, reason):
    with pytest.raises(NoAnswer, match=reason):
        hold_out()
