"""The Climb view: slide a parameter, and watch the likelihood of the same data rise and fall."""

import math

import numpy as np

from components.controls import Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.hill import draw_climber, draw_hill, from_log
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import beside, counted, percent, plain, sentences
from pages.likelihood.sample import Sampled
from pages.likelihood.stems import MOST_STEMS, draw_stems
from stats_engine.results import Array

_NEW_HILL = ("model", "data", "column", "outcome")


def _opening_guess(s: Sampled) -> float:
    return s.kind.guess if s.simulated else s.ruler.near(s.axis.at(0.6))


class Climb(Sampled):
    guess = Slider(
        lambda s: f"Your value for the {s.kind.name}",
        lambda s: s.ruler.low,
        lambda s: s.ruler.high,
        default=_opening_guess,
        step=lambda s: s.ruler.step,
        resets_on=_NEW_HILL,
    )
    reveal = Switch("Let the optimiser try", resets_on=(*_NEW_HILL, "seed"))
    log = Switch("Take logs", place=lambda s: "main" if s.log or s.reveal else "more")


def climb(s: Climb) -> Scene:
    figure, fit = Figure(), s.fit
    split = 0.42 if s.model == "coin" else 0.52
    draw_stems(figure, (0, 1, 0, split), s, s.guess)
    (thetas, logs), mine = s.hill(s.axis), fit.log_at(s.guess)
    title = "Add their logs: the log-likelihood" if s.log else "Multiply them: the likelihood"
    panel = figure.panel(s.axis, _heights(s, logs), title=title, box=(0, 1, split, 1))

    def height(log: Array | float) -> Array:
        return np.asarray(log) if s.log else np.exp(np.minimum(log - fit.top, 0))

    draw_hill(panel, thetas, height(logs))
    numbers = {"your_log_likelihood": mine}
    keys = [
        Key("Your likelihood", from_log(mine), Colour.GUESS),
        Key("Its log", beside(mine, 1), Colour.GUESS),
    ]
    if s.reveal:
        _draw_top(panel, s, float(height(fit.top)))
        numbers |= {"top_log_likelihood": fit.top} | (
            {"best": fit.best} if fit.best < np.inf else {}
        )
        keys.append(Key(f"Best {s.kind.name}", s.text_of(fit.best), Colour.SAMPLE))
        keys.append(Key("Top log-likelihood", beside(fit.top, 1), Colour.SAMPLE))
    draw_climber(panel, "guess", s.guess, float(height(mine)), "you")
    few = s.values.size > MOST_STEMS and (
        f"Only some of the {s.values.size:,} observations are drawn with a stem; all count."
        + (" Filled coins are heads." if s.model == "coin" else " Blue bars show them all.")
    )
    about_logs = "The log-likelihood, which is easier to work with, peaks at the same value."
    return Scene(figure, _reading(s, mine), keys, numbers, sentences(about_logs, few, s.note))


def _heights(s: Climb, logs: Array) -> Axis:
    top = s.fit.top
    if not s.log:
        ticks = {0: "0", 0.5: from_log(top - math.log(2), 2), 1: from_log(top, 2)}
        return Axis("Likelihood", 0, 1.25, ticks=ticks)
    # The far ends can plunge without limit, and would flatten the rest.
    depth = max(3, top - float(np.sort(logs)[logs.size // 7]))
    return Axis("Log-likelihood", top - depth, top + depth / 4)


def _draw_top(panel: Panel, s: Climb, top: float) -> None:
    best = s.fit.best
    if not panel.x.low <= best <= panel.x.high:
        edge, arrow = (panel.x.high, "→") if best > panel.x.high else (panel.x.low, "←")
        panel.label(edge, panel.y.at(0.4), f"the top is off the chart {arrow}", Colour.SAMPLE)
        return
    panel.segments((best, best), (panel.y.low, top), Colour.SAMPLE, width=1.5, dash="dash")
    panel.points(best, top, Colour.SAMPLE, size=18, symbol="star")
    away: Side = "left" if s.guess > best else "right"
    panel.label(best, panel.y.at(0.2), f"best: {s.text_of(best)}", Colour.SAMPLE, away)


def _reading(s: Climb, mine: float) -> str:
    fit, name, n = s.fit, s.kind.name, s.values.size
    if not s.reveal:
        data = f"these {counted(n, 'observation')}"
        if s.model == "coin":
            data = f"exactly these tosses ({counted(int(s.values.sum()), 'head')} in {n:,})"
        found = f"{data} would have probability"
        if not s.kind.discrete:
            found = f"the curve's heights (densities) at {data} would multiply to"
        return (
            f"If the {name} were {plain(s.guess)}, {found} {from_log(mine)}. "
            f"That is the likelihood of {plain(s.guess)}. Find the value that makes it greatest."
        )
    shortfall = fit.top - mine
    if shortfall < 1e-9:
        verdict = "You have found it, and nothing can beat it."
    elif shortfall < 5:
        verdict = (
            f"Your {plain(s.guess)} reaches {percent(math.exp(-shortfall))} of that likelihood."
        )
    else:
        verdict = f"Your log-likelihood is {beside(shortfall, 10)} below the top."
    if fit.best == np.inf:
        return (
            "The likelihood keeps rising with the degrees of freedom, towards that of the normal "
            f"curve: these data show no heavy tails, and no finite value is best. {verdict}"
        )
    return sentences(
        f"The likelihood is greatest at {s.text_of(fit.best)}, the maximum-likelihood estimate of "
        f"the {name}.",
        verdict,
        s.simulated and f"The sample was made with {plain(s.truth)}.",
    )
