"""What the engine's results have in common."""

from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A frozen result that prints its numbers and only the shape of its arrays.

    Declare a subclass with the same three options: the generated == cannot compare arrays.
    """

    def __repr__(self) -> str:
        names = [field.name for field in fields(self) if field.repr]
        names += [name for name, part in vars(type(self)).items() if isinstance(part, property)]
        parts = ", ".join(f"{name}={_brief(getattr(self, name))}" for name in names)
        return f"{type(self).__name__}({parts})"


def _brief(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"<{' × '.join(map(str, value.shape))} values>"
    return f"{value:.6g}" if isinstance(value, float) else repr(value)


class Interval(NamedTuple):
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    def covers(self, value: float) -> bool:
        return bool(self.low <= value <= self.high)

    def __repr__(self) -> str:
        return f"Interval({self.low:.8g}, {self.high:.8g})"


class Estimate(NamedTuple):
    """A simulated figure and its Monte Carlo standard error."""

    value: float
    error: float

    def __repr__(self) -> str:
        return f"{self.value:.6g} ± {self.error:.2g}"
