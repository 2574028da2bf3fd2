"""The first view's pictures: the groups, and below them two variances, the F test or the pairs."""

from collections.abc import Mapping, Sequence

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.figures.tails import shade
from components.wording import counted, level, number, sentences, shortened
from pages.anova import marks
from stats_engine.anova import FTest, Groups, critical_f
from stats_engine.normal_relatives import F
from stats_engine.results import Array
from stats_engine.tukey import Comparisons

_MOST_STROKES = 120
HANDLE = marks.WIDTH / 2 + 0.09


def draw_groups(panel: Panel, groups: Sequence[Array], summary: Groups, *, explain: bool) -> str:
    """Returns what the picture leaves out."""
    x, y, place = marks.spread_out(groups)
    means, grand = summary.means, summary.grand_mean
    panel.bars(
        np.arange(means.size), means, marks.WIDTH + 0.08, Colour.SAMPLE, opacity=0.25, base=grand
    )
    if x.size <= _MOST_STROKES:
        panel.segments((x, x), (means[place], y), Colour.MUTED, width=1.5)
    panel.hline(grand, Colour.THEORY, width=1)
    panel.points(x, y, Colour.SAMPLE.faded(0.85), size=marks.dot_size(x.size))
    marks.draw_means(panel, means)
    if explain:
        captions = [("shaded: gaps between the groups", Colour.SAMPLE)]
        captions += [("strokes: spread within a group", Colour.MUTED)] * (x.size <= _MOST_STROKES)
        for row, (text, colour) in enumerate(captions):
            panel.label(panel.x.low, panel.y.at(0.97 - 0.08 * row), text, colour, "right")
    panel.label(panel.x.high, panel.y.low, "dashed: overall mean", Colour.THEORY)
    beyond = np.count_nonzero((y < panel.y.low) | (y > panel.y.high))
    return sentences(
        marks.thinning_note(x.size, int(summary.sizes.sum())),
        beyond and f"Beyond the axis, but still used: {counted(int(beyond), 'value')}.",
    )


def draw_handles(panel: Panel, means: Mapping[str, float]) -> None:
    x = np.arange(len(means)) + HANDLE
    panel.points(x, list(means.values()), Colour.THEORY, size=22, letter="↕")
    for across, (control, mean) in zip(x, means.items(), strict=True):
        panel.grip(control, [across, across - HANDLE], [mean, mean])


def draw_variances(figure: Figure, test: FTest, box: Box, *, fixed: bool) -> None:
    """The between bar is cut into lengths of the within bar, so that F can be counted."""
    between, within = test.ms, test.residual_ms
    x = Axis("Variance (points²)", 0, 600)
    if not fixed:
        x = Axis("Variance (squared units)", 0, 1.5 * max(between, within))
    panel = figure.panel(x, marks.row_axis(["Between", "Within"]), box=box)
    marks.draw_rows(panel, {0: between}, Colour.SAMPLE, 0.45)
    marks.draw_rows(panel, {1: within}, Colour.MUTED, 0.8)
    if within > x.span / 160:
        cuts = np.arange(within, min(between, x.high), within)
        panel.segments((cuts, cuts), (-0.4, 0.4), Colour.PAPER)
    text = f"{number(test.f)} × within" + " →" * (between > x.high)
    panel.label(min(between, x.high), 0, text, Colour.SAMPLE, "right")


def draw_null(figure: Figure, test: FTest, alpha: float, box: Box) -> None:
    density = F(test.df, test.residual_df).density
    critical = critical_f(test.df, test.residual_df, alpha=alpha)
    x = np.linspace(0.01, 10, 200)
    top = 1.1 * max(1, density(x[x > 0.3]).max())
    panel = figure.panel(Axis("F", 0, 10), Axis("", 0, top, ticks=False), box=box)
    panel.band(x, 0, density(x), Colour.MUTED)
    shade(panel, density, [(max(test.f, x[0]), np.inf)], opacity=0.7)
    panel.line(x, density(x), Colour.THEORY)
    seen = min(test.f, 9.9)
    # A small tail has no height to shade.
    panel.line([seen, 10], [0.015 * top] * 2, Colour.EXTREME, width=4)
    panel.segments((seen, seen), (0, 0.4 * top), Colour.SAMPLE, width=3)
    panel.label(seen, 0.4 * top, f"F = {number(test.f)}" + " →" * (test.f > seen), Colour.SAMPLE)
    panel.label(0.6, 0.88 * top, "F if the true means are equal", Colour.THEORY, "right")
    panel.segments((critical, critical), (0, 0.3 * top), Colour.EXTREME, width=1.5, dash="dot")
    panel.label(critical, 0.22 * top, f"top {level(alpha)} →", Colour.EXTREME, "right")


def draw_pairs(
    figure: Figure,
    pairs: Comparisons,
    shown: Sequence[int],
    names: Sequence[str],
    box: Box,
    *,
    fixed: bool,
) -> None:
    short = [shortened(name, 9) for name in names]
    rows = marks.row_axis([f"{short[j]} − {short[i]}" for i, j in pairs.pairs[shown]])
    low, gap, high = pairs.low[shown], pairs.differences[shown], pairs.high[shown]
    # From the gaps and their errors alone, so that it holds still as the level moves.
    reach = 5 * pairs.errors[shown]
    x = Axis("Gap (points)", -35, 35) if fixed else Axis.around("Gap", gap - reach, gap + reach, 0)
    # Set in a little, so that its long labels do not squeeze the panel above.
    panel = figure.panel(x, rows, box=(0.001, *box[1:]))
    panel.vline(0, Colour.THEORY)
    y, clear = -np.arange(len(shown)), pairs.significant[shown]
    for each, colour, width, symbol in (
        (~clear, Colour.MUTED, 2, "circle"),
        (clear, Colour.SAMPLE, 4, "diamond"),
    ):
        panel.segments((low[each], high[each]), (y[each], y[each]), colour, width=width)
        panel.points(gap[each], y[each], colour, size=5 + 2 * width, symbol=symbol)
