import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process import kernels as sk

from stats_engine import NoAnswer
from stats_engine.gp import condition
from stats_engine.gp_data import random_rows, rough_scales, sensor_readings, sensor_truth
from stats_engine.kernels import RBF, Linear, Matern32, Matern52, Periodic
from stats_engine.simulation import simulated_mean
from tests.reference import assert_matches, each_case

X, Y = np.array([0, 0.8, 0.8, 3.1, 4, 5.5]), np.array([0.2, 1.1, 1.4, -0.3, -1.2, -0.5])
GRID = np.linspace(-1, 9, 41)
TWINS = {
    "rbf": (RBF(1.3, amplitude=2), 4 * sk.RBF(1.3)),
    "matern32": (Matern32(1.3, amplitude=2), 4 * sk.Matern(1.3, nu=1.5)),
    "matern52": (Matern52(1.3, amplitude=2), 4 * sk.Matern(1.3, nu=2.5)),
    "periodic": (Periodic(0.9, period=4, amplitude=2), 4 * sk.ExpSineSquared(0.9, 4)),
    "linear": (Linear(4, amplitude=2), 0.25 * sk.DotProduct(4)),
    "sum": ((RBF(1.3) + Linear(1, amplitude=2)).scaled(3), 9 * sk.RBF(1.3) + 36 * sk.DotProduct()),
}
each_kernel = pytest.mark.parametrize(("kernel", "twin"), TWINS.values(), ids=list(TWINS))


def sklearn_fit(twin, x, y, noise):
    return GaussianProcessRegressor(twin, alpha=noise**2, optimizer=None).fit(x[:, None], y)


@each_case("gp")
def test_posterior_matches_r(case):
    given = case["input"]
    family = {"rbf": RBF, "matern32": Matern32, "matern52": Matern52, "periodic": Periodic}
    period = {"period": given["period"]} if "period" in given else {}
    amplitude = given["signal_variance"] ** 0.5
    kernel = family[given["kernel"]](given["length_scale"], amplitude=amplitude, **period)
    posterior = condition(kernel, given["x"], given["y"], noise=given["noise_variance"] ** 0.5)
    function = posterior.function(given["x_new"])
    actual = {
        "mean": function.mean,
        "sd_latent": function.sd,
        "sd_predictive": posterior.observation(given["x_new"]).sd,
        "log_marginal_likelihood": posterior.log_marginal_likelihood,
    }
    assert_matches(case, actual)


@each_kernel
def test_posterior_with_duplicate_x_matches_scikit_learn(kernel, twin):
    posterior, oracle = condition(kernel, X, Y, noise=0.3), sklearn_fit(twin, X, Y, 0.3)
    mean, covariance = oracle.predict(GRID[:, None], return_cov=True)
    sd = np.sqrt(covariance.diagonal())
    assert posterior.function(GRID).mean == pytest.approx(mean, abs=1e-9)
    assert posterior.covariance(GRID) == pytest.approx(covariance, abs=1e-9)
    assert posterior.correlation(GRID[7], GRID) == pytest.approx(
        covariance[7] / sd / sd[7], abs=1e-8
    )
    assert posterior.log_marginal_likelihood == pytest.approx(oracle.log_marginal_likelihood())


@each_kernel
def test_leave_one_out_equals_refitting_without_each_point(kernel, twin):
    held_out = condition(kernel, X, Y + 7, noise=0.3, prior_mean=7).leave_one_out()
    for row in range(X.size):
        rest = sklearn_fit(twin, np.delete(X, row), np.delete(Y, row), 0.3)
        mean, sd = rest.predict([[X[row]]], return_std=True)
        assert held_out.mean[row] == pytest.approx(7 + mean[0])
        assert held_out.sd[row] == pytest.approx(np.hypot(sd[0], 0.3))


def test_variance_removed_equals_refitting_with_one_more_point():
    kernel, twin = TWINS["matern52"]
    removed = condition(kernel, X, Y, noise=0.3).variance_removed([2, 7.5], over=GRID)
    before, *after = (
        (sklearn_fit(twin, x, 0 * x, 0.3).predict(GRID[:, None], return_std=True)[1] ** 2).sum()
        for x in (X, np.append(X, 2), np.append(X, 7.5))
    )
    assert removed == pytest.approx(1 - np.array(after) / before)


def test_no_observations_leave_the_prior():
    prior = condition(RBF(1, amplitude=3), [], [], noise=4, prior_mean=2)
    assert prior.function([5]).band() == pytest.approx((2 - 1.959964 * 3, 2 + 1.959964 * 3))
    assert prior.observation([5]).sd == pytest.approx([5])
    assert prior.log_marginal_likelihood == 0


def test_periodic_like_rbf_matches_it_close_up_and_repeats():
    kernel = Periodic.like_rbf(0.05, period=7)
    assert kernel([0], [0.05, 7.05]) == pytest.approx(np.full((1, 2), np.exp(-0.5)), rel=1e-3)


@each_kernel
def test_draws_have_the_posteriors_mean_and_covariance(kernel, twin):
    mean, covariance = sklearn_fit(twin, X, Y, 0.3).predict(GRID[:, None], return_cov=True)
    draws = condition(kernel, X, Y, noise=0.3).draws(GRID, 20_000, rng=1)
    sd = np.sqrt(covariance.diagonal())
    assert np.abs((draws.mean(axis=0) - mean) / sd).max() < 4.5 / 20_000**0.5
    assert np.abs((np.cov(draws.T) - covariance) / np.outer(sd, sd)).max() < 4.5 / 10_000**0.5


@pytest.mark.parametrize("family", [RBF, Matern32, Linear])
def test_draws_deform_smoothly_as_a_length_scale_or_a_point_moves(family):
    def draws(step):
        x = X + np.eye(6)[3] * 5 * step
        posterior = condition(family(np.exp(2 * step)), x, Y, noise=0.1)
        return posterior.draws(np.linspace(-1, 9, 100), 3, rng=1)

    # A jump would stay as large however finely the move is cut up.
    frames = np.array([draws(step) for step in np.linspace(0, 0.3, 241)])
    fine, coarse = (np.abs(np.diff(frames[::skip], axis=0)).max() for skip in (1, 8))
    assert fine < coarse / 4


def test_smooth_draws_carry_no_jitter():
    draws = condition(Linear(2), X, Y, noise=0.3).draws(GRID, 3, rng=1)
    assert np.abs(np.diff(draws, n=2)).max() < 1e-5


def coverage(true_twin, kernel, *, runs=500):
    """Functions come from SciPy and scikit-learn, so nothing here rests on our own draws."""
    rng = np.random.default_rng(11)
    x = np.append(np.linspace(0, 8, 12), GRID)
    functions = stats.multivariate_normal(cov=true_twin(x[:, None]), allow_singular=True)
    shares = []
    for f in functions.rvs(runs, random_state=rng):
        y = f + rng.normal(0, 0.3, f.size)
        posterior = condition(kernel, x[:12], y[:12], noise=0.3)
        inside = posterior.function(GRID).covers(f[12:])
        shares.append([inside.mean(), posterior.observation(GRID).covers(y[12:]).mean()])
    return [simulated_mean(column) for column in np.transpose(shares)]


@each_kernel
def test_bands_cover_draws_from_their_own_prior(kernel, twin):
    for share in coverage(twin, kernel):
        assert share.value == pytest.approx(0.95, abs=4 * share.error)


def test_too_long_a_length_scale_gives_narrower_bands_that_under_cover():
    right, twin = TWINS["rbf"]
    wrong = RBF(6, amplitude=2)
    assert all(share.value + 4 * share.error < 0.7 for share in coverage(twin, wrong))
    widths = [condition(each, X, Y, noise=0.3).function(GRID).sd for each in (wrong, right)]
    assert (widths[0] < widths[1]).all()


def test_a_pair_is_bivariate_normal():
    pair = condition(RBF(2, amplitude=3), [], [], noise=1, prior_mean=1).pair(1, 3)
    rho = np.exp(-0.5)
    covariance = 9 * np.array([[1, rho], [rho, 1]])
    assert pair.covariance == pytest.approx(9 * rho)
    edge = pair.joint.ellipse().T - 1
    distances = (edge * np.linalg.solve(covariance, edge)).sum(axis=0)
    assert distances == pytest.approx(stats.chi2.ppf(0.95, 2))
    assert np.cov(pair.draws(40_000, rng=1)) == pytest.approx(covariance, abs=0.3)
    mean, sd = sklearn_fit(9 * sk.RBF(2), np.ones(1), [4], 1e-7).predict([[3]], return_std=True)
    known = pair.second_given(5)
    assert (known.mean, known.sd) == (pytest.approx(1 + mean), pytest.approx(sd))


points = st.lists(st.tuples(st.floats(0, 10), st.floats(-5, 5)), min_size=1, max_size=8)


@given(points, st.sampled_from(list(TWINS)), st.floats(0.01, 3))
def test_width_ignores_y_and_never_grows_with_data(data, name, noise):
    (x, y), kernel = np.transpose(data), TWINS[name][0]
    sd = condition(kernel, x, y, noise=noise).function(GRID).sd
    assert (sd == condition(kernel, x, 3 - y, noise=noise).function(GRID).sd).all()
    assert (sd <= condition(kernel, x[1:], y[1:], noise=noise).function(GRID).sd + 1e-7).all()


@given(st.sampled_from([0, 1e9]), st.sampled_from([1, 2.0**10, 2.0**40]))
def test_units_and_offsets_change_nothing(offset, unit):
    def answer(offset, unit):
        kernel = (RBF(unit) + Linear(3 * unit, centre=offset)).scaled(unit)
        x, y = offset + unit * X, offset + unit * Y
        posterior = condition(kernel, x, y, noise=0.3 * unit, prior_mean=offset)
        function = posterior.function(offset + unit * GRID)
        return np.append(function.mean - offset, function.sd) / unit

    assert answer(offset, unit) == pytest.approx(answer(0, 1), abs=1e-5)


def test_duplicate_x_without_noise_gets_advice():
    with pytest.raises(NoAnswer, match="more noise"):
        condition(RBF(1), [1, 1], [0, 2], noise=0)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: RBF(0), "length_scale"),
        (lambda: Matern32(1, amplitude=-1), "amplitude"),
        (lambda: Periodic(1, period=0), "period"),
        (lambda: condition(RBF(1), X, Y, noise=-1), "noise"),
        (lambda: condition(RBF(1), X, Y[1:], noise=1), "same length"),
        (lambda: condition(RBF(1), [np.nan], [1], noise=1), "x must"),
        (lambda: random_rows(3, 4), "count"),
    ],
)
def test_errors_name_the_argument(call, name):
    with pytest.raises(ValueError, match=name):
        call()


def test_sensor_readings_extend_each_other_and_reveal_their_noise():
    x, y = sensor_readings(1500, rng=2)
    assert np.array_equal(sensor_readings(10, rng=2), (x[:10], y[:10]))
    assert sensor_truth([np.pi / 2]) == pytest.approx(2 + 0.15 * np.pi)
    assert np.std(y - sensor_truth(x)) == pytest.approx(0.15, rel=0.08)
    assert rough_scales(1e9 + x, 1e9 + y).noise == pytest.approx(0.15, rel=0.1)


def test_scales_are_positive_for_data_that_do_not_vary():
    assert rough_scales([0, 0], [0, 0]) == (1, 0, 1, 0.1)
