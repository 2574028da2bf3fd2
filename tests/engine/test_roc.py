import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from stats_engine import NoAnswer
from stats_engine.roc import random_pairs, roc_curve
from stats_engine.screening import HEALTHY_MEAN, SD, NormalScores, relative_cost
from tests.reference import assert_matches, each_case

_SCORES = st.lists(st.integers(0, 6), min_size=2, max_size=12)


def labelled(positives, negatives):
    return [1] * len(positives) + [0] * len(negatives), np.array([*positives, *negatives], float)


@each_case("roc")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_the_curve_agrees_with_r(case, offset):
    curve = roc_curve(case["input"]["labels"], np.add(case["input"]["scores"], offset))
    assert_matches(case, {"auc": curve.auc, "fpr": curve.fpr, "tpr": curve.tpr})


@given(_SCORES, _SCORES)
def test_the_area_and_its_error_come_from_the_table_of_pairs(positives, negatives):
    curve = roc_curve(*labelled(positives, negatives))
    pairs = (np.sign(np.subtract.outer(positives, negatives)) + 1) / 2
    assert curve.auc == pytest.approx(pairs.mean())
    variance = sum(each.var(ddof=1) / each.size for each in (pairs.mean(0), pairs.mean(1)))
    assert curve.auc_se() == pytest.approx(np.sqrt(variance), abs=1e-12)


@given(_SCORES, _SCORES, st.integers(-1, 7))
def test_average_precision_and_rates_agree_with_their_definitions(positives, negatives, cut):
    labels, scores = labelled(positives, negatives)
    curve = roc_curve(labels, scores)
    assert curve.average_precision == pytest.approx(metrics.average_precision_score(labels, scores))
    expected = [np.mean(np.array(each) >= cut) for each in (positives, negatives)]
    assert curve.rates_at(cut) == pytest.approx(expected)


@pytest.mark.parametrize(("separation", "ill", "healthy"), [(2, 40, 60), (0, 20, 20), (1, 20, 200)])
def test_the_interval_covers_the_true_area_95_times_in_100(separation, ill, healthy):
    test, rng = NormalScores(separation), np.random.default_rng(1)
    curves = (roc_curve(*test.sample(ill, healthy, rng=rng)) for _ in range(1500))
    covered = np.mean([curve.auc_interval().covers(test.auc) for curve in curves])
    assert covered == pytest.approx(0.95, abs=0.022)


def test_a_pair_is_under_the_curve_exactly_when_it_is_in_order():
    cases = NormalScores(1).sample(15, 20, rng=0)
    curve, pairs = roc_curve(*cases), random_pairs(*cases, 5000, rng=1)
    height = curve.tpr[np.searchsorted(curve.fpr, pairs.across)]
    assert np.array_equal(pairs.up < height, pairs.positive > pairs.negative)
    assert pairs.in_order.value == pytest.approx(curve.auc, abs=3 * pairs.in_order.error)
    assert np.array_equal(random_pairs(*cases, 10, rng=1).positive, pairs.positive[:10])


def test_data_without_an_answer_are_explained():
    with pytest.raises(NoAnswer, match="same class"):
        roc_curve([1, 1], [1, 2])
    with pytest.raises(NoAnswer, match="one member"):
        roc_curve([1, 0, 0], [2, 1, 3]).auc_interval()
    for scores, reason in ([3, 4, 1, 2], "separated"), ([1, 1, 1, 1], "ties"):
        with pytest.raises(NoAnswer, match=reason):
            roc_curve([1, 1, 0, 0], scores).auc_interval()


def test_normal_rates_are_the_alpha_and_power_of_a_z_test():
    recall, fpr = NormalScores(2.5).rates_at(HEALTHY_MEAN + SD * stats.norm.isf(0.05))
    assert (fpr, recall) == pytest.approx((0.05, stats.norm.sf(stats.norm.isf(0.05) - 2.5)))


@pytest.mark.parametrize(("prevalence", "cost"), [(0.5, 1), (0.01, 20), (0.3, 0.2)])
def test_cost_is_least_where_the_posterior_is_one_over_one_plus_the_cost(prevalence, cost):
    cuts = np.linspace(0, 100, 100_001)
    best = cuts[relative_cost(*NormalScores(2).rates_at(cuts), prevalence, cost).argmin()]
    ill, healthy = stats.norm.pdf(best, [HEALTHY_MEAN + 2 * SD, HEALTHY_MEAN], SD)
    posterior = prevalence * ill / (prevalence * ill + (1 - prevalence) * healthy)
    assert posterior == pytest.approx(1 / (1 + cost), rel=1e-3)
