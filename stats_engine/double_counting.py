"""What naive Bayes claims when its features repeat each other, and how often it is right."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_count, check_positive
from stats_engine.mvn import MultivariateNormal, bivariate
from stats_engine.naive_bayes import Classes, Measured, NaiveBayes, Verdicts
from stats_engine.results import Array, Estimate, Result
from stats_engine.simulation import Seed, simulated_share

_BAND_EDGES = (0.6, 0.7, 0.8, 0.9, 0.99)
_FEWEST_IN_A_BAND = 30


@dataclass(frozen=True, eq=False, repr=False)
class Echoes(Result):
    """Two equally common classes. Each normal feature has SD 1, and class means `gap` apart.

    Within a class, every two features have the same `correlation`.
    """

    features: int
    correlation: float
    gap: float

    def __post_init__(self) -> None:
        check_count("features", self.features, least=2)
        check_positive("gap", self.gap)
        if not 0 <= self.correlation <= 1:
            raise ValueError(f"correlation must be between 0 and 1, got {self.correlation}")

    @property
    def overcount(self) -> float:
        """Naive Bayes' log odds are this many times the true ones."""
        return 1 + (self.features - 1) * self.correlation

    @property
    def worth(self) -> float:
        """How many independent features would tell the classes apart as well."""
        return self.features / self.overcount

    @property
    def accuracy(self) -> float:
        return float(special.ndtr(self.gap * np.sqrt(self.worth) / 2))

    @property
    def mixed_correlation(self) -> float:
        """Of two features, with both classes thrown together."""
        between = self.gap**2 / 4
        return (self.correlation + between) / (1 + between)

    def deserved(self, claimed: ArrayLike) -> Array:
        """The true probability of a class to which naive Bayes gives this posterior."""
        return special.expit(special.logit(claimed) / self.overcount)

    def model(self) -> NaiveBayes:
        """With the true priors, means and variances: only its independence can be wrong."""
        feature = Measured(np.array([-0.5, 0.5]) * self.gap, np.ones(2))
        return NaiveBayes(np.full(2, 0.5), (feature,) * self.features)

    def pair(self, which: int) -> MultivariateNormal:
        """Any two of the features, in class 0 or 1."""
        return bivariate([(which - 0.5) * self.gap] * 2, [1, 1], self.correlation)

    def sample(self, cases: int, *, rng: Seed = None) -> tuple[Array, Classes]:
        """Points and their classes. From one seed, more features extend the same cases."""
        check_count("cases", cases, least=1)
        generator = np.random.default_rng(rng)
        classes = generator.integers(2, size=cases)
        shared, *own = generator.standard_normal((1 + self.features, cases))
        noise = np.sqrt(self.correlation) * shared + np.sqrt(1 - self.correlation) * np.array(own)
        return ((classes - 0.5) * self.gap + noise).T, classes


class Band(NamedTuple):
    """Cases with about the same claim."""

    claimed: float
    right: Estimate
    cases: int


def calibration(verdicts: Verdicts) -> list[Band]:
    """Claims against results, from the least sure band up. A band with few cases is left out."""
    band = np.digitize(verdicts.claimed, _BAND_EDGES)
    members = (band == each for each in range(len(_BAND_EDGES) + 1))
    return [
        Band(float(verdicts.claimed[m].mean()), simulated_share(verdicts.right[m]), int(m.sum()))
        for m in members
        if m.sum() >= _FEWEST_IN_A_BAND
    ]
