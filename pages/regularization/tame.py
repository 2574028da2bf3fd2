"""The first view: a penalty calms a curve that chases the noise."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import number, plain
from pages.regularization.penalty import Penalty, draw_cursor, penalty_axis
from stats_engine.results import Array
from stats_engine.shrinkage import BUMPS, GRID, WIDTH, RidgeCurve, ridge_curve, true_curve

_X, _Y = Axis("Predictor x", 0, WIDTH), Axis("Outcome y", -6, 6.5)
_OTHERS, _PRIOR_DRAWS = 15, 4


class Errors(NamedTuple):
    """Mean squared errors at each λ."""

    penalties: Array
    training: Array
    new: Array
    squared_bias: Array
    variance: Array

    @property
    def best(self) -> float:
        return float(self.penalties[self.new.argmin()])


_curve = lru_cache(maxsize=64)(ridge_curve)


@lru_cache(maxsize=64)
def _errors(curve: RidgeCurve, penalties: tuple[float, ...]) -> Errors:
    kinds = curve.training_error, curve.new_error, curve.squared_bias, curve.variance
    return Errors(np.array(penalties), *(error(penalties) for error in kinds))


class Tame(Settings):
    penalty = Penalty(
        "Penalty λ",
        0.0001,
        1000.0,
        default=0.0003,
        help="The charge for large coefficients. Near 0, this is plain least squares.",
    )
    show = Choice("Show", {"one": "One fit", "many": "Many fits", "prior": "Prior"}, buttons=True)
    noise = Choice(
        "Noise (SD)", {sd: sd for sd in ("0.5", "1", "2")}, default="1", buttons=True, place="more"
    )
    n = IntSlider("Training points n", 5, 200, default=20, log=True, place="more")
    seed = Seed(default=2)

    @property
    def sd(self) -> float:
        return float(self.noise)

    @cached_property
    def curve(self) -> RidgeCurve:
        return _curve(self.n, self.sd, rng=self.seed)

    @cached_property
    def errors(self) -> Errors:
        return _errors(self.curve, tuple(Tame.penalty.stops(self)))


def numbers_of(s: Tame) -> dict[str, float]:
    at = s.errors.penalties.searchsorted(s.penalty)
    names = "training_error", "new_error", "squared_bias", "variance"
    return {name: float(errors[at]) for name, errors in zip(names, s.errors[1:], strict=True)}


def tame(s: Tame) -> Scene:
    figure, curve, numbers = Figure(), s.curve, numbers_of(s)
    panel = figure.panel(_X, _Y, box=(0, 1, 0, 0.58))
    rng = np.random.default_rng([s.seed, 1])
    if s.show == "many":
        others = curve.curves(s.penalty, curve.other_samples(_OTHERS, rng=rng))
        panel.lines(GRID, others, Colour.SIMULATED.faded(0.5), width=1.2)
        panel.label(0, _Y.at(0.05), "fits to other samples", Colour.SIMULATED, "right")
    if s.show == "prior":
        panel.band(GRID, *curve.posterior_band(s.penalty), Colour.SAMPLE)
        panel.label(0, _Y.at(0.05), "shaded: 95% posterior band", Colour.SAMPLE, "right")
    panel.line(GRID, true_curve(GRID), Colour.TRUTH, dash="dash")
    panel.line(GRID, curve.curves(s.penalty), Colour.SAMPLE, width=3)
    panel.points(curve.x, curve.y, Colour.SAMPLE.faded(0.7), size=9 if s.n < 60 else 5)
    panel.label(_X.at(0.55), _Y.at(0.96), "— ridge fit", Colour.SAMPLE, "left")
    panel.label(_X.at(0.55), _Y.at(0.96), "- - true curve", Colour.TRUTH, "right")

    box = (0, 1, 0.58, 1)
    if s.show == "prior":
        below = figure.panel(_X, _Y, title="What this λ expects before any data", box=box)
        below.lines(GRID, curve.prior_curves(s.penalty, _PRIOR_DRAWS, rng=rng), Colour.SIMULATED)
    else:
        top = 4.2 + 1.6 * s.sd**2
        up = Axis("Error", -0.14 * top, top)
        _draw_errors(figure.panel(penalty_axis(s.errors.penalties), up, box=box), s)
    note = (
        f"The curve is a sum of {BUMPS} bumps, each scaled by its own coefficient. Ridge charges λ "
        "times the sum of their squares. Errors are mean squared misses."
    )
    return Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, note)


def _draw_errors(panel: Panel, s: Tame) -> None:
    errors, best = s.errors, s.errors.best
    one = [
        ("new points", errors.new, Colour.SIMULATED, "diamond", 0.3),
        ("training", errors.training, Colour.SAMPLE, "circle", 0.8),
    ]
    many = [
        ("variance", errors.variance, Colour.SIMULATED, "diamond", 0.25),
        ("bias²", errors.squared_bias, Colour.THEORY, "square", 0.8),
    ]
    at = errors.penalties.searchsorted(s.penalty)
    draw_cursor(panel, s.penalty)
    for text, heights, colour, symbol, along in many if s.show == "many" else one:
        panel.line(errors.penalties, heights, colour, width=2.5)
        panel.points(s.penalty, min(heights[at], panel.y.at(0.97)), colour, size=10, symbol=symbol)
        place = int(along * heights.size)
        height = min(heights[place], panel.y.high)
        # The rising curve is labelled from below, where no other passes.
        if along > 0.5:
            panel.label(errors.penalties[place], 0.6 * height, text, colour, "right")
        else:
            panel.label(errors.penalties[place], height, text, colour)
    if s.show == "one":
        panel.points(best, errors.new.min(), Colour.SIMULATED, size=13, symbol="star")
        panel.label(best, errors.new.min() + 0.05 * panel.y.span, "best", Colour.SIMULATED)


def _keys(s: Tame, numbers: dict[str, float]) -> list[Key]:
    if s.show == "many":
        return [
            Key("Variance", number(numbers["variance"]), Colour.SIMULATED),
            Key("Bias²", number(numbers["squared_bias"]), Colour.THEORY),
            Key("Their sum", number(numbers["variance"] + numbers["squared_bias"])),
        ]
    keys = [
        Key("Error on training points", number(numbers["training_error"]), Colour.SAMPLE),
        Key("Error on new points", number(numbers["new_error"]), Colour.SIMULATED),
    ]
    return keys + [Key("Prior SD of a coefficient", _prior_sd(s))] * (s.show == "prior")


def _prior_sd(s: Tame) -> str:
    return number(s.sd / s.penalty**0.5)


def _reading(s: Tame, numbers: dict[str, float]) -> str:
    if s.show == "prior":
        return (
            f"A penalty of {plain(s.penalty)} is a prior belief that each coefficient is normal "
            f"about 0 with SD {_prior_sd(s)}, which expects curves like the lower ones. Add the "
            "data by Bayes' rule, and the posterior mean is exactly the ridge fit."
        )
    if s.show == "many":
        return (
            f"With fresh noise the fits scatter about their own average (variance "
            f"{number(numbers['variance'])}), and that average misses the truth (bias² "
            f"{number(numbers['squared_bias'])}). A larger λ buys less variance, and beyond some "
            "point pays for it in bias."
        )
    best, least = s.errors.best, float(s.errors.new.min())
    if numbers["new_error"] < 1.05 * least:
        verdict = "That is within 5% of the best that any λ here can do on new points."
    elif s.penalty < best:
        verdict = "The curve is chasing the noise: a larger λ would fit worse and predict better."
    else:
        verdict = "The curve is too stiff to follow the truth: a smaller λ would predict better."
    return (
        f"At λ = {plain(s.penalty)} the error is {number(numbers['training_error'])} on the "
        f"{s.n} training points and {number(numbers['new_error'])} on new ones. {verdict}"
    )
