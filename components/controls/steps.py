"""Round numbers for a slider whose range comes from the data."""

import math
from collections.abc import Callable


def round_step(at_most: float, leading: tuple[int, ...] = (1,)) -> float:
    """The largest step that is one of these digits times a power of ten."""
    power = math.floor(math.log10(at_most))
    steps = [float(f"{digit}e{power}") for digit in leading]
    return max((step for step in steps if step <= at_most), default=steps[0])


def snapped(value: float, step: float, towards: Callable[[float], int] = round) -> float:
    """A whole number of steps: 0.6, not 0.6000000000000001."""
    return float(f"{step * towards(value / step):.15g}")
