import numpy as np
import pytest
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.levene import levene, levene_p_values
from stats_engine.simulation import simulated_share
from tests.reference import assert_matches, each_case


@each_case("levene")
def test_it_agrees_with_r(case):
    assert_matches(case, vars(levene(case["input"]["groups"], centre=case["input"]["center"])))


def test_many_experiments_agree_with_scipy_and_stay_near_the_level():
    a, b = np.split(np.random.default_rng(1).normal(size=(10_000, 100)), [40], axis=1)
    p = levene_p_values([a, b])
    assert p[:20] == pytest.approx(stats.levene(a[:20], b[:20], axis=1).pvalue)
    # The median makes it a little conservative.
    assert 0.04 < simulated_share(p <= 0.05).value < 0.055


def test_a_large_offset_changes_nothing():
    groups = [np.array([1, 5, 2, 8.0]), np.array([3, 4, 4, 6, 5.0])]
    far = levene([group + 1e12 for group in groups], centre="mean")
    assert far.f == pytest.approx(stats.levene(*groups, center="mean").statistic, rel=1e-12)


@pytest.mark.parametrize(
    "groups", [[[1, 2, 3]], [[1], [1, 2, 4]], [[0.1, 0.4], [0.3, 0.9]], [[2, 2, 2], [5, 5, 5]]]
)
def test_too_few_or_equally_distant_values_have_no_answer(groups):
    with pytest.raises(NoAnswer):
        levene(groups)
