"""The shares that are claimed for one row of counts: equal, or from a column of the data."""

from typing import Any

import numpy as np

from components.controls import Choice, Tally
from components.data import Column, rows_of
from components.data.choices import table_of
from stats_engine import NoAnswer
from stats_engine.chi_square import whole_ratio

SEEN_AND_CLAIMED = "Observed", "Claimed ratio"
_EQUAL = "equal-shares"
_NAMES = "expected", "claimed", "ratio", "share", "proportion", "probability"


def is_named_as_claim(column: Column) -> bool:
    return not column.levels and column.label.lower().startswith(_NAMES)


def looks_claimed(column: Column) -> bool:
    """By its name, or because it adds up to 1."""
    adds_up = not column.levels and abs(float(np.nansum(column.values)) - 1) < 0.011
    return is_named_as_claim(column) or adds_up


def _spare_columns(s: Any) -> dict[str, Column]:
    table, taken = table_of(s), {s.row, *s.count_columns}
    columns = table.columns if table and s.counted else {}
    return {name: each for name, each in columns.items() if not (each.levels or name in taken)}


def claim_choice() -> Choice:
    """Declare it as `shares`."""
    return Choice(
        "Claimed shares",
        lambda s: {_EQUAL: "Equal"} | {name: c.label for name, c in _spare_columns(s).items()},
        default=lambda s: next((n for n, c in _spare_columns(s).items() if looks_claimed(c)), ""),
        help="A column of shares, percentages or expected counts. Only their ratio matters.",
        place="data",
        when=lambda s: bool(_spare_columns(s)),
        resets_on=("data", "counted", "row", "count_columns"),
    )


def with_claim(s: Any, seen: Tally) -> tuple[Tally, str]:
    """One column of counts as a row, above the ratio that is claimed for them, and its source."""
    ratio, note = [1] * len(seen.rows), ""
    if s.shares != _EQUAL:
        rows = rows_of(s, "row", "count_columns", "shares")
        (labels, _, shares), name = rows.values, rows.columns[-1].label
        if rows.left_out > rows_of(s, "row", "count_columns").left_out or not (
            shares.min() >= 0 < shares.max()
        ):
            raise NoAnswer(
                f"“{name}” needs a share for every count, none negative and not all 0. Choose "
                "other claimed shares under Your data."
            )
        ratio = whole_ratio(np.array([shares[labels == each].sum() for each in np.unique(labels)]))
        note = f"The claim comes from the column “{name}”."
    return Tally.of(SEEN_AND_CLAIMED, seen.rows, [seen.counts[:, 0].tolist(), ratio]), note
