"""Belief about a chance of heads, before and after some tosses."""

import math

from scipy import special

from stats_engine import continuous_families
from stats_engine.binomial import check_tosses
from stats_engine.checks import check_fraction
from stats_engine.results import Interval


class Beta(continuous_families.Beta):
    """A belief that weighs as much as `a` heads and `b` tails."""

    @property
    def mode(self) -> float | None:
        """The peak, if there is one strictly between 0 and 1."""
        return (self.a - 1) / (self.a + self.b - 2) if min(self.a, self.b) > 1 else None

    @property
    def sd(self) -> float:
        return math.sqrt(self.variance)

    def after(self, heads: int, tosses: int) -> "Beta":
        """Bayes' rule: the posterior, if this is the prior."""
        check_tosses(heads, tosses, least=0)
        return Beta(self.a + heads, self.b + (tosses - heads))

    def above(self, chance: float) -> float:
        """The probability that the chance of heads is greater than this."""
        return float(self.sf(chance))

    def interval(self, credibility: float = 0.95) -> Interval:
        """The credible interval that leaves equal probabilities on its two sides."""
        check_fraction("credibility", credibility)
        tail = (1 - credibility) / 2
        low = self.quantile(tail)
        return Interval(float(low), float(special.betainccinv(self.a, self.b, tail)))


def scaled_likelihood(heads: int, tosses: int) -> Beta:
    """The likelihood of each chance, scaled to an area of 1: the posterior of a flat prior."""
    return Beta(1, 1).after(heads, tosses)


def null_probability(
    heads: int, tosses: int, *, otherwise: Beta, null: float = 0.5, before: float = 0.5
) -> float:
    """The posterior probability that the chance is exactly `null`.

    That had probability `before`, and the rest of the prior belief was spread as `otherwise`.
    """
    check_fraction("null", null)
    check_fraction("before", before)
    after = otherwise.after(heads, tosses)
    if_null = heads * math.log(null) + (tosses - heads) * math.log1p(-null)
    if_not = special.betaln(after.a, after.b) - special.betaln(otherwise.a, otherwise.b)
    return float(special.expit(special.logit(before) + if_null - if_not))
