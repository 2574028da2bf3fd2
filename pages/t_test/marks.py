"""The marks that the views share: a sample on a line, an interval, and t on its curve."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from components.figures import Axis, Colour, Figure, Panel
from components.figures.guess import guess_upright
from components.figures.strip import evenly_ranked, jitter
from components.figures.tails import shade
from components.wording import number, p_text, plain, sentences, shortened
from pages.t_test.judging import Judged, Test
from pages.t_test.reporting import critical_text, letter
from stats_engine import Interval
from stats_engine.results import Array
from stats_engine.tails import as_extreme_as, t_density
from stats_engine.two_means import Group

MOST_DOTS = 100
TOP, BOTTOM = (0, 1, 0, 0.52), (0, 1, 0.53, 1)
# The colour and the symbol of group A, then of B.
STYLES = (Colour.MUTED, "circle"), (Colour.SAMPLE, "diamond")

_T_REACH = 7


def named(letter: str, name: str, *, longest: int = 18) -> str:
    if name.upper() in ("", letter):
        return letter
    return f"{letter}: {shortened(name, longest)}"


def extent(values: Array | None, group: Group) -> Array:
    """What an axis must hold for `draw_sample`."""
    return group.mean + group.sd * np.array([-2, 2]) if values is None else values


def draw_sample(
    panel: Panel, values: Array | None, group: Group, y: float, style: tuple[Colour, str]
) -> None:
    """Summary numbers have no dots, so a bar spans one SD each way."""
    colour, symbol = style
    if values is None:
        panel.band([group.mean - group.sd, group.mean + group.sd], y - 0.05, y + 0.05, colour)
    else:
        shown = evenly_ranked(values, MOST_DOTS)
        heights = y + 0.16 * (jitter(np.arange(shown.size)) - 0.5)
        size = 9 if shown.size <= 40 else 6
        panel.points(values[shown], heights, colour.faded(0.75), size=size, symbol=symbol)


def draw_means(panel: Panel, means: ArrayLike, rows: ArrayLike) -> None:
    y = np.asarray(rows)
    panel.segments((means, means), (y - 0.11, y + 0.11), Colour.THEORY, width=3)


def drawing_note(panel: Panel, samples: Sequence[Array | None], *intervals: Interval) -> str:
    """What the picture leaves out."""
    seen = [values for values in samples if values is not None]
    beyond = any(min(each) < panel.x.low or max(each) > panel.x.high for each in intervals)
    beyond |= any(each.min() < panel.x.low or each.max() > panel.x.high for each in seen)
    return sentences(
        len(seen) < len(samples) and "A shaded bar spans one SD each side of a mean.",
        any(each.size > MOST_DOTS for each in seen)
        and f"At most {MOST_DOTS} values of a sample are drawn; all are used.",
        beyond and "Some marks run beyond the axis.",
    )


def inside(panel: Panel, x: float) -> float:
    return min(max(x, panel.x.at(0.01)), panel.x.at(0.99))


def draw_interval(
    panel: Panel, estimate: float, ends: Interval, y: float, colour: Colour = Colour.SAMPLE
) -> None:
    panel.bracket(*ends, y, colour, width=3)
    panel.points(estimate, y, colour, size=9)


def draw_t(
    figure: Figure, s: Judged, test: Test, gap: float, *, null: str, method: str = ""
) -> None:
    """The curve that luck alone gives, with the test's own t on it and the area that is p."""
    name, height = letter(test), partial(_height, df=test.df)
    working = f"{method}{name} = gap ÷ SE = {number(gap)} ÷ {number(test.se)}"
    axis = Axis(f"{name}: the gap in standard errors (SE)", -_T_REACH, _T_REACH)
    panel = figure.panel(axis, title=working, box=BOTTOM)
    at, x = inside(panel, test.t), axis.grid(141)
    critical = s.critical(test)
    shade(panel, np.ones_like, as_extreme_as(critical, s.sides), Colour.MUTED, opacity=0.12)
    shade(panel, height, as_extreme_as(test.t, s.sides), opacity=0.6)
    panel.line(x, height(x), Colour.THEORY)
    panel.segments((at, at), (0, 0.84), Colour.SAMPLE, width=3)
    arrows = "← " * (test.t < at), " →" * (test.t > at)
    panel.label(at, 0.92, f"{name} = {number(test.t)}".join(arrows), Colour.SAMPLE, "centre")

    # The fixed labels keep to the side that t is not on.
    away = -1 if test.t >= 0 else 1
    cut = away * critical if s.sides == "two-sided" else critical
    text = f"critical {critical_text(s, test)}"
    over_curve = max(0.3, float(height(np.array(at))) + 0.08)
    rightwards = (at >= 0) == (abs(at) < 4)  # Outwards, until the edge is too near.
    panel.label(
        at, over_curve, p_text(test.p_value), Colour.EXTREME, "right" if rightwards else "left"
    )
    for y, words in (0.5, "significant zone"), (0.34, text):
        panel.label(inside(panel, cut), y, words, Colour.MUTED, "left" if cut < 0 else "right")
    panel.label(away * 0.5, 0.78, null, Colour.THEORY, "left" if away < 0 else "right")


def mark_guess(panel: Panel, x: float, guess: float, unit: str = "") -> None:
    guess_upright(panel, inside(panel, x), f"your guess: {plain(guess)}{unit}", height=0.64)


def _height(x: Array, df: float) -> Array:
    return 0.76 * t_density(x, df) / t_density(0)
