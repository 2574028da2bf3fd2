import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from stats_engine.simulation import simulated_share
from stats_engine.studies import Study, verdicts
from tests.reference import CASES, assert_matches, each_case


def t_values(study, count, seed=1):
    return study.repeated(rng=seed).statistics(lambda t: t, count)


@each_case("power_t", lambda case: "n" in case["input"])
def test_exact_and_simulated_power_agree_with_r(case):
    data = case["input"]
    study = Study(data["d"], data["n"], data["design"], data["sides"])
    assert_matches(case, {"power": study.power(data["alpha"])})
    found = simulated_share(study.p_values(t_values(study, 20_000)) <= data["alpha"])
    assert found.value == pytest.approx(case["expected"]["power"], abs=3.5 * found.error)


@pytest.mark.parametrize("design", ["two_sample", "paired"])
@pytest.mark.parametrize(("d", "n"), [(0, 3), (1.5, 3), (0.5, 20), (0.4, 60)])
def test_the_density_and_quantiles_are_the_noncentral_t(d, n, design):
    study, t = Study(d, n, design), np.linspace(-5, 15, 41)
    known = stats.nct(study.df, study.shift)
    assert study.t_density(t) == pytest.approx(known.pdf(t), abs=1e-5)
    assert known.cdf(study.t_quantile(0.3)) == pytest.approx(0.3)


def test_the_density_holds_the_power_in_a_large_study():
    study = Study(0.3, 500)
    t = np.linspace(study.critical(0.001), 12, 2000)
    assert np.trapezoid(study.t_density(t), t) == pytest.approx(study.power(0.001), abs=1e-5)


def test_drawing_t_directly_matches_testing_raw_data():
    a, b = np.random.default_rng(2).normal(size=(2, 10_000, 4))
    raw = stats.ttest_ind(b + 0.8, a, axis=1).statistic
    assert stats.ks_2samp(raw, t_values(Study(0.8, 4), 10_000)).pvalue > 0.01


def test_the_effect_and_the_size_change_without_changing_the_luck():
    small, large = t_values(Study(0, 30), 500), t_values(Study(0.5, 60), 500)
    assert np.corrcoef(small, large)[0, 1] > 0.97


@pytest.mark.parametrize("sides", [1, 2])
def test_p_is_flat_with_no_effect_and_follows_its_shares_with_one(sides):
    assert Study(0, 5, sides=sides).p_shares(20) == pytest.approx([0.05] * 20)
    study = Study(0.3, 15, sides=sides)
    counts, _ = np.histogram(study.p_values(t_values(study, 20_000)), 10, (0, 1))
    assert stats.chisquare(counts, 20_000 * study.p_shares(10)).pvalue > 0.001


def test_a_good_test_of_long_shots_gives_mostly_false_alarms():
    known = CASES["bayes_rule_screening"]["expected"]["posterior"][0]
    assert verdicts(0.01, power=0.95, alpha=0.05).true_share == pytest.approx(known)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.floats(0.001, 0.999), st.floats(0.001, 0.999))
def test_a_test_with_no_more_power_than_alpha_tells_nothing(real, alpha):
    ends = verdicts(real, power=alpha, alpha=alpha)
    assert (sum(ends), ends.true_share) == pytest.approx((1, real))
