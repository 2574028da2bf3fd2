"""Cells as they were written, before anything is made of them."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pandas as pd

from components.data.reader.limits import MOST_COLUMNS, SPARE_ROWS, check_shape
from components.data.reader.report import Unreadable

_ROWS_AT_ONCE = 2_000
_PADDING = " \t\r\n\xa0\u2009\u202f\u200b\ufeff\u3000\0"

WORKBOOK = "workbook"


@dataclass(frozen=True)
class Grid:
    # Trimmed text, without the empty rows, indexed by row number as a spreadsheet shows it.
    cells: pd.DataFrame
    # How many cells each row had, counting the empty ones.
    lengths: pd.Series
    # What stood between the cells, or WORKBOOK.
    separator: str


def gather(rows: Iterable[Sequence[str]], separator: str) -> Grid:
    """Rows are packed a few at a time, and reading stops as soon as a limit is passed."""
    filled = ((number, row) for number, row in enumerate(rows, 1) if "".join(row).strip(_PADDING))
    blocks, lengths, width = [], {}, 0
    while True:
        block = []
        for number, row in itertools.islice(filled, _ROWS_AT_ONCE):
            if len(row) > MOST_COLUMNS and any(row[MOST_COLUMNS:]):
                check_shape(0, len(row))
            block.append(row[:MOST_COLUMNS])
            lengths[number] = len(block[-1])
        if not block:
            break
        width = max(width, *map(len, block))
        check_shape(len(lengths), width, spare_rows=SPARE_ROWS)
        columns = itertools.zip_longest(*block, fillvalue="")
        blocks.append(pd.DataFrame(dict(enumerate(columns)), dtype="str"))
    if not blocks:
        raise Unreadable("There is nothing in it to read.")
    cells = pd.concat(blocks).set_axis(list(lengths))
    blocks.clear()
    for position in cells:
        cells[position] = cells[position].fillna("").str.strip(_PADDING)
        if cells[position].str.contains("[０-ｚ]").any():  # Typed on an East Asian keyboard.
            cells[position] = cells[position].str.normalize("NFKC")
    return Grid(cells, pd.Series(lengths), separator)
