"""Holding rows out: one train/test split, or k folds.

A whole-number `rng` is scikit-learn's `random_state`, so a split here is the split there.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.model_selection import KFold, StratifiedKFold, train_test_split

from stats_engine.checks import NoAnswer, check_count, check_fraction
from stats_engine.simulation import Seed

Rows = NDArray[np.intp]


class Split(NamedTuple):
    """The numbers, counted from 0, of the rows to fit to and of the rows to score on."""

    train: Rows
    test: Rows


def split_rows(
    rows: int, test_share: float, *, classes: ArrayLike | None = None, rng: Seed = None
) -> Split:
    """Hold out a random share of the rows, rounded up; of each class alike, if given."""
    check_count("rows", rows)
    check_fraction("test_share", test_share)
    held_out = ceil(test_share * rows)
    sizes = _class_sizes(classes, rows)
    if sizes.min(initial=rows) < 2:
        what = "A table with fewer than two rows" if classes is None else "A class with one member"
        raise NoAnswer(f"{what} cannot be in both the training rows and the test rows.")
    if min(held_out, rows - held_out) < sizes.size:
        raise NoAnswer(
            f"Holding out {held_out} of {rows} rows leaves too few on one side: training and "
            f"testing each need at least {sizes.size}. Change the share, or add rows."
        )
    train, test = train_test_split(
        np.arange(rows), test_size=test_share, stratify=classes, random_state=_random_state(rng)
    )
    return Split(train, test)


def assign_folds(rows: int, k: int, *, classes: ArrayLike | None = None, rng: Seed = None) -> Rows:
    """The fold, 0 to k − 1, in which each row is held out; each class spread evenly, if given."""
    check_count("rows", rows)
    check_count("k", k, least=2)
    fewest = _class_sizes(classes, rows).min(initial=rows)
    if fewest < k:
        where = "rows" if classes is None else "rows in every class"
        raise NoAnswer(f"{k} folds need at least {k} {where}, but there are as few as {fewest}.")
    kind = KFold if classes is None else StratifiedKFold
    fold = np.empty(rows, dtype=np.intp)
    splitter = kind(k, shuffle=True, random_state=_random_state(rng))
    for number, (_, test) in enumerate(splitter.split(fold, classes)):
        fold[test] = number
    return fold


def fold_splits(fold: ArrayLike) -> Iterator[Split]:
    """Hold out each fold in turn, and train on all the others."""
    folds = np.asarray(fold)
    numbers = np.unique(folds)
    if folds.ndim != 1 or numbers.size < 2:
        raise ValueError("fold must give each row one of at least two folds")
    return (Split(np.flatnonzero(folds != j), np.flatnonzero(folds == j)) for j in numbers)


def _class_sizes(classes: ArrayLike | None, rows: int) -> Rows:
    if classes is None:
        return np.array([rows])
    labels = np.asarray(classes)
    if labels.shape != (rows,):
        raise ValueError(f"classes must hold one label for each of {rows} rows, got {labels.shape}")
    return np.unique(labels, return_counts=True)[1]


def _random_state(rng: Seed) -> int:
    if isinstance(rng, int | np.integer):
        return int(rng) % 2**32
    return int(np.random.default_rng(rng).integers(2**32))
