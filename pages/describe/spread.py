"""View 2: three rulers for the spread of the same values."""

import numpy as np

from components.controls import IntSlider, Switch
from components.figures import Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Grid, Key, Scene
from components.wording import counted, number, sentences
from pages.describe.values import Valued, draw_values, values_note
from stats_engine import NoAnswer

FLOOR = 0.62
RANGE_ROW, SD_ROW, BOX_ROW = 0.49, 0.33, 0.14
_HALF_BOX = 0.045
_MOST_OUTLIERS_DRAWN = 100


class Spread(Valued):
    value = Valued.value
    mark = Switch("Mark a percentile", default=lambda s: "percentile" in s.given)
    percentile = IntSlider("Percentile", 0, 100, default=90, when=lambda s: s.mark)
    figures = Switch("Table of all the figures", place="more")


def spread(s: Spread) -> Scene:
    d, figure = s.summary, Figure()
    if d.sd is None or d.variance is None:
        raise NoAnswer("One value has no spread to measure. Add another, or choose other data.")
    panel = figure.panel(s.source.axis)
    panel.hline(FLOOR, Colour.MUTED, width=1, dash="solid")
    _draw_ruler(panel, *d.extremes, RANGE_ROW, "range: smallest to largest", Colour.MUTED)
    _draw_ruler(panel, d.mean - d.sd, d.mean + d.sd, SD_ROW, "mean ± 1 SD", Colour.SAMPLE)
    panel.points(d.mean, SD_ROW - 0.015, Colour.SAMPLE, size=14, symbol="triangle-up")
    _draw_box_plot(panel, s)

    numbers = {"range": d.extremes.width, "variance": d.variance, "sd": d.sd}
    numbers |= {"q1": d.quartiles.low, "q3": d.quartiles.high, "iqr": d.quartiles.width}
    numbers["outliers"] = d.outliers.size
    keys = [
        Key("Range", s.written(d.extremes.width), Colour.MUTED),
        Key("Standard deviation (SD)", number(d.sd), Colour.SAMPLE),
        Key("Interquartile range (IQR)", s.written(d.quartiles.width), Colour.THEORY),
        Key("Variance = SD²", number(d.variance)),
    ]
    if s.mark:
        at = numbers["percentile"] = d.quantile(s.percentile / 100)
        name = f"{ordinal(s.percentile)} percentile"
        panel.segments((at, at), (FLOOR - 0.03, 0.93), Colour.THEORY, dash="dot")
        panel.label(at, 0.93, f"{name}: {s.written(at)}", Colour.THEORY)
        keys.append(Key(name, s.written(at), Colour.THEORY))
    dots = draw_values(panel, s, FLOOR + 0.005, 0.93)
    fences = "A value is flagged as an outlier beyond a fence, 1.5 IQRs from the box."
    grid = _table(s, d.sd, d.variance) if s.figures else None
    note = sentences(fences, values_note(s, dots))
    return Scene(figure, _reading(s, d.sd), keys, numbers, note, grid=grid)


def ordinal(count: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{'th' if 10 < count < 14 else ending}"


def _draw_ruler(panel: Panel, low: float, high: float, y: float, name: str, colour: Colour) -> None:
    panel.bracket(low, high, y, colour, width=3)
    panel.label(max(low, panel.x.low), y + 0.06, name, colour, "right")


def _draw_box_plot(panel: Panel, s: Spread) -> None:
    d, ink = s.summary, Colour.THEORY
    (q1, q3), (first, last) = d.quartiles, d.whiskers
    bottom, top = BOX_ROW - _HALF_BOX, BOX_ROW + _HALF_BOX
    panel.shape(
        [q1, q1, q3, q3, q1], [bottom, top, top, bottom, bottom], ink, opacity=0.12, outline=2
    )
    x = [min(first, q1), q3, d.median], [q1, max(last, q3), d.median]
    panel.segments(x, ([BOX_ROW, BOX_ROW, bottom], [BOX_ROW, BOX_ROW, top]), ink)
    panel.label(q1, top + 0.04, "IQR: the middle half", ink, "right")

    panel.segments((d.fences, d.fences), (bottom - 0.02, top), Colour.EXTREME, dash="dot")
    for fence in d.fences:
        panel.label(fence, bottom - 0.01, "fence", Colour.EXTREME, "below")
    outliers = d.outliers[evenly_ranked(d.outliers, _MOST_OUTLIERS_DRAWN)]
    panel.points(outliers, BOX_ROW, Colour.EXTREME, size=11, symbol="diamond")
    if outliers.size:
        furthest = outliers[np.abs(outliers - d.median).argmax()]
        name = "outlier" if outliers.size == 1 else "outliers"
        panel.label(furthest, BOX_ROW + 0.02, name, Colour.EXTREME)


def _reading(s: Spread, sd: float) -> str:
    d = s.summary
    if s.mark:
        at = d.quantile(s.percentile / 100)
        below, above = d.either_side(at)
        return (
            f"The {ordinal(s.percentile)} percentile is {s.written(at)}: a value on the axis, not "
            f"a percentage. It lies {s.percentile}% of the way through the sorted values, with "
            f"{below:,} of the {d.n:,} below it and {above:,} above."
        )
    q1, q3 = map(s.written, d.quartiles)
    flagged = counted(d.outliers.size, "outlier") if d.outliers.size else "no outliers"
    return (
        f"The range, {s.written(d.extremes.width)}, rests on the two extremes alone. The SD, "
        f"{number(sd)}, is roughly a typical distance from the mean, though far values count "
        f"extra. The IQR, {s.written(d.quartiles.width)}, spans the middle half of the values, "
        f"between the quartiles {q1} and {q3}; the box plot flags {flagged}."
    )


def _table(s: Spread, sd: float, variance: float) -> Grid:
    d = s.summary
    places = {
        "Smallest": d.extremes.low,
        "Lower quartile": d.quartiles.low,
        "Median": d.median,
        "Upper quartile": d.quartiles.high,
        "Largest": d.extremes.high,
        "Mean": d.mean,
    }
    spreads = {
        "Variance, ÷ (n − 1)": variance,
        "Variance, ÷ n": d.population_variance,
        "SD, ÷ (n − 1)": sd,
        "SD, ÷ n": d.population_sd,
    }
    rows = [(name, s.written(value)) for name, value in places.items()]
    rows += [(name, number(value, 5)) for name, value in spreads.items()]
    return Grid(("Values", f"{d.n:,}"), rows)
