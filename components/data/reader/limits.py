"""How much the reader takes."""

from components.data.reader.report import Unreadable

MEGABYTE = 2**20
MOST_BYTES = 20 * MEGABYTE
MOST_ROWS = 200_000
MOST_COLUMNS = 200
# As many as a full file of one-digit numbers holds. Only a sparse or packed table has more.
MOST_CELLS = MOST_BYTES // 2
# Room for a title, the column names and a few lines under the table.
SPARE_ROWS = 50

LIMITS = f"{MOST_BYTES // MEGABYTE} MB, {MOST_ROWS:,} rows and {MOST_COLUMNS} columns"


def too_large(cause: str) -> Unreadable:
    return Unreadable(f"{cause} The limits are {LIMITS}. Keep only the part that you need.")


def check_shape(rows: int, columns: int, *, spare_rows: int = 0) -> None:
    if rows > MOST_ROWS + spare_rows:
        raise too_large(f"There are more than {MOST_ROWS:,} rows.")
    if columns > MOST_COLUMNS:
        raise too_large(f"There are more than {MOST_COLUMNS} columns.")
    if rows * columns > MOST_CELLS:
        raise too_large("There are more than 10 million cells, counting the empty ones.")
