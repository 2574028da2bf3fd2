"""One draw on its way into a pile: its values gather at their statistic, which then falls."""

from typing import Protocol

from components.figures.palette import Colour
from components.figures.panel import Panel
from components.figures.pile import Pile
from stats_engine.results import Array

_GATHERED_AT = 0.5


class Catcher(Protocol):
    """Whatever a value can fall into."""

    panel: Panel

    def landing(self, value: float) -> tuple[float, float]: ...


def gathered(values: Array, statistic: float, moment: float) -> Array:
    """Where a sample's values are at this `Settings.moment`. At rest they are where they belong."""
    if moment >= 1:
        return values
    share = min(1.0, moment / _GATHERED_AT)
    return values + share**2 * (3 - 2 * share) * (statistic - values)


def draw_falling(pile: Catcher, statistic: float, moment: float) -> None:
    """The newest value, for a pile of all the earlier ones."""
    if _GATHERED_AT <= moment < 1:
        share = ((moment - _GATHERED_AT) / (1 - _GATHERED_AT)) ** 2
        x, y = pile.landing(statistic)
        x, y = statistic + share * (x - statistic), 0.96 + share * (y - 0.96)
        pile.panel.points(x, y, Colour.SAMPLE, size=12)


def draw_landed(pile: Pile) -> None:
    """Ring the newest dot of a pile at rest."""
    if pile.dotted and pile.values.size and pile.inside[-1]:
        x, y = pile.landing(pile.values[-1])
        pile.panel.points(x, y - 1 / pile.rows, Colour.SAMPLE, size=13, symbol="circle-open")
