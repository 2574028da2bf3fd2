"""Levene's test that several populations are equally spread out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine import summaries
from stats_engine.anova import Groups
from stats_engine.checks import NoAnswer, check_option, finite_values
from stats_engine.results import Array, Result

Centre = Literal["median", "mean"]


@dataclass(frozen=True, eq=False, repr=False)
class Levene(Result):
    f: float
    df: tuple[int, int]  # Between groups, and within them.
    p_value: float


def levene(groups: Sequence[ArrayLike], *, centre: Centre = "median") -> Levene:
    """An ANOVA of each value's distance from its group's centre.

    The median gives Brown and Forsythe's version, which copes better with skew.
    """
    check_option("centre", centre, get_args(Centre))
    samples = [finite_values("groups", group) for group in groups]
    if len(samples) < 2 or min(sample.size for sample in samples) < 2:
        raise NoAnswer("Comparing spreads needs at least two groups of at least two values.")
    distances = _distances(samples, centre)
    if distances.squares.sum() <= 1e-24 * sum(np.ptp(sample) ** 2 for sample in samples):
        raise NoAnswer(
            "Within each group, every value is equally far from the centre, so Levene's test has "
            "no noise to judge the spreads against."
        )
    test = distances.test()
    return Levene(test.f, distances.df, test.p_value)


def levene_p_values(groups: Sequence[Array]) -> Array:
    """The p of the median-centred test for many experiments: one to a row of each matrix."""
    distances = _distances(groups, "median")
    return special.fdtrc(*distances.df, distances.f())


def _distances(groups: Sequence[Array], centre: Centre) -> Groups:
    middle = summaries.median if centre == "median" else summaries.mean
    # Shifting first keeps the digits that a large offset would use up.
    shifted = [group - group[..., :1] for group in groups]
    distances = [np.abs(group - middle(group)[..., None]) for group in shifted]
    sizes = np.array([group.shape[-1] for group in groups], dtype=float)
    means = np.stack([each.mean(axis=-1) for each in distances], axis=-1)
    squares = np.stack([each.var(axis=-1) for each in distances], axis=-1) * sizes
    return Groups(sizes, means - (means @ sizes / sizes.sum())[..., None], squares)
