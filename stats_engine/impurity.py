"""How mixed are the classes in a group, and how much does a split unmix them?"""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer, check_option
from stats_engine.results import Array, Result

Criterion = Literal["entropy", "gini"]


def class_term(share: Array, criterion: Criterion) -> Array:
    """What a class with this share adds: −p log₂ p bits, with 0 log 0 = 0, or p(1 − p)."""
    check_option("criterion", criterion, get_args(Criterion))
    return special.entr(share) / np.log(2) if criterion == "entropy" else share * (1 - share)


def impurity(counts: ArrayLike, criterion: Criterion = "entropy") -> Array:
    """Entropy in bits, or Gini impurity, of the class counts along the last axis."""
    return class_term(_shares(counts), criterion).sum(axis=-1)


def error_rate(counts: ArrayLike) -> Array:
    """The share that is misclassified by always naming the commonest class."""
    return 1 - _shares(counts).max(axis=-1)


@dataclass(frozen=True, eq=False, repr=False)
class Gain(Result):
    """The impurity of a group, and of the children that a split makes of it."""

    parent: float
    children: Array  # An empty child has weight 0, and is given impurity 0.
    weights: Array

    @property
    def remaining(self) -> float:
        return float(self.weights @ self.children)

    @property
    def gain(self) -> float:
        return float(without_rounding(self.parent - self.remaining))


def split_gain(children: ArrayLike, criterion: Criterion = "entropy") -> Gain:
    """Information gain, or the fall in Gini, from a row of class counts for each child."""
    counts = _counts(children)
    if counts.ndim != 2:
        raise ValueError(f"children must have a row of counts each, got shape {counts.shape}")
    parent, sizes = float(impurity(counts.sum(axis=0), criterion)), counts.sum(axis=1)
    each = np.zeros(sizes.size)
    each[sizes > 0] = impurity(counts[sizes > 0], criterion)
    return Gain(parent, each, sizes / sizes.sum())


def without_rounding(gains: ArrayLike) -> Array:
    """No gain is negative, and one of 1e−16 is what subtraction leaves of 0."""
    return np.where(np.greater(gains, 1e-14), gains, 0.0)


def _counts(counts: ArrayLike) -> Array:
    array = np.atleast_1d(np.asarray(counts, dtype=np.float64))
    if not (np.isfinite(array) & (array >= 0)).all():
        raise ValueError("counts must be finite and not negative")
    return array


def _shares(counts: ArrayLike) -> Array:
    array = _counts(counts)
    totals = array.sum(axis=-1, keepdims=True)
    if not totals.all():
        raise NoAnswer("An empty group has no class shares, so it has no impurity.")
    return array / totals
