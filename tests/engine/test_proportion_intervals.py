import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from stats_engine.proportion_intervals import coverage, proportion_interval
from tests.reference import assert_matches, each_case

IN_STATSMODELS = {"exact": "beta", "wilson": "wilson", "wald": "normal"}
confidences = st.sampled_from([0.8, 0.9, 0.95, 0.995])
TRUTHS = np.linspace(0.001, 0.999, 500)


@each_case("proportion_ci")
def test_the_intervals_agree_with_r(case):
    k, n, confidence = (case["input"][name] for name in ("k", "n", "confidence"))
    found = {m: proportion_interval(k, n, method=m, confidence=confidence) for m in IN_STATSMODELS}
    assert_matches(case, found | {"clopper_pearson": found["exact"]})


@given(st.integers(2, 300), st.floats(0, 1), confidences)
def test_each_exact_end_leaves_half_of_alpha_in_one_tail(tosses, share, confidence):
    heads, counts = 1 + round(share * (tosses - 2)), np.arange(tosses + 1)
    low, high = proportion_interval(heads, tosses, confidence=confidence)
    above = stats.binom.pmf(counts[heads:], tosses, low).sum()
    below = stats.binom.pmf(counts[: heads + 1], tosses, high).sum()
    assert (above, below) == pytest.approx(((1 - confidence) / 2,) * 2)


@pytest.mark.parametrize("method", IN_STATSMODELS)
@given(tosses=st.integers(1, 120), confidence=confidences)
def test_coverage_adds_up_the_counts_whose_interval_holds_the_truth(method, tosses, confidence):
    counts, truths = np.arange(tosses + 1), TRUTHS[::7, None]
    low, high = proportion_confint(counts, tosses, 1 - confidence, IN_STATSMODELS[method])
    covers = (low <= truths) & (truths <= high)
    expected = (stats.binom.pmf(counts, tosses, truths) * covers).sum(axis=1)
    found = coverage(truths[:, 0], tosses, method=method, confidence=confidence)
    np.testing.assert_allclose(found, expected, atol=1e-12)


@given(st.integers(1, 200_000), confidences)
def test_the_exact_interval_never_covers_less_than_it_says(tosses, confidence):
    assert coverage(TRUTHS[::5], tosses, confidence=confidence).min() >= confidence - 1e-12


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: proportion_interval(3, 2), "heads"),
        (lambda: proportion_interval(1, 2, confidence=95), "confidence"),
        (lambda: proportion_interval(1, 2, method="agresti"), "method"),
        (lambda: coverage([0.5, 1], 10), "truth"),
    ],
)
def test_a_bad_argument_is_named(call, named):
    with pytest.raises(ValueError, match=f"^{named} must"):
        call()
