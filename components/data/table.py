"""A table of data, whether built in or somebody's own."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from components.wording import counted
from stats_engine.results import Array

MOST_LEVELS = 30
NO_AND_YES = ("No", "Yes")
# A measurement, a label that sorts rows into groups, or a yes/no outcome.
Kind = Literal["number", "group", "outcome"]


@dataclass(frozen=True, eq=False)
class Column:
    """`label` names it, with units. A missing value is NaN.

    A column of words has `levels`, and its values are positions in them. A yes/no column has
    the "no" first, so its values are 0 and 1.
    """

    label: str
    values: Array
    levels: tuple[str, ...] = ()
    # A row number or an ID: offered, but preselected only for want of anything else.
    identifier: bool = False
    # Dates, as days since the one that the label names.
    time: bool = False

    @cached_property
    def groups(self) -> dict[float, str]:
        """The label of each distinct value, or nothing if they are too many or too alike."""
        distinct = np.unique(self.values[~np.isnan(self.values)]).tolist()
        if len(distinct) > MOST_LEVELS:
            return {}
        labels = {v: self.levels[int(v)] if self.levels else f"{v:.12g}" for v in distinct}
        return labels if len(set(labels.values())) == len(labels) else {}

    def text(self, row: int) -> str:
        """The value to its last digit, or nothing if it is missing."""
        value = float(self.values[row])
        if np.isnan(value):
            return ""
        return self.levels[int(value)] if self.levels else repr(value).removesuffix(".0")

    @property
    def is_yes_no(self) -> bool:
        return self.levels in ((), NO_AND_YES) and self.serves_as("outcome")

    @cached_property
    def is_label(self) -> bool:
        """Whether it looks like names of groups: words that recur, or a few codes such as 1, 2."""
        if self.levels:
            return 2 <= len(self.groups) < self.values.size
        is_code = set(self.groups) in ({0, 1}, {1, 2}, {0, 1, 2}, {1, 2, 3})
        return is_code and self.values.size >= 2 * len(self.groups)

    def serves_as(self, kind: Kind) -> bool:
        if kind == "number":
            return not self.levels
        if kind == "group":
            return len(self.groups) >= 2
        return bool(self.groups) and set(self.groups) <= {0, 1}


@dataclass(frozen=True, eq=False)
class Table:
    title: str
    # Where the data come from, and whether they are real or simulated.
    source: str
    # By the name that a link uses.
    columns: dict[str, Column]
    # If each column is a group: the same data as one column of values and one of labels.
    stacked: "Table | None" = None

    def __len__(self) -> int:
        return next((column.values.size for column in self.columns.values()), 0)


@dataclass(frozen=True, eq=False)
class Rows:
    """Chosen columns, cut to the rows that have a value in all of them."""

    columns: tuple[Column, ...]
    values: tuple[Array, ...]
    left_out: int

    @property
    def note(self) -> str:
        if not self.left_out:
            return ""
        used = counted(self.values[0].size, "row")
        return f"{used} used; {self.left_out:,} left out for a missing value."
