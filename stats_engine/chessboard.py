"""A pattern that takes two questions at once, and two ways of growing a tree on it.

Points are uniform on the unit square. A point's class is 1 if just one of its coordinates
exceeds `crossing`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special
from sklearn.tree import DecisionTreeClassifier

from stats_engine.checks import check_count, check_fraction
from stats_engine.impurity import split_gain
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed


class Leaf(NamedTuple):
    """A rectangle, by its lowest and highest corners, and the class that is predicted in it."""

    low: Array
    high: Array
    label: bool


@dataclass(frozen=True, eq=False, repr=False)
class Tree(Result):
    leaves: list[Leaf]
    # The first question: its column, its threshold and its gain in bits.
    column: int
    threshold: float
    first_gain: float
    # Exact, on the whole square: no point of the sample is used.
    accuracy: float


@dataclass(frozen=True, eq=False, repr=False)
class Board(Result):
    points: Array
    crossing: float

    @property
    def classes(self) -> NDArray[np.bool_]:
        return (self.points > self.crossing).sum(axis=1) == 1

    def greedy_tree(self, depth: int) -> Tree:
        """scikit-learn's tree, which takes the largest information gain at every step."""
        check_count("depth", depth, least=1)
        fitted = _fit(self.points, self.classes, depth)
        leaves = list(_leaves(fitted, np.zeros(2), np.ones(2)))
        # A sample of one class is never split: all of it lies left of 1.
        column, threshold = fitted.tree_.feature[0], fitted.tree_.threshold[0]
        return self._tree(leaves, *((column, threshold) if len(leaves) > 1 else (0, 1)))

    def look_ahead_tree(self) -> Tree:
        """The tree of two levels whose leaves have the least weighted entropy."""
        ordered = np.sort(self.points, axis=0)
        remaining = np.array([self._entropy_after_two(column) for column in (0, 1)])
        column, last = divmod(int(remaining.round(9).argmin()), remaining.shape[1])
        threshold = ordered[last : last + 2, column].mean()
        left = self.points[:, column] <= threshold
        top, bottom = np.ones(2), np.zeros(2)
        top[column] = bottom[column] = threshold
        leaves = [
            leaf
            for side, low, high in ((left, np.zeros(2), top), (~left, bottom, np.ones(2)))
            for leaf in _leaves(_fit(self.points[side], self.classes[side], 1), low, high)
        ]
        return self._tree(leaves, column, threshold)

    def _entropy_after_two(self, column: int) -> Array:
        """For each first cut of this column, the total entropy left by the best second cuts."""
        size = len(self.points)
        n_log_n = special.xlogy(np.arange(size + 1), np.arange(size + 1))
        rank = self.points[:, column].argsort().argsort()
        left = rank <= np.arange(size - 1)[:, None]

        def total(rows: NDArray[np.intp], ones: NDArray[np.intp]) -> Array:
            return n_log_n[rows] - n_log_n[ones] - n_log_n[rows - ones]

        def least(side: NDArray[np.bool_], order: NDArray[np.intp]) -> Array:
            rows, ones = side[:, order].cumsum(1), (side & self.classes)[:, order].cumsum(1)
            return (total(rows, ones) + total(rows[:, -1:] - rows, ones[:, -1:] - ones)).min(1)

        by_x, by_y = self.points.argsort(axis=0).T
        return np.add(*(np.minimum(least(side, by_x), least(side, by_y)) for side in (left, ~left)))

    def _tree(self, leaves: list[Leaf], column: int, threshold: float) -> Tree:
        left = self.points[:, column] <= threshold
        children = [np.bincount(self.classes[side], minlength=2) for side in (left, ~left)]
        right = 0.0
        for low, high, label in leaves:
            middle = np.clip(self.crossing, low, high)
            below, above = middle - low, high - middle
            right += below @ above[::-1] if label else below.prod() + above.prod()
        return Tree(leaves, int(column), float(threshold), split_gain(children).gain, float(right))


def chessboard(n: int, crossing: float, *, rng: Seed = None) -> Board:
    """From equal seeds, the points stay put as the crossing moves, and more extend fewer."""
    check_count("n", n, least=2, most=1000)  # Looking ahead takes n² steps and as much memory.
    check_fraction("crossing", crossing)
    return Board(np.random.default_rng(rng).random((n, 2)), crossing)


def true_first_gain(crossing: float) -> float:
    """The most that one cut gains in the population: that of a cut at the crossing."""
    check_fraction("crossing", crossing)
    c, rest = crossing, 1 - crossing
    return split_gain([[c * c, c * rest], [rest * rest, rest * c]]).gain


def repeated_accuracies(
    n: int, crossing: float, depth: int, samples: int, *, rng: Seed = None
) -> Iterator[tuple[float, float]]:
    """For each fresh sample, the accuracy of the greedy tree and of the one that looks ahead."""
    for stream in np.random.default_rng(rng).spawn(samples):
        board = chessboard(n, crossing, rng=stream)
        yield board.greedy_tree(depth).accuracy, board.look_ahead_tree().accuracy


def _fit(points: Array, classes: NDArray[np.bool_], depth: int) -> DecisionTreeClassifier:
    # scikit-learn's default is Gini, and it breaks ties at random.
    tree = DecisionTreeClassifier(criterion="entropy", max_depth=depth, random_state=0)
    return tree.fit(points, classes)


def _leaves(
    fitted: DecisionTreeClassifier, low: Array, high: Array, node: int = 0
) -> Iterator[Leaf]:
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        yield Leaf(low, high, bool(fitted.classes_[tree.value[node].argmax()]))
        return
    top, bottom = high.copy(), low.copy()
    top[tree.feature[node]] = bottom[tree.feature[node]] = tree.threshold[node]
    yield from _leaves(fitted, low, top, tree.children_left[node])
    yield from _leaves(fitted, bottom, high, tree.children_right[node])
