"""The controls of a penalty, and the marks that go with a λ axis."""

import math
from dataclasses import dataclass

import numpy as np

from components.controls import Choice, Gesture, LogSlider, Settings, Slider
from components.figures import Axis, Colour, Panel
from components.wording import plain
from stats_engine.results import Array

METHODS = {"ridge": "Ridge", "lasso": "Lasso", "net": "Elastic net"}
CHARGES = {
    "ridge": "Ridge charges λ times the sum of the squared coefficients.",
    "lasso": "The lasso charges λ times the sum of the coefficients' sizes, ignoring signs.",
    "net": "The elastic net charges λ times a blend of the coefficients' sizes and their squares.",
}


@dataclass(eq=False)
class Penalty(LogSlider):
    """Its stops are the λ of the path, so a drag on the chart snaps to them too."""

    def after(self, gesture: Gesture, settings: Settings) -> float:
        wanted = math.log(max(gesture.path[-1][0], self.bounds(settings)[0]))
        return min(self.stops(settings), key=lambda stop: abs(math.log(stop) - wanted))


class Penalised(Settings):
    method = Choice("Kind of penalty", METHODS, default="lasso", buttons=True)
    share = Slider(
        "The lasso's share of the penalty",
        0.05,
        0.95,
        default=0.5,
        step=0.05,
        when=lambda s: s.method == "net",
    )

    @property
    def mix(self) -> float:
        return {"ridge": 0.0, "lasso": 1.0}.get(self.method, self.share)


def penalty_axis(penalties: Array) -> Axis:
    low, high = (round(math.log10(end)) for end in penalties[[0, -1]])
    decades = 10.0 ** np.arange(low, high + 1, math.ceil((high - low) / 4))
    ticks = {at: plain(at) if 1e-5 < at < 1e6 else f"{at:.0e}" for at in decades.tolist()}
    return Axis("Penalty λ", penalties[0] / 1.2, penalties[-1] * 1.2, log=True, ticks=ticks)


def draw_cursor(panel: Panel, penalty: float) -> None:
    """An upright line at λ, with a handle at its foot."""
    foot = panel.y.at(0.04)
    panel.vline(penalty, Colour.THEORY, width=1.5, dash="dot")
    panel.points(penalty, foot, Colour.THEORY, size=15, symbol="triangle-up")
    panel.grip("penalty", penalty, foot)
