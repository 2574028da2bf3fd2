import numpy as np
import pytest
from scipy import linalg, stats

from stats_engine import summaries
from stats_engine.bootstrap import bootstrap
from stats_engine.bootstrap_failures import (
    autocorrelated,
    chance_of_being_picked,
    exponential_mean,
    normal_mean,
    uniform_maximum,
)
from stats_engine.sampling import samples

N = 8
LINKED_SE = np.sqrt(linalg.toeplitz(0.7 ** np.arange(N)).mean())
TWINS = {
    "normal": (normal_mean(N), stats.norm(0, N**-0.5)),
    "linked": (normal_mean(N, correlation=0.7), stats.norm(0, LINKED_SE)),
    "exponential": (exponential_mean(N), stats.gamma(N, scale=1 / N)),
    "maximum": (uniform_maximum(N), stats.beta(N, 1)),
}


@pytest.mark.parametrize("name", TWINS)
def test_the_sampling_distribution_agrees_with_theory_and_with_simulation(name):
    known, theory = TWINS[name]
    assert known.se == pytest.approx(theory.std())
    low, high = known.truth + known.se * np.array([-2, -0.5])
    assert known.chance_of_errors(-2, -0.5) == pytest.approx(theory.cdf(high) - theory.cdf(low))
    estimates = samples(known.population, N, rng=1).statistics(known.statistic, 20_000)
    assert stats.kstest(estimates, known.cdf).pvalue > 0.01


def test_linked_values_have_sd_1_from_the_first_and_the_stated_correlation():
    values = autocorrelated(0.6).draw(np.random.default_rng(0), (4, 100_000))
    assert np.cov(values) == pytest.approx(linalg.toeplitz(0.6 ** np.arange(4)), abs=0.02)
    with pytest.raises(ValueError, match="correlation"):
        autocorrelated(1)


@pytest.mark.parametrize("n", [3, 200])
def test_a_resample_repeats_the_maximum_as_often_as_the_binomial_says(n):
    assert chance_of_being_picked(n) == pytest.approx(stats.binom.sf(0, n, 1 / n))
    made = bootstrap(np.arange(n), summaries.maximum, rng=0)
    assert np.mean(made.replicates == n - 1) == pytest.approx(chance_of_being_picked(n), abs=0.02)
