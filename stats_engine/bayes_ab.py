"""Two conversion rates the Bayesian way: a Beta posterior for each, and their difference."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from stats_engine.beta_binomial import Beta
from stats_engine.results import Array, Result
from stats_engine.two_proportions import Arm

FLAT = Beta(1, 1)

_STEPS = np.linspace(-4, 4, 513)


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
        return math.hypot(self.a.sd, self.b.sd)

    def difference_density(self, lifts: Array) -> Array:
        """The density of B − A, accurate enough to draw."""
        narrow, wide, sign = _by_width(self.a, self.b)
        rates, weights = _nodes(narrow)
        others = rates + sign * lifts[:, None]
        inside = (others > 0) & (others < 1)
        return (wide.density(np.where(inside, others, 0.5)) * inside) @ weights


def posterior(a: Arm, b: Arm, *, prior: Beta = FLAT) -> Posterior:
    """Both rates start from the same prior, independently."""
    first, second = (prior.after(arm.conversions, arm.visitors) for arm in (a, b))
    # The wide posterior is a smooth function over the narrow one, so sum over the narrow one.
    narrow, wide, sign = _by_width(first, second)
    rates, weights = _nodes(narrow)
    tail = special.betainc if sign > 0 else special.betaincc
    b_behind = tail(wide.a, wide.b, rates)
    wide_if_behind = wide.mean * tail(wide.a + 1, wide.b, rates)
    loss = sign * (rates * b_behind - wide_if_behind) @ weights
    chance = min(max(1 - float(b_behind @ weights), 0.0), 1.0)
    return Posterior(first, second, chance, max(float(loss), 0.0))


def _by_width(a: Beta, b: Beta) -> tuple[Beta, Beta, int]:
    """The narrow one, the wide one, and the sign that turns wide − narrow into B − A."""
    return (a, b, 1) if a.sd <= b.sd else (b, a, -1)


def _nodes(belief: Beta) -> tuple[Array, Array]:
    """Rates and weights whose weighted sums are expectations.

    The density of the log odds is smooth and unbounded on both sides, where an evenly spaced sum
    converges very fast. The sinh reaches far tails with few nodes.
    """
    a, b = belief.a, belief.b
    log_odds = math.log(a / b) + math.sqrt(1 / a + 1 / b) * np.sinh(_STEPS)
    logs = a * special.log_expit(log_odds) + b * special.log_expit(-log_odds)
    weights = np.exp(logs - logs.max()) * np.cosh(_STEPS)
    matters = weights > 1e-18
    return special.expit(log_odds[matters]), weights[matters] / weights.sum()
