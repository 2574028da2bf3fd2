import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from stats_engine import Interval, NoAnswer, populations
from stats_engine.normality import NotNormal, normal_limit, qq_points, quartile_line
from stats_engine.sampling_distributions import exact_distribution, simulated_distributions
from stats_engine.simulation import simulated_mean
from tests.reference import each_case


def simulated(population, n, statistic, draws=10_000):
    *_, last = simulated_distributions(population, [n], statistic=statistic, draws=draws, rng=1)
    return last[n]


def assert_near(estimate, truth):
    assert estimate.value == pytest.approx(truth, abs=4 * estimate.error)


@pytest.mark.parametrize("statistic", ["mean", "sum"])
@pytest.mark.parametrize("n", [5, 30, 500])
def test_exponential_tails_are_those_of_a_poisson_count(n, statistic):
    # A sum of n waits exceeds t just when fewer than n events have happened by t.
    def exceeds(t):
        return sum(np.exp(k * np.log(t) - t - special.gammaln(k + 1)) for k in range(n))

    population = populations.exponential()
    low, high = normal_limit(population, n, statistic=statistic).within(1.96)
    law = exact_distribution(population, n, statistic=statistic)
    assert law.at_least(high) == pytest.approx(exceeds(n + 1.96 * n**0.5))
    assert law.at_most(low) == pytest.approx(1 - exceeds(n - 1.96 * n**0.5))


@pytest.mark.parametrize("n", [1, 2, 7, 20, 21, 60, 500])
def test_uniform_means_agree_with_scipys_irwin_hall(n):
    x = 0.5 + np.linspace(-5, 5, 21) / np.sqrt(12 * n)
    actual = exact_distribution(populations.uniform(), n).cdf(x)
    assert actual == pytest.approx(stats.irwinhall(n).cdf(n * x), abs=1e-12)


@pytest.mark.parametrize("n", [1, 4, 90])
@pytest.mark.parametrize("name", ["normal", "bimodal", "cauchy"])
def test_exact_and_simulated_means_agree(name, n):
    population = getattr(populations, name)()
    means = simulated(population, n, "mean", 5000).values
    assert stats.kstest(means, exact_distribution(population, n).cdf).pvalue > 0.001


@each_case("sample_mean_distribution")
def test_a_tail_includes_its_cut_as_in_r(case):
    given = case["input"]
    population = populations.discrete(given["values"], given["probs"])
    expected = case["expected"]["cdf_exact"]
    assert exact_distribution(population, given["n"]).at_most(given["at"]) == pytest.approx(
        expected
    )
    assert_near(simulated(population, given["n"], "mean").at_most(given["at"]), expected)


@given(st.integers(1, 500), st.floats(0.01, 0.5), st.integers(0, 60))
def test_a_sum_of_rare_events_is_binomial(n, chance, count):
    law = exact_distribution(populations.rare_event(chance), n, statistic="sum")
    assert law.at_most(count) == pytest.approx(stats.binom.cdf(count, n, chance), abs=1e-11)
    assert law.at_least(count) == pytest.approx(stats.binom.sf(count - 1, n, chance), abs=1e-11)


@pytest.mark.parametrize("n", [1, 5, 200])
def test_quantiles_are_good_to_a_fiftieth_of_a_standard_error(n):
    shares = special.ndtr(np.linspace(-3, 3, 25))
    actual = exact_distribution(populations.exponential(), n).quantile(shares)
    assert actual == pytest.approx(stats.gamma.ppf(shares, n) / n, abs=0.024 / np.sqrt(n))


@given(st.integers(1, 500), st.integers(10, 200))
def test_every_bin_holds_equally_many_possible_means(n, bins):
    law = exact_distribution(populations.die(), n)
    counts, _ = np.histogram(law.values, law.edges(Interval(3.1, 3.9), bins))
    assert len(set(counts)) == 1


@pytest.mark.parametrize(
    ("population", "statistic"),
    [
        (populations.normal(), "median"),
        (populations.cauchy(), "median"),
        (populations.sketched([2, 5, 1]), "median"),
        (populations.uniform(), "sd"),
        (populations.die(), "sd"),
    ],
)
def test_large_sample_curves_fit_at_large_n(population, statistic):
    limit = normal_limit(population, 500, statistic=statistic)
    law = simulated(population, 500, statistic, 4000)
    assert_near(law.beyond(limit.within(1)), 2 * stats.norm.sf(1))


def test_the_sd_median_and_maximum_average_what_theory_says():
    def average(population, statistic):
        return simulated_mean(simulated(population, 5, statistic).values)

    assert_near(average(populations.normal(), "sd"), 0.75 * np.sqrt(np.pi / 2))
    assert_near(average(populations.exponential(), "median"), 1 / 5 + 1 / 4 + 1 / 3)
    assert_near(average(populations.exponential(), "maximum"), sum(1 / np.arange(1, 6)))


@pytest.mark.parametrize(
    ("population", "statistic", "why"),
    [
        (populations.normal(), "maximum", "one extreme value"),
        (populations.cauchy(), "mean", "no mean and no SD"),
        (populations.cauchy(), "sd", "no mean and no SD"),
        (populations.die(), "median", "separate values"),
        (populations.sketched([3, 0, 0, 1, 2]), "median", "a gap"),
        (populations.sketched([3, 1, 2]), "median", "changes height"),
        (populations.rare_event(0.5), "sd", "two equally likely"),
    ],
)
def test_a_statistic_that_never_becomes_normal_says_why(population, statistic, why):
    with pytest.raises(NotNormal, match=why):
        normal_limit(population, 30, statistic=statistic)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="n must be a whole number at least 2"):
        normal_limit(populations.normal(), 1, statistic="sd")
    with pytest.raises(ValueError, match="statistic must be one of"):
        normal_limit(populations.normal(), 5, statistic="mode")
    with pytest.raises(NoAnswer, match="Simulate"):
        exact_distribution(populations.lognormal(), 5)


def test_a_normal_distribution_lies_on_its_quartile_line():
    quantile = stats.norm(3, 2).ppf
    z, values = qq_points(quantile)
    assert quartile_line(quantile) == pytest.approx((3, 2))
    assert values == pytest.approx(3 + 2 * z)
