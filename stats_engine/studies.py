"""A planned t test on normal data: what it may find, and how far to trust a significant result."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_fraction
from stats_engine.power import Design, df_and_error, power_t
from stats_engine.results import Array, Result
from stats_engine.simulation import Repetitions, Seed
from stats_engine.tails import Alternative, cut_off, p_values

# Inverting the χ² distribution costs about as much as drawing this many numbers.
_COST = 200
_NODES = 160


@dataclass(frozen=True, eq=False, repr=False)
class Study(Result):
    """A true effect of d SDs, and n in each group. One side means looking for an effect above 0."""

    d: float
    n: int
    design: Design = "two_sample"
    sides: Literal[1, 2] = 2

    @property
    def df(self) -> float:
        return float(df_and_error(self.n, self.design)[0])

    @property
    def se(self) -> float:
        return float(df_and_error(self.n, self.design)[1])

    @property
    def shift(self) -> float:
        """The true effect in standard errors: the noncentrality of t."""
        return self.d / self.se

    @property
    def alternative(self) -> Alternative:
        return "two-sided" if self.sides == 2 else "greater"

    def critical(self, alpha: float) -> float:
        return cut_off(alpha, df=self.df, alternative=self.alternative)

    def power(self, alpha: float) -> float:
        return float(power_t(self.d, self.n, alpha=alpha, design=self.design, sides=self.sides))

    def p_values(self, t: ArrayLike) -> Array:
        return p_values(t, df=self.df, alternative=self.alternative)

    def p_shares(self, bins: int) -> Array:
        """The chance that p falls in each of equal bins. P(p ≤ x) is the power at α = x."""
        return np.diff([0, *(self.power(edge / bins) for edge in range(1, bins)), 1])

    def t_density(self, t: ArrayLike) -> Array:
        """The noncentral t. It is (Z + shift) / S, where S is the sample SD over the true one."""
        ratios, weights = self._sd_ratios()  # SciPy's own density overflows in large studies.
        z = np.multiply.outer(np.asarray(t, dtype=np.float64), ratios) - self.shift
        return np.exp(-(z**2) / 2) @ (ratios * weights) / np.sqrt(2 * np.pi)

    def t_quantile(self, share: float) -> float:
        check_fraction("share", share)
        return float(special.nctdtrit(self.df, self.shift, share))

    def repeated(self, *, rng: Seed = None) -> Repetitions:
        """The t of each repetition. Drawing Z and S, not the data, keeps the luck as n changes."""
        df, shift = self.df, self.shift

        def draw(rng: Generator, count: int) -> Array:
            squares = special.chdtri(df, rng.random(count))
            return (rng.standard_normal(count) + shift) / np.sqrt(squares / df)

        return Repetitions(draw, cost=_COST, rng=rng)

    def _sd_ratios(self) -> tuple[Array, Array]:
        """Values of S and their weights: the trapezium rule on log S, from the χ² distribution."""
        df = self.df
        least, most = special.chdtri(df, [1 - 1e-6, 1e-9])
        ratios = np.sqrt(np.geomspace(least, most, _NODES) / df)
        weights = np.exp(df * (np.log(ratios) - (ratios**2 - 1) / 2))
        return ratios, weights / weights.sum()


class Verdicts(NamedTuple):
    """The shares of all studies that end each way."""

    found: float
    missed: float
    false_alarms: float
    cleared: float

    @property
    def true_share(self) -> float:
        """Of the significant results, those that are real: the positive predictive value."""
        return self.found / (self.found + self.false_alarms)


def verdicts(real: float, *, power: float, alpha: float) -> Verdicts:
    """For studies of which the share `real` have an effect to find, and the rest have none."""
    for name, share in ("real", real), ("power", power), ("alpha", alpha):
        check_fraction(name, share)
    return Verdicts(real * power, real * (1 - power), (1 - real) * alpha, (1 - real) * (1 - alpha))
