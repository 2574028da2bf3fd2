"""The Diagnose view: does the line deserve to be trusted?"""

import itertools
import math

import numpy as np

from components.controls import Choice, Switch
from components.data import ColumnChoice
from components.data.choices import table_of
from components.figures import Colour, Panel
from components.scene import Key, Scene
from components.wording import number, sentences
from pages.regression.diagnosis import Diagnosis, Finding
from pages.regression.diagnostic_plots import draw_influence, draw_qq, draw_residuals, panels
from pages.regression.flaws import flawed, strength_slider
from pages.regression.marks import draw_line, r_squared_text, unanswered
from pages.regression.sample import Sampled
from stats_engine import NoAnswer
from stats_engine.diagnostics import parallel_lines
from stats_engine.linear_model import Simulated, simulate, with_groups, with_outlier
from stats_engine.normality_tests import MOST_FOR_SHAPIRO
from stats_engine.results import Array

_REVEALING = {"skew": "qq", "outlier": "influence"}
_FLAWS = {
    "curve": "A curve",
    "fan": "A fan (unequal spread)",
    "skew": "Skewed noise",
    "outlier": "A far outlier",
    "groups": "Lurking groups (Simpson)",
    "none": "Nothing wrong",
}
# At full strength, in units of y.
_OUTLIER_MISS, _GROUP_GAP = 60, 64
_SYMBOLS = {
    "circle": "●",
    "x": "✖",
    "triangle-up-open": "△",
    "square-open": "□",
    "diamond": "◆",
    "star": "★",
}
# More labels than this collide on a phone, so the note names the groups instead.
_MOST_GROUPS_LABELLED = 3


class Diagnose(Sampled):
    strength = strength_slider(when=lambda s: s.simulated and s.flaw != "none")
    flaw = Choice("Flaw in the data", _FLAWS, when=lambda s: s.simulated)
    plot = Choice(
        "Check",
        {"residuals": "Residuals", "qq": "Q–Q", "influence": "Influence"},
        default=lambda s: _REVEALING.get(s.flaw, "") if s.simulated else "",
        buttons=True,
        resets_on=("flaw",),
    )
    split = Switch(
        "Split by group",
        default=lambda s: s.simulated,
        when=lambda s: s.has_groups,
        resets_on=("data",),
    )
    group = ColumnChoice("Groups", "group", besides=("x", "y"), when=lambda s: s.split)

    @property
    def has_groups(self) -> bool:
        return self.flaw == "groups" if self.simulated else bool(self.group)

    @property
    def is_split(self) -> bool:
        return self.has_groups and self.split

    def draw(self) -> Simulated:
        model, against = self.true_line(self.slope), -math.copysign(self.strength / 100, self.slope)
        if self.flaw == "outlier":
            return with_outlier(model, self.n, against * _OUTLIER_MISS, rng=self.seed)
        if self.flaw == "groups":
            return with_groups(model, self.n, against * _GROUP_GAP, rng=self.seed)
        return simulate(flawed(model, self.flaw, self.strength), self.n, rng=self.seed)


def groups_of(s: Diagnose) -> tuple[Array, dict[float, str]]:
    """Each point's group, and their names. An added point, or a row without one, has NaN."""
    if table := table_of(s):
        x, y, column = (table.columns[name] for name in (s.x, s.y, s.group))
        codes, names = column.values[~np.isnan(x.values + y.values)], column.groups
    else:
        codes, names = np.asarray(s.draw().group), {0.0: "group A", 1.0: "group B"}
    handles = s.scatter.handles
    return np.where(handles > 0, codes[handles.clip(min=1) - 1], np.nan), names


def diagnose(s: Diagnose) -> Scene:
    (figure, top, bottom), points = panels(s.source, s.plot), s.scatter
    try:
        found = Diagnosis(points.x, points.y)
    except NoAnswer as advice:
        return unanswered(figure, s, advice, lost=())

    draw = {"residuals": draw_residuals, "qq": draw_qq, "influence": draw_influence}[s.plot]
    draw(bottom, points, found)
    result = found.result
    draw_line(top, result.fit, Colour.SAMPLE, "all points" if s.is_split else "least squares")
    if s.is_split:
        finding = _split(top, s, result.slope.estimate)
    else:
        finding = found.finding(s.plot)
        if "slope_without" in finding.numbers:
            _draw_steering(top, found)
        points.draw(top)
    keys = [
        Key("Slope", number(result.slope.estimate), Colour.SAMPLE),
        Key("R²", r_squared_text(result.r_squared)),
        *finding.keys,
    ]
    numbers = {"slope": result.slope.estimate, "r_squared": result.r_squared, **finding.numbers}
    return Scene(figure, finding.reading, keys, numbers, _note(s, top, finding))


def _draw_steering(panel: Panel, found: Diagnosis) -> None:
    draw_line(panel, found.without_steering, Colour.THEORY, "without it", at=0.7, dashed=True)
    x, y = found.x[found.steering], found.y[found.steering]
    panel.points(x, y, Colour.EXTREME, size=20, symbol="circle-open")


def _split(panel: Panel, s: Diagnose, overall: float) -> Finding:
    """Draw the points by group, with a line for each."""
    points, (group, names) = s.scatter, groups_of(s)
    known = ~np.isnan(group)
    try:
        lines = parallel_lines(points.x[known], points.y[known], group[known])
    except NoAnswer as advice:
        points.draw(panel)
        return Finding(str(advice), (), {})

    x, y, member = points.x[points.drawn], points.y[points.drawn], group[points.drawn]
    colour, ends, legend = Colour.SAMPLE.faded(0.7), [], []
    for (code, line), symbol in zip(lines.items(), itertools.cycle(_SYMBOLS), strict=False):
        panel.points(x[member == code], y[member == code], colour, size=points.size, symbol=symbol)
        own = points.x[group == code]
        ends.append([own.min(), own.max(), *line.predict([own.min(), own.max()])])
        if len(lines) <= _MOST_GROUPS_LABELLED:
            panel.label(ends[-1][1], ends[-1][3], names[code][:20], Colour.THEORY)
        elif len(lines) <= len(_SYMBOLS):
            legend.append(f"{_SYMBOLS[symbol]} {names[code][:20]}")
    panel.points(x[np.isnan(member)], y[np.isnan(member)], Colour.MUTED, size=points.size)
    panel.lines(np.array(ends)[:, :2], np.array(ends)[:, 2:], Colour.THEORY, width=2.5)
    points.grip(panel)

    within = next(iter(lines.values())).slope
    reading = sentences(
        f"Over all the points the slope is {number(overall)}, but within the groups it is "
        f"{number(within)}" + (": a reversal, Simpson's paradox." if overall * within < 0 else "."),
        "One line mixes the trend within groups with the differences between them, so its slope "
        "need not be the effect of changing x.",
    )
    key = Key("Slope within groups", number(within), Colour.THEORY)
    return Finding(reading, (key,), {"slope_within_groups": within}, ", ".join(legend))


def _note(s: Diagnose, panel: Panel, finding: Finding) -> str:
    return sentences(
        finding.legend and f"{finding.legend}.",
        s.is_split and "The lower panel is for the one line through all the points.",
        s.is_split and np.isnan(groups_of(s)[0]).any() and "Grey points are in no group.",
        any(name.startswith("p_") for name in finding.numbers)
        and "A small p is evidence of a flaw; a large p does not rule one out.",
        "p_normal" in finding.numbers
        and s.scatter.x.size > MOST_FOR_SHAPIRO
        and f"Shapiro–Wilk takes {MOST_FOR_SHAPIRO:,} rows at most, so it uses evenly spaced ones.",
        s.note(panel),
    )
