import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special, stats

from stats_engine import NoAnswer
from stats_engine.likelihood import Experiment, maximise
from stats_engine.likelihood_models import Coin, NormalMean, NormalSD, Poisson, StudentT
from stats_engine.polynomial_aic import chosen_degrees, ladder, simulated_points
from tests.reference import CASES, assert_matches, each_case

# Each model, a truth, and SciPy's distribution for a parameter and a sample.
MODELS = {
    "coin": (Coin(), 0.3, lambda theta, x: stats.bernoulli(theta)),
    "poisson": (Poisson(), 3.5, lambda theta, x: stats.poisson(theta)),
    "mean": (NormalMean(sd=2), 5, lambda theta, x: stats.norm(theta, x.std())),
    "sd": (NormalSD(mean=5), 2, lambda theta, x: stats.norm(x.mean(), theta)),
    "t": (StudentT(), 3, lambda theta, x: stats.t(theta)),
}
each_model = pytest.mark.parametrize(("model", "truth", "oracle"), MODELS.values(), ids=MODELS)


def scipy_log_likelihood(oracle, theta, x):
    law = oracle(theta, x)
    return (law.logpmf if hasattr(law.dist, "pmf") else law.logpdf)(x).sum()


@each_case("t_df_mle")
def test_degrees_of_freedom_agree_with_r(case):
    fit = maximise(StudentT(), case["input"]["x"])
    assert_matches(case, {"df": fit.best, "log_likelihood": fit.top})


@each_model
def test_top_curvature_and_interval_agree_with_scipys_densities(model, truth, oracle):
    x = Experiment(model, truth, 80, rng=1).samples[0]
    fit = maximise(model, x)
    h = fit.se / 1000
    left, top, right = (scipy_log_likelihood(oracle, fit.best + d, x) for d in (-h, 0, h))
    assert fit.top == pytest.approx(top, rel=1e-12)
    assert top > max(left, right)
    assert fit.se == pytest.approx(h / np.sqrt(2 * top - left - right), rel=1e-4)
    for end in fit.interval(0.9):
        drop = top - scipy_log_likelihood(oracle, end, x)
        assert 2 * drop == pytest.approx(stats.chi2.ppf(0.9, 1))


@each_model
def test_draws_follow_the_model_and_more_extend_fewer(model, truth, oracle):
    x = Experiment(model, truth, 500, rng=2).samples.statistics(np.asarray, 100)
    cuts = np.quantile(x, [0.02, 0.3, 0.6, 0.98], method="lower")
    shares = (x.reshape(-1, 1) <= cuts).mean(axis=0)
    assert shares == pytest.approx(oracle(truth, x).cdf(cuts), abs=0.008)
    assert Experiment(model, truth, 7, rng=2).samples[60] == pytest.approx(x[60, :7])


@each_model
def test_large_samples_have_the_predicted_spread_and_coverage(model, truth, oracle):
    experiment = Experiment(model, truth, 500, rng=3)
    *_, (estimates, covered) = experiment.accumulate(1500)
    assert estimates.std() == pytest.approx(experiment.predicted_sd, rel=0.12)
    assert covered.mean() == pytest.approx(0.95, abs=0.02)


def test_the_sd_of_a_small_sample_is_biased_as_the_chi_distribution_says():
    *_, (estimates, _) = Experiment(NormalSD(), 10, 3, rng=4).accumulate(20_000)
    assert estimates.mean() == pytest.approx(10 * np.sqrt(2 / 3) * special.gamma(1.5), abs=0.1)


def test_a_top_at_the_edge_has_an_interval_but_no_standard_error():
    cut = stats.chi2.ppf(0.95, 1) / 2
    heads, none = maximise(Coin(), [1] * 8), maximise(Poisson(), [0] * 8)
    assert heads.interval() == pytest.approx((np.exp(-cut / 8), 1))
    assert none.interval() == pytest.approx((0, cut / 8))
    with pytest.raises(NoAnswer, match="edge"):
        heads.wald_interval()


def test_light_tails_have_no_finite_degrees_of_freedom():
    x = np.linspace(-1.5, 1.5, 30)
    fit = maximise(StudentT(), x)
    assert (fit.best, fit.se, fit.interval().high) == (np.inf, None, np.inf)
    assert fit.top == pytest.approx(stats.norm.logpdf(x).sum(), rel=1e-12)


@pytest.mark.parametrize("model", [NormalMean(), NormalSD()])
def test_a_large_offset_is_harmless(model):
    x = np.arange(20) % 7 / 8
    near, far = maximise(model, x), maximise(model, 1e9 + x)
    assert (far.top, far.se) == pytest.approx((near.top, near.se))
    assert far.interval().width == pytest.approx(near.interval().width, rel=1e-5)


@pytest.mark.parametrize("model", [NormalSD(), StudentT()])
def test_binning_a_big_sample_barely_moves_the_drawn_curve(model):
    fit = maximise(model, np.random.default_rng(5).standard_t(4, 200_000))
    thetas = fit.best + fit.se * np.array([-3, 0, 3])
    assert fit.log_curve(thetas) == pytest.approx([*map(fit.log_at, thetas)], abs=0.2)


@pytest.mark.parametrize(
    ("model", "values", "words"),
    [
        (Coin(), [0, 2], "only 0 or 1"),
        (Poisson(), [1, 2.5], "likelihood 0"),
        (Poisson(), [1, -2], "likelihood 0"),
        (Poisson(), [1e9], "million"),
        (NormalSD(), [0.1] * 30, "no top"),
        (NormalMean(), [], "at least one"),
    ],
)
def test_data_with_no_answer_say_why(model, values, words):
    with pytest.raises(NoAnswer, match=words):
        maximise(model, values)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.floats(-1e3, 1e3), min_size=1, max_size=30), st.floats(0.01, 500))
def test_nothing_beats_the_best_degrees_of_freedom(values, rival):
    fit = maximise(StudentT(), values)
    assert fit.log_at(rival) <= fit.top + 1e-6


def test_a_straight_line_has_rs_aic():
    case = CASES["ols_simple"]
    fits = ladder(np.ravel(case["input"]["X"]), case["input"]["y"])
    assert fits.aics[1] == pytest.approx(case["expected"]["aic_counting_sigma"], rel=1e-10)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_every_degree_agrees_with_statsmodels(offset):
    x, y = np.arange(24) / 4 - 3, np.random.default_rng(6).integers(0, 99, 24) / 8
    fits = ladder(x + offset, y + offset)
    for degree in range(9):
        oracle = sm.OLS(y, np.vander(x, degree + 1)).fit()
        assert fits.aics[degree] == pytest.approx(oracle.aic + 2)
        predicted = fits.predict(x + offset, degree) - offset
        assert predicted == pytest.approx(oracle.fittedvalues, abs=1e-6)


def test_degrees_stop_where_the_data_cannot_settle_them():
    assert ladder([1, 2, 3] * 4, np.arange(12) ** 2).aics.size == 3
    with pytest.raises(NoAnswer, match="exactly"):
        ladder(np.arange(9), np.arange(9) ** 2 / 10)


def test_in_large_samples_aic_overshoots_as_often_as_shibata_found():
    """The truth wins if every partial sum of χ²₁ − 2 over the five spare terms is negative."""
    spare = np.random.default_rng(7).chisquare(1, (100_000, 5)) - 2
    x, samples = simulated_points(500, 5, rng=8)
    chosen = chosen_degrees(x, samples, 4000)
    assert chosen.min() == 3
    assert np.mean(chosen == 3) == pytest.approx(np.mean(spare.cumsum(1).max(1) < 0), abs=0.025)
    assert [ladder(x, samples[row]).chosen for row in range(12)] == chosen[:12].tolist()
