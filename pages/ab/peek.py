"""View 3's controls, and the picture of p over time that both of its modes use."""

import numpy as np

from components.controls import Choice, Draws, IntSlider, Seed, Settings, Switch
from components.figures import Axis, Colour, Panel
from components.figures.panel import Side
from components.wording import number
from stats_engine.multiple_testing import two_sided_p
from stats_engine.results import Array
from stats_engine.sequential import Rule, boundary

ALPHA = 0.05
BASE_RATE = 0.1
BATCH = 1000  # Visitors added to each group between looks.
MOST_LOOKS = 20
GAME_LOOKS = 10

RULES: dict[Rule, str] = {
    "naive": "p < 0.05 at any look",
    "pocock": "Pocock's boundary",
    "obf": "O'Brien–Fleming boundary",
}
P_AXIS = Axis(
    "p-value", 0.0016, 1.35, log=True, ticks={0.002: "0.002", 0.01: "0.01", 0.05: "0.05", 1: "1"}
)


def _playing(s: "Peek") -> bool:
    return s.mode == "play"


class Peek(Settings):
    looks = IntSlider("Number of looks", 1, MOST_LOOKS, default=10, when=lambda s: not _playing(s))
    look = Draws(
        "Next look",
        default=1,
        steps=(1,),
        most=GAME_LOOKS,
        button=True,
        when=_playing,
        enabled=lambda s: not s.stop,
        resets_on=("seed", "mode"),
    )
    stop = Switch("Stop and see the truth", button=True, when=_playing, resets_on=("seed", "mode"))
    rule = Choice(
        "Declare a difference by",
        {str(rule): label for rule, label in RULES.items()},
        help="A boundary asks for a smaller p at each look, so that together they risk only 5%.",
        enabled=lambda s: not (_playing(s) and s.stop),
    )
    mode = Choice("Mode", {"watch": "Watch", "play": "Play the game"}, buttons=True)
    seed = Seed("Run again", default=63)

    @property
    def limits(self) -> Array:
        """The |z| that counts as a difference at each look."""
        rule = next(rule for rule in RULES if rule == self.rule)
        return boundary(GAME_LOOKS if _playing(self) else self.looks, rule, alpha=ALPHA)


def look_axis(most: int) -> Axis:
    looks = range(1, most + 1) if most <= GAME_LOOKS else (1, *range(5, most + 1, 5))
    ticks = {float(look): str(look) for look in looks}
    return Axis(f"Look (one every {BATCH:,} visitors a group)", 0.5, most + 0.5, ticks=ticks)


def heights(z: Array) -> Array:
    """Where these statistics sit on `P_AXIS`. Smaller p-values rest on its floor."""
    return np.maximum(two_sided_p(z), 0.002)


def draw_boundary(panel: Panel, s: Peek) -> None:
    limits = s.limits
    x = np.repeat(np.arange(limits.size + 1) + 0.5, 2)[1:-1]
    y = np.repeat(two_sided_p(limits), 2)
    panel.band(x, panel.y.low / 2, y, Colour.EXTREME, opacity=0.1)
    panel.line(x, y, Colour.EXTREME, width=1.5, dash="dash")
    side: Side = "above" if x[-1] > panel.x.at(0.9) else "right"
    last = "0.05" if s.rule == "naive" else number(y[-1], 3)
    panel.label(x[-1], y[-1], f"p < {last}", Colour.EXTREME, side)
