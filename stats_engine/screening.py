"""A screening test whose scores are normal in both classes, and what its mistakes cost."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine.checks import check_count, check_fraction, check_positive
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed

HEALTHY_MEAN = 35.0
SD = 10.0


@dataclass(frozen=True, eq=False, repr=False)
class NormalScores(Result):
    """The ill score `separation` standard deviations above the healthy, on average."""

    separation: float

    @property
    def auc(self) -> float:
        return float(special.ndtr(self.separation / np.sqrt(2)))

    def rates_at(self, thresholds: ArrayLike) -> tuple[Array, Array]:
        """Recall and the false positive rate: the power and the α of a one-sided z test."""
        z = (np.asarray(thresholds, dtype=np.float64) - HEALTHY_MEAN) / SD
        return special.ndtr(self.separation - z), special.ndtr(-z)

    def sample(
        self, ill: int, healthy: int, *, rng: Seed = None
    ) -> tuple[NDArray[np.bool_], Array]:
        """Labels and scores. Each class has its own luck, which a larger class extends."""
        check_count("ill", ill)
        check_count("healthy", healthy)
        first, second = np.random.default_rng(rng).spawn(2)
        z = np.append(first.normal(self.separation, 1, ill), second.normal(0, 1, healthy))
        return np.arange(z.size) < ill, HEALTHY_MEAN + SD * z


def relative_cost(recall: Array, fpr: Array, prevalence: float, miss_cost: float) -> Array:
    """The expected cost of mistakes, over that of the cheaper of flagging all and flagging none.

    A false alarm costs 1. Above 1, it would be better to ignore the scores.
    """
    check_fraction("prevalence", prevalence)
    check_positive("miss_cost", miss_cost)
    flag_none, flag_all = miss_cost * prevalence, 1 - prevalence
    return (flag_none * (1 - recall) + flag_all * fpr) / min(flag_none, flag_all)
