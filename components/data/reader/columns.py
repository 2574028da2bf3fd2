"""Making numbers, dates, outcomes and labels of a table's cells."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd

from components.data.reader.dates import count_dates, read_dates, spelt
from components.data.reader.grid import WORKBOOK
from components.data.reader.layout import Body
from components.data.reader.numerals import MARKS, SUFFIX, Mark, Numerals
from components.data.reader.report import Report, Unreadable, listed, quoted
from components.data.reader.words import MISSING, NO_VALUE, YES_NO
from components.data.table import MOST_LEVELS, NO_AND_YES, Column
from stats_engine.results import Array

_LONGEST_CODE = 2
_ID_NAME = re.compile(
    r"(?i:(.*[ _.-])?(id|uuid)|id[ _.-].*|#|no\.?|nr\.?|index|row ?(names?|number)?|unnamed: 0)"
    r"|.*[a-z](ID|Id)"
)


def read_columns(body: Body, separator: str, report: Report) -> dict[str, Column]:
    cells, numerals = {}, {}
    for position in body.names:
        column = body.cells[position]
        if not column.isin(MISSING).all():
            cells[position] = column
            found = Numerals.of(column)
            if found.count >= max(1, _given(column).sum() / 2):
                numerals[position] = found
        elif body.names[position]:
            report.notes.append(f"{quoted(body.names[position])} has no values.")
    if not cells:
        raise Unreadable("Every cell under the column names is empty or marked as missing.")
    names = _distinct({p: body.names[p] or f"Column {i}" for i, p in enumerate(cells, 1)}, report)
    marks = _decimal_marks(numerals, names, separator, report)

    columns = {}
    for key, (position, column) in enumerate(cells.items(), start=1):
        name = names[position]
        is_id = bool(_ID_NAME.fullmatch(name))
        if position in numerals:
            values = numerals.pop(position).values(marks[position])
            _point_out_strays(column, values, name, "a number", report)
            is_id = _counts_rows(values) or (is_id and not np.any(values % 1 > 0))
            made = Column(
                name + _unit(column[~np.isnan(values)], name, report), values, identifier=is_id
            )
        else:
            made = _not_numbers(column, name, key, report)
        columns[str(key)] = made
    return columns


def _given(cells: pd.Series) -> pd.Series:
    return ~cells.str.lower().isin(NO_VALUE)


def _distinct(names: Mapping[int, str], report: Report) -> dict[int, str]:
    distinct: dict[int, str] = {}
    for position, name in names.items():
        label, copy = name, 1
        while label in distinct.values() or (copy > 1 and label in names.values()):
            copy += 1
            label = f"{name} ({copy})"
        if copy > 1:
            report.notes.append(f"Another column called {quoted(name)} is now {quoted(label)}.")
        distinct[position] = label
    return distinct


def _decimal_marks(
    numerals: Mapping[int, Numerals], names: Mapping[int, str], separator: str, report: Report
) -> dict[int, Mark]:
    """A column's own cells settle its mark, or else the other columns do, or else the person."""
    marks = {position: mark for position, each in numerals.items() if (mark := each.mark)}
    # A workbook's true numbers say nothing of how its owner types.
    seen = set() if separator == WORKBOOK else set(marks.values())
    chosen = None
    for position in sorted(numerals.keys() - marks.keys()):
        doubtful = numerals[position].two_faced
        has_commas = doubtful.str.contains(",").any()
        if doubtful.empty or (separator in (",", WORKBOOK) and not has_commas and "," not in seen):
            marks[position] = "."
            continue
        if chosen is None:
            row, cell = doubtful.index[0], doubtful.iloc[0]
            sign = "comma" if "," in cell else "point"
            options: dict[str, str] = {
                mark: f"{Numerals.of(doubtful.head(1)).values(mark)[0]:g}: the {sign} marks "
                + ("the decimals" if mark in cell else "the thousands")
                for mark in MARKS
            }
            prompt = f"In {quoted(names[position])}, row {row}, what is {quoted(cell)}?"
            chosen = report.ask("decimal", prompt, options, min(seen) if len(seen) == 1 else None)
        marks[position] = "." if chosen == "." else ","
    if "," in marks.values():
        report.notes.append("Commas are read as decimal marks.")
    return marks


def _unit(cells: pd.Series, name: str, report: Report) -> str:
    """The unit, currency or percent sign, for the label. 12% stays 12."""
    signed = cells[cells.str.contains(f"(?:{SUFFIX})")]
    units = (
        signed.str.replace(f"(?s)^.*?({SUFFIX}).*$", r"\1", regex=True)
        .str.strip()
        .unique()
        .tolist()
    )
    if len(units) > 1 or (units == ["%"] and len(signed) < cells.str.contains("[1-9]").sum()):
        mixed = listed(units, len(units)) if len(units) > 1 else "percentages and plain numbers"
        report.warnings.append(f"{quoted(name)} mixes {mixed}. Nothing has been converted.")
    return (
        f" ({units[0]})" if len(units) == 1 and f" {units[0]}" not in name.replace("(", " ") else ""
    )


def _counts_rows(values: Array) -> bool:
    return bool(values.size > 2 and values[0] % 1 == 0 and np.all(np.diff(values) == 1))


def _point_out_strays(
    cells: pd.Series, values: Array, name: str, kind: str, report: Report
) -> None:
    unread = cells[np.isnan(values)]
    strays = unread[_given(unread)]
    if not strays.empty:
        places = [f"{quoted(cell)} in row {row}" for row, cell in strays.head().items()]
        report.warnings.append(
            f"{quoted(name)} has {listed(places, len(strays))}: not {kind} like the rest, "
            "so counted as missing."
        )


def _not_numbers(cells: pd.Series, name: str, key: int, report: Report) -> Column:
    given, lower = _given(cells), cells.str.lower()
    if count_dates(cells) >= max(1, given.sum() / 2):
        moments = read_dates(cells, name, f"dates-{key}", report)
        if moments.count() >= given.sum() / 2:
            start = moments.min().normalize()
            days = ((moments - start) / pd.Timedelta(days=1)).to_numpy(dtype=np.float64)
            _point_out_strays(cells, days, name, "a date", report)
            return Column(f"{name} (days since {spelt(start)})", days, time=True)
    outcomes = YES_NO | {"0": 0.0, "1": 1.0}
    if {"t", "f"} <= set(lower.head(100)):
        outcomes |= {"f": 0.0, "t": 1.0}
    answered = lower[given | (lower == "none")]
    if not answered.empty and answered.isin(outcomes).all():
        values = np.array(lower.map(outcomes), dtype=np.float64)
        return Column(name, values, NO_AND_YES)
    return _labels(_one_spelling(cells, name, f"capitals-{key}", report), name, report)


def _one_spelling(cells: pd.Series, name: str, key: str, report: Report) -> pd.Series:
    """Labels that differ only in their capitals take the commonest spelling."""
    counts = cells[~cells.isin(MISSING)].value_counts()
    if counts.index.str.lower().nunique() > MOST_LEVELS:
        return cells
    commonest: dict[str, str] = {}
    usual = {label: commonest.setdefault(label.lower(), label) for label in counts.index}
    odd = [label for label in usual if usual[label] != label]
    if not odd:
        return cells
    prompt = f"In {quoted(name)}, are {quoted(usual[odd[0]])} and {quoted(odd[0])} one group?"
    options = {"same": "Yes: capitals do not matter", "apart": "No: they are different groups"}
    # In short codes, such as the genotypes AA, Aa and aa, capitals often carry the meaning.
    are_codes = any(len(label) <= _LONGEST_CODE for label in odd)
    if report.ask(key, prompt, options, None if are_codes else "same") == "apart":
        return cells
    return cells.replace({label: usual[label] for label in odd})


def _labels(cells: pd.Series, name: str, report: Report) -> Column:
    codes, found = pd.factorize(cells.where(~cells.isin(MISSING)), sort=True)
    values: Array = codes.astype(np.float64)
    values[codes < 0] = np.nan
    levels = tuple(found.tolist())
    if len(levels) > 2 and cells.str.match("[-+]?[0-9]").sum() > len(cells) / 2:
        row = cells.index[~Numerals.of(cells).valid["."] & _given(cells)][0]
        report.notes.append(
            f"{quoted(name)} is read as labels: {quoted(cells[row])} in row {row} is not a number."
        )
    return Column(name, values, levels, identifier=len(levels) == len(cells) > 2)
