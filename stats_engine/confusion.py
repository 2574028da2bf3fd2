"""The four outcomes of a yes/no decision, and the rates made from them."""

from dataclasses import dataclass
from math import sqrt
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import check_fraction, finite_values
from stats_engine.results import Array, Result


@dataclass(frozen=True, eq=False, repr=False)
class Confusion(Result):
    """True and false positives and negatives, counted or expected. A rate of 0/0 is None."""

    tp: float
    fp: float
    fn: float
    tn: float

    def __post_init__(self) -> None:
        if not all(0 <= count < np.inf for count in (self.tp, self.fp, self.fn, self.tn)):
            raise ValueError("tp, fp, fn and tn must each be 0 or more")

    @classmethod
    def expected(cls, recall: float, fpr: float, prevalence: float, *, cases: float = 1) -> Self:
        """What a test with these two rates does to a population: Bayes' rule, in counts."""
        check_fraction("prevalence", prevalence)
        real, others = cases * prevalence, cases * (1 - prevalence)
        return cls(real * recall, others * fpr, real * (1 - recall), others * (1 - fpr))

    @property
    def accuracy(self) -> float | None:
        return _ratio(self.tp + self.tn, self.tp + self.fp + self.fn + self.tn)

    @property
    def precision(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float | None:
        return _ratio(self.tn, self.tn + self.fp)

    @property
    def false_positive_rate(self) -> float | None:
        return _ratio(self.fp, self.tn + self.fp)

    @property
    def npv(self) -> float | None:
        """The negative predictive value: the share of those cleared who are really negative."""
        return _ratio(self.tn, self.tn + self.fn)

    @property
    def f1(self) -> float | None:
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def balanced_accuracy(self) -> float | None:
        if self.recall is None or self.specificity is None:
            return None
        return (self.recall + self.specificity) / 2

    @property
    def mcc(self) -> float | None:
        """Matthews' coefficient: the correlation between the truth and the decision."""
        tp, fp, fn, tn = map(float, (self.tp, self.fp, self.fn, self.tn))
        return _ratio(tp * tn - fp * fn, sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))


def confusion_at(labels: ArrayLike, scores: ArrayLike, threshold: float) -> Confusion:
    """Flag every score at or above the threshold. Label 1 is positive."""
    positives, negatives = by_class(labels, scores)
    tp, fp = int((positives >= threshold).sum()), int((negatives >= threshold).sum())
    return Confusion(tp, fp, positives.size - tp, negatives.size - fp)


def by_class(labels: ArrayLike, scores: ArrayLike) -> tuple[Array, Array]:
    """The scores of the positives, and those of the negatives."""
    truth, values = finite_values("labels", labels), finite_values("scores", scores)
    if truth.size != values.size or not ((truth == 0) | (truth == 1)).all():
        raise ValueError("labels must hold a 0 or a 1 for each score")
    return values[truth == 1], values[truth == 0]


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
