"""What the engine finds for view 1's two groups, in the units on screen."""

from contextlib import suppress
from dataclasses import dataclass

from pages.ab.experiment import POINTS, Amounts, Analyse, Conversions
from stats_engine import Interval, NoAnswer
from stats_engine.bayes_ab import Posterior, posterior
from stats_engine.two_means import TTest, relative_mean_lift, t_test
from stats_engine.two_proportions import (
    Lift,
    ZTest,
    absolute_lift,
    relative_lift,
    sample_ratio_p,
    z_test,
)

# Every experiment gets this check, so it is customary to raise the alarm only on strong evidence.
SPLIT_ALPHA = 0.001


@dataclass(frozen=True)
class Findings:
    lift: Lift  # In percentage points, or in the amounts' own units.
    relative: Lift | None  # In per cent of A.
    test: ZTest | TTest | None
    bayes: Posterior | None
    sizes: tuple[int, int]
    split_p: float | None

    @property
    def split_is_off(self) -> bool:
        return self.split_p is not None and self.split_p < SPLIT_ALPHA

    @property
    def numbers(self) -> dict[str, float]:
        (low, high), test = self.lift.interval, self.test
        numbers = {"lift": self.lift.estimate, "low": low, "high": high}
        if self.relative:
            numbers["relative_lift"] = self.relative.estimate
            numbers["relative_low"], numbers["relative_high"] = self.relative.interval
        if isinstance(test, ZTest):
            numbers |= {"z": test.z, "p": test.p_value}
        if isinstance(test, TTest):
            numbers |= {"t": test.t, "df": test.df, "p": test.p_value, "cohens_d": test.cohens_d}
        if self.bayes:
            numbers["chance_b_better"] = self.bayes.chance_b_better
            numbers["expected_loss"] = POINTS * self.bayes.expected_loss
        if self.split_p is not None:
            numbers["p_split"] = self.split_p
        return numbers


def findings_of(s: Analyse) -> Findings:
    groups = s.groups
    return _of_amounts(s, groups) if isinstance(groups, Amounts) else _of_conversions(s, groups)


def _of_conversions(s: Analyse, groups: Conversions) -> Findings:
    a, b, relative, test = groups.a, groups.b, None, None
    with suppress(NoAnswer):
        relative = _hundredfold(relative_lift(a, b, confidence=s.confidence))
    with suppress(NoAnswer):
        test = z_test(a, b)
    lift = _hundredfold(absolute_lift(a, b, confidence=s.confidence))
    bayes, sizes = posterior(a, b) if s.bayes else None, (a.visitors, b.visitors)
    return Findings(lift, relative, test, bayes, sizes, _split_p(s, sizes))


def _of_amounts(s: Analyse, groups: Amounts) -> Findings:
    test, relative = t_test(groups.a, groups.b, equal_var=s.pooled, confidence=s.confidence), None
    with suppress(NoAnswer):
        relative = _hundredfold(relative_mean_lift(test, confidence=s.confidence))
    sizes = test.a.n, test.b.n
    return Findings(test.lift, relative, test, None, sizes, _split_p(s, sizes))


def _split_p(s: Analyse, sizes: tuple[int, int]) -> float | None:
    return sample_ratio_p(*sizes, planned_share_b=s.split / 100) if s.checks_split else None


def _hundredfold(lift: Lift) -> Lift:
    return Lift(100 * lift.estimate, Interval(*(100 * end for end in lift.interval)))
