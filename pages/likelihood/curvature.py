"""The Curvature view: the sharper the top of the log-likelihood, the surer the estimate."""

from dataclasses import replace

import numpy as np

from components.controls import Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.hill import draw_hill
from components.scene import Key, Scene
from components.wording import level, number, sentences
from pages.likelihood.sample import Sampled, size_slider
from stats_engine import Interval
from stats_engine.likelihood import drop_for

_DROPS = Axis("Log-likelihood, measured from its top", -5, 0.8)
_WALD_ROW = -4.4


class Curvature(Sampled):
    n = size_slider(20, "main")
    parabola = Switch("Match a parabola to the top", default=True, place="more")
    level = Slider("Confidence level", 50.0, 99.5, default=95.0, step=0.5, unit="%")


def curvature(s: Curvature) -> Scene:
    figure, fit, confidence = Figure(), s.fit, s.level / 100
    # Room beyond the parameter's own range shows an interval that strays outside it.
    margin = s.axis.span / 12
    panel = figure.panel(
        replace(s.axis, low=s.axis.low - margin, high=s.axis.high + margin), _DROPS
    )
    thetas, logs = s.hill(panel.x)
    draw_hill(panel, thetas, logs - fit.top)
    if s.simulated:
        panel.vline(s.truth, Colour.TRUTH)
        panel.label(s.truth, panel.y.high, "truth", Colour.TRUTH, "right")

    ends, drop = fit.interval(confidence), drop_for(confidence)
    panel.hline(-drop, Colour.MUTED, width=1, dash="dot")
    clear_end = panel.x.low if fit.best > panel.x.at(0.5) else panel.x.high
    panel.label(clear_end, -drop, f"{number(drop, 3)} below the top", Colour.MUTED)
    _span(panel, ends, -drop, Colour.SAMPLE, "likelihood interval")
    keys = [
        Key(f"Best {s.kind.name}", s.text_of(fit.best), Colour.SAMPLE),
        Key(f"{level(confidence)} likelihood interval", _between(s, ends), Colour.SAMPLE),
    ]
    numbers = {"best": fit.best, "low": ends.low, "high": ends.high}
    if panel.x.low < fit.best < panel.x.high:
        panel.points(fit.best, 0, Colour.SAMPLE, size=18, symbol="star")
    if fit.se:
        numbers["se"] = fit.se
        keys.append(Key("Standard error", number(fit.se), Colour.THEORY))
    if fit.se and s.parabola:
        wald, near = fit.wald_interval(confidence), fit.best + fit.se * np.linspace(-3.3, 3.3, 67)
        panel.line(near, fit.parabola(near), Colour.THEORY, width=1.5, dash="dash")
        _span(panel, wald, _WALD_ROW, Colour.THEORY, "parabola's interval")
        keys.append(Key("Parabola's interval", _between(s, wald), Colour.THEORY))
    numbers = {name: value for name, value in numbers.items() if value < np.inf}
    note = sentences(
        "The hill is the log of the likelihood.",
        fit.se and s.parabola and "The dashed parabola has the same curvature as the top.",
        "Intervals are approximate in small samples.",
        s.note,
    )
    return Scene(figure, _reading(s, ends), keys, numbers, note)


def _span(panel: Panel, ends: Interval, y: float, colour: Colour, text: str) -> None:
    low, high = np.clip(ends, panel.x.at(-0.1), panel.x.at(1.1))
    panel.bracket(low, high, y, colour, width=3)
    middle = float(np.clip((low + high) / 2, panel.x.low, panel.x.high))
    panel.label(middle, y - 0.1, text, colour, "below")


def _between(s: Curvature, ends: Interval) -> str:
    return f"{s.text_of(ends.low)} to {s.text_of(ends.high)}"


def _reading(s: Curvature, ends: Interval) -> str:
    fit, confidence = s.fit, s.level / 100
    found = (
        f"Cutting the hill {number(drop_for(confidence), 3)} below its top keeps the values from "
        f"{_between(s, ends)}: that is the {level(confidence)} likelihood interval."
    )
    if not fit.se:
        edge = "never turns down" if fit.best == np.inf else "has its top at the edge of the range"
        return f"{found} The hill {edge}, so its curvature gives no standard error."
    wald, (least, most) = fit.wald_interval(confidence), fit.model.limits
    impossible = wald.low < min(least, 0) or (s.model == "coin" and wald.high > most)
    lopsided = max(abs(wald.low - ends.low), abs(wald.high - ends.high)) > wald.width / 8
    warning = lopsided and "This hill is lopsided, so the parabola describes it poorly."
    if impossible:
        warning = "The parabola's interval fails here: it takes in impossible values."
    sharpness = (
        "The sharper the top, the smaller the standard error, which is the estimate's typical "
        f"miss: here {number(fit.se)}."
    )
    return sentences(found, sharpness, warning)
