"""Kernels: how strongly the values of a random function at two inputs go together."""

from dataclasses import KW_ONLY, dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import check_positive, finite_values
from stats_engine.results import Array

# Decay stops at exp(−230), about 1e−100: products of smaller numbers are many times slower.
_FAR = 230


@dataclass(frozen=True, kw_only=True)
class Kernel:
    """The covariance of f(a) and f(b): amplitude² times a shape. Kernels add with `+`."""

    amplitude: float = 1.0

    def __post_init__(self) -> None:
        check_positive("amplitude", self.amplitude)

    def shape(self, a: Array, b: Array) -> Array:
        """The covariance at amplitude 1, element by element."""
        raise NotImplementedError

    def __call__(self, a: ArrayLike, b: ArrayLike) -> Array:
        """The covariance matrix, with a row for each of `a` and a column for each of `b`."""
        return self.amplitude**2 * self.shape(finite_values("a", a)[:, None], finite_values("b", b))

    def variance(self, x: ArrayLike) -> Array:
        x = finite_values("x", x)
        return self.amplitude**2 * self.shape(x, x)

    def scaled(self, factor: float) -> "Kernel":
        """The kernel of `factor` times the function."""
        return replace(self, amplitude=factor * self.amplitude)

    def __add__(self, other: "Kernel") -> "Sum":
        return Sum(self, other)


@dataclass(frozen=True)
class Sum(Kernel):
    """The kernel of two independent random functions added together."""

    first: Kernel
    second: Kernel

    def shape(self, a: Array, b: Array) -> Array:
        first, second = (part.amplitude**2 * part.shape(a, b) for part in (self.first, self.second))
        return first + second


@dataclass(frozen=True)
class _WithLengthScale(Kernel):
    length_scale: float

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("length_scale", self.length_scale)

    def _distance(self, a: Array, b: Array) -> Array:
        return np.abs(a - b) / self.length_scale


class RBF(_WithLengthScale):
    """The radial basis function, or squared exponential: infinitely smooth functions."""

    def shape(self, a: Array, b: Array) -> Array:
        return np.exp(-np.minimum(self._distance(a, b) ** 2 / 2, _FAR))


class Matern32(_WithLengthScale):
    """Matérn 3/2: functions with one derivative."""

    def shape(self, a: Array, b: Array) -> Array:
        r = np.minimum(np.sqrt(3) * self._distance(a, b), _FAR)
        return (1 + r) * np.exp(-r)


class Matern52(_WithLengthScale):
    """Matérn 5/2: functions with two derivatives."""

    def shape(self, a: Array, b: Array) -> Array:
        r = np.minimum(np.sqrt(5) * self._distance(a, b), _FAR)
        return (1 + r + r**2 / 3) * np.exp(-r)


@dataclass(frozen=True)
class Periodic(_WithLengthScale):
    """Functions that repeat exactly. As is conventional, this length-scale has no units."""

    _: KW_ONLY
    period: float

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("period", self.period)

    @classmethod
    def like_rbf(cls, length_scale: float, *, period: float) -> "Periodic":
        """With a length-scale in the units of x: over short distances it matches that RBF."""
        check_positive("period", period)
        return cls(2 * np.pi * length_scale / period, period=period)

    def shape(self, a: Array, b: Array) -> Array:
        r = np.sin(np.pi * (a - b) / self.period) / self.length_scale
        return np.exp(-np.minimum(2 * r**2, _FAR))


@dataclass(frozen=True)
class Linear(_WithLengthScale):
    """Straight lines. The amplitude is the SD of the height at `centre`, and of the rise over one
    length-scale."""

    _: KW_ONLY
    centre: float = 0.0

    def shape(self, a: Array, b: Array) -> Array:
        return 1 + (a - self.centre) / self.length_scale * ((b - self.centre) / self.length_scale)
