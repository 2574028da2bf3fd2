"""Planning: the power of a test, and the sample size or the effect that reaches a given power.

n is the size of each group. It may be an array, for a power curve; so may the effect.
"""

from collections.abc import Callable
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize, special

from stats_engine.checks import NoAnswer, check_fraction, check_option, check_positive
from stats_engine.results import Array
from stats_engine.tails import critical_value

Design = Literal["two_sample", "one_sample", "paired"]

SMALLEST_N = 2
LARGEST_N = 1e12


def power_two_proportions(
    rate_a: float, rate_b: ArrayLike, n: ArrayLike, *, alpha: float = 0.05
) -> Array:
    """Two-sided, by the normal approximation: pooled variance under the null, else unpooled."""
    check_fraction("alpha", alpha)
    check_fraction("rate_a", rate_a)
    rate = np.asarray(rate_b, dtype=float)
    if not np.all((rate >= 0) & (rate <= 1)):
        raise ValueError(f"rate_b must be between 0 and 1, got {rate}")
    pooled = (rate_a + rate) / 2
    hurdle = critical_value(1 - alpha) * np.sqrt(2 * pooled * (1 - pooled))
    sd = np.sqrt(rate_a * (1 - rate_a) + rate * (1 - rate))
    signal = (rate - rate_a) * np.sqrt(_sizes(n))
    return special.ndtr((signal - hurdle) / sd) + special.ndtr((-signal - hurdle) / sd)


def power_arcsine(h: ArrayLike, n: ArrayLike, *, alpha: float = 0.05) -> Array:
    """Two-sided power for two rates that lie Cohen's h apart."""
    check_fraction("alpha", alpha)
    signal, hurdle = np.asarray(h) * np.sqrt(_sizes(n) / 2), critical_value(1 - alpha)
    return special.ndtr(signal - hurdle) + special.ndtr(-signal - hurdle)


def power_t(
    d: ArrayLike,
    n: ArrayLike,
    *,
    alpha: float = 0.05,
    design: Design = "two_sample",
    sides: Literal[1, 2] = 2,
) -> Array:
    """Exact power for normal data and an effect of d SDs, by the noncentral t."""
    check_fraction("alpha", alpha)
    check_option("sides", sides, (1, 2))
    df, se = df_and_error(n, design)
    shift = np.asarray(d) / se
    lower_critical = special.stdtrit(df, alpha / sides)

    def beyond(centre: Array) -> Array:
        tail = special.nctdtr(df, -centre, lower_critical)
        # SciPy gives NaN in some far tails, where the answer is 0 or 1 to double precision.
        return np.where(np.isnan(tail), centre > 0, tail)

    return beyond(shift) + beyond(-shift) if sides == 2 else beyond(shift)


def df_and_error(n: ArrayLike, design: Design) -> tuple[Array, Array]:
    """The t test's degrees of freedom, and the true standard error of its gap, in SDs."""
    check_option("design", design, get_args(Design))
    groups, sizes = 2 if design == "two_sample" else 1, _sizes(n)
    return groups * (sizes - 1), np.sqrt(groups / sizes)


def size_for(power_at: Callable[[float], ArrayLike], power: float) -> float:
    """The n at which `power_at(n)` reaches `power`. Round it up to plan with it."""
    advice = "No practical sample size reaches this power: the effect is too small."
    return _solve(power_at, power, SMALLEST_N, LARGEST_N, advice)


def rough_size(
    d: float,
    power: float,
    *,
    alpha: float = 0.05,
    design: Design = "two_sample",
    sides: Literal[1, 2] = 2,
) -> float:
    """The textbook n for a t test: normal curves in place of t, and the far tail ignored."""
    check_fraction("alpha", alpha)
    check_fraction("power", power)
    check_positive("d", d)
    check_option("design", design, get_args(Design))
    reach = special.ndtri(power) - special.ndtri(alpha / sides)
    return float((2 if design == "two_sample" else 1) * (reach / d) ** 2)


def effect_for(power_at: Callable[[float], ArrayLike], power: float, *, largest: float) -> float:
    """The smallest positive effect at which `power_at(effect)` reaches `power`."""
    advice = "No possible effect reaches this power: the groups are too small."
    return _solve(power_at, power, 1e-12 * largest, largest, advice)


def days_needed(n: int, visitors_a_day: float, *, groups: int = 2) -> int:
    """Whole days until every group has n visitors."""
    return int(np.ceil(groups * n / visitors_a_day))


def _solve(
    power_at: Callable[[float], ArrayLike], power: float, low: float, high: float, advice: str
) -> float:
    check_fraction("power", power)

    def surplus(log_x: float) -> float:
        return np.asarray(power_at(float(np.clip(np.exp(log_x), low, high)))).item() - power

    # Climbing from below never asks for the power of an absurdly strong test, which is slow.
    start, stop = np.log(low), np.log(high)
    if surplus(start) >= 0:
        return float(low)
    while surplus(start + 3) < 0:
        start += 3
        if start >= stop:
            raise NoAnswer(advice)
    return float(np.exp(optimize.brentq(surplus, start, min(start + 3, stop), xtol=1e-12)))


def _sizes(n: ArrayLike) -> Array:
    sizes = np.asarray(n, dtype=float)
    if not np.all(sizes >= SMALLEST_N):
        raise ValueError(f"n must be at least {SMALLEST_N}, got {sizes}")
    return sizes
