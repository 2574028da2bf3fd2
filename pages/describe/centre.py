"""View 1: the mean as a balance point, the median as the middle, and the mode."""

import numpy as np

from components.figures import Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, number, sentences
from pages.describe.dots import FEW, Dots
from pages.describe.values import Valued, draw_values, values_note

BEAM = 0.2
_MOST_MODES_NAMED = 3


def centre(s: Valued) -> Scene:
    d, figure = s.summary, Figure()
    panel = figure.panel(s.source.axis)
    panel.hline(BEAM, Colour.MUTED, width=4, dash="solid")
    panel.segments((d.median, d.median), (BEAM, 0.92), Colour.THEORY, dash="dash")
    panel.label(d.median, 0.92, f"median {s.written(d.median)}: the middle", Colour.THEORY)
    half_base = panel.x.span / 55
    corners = d.mean + half_base * np.array([0, -1, 1])
    panel.shape(corners, [BEAM, 0.09, 0.09], Colour.SAMPLE, opacity=1)
    panel.label(
        d.mean, 0.09, f"mean {s.written(d.mean)}: the balance point", Colour.SAMPLE, "below"
    )

    dots = draw_values(panel, s, BEAM + 0.005, 0.5 if d.n <= FEW else 0.85)
    if d.n <= FEW and d.pull:
        _draw_arms(panel, s, dots)
    _label_modes(panel, s, dots)

    numbers = {"n": d.n, "mean": d.mean, "median": d.median}
    keys = [
        Key("Mean", s.written(d.mean), Colour.SAMPLE),
        Key("Median", s.written(d.median), Colour.THEORY),
        Key("Modes" if d.modes.size > 1 else "Mode", _modes(s)),
    ]
    if d.modes.size:
        numbers["smallest_mode"] = d.modes[0]
    if d.skewness:
        numbers["skewness"] = d.skewness.g1
        keys.append(Key("Skewness", number(d.skewness.g1)))
    meaning = "Skewness is above 0 for a long tail on the right, and below 0 for one on the left."
    note = sentences("The mode is the commonest value.", meaning, values_note(s, dots))
    return Scene(figure, _reading(s), keys, numbers, note)


def _draw_arms(panel: Panel, s: Valued, dots: Dots) -> None:
    """Each value's distance from the mean, the longest on top so that no two cross."""
    d, x = s.summary, dots.values
    ranks = np.argsort(np.argsort(np.abs(x - d.mean), kind="stable"))
    lowest = dots.y.max() + 0.13
    y = lowest + (0.8 - lowest) * (ranks + 1) / d.n
    panel.segments((x, x), (dots.y + 0.03, y), Colour.MUTED.faded(0.35), width=1)
    panel.segments((x, d.mean), (y, y), Colour.MUTED.faded(0.7), width=3)
    panel.segments((d.mean, d.mean), (BEAM, 0.8), Colour.SAMPLE, width=2)
    text = f"distances total {s.written(d.pull)} on each side"
    panel.label(d.mean, 0.85, text, Colour.MUTED, "right")


def _label_modes(panel: Panel, s: Valued, dots: Dots) -> None:
    if dots.dotted and s.summary.modes.size <= _MOST_MODES_NAMED:
        for mode in s.summary.modes:
            top = dots.y[dots.values == mode].max()
            panel.label(mode, top + 0.02, "mode", Colour.MUTED)


def _modes(s: Valued) -> str:
    modes = s.summary.modes
    if modes.size > _MOST_MODES_NAMED:
        return f"{modes.size:,} values tie"
    return " and ".join(map(s.written, modes)) or "none: no repeats"


def _reading(s: Valued) -> str:
    d = s.summary
    if not d.extremes.width:
        return f"Every value is {s.written(d.mean)}, so that is both the mean and the median."
    (below, above), (lower, higher) = d.either_side(d.mean), d.either_side(d.median)
    tied = d.n - lower - higher
    ties = f" ({tied:,} equal it)" if tied > 1 else ""
    return (
        f"The dots balance at the mean, {s.written(d.mean)}, with {counted(below, 'value')} below "
        f"it and {above:,} above. The median, {s.written(d.median)}, is the middle of the sorted "
        f"values, with {lower:,} below it and {higher:,} above{ties}. The mean feels how far away "
        "each value is; the median, only which side it is on."
    )
