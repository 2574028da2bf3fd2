"""View 2's other picture: how often each kind of interval really holds the true chance."""

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, level, percent, plain
from pages.coin.phrases import METHODS
from stats_engine.proportion_intervals import coverage
from stats_engine.results import Array

_TRUTHS = np.linspace(0.001, 0.999, 500)
_COVERAGE_AXIS = Axis("", 0.6, 1.03, ticks={0.6: "60%", 0.8: "80%", 1: "100%"})
# The last panel also holds the x axis.
_WEIGHTS = 29, 29, 42


def coverage_scene(truth: float, tosses: int, confidence: float) -> Scene:
    figure, promised = Figure(), level(confidence)
    rows = [
        (f"{name}: how often it holds the truth", weight, _COVERAGE_AXIS)
        for name, weight in zip(METHODS.values(), _WEIGHTS, strict=True)
    ]
    panels = figure.stack(Axis("True chance of heads", 0, 1), rows)
    here = {}
    for panel, method in zip(panels, METHODS, strict=True):
        covered = coverage([*_TRUTHS, truth], tosses, method=method, confidence=confidence)
        here[method] = float(covered[-1])
        _draw_curve(panel, covered[:-1], confidence)
        _draw_handle(panel, truth, here[method])
    panels[0].label(1, confidence, f"promised {promised}", Colour.MUTED, "below")

    shares = {method: percent(share) for method, share in here.items()}
    keys = [Key(f"{name} covers", shares[method], Colour.TRUTH) for method, name in METHODS.items()]
    return Scene(
        figure,
        reading=(
            f"If the true chance is {plain(truth)}, the {promised} interval from "
            f"{counted(tosses, 'toss', 'tosses')} holds it {shares['exact']} of the time by the "
            f"exact method, {shares['wilson']} by Wilson's and {shares['wald']} by Wald's. This is "
            f"their coverage; only the exact one keeps to at least {promised} at every chance."
        ),
        keys=[Key("Promised", promised, Colour.MUTED), *keys],
        numbers={f"{method}_coverage": share for method, share in here.items()},
        note=(
            "Red is less often than promised; below 60% is cut off. Worked out exactly at "
            f"{_TRUTHS.size} true chances. It does not depend on the heads you saw."
        ),
    )


def _draw_curve(panel: Panel, covered: Array, confidence: float) -> None:
    short = np.minimum(covered, confidence)
    panel.band(_TRUTHS, short, confidence, Colour.EXTREME, opacity=0.35)
    panel.hline(confidence, Colour.MUTED, width=1)
    panel.line(_TRUTHS, covered, Colour.THEORY, width=1.5)


def _draw_handle(panel: Panel, truth: float, covered: float) -> None:
    beneath = covered < panel.y.low
    y = panel.y.at(0.08) if beneath else covered
    panel.vline(truth, Colour.TRUTH)
    panel.points(truth, y, Colour.TRUTH, size=11, symbol="triangle-down" if beneath else "circle")
    panel.grip("null", truth, y)
