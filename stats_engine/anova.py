"""Do several means differ by more than noise explains? The one-way analysis of variance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer, check_fraction, finite_values
from stats_engine.least_squares import centred
from stats_engine.results import Array, Result

_LARGEST_TO_SQUARE = 1e140


@dataclass(frozen=True, eq=False, repr=False)
class FTest(Result):
    """The variation that an effect accounts for, against the variation that is left."""

    ss: float
    df: int
    residual_ss: float
    residual_df: int

    @property
    def ms(self) -> float:
        """The mean square: a sum of squares for each degree of freedom."""
        return self.ss / self.df

    @property
    def residual_ms(self) -> float:
        return self.residual_ss / self.residual_df

    @property
    def f(self) -> float:
        return self.ms / self.residual_ms

    @property
    def p_value(self) -> float:
        return float(special.fdtrc(self.df, self.residual_df, self.f))

    @property
    def eta_squared(self) -> float:
        """The effect's share of the variation, leaving aside that of any other effect."""
        return self.ss / (self.ss + self.residual_ss)


class WelchTest(NamedTuple):
    f: float
    df: int
    residual_df: float
    p_value: float


@dataclass(frozen=True, eq=False, repr=False)
class Groups(Result):
    """All that an F test needs of the data. Groups lie along the last axis, so that a row of
    `gaps` and `squares` may stand for each of many experiments."""

    sizes: Array
    # Each group's mean less the grand mean. Working from there keeps a large offset harmless.
    gaps: Array
    # Each group's sum of squared distances from its own mean.
    squares: Array
    grand_mean: float = 0.0

    @property
    def means(self) -> Array:
        return self.grand_mean + self.gaps

    @property
    def df(self) -> tuple[int, int]:
        """Between the groups, and within them."""
        return self.sizes.size - 1, int(self.sizes.sum()) - self.sizes.size

    def between_ss(self) -> Array:
        return self.gaps**2 @ self.sizes

    def within_ms(self) -> Array:
        return self.squares.sum(axis=-1) / self.df[1]

    def f(self) -> Array:
        return self.between_ss() / self.df[0] / self.within_ms()

    def test(self) -> FTest:
        return FTest(float(self.between_ss()), self.df[0], float(self.squares.sum()), self.df[1])

    def welch(self) -> tuple[Array, Array, Array]:
        """Welch's F, its second degrees of freedom and its p: each mean has its own variance."""
        if self.sizes.min() < 2 or not self.squares.all():
            raise NoAnswer("Welch's test needs values that differ within every group.")
        k, weights = self.sizes.size, self.sizes * (self.sizes - 1) / self.squares
        shares = weights / weights.sum(axis=-1, keepdims=True)
        gaps = self.gaps - (shares * self.gaps).sum(axis=-1, keepdims=True)
        doubt = ((1 - shares) ** 2 / (self.sizes - 1)).sum(axis=-1) / (k**2 - 1)
        f = (weights * gaps**2).sum(axis=-1) / (k - 1) / (1 + 2 * (k - 2) * doubt)
        df = 1 / (3 * doubt)
        return f, df, special.fdtrc(k - 1, df, f)


def summarise_groups(groups: Sequence[ArrayLike]) -> Groups:
    """The groups' sizes, means and spreads, provided that there is something to compare."""
    samples = [finite_values("each group", group) for group in groups]
    if len(samples) < 2 or not all(sample.size for sample in samples):
        raise NoAnswer("Comparing means needs at least two groups, with a value in each.")
    sizes, origin = np.array([sample.size for sample in samples], dtype=float), samples[0][0]
    if sizes.max() == 1:
        raise NoAnswer(
            "Every group has just one value, so nothing shows how much values vary within a "
            "group. Add more data."
        )
    check_squarable(np.concatenate(samples))
    parts = [centred(sample - origin) for sample in samples]
    means = np.array([mean for mean, _ in parts])
    squares = np.array([deviations @ deviations for _, deviations in parts])
    if not squares.any():
        raise NoAnswer(
            "The values do not vary within any group, so there is no noise to judge the gaps "
            "between groups against."
        )
    grand = means[0] + (means - means[0]) @ sizes / sizes.sum()
    gaps = without_rounding(means - grand, np.sqrt(squares.sum() / sizes.sum()))
    return Groups(sizes, gaps, squares, float(origin + grand))


def one_way_anova(groups: Sequence[ArrayLike]) -> FTest:
    """F = the mean square between groups ÷ the mean square within them."""
    return summarise_groups(groups).test()


def welch_anova(groups: Sequence[ArrayLike]) -> WelchTest:
    """The one-way test that does not assume equal variances."""
    summary = summarise_groups(groups)
    f, df, p = map(float, summary.welch())
    return WelchTest(f, summary.df[0], df, p)


def critical_f(df: int, residual_df: int, *, alpha: float = 0.05) -> float:
    """The F that equal means exceed a share `alpha` of the time."""
    check_fraction("alpha", alpha)
    return float(special.fdtri(df, residual_df, 1 - alpha))


def without_rounding(gaps: Array, noise: float) -> Array:
    """Means that are equal but for rounding have a gap of exactly 0."""
    return np.where(np.abs(gaps) < 1e-13 * noise, 0.0, gaps)


def check_squarable(values: Array) -> None:
    size = np.abs(values).max()
    if size and not 1 / _LARGEST_TO_SQUARE < size < _LARGEST_TO_SQUARE:
        raise NoAnswer("These values are too large or too small to square. Change their units.")
