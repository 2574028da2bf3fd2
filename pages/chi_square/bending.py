"""The two sliders that bend a table: one moves individuals about, and one multiplies them."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from components.controls import CountTable, IntSlider, Settings, Tally
from components.data.choices import table_of
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.binomial import Counts

_SOURCES = "data", "row", "column", "counted", "count_columns", "shares"


class Bent(Settings):
    """A subclass declares `corner`, `times` and `counts` with the functions below."""

    # Whether the rows after the first are counts too, and not a claim about it.
    two_way: ClassVar[bool]
    corner: IntSlider
    times: IntSlider
    counts: CountTable

    def source(self) -> tuple[Tally, str]:
        """The table before any edit, and a note on rows left out."""
        raise NotImplementedError

    @cached_property
    def original(self) -> tuple[Tally, str]:
        """As `source`, but with an empty table and the reason if there is none."""
        try:
            return self.source()
        except NoAnswer as advice:
            return Tally(), str(advice)

    @cached_property
    def multiplied(self) -> Counts:
        counts = self.counts.counts
        counts[: None if self.two_way else 1] *= self.times
        return counts

    @cached_property
    def move(self) -> Counts:
        """What adding one to the first cell does to the table, if every total is to stay."""
        counts = self.multiplied
        for row in range(len(counts) - 1, 0, -1):
            for column in range(counts.shape[1] - 1, 0, -1):
                move = np.zeros_like(counts)
                move[0, [0, column]] = 1, -1
                move[row] = -move[0] * self.two_way
                if counts[move > 0].min() + counts[move < 0].min():
                    return move
        return np.zeros_like(counts)

    @cached_property
    def corner_range(self) -> tuple[int, int, int]:
        """The least, the present and the greatest count of the first cell."""
        counts, move = self.multiplied, self.move
        if not move.any():
            return 0, 0, 1
        first = int(counts[0, 0])
        return first - int(counts[move > 0].min()), first, first + int(counts[move < 0].min())

    @cached_property
    def table(self) -> Tally:
        moved = (self.corner - self.corner_range[1]) * self.move
        return self.counts.with_counts(self.multiplied + moved)

    def shown_table(self) -> Tally:
        if not self.original[0].rows:
            raise NoAnswer(self.original[1])
        return self.table

    def note(self) -> str:
        original, left_out = self.original
        is_changed = table_of(self) is not None and self.table != original
        return sentences(is_changed and "The counts are edited.", left_out)

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """A moved first cell is multiplied along with the rest."""
        if "corner" not in self.given or self.times == before.times:
            return {}
        return {"corner": round(before.corner * self.times / before.times)}


def corner_slider(label: str) -> IntSlider:
    return IntSlider(
        label,
        lambda s: s.corner_range[0],
        lambda s: s.corner_range[2],
        default=lambda s: s.corner_range[1],
        step=lambda s: s.times,
        when=lambda s: bool(s.move.any()),
        resets_on=("counts", *_SOURCES),
    )


def times_slider() -> IntSlider:
    return IntSlider(
        "Multiply every count by",
        1,
        20,
        default=1,
        when=lambda s: bool(s.counts.rows),
        resets_on=("counts", *_SOURCES),
    )


def count_table(advice: str, *, fixed_rows: bool = False) -> CountTable:
    return CountTable(
        "Your table",
        default=lambda s: s.original[0],
        on_show=lambda s: s.table,
        fixed_rows=fixed_rows,
        help=advice,
        when=lambda s: bool(s.original[0].rows),
        resets_on=_SOURCES,
    )
