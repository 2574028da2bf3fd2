"""Three distributions that can stand in for a binomial, and how far off each is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import check_count
from stats_engine.continuous_families import Normal
from stats_engine.discrete_families import Binomial, Hypergeometric, Poisson
from stats_engine.distributions import Distribution
from stats_engine.results import Array, Result


@dataclass(frozen=True, eq=False, repr=False)
class Neighbour(Result):
    binomial: Binomial
    law: Distribution
    meets_rule_of_thumb: bool
    # Added to a count before it is looked up: the continuity correction.
    shift: float = 0.0

    def at_most(self, k: ArrayLike) -> Array:
        """Its answer for P(X ≤ k)."""
        return self.law.cdf(np.add(k, self.shift))

    @cached_property
    def gaps(self) -> Array:
        """Its P(X ≤ k) less the binomial's, for k from 0 to n."""
        counts = self.binomial.likely_values()
        return self.at_most(counts) - self.binomial.cdf(counts)

    @property
    def largest_gap(self) -> float:
        return float(np.abs(self.gaps).max())


def normal_neighbour(binomial: Binomial, *, corrected: bool = True) -> Neighbour:
    """The same mean and SD. Rule: at least 10 successes and 10 failures are expected."""
    fewest = round(min(binomial.mean, binomial.n - binomial.mean), 9)
    law = Normal(binomial.mean, binomial.variance**0.5)
    return Neighbour(binomial, law, fewest >= 10, shift=0.5 if corrected else 0.0)


def poisson_neighbour(binomial: Binomial) -> Neighbour:
    """The same mean. Rule: n is at least 20, and p at most 0.05."""
    return Neighbour(binomial, Poisson(binomial.mean), binomial.n >= 20 and binomial.p <= 0.05)


def hypergeometric_neighbour(binomial: Binomial, population: int) -> Neighbour:
    """No replacement, with p × population successes, rounded. Rule: at most a tenth is drawn."""
    check_count("population", population, least=max(2, binomial.n))
    law = Hypergeometric(population, round(binomial.p * population), binomial.n)
    return Neighbour(binomial, law, 10 * binomial.n <= population)
