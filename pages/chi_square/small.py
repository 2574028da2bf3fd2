"""View 4: how often each test raises a false alarm, as the counts get small."""

from functools import lru_cache

import numpy as np

from components.controls import Choice, IntSlider, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.figures.panel import Dash
from components.scene import Key, Scene
from components.wording import level, percent
from pages.chi_square.cells import amount
from stats_engine.chi_square_level import FalseAlarms, false_alarms
from stats_engine.results import Array
from stats_engine.two_proportions import FEWEST_EXPECTED

FEWEST, MOST = 2, 200
_SIZES = np.unique([*range(FEWEST, 20), *np.geomspace(20, MOST, 21).round().astype(int)])
_TICKS = {float(n): str(n) for n in (2, 5, 10, 20, 50, 100, 200)}
_TESTS: tuple[tuple[str, Colour, Dash], ...] = (
    ("χ² curve", Colour.EXTREME, "solid"),
    ("Yates", Colour.MUTED, "dot"),
    ("exact p", Colour.SIMULATED, "dash"),
)


class Small(Settings):
    n = IntSlider("People in group A", FEWEST, MOST, default=30, log=True)
    rate = IntSlider("Chance of a yes, in both groups", 1, 50, default=30, unit="%")
    ratio = IntSlider("People in B for each one in A", 1, 20, default=1)
    alpha = Choice("Cut-off α", {"0.05": "0.05", "0.01": "0.01"}, buttons=True, place="more")

    @property
    def cut(self) -> float:
        return float(self.alpha)

    @property
    def least_expected(self) -> float:
        return self.n * self.rate / 100

    def alarms(self) -> FalseAlarms:
        return false_alarms(self.n, self.n * self.ratio, self.rate / 100, alpha=self.cut)


@lru_cache(maxsize=256)
def _curves(rate: int, ratio: int, alpha: float) -> Array:
    return np.array([false_alarms(n, n * ratio, rate / 100, alpha=alpha) for n in _SIZES.tolist()])


def small(s: Small) -> Scene:
    found, figure = s.alarms(), Figure()
    x = Axis("People in group A", 1.85, 215, ticks=_TICKS, log=True)
    y = Axis("False alarms", 0, 0.13 if s.cut == 0.05 else 0.08, percent=True)
    _draw(s, figure.panel(x, y, title=f"How often p ≤ {s.alpha} with no real link"), found)
    verdict = "close to"
    if abs(found.curve / s.cut - 1) > 0.2:
        verdict = "more than" if found.curve > s.cut else "less than"
    return Scene(
        figure,
        reading=(
            f"Groups of {s.n:,} and {s.n * s.ratio:,} share a {s.rate}% chance of a yes, so any "
            f"link that a test finds is a false alarm. Group A expects {amount(s.least_expected)} "
            f"to say yes. The χ² curve raises an alarm in {_rate(found.curve)} of studies, "
            f"{verdict} the promised {level(s.cut)}."
        ),
        keys=[
            *(
                Key(f"False alarms: {name}", _rate(share), colour)
                for (name, colour, _), share in zip(_TESTS, found, strict=True)
            ),
            Key("Least expected count", amount(s.least_expected)),
        ],
        numbers=found._asdict(),
        note=(
            "Yates's correction takes 0.5 off each miss; the exact p goes through every shuffle. "
            "Nothing here is simulated: the lines zigzag because counts are whole."
        ),
    )


def _rate(share: float) -> str:
    return "under 0.001%" if 0 < share < 1e-5 else percent(share)


def _draw(s: Small, panel: Panel, found: FalseAlarms) -> None:
    enough = min(100 * FEWEST_EXPECTED / s.rate, panel.x.high)
    panel.band([panel.x.low, enough], 0, panel.y.high, Colour.MUTED, opacity=0.1)
    panel.label(panel.x.low, panel.y.high, "shaded: under 5 expected", Colour.MUTED, "right")
    panel.hline(s.cut, Colour.THEORY)
    panel.label(
        MOST, panel.y.at(0.9), f"dashes: the promised {level(s.cut)}", Colour.THEORY, "left"
    )
    panel.vline(s.n, Colour.SAMPLE, width=1.5, dash="solid")
    place = int(np.searchsorted(_SIZES, s.n))
    sizes = np.insert(_SIZES, place, s.n)
    curves = np.insert(_curves(s.rate, s.ratio, s.cut), place, found, axis=0)
    for (name, colour, dash), curve, share in zip(_TESTS, curves.T, found, strict=True):
        panel.line(sizes, curve, colour, width=3 if dash == "solid" else 2, dash=dash)
        panel.points(s.n, share, colour, size=11)
        panel.label(MOST, curve[-1], name, colour, "below" if dash == "dot" else "above")
