import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge, lars_path
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from stats_engine import NoAnswer
from stats_engine.penalised import fit_path, pose
from stats_engine.penalty_choice import cross_validate, path_aic
from stats_engine.sparse_worlds import WORLDS
from tests.reference import assert_matches, each_case

PENALTIES = np.geomspace(0.1, 100, 13)


def as_given(case):
    return pose(case["input"]["X"], case["input"]["y"], standardise=False, standardise_y=False)


@each_case("ridge")
def test_ridge_agrees_with_r(case):
    path = fit_path(as_given(case), [case["input"]["alpha"]], mix=0)
    actual = {"intercept": path.intercepts[0], "coef": path.slopes[0]}
    assert_matches(case, actual | {"effective_df": path.effective_df()[0]})


@each_case("elastic_net")
def test_the_lasso_and_the_elastic_net_agree_with_r(case):
    problem, alpha, ratio = as_given(case), case["input"]["alpha"], case["input"]["l1_ratio"]
    per_alpha, mix = problem.n * (1 + ratio), 2 * ratio / (1 + ratio)
    path = fit_path(problem, [alpha * per_alpha], mix=mix)
    actual = {"intercept": path.intercepts[0], "coef": path.slopes[0], "n_nonzero": path.kept[0]}
    assert_matches(case, actual | {"alpha_max": problem.all_zero_from(mix) / per_alpha})


@each_case("lasso_selection")
def test_both_ways_of_choosing_agree_with_r(case):
    given, problem = case["input"], as_given(case)
    alphas = np.array(given["alphas"])
    rows, penalties = (given["X"], given["y"], given["fold"]), 2 * problem.n * alphas
    *_, folds = cross_validate(*rows, penalties, mix=1, standardise=False)
    aic = path_aic(fit_path(problem, penalties, mix=1))
    best = {"best_alpha_cv": alphas[folds.best], "best_alpha_aic": alphas[aic.argmin()]}
    assert_matches(case, {"cv_mse": folds.mean, "aic": aic, **best})


@pytest.mark.parametrize("world", WORLDS)
def test_the_lasso_agrees_with_least_angle_regression(world):
    x, y = WORLDS[world].sample(rng=3)
    knots, _, exact = lars_path(
        (x - x.mean(0)) / x.std(0), (y - y.mean()) / y.std(), method="lasso"
    )
    expected = [np.interp(PENALTIES, 2 * y.size * knots[::-1], each[::-1]) for each in exact]
    np.testing.assert_allclose(
        fit_path(pose(x, y), PENALTIES, mix=1).coefficients.T, expected, atol=1e-7
    )


@settings(max_examples=20, deadline=None)
@given(st.integers(0, 2**32 - 1), st.sampled_from([0, 0.3, 1]))
def test_units_and_offsets_change_nothing_and_the_fit_only_worsens(seed, mix):
    x, y = WORLDS["sparse"].sample(rng=seed)
    plain = fit_path(pose(x, y), PENALTIES, mix=mix)
    moved = fit_path(pose((x + 1e9) * np.geomspace(1e-9, 1e9, 20), 1e9 + y), PENALTIES, mix=mix)
    np.testing.assert_allclose(moved.coefficients, plain.coefficients, atol=1e-5)
    np.testing.assert_allclose(plain.residual_ss, ((y - plain.predict(x)) ** 2).sum(axis=1))
    assert (np.diff(plain.r_squared) <= 1e-12).all()


def test_scaling_is_learned_inside_each_fold():
    x, y = WORLDS["sparse"].sample(rng=1)
    x[0, 0], fold = 40, np.arange(50) % 5  # A leak would let this row squash its column.
    model = make_pipeline(StandardScaler(), Ridge(alpha=10 * 40 / 50))
    scores = cross_val_score(
        model, x, y, cv=PredefinedSplit(fold), scoring="neg_mean_squared_error"
    )
    *_, folds = cross_validate(x, y, fold, [10], mix=0)
    np.testing.assert_allclose(folds.errors[:, 0], -scores)


@pytest.mark.parametrize("mix", [0, 0.5])
def test_copies_share_equally_and_a_constant_gets_nothing(mix):
    x, y = WORLDS["sparse"].sample(rng=1)
    problem = pose(np.column_stack([x[:, [0, 0]], np.full(50, 0.1)]), y)
    first, second, constant = fit_path(problem, [5], mix=mix).coefficients[0]
    assert (problem.rank, problem.unique) == (1, False)
    assert (first, constant) == pytest.approx((second, 0))


def test_effective_df_is_how_much_the_fit_follows_y():
    x, y = WORLDS["twins"].sample(rng=1)

    def path(outcome):
        return fit_path(pose(x, outcome, standardise_y=False), [40], mix=0.5)

    nudged = [path(y + 1e-4 * one).predict(x)[0] @ one for one in np.eye(50)]
    divergence = np.sum(nudged - path(y).predict(x)[0]) / 1e-4
    assert path(y).effective_df()[0] == pytest.approx(divergence - 1, abs=1e-3)


def test_the_true_error_is_that_on_many_new_rows():
    world = WORLDS["twins"]
    path = fit_path(pose(*world.sample(rng=1)), [1, 50], mix=0)
    x, y = (
        np.concatenate(parts)
        for parts in zip(*(world.sample(rng=k) for k in range(2, 2000)), strict=True)
    )
    assert world.true_error(path) == pytest.approx(((y - path.predict(x)) ** 2).mean(axis=1), 0.02)


def test_inputs_with_no_answer_are_explained():
    x, y = WORLDS["wide"].sample(rng=1)
    with pytest.raises(NoAnswer, match="no measure of the noise"):
        path_aic(fit_path(pose(x, y), PENALTIES, mix=1))
    with pytest.raises(NoAnswer, match="nothing to predict"):
        pose(x, np.full(30, 0.1))
    with pytest.raises(NoAnswer, match="No predictor varies"):
        pose(0 * x, y)
    with pytest.raises(ValueError, match="rising order"):
        fit_path(pose(x, y), [2, 1], mix=1)
