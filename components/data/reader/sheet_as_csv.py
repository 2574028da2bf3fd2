"""A program of its own: a workbook on standard input, one sheet on standard output.

The first line out is JSON that describes the sheets. It imports little, so as to start quickly.
"""

import csv
import io
import json
import sys

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

_FIRST_ROWS = 60
_TOO_MANY_CELLS = 3


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    # A spreadsheet shows 15 digits, so that is what its owner takes the number to be.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _choose(book: CalamineWorkbook, keys: list[str]) -> tuple[str, CalamineSheet]:
    """The first that has some numbers, since a cover sheet may come first; or else the longest."""
    heights = {}
    for key in keys:
        sheet = book.get_sheet_by_index(int(key))
        cells = (cell for row in sheet.to_python(nrows=_FIRST_ROWS) for cell in row)
        if len(keys) == 1 or sum(isinstance(cell, int | float) for cell in cells) > 1:
            return key, sheet
        heights[key] = sheet.height
    longest = max(heights, key=heights.__getitem__)
    return longest, book.get_sheet_by_index(int(longest))


def main(wanted: str, most_rows: int, most_columns: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash must not put data on disk.
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    names = {
        str(position): each.name
        for position, each in enumerate(book.sheets_metadata)
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    }
    chosen, sheet = _choose(book, [wanted] if wanted in names else list(names))
    about = {"names": names, "chosen": chosen, "rows": sheet.height, "columns": sheet.width}
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as out:
        out.write(json.dumps(about) + "\n")
        if sheet.start and sheet.height <= most_rows and sheet.width <= most_columns:
            rows = sheet.iter_rows(preserve_errors=True)
            csv.writer(out).writerows(map(_text, row) for row in rows)


if __name__ == "__main__":
    try:
        main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    except CalamineError as error:
        sys.exit(_TOO_MANY_CELLS if "limit exceeded" in str(error) else 1)
