"""View 1: a random variable's possible values, their weights, and its mean and variance."""

import math
from collections.abc import Callable

import numpy as np

from components.controls import Switch
from components.figures import Colour, Figure, Panel
from components.scene import Grid, Key, Scene
from components.wording import chance, number, plain, sentences
from pages.distributions.chosen import Chosen
from pages.distributions.marks import cut_off_note, draw_law, height_axis, places, value_axis
from stats_engine.continuous_families import Normal
from stats_engine.distributions import Count

_MOST_ROWS = 11


class Shapes(Chosen):
    opens_on, folds_parameters = "binomial", False

    sums = Switch("Show the weighted sums", place="more", when=lambda s: s.is_count)


def shapes(s: Shapes) -> Scene:
    law, figure = s.law, Figure()
    panel = figure.panel(value_axis(s), height_axis(s))
    draw_law(panel, law)
    if law.mean is not None:
        panel.segments((law.mean, law.mean), (0, panel.y.at(0.92)), Colour.THEORY, dash="dash")
        panel.label(law.mean, panel.y.at(0.93), f"mean {s.written(law.mean)}", Colour.THEORY)
    if law.mean is not None and law.sd is not None:
        panel.bracket(law.mean - law.sd, law.mean + law.sd, panel.y.at(0.88), Colour.THEORY)
        leftward = law.mean > panel.x.at(0.6)
        end = law.mean + (-law.sd if leftward else law.sd)
        panel.label(end, panel.y.at(0.88), "± 1 SD", Colour.THEORY, "left" if leftward else "right")
    _label_height(panel, s)
    if s.family == "t":
        x = panel.x.grid()
        panel.line(x, Normal().density(x), Colour.MUTED, dash="dot")
        panel.label(-0.8, float(Normal().density(0.8)), "standard normal", Colour.MUTED, "left")

    moments = {"mean": law.mean, "variance": law.variance, "sd": law.sd}
    writers: dict[str, Callable[[float], str]]
    writers = {"Mean μ": s.written, "Variance σ²": number, "SD σ": number}
    keys = [
        Key(name, "no finite value" if value is None else write(value), Colour.THEORY)
        for (name, write), value in zip(writers.items(), moments.values(), strict=True)
    ]
    keys.append(Key("Support: possible values", _support(s), Colour.TRUTH))
    numbers = {name: value for name, value in moments.items() if value is not None}
    grid = _sums(law) if s.sums and isinstance(law, Count) else None
    return Scene(figure, _reading(s), keys, numbers, cut_off_note(s), grid=grid)


def _label_height(panel: Panel, s: Shapes) -> None:
    """Say what a height means, on the flank that has more room."""
    x = places(s.law, panel.x)
    heights = s.law.density(x)
    leftward = x[heights.argmax()] > panel.x.at(0.6)
    tall = np.flatnonzero(heights >= 0.5 * min(heights.max(), panel.y.high))
    flank = tall[0 if leftward else -1]
    at, height = x[flank], float(heights[flank])
    text = f"P(X = {plain(at)}) = {chance(height)}" if s.is_count else "area under the curve = 1"
    at += (0.4 if s.is_count else panel.x.span / 100) * (-1 if leftward else 1)
    panel.label(
        at, min(height, panel.y.at(0.78)), text, Colour.TRUTH, "left" if leftward else "right"
    )


def _support(s: Shapes) -> str:
    low, high = s.law.support
    if math.isinf(low):
        return "any number"
    if not s.is_count:
        return f"{plain(low)} upwards" if math.isinf(high) else f"{plain(low)} to {plain(high)}"
    first = [plain(low + step) for step in range(3) if low + step <= high]
    rest = ["…"] * (high - low > 3) + [plain(high)] * (3 <= high - low < math.inf)
    return ", ".join(first + rest)


def _reading(s: Shapes) -> str:
    law = s.law
    heights = (
        "Each bar is the probability of one value, and together they add up to 1."
        if s.is_count
        else "Probability is area under the curve, so no single value has any."
    )
    if law.mean is None:
        moments = "Far values are so common that there is no finite mean or variance."
    else:
        spread = (
            "but far values are so common that the variance is infinite"
            if law.sd is None
            else f"and the standard deviation (SD), {number(law.sd)}, says roughly how far X "
            "strays from it"
        )
        moments = f"The shape balances at its mean, {s.written(law.mean)}, {spread}."
    return sentences(f"The random variable X {s.filled(s.kind.story)}.", heights, moments)


def _sums(law: Count) -> Grid:
    terms = law.weighted_terms()
    listed = np.sort(np.argsort(-terms[:, 1], kind="stable")[:_MOST_ROWS])
    rows = [(plain(x), parts) for x, *parts in terms[listed].tolist()]
    if listed.size < len(terms):
        rows.append(("the rest", np.delete(terms, listed, axis=0).sum(axis=0)[1:]))
    rows.append(("Total", terms.sum(axis=0)[1:]))
    return Grid(
        ("x", "p(x)", "x p(x)", "(x − μ)² p(x)"),
        [(name, *(_term(part) for part in parts)) for name, parts in rows],
    )


def _term(value: float) -> str:
    return number(value, 2) if 1e-20 < value < 1e-4 else f"{value:.4f}"
