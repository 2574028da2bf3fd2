import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer, summaries
from stats_engine.bootstrap import Bootstrap, bootstrap, picks, resampled_rows, subsample
from stats_engine.bootstrap_rules import MOST_JACKKNIFE_VALUES, fewest_resamples
from stats_engine.ideal_bootstrap import ideal_bootstrap
from tests.reference import CASES, assert_matches, each_case

METHODS = ["percentile", "basic", "bca", "bootstrap-t"]
HEIGHTS = CASES["heights_bootstrap"]["input"]["x"]
# R's boot::aircondit: hours between failures.
HOURS = np.array([3, 5, 7, 18, 43, 85, 91, 98, 100, 130, 230, 487.0])
# boot.ci in R 4.5, given the 999 resamples of `portable_bootstrap` and L = x − mean(x).
BOOT_CI = {
    ("percentile", 0.9): (52, 174.666666666667),
    ("basic", 0.9): (41.5, 164.166666666667),
    ("bca", 0.9): (61.7883709769615, 203.646325891965),
    ("bootstrap-t", 0.9): (55.7566888557623, 268.662855685665),
    ("percentile", 0.95): (45.9166666666667, 188.583333333333),
    ("basic", 0.95): (27.5833333333333, 170.25),
    ("bca", 0.95): (55.2847204252872, 226.402297299222),
    ("bootstrap-t", 0.95): (47.7532570029251, 297.530043007671),
}
SCIPY_TWINS = {
    summaries.mean: np.mean,
    summaries.median: np.median,
    summaries.sd: lambda x, axis: np.std(x, axis=axis, ddof=1),
    summaries.trimmed_mean: lambda x, axis: stats.trim_mean(x, 0.2, axis=axis),
    summaries.maximum: np.max,
}


def portable_bootstrap():
    """Resamples from a generator that is simple enough to repeat in R."""
    positions = [pow(16807, power, 2**31 - 1) % 12 for power in range(1, 999 * 12 + 1)]
    rows = HOURS[positions].reshape(999, 12)
    return Bootstrap(HOURS, summaries.mean, HOURS.mean(), rows.mean(1), stats.sem(rows, axis=1))


@each_case("bootstrap_exact")
def test_the_ideal_bootstrap_agrees_with_r(case):
    given = case["input"]
    statistic = getattr(summaries, given["statistic"])
    ideal = ideal_bootstrap(given["x"], statistic, confidence=given["confidence"])
    every = ideal.distribution
    actual = {"mean": every.mean, "se": every.sd, "percentile_ci": ideal.percentile}
    assert_matches(case, {**actual, "values": every.values, "probabilities": every.chances})


@each_case("bootstrap_exact")
def test_simulation_nears_the_ideal_bootstrap(case):
    given, expected = case["input"], case["expected"]
    made = bootstrap(given["x"], getattr(summaries, given["statistic"]), resamples=100_000, rng=1)
    se, ends = made.standard_error(), made.interval(confidence=given["confidence"])
    assert se.value == pytest.approx(expected["se"], abs=4 * se.error)
    assert ends.interval == pytest.approx(expected["percentile_ci"], abs=0.06 * expected["se"])
    for value, chance in zip(
        expected.get("values", ()), expected.get("probabilities", ()), strict=True
    ):
        assert np.isclose(made.replicates, value).mean() == pytest.approx(chance, abs=0.006)


@pytest.mark.parametrize(("method", "confidence"), BOOT_CI)
def test_intervals_agree_with_rs_boot_on_the_same_resamples(method, confidence):
    found = portable_bootstrap().interval(confidence=confidence, method=method)
    # Between neighbouring replicates, which only BCa needs here, R interpolates in normal scores.
    tolerance = 1e-3 if method == "bca" else 1e-12
    assert found.interval == pytest.approx(BOOT_CI[method, confidence], rel=tolerance)


@pytest.mark.parametrize(
    ("confidence", "positions"), [(0.9, (104.73, 985.31)), (0.95, (68.21, 995.92))]
)
def test_bca_reads_the_same_positions_as_rs_boot(confidence, positions):
    shares = portable_bootstrap().interval(confidence=confidence, method="bca").shares
    assert np.multiply(shares, 1000) == pytest.approx(positions, abs=0.005)


@pytest.mark.parametrize("method", METHODS[:3])
@pytest.mark.parametrize("statistic", SCIPY_TWINS, ids=lambda each: each.__name__)
def test_intervals_agree_with_scipy_on_the_same_resamples(statistic, method):
    made = bootstrap(HOURS, statistic, resamples=100_000, rng=2)
    expected = stats.bootstrap(
        (HOURS,),
        SCIPY_TWINS[statistic],
        n_resamples=0,
        bootstrap_result=SimpleNamespace(bootstrap_distribution=made.replicates),
        method=method,
        confidence_level=0.9,
    ).confidence_interval
    found = made.interval(confidence=0.9, method=method).interval
    # SciPy's quantiles lie up to one replicate further in; trimmed means here step by 1/8.
    assert found == pytest.approx(tuple(expected), abs=1 / 8)


@pytest.mark.parametrize("method", METHODS)
def test_the_monte_carlo_error_of_each_end_is_honest(method):
    runs = (bootstrap(HEIGHTS, resamples=1000, studentise=True, rng=seed) for seed in range(300))
    found = [made.interval(confidence=0.9, method=method) for made in runs]
    ends = np.array([(each.low, each.high) for each in found])
    assert ends[..., 1].mean(axis=0) == pytest.approx(ends[..., 0].std(axis=0), rel=0.15)


@pytest.mark.parametrize("method", METHODS)
@given(shift=st.sampled_from([-7, 0, 1e9]), scale=st.floats(0.5, 1e6), seed=st.integers(0, 99))
def test_intervals_follow_a_change_of_units(method, shift, scale, seed):
    def ends(values):
        made = bootstrap(values, resamples=400, studentise=True, rng=seed)
        return np.array(made.interval(method=method).interval)

    values = np.sqrt(HOURS)
    assert (ends(shift + scale * values) - shift) / scale == pytest.approx(ends(values), abs=1e-4)


@given(st.lists(st.integers(0, 5), min_size=2, max_size=12).filter(lambda x: len(set(x)) > 1))
def test_a_higher_level_gives_a_wider_interval_within_the_data(values):
    made = bootstrap(values, summaries.median, resamples=300, rng=0)
    for method in "percentile", "bca":
        narrow, wide = (made.interval(confidence=c, method=method).interval for c in (0.6, 0.99))
        assert min(values) <= wide.low <= narrow.low <= narrow.high <= wide.high <= max(values)


def test_more_resamples_extend_fewer_and_any_one_can_be_found_again():
    few, many = (bootstrap(HOURS, resamples=count, rng=3) for count in (11, 5000))
    assert np.array_equal(few.replicates, many.first(11).replicates)
    assert HOURS[resampled_rows(12, rng=3)[4321]].mean() == pytest.approx(many.replicates[4321])


def test_picks_are_even_and_independent():
    first, second, *_ = picks(np.random.default_rng(0), 7, 49_001).T
    assert stats.chisquare(np.bincount(7 * first + second, minlength=49)).pvalue > 0.01


def test_runs_are_neighbours_that_wrap_round():
    rows = picks(np.random.default_rng(0), 10, 500, run=4)
    assert rows.shape == (500, 10)
    assert np.all(np.delete(np.diff(rows), [3, 7], axis=1) % 10 == 1)
    assert stats.chisquare(np.bincount(rows[:, 0])).pvalue > 0.01


def test_memory_does_not_grow_with_resamples_times_rows():
    values = np.random.default_rng(0).random(200_000)
    tracemalloc.start()
    bootstrap(values, resamples=100, rng=0)  # As one matrix, 160 MB.
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6


def test_the_jackknife_has_a_limit_that_the_mean_is_spared():
    values = np.random.default_rng(0).exponential(size=MOST_JACKKNIFE_VALUES + 1)
    expected = stats.skew(values) / (6 * np.sqrt(values.size))
    assert bootstrap(values, resamples=0).acceleration() == pytest.approx(expected)
    with pytest.raises(NoAnswer, match="limited to 2,000"):
        bootstrap(values, summaries.median, resamples=50).interval(method="bca")


def test_a_subsample_has_no_repeats_and_extends_a_smaller_one():
    small, large = (subsample(HOURS, size, rng=0) for size in (4, 12))
    assert np.array_equal(small, large[:4])
    assert sorted(large) == list(HOURS)


def test_too_few_resamples_for_the_level_get_advice():
    assert [fewest_resamples(level) for level in (0.5, 0.9, 0.95, 0.99)] == [3, 19, 39, 199]
    with pytest.raises(NoAnswer, match="at least 39"):
        bootstrap(HOURS, resamples=38).interval()


def test_an_endless_bootstrap_t_interval_is_refused():
    with pytest.raises(NoAnswer, match="endless"):  # One resample in nine repeats a single value.
        bootstrap([0.1, 0.2, 0.7], studentise=True, rng=0).interval(method="bootstrap-t")


def test_errors_name_the_argument():
    with pytest.raises(ValueError, match="studentise"):
        bootstrap(HOURS, resamples=99).interval(method="bootstrap-t")
    with pytest.raises(ValueError, match="studentise"):
        bootstrap(HOURS, summaries.median, studentise=True)
    with pytest.raises(ValueError, match="confidence"):
        bootstrap(HOURS, resamples=99).interval(confidence=95)
    with pytest.raises(ValueError, match="resamples"):
        bootstrap(HOURS, resamples=-1)
