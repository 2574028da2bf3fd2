"""View 3's marks: the sample in the order drawn, and real errors against the bootstrap's."""

from typing import NamedTuple

import numpy as np

from components.figures import Axis, Colour, Figure
from stats_engine.bootstrap import Bootstrap
from stats_engine.bootstrap_failures import Benchmark
from stats_engine.results import Array

_BAR = 0.25
_SPLIT = 0.32


class _Look(NamedTuple):
    """The axes suit the whole range of the case's sliders."""

    values_are: str
    values: Axis
    errors: tuple[float, float]
    tallest_bar: float


def _value_axis(low: float, high: float, *ticks: int) -> Axis:
    return Axis("Value", low, high, ticks={tick: str(tick).replace("-", "−") for tick in ticks})


_LOOKS = {
    "few": _Look("normal", _value_axis(-3.4, 3.4, -2, 0, 2), (-4, 4), 0.22),
    "skew": _Look("exponential", _value_axis(-0.8, 5.5, 0, 2, 4), (-4, 4), 0.22),
    "maximum": _Look("uniform", _value_axis(-0.05, 1.4, 0, 1), (-6, 2), 0.9),
    "dependent": _Look("linked", _value_axis(-3.4, 3.4, -2, 0, 2), (-4, 4), 0.36),
}


def draw_sample(figure: Figure, case: str, known: Benchmark, made: Bootstrap) -> None:
    look, n = _LOOKS[case], made.sample.size
    across = Axis("", 0, 1.3, ticks=False)  # Beyond 1 is room for the labels.
    title = f"One sample: {n} {look.values_are} values, as drawn"
    panel = figure.panel(across, look.values, title=title, box=(0, 1, 0, _SPLIT))
    order = (np.arange(n) + 0.5) / n
    values = np.clip(made.sample, panel.y.at(0.02), panel.y.at(0.98))
    panel.hline(known.truth, Colour.TRUTH, dash="solid")
    panel.hline(made.estimate, Colour.SAMPLE)
    if case == "dependent":
        panel.line(order, values, Colour.SAMPLE.faded(0.5), width=1)
    panel.points(order, values, Colour.SAMPLE, size=8 if n <= 30 else 4)
    noun, higher = "max" if case == "maximum" else "mean", known.truth > made.estimate
    panel.label(1.3, known.truth, f"true {noun}", Colour.TRUTH, "above" if higher else "below")
    panel.label(1.3, made.estimate, f"its {noun}", Colour.SAMPLE, "below" if higher else "above")


def draw_errors(figure: Figure, case: str, known: Benchmark, made: Bootstrap, run: int) -> bool:
    """Both distributions, in true SEs. Returns whether any of the bars is cut off."""
    look, is_maximum = _LOOKS[case], case == "maximum"
    panel = figure.panel(
        Axis("Error of the estimate, in true SEs", *look.errors),
        Axis("Share", 0, look.tallest_bar, percent=True),
        title="How far off: really, and by the bootstrap",
        box=(0, 1, _SPLIT, 1),
    )
    # A maximum's errors stop at 0, so a bar ends there; a mean's bar is centred there.
    edges = np.arange(*look.errors, _BAR) + (1e-9 if is_maximum else _BAR / 2)
    errors = (made.replicates - made.estimate) / known.se
    shares, centres = np.histogram(errors, edges)[0] / errors.size, edges[:-1] + _BAR / 2
    panel.bars(centres, shares, 0.94 * _BAR, Colour.SIMULATED)

    def real_share(x: Array) -> Array:
        return known.chance_of_errors(x - _BAR / 2, x + _BAR / 2)

    x = np.linspace(panel.x.low, -_BAR / 2 if is_maximum else panel.x.high, 120)
    panel.band(x, 0, real_share(x), Colour.TRUTH, opacity=0.12, outline=2.5)
    room, flank = panel.y.span / 15, np.array([-1.5])
    panel.label(flank[0], real_share(flank)[0] + room, "real errors", Colour.TRUTH, "left")
    peak = min(max(shares.max(), real_share(x).max() + room), panel.y.high)
    name = "bootstrap" if run == 1 else f"bootstrap, runs of {run}"
    last_tall = centres[shares >= 0.85 * min(shares.max(), panel.y.high)][-1]
    panel.label(last_tall + _BAR / 2, peak, name, Colour.SIMULATED, "right")
    return bool(shares.max() > panel.y.high or shares.sum() < 0.99)
