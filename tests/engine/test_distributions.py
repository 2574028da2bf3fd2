import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from stats_engine import NoAnswer
from stats_engine.continuous_families import Beta, Exponential, Normal, Uniform
from stats_engine.discrete_families import Binomial, Die, Geometric, Hypergeometric, Poisson
from stats_engine.distributions import Count
from stats_engine.drawn_moments import drawn_moments
from stats_engine.normal_relatives import ChiSquare, F, StudentT
from tests.reference import assert_matches, each_case

FAMILIES = {
    "binomial": Binomial,
    "poisson": Poisson,
    "geometric": Geometric,
    "hypergeometric": Hypergeometric,
    "uniform": Uniform,
    "exponential": Exponential,
    "t": StudentT,
    "chi2": ChiSquare,
    "f": F,
    "beta": Beta,
    "normal": lambda mean, sd: Normal(mean, sd),
}
COUNTS = [Die(6), Binomial(12, 0.3), Poisson(7.5), Geometric(0.1), Hypergeometric(20, 14, 9)]
MEASURES = [Uniform(2, 7), Normal(5, 2), Exponential(0.4), Beta(2, 3.5)]
MEASURES += [StudentT(6), ChiSquare(5), F(4, 12)]
each_family = pytest.mark.parametrize("law", COUNTS + MEASURES, ids=repr)


@each_case("distribution")
def test_every_family_agrees_with_r(case):
    given = case["input"]
    law, x = FAMILIES[given["family"]](**given["params"]), given["x"]
    actual = {"density": law.density(x), "cdf": law.cdf(x), "sf": law.sf(x)}
    actual |= {"mean": law.mean, "variance": law.variance}
    actual["quantiles"] = law.quantile(given.get("q", 0.5))
    if given.get("log_tail"):
        actual["log_sf"] = law.log_sf(x)
    assert_matches(case, actual)


@each_family
def test_mean_and_variance_are_weighted_sums(law):
    def expected(function):
        if isinstance(law, Count):
            return function(law.likely_values()) @ law.density(law.likely_values())
        return integrate.quad(lambda x: function(x) * law.density(x), *law.support)[0]

    assert expected(np.ones_like) == pytest.approx(1)
    assert expected(lambda x: x) == pytest.approx(law.mean)
    assert expected(lambda x: (x - law.mean) ** 2) == pytest.approx(law.variance)


@each_family
@given(share=st.floats(1e-6, 1 - 1e-6))
def test_a_quantile_is_where_the_cdf_first_reaches_the_share(law, share):
    x = float(law.quantile(share))
    assert law.below(x) - 1e-9 <= share <= law.cdf(x) + 1e-9
    assert law.cdf(x) + law.sf(x) == pytest.approx(1)
    assert law.between(x - 1.5, x) + law.outside(x - 1.5, x) == pytest.approx(1)


def test_a_quantile_at_a_tie_takes_the_smaller_count():
    assert Binomial(5, 0.5).quantile([1 / 32, 0.5, 0.51]).tolist() == [0, 2, 3]


def test_a_count_has_no_probability_between_or_beyond_its_values():
    die = Die(6)
    assert die.density([0, 2.5, 7]).tolist() == [0, 0, 0]
    assert die.cdf([-3, 2.5, 9]) == pytest.approx([0, 2 / 6, 1])
    assert die.at_least([1, 2.5, 6, 7]) == pytest.approx([1, 4 / 6, 1 / 6, 0])
    assert die.between(2, 4) == pytest.approx(3 / 6)


def test_a_stretch_of_a_far_tail_keeps_its_digits():
    # pnorm(-12) - pnorm(-20)
    assert Normal().between(12, 20) == pytest.approx(1.776482112077679e-33, rel=1e-9, abs=0)


def test_the_hypergeometric_is_exact_in_a_huge_population():
    ways = math.comb(10**8, 30) * math.comb(9 * 10**8, 10)
    expected = float(Fraction(ways, math.comb(10**9, 40)))
    assert Hypergeometric(10**9, 10**8, 40).density(30) == pytest.approx(expected, rel=1e-11, abs=0)


def test_heavy_tails_have_no_moments():
    assert (StudentT(1).mean, StudentT(2).variance, F(3, 2).mean, F(3, 4).sd) == (None,) * 4
    with pytest.raises(NoAnswer):
        StudentT(2).z_score(1)


def test_draws_match_their_definitions():
    normals = np.random.default_rng(1).standard_normal((9, 5000))
    top, bottom = (normals[:4] ** 2).sum(axis=0), (normals[4:] ** 2).sum(axis=0)
    made = {ChiSquare(4): top, StudentT(5): normals[0] / np.sqrt(bottom / 5)}
    for law, values in (made | {F(4, 5): top / 4 / (bottom / 5)}).items():
        assert stats.ks_2samp(law.draw(5000, rng=2), values).pvalue > 0.01


@each_family
def test_more_draws_extend_fewer(law):
    assert law.draw(50, rng=3)[:10].tolist() == law.draw(10, rng=3).tolist()


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Normal(0, 0), "sigma"),
        (lambda: Uniform(2, 2), "high"),
        (lambda: Binomial(5, 1.2), "p"),
        (lambda: Hypergeometric(10, 11, 2), "successes"),
        (lambda: Normal().quantile(95), "share"),
        (lambda: Poisson(1).cdf(np.nan), "x"),
        (lambda: Normal().between(2, 1), "low"),
    ],
)
def test_a_bad_argument_is_named(call, named):
    with pytest.raises(ValueError, match=f"^{named}"):
        call()


@pytest.mark.parametrize("law", [Die(6), Exponential(2)], ids=repr)
def test_monte_carlo_errors_of_draws_are_honest(law):
    runs = [drawn_moments(law, law.draw(400, rng=seed)) for seed in range(300)]
    for figures, truth in zip(zip(*runs, strict=True), (law.mean, law.sd), strict=True):
        covered = np.mean([abs(value - truth) <= 2 * error for value, error in figures])
        assert 0.9 < covered < 0.99


def test_draws_without_a_variance_get_no_error():
    assert drawn_moments(StudentT(1), np.array([1.0, 3.0])) == pytest.approx((2, 2**0.5))
