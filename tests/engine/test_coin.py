"""The exact, simulated and normal tests of a coin, and the exact test's size and power."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.coin import coin_test, faces_of, mystery_coin, simulate_heads, z_test
from stats_engine.coin_power import power_curve, rejection_region
from stats_engine.permutation import simulated_p
from tests.reference import assert_matches, each_case

SIDES = {"p_two_sided": "two-sided", "p_less": "less", "p_greater": "greater"}
alternatives = st.sampled_from(list(SIDES.values()))
nulls = st.integers(1, 199).map(lambda step: step / 200)


def p_values(test, k, n, p0):
    return {name: test(k, n, null=p0, alternative=side).p_value for name, side in SIDES.items()}


@each_case("binomial_test")
def test_the_exact_test_agrees_with_r(case):
    assert_matches(case, p_values(coin_test, **case["input"]))


@each_case("proportion_z_test")
def test_the_z_test_agrees_with_r(case):
    k, n, p0 = (case["input"][name] for name in ("k", "n", "p0"))
    assert_matches(case, vars(z_test(k, n, null=p0)) | p_values(z_test, k, n, p0))


@given(st.integers(1, 80), st.floats(0, 1), nulls, alternatives)
def test_the_p_value_is_the_sum_that_defines_it(tosses, share, null, alternative):
    heads, counts = round(share * tosses), np.arange(tosses + 1)
    pmf = stats.binom.pmf(counts, tosses, null)
    extreme = {
        "greater": counts >= heads,
        "less": counts <= heads,
        "two-sided": pmf <= pmf[heads] * (1 + 1e-7),
    }[alternative]
    test = coin_test(heads, tosses, null=null, alternative=alternative)
    assert test.extreme.holds(counts).tolist() == extreme.tolist()
    assert test.p_value == pytest.approx(pmf[extreme].sum(), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("heads", "tosses", "null"),
    [(100_400, 200_000, 0.5), (59_000, 200_000, 0.3), (510_000, 10**6, 0.5), (500, 500, 0.5)],
)
def test_large_counts_agree_with_scipy(heads, tosses, null):
    expected = stats.binomtest(heads, tosses, null).pvalue
    assert coin_test(heads, tosses, null=null).p_value == pytest.approx(expected, rel=1e-8, abs=0)


def test_tails_mirror_each_other_even_where_probabilities_underflow():
    assert coin_test(150_000, 200_000).extreme == (50_000, 150_000)


def test_a_p_value_equal_to_alpha_rejects():
    assert coin_test(2, 2, null=0.1, alternative="greater").rejects(0.01)
    assert rejection_region(2, null=0.1, alternative="greater", alpha=0.01) == (-1, 2)


@pytest.mark.parametrize(("tosses", "chance"), [(1, 0.5), (7, 0.5), (40, 0.05), (200_000, 0.3)])
def test_simulated_counts_are_binomial(tosses, chance):
    counts = simulate_heads(tosses, chance, sets=20_000, rng=1)
    for cut in stats.binom.ppf([0.05, 0.3, 0.5, 0.95], tosses, chance):
        expected = stats.binom.cdf(cut, tosses, chance)
        assert np.mean(counts <= cut) == pytest.approx(expected, abs=4 * 0.5 / 20_000**0.5)


def test_more_sets_extend_fewer_and_keep_their_luck():
    few, many = (simulate_heads(30, 0.5, sets=sets, rng=4) for sets in (11, 500))
    assert few.tolist() == many[:11].tolist()
    assert (simulate_heads(30, 0.6, sets=500, rng=4) >= many).all()


def test_the_simulated_p_counts_ties_and_our_own_tosses():
    extreme = coin_test(5, 7).extreme.holds
    assert simulated_p(extreme(np.array([2, 3, 4, 5, 7]))).value == pytest.approx(4 / 6)
    assert simulated_p(extreme(np.array([3] * 99))).value == pytest.approx(1 / 100)
    with pytest.raises(NoAnswer):
        simulated_p(extreme(np.array([], dtype=int)))


def test_faces_add_up_and_come_in_any_order():
    orders = np.array([faces_of(2, 4, first=100, rng=seed) for seed in range(1200)])
    assert (orders.sum(axis=1) == 2).all()
    _, times = np.unique(orders, axis=0, return_counts=True)
    assert times.size == 6
    assert stats.chisquare(times).pvalue > 0.001


def test_a_mystery_coin_follows_its_chance_and_half_of_them_are_even():
    coins = [mystery_coin(400, rng=seed) for seed in range(400)]
    assert np.mean([coin.chance == 0.5 for coin in coins]) == pytest.approx(0.5, abs=0.1)
    assert all(abs(coin.faces.mean() - coin.chance) < 4.5 * 0.025 for coin in coins)
    assert mystery_coin(10, rng=0).faces.tolist() == coins[0].faces[:10].tolist()


@given(st.integers(1, 40), nulls, alternatives, st.sampled_from([0.005, 0.05, 0.2]))
def test_size_and_power_add_up_the_counts_that_scipy_rejects(tosses, null, alternative, alpha):
    counts = np.arange(tosses + 1)
    p = np.array([stats.binomtest(k, tosses, null, alternative).pvalue for k in counts])
    rejected = p <= alpha * (1 + 1e-7)
    options = {"null": null, "alternative": alternative, "alpha": alpha}
    assert rejection_region(tosses, **options).holds(counts).tolist() == rejected.tolist()
    curve = power_curve(40, 0.7, **options)
    for found, chance in (curve.size, null), (curve.power, 0.7):
        expected = stats.binom.pmf(counts[rejected], tosses, chance).sum()
        assert found[tosses - 1] == pytest.approx(expected, rel=1e-9, abs=0)


@given(nulls, alternatives, st.floats(0.005, 0.2))
def test_the_real_size_never_exceeds_alpha(null, alternative, alpha):
    curve = power_curve(500, 0.5, null=null, alternative=alternative, alpha=alpha)
    assert curve.size.max() <= alpha * (1 + 1e-6)


def test_the_region_of_many_tosses_ends_where_scipy_starts_to_reject():
    lower, upper = rejection_region(200_000, null=0.3)
    p = [stats.binomtest(k, 200_000, 0.3).pvalue for k in (lower, lower + 1, upper - 1, upper)]
    assert [each <= 0.05 for each in p] == [True, False, False, True]


def test_only_seven_of_seven_rejects_one_sided():
    curve = power_curve(7, 0.7, alternative="greater")
    assert (curve.size[-1], curve.power[-1]) == pytest.approx((0.5**7, 0.7**7))
    assert curve.first_reaching(0.15) == 5  # 0.7⁵ = 0.168, and no count of 4 tosses rejects.
    assert curve.first_reaching(0.8) is None


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: coin_test(8, 7), "heads"),
        (lambda: coin_test(2.5, 7), "heads"),
        (lambda: coin_test(0, 0), "tosses"),
        (lambda: coin_test(1, 7, null=1), "null"),
        (lambda: coin_test(1, 7, alternative="both"), "alternative"),
        (lambda: z_test(1, 7, null=0), "null"),
        (lambda: simulate_heads(7, 0.5, sets=-1), "sets"),
        (lambda: rejection_region(7, alpha=0), "alpha"),
        (lambda: power_curve(7, 1.5), "truth"),
    ],
)
def test_a_bad_argument_is_named(call, named):
    with pytest.raises(ValueError, match=f"^{named} must"):
        call()
