"""Finding the table in a grid: its column names, and the rows that are data."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from components.data.reader.grid import Grid
from components.data.reader.header import find_header
from components.data.reader.limits import check_shape
from components.data.reader.numerals import SUFFIX
from components.data.reader.report import Report, Unreadable, quoted, rows_named
from components.data.reader.words import NO_VALUE, is_value
from components.wording import counted, shortened

_LONGEST_NAME = 80
_LAST_ROWS = 8
_SUMMARY = re.compile(
    r"(grand |sub)?totals?|sum|summe|gesamt|mean|average|median|sd|st\.? ?dev", re.IGNORECASE
)
_UNITS = re.compile(rf"\(.+\)|\[.+\]|{SUFFIX}|[gms]")
_FOOTNOTE = re.compile(r"[#*]|(source|notes?)\b|\(\d+ rows?\)", re.IGNORECASE)


class Body(NamedTuple):
    cells: pd.DataFrame
    # By position in the grid. A column with no name has "".
    names: Mapping[int, str]
    left_out: int


def find_body(grid: Grid, report: Report) -> Body:
    cells, header = grid.cells, find_header(grid, report)
    names = [""] * cells.shape[1]
    if header:
        names = [shortened(str(name), _LONGEST_NAME) for name in cells.loc[header]]
        if above := cells.index[cells.index < header].tolist():
            has_values = any(map(is_value, cells.loc[above].to_numpy().ravel()))
            remarks = report.warnings if has_values else report.notes
            remarks.append(f"{rows_named(above)}: above the column names, so not data.")
        cells = cells.loc[header + 1 :]
        if _starts_with_units(cells):
            report.notes.append(f"Row {cells.index[0]} is read as units.")
            units = (shortened(unit.strip("()[]")) for unit in cells.iloc[0])
            names = [f"{n} ({u})" if u.strip("-") else n for n, u in zip(names, units, strict=True)]
            cells = cells.iloc[1:]
    if cells.empty:
        raise Unreadable("There are column names, but no rows of data under them.")
    if empty := cells.index[-1] - cells.index[0] + 1 - len(cells):
        report.notes.append(f"{counted(empty, 'empty row')} passed over.")

    width = int(grid.lengths[header] if header else grid.lengths.mode().max())
    if header and _has_row_names(grid, cells, width):
        names, width = ["", *names[:-1]], width + 1
        report.notes.append("The names are one short, so the first column is taken as row names.")
    if header and grid.separator == " " and _extent(cells) < width:
        report.warnings.append(
            "There are more names than columns, so they may not match. Is there a space in a name?"
        )
    reasons = {
        "a note, not data": _footnotes(cells),
        "the column names again": _repeats(grid, header),
        "a total or an average": _summaries(cells, report),
    }
    if header or grid.separator == ",":
        reasons["more cells than there are columns"] = _overlong(cells, width)
    count = len(cells)
    for reason, found in reasons.items():
        if rows := [row for row in found if row in cells.index]:
            report.warnings.append(f"{rows_named(rows)} left out: {reason}.")
            cells = cells.drop(rows)
    if cells.empty:
        raise Unreadable("There are no rows of data.")
    check_shape(len(cells), 0)
    short = cells.index[grid.lengths[cells.index] < min(width, _extent(cells))].tolist()
    if short and grid.separator in (",", ";", " "):
        report.warnings.append(f"{rows_named(short)}: too few cells, so the last count as missing.")
    return Body(cells, dict(enumerate(names)), count - len(cells))


def _starts_with_units(cells: pd.DataFrame) -> bool:
    if len(cells) < 2:
        return False
    filled = [cell for cell in cells.iloc[0] if cell.lower() not in NO_VALUE]
    are_units = all(_UNITS.fullmatch(cell) and not is_value(cell) for cell in filled)
    return bool(filled) and are_units and any(map(is_value, cells.iloc[1]))


def _extent(cells: pd.DataFrame) -> int:
    return max(position for position in range(cells.shape[1]) if cells[position].ne("").any()) + 1


def _has_row_names(grid: Grid, cells: pd.DataFrame, width: int) -> bool:
    """R writes no name for them. With commas, unquoted decimal commas look much the same."""
    if not (grid.lengths[cells.index] == width + 1).all() or _extent(cells) <= width:
        return False
    is_counted = cells[0].str.isdecimal().all()
    return cells[0].is_unique and bool(is_counted or grid.separator != ",")


def _overlong(cells: pd.DataFrame, width: int) -> Sequence[int]:
    """A separator inside a cell has pushed such a row's values into the wrong columns."""
    rows = cells.index[cells.iloc[:, width:].ne("").any(axis=1)].tolist()
    if len(rows) > len(cells) / 2:
        raise Unreadable(
            f"Row {rows[0]}, like most rows, has more cells than the {counted(width, 'name')} "
            "above it. Name every column, and put quotation marks round cells that hold a comma."
        )
    return rows


def _repeats(grid: Grid, header: int) -> Sequence[int]:
    if not header or grid.cells.shape[1] == 1:
        return []
    same = grid.cells.loc[header + 1 :]
    for position, name in enumerate(grid.cells.loc[header]):
        same = same[same[position] == name]
        if same.empty:
            break
    return same.index.tolist()


def _footnotes(cells: pd.DataFrame) -> Sequence[int]:
    """Comment lines anywhere, and lone remarks that stand apart under the table."""
    rows = cells.index[cells[0].str.startswith("# ")].tolist()
    remarks: list[int] = []
    for row, above in zip(cells.index[:-_LAST_ROWS:-1], cells.index[-2::-1], strict=False):
        filled = [cell for cell in cells.loc[row] if cell]
        if _FOOTNOTE.match(filled[0]) and not any(map(is_value, filled)) and " " in filled[0]:
            rows += [*remarks, row]
            remarks = []
        elif len(filled) == 1 < cells.shape[1] and not is_value(filled[0]):
            remarks.append(row)
            if row > above + 1:
                rows += remarks
                remarks = []
        else:
            break
    return sorted(set(rows))


def _summaries(cells: pd.DataFrame, report: Report) -> Sequence[int]:
    """Rows at the foot that are called Total or the like, as no other row is."""
    found = {}
    for row in cells.index[:-_LAST_ROWS:-1]:
        filled = [(position, cell) for position, cell in enumerate(cells.loc[row]) if cell]
        position, first = filled[0]
        if not any(is_value(cell) for _, cell in filled):
            continue
        if not _SUMMARY.fullmatch(first.rstrip(":")) or cells[position].eq(first).sum() > 1:
            break
        found[row] = first
    if not found or len(found) == len(cells):
        return []
    prompt = f"Row {min(found)} is called {quoted(found[min(found)])}"
    options = {"out": "It sums up the others: leave it out", "in": "It is data: keep it"}
    return sorted(found) if report.ask("totals", prompt, options, "out") == "out" else []
