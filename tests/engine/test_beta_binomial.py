import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine.beta_binomial import Beta, null_probability, scaled_likelihood
from tests.reference import assert_matches, each_case

weights = st.floats(0.05, 200)
counts = st.integers(0, 60)


@each_case("beta_binomial")
def test_the_posterior_agrees_with_r(case):
    asked = case["input"]
    posterior = Beta(*asked["prior"]).after(asked["k"], asked["n"])
    found = {name: getattr(posterior, name) for name in ("mean", "mode", "sd")}
    found["posterior"] = posterior.a, posterior.b
    found["credible_interval"] = posterior.interval(asked["credibility"])
    found["prob_above_threshold"] = posterior.above(asked["threshold"])
    assert_matches(case, found)
    assert (posterior.mode is None) == ("mode" not in case["expected"])


@given(weights, weights, counts, counts)
def test_the_posterior_is_prior_times_likelihood_over_the_evidence(a, b, heads, tails):
    chance, tosses = np.linspace(0.1, 0.9, 9), heads + tails
    likelihood = stats.binom.pmf(heads, tosses, chance)
    expected = stats.beta.pdf(chance, a, b) * likelihood / stats.betabinom.pmf(heads, tosses, a, b)
    np.testing.assert_allclose(Beta(a, b).after(heads, tosses).density(chance), expected, rtol=1e-8)
    scaled = scaled_likelihood(heads, tosses).density(chance)
    np.testing.assert_allclose(scaled, (tosses + 1) * likelihood, rtol=1e-8)


def test_five_heads_in_seven_leave_even_odds_on_a_half_at_0_568():
    if_half, if_flat = 21 / 128, 1 / 8
    found = null_probability(5, 7, otherwise=Beta(1, 1))
    assert found == pytest.approx(if_half / (if_half + if_flat))


@given(weights, weights, counts, counts, st.floats(0.05, 0.95), st.floats(0.05, 0.95))
def test_the_probability_of_the_null_is_bayes_rule(a, b, heads, tails, null, before):
    tosses = heads + tails
    if_null = before * stats.binom.pmf(heads, tosses, null)
    if_not = (1 - before) * stats.betabinom.pmf(heads, tosses, a, b)
    found = null_probability(heads, tosses, otherwise=Beta(a, b), null=null, before=before)
    assert found == pytest.approx(if_null / (if_null + if_not), rel=1e-8, abs=0)


def test_a_bad_argument_is_named():
    with pytest.raises(ValueError, match=r"^a must"):
        Beta(0, 1)
    with pytest.raises(ValueError, match=r"^heads must"):
        Beta(1, 1).after(3, 2)
