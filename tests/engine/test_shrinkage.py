import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import DotProduct

from stats_engine.collinearity import overlapping
from stats_engine.penalised import fit_path, pose
from stats_engine.shrinkage import (
    GRID,
    beliefs,
    bumps,
    charge,
    equal_charge,
    ridge_curve,
    shrink,
    true_curve,
)


@pytest.mark.parametrize("penalty", [3, 20, 45])
@pytest.mark.parametrize("mix", [0, 0.5, 1])
def test_the_formula_the_solver_the_budget_and_the_posterior_give_one_fit(mix, penalty):
    x, estimate = overlapping(10, 0, rng=1) * np.sqrt(10 / 9), np.array([2, -0.8])
    fitted = shrink(estimate, penalty, mix=mix, n=10)
    solved = fit_path(pose(x, x @ estimate, standardise_y=False), [penalty], mix=mix)
    np.testing.assert_allclose(fitted, solved.slopes[0], atol=1e-9)

    edge = np.transpose(equal_charge(charge(fitted, mix).sum(), mix, count=4000))
    np.testing.assert_allclose(
        edge[((edge - estimate) ** 2).sum(axis=1).argmin()], fitted, atol=0.01
    )

    b = np.linspace(-2, 2, 4001)
    posterior = beliefs(b, estimate[1], penalty, mix=mix, n=10, noise=2).posterior
    assert b[posterior.argmax()] == pytest.approx(fitted[1], abs=1e-3)


@pytest.mark.parametrize("n", [10, 25, 60])
def test_ridge_is_the_posterior_of_a_gaussian_process(n):
    curve, penalty = ridge_curve(n, 2, rng=1), 0.5
    # A huge variance for the intercept stands in for its flat prior.
    kernel = 2**2 / penalty * DotProduct(sigma_0=1000)
    process = GaussianProcessRegressor(kernel, alpha=2**2, optimizer=None).fit(
        bumps(curve.x), curve.y
    )
    mean, sd = process.predict(bumps(GRID), return_std=True)
    np.testing.assert_allclose(curve.curves(penalty), mean, atol=1e-4)
    np.testing.assert_allclose(curve.posterior_band(penalty).high, mean + 1.959964 * sd, atol=1e-4)
    drawn = curve.prior_curves(penalty, 5000, rng=1).var(axis=0)
    np.testing.assert_allclose(drawn, 8 * (bumps(GRID) ** 2).sum(axis=1), rtol=0.08)


@pytest.mark.parametrize("penalty", [0.001, 1, 100])
def test_bias_and_variance_are_those_of_many_samples(penalty):
    curve = ridge_curve(20, 1, rng=2)
    fits = curve.curves(penalty, curve.other_samples(10_000, rng=1))
    bias = np.mean((fits.mean(axis=0) - true_curve(GRID)) ** 2)
    assert curve.variance(penalty) == pytest.approx(fits.var(axis=0).mean(), rel=0.05)
    assert curve.squared_bias(penalty) == pytest.approx(bias, rel=0.02, abs=0.01)
