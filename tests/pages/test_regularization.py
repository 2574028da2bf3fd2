"""The claims in the prose, and the life of a remembered path."""

import gc
import weakref

import numpy as np
import pytest
from sklearn.linear_model import Lasso

from components.data.own import Store
from components.data.reader import Source, read
from pages.regularization import LESSON, memory, model
from stats_engine.shrinkage import GRID, beliefs, true_curve
from tests.views import own_table

TAME, PATHS, ZERO, CHOOSE = LESSON.views


def step(view, index, **changes):
    return view.settings({**view.steps[index].settings, **changes})


def now(settings):
    return dict(zip(settings.summary.names, settings.path.coefficients[settings.at], strict=True))


def test_a_worse_fit_predicts_better_and_noisier_data_want_more_penalty():
    errors = TAME.settings().errors
    assert (np.diff(errors.training) > 0).all()
    assert errors.new.min() < min(errors.new[0], errors.new[-1]) / 2
    assert (errors.best, TAME.settings(TAME.prediction.settings).errors.best) == (0.5, 2)
    assert "chasing the noise" in TAME.final(TAME.settings()).reading


def test_the_tame_steps_say_what_the_curves_say():
    wild = TAME.final(step(TAME, 1)).numbers
    assert wild["variance"] > 10 * wild["squared_bias"]
    firm = step(TAME, 3)
    assert firm.curve.posterior_band(firm.penalty).covers(true_curve(GRID)).mean() < 0.5
    plenty = step(TAME, 4).errors
    assert plenty.new[0] < TAME.settings().errors.new[0] / 5


def test_the_paths_steps_say_what_the_data_say():
    before, after = step(PATHS, 0), step(PATHS, 0, penalty=20)
    assert now(before)["Total cholesterol"] < -0.3 < 0.15 < now(before)["LDL cholesterol"]
    assert abs(now(after)["Total cholesterol"]) + abs(now(after)["LDL cholesterol"]) < 0.05
    assert after.path.r_squared[before.at] - after.path.r_squared[after.at] < 0.01

    unscaled = step(PATHS, 1).path
    mass, *others = (unscaled.penalties[column != 0].max() for column in unscaled.coefficients.T)
    assert mass > 200 * max(others)

    assert now(step(PATHS, 2))["Species: Gentoo"] == 0
    fair = now(step(PATHS, 2, scale="all"))
    assert max(fair, key=fair.get) == "Species: Gentoo"

    wide = now(step(PATHS, 4))
    assert wide["x1"] * wide["x2"] * wide["x3"] != 0
    assert np.count_nonzero(list(wide.values())) > 3
    assert PATHS.prediction.answer(PATHS.settings(PATHS.prediction.settings)).value == 10


def test_the_lasso_picks_one_twin_by_luck_and_the_elastic_net_shares():
    def kept(method):
        fits = (now(step(PATHS, 3, seed=seed, method=method)) for seed in range(1, 21))
        return [(fit["x1"] != 0, fit["x2"] != 0) for fit in fits]

    lasso = kept("lasso")
    assert min(lasso.count((True, False)), lasso.count((False, True))) >= 3
    assert kept("net") == [(True, True)] * 20


def test_the_stated_alpha_gives_the_same_lasso_in_scikit_learn():
    s = PATHS.settings({"penalty": 88.4})
    sample, _ = s.sample()
    x, y = ((each - each.mean(0)) / each.std(0) for each in (sample.design.matrix, sample.y))
    assert "Lasso(alpha=0.1)" in PATHS.maths(s)
    assert list(now(s).values()) == pytest.approx(Lasso(0.1, tol=1e-12).fit(x, y).coef_, abs=1e-8)


def test_the_corner_holds_from_minus_one_to_one_but_the_posterior_does_not():
    caught = [step(ZERO, 0, second=b).fitted[1] == 0 for b in (-1.05, -1, 0.3, 1, 1.05)]
    assert caught == [False, True, True, True, False]
    assert step(ZERO, 2).fitted[1] == pytest.approx(0.8 / 2)
    doubted, b = step(ZERO, 3), np.linspace(-4, 4, 800)
    posterior = beliefs(b, doubted.second, doubted.penalty, mix=1, n=10, noise=2).posterior
    assert doubted.fitted[1] == 0
    assert posterior[b > 0].sum() > 0.7 * posterior.sum()


def test_cross_validation_predicts_well_but_keeps_useless_predictors():
    regrets, exact = [], []
    for seed in range(1, 11):
        s = step(CHOOSE, 0, seed=seed)
        best = s.path.penalties.searchsorted(CHOOSE.final(s).numbers["best_by_folds"])
        truth = s.world.true_error(s.path)
        regrets.append(truth[best] / truth.min())
        exact.append(s.path.kept[best] == 3)
    assert regrets[0] < 1.02
    assert np.median(regrets) < 1.1
    assert sum(exact) <= 2


@pytest.mark.parametrize(("world", "winner"), [("dense", "ridge"), ("sparse", "lasso")])
def test_the_penalty_that_matches_the_truth_usually_wins(world, winner):
    def best(seed):
        fits = (
            CHOOSE.settings({"data": world, "method": m, "seed": seed}) for m in ("ridge", "lasso")
        )
        return min(fits, key=lambda s: s.world.true_error(s.path).min()).method

    assert best(1) == winner
    assert [best(seed) for seed in range(20)].count(winner) >= 17


def test_the_patients_gain_little_from_a_penalty():
    assert CHOOSE.prediction.answer(CHOOSE.settings(CHOOSE.prediction.settings)).value < 1
    half = step(CHOOSE, 2, penalty=60)
    numbers = CHOOSE.final(half).numbers
    assert half.path.kept[half.at] == 5
    assert numbers["error"] < 1.05 * numbers["least_error"]


@pytest.mark.parametrize("view", [PATHS, CHOOSE])
def test_collinear_wide_and_constant_data_are_explained(view):
    def words(preset, own=None):
        scene = view.final(view.settings(preset, own=own))
        return scene.reading + scene.note

    y, a, b = np.random.default_rng(1).normal(size=(3, 40))
    assert "may be one of many" in words({"data": "own"}, own_table(y=y, a=a, b=b, c=a - b))
    assert "“c” is the same in every row" in words({"data": "own"}, own_table(y=y, a=a, c=0 * a))
    assert "more coefficients than rows" in words({"data": "wide"})


def test_the_slider_moves_along_a_path_without_reading_the_rows_again(monkeypatch):
    table = own_table(
        **dict(zip("yab", np.random.default_rng(1).normal(size=(3, 40)), strict=True))
    )
    first = CHOOSE.settings({"data": "own"}, own=table)
    CHOOSE.final(first)
    monkeypatch.delattr(model, "rows_of")
    moved = first.change({"penalty": 0.5})
    assert moved.path is first.path
    assert CHOOSE.first(moved).progress == 1


def test_a_path_goes_when_the_store_forgets_its_data_though_a_session_sleeps_on():
    store, reading = (
        Store(),
        read(Source("own.csv", b"y,a\n1.5,2.1\n3.2,1.4\n2.7,5.5\n8.1,4.2\n6.6,7.9")),
    )
    token, settings = store.keep(reading), CHOOSE.settings({"data": "own"}, own=reading.table)
    assert CHOOSE.final(settings).numbers
    path, problem = weakref.ref(settings.path), weakref.ref(settings.summary.problem)
    settings.drop_workings()
    assert path() is not None
    store.forget(token)
    gc.collect()
    assert (path(), problem()) == (None, None)


def test_the_memory_is_bounded_and_drops_what_was_used_longest_ago():
    owners = [own_table(y=[1]) for _ in range(memory.MOST_OWNERS + 1)]
    for owner in owners:
        for key in range(memory.MOST_EACH + 1):
            memory.keep(owner, key, "kept")
    assert [memory.recall(owner, 1) for owner in owners[:2]] == [None, "kept"]
    assert memory.recall(owners[-1], 0) is None


def test_the_budget_of_ridge_is_drawn_round():
    panel = ZERO.final(ZERO.settings({"method": "ridge"})).figure.panels[0]
    assert panel.square
    assert panel.x.span == pytest.approx(panel.y.span)
