import pytest
from hypothesis import given
from hypothesis import strategies as st

from stats_engine.binomial_neighbours import (
    hypergeometric_neighbour,
    normal_neighbour,
    poisson_neighbour,
)
from stats_engine.discrete_families import Binomial
from tests.reference import assert_matches, each_case

_BINOMIALS = st.builds(Binomial, st.integers(1, 200), st.integers(1, 99).map(lambda p: p / 100))


@each_case("binomial_approximations")
def test_each_neighbour_agrees_with_r(case):
    k, n, p, population = (case["input"][name] for name in ("k", "n", "p", "population"))
    binomial = Binomial(n, p)
    actual = {
        "cdf_exact": binomial.cdf(k),
        "cdf_normal": normal_neighbour(binomial, corrected=False).at_most(k),
        "cdf_normal_continuity": normal_neighbour(binomial).at_most(k),
        "cdf_poisson": poisson_neighbour(binomial).at_most(k),
        "cdf_hypergeometric": hypergeometric_neighbour(binomial, population).at_most(k),
    }
    assert_matches(case, actual)


@given(_BINOMIALS)
def test_gaps_keep_within_their_theorems(binomial):
    n, p = binomial.n, binomial.p
    assert poisson_neighbour(binomial).largest_gap <= p  # Barbour and Hall.
    assert hypergeometric_neighbour(binomial, 2000).largest_gap <= (n - 1) / 1999 + 1e-12  # Ehm.
    berry_esseen = 0.4748 * (p**2 + (1 - p) ** 2) / binomial.sd
    assert normal_neighbour(binomial, corrected=False).largest_gap <= berry_esseen


@given(_BINOMIALS)
def test_a_rule_of_thumb_that_is_met_keeps_the_gap_small(binomial):
    others = normal_neighbour, poisson_neighbour, lambda law: hypergeometric_neighbour(law, 500)
    for neighbour in (make(binomial) for make in others):
        assert neighbour.largest_gap < 0.025 or not neighbour.meets_rule_of_thumb


@pytest.mark.parametrize(("n", "p", "met"), [(50, 0.8, True), (50, 0.2, True), (49, 0.2, False)])
def test_the_normals_rule_holds_at_exactly_ten(n, p, met):
    assert normal_neighbour(Binomial(n, p)).meets_rule_of_thumb == met
