"""View 3: Fisher's tea tasting, where every possible guess can be laid out and counted."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from components.controls import IntSlider, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.figures.null_distribution import draw_bars
from components.scene import Key, Scene
from components.wording import chance, counted, p_text, sentences
from stats_engine.binomial import Counts
from stats_engine.fisher import ShuffledTable, shuffled_table, tasting_ways
from stats_engine.permutation import every_labelling

MOST_LAID_OUT = 4
# The likeliest score reaches this share of the panel's height.
TALLEST = 0.86


class Tasting(Settings):
    right = IntSlider("Milk-first cups that she finds", 0, lambda s: s.cups, default=4)
    cups = IntSlider("Cups of each kind", 2, 10, default=4)

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """With more cups she makes the same number of mistakes."""
        if self.cups == before.cups:
            return {}
        return {"right": self.cups - (before.cups - before.right)}

    @property
    def null(self) -> ShuffledTable:
        wrong = self.cups - self.right
        return shuffled_table([[self.right, wrong], [wrong, self.right]])


def tea(s: Tasting) -> Scene:
    ways, p = tasting_ways(s.cups), s.null.fisher_p("greater")
    total, as_good = sum(ways), sum(ways[s.right :])
    figure = Figure()
    title = "Her picks are solid; M is milk first, T tea first"
    cups = Axis("", 0, 1, ticks=False)
    _draw_cups(s, figure.panel(cups, title=title, box=(0, 1, 0, 0.17)))
    ticks = {float(score): str(score) for score in range(s.cups + 1)}
    scores = Axis("Milk-first cups found", -0.5, s.cups + 0.5, ticks=ticks)
    title = f"All {total:,} ways to pick {s.cups} of the {2 * s.cups} cups"
    panel = figure.panel(scores, title=title, box=(0, 1, 0.17, 1))
    _draw_ways(s, panel, np.array(ways))
    return Scene(
        figure,
        reading=(
            f"Told that {s.cups} of the {2 * s.cups} cups had the milk poured first, she picks "
            f"{s.cups} and gets {s.right} right. If she cannot tell them apart, all {total:,} ways "
            f"to pick are equally likely. She would do at least this well in {as_good:,} of them "
            f"(red): {p_text(p)}."
        ),
        keys=[
            Key("She found", f"{s.right} of {s.cups}", Colour.SAMPLE),
            Key("Ways at least as good", f"{as_good:,} of {total:,}", Colour.EXTREME),
            Key("Fisher's exact p, one-sided", chance(p), Colour.EXTREME),
            Key("Least possible p", chance(1 / total)),
        ],
        numbers={"ways": total, "as_good": as_good, "p": p},
        note=sentences(
            s.cups <= MOST_LAID_OUT
            and "Each thread is one way to pick, and its beads are the cups picked. The milk-first "
            "cups are on its left half.",
            "Fisher described this experiment in The Design of Experiments (1935).",
        ),
    )


def _draw_cups(s: Tasting, panel: Panel) -> None:
    seat, milk = np.tile(np.arange(s.cups), 2), np.repeat([True, False], s.cups)
    picked = seat < np.where(milk, s.right, s.cups - s.right)
    width = 1 / max(2 * s.cups + 1, 11)
    x = 0.5 + width * (np.arange(2 * s.cups) - s.cups + 0.25 + 0.5 * ~milk)
    for kind, letter in (milk, "M"), (~milk, "T"):
        for chosen, symbol in (kind & picked, "circle"), (kind & ~picked, "circle-open"):
            cell = 0.85 * width, 0.85
            panel.points(
                x[chosen], 0.5, Colour.SAMPLE, size=34, symbol=symbol, cell=cell, letter=letter
            )


def _draw_ways(s: Tasting, panel: Panel, ways: Counts) -> None:
    scores, per_way = np.arange(s.cups + 1), TALLEST / ways.max()
    good, laid_out = scores >= s.right, s.cups <= MOST_LAID_OUT
    parts = (~good, Colour.MUTED), (good, Colour.EXTREME)
    if laid_out:
        for chosen, colour in parts:
            panel.bars(scores[chosen], per_way * ways[chosen], 0.9, colour, opacity=0.14)
        _draw_picks(s, panel, per_way)
    else:
        draw_bars(panel, scores.astype(float), per_way * ways, *((*part, 0.6) for part in parts))
    panel.segments((s.right - 0.45, s.cups + 0.45), (0, 0), Colour.EXTREME, width=4)
    for score in sorted(range(s.cups + 1), key=lambda score: not good[score]):
        text = counted(ways[score], "way") if laid_out else f"{ways[score]:,}"
        colour = Colour.EXTREME if good[score] else Colour.MUTED
        panel.label(score, per_way * ways[score], text, colour)
    panel.label(s.right, min(1, per_way * ways[s.right] + 0.08), "her score", Colour.SAMPLE)


def _draw_picks(s: Tasting, panel: Panel, per_way: float) -> None:
    picks = every_labelling(s.cups, s.cups)
    picks = picks[np.argsort(picks[:, : s.cups].sum(axis=1), kind="stable")]
    scores = picks[:, : s.cups].sum(axis=1)
    rows = np.arange(scores.size) - np.searchsorted(scores, scores)
    seats, width = np.arange(2 * s.cups), 0.8 / (2 * s.cups + 1)
    across = scores[:, None] + width * (seats - s.cups + (seats >= s.cups))
    x, y = np.broadcast_arrays(across, per_way * (rows[:, None] + 0.5))
    good, cell = scores[:, None] >= s.right, (0.9 * width, 0.85 * per_way)
    panel.segments((x[:, 0], x[:, -1]), (y[:, 0], y[:, 0]), Colour.MUTED.faded(0.6), width=1)
    for chosen, colour in (picks & ~good, Colour.MUTED), (picks & good, Colour.EXTREME):
        panel.points(x[chosen], y[chosen], colour, size=18, cell=cell)
