"""View 1: one critical value, and the two ways of being wrong that it trades off."""

import math
from collections.abc import Callable

from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.tails import shade
from components.scene import Key, Scene
from components.wording import level, number, plain, sentences
from pages.power.design import Sized, rate
from stats_engine.results import Array
from stats_engine.tails import as_extreme_as, t_density

HANDLE = 0.9  # How high up the critical value is held.

_T = Axis("t: the gap that a study sees, in standard errors", -5, 10)
_TO_HEIGHT = 0.8 / float(t_density(0))


def errors(s: Sized) -> Scene:
    figure, study = Figure(), s.study
    critical, power = study.critical(s.alpha), study.power(s.alpha)
    truth = f"If the effect is real: d = {plain(s.d)}" if s.d else "With d = 0: still no effect"
    top, bottom = figure.stack(_T, [("If there is no effect", 44, HEIGHT), (truth, 56, HEIGHT)])
    cuts = [-critical, critical] if study.sides == 2 else [critical]

    _draw_areas(top, s, lambda t: t_density(t, study.df), cuts, real=False)
    top.points(cuts, HANDLE, Colour.THEORY, size=14, symbol="diamond")
    top.grip("alpha", cuts, [HANDLE] * len(cuts))
    at = min(critical, _T.high)
    top.label(at + 0.3, HANDLE, f"critical value {number(critical, 3)}", Colour.THEORY, "right")
    alarms = f"false alarms: {level(s.alpha)}" + " in all" * (study.sides == 2)
    top.label(at, 0.22, alarms, Colour.EXTREME, "right")

    _draw_areas(bottom, s, study.t_density, cuts, real=s.d > 0)
    numbers = {"critical": critical, "power": power}
    keys = [
        Key("False alarm, α (type I)", level(s.alpha), Colour.EXTREME),
        Key("Miss, β (type II)", rate(1 - power) if s.d else "nothing to miss", Colour.MUTED),
        Key("Found: power, 1 − β", rate(power) if s.d else "nothing to find", Colour.TRUTH),
    ]
    if s.d:
        bottom.label(at, 0.92, f"found: {rate(power)}", Colour.TRUTH, "right")
        bottom.label(at, 0.92, f"missed: {rate(1 - power)}", Colour.MUTED, "left")
    else:
        bottom.label(at, 0.22, "false alarms", Colour.EXTREME, "right")
    note = sentences(
        "d is the effect size, in standard deviations (SDs).",
        "Each curve shows the t values of endless repeats of the study; areas are chances.",
        f"A t past {'either' if study.sides == 2 else 'the'} line is called significant.",
        study.shift > _T.high - 2 and "The lower curve runs off the axis to the right.",
        critical > _T.high and "The critical value is beyond the axis.",
    )
    return Scene(figure, _reading(s, power), keys, numbers, note)


def _draw_areas(
    panel: Panel, s: Sized, density: Callable[[Array], Array], cuts: list[float], *, real: bool
) -> None:
    def height(t: Array) -> Array:
        return _TO_HEIGHT * density(t)

    significant = as_extreme_as(cuts[-1], s.study.alternative)
    shade(panel, height, significant, Colour.TRUTH if real else Colour.EXTREME, opacity=0.7)
    if real:
        short = cuts[0] if len(cuts) == 2 else -math.inf, cuts[-1]
        shade(panel, height, [short], Colour.MUTED, opacity=0.4)
    t = _T.grid(151)
    panel.line(t, height(t), Colour.TRUTH if real else Colour.THEORY)
    panel.vline(cuts, Colour.THEORY, width=2)


def _reading(s: Sized, power: float) -> str:
    alarms = (
        f"If there is no effect, {level(s.alpha)} of studies are significant anyway: false alarms."
    )
    if not s.d:
        return f"{alarms} With d = 0 there is nothing to find or to miss, so the two curves agree."
    return (
        f"With {s.size(s.n)} and a true effect of {plain(s.d)} SD, {rate(power)} of studies come "
        f"out significant: that is the power. The rest, {rate(1 - power)}, miss it. {alarms}"
    )
