import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from stats_engine import NoAnswer, populations
from stats_engine.sampling import central_limit, exact_mean_distribution, samples, spacing
from stats_engine.summaries import mean
from tests.reference import assert_matches, each_case

HEIGHTS = np.array([3, 0, 1, 6])
SCIPY_TWINS = {
    "normal": (populations.normal(2, 3), stats.norm(2, 3)),
    "uniform": (populations.uniform(), stats.uniform()),
    "exponential": (populations.exponential(2), stats.expon(scale=2)),
    "lognormal": (populations.lognormal(0.7), stats.lognorm(0.7)),
    "sketched": (
        populations.sketched(HEIGHTS, 1, 9),
        stats.rv_histogram((HEIGHTS, np.linspace(1, 9, 5)), density=False),
    ),
}
EVERY_KIND = [population for population, _ in SCIPY_TWINS.values()]
EVERY_KIND += [populations.bimodal(), populations.cauchy(), populations.die()]
EVERY_KIND += [populations.rare_event(0.3)]


@each_case("sample_mean_distribution")
def test_the_mean_of_discrete_draws_agrees_with_r(case):
    given = case["input"]
    population = populations.discrete(given["values"], given["probs"])
    limit = central_limit(population, given["n"])
    possible, chances = exact_mean_distribution(population, given["n"])
    actual = {
        "mean": limit.centre,
        "variance": population.sd**2,
        "se_of_mean": limit.se,
        "cdf_exact": chances[possible <= given["at"] + 1e-12].sum(),
        "cdf_clt": limit.cdf(given["at"]),
    }
    assert_matches(case, actual)


@pytest.mark.parametrize("name", SCIPY_TWINS)
def test_a_population_has_the_moments_density_and_draws_of_its_law(name):
    population, twin = SCIPY_TWINS[name]
    assert (population.mean, population.sd) == pytest.approx((twin.mean(), twin.std()))
    assert population.median == pytest.approx(twin.median())
    x = np.linspace(-1.01, 9.99, 57)
    assert population.density(x) == pytest.approx(twin.pdf(x))
    assert stats.kstest(population.draw(np.random.default_rng(1), 5000), twin.cdf).pvalue > 0.001


def test_two_humps_have_the_variance_that_their_density_gives():
    population = populations.bimodal(5)
    variance, _ = integrate.quad(lambda x: x**2 * population.density(x), -15, 15)
    assert population.sd**2 == pytest.approx(variance)
    drawn = population.draw(np.random.default_rng(2), 5000)
    mixture = stats.kstest(drawn, lambda x: (stats.norm.cdf(x, -2.5) + stats.norm.cdf(x, 2.5)) / 2)
    assert mixture.pvalue > 0.001


def test_exponential_means_follow_the_gamma_law():
    simulated = samples(populations.exponential(), 5, rng=3).statistics(mean, 5000)
    assert stats.kstest(simulated, stats.gamma(5, scale=1 / 5).cdf).pvalue > 0.001


def test_cauchy_means_are_as_spread_as_one_value():
    simulated = samples(populations.cauchy(), 100, rng=4).statistics(mean, 5000)
    assert stats.kstest(simulated, stats.cauchy.cdf).pvalue > 0.001
    with pytest.raises(NoAnswer, match="no mean or SD"):
        central_limit(populations.cauchy(), 100)


@given(st.sampled_from(EVERY_KIND), st.integers(1, 499), st.integers(0, 600), st.integers(0, 2**32))
def test_a_larger_n_extends_each_sample(population, n, index, seed):
    smaller, larger = (samples(population, size, rng=seed)[index] for size in (n, 500))
    assert (smaller == larger[:n]).all()


def test_a_column_keeps_its_digits_at_a_large_offset():
    population = populations.discrete(1e9 + np.array([0.25, 0.5, 0.75, 0.5]))
    assert population.sd == pytest.approx(np.sqrt(1 / 32), rel=1e-12)


def test_populations_without_an_answer_say_why():
    with pytest.raises(NoAnswer, match="is the same"):
        central_limit(populations.discrete([0.1] * 3), 5)
    with pytest.raises(NoAnswer, match="empty"):
        populations.sketched([0, 0])
    with pytest.raises(ValueError, match="n must be a whole number at least 1, got 0"):
        samples(populations.die(), 0)


def test_spacing_finds_an_even_grid():
    assert spacing(np.array([0, 1, 20.0])) == 1
    assert spacing(np.array([0, 1, 2.5])) == 0


@pytest.mark.parametrize("name", SCIPY_TWINS)
def test_a_population_has_the_median_kurtosis_and_mean_difference_of_its_law(name):
    population, twin = SCIPY_TWINS[name]
    assert population.median == pytest.approx(twin.median())
    assert population.kurtosis == pytest.approx(twin.stats(moments="k") + 3)
    x = np.linspace(*twin.ppf([1e-12, 1 - 1e-12]), 200_001)
    difference = 2 * integrate.trapezoid(twin.cdf(x) * twin.sf(x), x)
    assert population.mean_difference == pytest.approx(difference, rel=1e-6)


def test_two_humps_have_the_kurtosis_and_mean_difference_of_a_mixture():
    population = populations.bimodal(3)
    twin = stats.Mixture([stats.Normal(mu=-1.5), stats.Normal(mu=1.5)])
    assert population.kurtosis == pytest.approx(twin.kurtosis())
    half, _ = integrate.quad(lambda x: twin.cdf(x) * twin.ccdf(x), -15, 15)
    assert population.mean_difference == pytest.approx(2 * half)


@given(st.lists(st.integers(-50, 50), min_size=2, max_size=40).filter(lambda x: len(set(x)) > 1))
def test_a_column_has_the_figures_of_its_values(values):
    population = populations.discrete(1e9 + np.array(values))
    assert population.median == 1e9 + np.median(values)
    assert population.kurtosis == pytest.approx(stats.kurtosis(values, fisher=False))
    assert population.mean_difference == pytest.approx(
        abs(np.subtract.outer(values, values)).mean()
    )
