"""A table of counts that is typed, or dragged on the chart."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self
from urllib.parse import unquote

import numpy as np
from numpy.typing import ArrayLike

from components.controls.basic import parse_number
from components.controls.settings import Control, Gesture, Place, Rule, Settings, follow
from stats_engine.binomial import Counts
from stats_engine.results import Array

MOST_LINES = 30
LARGEST_COUNT = 10**9
LONGEST_NAME = 40
# On the chart, row r stands on y = −r, and its bars reach at most this far up.
TALLEST_BAR = 0.78

_ESCAPES = str.maketrans({"%": "%25", ",": "%2C", ":": "%3A"})
_FORM = (
    f"a table such as Yes,No:Men,14,6:Women,7,13, with 2 to {MOST_LINES} rows and columns of "
    f"whole numbers up to {LARGEST_COUNT:,}"
)


@dataclass(frozen=True)
class Tally:
    """Named rows and columns, and a count for each pair."""

    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    cells: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def of(cls, rows: Sequence[str], columns: Sequence[str], counts: ArrayLike) -> Self:
        cells = tuple(map(tuple, np.asarray(counts, dtype=np.int64).tolist()))
        return cls(tuple(map(_tidy, rows)), tuple(map(_tidy, columns)), cells)

    @property
    def counts(self) -> Counts:
        return np.array(self.cells, dtype=np.int64)

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """By axis: 0 is the rows, and 1 the columns."""
        return self.rows, self.columns

    @property
    def ceiling(self) -> float:
        """The share of its row that fills a cell on the chart. It seldom changes in a drag."""
        even, counts = 1 / len(self.columns), self.counts
        largest = (counts.max(axis=1) / np.maximum(counts.sum(axis=1), 1)).max()
        ceiling = 1.0 if even == 0.5 else even + min(0.37, 1.4 * even)
        while ceiling < largest:
            ceiling *= 2
        return min(ceiling, 1.0)

    def heights(self, counts: ArrayLike) -> Array:
        """Where the chart draws these counts for its first rows: as shares of each row's total."""
        rows = np.atleast_2d(counts)
        shares = rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-9)
        bars = np.minimum(TALLEST_BAR * shares / self.ceiling, 0.97)
        return bars - np.arange(len(rows))[:, None]

    def with_counts(self, counts: ArrayLike) -> Self:
        return self.of(self.rows, self.columns, counts)

    def with_count(self, row: int, column: int, count: int) -> Self:
        counts = self.counts
        counts[row, column] = count
        return self.with_counts(counts)

    def renamed(self, axis: int, place: int, name: str) -> Self:
        names = list(self.names[axis])
        names[place] = _tidy(name) or names[place]
        return self._lined(axis, names, self.counts)

    def extended(self, axis: int, noun: str = "New") -> Self:
        """With one more row or column of zeros, named by `noun` and its number."""
        names = self.names[axis]
        name = f"{noun} {len(names) + 1}"
        return self._lined(axis, [*names, name], np.insert(self.counts, len(names), 0, axis=axis))

    def without(self, axis: int, place: int) -> Self:
        names = [name for at, name in enumerate(self.names[axis]) if at != place]
        return self._lined(axis, names, np.delete(self.counts, place, axis=axis))

    def _lined(self, axis: int, names: Sequence[str], counts: Counts) -> Self:
        named = replace(self, columns=tuple(names)) if axis else replace(self, rows=tuple(names))
        return named.with_counts(counts)


def _tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME].strip()


@dataclass(eq=False)
class CountTable(Control[Tally]):
    """In a link, the column names and then each row: `Yes,No:Men,14,6:Women,7,13`.

    Sliders may bend the table on its way to the chart. `on_show` is the table after them, which is
    what an edit starts from; give those sliders `resets_on` this control.
    """

    label: str
    _: KW_ONLY
    default: Rule[Tally]
    on_show: Rule[Tally] | None = None
    # Only the columns can be added, removed and renamed.
    fixed_rows: bool = False
    place: Rule[Place] = "more"

    def initial(self, settings: Settings) -> Tally:
        return follow(self.default, settings)

    def current(self, settings: Settings) -> Tally:
        if self.on_show is None:
            return getattr(settings, self.name)
        return follow(self.on_show, settings)

    def parse(self, text: str, settings: Settings) -> Tally:
        columns, *lines = (line.split(",") for line in text.split(":"))
        rows = [unquote(line[0]) for line in lines]
        if self.fixed_rows and (fixed := self.initial(settings).rows) != tuple(rows):
            raise ValueError(f"{_FORM}, and rows named {' and '.join(fixed)}")
        is_sized = all(2 <= len(names) <= MOST_LINES for names in (rows, columns))
        if not is_sized or any(len(line) != len(columns) + 1 for line in lines):
            raise ValueError(_FORM)
        try:
            counts = [
                [parse_number(cell, 0, LARGEST_COUNT, whole=True) for cell in line[1:]]
                for line in lines
            ]
        except ValueError:
            raise ValueError(_FORM) from None
        return Tally.of(rows, [unquote(name) for name in columns], counts)

    def format(self, value: Tally) -> str:
        rows = ((name, *cells) for name, cells in zip(value.rows, value.cells, strict=True))
        lines = [value.columns, *rows]
        return ":".join(",".join(str(part).translate(_ESCAPES) for part in line) for line in lines)

    def checked(self, table: Tally, settings: Settings) -> Tally:
        try:
            return self.parse(self.format(table), settings)
        except ValueError as rule:
            raise ValueError(f"The table was not changed: it must be {rule}.") from None

    def after(self, gesture: Gesture, settings: Settings) -> Tally:
        """The held cell, counted along the rows, takes the count that suits the pointer."""
        table = self.current(settings)
        if not 0 <= gesture.handle < len(table.rows) * len(table.columns):
            raise ValueError("The table has no such cell.")
        row, column = divmod(gesture.handle, len(table.columns))
        others = sum(table.cells[row]) - table.cells[row][column]
        share = min(max((gesture.path[-1][1] + row) / TALLEST_BAR, 0), 0.97) * table.ceiling
        # Rounding up past the ceiling would change the scale under the pointer.
        most = int(others * table.ceiling / (1 - table.ceiling)) if table.ceiling < 1 else np.inf
        count = min(round((others or 10) * share / (1 - share)), most if others else np.inf)
        return self.checked(table.with_count(row, column, int(count)), settings)
