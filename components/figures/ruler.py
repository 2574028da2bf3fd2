"""Round bounds and a round step, for a slider that runs along an axis of somebody's data."""

import math
from typing import NamedTuple, Self

from components.controls.steps import round_step, snapped


class Ruler(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def across(cls, low: float, high: float) -> Self:
        """About 100 to 250 steps, all just inside the range given."""
        # A slider's value is written with 15 digits, so its steps must show in those.
        step = round_step(max(high - low, 1e-11 * abs(low)) / 100, (1, 2, 5))
        first = math.floor(low / step) + 1
        last = max(math.ceil(high / step) - 1, first + 1)
        return cls(snapped(first * step, step), snapped(last * step, step), step)

    def near(self, value: float) -> float:
        """A round value to open on."""
        return snapped(value, 5 * self.step)
