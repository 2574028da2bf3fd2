"""The AIC view: more parameters always raise the likelihood, so each has to pay its way."""

from functools import cached_property

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.controls.drawn import Edits
from components.data import ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure
from components.figures.figure import Box
from components.figures.scatter import Scatter
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, beside, counted, percent, percent_with_error, sentences
from stats_engine import Estimate
from stats_engine.polynomial_aic import (
    MOST_DEGREE,
    TRUE_DEGREE,
    Ladder,
    chosen_degrees,
    ladder,
    simulated_points,
    true_curve,
)
from stats_engine.results import Array
from stats_engine.simulation import simulated_share

SAMPLES = 1000
_DEGREES = Axis(
    "Degree of the curve (0 is flat, 1 is a straight line)",
    -0.6,
    MOST_DEGREE + 0.6,
    ticks={degree: str(degree) for degree in range(MOST_DEGREE + 1)},
)
# From the lowest AIC, so that it holds still. A hopeless model may go off the top.
_SCORES = Axis("AIC − lowest", -29, 34, ticks={-20: "−20", 0: "0", 20: "20"})
_LOWER: Box = (0, 1, 0.5, 1)


class Compare(Settings):
    degree = IntSlider("Degree of the curve", 0, MOST_DEGREE, default=1)
    n = IntSlider("Number of points n", 12, 500, default=30, log=True, when=lambda s: s.simulated)
    many = Switch(f"Let AIC choose in {SAMPLES:,} samples", when=lambda s: s.simulated)
    noise = Slider(
        "Noise (SD)", 1.0, 20.0, default=8.0, step=0.5, when=lambda s: s.simulated, place="more"
    )
    data = DataChoice(
        {
            "countries": {"x": "gdp", "y": "life"},
            "penguins": {"x": "flipper", "y": "mass"},
            "advertising": {"x": "budget", "y": "sales"},
        },
        others={"simulated": "Simulated points"},
    )
    x = ColumnChoice("Predictor x")
    y = ColumnChoice("Response y", besides=("x",))
    seed = Seed(default=10, when=lambda s: s.simulated)

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @cached_property
    def points(self) -> tuple[Array, ...]:
        if not self.simulated:
            return rows_of(self, "x", "y").values
        x, samples = simulated_points(self.n, self.noise, rng=self.seed)
        return x, samples[0]

    @cached_property
    def fits(self) -> Ladder:
        return ladder(*self.points)

    @property
    def fitted_degree(self) -> int:
        return min(self.degree, self.fits.aics.size - 1)

    def choices(self) -> np.ndarray:
        return chosen_degrees(*simulated_points(self.n, self.noise, rng=self.seed), SAMPLES)


def compare(s: Compare) -> Scene:
    figure, fits, degree = Figure(), s.fits, s.fitted_degree
    note = sentences(
        "AIC is Akaike's information criterion: lower is better.", _draw_curve(figure, s)
    )
    numbers: dict[str, float | Estimate] = {
        "log_likelihood": fits.log_likelihoods[degree],
        "aic": fits.aics[degree],
        "lowest_aic_degree": fits.chosen,
    }
    keys = [
        Key("Log-likelihood", beside(fits.log_likelihoods[degree], 1), Colour.GUESS),
        Key("Parameters k", str(fits.parameters[degree]), Colour.GUESS),
        Key("AIC", beside(fits.aics[degree], 1), Colour.GUESS),
        Key("Lowest in this sample", f"degree {fits.chosen}", Colour.SAMPLE),
    ]
    if not (s.simulated and s.many):
        _draw_scores(figure, fits, degree)
        return Scene(figure, _reading(s), keys, numbers, note)
    chosen = s.choices()
    _draw_choices(figure, chosen)
    right, over = simulated_share(chosen == TRUE_DEGREE), simulated_share(chosen > TRUE_DEGREE)
    reading = (
        f"AIC chose the true degree, {TRUE_DEGREE}, in {percent_with_error(right)} of {SAMPLES:,} "
        f"samples, and a higher one in {percent_with_error(over)}. It aims at a model that "
        "predicts well, and does not promise the true one."
    )
    note = sentences(note, MONTE_CARLO, "The top panel shows the first sample.")
    return Scene(figure, reading, keys, numbers | {"chose_true": right, "chose_more": over}, note)


def _draw_curve(figure: Figure, s: Compare) -> str:
    (x, y), missing = s.points, ""
    axes = (
        Axis("Predictor x", -0.3, 10.3),
        Axis("Response y", 12, 88, ticks={y: str(y) for y in (25, 50, 75)}),
    )
    if not s.simulated:
        rows = rows_of(s, "x", "y")
        across, up = (column.label for column in rows.columns)
        axes, missing = (Axis.around(across, x), Axis.around(up, y, margin=0.15)), rows.note
    panel, scatter = figure.panel(*axes, box=(0, 1, 0, 0.5)), Scatter(x, y, Edits())
    grid, drawn = np.linspace(x.min(), x.max(), 160), scatter.drawn
    curve = s.fits.predict(grid, s.fitted_degree)
    panel.points(x[drawn], y[drawn], Colour.SAMPLE.faded(0.7), size=0.8 * scatter.size)
    panel.line(grid, curve, Colour.GUESS, width=3)
    height = float(np.clip(curve[115], panel.y.at(0.1), panel.y.at(0.8)) + panel.y.span / 6)
    panel.label(grid[115], height, f"degree {s.fitted_degree}", Colour.GUESS)
    if s.simulated:
        panel.line(grid, true_curve(grid), Colour.TRUTH, dash="dash")
        panel.label(grid[45], float(true_curve(grid[45])) + 8, "truth", Colour.TRUTH)
    capped = s.degree > s.fitted_degree and f"These points allow no degree above {s.fitted_degree}."
    return sentences(capped, missing, scatter.note(panel))


def _draw_scores(figure: Figure, fits: Ladder, degree: int) -> None:
    up, best = _SCORES, fits.chosen
    misfits, aics = np.array([-2 * fits.log_likelihoods, fits.aics]) - fits.aics[best]
    panel, degrees = figure.panel(_DEGREES, up, box=_LOWER), np.arange(aics.size)
    panel.band([degree - 0.35, degree + 0.35], up.low, up.high, Colour.GUESS, opacity=0.14)
    panel.segments((degrees, degrees), (misfits, aics), Colour.THEORY.faded(0.45), width=3)
    panel.line(degrees, misfits, Colour.MUTED, dash="dash")
    panel.line(degrees, aics, Colour.SAMPLE, width=2.5)
    panel.points(degrees, aics, Colour.SAMPLE, size=8)
    panel.points(best, aics[best], Colour.SAMPLE, size=19, symbol="star")
    last = degrees[-1]
    panel.label(best, aics[best] + up.span / 14, "lowest", Colour.SAMPLE)
    clear = last if best < last - 1 else last // 2
    panel.label(clear, min(aics[clear] + 2, up.high), "AIC = misfit + 2k", Colour.SAMPLE)
    panel.label(last, misfits[last] - 3, "misfit = −2 × log-likelihood", Colour.MUTED, "below")
    mine, off = min(aics[degree], up.at(0.94)), aics[degree] > up.at(0.94)
    panel.points(degree, mine, Colour.GUESS, size=13, symbol="triangle-up" if off else "diamond")
    panel.grip("degree", degree, mine)


def _draw_choices(figure: Figure, chosen: np.ndarray) -> None:
    shares = np.bincount(chosen, minlength=MOST_DEGREE + 1) / chosen.size
    up = Axis("Share of samples", 0, 1, percent=True)
    panel = figure.panel(_DEGREES, up, title="The degree with the lowest AIC", box=_LOWER)
    panel.bars(np.arange(shares.size), shares, 0.7, Colour.SIMULATED)
    text = f"true degree: {percent(shares[TRUE_DEGREE], 2)}"
    panel.label(TRUE_DEGREE, shares[TRUE_DEGREE], text, Colour.TRUTH)


def _reading(s: Compare) -> str:
    fits, degree = s.fits, s.fitted_degree
    excess = fits.aics[degree] - fits.aics[fits.chosen]
    verdict = f"This curve's AIC is {excess:,.2f} above the lowest, at degree {fits.chosen}"
    verdict += ", which is too little to choose by." if excess < 2 else "."
    opening = "A higher degree never fits these points worse, so AIC charges 2 for each parameter."
    if s.points[0].size < 2 * fits.parameters[fits.chosen]:
        opening = "Beware: with this few points, AIC charges far too little for the higher degrees."
    return (
        f"{opening} "
        f"Degree {degree} has {counted(int(fits.parameters[degree]), 'parameter')}, counting the "
        f"intercept and the noise. {verdict if degree != fits.chosen else 'It has the lowest AIC.'}"
    )
