"""Populations a chosen distance from normal, and how often each test notices."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from stats_engine.checks import check_count, check_option
from stats_engine.mean_interval import standard_error
from stats_engine.normality_tests import (
    MOST_FOR_SHAPIRO,
    critical_distance,
    ks_distances,
    shapiro_rows,
)
from stats_engine.populations import normal_density
from stats_engine.results import Array, Estimate
from stats_engine.simulation import Repetitions, Seed, simulated_share
from stats_engine.tails import critical_value

ALPHA = 0.05
_Z = np.linspace(-12, 12, 241)
_WEIGHTS = normal_density(_Z) / normal_density(_Z).sum()


@dataclass(frozen=True)
class Shape:
    """sinh(2.5^tails × asinh(z) + skew) of a normal z, moved and stretched to mean 0 and SD 1.

    This is a sinh–arcsinh distribution. With both at 0 it is the normal.
    """

    skew: float = 0.0
    tails: float = 0.0

    @property
    def is_normal(self) -> bool:
        return self.skew == self.tails == 0

    @property
    def power(self) -> float:
        return 2.5**self.tails

    @cached_property
    def raw_mean_and_sd(self) -> tuple[float, float]:
        raw = self._raw(_Z)
        mean = float(_WEIGHTS @ raw)
        return mean, float(np.sqrt(_WEIGHTS @ (raw - mean) ** 2))

    def of(self, normals: Array) -> Array:
        """The value at the same quantile as each standard normal one."""
        mean, sd = self.raw_mean_and_sd
        return (self._raw(normals) - mean) / sd

    def sample(self, n: int, *, rng: Seed = None) -> Array:
        """With the same seed, a larger n extends the sample and another shape bends it."""
        return self.of(np.random.default_rng(rng).standard_normal(n))

    def density(self, x: Array) -> Array:
        mean, sd = self.raw_mean_and_sd
        raw = mean + sd * x
        angle = (np.arcsinh(raw) - self.skew) / self.power
        return sd * normal_density(np.sinh(angle)) * np.cosh(angle) / self.power / np.hypot(1, raw)

    def _raw(self, normals: Array) -> Array:
        return np.sinh(self.power * np.arcsinh(normals) + self.skew)


def _shapiro(ordered: Array) -> NDArray[np.bool_]:
    return shapiro_rows(ordered)[1] <= ALPHA


def _lilliefors(ordered: Array) -> NDArray[np.bool_]:
    root = np.sqrt(ordered.shape[-1])
    return ks_distances(ordered, fitted=True) >= 0.895 / (root - 0.01 + 0.85 / root)  # Stephens.


def _ks_fitted(ordered: Array) -> NDArray[np.bool_]:
    return ks_distances(ordered, fitted=True) >= critical_distance(ordered.shape[-1], ALPHA)


def _t(rows: Array) -> NDArray[np.bool_]:
    critical = critical_value(1 - ALPHA, df=rows.shape[-1] - 1)
    return np.abs(rows.mean(axis=-1)) >= critical * standard_error(rows)


TESTS: Mapping[str, Callable[[Array], NDArray[np.bool_]]] = {
    "shapiro": _shapiro,
    "lilliefors": _lilliefors,
    "ks_fitted": _ks_fitted,  # The mistake: a fitted curve, with the cut-off for a stated one.
    "differences": _shapiro,  # The mistake: on one sample minus another, independent one.
    "t": _t,  # Of the true claim that the mean is 0.
}


def rejection_rates(
    of_normals: Callable[[Array], Array],
    sizes: Sequence[int],
    tests: Sequence[str],
    count: int,
    *,
    rng: Seed = None,
) -> Iterator[tuple[int, dict[str, list[Estimate]]]]:
    """How many samples so far, and how often each of the `TESTS` rejects at 5% at each size."""
    for test in tests:
        check_option("test", test, TESTS)
    for n in sizes:
        check_count("each size", n, least=3, most=MOST_FOR_SHAPIRO)
    check_count("count", count, least=1)
    longest, paired = max(sizes), "differences" in tests

    def verdicts(normals: Array) -> NDArray[np.bool_]:
        values, found = of_normals(normals), []
        for n in sizes:
            ordered = np.sort(values[:, 0, :n])
            for test in tests:
                rows = (
                    np.sort(values[:, 0, :n] - values[:, 1, :n])
                    if test == "differences"
                    else ordered
                )
                found.append(TESTS[test](rows))
        return np.column_stack(found).reshape(-1, len(sizes), len(tests))

    samples = Repetitions(
        lambda rng, count: rng.standard_normal((1 + paired, count, longest)).swapaxes(0, 1),
        cost=2 * longest,
        rng=rng,
    )
    for found in samples.accumulate(verdicts, count):
        rates = {test: list(map(simulated_share, found.T[i])) for i, test in enumerate(tests)}
        yield len(found), rates
