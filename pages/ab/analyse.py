"""View 1: two groups, and the lift with its interval against zero and against what matters."""

from dataclasses import replace

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.figures.strip import evenly_ranked, jitter
from components.scene import Scene
from components.wording import beside, percent, plain, sentences, shortened, signed
from pages.ab.analyse_words import keys, notes, reading
from pages.ab.columns import has_table
from pages.ab.experiment import POINTS, Amounts, Analyse, Conversions
from pages.ab.findings import Findings, findings_of
from stats_engine.bayes_ab import Posterior
from stats_engine.two_means import TTest
from stats_engine.two_proportions import Lift, ZTest

_MOST_VALUES_DRAWN = 100
_LONGEST_NAME = 16
_HIGHEST_SIMULATED_RATE = 0.35
_ZOOMED = (-1.5, 3)
# The height and the colour of A, then of B.
_ROWS = (0.62, Colour.MUTED), (0.14, Colour.SAMPLE)


def analyse(s: Analyse) -> Scene:
    figure, groups, found = Figure(), s.groups, findings_of(s)
    relative = found.relative if s.relative else None
    # A phone has no room for the groups, the posterior and the relative lift all at once.
    top = 0 if relative and found.bayes else 0.36 if relative else 0.46
    bottom = 0.74 if relative else 1
    if top:
        _draw_groups(figure, s, found, box=(0, 1, 0, top - 0.02))
    noun = "Lift" if s.randomised else "Difference"
    unit = "in the units above" if s.has_amounts else "percentage points"
    lifts = Axis(f"{noun}, B − A ({unit})", *(_ZOOMED if s.zoomed else s.scale.lifts))
    cut_off = _draw_lift(figure.panel(lifts, box=(0, 1, top, bottom)), s, found)
    if relative:
        strip = figure.panel(_relative_axis(s, found, lifts), box=(0, 1, bottom, 1))
        strip.vline(0, Colour.MUTED, dash="solid")
        low, high = (f"{signed(end, 3)}%" for end in relative.interval)
        text = f"{signed(relative.estimate)}% ({low} to {high})"
        cut_off |= _draw_interval(strip, relative, 0.22, text)

    thinned = isinstance(groups, Amounts) and max(found.sizes) > _MOST_VALUES_DRAWN
    note = sentences(
        *notes(s, found),
        thinned and f"At most {_MOST_VALUES_DRAWN} values of a group are drawn.",
        cut_off and "An interval runs beyond its axis.",
    )
    return Scene(figure, reading(s, found), keys(s, found), found.numbers, note)


def _draw_groups(figure: Figure, s: Analyse, found: Findings, box: Box) -> None:
    groups = s.groups
    if isinstance(groups, Conversions):
        _draw_rates(figure.panel(_rate_axis(s, groups), box=box), s, groups)
    elif isinstance(found.test, TTest):
        values = Axis.around(groups.what, groups.a, groups.b)
        _draw_amounts(figure.panel(values, box=box), s, groups, found.test)


def _rate_axis(s: Analyse, groups: Conversions) -> Axis:
    fitted = min(1, 1.3 * max(groups.a.rate, groups.b.rate)) or 1
    highest = _HIGHEST_SIMULATED_RATE if s.data == "simulated" else fitted
    return Axis(groups.what, 0, highest, percent=True)


def _relative_axis(s: Analyse, found: Findings, lifts: Axis) -> Axis:
    """The axis above, divided by A, so that the two line up."""
    title = "Relative to A (per cent)"
    if s.data == "simulated":  # A's rate follows the sliders, and the axis must not.
        return Axis(title, 10 * lifts.low, 10 * lifts.high)
    if isinstance(found.test, TTest):
        of_a = found.test.a.mean
    else:
        of_a = POINTS * s.groups.a.rate if isinstance(s.groups, Conversions) else 1
    return replace(lifts, title=title, low=100 * lifts.low / of_a, high=100 * lifts.high / of_a)


def _names(s: Analyse) -> tuple[str, str]:
    if not has_table(s) or (s.a.upper(), s.b.upper()) == ("A", "B"):
        return "A", "B"
    a, b = (shortened(name, _LONGEST_NAME) for name in (s.a, s.b))
    return f"A ({a})", f"B ({b})"


def _draw_rates(panel: Panel, s: Analyse, groups: Conversions) -> None:
    for name, arm, (y, colour) in zip(_names(s), (groups.a, groups.b), _ROWS, strict=True):
        panel.band([0, arm.rate], y - 0.08, y + 0.1, colour, opacity=0.85, outline=1)
        counts = f"{arm.conversions:,} of {arm.visitors:,}"
        panel.label(0, y + 0.23, f"{name}: {counts} = {percent(arm.rate, 4)}", colour, "right")


def _draw_amounts(panel: Panel, s: Analyse, groups: Amounts, test: TTest) -> None:
    parts = zip(_names(s), (groups.a, groups.b), (test.a, test.b), _ROWS, strict=True)
    for name, values, group, (y, colour) in parts:
        shown = values[evenly_ranked(values, _MOST_VALUES_DRAWN)]
        heights = y - 0.08 + 0.18 * jitter(np.arange(shown.size))
        panel.points(shown, heights, colour.faded(0.65), size=6)
        panel.segments((group.mean, group.mean), (y - 0.12, y + 0.14), Colour.THEORY, width=3)
        text = f"{name}: mean {beside(group.mean, group.se)}, n = {group.n:,}"
        panel.label(group.mean, y + 0.25, text, colour, "centre")


def _draw_lift(panel: Panel, s: Analyse, found: Findings) -> bool:
    if s.randomised:
        panel.band([s.worth, panel.x.high], 0, 1, Colour.MUTED, opacity=0.12)
    if found.bayes:
        _draw_posterior(panel, found.bayes)
    elif found.test:
        _draw_luck(panel, found.test, found.lift.estimate)
    panel.vline(0, Colour.MUTED, dash="solid")
    panel.label(0, 0.95, "no difference", Colour.MUTED, "left")
    if s.randomised:
        panel.vline(s.worth, Colour.THEORY)
        panel.points(s.worth, 0.82, Colour.THEORY, size=12, symbol="diamond")
        panel.grip("worth", s.worth, 0.82)
        panel.label(s.worth, 0.95, "worth shipping →", Colour.THEORY, "right")
    if s.data == "simulated":
        panel.points(s.lift, 0.04, Colour.TRUTH, size=14, symbol="triangle-up")
        panel.segments((s.lift, s.lift), (0, 0.48), Colour.TRUTH, dash="dot")
        beside_it = s.lift + panel.x.span / 100
        panel.label(beside_it, 0.17, f"true lift {plain(s.lift)}", Colour.TRUTH, "right")
    text = f"observed {signed(found.lift.estimate)}, {s.level}% interval"
    return _draw_interval(panel, found.lift, 0.48, text)


def _draw_interval(panel: Panel, lift: Lift, y: float, text: str) -> bool:
    """Returns whether the axis cuts it off."""
    panel.bracket(*lift.interval, y, Colour.SAMPLE, width=3)
    panel.points(lift.estimate, y, Colour.SAMPLE, size=10)
    at = min(max(lift.estimate, panel.x.low), panel.x.high)
    panel.label(at, y + 0.02, text, Colour.SAMPLE)
    return lift.interval.low < panel.x.low or lift.interval.high > panel.x.high


def _draw_luck(panel: Panel, test: ZTest | TTest, observed: float) -> None:
    """The gaps that equal groups would give. The shaded tails make up the p-value."""
    unit = POINTS if isinstance(test, ZTest) else 1
    se, gap = unit * test.se, abs(observed)
    x = np.union1d(se * np.sinh(np.linspace(-3, 3, 91)), [-gap, gap])
    y = 0.38 * test.null_density(x / unit) / test.null_density(0)
    for tail in x <= -gap, x >= gap:
        panel.band(x[tail], 0, y[tail], Colour.EXTREME, opacity=0.55)
    panel.line(x, y, Colour.MUTED)
    panel.label(max(-1.2 * se, panel.x.low), 0.28, "luck alone", Colour.MUTED, "left")


def _draw_posterior(panel: Panel, bayes: Posterior) -> None:
    lifts = bayes.mean_difference + bayes.sd_difference * np.linspace(-4.5, 4.5, 73)
    lifts = np.sort(np.append(lifts, np.clip(0, lifts[0], lifts[-1])))
    density = bayes.difference_density(lifts)
    x, y = POINTS * lifts, 0.38 * density / density.max()
    panel.band(x[x >= 0], 0, y[x >= 0], Colour.SAMPLE, opacity=0.25)
    panel.line(x, y, Colour.THEORY)
    flank = POINTS * (bayes.mean_difference + bayes.sd_difference)
    panel.label(min(flank, panel.x.high), 0.29, "posterior", Colour.THEORY, "right")
