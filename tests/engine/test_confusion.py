import numpy as np
import pytest
from sklearn import metrics

from stats_engine.confusion import Confusion, confusion_at
from tests.reference import CASES, assert_matches, each_case


@each_case("confusion_metrics")
def test_rates_agree_with_r_and_zero_over_zero_is_undefined(case):
    counts = Confusion(**case["input"])
    actual = {name: getattr(counts, name) for name in case["expected"]}
    undefined = [name for name, value in case["expected"].items() if value is None]
    assert [name for name, value in actual.items() if value is None] == undefined
    assert_matches(case, actual, apart_from=undefined)


def test_counts_agree_with_scikit_learn_and_a_score_on_the_threshold_is_flagged():
    rng = np.random.default_rng(0)
    labels, scores = rng.integers(2, size=200), rng.integers(10, size=200)
    counts = confusion_at(labels, scores, 4)
    expected = metrics.confusion_matrix(labels, scores >= 4).ravel().tolist()
    assert [counts.tn, counts.fp, counts.fn, counts.tp] == expected


def test_expected_precision_is_bayes_rule():
    posterior = CASES["bayes_rule_screening"]["expected"]["posterior"][0]
    assert Confusion.expected(0.95, 0.05, 0.01).precision == pytest.approx(posterior)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="labels"):
        confusion_at([0, 2], [1, 2], 1)
    with pytest.raises(ValueError, match="0 or more"):
        Confusion(1, -1, 1, 1)
