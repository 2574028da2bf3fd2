"""From a table to a fitted classifier, and the rows held out to test it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.data import Column, Rows
from components.figures import Axis
from components.figures.ruler import Ruler
from components.wording import counted, sentences
from pages.naive_bayes.marks import MOST_CLASSES
from stats_engine import NoAnswer
from stats_engine.naive_bayes import Classes, Measured, NaiveBayes, fit_naive_bayes
from stats_engine.results import Array
from stats_engine.splits import Split, split_rows

TEST_SHARE = 0.3
# With fewer, the split might not leave the two training rows that a variance needs.
_FEWEST = 4
_NO_FEATURE = Axis("", 0, 1, ticks=False)


def categories_of(column: Column) -> dict[float, str]:
    """Words are categories, and so are codes such as 0 and 1. A measurement has none."""
    return column.groups if column.levels or column.is_label else {}


class Scale(NamedTuple):
    """A feature as an axis, and as a slider along it."""

    axis: Axis = _NO_FEATURE
    ruler: Ruler = Ruler(0, 1, 1)
    start: float = 0
    categories: tuple[str, ...] = ()


def scale_of(column: Column) -> Scale:
    if names := tuple(categories_of(column).values()):
        ticks: dict[float, str] = {i: name[:12] for i, name in enumerate(names)}
        axis = Axis(column.label, -0.5, len(names) - 0.5, ticks=ticks)
        return Scale(axis, Ruler(0, max(1, len(names) - 1), 1), 0, names)
    axis = Axis.around(column.label, column.values[~np.isnan(column.values)], margin=0.16)
    ruler = Ruler.across(axis.at(0.01), axis.at(0.99), steps=70)
    return Scale(axis, ruler, ruler.at(0.45))


@dataclass(frozen=True, eq=False)
class Training:
    # A column for each feature. Categories and classes are counted from 0.
    points: Array
    classes: Classes
    names: list[str]
    categories: list[int]
    split: Split
    model: NaiveBayes
    note: str


def train(rows: Rows, seed: int) -> Training:
    """The first column holds the classes, and the rest the features."""
    (target, *columns), (labels, *values) = rows.columns, rows.values
    if not columns:
        raise NoAnswer("A classifier needs at least one feature. Choose some under Your data.")
    codes, sizes = np.unique(labels, return_counts=True)
    kept, small = codes[sizes >= _FEWEST], codes[sizes < _FEWEST]
    why = f"needs {_FEWEST} rows, to show its spread and still have one to test on"
    if kept.size < 2:
        raise NoAnswer(
            f"A class {why}, and “{target.label}” does not have two such classes. One member "
            "alone has no spread at all. Add rows, or choose another column."
        )
    if kept.size > MOST_CLASSES:
        raise NoAnswer(
            f"“{target.label}” has {kept.size} classes, and the picture can tell only "
            f"{MOST_CLASSES} apart. Choose another column under Your data."
        )
    used, levels = np.isin(labels, kept), [list(categories_of(column)) for column in columns]
    coded = [np.searchsorted(k, v) if k else v for k, v in zip(levels, values, strict=True)]
    points, classes = np.array(coded, dtype=float)[:, used].T, np.searchsorted(kept, labels[used])
    split = split_rows(classes.size, TEST_SHARE, classes=classes, rng=seed)
    counts, features = list(map(len, levels)), [column.label for column in columns]
    model = fit_naive_bayes(
        points[split.train], classes[split.train], categories=counts, names=features
    )
    blurred = [
        name
        for name, each in zip(features, model.features, strict=True)
        if isinstance(each, Measured) and model.smoothing > 0.1 * each.variances.min()
    ]
    lost = ", ".join(
        f"{target.groups[code]} ({counted(int(size), 'row')})"
        for code, size in zip(small, sizes[sizes < _FEWEST], strict=True)
    )
    note = sentences(
        rows.note,
        lost and f"Left out, because a class {why}: {lost}.",
        bool(blurred)
        and f"The curves of {', '.join(blurred)} are too wide: a billionth of the largest variance "
        "is added to every other, so put the features in more similar units.",
    )
    # "Yes" or "1" means nothing without its column's name.
    prefix = f"{target.label}: " * (target.is_yes_no or not target.levels)
    names = [prefix + target.groups[code] for code in kept]
    return Training(points, classes, names, counts, split, model, note)
