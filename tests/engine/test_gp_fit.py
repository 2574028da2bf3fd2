import numpy as np
import pytest
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process import kernels as sk

from stats_engine import NoAnswer
from stats_engine.gp import condition
from stats_engine.gp_fit import Hyperparameters, fit, search, spectrum
from stats_engine.kernels import RBF, Matern32
from tests.reference import CASES, assert_matches, each_case

WIDE = {"low": Hyperparameters(0.2, 0.1, 0.01), "high": Hyperparameters(20, 20, 5)}
SENSOR = CASES["sensor_gp_fixed"]["input"]


@each_case("gp_fit")
def test_optimum_matches_r(case):
    given = case["input"]
    bounds = given["bounds"]
    sds = np.sqrt([bounds["signal_variance"], bounds["noise_variance"]])
    low, high = map(Hyperparameters, bounds["length_scale"], *sds)
    optimum = fit(RBF, given["x"], given["y"], low=low, high=high)
    length_scale, amplitude, noise = optimum.best
    kernel = RBF(length_scale, amplitude=amplitude)
    posterior = condition(kernel, given["x"], given["y"], noise=noise)
    actual = {
        "signal_variance": amplitude**2,
        "length_scale": length_scale,
        "noise_variance": noise**2,
        "mean": posterior.function(given["x_new"]).mean,
        "sd_latent": posterior.function(given["x_new"]).sd,
        "sd_predictive": posterior.observation(given["x_new"]).sd,
        "log_marginal_likelihood": optimum.log_marginal_likelihood,
    }
    assert_matches(case, actual, apart_from=["at_bound"])
    assert [f"{name}_variance" for name in optimum.at_bound] == case["expected"]["at_bound"]


def test_five_points_drive_a_free_noise_to_its_lower_bound():
    assert fit(RBF, SENSOR["x"], SENSOR["y"], **WIDE).at_bound == {"noise": "lower"}


def test_a_flat_line_drives_the_length_scale_to_its_upper_bound():
    assert fit(RBF, range(8), [2] * 8, **WIDE).at_bound["length_scale"] == "upper"


def test_the_surface_is_the_multivariate_normal_density():
    x, y = np.array(SENSOR["x"]), SENSOR["y"]
    surface = spectrum(Matern32, 2, x, y).log_marginal_likelihood([[1], [3]], [0.1, 0.7])
    shape = sk.Matern(2, nu=1.5)(x[:, None])
    expected = [
        [
            stats.multivariate_normal(cov=a**2 * shape + s**2 * np.eye(5)).logpdf(y)
            for s in (0.1, 0.7)
        ]
        for a in (1, 3)
    ]
    assert surface == pytest.approx(np.array(expected))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(6))
def test_no_restart_of_scikit_learn_finds_a_higher_peak(seed):
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 10, 15)
    y = 0.3 * x + 0.5 * np.sin(4 * x) + rng.normal(0, 0.2, 15)  # Wiggles, or a trend and noise.
    kernel = sk.ConstantKernel(1, (0.01, 400)) * sk.RBF(1, (0.2, 20)) + sk.WhiteKernel(
        1, (1e-4, 25)
    )
    oracle = GaussianProcessRegressor(kernel, alpha=0, n_restarts_optimizer=8, random_state=0)
    oracle.fit(x[:, None], y)
    optimum = fit(RBF, x, y, **WIDE)
    length_scale, amplitude, noise = optimum.best
    at_ours = oracle.log_marginal_likelihood(np.log([amplitude**2, length_scale, noise**2]))
    assert optimum.log_marginal_likelihood == pytest.approx(at_ours)
    assert at_ours >= oracle.log_marginal_likelihood_value_ - 1e-6


def test_a_search_is_bounded_and_only_improves():
    steps = list(search(RBF, SENSOR["x"], SENSOR["y"], **WIDE))
    assert len(steps) <= 86
    assert (np.diff([step.progress for step in steps]) > 0).all()
    assert (np.diff([step.log_marginal_likelihood for step in steps]) > -1e-7).all()
    assert steps[-1].progress == 1


def test_equal_bounds_fix_every_value_and_are_no_bound_hit():
    fixed = Hyperparameters(1.5, 2, 0.15)
    optimum = fit(RBF, SENSOR["x"], SENSOR["y"], low=fixed, high=fixed)
    assert (optimum.best, optimum.at_bound) == (fixed, {})


def test_bad_bounds_and_no_data_are_refused():
    with pytest.raises(ValueError, match="length_scale needs bounds"):
        fit(RBF, [1], [1], low=WIDE["high"], high=WIDE["low"])
    with pytest.raises(NoAnswer, match="no observations"):
        fit(RBF, [], [], **WIDE)
