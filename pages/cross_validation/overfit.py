"""View 1: a bendier curve always fits its own rows better, but not the held-out ones."""

from typing import NamedTuple

import numpy as np

from components.controls import IntSlider, Seed
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import number, sentences
from pages.cross_validation.points import MOST_DEGREE, Curved, draw_errors
from stats_engine.polynomial_fits import Mask, Polynomials, fit_polynomials, wave
from stats_engine.results import Array
from stats_engine.splits import split_rows

_MOST_DOTS = 130
_SPLIT = 0.6
_DEGREES = Axis(
    "Complexity (degree of the polynomial)",
    -0.4,
    MOST_DEGREE + 0.4,
    ticks={degree: str(degree) for degree in range(MOST_DEGREE + 1)},
)


class Overfit(Curved):
    degree = IntSlider("Complexity (degree)", 0, MOST_DEGREE, default=2)
    n = IntSlider("Points", 30, 1000, default=40, log=True, when=lambda s: s.simulated)
    seed = Seed("Draw again", default=9)


class Fitted(NamedTuple):
    train: Mask
    fit: Polynomials
    # Mean squared errors, by degree.
    training: Array
    held_out: Array


def fitted(s: Overfit) -> Fitted:
    x, y = s.points.x, s.points.y
    # Simulated points are in no order, and alternate so that more of them extend both halves.
    train = np.arange(x.size) % 2 == 0
    if not s.simulated:
        train = np.isin(np.arange(x.size), split_rows(x.size, 0.5, rng=s.seed).train)
    fit = fit_polynomials(x[train], y[train], train[train], MOST_DEGREE)
    fit.check(s.degree)
    return Fitted(train, fit, *(fit.error_by_degree(x[rows], y[rows]) for rows in (train, ~train)))


def overfit(s: Overfit) -> Scene:
    found, figure = fitted(s), Figure()
    title = "● training rows make the curve; ○ held-out rows test it"
    top = figure.panel(s.points.across, s.points.up, title=title, box=(0, 1, 0, _SPLIT))
    _draw_fit(top, s, found)
    errors = Axis("Error", 0, s.points.ceiling)
    bottom = figure.panel(_DEGREES, errors, box=(0, 1, _SPLIT, 1))
    off_scale = _draw_trails(bottom, s.degree, found)
    training, held_out = float(found.training[s.degree]), float(found.held_out[s.degree])
    return Scene(
        figure,
        reading=_reading(s.degree, found),
        keys=[
            Key("Training error", number(training), Colour.SAMPLE),
            Key("Held-out error", number(held_out), Colour.EXTREME),
        ],
        numbers={"training_error": training, "held_out_error": held_out},
        note=sentences(
            "Error is the mean of the squared misses. Degree 0 is flat, 1 is a straight line, and "
            "each degree more allows another bend.",
            off_scale and "▲ is off the scale.",
            s.points.x.size > 2 * _MOST_DOTS
            and f"Only some of the {s.points.x.size:,} rows are drawn; all are used.",
            s.points.note,
        ),
    )


def _draw_fit(panel: Panel, s: Overfit, found: Fitted) -> None:
    x, y, grid = s.points.x, s.points.y, panel.x.grid()
    if s.simulated:
        panel.line(grid, wave(grid), Colour.TRUTH, width=1.5, dash="dash")
        panel.label(6.7, 22, "dashed: the true curve", Colour.TRUTH, "below")
    panel.line(grid, found.fit.predict(grid, s.degree), Colour.SAMPLE, width=3)
    train, test = (
        rows[evenly_ranked(x[rows], _MOST_DOTS)]
        for rows in map(np.flatnonzero, (found.train, ~found.train))
    )
    misses = y[test], found.fit.predict(x[test], s.degree)
    panel.segments((x[test], x[test]), misses, Colour.EXTREME.faded(0.45), width=1)
    size = 8 if x.size <= 100 else 5.5
    panel.points(x[train], y[train], Colour.SAMPLE, size=size)
    panel.points(x[test], y[test], Colour.EXTREME, size=size, symbol="circle-open")


def _draw_trails(panel: Panel, degree: int, found: Fitted) -> bool:
    """The errors of each degree so far, which the slider draws out."""
    degrees, off_scale = np.arange(degree + 1), False
    for errors, colour, symbol in (
        (found.training, Colour.SAMPLE, "circle"),
        (found.held_out, Colour.EXTREME, "circle-open"),
    ):
        panel.line(degrees, errors[degrees], colour)
        off_scale |= draw_errors(panel, degrees, errors[degrees], colour, symbol, 8)
    training, held_out = np.minimum(
        [found.training[degree], found.held_out[degree]], panel.y.at(0.85)
    )
    if degree < 9:
        apart = max(0, 0.2 * panel.y.span - abs(held_out - training)) / 2
        apart *= 1 if held_out >= training else -1
        panel.label(degree + 0.1, held_out + apart, "held-out", Colour.EXTREME, "right")
        panel.label(degree + 0.1, training - apart, "training", Colour.SAMPLE, "right")
    else:
        height = min(max(held_out, training + 0.2 * panel.y.span), panel.y.at(0.55))
        panel.label(degree, height, "held-out", Colour.EXTREME)
        panel.label(degree, training, "training", Colour.SAMPLE)
    panel.grip("degree", [degree, degree], [training, held_out])
    return off_scale


def _reading(degree: int, found: Fitted) -> str:
    errors = found.held_out
    best, here = int(errors.argmin()), errors[degree]
    verdict = "No other degree does much better on these held-out rows."
    if here > 1.15 * errors[best] + 1e-12 * errors[0]:
        verdict = (
            "A bendier curve would do better on the held-out rows: this looks like underfitting."
            if degree < best
            else f"Degree {best} does better on the held-out rows: the sign of "
            "overfitting, where extra bends chase the training rows' noise."
        )
    return sentences(
        f"At degree {degree}, the error is {number(found.training[degree])} on the "
        f"{found.train.sum():,} training rows and {number(here)} on the {(~found.train).sum():,} "
        f"held-out rows, which the fit never saw.",
        here < found.training[degree] and "By the luck of the split, those were the easier half.",
        verdict,
    )
