import numpy as np
import pytest

from stats_engine import NoAnswer
from stats_engine.log_models import growth, log_model
from tests.reference import assert_matches, each_case


@each_case("log_regression")
def test_each_form_agrees_with_r(case):
    given = case["input"]
    log_y, log_x = (part == "log" for part in given["form"].split("_"))
    model = log_model(given["x"], given["y"], log_x=log_x, log_y=log_y)
    height = model.predict(given["x_new"])
    actual = {
        "coef": [each.estimate for each in model.line.coefficients],
        "se": [each.se for each in model.line.coefficients],
        "r2": model.line.r_squared,
        "sigma2": model.line.residual_sd**2,
        "prediction": height,
        "prediction_median": height,
        "prediction_mean_lognormal": height * model.normal_factor,
        "prediction_mean_smearing": height * model.smearing_factor,
    }
    assert_matches(case, actual)


@pytest.mark.parametrize("log_x", [False, True])
@pytest.mark.parametrize("log_y", [False, True])
def test_a_slope_is_read_as_the_change_in_the_prediction(log_x, log_y):
    model = log_model(*growth(50, 0.3, rng=1), log_x=log_x, log_y=log_y)
    before, after = model.predict([4, 4 * 1.5 if log_x else 4 + 0.5])
    change = after / before - 1 if log_y else after - before
    assert model.change(model.line.slope.estimate, 0.5) == pytest.approx(change)


def test_with_skewed_noise_only_smearing_finds_the_mean():
    rng = np.random.default_rng(1)
    x = rng.uniform(size=50_000)
    model = log_model(x, np.exp(x) * rng.exponential(size=x.size), log_x=False, log_y=True)
    height = model.predict(0)[0]  # The true mean there is 1.
    assert height * model.smearing_factor == pytest.approx(1, abs=0.03)
    assert height * model.normal_factor > 1.2


def test_a_log_that_does_not_exist_or_cannot_be_undone_is_explained():
    with pytest.raises(NoAnswer, match="x is 0 or less in 2 of 4 rows"):
        log_model([-1, 0, 1, 2], [1, 3, 2, 5], log_x=True, log_y=False)
    wild = log_model([1, 2, 3, 4], [1e-90, 1e90, 1e-90, 1e90], log_x=False, log_y=True)
    with pytest.raises(NoAnswer, match="too large"):
        _ = wild.normal_factor
