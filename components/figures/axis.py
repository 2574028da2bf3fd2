"""An axis with a fixed range, so that what moves is the data."""

import html
import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from components.figures.palette import Colour
from stats_engine.results import Array


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    _: KW_ONLY
    # Automatic ticks, none, or {position: label}.
    ticks: bool | Mapping[float, str] = True
    percent: bool = False
    log: bool = False

    def __post_init__(self) -> None:
        if not -math.inf < self.low < self.high < math.inf:
            raise ValueError(f"axis {self.title!r} needs low < high, got {self.low}, {self.high}")

    @classmethod
    def around(cls, title: str, *values: ArrayLike, margin: float = 0.06) -> Self:
        """An axis that holds all the values, even if there is only one, or none."""
        every = np.concatenate([np.ravel(part) for part in values])
        low, high = (float(every.min()), float(every.max())) if every.size else (0.0, 1.0)
        room = margin * (high - low) if high > low else max(abs(low) / 10, 1.0)
        return cls(title, low - room, high + room)

    @property
    def span(self) -> float:
        return self.high - self.low

    def grid(self, count: int = 200) -> Array:
        """Evenly spaced positions at which to draw a curve."""
        return (np.geomspace if self.log else np.linspace)(self.low, self.high, count)

    def at(self, share: float) -> float:
        """The position that lies this share of the way along."""
        if self.log:
            return float(self.low * (self.high / self.low) ** share)
        return self.low + share * self.span

    def thinned(self, values: ArrayLike) -> Array:
        """Coordinates cut to the digits and the range that a screen can show."""
        array = np.atleast_1d(np.asarray(values, dtype=np.float64))
        if self.log:
            return np.clip(array, self.low / 1e6, self.high * 1e6)
        near = np.clip(array, self.low - 50 * self.span, self.high + 50 * self.span)
        return np.ascontiguousarray(near.round(4 - math.floor(math.log10(self.span))))

    def widest_tick(self) -> int:
        """About how many characters a tick label takes."""
        if isinstance(self.ticks, Mapping):
            return max(map(len, self.ticks.values()), default=0)
        if not self.ticks:
            return 0
        if self.log:
            return 6
        if self._needs_exponent:
            offset = max(abs(self.low), abs(self.high)) / self.span
            return 7 + max(0, round(math.log10(offset)))
        scale = 100 if self.percent else 1
        decimals = max(0, -math.floor(math.log10(scale * self.span / 4)))
        ends = (f"{scale * end:,.{decimals}f}" for end in (self.low, self.high))
        return max(map(len, ends)) + self.percent

    @property
    def _needs_exponent(self) -> bool:
        return not 1e-4 < self.span < 1e7

    def plotly(self) -> dict[str, Any]:
        ends = [float(self.low), float(self.high)]
        axis: dict[str, Any] = {
            "type": "log" if self.log else "linear",
            "range": [math.log10(end) for end in ends] if self.log else ends,
            "fixedrange": True,
            "zeroline": False,
            "showgrid": False,
            "showticklabels": bool(self.ticks),
            "gridcolor": Colour.GRID,
            "exponentformat": "e" if self._needs_exponent and not self.log else "none",
            "separatethousands": True,
        }
        if isinstance(self.ticks, Mapping):
            axis["tickvals"] = [float(position) for position in self.ticks]
            axis["ticktext"] = [html.escape(text, quote=False) for text in self.ticks.values()]
        if self.percent:
            axis["tickformat"] = "~%"
        return axis


# For a panel whose heights are only compared with each other, such as a density or a pile.
HEIGHT = Axis("", 0, 1, ticks=False)
