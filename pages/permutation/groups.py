"""Groups A and B, from a row for each individual or from a frequency list."""

from typing import Any

import numpy as np

from components.controls import Choice
from components.data import rows_of
from components.data.choices import table_of
from components.data.frequencies import are_counts, frequency_column
from components.data.groups import TwoGroups, two_groups
from components.wording import sentences
from stats_engine import NoAnswer

_OTHERWISE = "Choose other columns under Your data, or say there that the rows are individuals."


def _number_columns(s: Any) -> dict[str, str]:
    table = table_of(s)
    columns = table.columns if table and s.counted else {}
    return {name: each.label for name, each in columns.items() if each.serves_as("number")}


def count_choice() -> Choice:
    """Declare it as `count`. A second `ColumnChoice` of numbers would rule out a column a group."""
    return Choice(
        "Count column",
        _number_columns,
        default=lambda s: frequency_column(s) or next(reversed(_number_columns(s)), ""),
        place="data",
        when=lambda s: bool(_number_columns(s)),
        resets_on=("data", "counted"),
    )


def groups_of(s: Any, outcome: str, *, most: int) -> TwoGroups:
    """The values that the control `outcome` has chosen. A list may stand for `most` individuals."""
    groups = _written_out(s, outcome, most) if s.counted else two_groups(s, outcome)
    if min(groups.a.size, groups.b.size) < 2:
        raise NoAnswer(
            "Each group needs at least two values. Choose other groups or columns under Your data."
        )
    return groups


def _written_out(s: Any, outcome: str, most: int) -> TwoGroups:
    if not (s.count and getattr(s, outcome)):
        raise NoAnswer(
            "A list of counts needs three columns: the group, the count, and a number (for "
            f"Shuffle) or a yes or no (for Two coins). {_OTHERWISE}"
        )
    rows = rows_of(s, "group", outcome, "count")
    (group, column, count), (labels, values, counts) = rows.columns, rows.values
    if not are_counts(counts) or counts.sum() > most:
        raise NoAnswer(
            f"Counts must be whole numbers, none negative, adding up to at most {most:,}. Those "
            f"in “{count.label}” are not. {_OTHERWISE}"
        )
    codes = {name: code for code, name in group.groups.items()}
    a, b = (np.repeat(values, counts.astype(int) * (labels == codes[name])) for name in (s.a, s.b))
    note = sentences(f"Each row counts “{count.label}” times.", rows.note)
    return TwoGroups(a, b, (s.a, s.b), column, note)
