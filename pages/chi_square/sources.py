"""Counts from the columns of any table: of individuals, of counts, or a frequency list."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from components.controls import Settings, Tally
from components.controls.counts import LARGEST_COUNT, MOST_LINES
from components.data import Column, ColumnChoice, ColumnsChoice, rows_of
from components.data.choices import table_of
from components.data.frequencies import are_counts, frequency_column
from pages.chi_square.claim import is_named_as_claim, looks_claimed
from stats_engine import NoAnswer
from stats_engine.chi_square import cross_count


def _are_counts(column: Column) -> bool:
    return not column.levels and are_counts(column.values)


def looks_counted(s: Settings) -> bool:
    """A frequency list, or a name for each row, none twice, and then counts and perhaps a claim."""
    table = table_of(s)
    if table is None or len(table) > MOST_LINES:
        return bool(frequency_column(s))
    names, *rest = table.columns.values()
    counts = [each for each in rest if not looks_claimed(each)] or rest
    is_table = len(names.groups) == len(table) and bool(counts) and all(map(_are_counts, counts))
    return is_table or bool(frequency_column(s))


class RowNames(ColumnChoice):
    """A table of counts has its names first, even if they are numbers, as on a die."""

    def _likeliest(self, free: Mapping[str, Column], settings: Any) -> str:
        if not settings.counted:
            return super()._likeliest(free, settings)
        return next((name for name in free if name != frequency_column(settings)), "")


class CountColumns(ColumnsChoice):
    """It opens on all the columns that could be counts, since leaving one out changes the test."""

    def initial(self, settings: Any) -> list[str]:
        table, options = table_of(settings), self.options(settings)
        if (listed := frequency_column(settings)) in options:
            return [listed]
        columns = {} if table is None else table.columns
        counts = [name for name in options if _are_counts(columns[name])]
        seen = [name for name in counts if columns[name].label.lower() != "total"]
        if not settings.two_way:
            seen = [name for name in seen if not is_named_as_claim(columns[name])]
        return (seen or counts)[: self.most]


def tally_of(s: Any, across: str) -> tuple[Tally, str]:
    """The rows of the data by `s.row`, and by the column that `across` chose if it names one.

    If the data already hold counts, those in `s.count_columns` are added up instead.
    """
    by = ["row", across] if across and (not s.counted or frequency_column(s)) else ["row"]
    rows = rows_of(s, *by, *["count_columns"] * s.counted)
    first, labels, tallied = rows.columns[0], rows.values[0], rows.columns[len(by) :]
    if s.counted and not (tallied and all(map(_are_counts, tallied))):
        raise NoAnswer("Counts are whole numbers, none negative. Choose others under Your data.")
    if across in by:
        weights = np.sum(rows.values[2:], axis=0) if s.counted else None
        down, along, counts = cross_count(labels, rows.values[1], weights)
        columns = [rows.columns[1].groups[code] for code in along]
    else:
        down, places = np.unique(labels, return_inverse=True)
        counts = np.column_stack([np.bincount(places, each) for each in rows.values[1:] or [None]])
        columns = [column.label for column in tallied] or ["Count"]
    if counts.max() > LARGEST_COUNT:
        raise NoAnswer(f"A count may be at most {LARGEST_COUNT:,}.")
    if down.size < 2 or (across and len(columns) < 2):
        raise NoAnswer("This test needs at least two categories. Choose others under Your data.")
    return Tally.of([first.groups[code] for code in down], columns, counts), rows.note
