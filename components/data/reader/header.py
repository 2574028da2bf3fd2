"""Which row holds the column names, if any does."""

import re
from collections.abc import Mapping, Sequence

from components.data.reader.grid import Grid
from components.data.reader.limits import SPARE_ROWS
from components.data.reader.numerals import is_number
from components.data.reader.report import Report, quoted
from components.data.reader.words import NO_VALUE, YES_NO, is_value
from components.wording import shortened

_SAMPLE_ROWS = 2 * SPARE_ROWS
_ROWS_OFFERED = 8

Rows = Mapping[int, Sequence[str]]


def find_header(grid: Grid, report: Report) -> int:
    """The row's number, or 0."""
    sample = grid.cells.head(_SAMPLE_ROWS)
    rows = dict(zip(sample.index, sample.to_numpy().tolist(), strict=True))
    rows = {number: row for number, row in rows.items() if not row[0].startswith("# ")} or rows
    judged = _with_outcomes_as_names(rows)
    measured = _columns_of_values(judged)
    header = _above_values(judged, measured) if measured else _above_words(rows)

    first = next(number for number in rows if number > header or number == max(rows))
    doubt = first if measured and _may_be_names(rows, first, measured) else 0
    if doubt and (not header or _filled(rows[header]) < _filled(rows[doubt])):
        prompt = f"Is row {doubt}, {quoted(_joined(rows[doubt]))}, names or data?"
        options = {str(doubt): "The names of the columns", str(header): "Data"}
        return int(report.ask("header", prompt, options, None))

    offered = sorted({*list(rows)[:_ROWS_OFFERED], header} - {0})
    options = {str(row): f"Row {row}: {shortened(_joined(rows[row]))}" for row in offered}
    options["0"] = "None: every row is data"
    header = int(report.ask("header", "Column names", options, str(header)))
    if not header:
        report.notes.append("There are no column names, so the first row counts as data.")
    return header


def _joined(row: Sequence[str]) -> str:
    return ", ".join(filter(None, row))


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _is_word(cell: str) -> bool:
    return cell.lower() not in NO_VALUE and not is_value(cell)


def _with_outcomes_as_names(rows: Rows) -> Rows:
    """In a table of counts, "Yes" and "No" stand above numbers, and are names like any other."""
    judged = dict(rows)
    for number, row in list(rows.items())[:-1][:SPARE_ROWS]:
        places = [place for place, cell in enumerate(row) if cell.lower() in YES_NO]
        below = {rows[later][place] for later in rows if later > number for place in places}
        if len(places) > 1 and below - {"0", "1", ""} and all(map(is_number, below - {""})):
            judged[number] = ["name" if place in places else cell for place, cell in enumerate(row)]
        if places:
            break
    return judged


def _columns_of_values(rows: Rows) -> list[int]:
    """Judged by the later rows, since a title and the names are words in any column."""
    later = list(rows.values())[min(len(rows) // 2, SPARE_ROWS // 2) :]
    measured = []
    for position, column in enumerate(zip(*rows.values(), strict=True)):
        cells = [row[position] for row in later if row[position].lower() not in NO_VALUE]
        cells = cells or [cell for cell in column if cell.lower() not in NO_VALUE]
        if cells and sum(map(is_value, cells)) >= len(cells) / 2:
            measured.append(position)
    return measured


def _above_values(rows: Rows, measured: Sequence[int]) -> int:
    """The fullest row of words above the data. Lines such as "Year: 2024" may precede it."""
    header, fullest, widest_data, last = 0, 0, 0, 0
    for number, row in list(rows.items())[:-1][:SPARE_ROWS]:
        filled, after_gap, last = _filled(row), number > last + 1, number
        if any(is_value(row[position]) for position in measured):
            widest_data = max(widest_data, filled)
        elif not widest_data:
            is_named = any(row[position] for position in measured) or filled == 1
            is_gap = all(cell.lower() in NO_VALUE - {"none"} for cell in row)
            if is_named and not is_gap and (filled > fullest or (filled == fullest and after_gap)):
                header, fullest = number, filled
        elif sum(map(_is_word, row)) == filled > max(1, max(fullest, widest_data) - after_gap):
            if (number > _ROWS_OFFERED and filled <= fullest) or row == rows.get(header):
                break  # A second table, or the same names again.
            header, fullest, widest_data = number, filled, 0
    return header


def _above_words(rows: Rows) -> int:
    """With only words to go by: the first full row, unless it comes again as data."""
    fullest = max(map(_filled, rows.values()))
    number, row = next((n, row) for n, row in rows.items() if _filled(row) >= min(2, fullest))
    others = [other for n, other in rows.items() if n > number]
    recurs = any(cell and cell == other[i] for other in others for i, cell in enumerate(row))
    return 0 if recurs else number


def _may_be_names(rows: Rows, number: int, measured: Sequence[int]) -> bool:
    """Names can be numbers, as in "Dose, 10, 20" or "Country, 2023, 2024"."""
    cells = [rows[number][position] for position in measured]
    later = [row[position] for n, row in rows.items() if n > number for position in measured]

    def is_year(cell: str) -> bool:
        return bool(re.fullmatch(r"(19|20)\d\d", cell))

    are_years = len(cells) > 1 and all(map(is_year, cells)) and not any(map(is_year, later))
    return bool(later) and (are_years or any(map(_is_word, cells)))
