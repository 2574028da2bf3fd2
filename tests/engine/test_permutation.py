import itertools
import math
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer, populations
from stats_engine.permutation import (
    deal,
    every_labelling,
    exact_test,
    gap_sd,
    permutation_test,
    shuffled_labels,
    sign_flip_test,
    simulated_p,
)
from stats_engine.permutation_level import gap_sds, null_p_values, studentised_gaps
from tests.reference import CASES, assert_matches, each_case

_SMALL_GROUP = st.lists(st.integers(-9, 9), min_size=1, max_size=5)


@each_case("permutation_exact")
def test_reference_cases(case):
    given = case["input"]
    run = sign_flip_test if given.get("paired") else exact_test
    both, less, greater = (
        run(given["y"], given["x"], alternative=side) for side in ("two-sided", "less", "greater")
    )
    actual = {"difference": both.observed, "arrangements": both.gaps.size}
    actual |= {"p_two_sided": both.p_value, "p_less": less.p_value, "p_greater": greater.p_value}
    actual["p_two_sided_doubled"] = min(1, 2 * min(less.p_value, greater.p_value))
    assert_matches(case, actual)


@pytest.mark.parametrize(("offset", "unit"), [(1e9, 1), (0, 1e-12), (0, 1e15)])
def test_ties_survive_any_offset_and_unit(offset, unit):
    given = CASES["permutation_float_ties"]["input"]
    a, b = (offset + unit * np.array(given[name]) for name in "yx")
    assert exact_test(a, b, alternative="less").p_value == pytest.approx(12 / 126)


@given(_SMALL_GROUP, _SMALL_GROUP, st.sampled_from(["mean", "median"]))
def test_the_exact_gaps_are_those_of_every_split(a, b, centre):
    pooled, of = np.array(a + b), getattr(np, centre)
    splits = map(list, itertools.combinations(range(pooled.size), len(b)))
    expected = [of(pooled[split]) - of(np.delete(pooled, split)) for split in splits]
    test = exact_test(a, b, centre=centre)
    np.testing.assert_allclose(np.sort(test.gaps), np.sort(expected), atol=1e-12)
    assert test.observed == pytest.approx(of(b) - of(a), abs=1e-12)
    assert 1 / len(expected) <= test.p_value == exact_test(b, a, centre=centre).p_value
    if centre == "mean":
        assert gap_sd(np.array(a), np.array(b)) == pytest.approx(np.std(expected), abs=1e-12)


def test_every_labelling_is_dealt_equally_often():
    codes = deal(np.random.default_rng(1), 4, 3, 70_000) @ 2 ** np.arange(7)
    counts = np.unique(codes, return_counts=True)[1]
    assert counts.size == math.comb(7, 3)
    assert stats.chisquare(counts).pvalue > 0.01


def test_tied_tickets_are_dealt_again():
    bits = np.random.default_rng(2).bit_generator
    coarse = SimpleNamespace(random_raw=lambda size: bits.random_raw(size) & 0x7_0000_0007)
    in_b = deal(SimpleNamespace(bit_generator=coarse), 3, 2, 20_000)
    assert (in_b.sum(axis=1) == 2).all()
    np.testing.assert_allclose(in_b.mean(axis=0), 0.4, atol=0.012)


def test_shuffling_finds_the_exact_p():
    case = CASES["two_coins_permutation"]
    test = permutation_test(case["input"]["y"], case["input"]["x"], rng=3)
    estimate = simulated_p(test.extreme())
    assert estimate.value == test.p_value
    assert abs(estimate.value - case["expected"]["p_two_sided"]) < 3 * estimate.error < 0.02


def test_more_shuffles_extend_fewer_and_each_can_be_found_again():
    values = np.random.default_rng(4).normal(size=30)
    few, many = (permutation_test(values[:12], values[12:], shuffles=n, rng=5) for n in (11, 900))
    np.testing.assert_allclose(few.gaps, many.gaps[:11])
    in_b = shuffled_labels(12, 18, rng=5)[777]
    assert many.gaps[777] == pytest.approx(values[in_b].mean() - values[~in_b].mean())


def test_p_is_never_zero():
    assert permutation_test(range(30), range(100, 130), shuffles=999, rng=0).p_value == 1 / 1000


def test_memory_does_not_grow_with_shuffles_times_rows():
    a, b = np.random.default_rng(6).normal(size=(2, 100_000))
    tracemalloc.start()
    permutation_test(a, b, shuffles=200, rng=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 15e6  # All the shuffles at once would take 320 MB.


@pytest.mark.parametrize("centre", ["mean", "median"])
def test_the_level_holds_for_skewed_data(centre):
    rng = np.random.default_rng(7)
    p = [
        permutation_test(x[:5], x[5:], centre=centre, shuffles=99, rng=rng).p_value
        for x in rng.lognormal(size=(1500, 20))
    ]
    assert 0.03 < np.mean(np.array(p) <= 0.05) < 0.065


def test_studentised_gaps_are_welchs_t():
    values, in_b = np.random.default_rng(8).normal(size=(9, 2)), every_labelling(4, 5)
    expected = [stats.ttest_ind(values[row], values[~row], equal_var=False)[0] for row in in_b[:9]]
    np.testing.assert_allclose(studentised_gaps(values, in_b[:9]), expected)


@pytest.mark.parametrize("population", [populations.normal(), populations.exponential()])
def test_identical_populations_give_uniform_p_values(population):
    *_, p = null_p_values(population, 5, 35, experiments=20_000, rng=9)
    for cut in 0.05, 0.5:
        error = math.sqrt(cut * (1 - cut) / len(p))
        np.testing.assert_allclose((p <= cut).mean(axis=0), cut, atol=3.5 * error)


def test_with_large_groups_the_false_alarms_follow_from_the_two_sds():
    real, shuffled = gap_sds(100, 400, 3)
    *_, p = null_p_values(populations.normal(), 100, 400, sd_ratio=3, rng=10)
    expected = [2 * stats.norm.sf(1.96 * shuffled / real), 0.05]
    np.testing.assert_allclose((p <= 0.05).mean(axis=0), expected, atol=0.02)


def test_refusals():
    with pytest.raises(NoAnswer, match="each group"):
        permutation_test([], [1, 2])
    with pytest.raises(NoAnswer, match="too many"):
        exact_test(range(20), range(20))
    with pytest.raises(ValueError, match="paired"):
        sign_flip_test([1, 2], [1])
    with pytest.raises(ValueError, match="centre"):
        permutation_test([1], [2], centre="mode")
