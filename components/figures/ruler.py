"""Round bounds and a round step, for a slider that runs along an axis of somebody's data."""

import math
from typing import NamedTuple, Self


class Ruler(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def across(cls, low: float, high: float) -> Self:
        """About 100 to 250 steps, all just inside the range given."""
        most = max(high - low, 1e-11 * abs(low)) / 100
        decade = 10.0 ** math.floor(math.log10(most))
        step = float(f"{max(m for m in (1, 2, 5) if m == 1 or m * decade <= most) * decade:g}")
        first = math.floor(low / step) + 1
        last = max(math.ceil(high / step) - 1, first + 1)
        return cls(_tidy(first * step), _tidy(last * step), step)

    def near(self, value: float) -> float:
        """A round value to open on."""
        return _tidy(5 * self.step * round(value / (5 * self.step)))


def _tidy(value: float) -> float:
    return float(f"{value:.15g}")
