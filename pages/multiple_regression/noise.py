"""The first view: useless predictors improve the fit and spoil the predictions."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Choice, IntSlider, Seed, Slider
from components.data import DataChoice
from components.data.choices import table_of
from components.figures import Axis, Colour, Figure
from components.scene import Key, Scene
from components.wording import counted, number, sentences, signed
from pages.multiple_regression.model import TABLES, Modelled, column_choices
from pages.multiple_regression.noise_marks import (
    ADDED,
    MOST_NOISE,
    draw_aic,
    draw_rows,
    draw_scores,
)
from stats_engine import NoAnswer
from stats_engine.gp_data import random_rows
from stats_engine.overfitting import NestedFits, exam_scores, nested_fits, noise_columns
from stats_engine.regression import regress
from stats_engine.results import Array

MOST_TRAINING, MOST_TEST = 200, 1000
_R_SQUARED = Axis("Share of variance explained, R²", -1.08, 1.18)
_AIC = Axis("Change in AIC", -60, 60)


class Pool(NamedTuple):
    """The rows in use. Training takes the first n, and testing those from `tested` on."""

    x: Array
    y: Array
    n: int
    tested: int
    axis: Axis


def _opening_noise(s: Modelled) -> int:
    """Few enough that a small table still has a fit."""
    table = table_of(s)
    return 20 if table is None else min(20, len(table) // 4)


class Noise(Modelled):
    noise = IntSlider(
        "Noise predictors added",
        0,
        MOST_NOISE,
        default=_opening_noise,
        resets_on=("data",),
        help="Each is a column of random numbers that has nothing to do with the outcome.",
    )
    n = IntSlider("Training rows n", 10, MOST_TRAINING, default=40)
    show = Choice("Show", {"r2": "R²", "rows": "+ Rows", "aic": "+ AIC"}, buttons=True)
    signal = Slider(
        "Variance that the two real predictors explain",
        0.0,
        90.0,
        default=60.0,
        step=5,
        unit="%",
        place="more",
        when=lambda s: s.data == "simulated",
    )
    data = DataChoice(TABLES, others={"simulated": "Simulated exam scores"})
    y, predictors = column_choices()
    seed = Seed(default=7)

    @cached_property
    def pool(self) -> Pool:
        if self.data == "simulated":
            x, y = exam_scores(MOST_TRAINING + MOST_TEST, self.signal / 100, rng=self.seed)
            return Pool(x, y, self.n, MOST_TRAINING, Axis("Exam score (points)", 10, 110))
        y, design = self.model
        if y.size < 8:
            raise NoAnswer("Training on some rows and testing on others needs at least 8 rows.")
        tested = min(MOST_TRAINING, 3 * y.size // 4)
        used = random_rows(y.size, min(y.size, tested + MOST_TEST), rng=self.seed)
        axis = Axis.around(self.rows.columns[0].label, y[used], margin=0.2)
        return Pool(design.matrix[used], y[used], min(self.n, tested), tested, axis)

    @cached_property
    def columns(self) -> Array:
        noise = noise_columns(self.pool.y.size, self.noise, rng=self.seed)
        return np.hstack([self.pool.x, noise])

    @cached_property
    def fits(self) -> NestedFits:
        x, (_, y, n, tested, _) = self.columns, self.pool
        if self.real >= n - 1:
            raise NoAnswer(
                f"The real predictors alone need more than {self.real + 1} training rows, and "
                f"there are {n}. Train on more rows, or choose fewer predictors."
            )
        try:
            return nested_fits(x[:n], y[:n], x[tested:], y[tested:])
        except NoAnswer:
            if self.data != "simulated":
                self.model[1].name_the_redundant()
            raise

    @property
    def real(self) -> int:
        return self.pool.x.shape[1]


def noise(s: Noise) -> Scene:
    figure, numbers, (_, y, n, tested, axis) = Figure(), numbers_of(s), s.pool
    if s.show == "aic":
        rows = [("", 1.3, replace(_R_SQUARED, title="R²")), ("Lower AIC is better", 1, _AIC)]
        scores, below = figure.stack(ADDED, rows)
        draw_aic(below, s.fits.aic[s.real :], s.noise)
    elif s.show == "rows":
        scores = figure.panel(ADDED, _R_SQUARED, title="R²", box=(0, 0.52, 0, 1))
    else:
        scores = figure.panel(ADDED, _R_SQUARED)
    draw_scores(scores, s.fits, s.real, s.noise, adjusted=s.show == "aic")
    if s.show == "rows":
        draw_rows(figure, axis, y[:n], y[tested:], s.fits if numbers else None)
    return Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, _note(s, numbers))


def numbers_of(s: Noise) -> dict[str, float]:
    """Those that exist: an exact fit has no adjusted R² or AIC, and beyond it there is no fit."""
    names, k = ("r_squared", "test_r_squared", "adjusted_r_squared", "aic"), s.real + s.noise
    curves = {name: getattr(s.fits, name) for name in names}
    return {name: float(curve[k]) for name, curve in curves.items() if k < curve.size}


def _keys(s: Noise, numbers: dict[str, float]) -> list[Key]:
    labels = {
        "r_squared": ("R² on training rows", Colour.SAMPLE),
        "test_r_squared": ("R² on new rows", Colour.SIMULATED),
    }
    if s.show == "aic":
        labels |= {"adjusted_r_squared": ("Adjusted R²", Colour.THEORY)}
        labels |= {"aic": ("AIC", Colour.THEORY)}
    return [
        Key(label, number(numbers[name]) if name in numbers else "undefined", colour)
        for name, (label, colour) in labels.items()
    ]


def _reading(s: Noise, numbers: dict[str, float]) -> str:
    n, fits = s.pool.n, s.fits
    if not numbers:
        return (
            f"There are now more coefficients ({s.real + s.noise + 1}) than training rows ({n}). "
            "Endlessly many equations fit those rows perfectly and disagree about new ones, so "
            "least squares has no answer. Ridge and lasso still have one."
        )
    fit, test = number(numbers["r_squared"]), number(numbers["test_r_squared"])
    first = (
        f"With {counted(s.noise, 'column')} of random numbers added, R² on the {n} training rows "
        f"goes from {number(fits.r_squared[s.real])} to {fit}, and on new rows from "
        f"{number(fits.test_r_squared[s.real])} to {test}."
        if s.noise
        else f"With only the real predictors, R² is {fit} on the {n} training rows and {test} on "
        "new rows."
    )
    if "aic" not in numbers:
        return f"{first} The fit is exact, which leaves nothing to judge it by but new rows."
    if s.show == "aic":
        return (
            f"{first} Adjusted R² and AIC charge for each predictor: the noise has changed them by "
            f"{signed(numbers['adjusted_r_squared'] - fits.adjusted_r_squared[s.real])} and "
            f"{signed(numbers['aic'] - fits.aic[s.real])}."
        )
    if numbers["test_r_squared"] < 0:
        return f"{first} Below 0, the model does worse than guessing the new rows' mean for all."
    never = "Adding a predictor can never lower R² on the training rows"
    if s.noise and numbers["test_r_squared"] < fits.test_r_squared[s.real]:
        return f"{first} {never}: the model fits their luck, which is called overfitting."
    return f"{first} {never}, even a useless one."


def false_alarms(s: Noise) -> int:
    slopes = regress(s.columns[: s.pool.n], s.pool.y[: s.pool.n]).coefficients[1 + s.real :]
    return sum(slope.p_value < 0.05 for slope in slopes)


def _note(s: Noise, numbers: dict[str, float]) -> str:
    _, y, n, tested, _ = s.pool
    simulated, new = s.data == "simulated", y.size - tested
    return sentences(
        f"The model predicts {'exam scores' if simulated else 'the outcome'} from "
        f"{counted(s.real, 'real predictor')} and the noise. It is fitted to the training rows, "
        f"and tested on {new:,} new ones.",
        not simulated
        and f"All were drawn at random from {s.model[0].size:,}. {s.rows.note}".strip(),
        n < s.n and f"Only {n} can be spared for training.",
        s.show == "rows"
        and numbers
        and "Some new rows are drawn; any beyond the chart sit on its edge.",
        s.show == "aic"
        and s.noise
        and "aic" in numbers
        and f"Noise predictors with p < 0.05 (type I errors): {false_alarms(s)} of {s.noise}.",
    )
