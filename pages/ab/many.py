"""View 4's controls, and the picture of one experiment that both of its modes use."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.controls import Choice, IntSlider, Seed, Settings, Slider
from components.figures import Axis, Colour, Panel
from stats_engine.multiple_testing import (
    Correction,
    observed_lifts,
    two_sided_p,
)
from stats_engine.results import Array
from stats_engine.tails import critical_value

ALPHA = 0.05
SE = 0.6  # In points: that of a lift with 5,000 visitors a group and rates near 10%.
EXPERIMENTS = 1000
MOST_TESTS = 20

CORRECTIONS: dict[Correction, str] = {
    "none": "None",
    "holm": "Holm",
    "bonferroni": "Bonferroni",
    "bh": "Benjamini–Hochberg",
}
LIFTS = Axis("Lift (points)", -3.4, 5, ticks={-2: "−2", 0: "0", 2: "+2", 4: "+4"})


def _alarms(s: "Many") -> bool:
    return s.show == "alarms"


class Many(Settings):
    tests = IntSlider("Number of comparisons", 1, MOST_TESTS, default=10)
    correction = Choice(
        "Correction",
        {str(name): label for name, label in CORRECTIONS.items()},
        help="A rule that asks each test for stronger evidence, the more tests there are.",
        when=_alarms,
    )
    show = Choice("Show", {"alarms": "False alarms", "curse": "Winner's curse"}, buttons=True)
    kind = Choice(
        "Compare",
        {"metrics": "Metrics", "variants": "Variants"},
        default=lambda s: "metrics" if _alarms(s) else "variants",
        help="Metrics are independent here. Variants are all compared with the same group A.",
        buttons=True,
        place="more",
    )
    real = IntSlider("How many have a real lift", 0, MOST_TESTS, default=0, place="more")
    lift = Slider(
        "Their true lift, in points",
        0.1,
        2.5,
        default=1.5,
        step=0.1,
        place="more",
        when=lambda s: s.real > 0,
    )
    seed = Seed("Run again", default=9)

    @property
    def truth(self) -> Array:
        return np.where(np.arange(self.tests) < self.real, self.lift, 0.0)

    @property
    def method(self) -> Correction:
        return next(name for name in CORRECTIONS if name == self.correction)

    @property
    def noun(self) -> str:
        return self.kind.removesuffix("s")


@dataclass(frozen=True, eq=False)
class Family:
    """One row for each experiment. The first is the one drawn."""

    observed: Array
    p: Array


def family_of(s: Many) -> Family:
    observed = observed_lifts(
        s.truth, SE, experiments=EXPERIMENTS, shared_control=s.kind == "variants", rng=s.seed
    )
    return Family(observed, two_sided_p(observed / SE))


def comparison_axis(title: str) -> Axis:
    ticks = {test: str(test) for test in (1, *range(5, MOST_TESTS + 1, 5))}
    return Axis(title, 0.3, MOST_TESTS + 0.7, ticks=ticks)


def draw_experiment(panel: Panel, s: Many, lifts: Array, plain: NDArray[np.bool_]) -> None:
    panel.hline(0, Colour.MUTED, dash="solid", width=1)
    if s.real:
        real = min(s.real, s.tests)
        panel.segments((0.5, real + 0.5), (s.lift, s.lift), Colour.TRUTH, width=3)
        panel.label(0.5, -2.9, f"{real} with a true lift of {s.lift:g}", Colour.TRUTH, "right")
    draw_lifts(panel, lifts, plain, Colour.MUTED, "circle")


def draw_lifts(
    panel: Panel, lifts: Array, chosen: NDArray[np.bool_], colour: Colour, symbol: str
) -> None:
    x, y, margin = np.flatnonzero(chosen) + 1, lifts[chosen], critical_value(1 - ALPHA) * SE
    panel.segments((x, x), (y - margin, y + margin), colour)
    panel.points(x, y, colour, size=7 if symbol == "circle" else 11, symbol=symbol)
