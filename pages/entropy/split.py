"""View 2: one yes/no question about real rows, and the impurity that it removes."""

import math

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked, jitter
from components.scene import Grid, Key, Scene
from components.wording import counted, number, percent, sentences
from pages.entropy.columns import Line
from pages.entropy.marks import class_colour, draw_class
from pages.entropy.split_settings import Split
from stats_engine.best_split import MOST_CATEGORIES_SEARCHED, counts_by_side
from stats_engine.impurity import Gain, split_gain
from stats_engine.results import Array

_MOST_DRAWN = 400
_MOST_TICKS = 12
# What each criterion calls its impurity and its gain, and their unit.
WORDS = {
    "entropy": ("entropy", "information gain", " bits"),
    "gini": ("Gini impurity", "fall in Gini", ""),
}


def sides(s: Split) -> tuple[NDArray[np.intp], Gain]:
    counts = counts_by_side(s.line.values, s.line.classes, s.threshold)
    return counts, split_gain(counts, s.line.criterion)


def split(s: Split) -> Scene:
    cuts, (counts, result), figure = s.line.cuts, sides(s), Figure()
    measure, gain, unit = WORDS[s.criterion]
    rows = Axis("", 0, counts.shape[1], ticks=False)
    gains = Axis("Gain (bits)" if unit else "Gain", 0, 1.12 * result.parent)
    title = f"Rows each side, by “{s.rows.columns[0].label}”"
    top, bottom = figure.stack(
        _axis(s.line), [(title, 1.3, rows), (f"The {gain} of every split", 1, gains)]
    )
    _draw_rows(top, s, counts)
    _draw_gains(bottom, s.line, result.parent)
    colour = Colour.THEORY if s.greedy else Colour.GUESS
    for panel, height in (top, rows.high / 2), (bottom, result.gain):
        panel.vline(s.threshold, colour, width=2.5, dash="solid")
        panel.points(s.threshold, height, colour, size=14, symbol="diamond")
        if not s.greedy:
            panel.grip("cut", s.threshold, height)
    return Scene(
        figure,
        reading=_reading(s, counts, result),
        keys=[
            Key(f"{measure.capitalize()} before", number(result.parent) + unit),
            Key("After", number(result.remaining) + unit),
            Key("Gain", number(result.gain) + unit, colour),
        ],
        numbers={"before": result.parent, "after": result.remaining, "gain": result.gain}
        | {"best_gain_of_column": cuts.gain},
        grid=_league(s) if s.greedy else _working(measure, counts, result),
        note=_note(s, counts),
    )


def _axis(line: Line) -> Axis:
    low, high, _ = line.ruler
    count, room = len(line.categories), 0.02 * (high - low)
    if not count:
        return Axis(line.label, low - room, high + room)
    ticks = {place + 0.5: name[: 36 // count] for place, name in enumerate(line.categories)}
    return Axis(line.label, -room, high + room, ticks=ticks if count <= _MOST_TICKS else False)


def _draw_rows(panel: Panel, s: Split, counts: NDArray[np.intp]) -> None:
    line, names = s.line, s.rows.columns[0].groups
    for place, code in enumerate(np.unique(line.classes)):
        values, floor = line.values[line.classes == code], panel.y.high - place - 1
        most = max(2, math.ceil(_MOST_DRAWN * values.size / line.values.size))
        x = values[evenly_ranked(values, most)]
        if line.categories:
            x = _spread(np.sort(x))
        y = floor + 0.1 + 0.5 * jitter(np.arange(x.size))
        draw_class(panel, place, x, y, size=6 if line.values.size > 50 else 10)
        (left, right), colour = counts[:, place], class_colour(place)
        panel.label(panel.x.low, floor + 0.8, f"{names[code]}: {left:,}", colour, "right")
        panel.label(panel.x.high, floor + 0.8, f"{names[code]}: {right:,}", colour, "left")


def _spread(places: Array) -> Array:
    """Each category's rows, side by side across most of its width."""
    first, beyond = places.searchsorted(places), places.searchsorted(places, "right")
    return places + 0.7 * ((np.arange(places.size) - first + 0.5) / (beyond - first) - 0.5)


def _draw_gains(panel: Panel, line: Line, ceiling: float) -> None:
    cuts = line.cuts
    panel.hline(ceiling, Colour.MUTED)
    panel.label(panel.x.high, ceiling, "all there is to remove", Colour.MUTED, "below")
    if line.categories:
        panel.bars(cuts.thresholds, cuts.gains, 0.2, Colour.MUTED)
    else:
        # The gain holds from one value to the next, so the curve is a staircase.
        values = np.unique(line.values)
        kept = np.union1d(evenly_ranked(cuts.thresholds, _MOST_DRAWN), cuts.gains.argmax())
        edges = np.repeat(np.append(values[kept], values[-1]), 2)[1:-1]
        panel.band(edges, 0, np.repeat(cuts.gains[kept], 2), Colour.MUTED, outline=1.5)


def _working(measure: str, counts: NDArray[np.intp], result: Gain) -> Grid:
    rows = [
        (side, f"{size:,}", percent(weight), number(each) if size else "empty")
        for side, size, weight, each in zip(
            ("Left", "Right"), counts.sum(axis=1), result.weights, result.children, strict=True
        )
    ]
    return Grid(("Side", "Rows", "Weight", measure.capitalize()), rows)


def _league(s: Split) -> Grid:
    rows = [
        (line.label, line.rule(line.cuts.threshold), number(line.cuts.gain))
        for line in s.ranked.values()
    ]
    rows += [
        (column.label, "constant", "no split")
        for name, column in zip(s.columns, s.rows.columns[1:], strict=True)
        if name not in s.ranked
    ]
    return Grid(("Column", "Best split", "Gain"), rows)


def _reading(s: Split, counts: NDArray[np.intp], result: Gain) -> str:
    (measure, gain, unit), (left, right) = WORDS[s.criterion], counts.sum(axis=1)
    best = s.line.cuts.gain
    if not left * right:
        verdict = "With one side empty, nothing has been split."
    elif result.remaining == 0:
        verdict = "Both sides are pure: perfect on these rows, though new ones may overlap."
    elif best == 0:
        verdict = "No split of this column gains anything."
    elif s.greedy:
        verdict = "A greedy tree takes this, the largest gain it finds, then repeats on each side."
    elif math.isclose(result.gain, best):
        verdict = "That is this column's best."
    else:
        verdict = f"This column's best is {number(best)}{unit}."
    return sentences(
        f"“{s.line.label} {s.line.rule(s.threshold)}” sends {counted(left, 'row')} left and "
        f"{right:,} right.",
        f"Weighting each side by its size, the {measure} of the classes goes from "
        f"{number(result.parent)} to {number(result.remaining)}, so the {gain} is "
        f"{number(result.gain)}{unit}.",
        verdict,
    )


def _note(s: Split, counts: NDArray[np.intp]) -> str:
    lines = list(s.ranked.values()) if s.greedy else [s.line]
    many = max(len(line.categories) for line in lines) > MOST_CATEGORIES_SEARCHED
    return sentences(
        "A decision tree sorts rows by a chain of such yes/no questions, or splits.",
        len(lines) > 1
        and math.isclose(lines[0].cuts.gain, lines[1].cuts.gain)
        and "The top columns tie, as collinear ones do, so the choice between them is arbitrary.",
        len(s.line.categories) > 2
        and "Categories are lined up so that one cut makes the best sets.",
        many
        and counts.shape[1] > 2
        and f"With over {MOST_CATEGORIES_SEARCHED} categories, not every pair of sets is tried.",
        counts.sum(axis=0).min() == 1
        and "A class has one member: a split that isolates it says little about new rows.",
        len(s.columns) >= counts.sum()
        and "With no more rows than columns, a split can easily look good by luck.",
        counts.sum() > _MOST_DRAWN and f"About {_MOST_DRAWN} rows are drawn; all are counted.",
        s.rows.note,
    )
