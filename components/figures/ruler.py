"""Round bounds and a round step, for a slider that runs along an axis of somebody's data."""

import math
from typing import NamedTuple, Self

import numpy as np

from components.controls.steps import round_step, snapped
from stats_engine.results import Array


class Ruler(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def across(cls, low: float, high: float, steps: int = 100) -> Self:
        """From so many steps to 2.5 times as many, all just inside the range given."""
        # A slider's value is written with 15 digits, so its steps must show in those.
        step = round_step(max(high - low, 1e-11 * abs(low)) / steps, (1, 2, 5))
        first = math.floor(low / step) + 1
        last = max(math.ceil(high / step) - 1, first + 1)
        return cls(snapped(first * step, step), snapped(last * step, step), step)

    @classmethod
    def beyond(cls, values: Array, steps: int) -> Self:
        """For a cut, which at either end leaves every value on one side."""
        low, high = float(values.min()), float(values.max())
        rough = max((high - low or abs(high) or 1) / steps, 3e-13 * max(-low, high), 1e-300)
        step = round_step(rough, (1, 2, 5))
        first, last = snapped(low - step, step, math.floor), snapped(high + step, step, math.ceil)
        return cls(first, last, step)

    @property
    def stops(self) -> Array:
        count = round((self.high - self.low) / self.step) + 1
        return np.array([snapped(self.low + i * self.step, self.step) for i in range(count)])

    def at(self, share: float) -> float:
        """The stop that lies this share of the way along."""
        return snapped(self.low + share * (self.high - self.low), self.step)

    def near(self, value: float) -> float:
        """A round value to open on."""
        return snapped(value, 5 * self.step)
