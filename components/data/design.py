"""Chosen columns, of numbers or of words, as the design matrix of a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from components.data.table import Column, Rows
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.least_squares import redundant_column
from stats_engine.results import Array

MOST_TERMS = 60


class Term(NamedTuple):
    """A column of the matrix. Its words are the learner's, so Markdown needs `as_text`."""

    # The label of the column that it comes from.
    label: str
    # Of a dummy column: the category marked 1, and the one that it is compared with.
    level: str = ""
    baseline: str = ""
    is_dummy: bool = False

    @property
    def name(self) -> str:
        """Such as Body mass (g), or Species: Gentoo."""
        return f"{self.label}: {self.level}" if self.is_dummy else self.label


@dataclass(frozen=True, eq=False)
class Design:
    """A row for each observation and a column for each term, with no column of ones."""

    matrix: Array
    terms: tuple[Term, ...]

    @property
    def names(self) -> list[str]:
        return [term.name for term in self.terms]

    @property
    def note(self) -> str:
        """What the dummy columns are compared with, and which categories have a single row."""
        baselines = dict.fromkeys(f"{t.baseline} ({t.label})" for t in self.terms if t.is_dummy)
        compared = baselines and f"Categories are compared with {', '.join(baselines)}."
        return sentences(compared, self.lone_note)

    @property
    def lone_note(self) -> str:
        sizes: dict[str, float] = {}
        for term, column in zip(self.terms, self.matrix.T, strict=True):
            if term.is_dummy:
                baseline = term._replace(level=term.baseline).name
                sizes[term.name] = column.sum()
                sizes[baseline] = sizes.get(baseline, column.size) - sizes[term.name]
        alone = [name for name, size in sizes.items() if size == 1]
        return f"One row alone stands for {', '.join(alone)}." if alone else ""

    def name_the_redundant(self) -> None:
        """If least squares must refuse these columns as collinear, say which to leave out."""
        rows, count = self.matrix.shape
        if rows > count and (column := redundant_column(self.matrix)) is not None:
            raise NoAnswer(
                f"“{self.names[column]}” can be calculated exactly from the predictors before it, "
                "so no data could tell their effects apart (perfect collinearity). Leave one out."
            )


def design_of(columns: Sequence[Column], values: Sequence[Array]) -> Design:
    """Numbers go in as they are. Words become a 0/1 column for each category but the first.

    `values` holds the complete rows of each column, as in `Rows`.
    """
    if not columns:
        raise NoAnswer("A model needs at least one predictor. Choose some under Your data.")
    sources: list[tuple[Term, Array, float | None]] = []
    for column, held in zip(columns, values, strict=True):
        if held.min() == held.max():
            raise NoAnswer(
                f"“{column.label}” is the same in every row used, so it cannot help to predict "
                "anything. Leave it out."
            )
        if not column.levels:
            sources.append((Term(column.label), held, None))
            continue
        first, *others = np.unique(held).tolist()
        for code in others:
            level, baseline = column.levels[int(code)], column.levels[int(first)]
            sources.append((Term(column.label, level, baseline, is_dummy=True), held, code))
    if len(sources) > MOST_TERMS:
        raise NoAnswer(
            f"With a column for each category, these predictors make {len(sources):,} columns, "
            f"and the limit is {MOST_TERMS}. Leave out one that has many categories."
        )
    matrix = np.empty((values[0].size, len(sources)), order="F")
    for place, (_, held, marked) in enumerate(sources):
        matrix[:, place] = held if marked is None else held == marked
    return Design(matrix, tuple(term for term, _, _ in sources))


def outcome_and_design(rows: Rows) -> tuple[Array, Design]:
    """For `rows_of(settings, outcome, predictors)`: the first column, and the rest as a design."""
    return rows.values[0], design_of(rows.columns[1:], rows.values[1:])
