"""Every threshold at once: the ROC curve, its area, and the precision–recall curve."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine.checks import NoAnswer, check_count
from stats_engine.confusion import by_class
from stats_engine.results import Array, Estimate, Interval, Result
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value


@dataclass(frozen=True, eq=False, repr=False)
class RocCurve(Result):
    """Positives and negatives flagged as the threshold falls from ∞ through each distinct score."""

    thresholds: Array
    tp: NDArray[np.intp]
    fp: NDArray[np.intp]

    @property
    def tpr(self) -> Array:
        return self.tp / self.tp[-1]

    @property
    def fpr(self) -> Array:
        return self.fp / self.fp[-1]

    @property
    def precision(self) -> Array:
        """At each threshold but the first, which flags nothing."""
        return self.tp[1:] / (self.tp + self.fp)[1:]

    @property
    def auc(self) -> float:
        """The share of positive–negative pairs in the right order, with a tie as one half."""
        return float(np.diff(self.fp) @ _midpoints(self.tp) / (self.tp[-1] * self.fp[-1]))

    @property
    def average_precision(self) -> float:
        """The precision at each positive's own score, averaged: steps, not straight lines."""
        return float(np.diff(self.tpr) @ self.precision)

    def rates_at(self, thresholds: ArrayLike) -> tuple[Array, Array]:
        """Recall and the false positive rate, if scores at or above each threshold are flagged."""
        point = np.searchsorted(-self.thresholds, -np.asarray(thresholds), side="right") - 1
        return self.tpr[point], self.fpr[point]

    def auc_se(self) -> float:
        """DeLong's: from how much each case's own share of well-ordered pairs varies."""
        if min(self.tp[-1], self.fp[-1]) < 2:
            raise NoAnswer("A class with one member cannot show how its scores vary: no interval.")
        shares = (self.tp, 1 - _midpoints(self.fpr)), (self.fp, _midpoints(self.tpr))
        variances = (
            np.diff(counts) @ (share - self.auc) ** 2 / (counts[-1] * (counts[-1] - 1))
            for counts, share in shares
        )
        return float(np.sqrt(sum(variances)))

    def auc_interval(self, confidence: float = 0.95) -> Interval:
        """Made on the log-odds scale, which keeps it between 0 and 1."""
        auc, se = self.auc, self.auc_se()
        if auc in (0, 1) or se == 0:
            reason = "The classes are perfectly separated" if auc in (0, 1) else "Every score ties"
            raise NoAnswer(f"{reason} here, so the pairs do not vary and give no interval.")
        margin = critical_value(confidence) * se / (auc * (1 - auc))
        return Interval(*special.expit(special.logit(auc) + np.array([-margin, margin])).tolist())


def roc_curve(labels: ArrayLike, scores: ArrayLike) -> RocCurve:
    """Label 1 is positive, and so is a high score: a backwards scorer is never turned round."""
    classes = both_classes(labels, scores)
    thresholds = np.append(np.inf, np.unique(np.concatenate(classes))[::-1])
    tp, fp = (each.size - np.searchsorted(np.sort(each), thresholds) for each in classes)
    return RocCurve(thresholds, tp, fp)


@dataclass(frozen=True, eq=False, repr=False)
class Pairs(Result):
    """Each pair's two scores, and its place in the ROC square: under the curve if in order."""

    positive: Array
    negative: Array
    across: Array
    up: Array

    @property
    def in_order(self) -> Estimate:
        """A tie counts one half. Two added to each side keep the error honest at 0 and 1."""
        points = (np.sign(self.positive - self.negative) + 1) / 2
        spread = np.append(points, [0, 0, 1, 1]).std()
        return Estimate(float(points.mean()), float(spread / np.sqrt(points.size)))


def random_pairs(labels: ArrayLike, scores: ArrayLike, count: int, *, rng: Seed = None) -> Pairs:
    """One positive and one negative, `count` times. More pairs extend the earlier ones."""
    check_count("count", count, least=1)
    across, up = np.random.default_rng(rng).random((count, 2)).T
    positives, negatives = (np.sort(each)[::-1] for each in both_classes(labels, scores))
    positive = positives[(up * positives.size).astype(np.intp)]
    negative = negatives[(across * negatives.size).astype(np.intp)]
    return Pairs(positive, negative, across, up)


def both_classes(labels: ArrayLike, scores: ArrayLike) -> tuple[Array, Array]:
    positives, negatives = by_class(labels, scores)
    if not (positives.size and negatives.size):
        raise NoAnswer(
            "Every row used is in the same class, so there is nothing to tell apart. It takes "
            "both positives and negatives."
        )
    return positives, negatives


def _midpoints(values: NDArray) -> Array:
    return (values[1:] + values[:-1]) / 2
