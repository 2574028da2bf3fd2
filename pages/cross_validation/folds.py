"""View 2: one split's score is largely luck; the average of k folds has much less."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.controls import IntSlider, Seed, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.rectangles import draw_rectangles
from components.figures.strip import jitter
from components.scene import Key, Scene
from components.wording import number, sentences, with_error
from pages.cross_validation.points import MOST_DEGREE, MSE, Curved
from stats_engine.polynomial_fits import error_on_new_points, fit_polynomials, reshuffled_errors
from stats_engine.results import Array
from stats_engine.simulation import simulated_sd

SHUFFLES = 100
# A big table gets fewer: its scores hardly vary, and each shuffle is slow.
_ROWS_TO_SHUFFLE, _FEWEST_SHUFFLES = 500_000, 10
_SPLIT = 0.5


class Folds(Curved):
    k = IntSlider("Folds k", 2, 20, default=5)
    degree = IntSlider("Complexity (degree)", 0, MOST_DEGREE, default=4)
    n = IntSlider(
        "Points", 30, 1000, default=60, log=True, place="more", when=lambda s: s.simulated
    )
    twins = Switch("A leak: every row is in the table twice", place="more")
    seed = Seed("Draw again", default=2)

    @property
    def shuffles(self) -> int:
        return int(np.clip(_ROWS_TO_SHUFFLE // self.points.x.size, _FEWEST_SHUFFLES, SHUFFLES))


def errors_of(s: Folds) -> Iterator[Array]:
    x, y = (np.tile(values, 1 + s.twins) for values in (s.points.x, s.points.y))
    return reshuffled_errors(x, y, s.k, s.degree, shuffles=s.shuffles, rng=s.seed)


def true_error(s: Folds) -> float | None:
    if not s.simulated:
        return None
    fit = fit_polynomials(s.points.x, s.points.y, np.ones(s.n, dtype=bool), s.degree)
    return error_on_new_points(fit, s.degree, s.noise)


def folds(s: Folds) -> Iterator[Scene]:
    truth = true_error(s)
    axis = Axis(MSE, 0, 150 if s.simulated else s.points.ceiling)
    for errors in errors_of(s):
        figure, score = Figure(), float(errors[0].mean())
        _draw_rounds(figure, axis, errors[0])
        _draw_shuffles(figure, axis, errors, truth)
        keys = [Key(f"{s.k}-fold score", number(score), Colour.SAMPLE)]
        spreads = {}
        if len(errors) > 1:
            one, every = simulated_sd(errors[:, 0]), simulated_sd(errors.mean(axis=1))
            spreads = {"sd_one_split": one, "sd_k_folds": every}
            keys.append(Key("Luck (SD) of one split", with_error(one), Colour.SIMULATED))
            keys.append(Key(f"Luck (SD) of {s.k} folds", with_error(every), Colour.SIMULATED))
        if truth is not None:
            keys.append(Key("True error on new points", number(truth), Colour.TRUTH))
        yield Scene(
            figure,
            reading=_reading(s, errors),
            keys=keys,
            numbers={"score": score, **spreads},
            note=sentences(
                f"One split holds out 1/{s.k} of the rows. ± is the Monte Carlo error.",
                truth is not None and "The true error is that of the curve fitted to all the rows.",
                max(errors[0].max(), errors[:, 0].max(), errors.mean(axis=1).max()) > axis.at(0.98)
                and "▶ is off the scale.",
                s.shuffles < SHUFFLES and f"A table this big is shuffled only {s.shuffles} times.",
                s.points.note,
            ),
            progress=len(errors) / s.shuffles,
        )


def _draw_dots(panel: Panel, errors: Array, y: NDArray, colour: str, size: float) -> None:
    over = errors > panel.x.at(0.98)
    panel.points(errors[~over], y[~over], colour, size=size)
    panel.points(panel.x.at(0.98), y[over], colour, size=size + 2, symbol="triangle-right")


def _draw_rounds(figure: Figure, axis: Axis, errors: Array) -> None:
    """A row for each round: which rows it holds out, and how it scores on them."""
    k = errors.size
    # As shares, so that the axes hold still as k changes.
    edges, up = np.linspace(0, 1, k + 1), Axis("", -1, 0.24, ticks=False)
    y = -(edges[1:] + edges[:-1]) / 2
    rows = Axis("The shuffled rows", 0, 1, ticks={0: "first", 1: "last"})
    plan = figure.panel(rows, up, title=f"{k} rounds", box=(0, 0.4, 0, _SPLIT))
    bars = y - 0.4 / k, y + 0.4 / k
    draw_rectangles(plan, (0, 1), bars, Colour.SAMPLE, 0.22)
    draw_rectangles(plan, (edges[:-1], edges[1:]), bars, Colour.EXTREME, 0.9)
    plan.label(0, 0.12, "held out", Colour.EXTREME, "right")
    plan.label(1, 0.12, "train", Colour.SAMPLE, "left")
    scores = figure.panel(axis, up, title="Each round's score", box=(0.4, 1, 0, _SPLIT))
    scores.segments((0, errors), (y, y), Colour.EXTREME.faded(0.35), width=1)
    _draw_dots(scores, errors, y, Colour.EXTREME, 9 if k <= 10 else 6)
    scores.vline(errors.mean(), Colour.SAMPLE, width=2.5, dash="solid")
    scores.label(min(errors.mean(), axis.high), 0.12, "average", Colour.SAMPLE, "right")


def _draw_shuffles(figure: Figure, axis: Axis, errors: Array, truth: float | None) -> None:
    count, k = errors.shape
    title = f"The same rows, shuffled {count} time{'s' * (count > 1)}"
    panel = figure.panel(axis, title=title, box=(0, 1, _SPLIT, 1))
    y = 0.36 * jitter(np.arange(count))
    both = np.append(errors[:, 0], errors.mean(axis=1))
    _draw_dots(panel, both, np.append(0.57 + y, 0.06 + y), Colour.SIMULATED.faded(0.7), 6)
    panel.hline(0.5, Colour.MUTED, width=1, dash="dot")
    panel.label(axis.at(0.96), 0.85, "one split", Colour.SIMULATED, "left")
    panel.label(axis.at(0.96), 0.34, f"average of {k} folds", Colour.SIMULATED, "left")
    if truth is not None and truth < axis.high:
        panel.vline(truth, Colour.TRUTH, width=2)
        panel.label(truth, 0.5, "true error", Colour.TRUTH, "right")
    elif truth is not None:
        panel.label(axis.high, 0.57, f"true error: {number(truth)} →", Colour.TRUTH, "left")


def _reading(s: Folds, errors: Array) -> str:
    single, averaged = errors[:, 0], errors.mean(axis=1)
    return sentences(
        f"Cross-validation deals the rows into {s.k} groups, or folds, holds out each in turn, "
        f"and averages the scores: {number(errors[0].mean())}.",
        len(errors) > 1
        and f"With only the shuffle changing, one split scores from {number(single.min())} to "
        f"{number(single.max())}, and the average from {number(averaged.min())} to "
        f"{number(averaged.max())}.",
        s.twins
        and "But a held-out row's twin is often among the training rows, so this is no longer a "
        "test on new data.",
    )
