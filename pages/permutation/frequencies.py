"""Yes/no outcomes by group, from a row for each individual or from a list with a count column."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from components.data import OWN, Column, ColumnChoice, rows_of
from components.data.choices import table_of
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.two_proportions import Arm

# The exact distribution has a bar for every possible count.
MOST_COUNTED = 1_000_000
_NAMES = {"count", "counts", "freq", "frequency", "n"}


def _is_named(column: Column) -> bool:
    return column.label.lower() in _NAMES


class CountChoice(ColumnChoice):
    """It opens on a column that is named as a count, or else on the last."""

    def _likeliest(self, free: Mapping[str, Column], settings: Any) -> str:
        return max(reversed(list(free)), key=lambda name: _is_named(free[name]), default="")


def looks_counted(s: Any) -> bool:
    """Whether a spare column is named as a count, or is all that tells a list's rows apart."""
    table = table_of(s)
    if table is None or s.data != OWN or not (s.group and s.outcome):
        return False
    spare = [each for name, each in table.columns.items() if name not in (s.group, s.outcome)]
    numbers = [each for each in spare if each.serves_as("number")]
    pairs = np.column_stack([table.columns[name].values for name in (s.group, s.outcome)])
    return any(map(_is_named, numbers)) or (
        len(spare) == len(numbers) == 1 and len(np.unique(pairs, axis=0)) == len(table)
    )


def counted_arms(s: Any) -> tuple[Arm, Arm, Column, str]:
    """Groups A and B, the column of outcomes, and a note on how the rows were read."""
    rows = rows_of(s, "group", "outcome", "count")
    (group, outcome, column), (labels, yes, counts) = rows.columns, rows.values
    if (counts < 0).any() or (counts % 1).any() or counts.sum() > MOST_COUNTED:
        raise NoAnswer(
            f"Counts must be whole numbers, none negative, adding up to at most {MOST_COUNTED:,}. "
            f"Those in “{column.label}” are not. Choose another column under Your data, or say "
            "there that the rows are individuals."
        )
    codes = {name: code for code, name in group.groups.items()}
    weights = [counts * (labels == codes[name]) for name in (s.a, s.b)]
    if min(each.sum() for each in weights) < 2:
        raise NoAnswer("Each group needs a total count of at least two. See Your data.")
    a, b = (Arm(int(each @ yes), int(each.sum())) for each in weights)
    return a, b, outcome, sentences(f"Each row counts “{column.label}” times.", rows.note)
