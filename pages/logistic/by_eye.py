"""The By eye view: the Likelihood page's hill again, with a slope as the parameter."""

import numpy as np

from components.controls import Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.hill import draw_climber, draw_hill, from_log
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import beside, number, sentences
from pages.logistic.sample import CHANCE, NEW_DATA, Sampled, draw_points
from stats_engine import NoAnswer
from stats_engine.least_squares import Line
from stats_engine.logistic import Logistic, log_chances, logit, overlap, sigmoid
from stats_engine.logistic_curves import slope_hill
from stats_engine.results import Array

_MOST_STROKES = 100


class ByEye(Sampled):
    slope = Slider(
        "Your slope",
        lambda s: -s.scale.steepest,
        lambda s: s.scale.steepest,
        default=0.0,
        step=lambda s: 0.02 if s.scale.steepest <= 3 else 0.05,
        resets_on=NEW_DATA,
    )
    chance = Slider(
        lambda s: f"Your chance at {s.place(s.scale.centre)}",
        0.01,
        0.99,
        default=0.5,
        step=0.01,
        along="y",
        resets_on=NEW_DATA,
    )
    reveal = Switch("Let the optimiser try", resets_on=(*NEW_DATA, "seed"))

    @property
    def own_line(self) -> Line:
        """Of log-odds."""
        return Line(self.scale.centre, float(logit(self.chance)), self.slope / self.scale.step)

    def logs(self) -> Array:
        """The log of the probability that the learner's curve gives to each outcome."""
        return log_chances(self.own_line.predict(self.scatter.x), self.scatter.y)


def by_eye(s: ByEye) -> Scene:
    figure, logs = Figure(), s.logs()
    panel = figure.panel(s.scale.axis, CHANCE, box=(0, 1, 0, 0.52))
    best, advice = None, ""
    try:
        if s.reveal or overlap(s.scatter.x, s.scatter.y) <= 0:
            best = s.fit
    except NoAnswer as reason:
        advice = str(reason)
    _draw_own(panel, s, logs)
    if best:
        grid = panel.x.grid(120)
        panel.line(grid, best.probability(grid), Colour.SAMPLE, width=2, dash="dash")
    draw_points(panel, s, rising=s.slope >= 0)
    panel.points(s.scale.centre, s.chance, Colour.GUESS, size=20, symbol="diamond")
    panel.grip("chance", s.scale.centre, s.chance)
    if not logs.size:
        return Scene(figure, advice)

    mine = float(logs.sum())
    _draw_hill(figure, s, mine, best)
    numbers = {"your_log_likelihood": mine, "your_log_loss": -mine / logs.size}
    keys = [
        Key("Your log-likelihood", beside(mine, 1), Colour.GUESS),
        Key("Your log loss", number(-mine / logs.size), Colour.GUESS),
    ]
    if best:
        slope = best.coefficients[1].estimate * s.scale.step
        numbers |= {"top_log_likelihood": best.log_likelihood, "best_slope": slope}
        keys.append(Key("Top log-likelihood", beside(best.log_likelihood, 1), Colour.SAMPLE))
        keys.append(Key("Best slope", number(slope), Colour.SAMPLE))
    note = sentences(
        "A stroke is the probability that your curve gave to what did not happen.",
        logs.size > _MOST_STROKES and "Only some strokes are drawn.",
        best and "The dashed curve is the best.",
        s.note(panel),
    )
    return Scene(figure, advice or _reading(s, mine, best), keys, numbers, note)


def _draw_own(panel: Panel, s: ByEye, logs: Array) -> None:
    points, grid = s.scatter, panel.x.grid(120)
    drawn = points.drawn[:: 1 + points.drawn.size // (_MOST_STROKES + 1)]
    x, y = points.x[drawn], points.y[drawn]
    panel.segments((x, x), (y, sigmoid(s.own_line.predict(x))), Colour.GUESS.faded(0.45), width=1)
    panel.line(grid, sigmoid(s.own_line.predict(grid)), Colour.GUESS, width=3)
    if logs.size and logs.min() < np.log(0.1):
        at, outcome = points.x[logs.argmin()], points.y[logs.argmin()]
        ends = outcome, sigmoid(s.own_line.predict(at))
        panel.segments((at, at), ends, Colour.EXTREME, width=2.5)
        text = f"you gave this only {from_log(logs.min(), 2)}"
        side: Side = "right" if at < s.scale.centre else "left"
        panel.label(at, 0.2 + 0.6 * outcome, text, Colour.EXTREME, side)


def _draw_hill(figure: Figure, s: ByEye, mine: float, best: Logistic | None) -> None:
    reach, depth = 1.04 * s.scale.steepest, 1.1 * s.source.x.size  # A fair coin loses 0.69 a row.
    axes = (
        Axis(f"Slope: log-odds added by each extra {s.one_step}", -reach, reach),
        Axis("Log-likelihood", -depth, depth / 6),
    )
    panel = figure.panel(*axes, title="The Likelihood page's hill again", box=(0, 1, 0.52, 1))
    slopes = panel.x.grid(121)
    draw_hill(
        panel, slopes, slope_hill(s.scatter.x, s.scatter.y, s.own_line, slopes / s.scale.step)
    )
    if best:
        slope = best.coefficients[1].estimate * s.scale.step
        panel.hline(best.log_likelihood, Colour.SAMPLE, width=1)
        panel.points(slope, best.log_likelihood, Colour.SAMPLE, size=18, symbol="star")
        free = panel.x.low if slope > 0 else panel.x.high
        panel.label(free, best.log_likelihood, "no curve gets higher", Colour.SAMPLE)
    draw_climber(panel, "slope", s.slope, mine, "you")


def _reading(s: ByEye, mine: float, best: Logistic | None) -> str:
    if best:
        gap, slope = best.log_likelihood - mine, best.coefficients[1].estimate * s.scale.step
        verdict = "within 0.01 of" if gap < 0.01 else f"{gap:,.2f} below"
        chance = from_log(log_chances(best.log_odds(s.scale.centre), 1)[0])
        return (
            "Logistic regression picks the curve with the greatest likelihood: slope "
            f"{number(slope)}, and a chance of {chance} at {s.place(s.scale.centre)}. Your "
            f"log-likelihood is {verdict} that top."
        )
    opening = "Each point is one toss of a coin whose chance is the height of your curve."
    if s.slope == 0:
        opening = "With slope 0, every point is a toss of the same coin, as on the Likelihood page."
    return (
        f"{opening} The logs of the probabilities that you give to what happened add up to "
        f"{beside(mine, 1)}, the log-likelihood. Log loss is minus their average: lower is better."
    )
