"""Two conversion rates the Bayesian way: a Beta posterior for each, and their difference."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import special

from stats_engine.checks import check_positive
from stats_engine.results import Array, Result
from stats_engine.two_proportions import Arm

_STEPS = np.linspace(-4, 4, 129)


class Beta(NamedTuple):
    alpha: float
    beta: float

    @property
    def mean(self) -> float:
        return self.alpha / (self.alpha + self.beta)

    @property
    def variance(self) -> float:
        return self.mean * (1 - self.mean) / (self.alpha + self.beta + 1)

    def nodes(self) -> tuple[Array, Array]:
        """Rates and weights whose weighted sums are expectations.

        The density of the log odds is smooth and unbounded on both sides, where an evenly
        weighted sum converges very fast. The sinh reaches far tails with few nodes.
        """
        spread = np.sqrt(1 / self.alpha + 1 / self.beta)
        log_odds = np.log(self.alpha / self.beta) + spread * np.sinh(_STEPS)
        logs = self.alpha * special.log_expit(log_odds) + self.beta * special.log_expit(-log_odds)
        weights = np.exp(logs - logs.max()) * np.cosh(_STEPS)
        counts = weights > 1e-18
        return special.expit(log_odds[counts]), weights[counts] / weights.sum()


@dataclass(frozen=True, eq=False, repr=False)
class Posterior(Result):
    a: Beta
    b: Beta
    chance_b_better: float
    # The conversion rate given up by choosing B, averaged over the posterior: E[max(A − B, 0)].
    expected_loss: float

    @property
    def mean_difference(self) -> float:
        return self.b.mean - self.a.mean

    @property
    def sd_difference(self) -> float:
        return float(np.sqrt(self.a.variance + self.b.variance))

    def difference_density(self, lifts: Array) -> Array:
        """The density of B − A, accurate enough to draw."""
        narrow, wide, sign = _by_width(self.a, self.b)
        rates, weights = narrow.nodes()
        others = rates + sign * lifts[:, None]
        inside = (others > 0) & (others < 1)
        x = np.where(inside, others, 0.5)
        logs = (wide.alpha - 1) * np.log(x) + (wide.beta - 1) * np.log1p(-x) - special.betaln(*wide)
        return (np.exp(logs) * inside) @ weights


def posterior(a: Arm, b: Arm, *, prior: tuple[float, float] = (1, 1)) -> Posterior:
    """Both rates start from the same, independent Beta prior. The default is flat."""
    for count in prior:
        check_positive("prior", count)
    first, second = (
        Beta(prior[0] + arm.conversions, prior[1] + arm.visitors - arm.conversions)
        for arm in (a, b)
    )
    # The wide posterior is a smooth function over the narrow one, so sum over the narrow one.
    narrow, wide, sign = _by_width(first, second)
    rates, weights = narrow.nodes()
    tail = special.betainc if sign > 0 else special.betaincc
    b_behind = tail(wide.alpha, wide.beta, rates)
    wide_if_behind = wide.mean * tail(wide.alpha + 1, wide.beta, rates)
    loss = sign * (rates * b_behind - wide_if_behind) @ weights
    chance = min(max(1 - float(b_behind @ weights), 0.0), 1.0)
    return Posterior(first, second, chance, max(float(loss), 0.0))


def _by_width(a: Beta, b: Beta) -> tuple[Beta, Beta, int]:
    """The narrow one, the wide one, and the sign that turns wide − narrow into B − A."""
    return (a, b, 1) if a.variance <= b.variance else (b, a, -1)
