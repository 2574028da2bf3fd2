"""Where counts come from: small built-in tables, or the columns of any table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from components.controls import Settings, Switch, Tally
from components.controls.counts import LARGEST_COUNT, MOST_LINES
from components.data import Column, ColumnChoice, ColumnsChoice, Table, rows_of
from components.data.choices import table_of
from stats_engine import NoAnswer
from stats_engine.chi_square import cross_count

SEEN_AND_CLAIMED = "Observed", "Claimed ratio"


def _counted(
    title: str, source: str, label: str, rows: Sequence[str], columns: Mapping[str, Sequence[int]]
) -> Callable[[], Table]:
    names = Column(label, np.arange(len(rows), dtype=float), tuple(rows))
    counts = {
        name.lower().replace(" ", "-"): Column(name, np.array(values, dtype=float))
        for name, values in columns.items()
    }
    return lambda: Table(title, source, {label.lower(): names, **counts})


TWO_WAY = {
    "coffee": _counted(
        "Coffee and sleep",
        "Made up: 75 students, by evening drink and how they slept.",
        "Drink",
        ["Coffee", "No coffee"],
        {"Bad sleep": [13, 12], "So-so": [14, 21], "Good sleep": [3, 12]},
    ),
    "smoking": _counted(
        "Smoking and exercise",
        "Real, observational: 236 students in Adelaide (Venables and Ripley, MASS::survey). Rows "
        "are smoking; columns are exercise.",
        "Smoking",
        ["Heavy", "Never", "Occasional", "Regular"],
        {"Frequent": [7, 87, 12, 9], "No exercise": [1, 18, 3, 1], "Some": [3, 84, 4, 7]},
    ),
    "headlines": _counted(
        "Three headlines",
        "A textbook example: each was shown 1,000 times.",
        "Response",
        ["Click", "No click"],
        {"Headline A": [14, 986], "Headline B": [8, 992], "Headline C": [12, 988]},
    ),
    "effects": _counted(
        "A rare side effect",
        "Made up: 10 patients on a new drug and 190 on the usual one.",
        "Drug",
        ["New drug", "Usual drug"],
        {"Rash": [1, 1], "No rash": [9, 189]},
    ),
}
ONE_WAY = {
    "die": _counted(
        "A die", "Made up: 36 rolls.", "Face", list("123456"), {"Rolls": [3, 8, 5, 4, 6, 10]}
    ),
    "peas": _counted(
        "Mendel's peas",
        "Real: 556 seeds (Mendel, 1866), round (R) or wrinkled (W), and yellow or green.",
        "Seed",
        ["R yellow", "R green", "W yellow", "W green"],
        {"Seeds": [315, 108, 101, 32]},
    ),
    "genotypes": _counted(
        "Genotypes",
        "Made up: 40 animals.",
        "Genotype",
        ["AA", "Aa", "aa"],
        {"Animals": [18, 12, 10]},
    ),
}
_RATIOS = {"peas": [9, 3, 3, 1]}


def _are_counts(column: Column) -> bool:
    values = column.values[~np.isnan(column.values)]
    return not column.levels and bool(((values >= 0) & (values == np.floor(values))).all())


def lists_cells(s: Settings) -> bool:
    """Whether each row is one cell of a table: its categories, and then its count."""
    table = table_of(s)
    if table is None or not 2 < len(table.columns) <= len(table) <= MOST_LINES**2:
        return False
    *categories, last = table.columns.values()
    if last.is_label or not _are_counts(last) or not all(each.is_label for each in categories):
        return False
    return len(set(zip(*(each.values for each in categories), strict=True))) == len(table)


def _looks_counted(s: Settings) -> bool:
    """A list of cells, or a name for each row, none of them twice, and then only whole numbers."""
    if lists_cells(s):
        return True
    table = table_of(s)
    if table is None or len(table) > MOST_LINES:
        return False
    names, *rest = table.columns.values()
    return len(names.groups) == len(table) and bool(rest) and all(map(_are_counts, rest))


def counted_switch() -> Switch:
    return Switch(
        "The rows hold counts, not individuals",
        default=_looks_counted,
        place="data",
        when=lambda s: table_of(s) is not None,
        resets_on=("data",),
    )


class RowNames(ColumnChoice):
    """A table of counts has its names first, even if they are numbers, as on a die."""

    def _likeliest(self, free: Mapping[str, Column], settings: Any) -> str:
        return next(iter(free), "") if settings.counted else super()._likeliest(free, settings)


class CountColumns(ColumnsChoice):
    """It opens on all the columns that could be counts, since leaving one out changes the test."""

    def initial(self, settings: Any) -> list[str]:
        table = table_of(settings)
        columns = {} if table is None else table.columns
        counts = [name for name in self.options(settings) if _are_counts(columns[name])]
        counts = [name for name in counts if columns[name].label.lower() != "total"] or counts
        return counts[-1:] if lists_cells(settings) else counts[: self.most]


def tally_of(s: Any, across: str) -> tuple[Tally, str]:
    """The rows of the data by `s.row`, and by the column that `across` chose if it names one.

    If the data already hold counts, those in `s.count_columns` are added up instead.
    """
    by = ["row", across] if across and (not s.counted or lists_cells(s)) else ["row"]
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


def with_claim(s: Any, seen: Tally) -> Tally:
    """One column of counts as a row, above the ratio that is claimed for them."""
    ratio = _RATIOS.get(s.data, []) if s.counted else []
    ratio = ratio if len(ratio) == len(seen.rows) else [1] * len(seen.rows)
    return Tally.of(SEEN_AND_CLAIMED, seen.rows, [seen.counts[:, 0].tolist(), ratio])
