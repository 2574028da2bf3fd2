"""The greedy step of a decision tree: try every cut of a column, and keep the largest gain."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.impurity import Criterion, class_term, impurity, without_rounding
from stats_engine.results import Array, Result

# Up to here, all 2,047 ways of dealing the categories into two sets are tried.
MOST_CATEGORIES_SEARCHED = 12


@dataclass(frozen=True, eq=False, repr=False)
class Cuts(Result):
    """Each cut midway between neighbouring values, and its gain. Values ≤ the cut go left."""

    thresholds: Array
    gains: Array

    @property
    def threshold(self) -> float:
        """The best cut; of equals, the lowest."""
        return float(self.thresholds[ranking(self.gains)[0]])

    @property
    def gain(self) -> float:
        return float(self.gains.max())


def ranking(gains: ArrayLike) -> NDArray[np.intp]:
    """Positions from the largest gain down. Gains equal but for rounding keep their order."""
    return np.argsort(-np.round(np.asarray(gains, dtype=np.float64), 12), kind="stable")


def every_cut(values: ArrayLike, classes: ArrayLike, criterion: Criterion = "entropy") -> Cuts:
    x, codes = _paired(values, classes)
    order = np.argsort(x)
    x, codes = x[order], codes[order]
    last = np.flatnonzero(x[:-1] < x[1:])
    if not last.size:
        raise NoAnswer("This column is constant, so no cut divides the rows. Choose another.")
    left, right, totals = last + 1, x.size - last - 1, np.bincount(codes)
    remaining = np.zeros(last.size)
    for code, total in enumerate(totals):  # A class at a time, to keep memory to one column.
        passed = np.cumsum(codes == code)[last]
        remaining += left * class_term(passed / left, criterion)
        remaining += right * class_term((total - passed) / right, criterion)
    middles = x[last] / 2 + x[last + 1] / 2
    # Between adjacent floats, the middle can round up to the value that should go right.
    thresholds = np.where(middles < x[last + 1], middles, x[last])
    return Cuts(thresholds, without_rounding(impurity(totals, criterion) - remaining / x.size))


def counts_by_side(values: ArrayLike, classes: ArrayLike, threshold: float) -> NDArray[np.intp]:
    """The class counts at or below the threshold, and above it, with classes in sorted order."""
    x, codes = _paired(values, classes)
    return _tally((x > threshold).astype(np.intp), 2, codes)


def category_order(
    categories: ArrayLike, classes: ArrayLike, criterion: Criterion = "entropy"
) -> Array:
    """The distinct categories, lined up so that one cut makes the best two sets of them.

    With two classes, sorting by class share does that. With more, and more than
    `MOST_CATEGORIES_SEARCHED` categories, only the sortings by each class's share are tried.
    """
    x, codes = _paired(categories, classes)
    names, category = np.unique(x, return_inverse=True)
    table = _tally(category, names.size, codes)
    shares = table / table.sum(axis=1, keepdims=True)
    if names.size == 1 or table.shape[1] <= 2:
        return names[np.argsort(-shares[:, 0], kind="stable")]
    if names.size <= MOST_CATEGORIES_SEARCHED:
        sets = np.arange(1, 2 ** (names.size - 1))[:, None] >> np.arange(names.size) & 1
    else:
        ranks = shares.T.argsort(kind="stable").argsort()
        sets = np.vstack([ranks < count for count in range(1, names.size)]).astype(np.intp)
    sides = np.stack([sets @ table, (1 - sets) @ table])
    remaining = (sides.sum(axis=2) * impurity(sides, criterion)).sum(axis=0)
    return names[np.lexsort((-shares[:, 0], -sets[remaining.argmin()]))]


def _tally(group: NDArray[np.intp], groups: int, codes: NDArray[np.intp]) -> NDArray[np.intp]:
    kinds = codes.max() + 1
    return np.bincount(group * kinds + codes, minlength=groups * kinds).reshape(groups, kinds)


def _paired(values: ArrayLike, classes: ArrayLike) -> tuple[Array, NDArray[np.intp]]:
    x, labels = finite_values("values", values), np.asarray(classes)
    if labels.shape != x.shape:
        raise ValueError(f"classes must hold one label for each of {x.size} values")
    if not x.size:
        raise NoAnswer("There are no rows to split.")
    return x, np.searchsorted(np.unique(labels), labels)
