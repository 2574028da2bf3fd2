"""What the views that test a table say in common."""

from collections.abc import Sequence

import numpy as np

from components.figures import Colour, Figure
from components.figures.guess import guess_upright
from components.scene import Grid, Key
from components.wording import counted, number, plain, tex
from pages.chi_square.cells import amount
from stats_engine.chi_square import ChiSquareTest

_MOST_LISTED = 12


def cell_grid(test: ChiSquareTest, names: Sequence[str]) -> Grid:
    """The sum, cell by cell. Of a large table, only the cells that add most."""
    parts, residuals = test.parts().ravel(), test.residuals().ravel()
    listed = np.sort(np.argsort(-parts, kind="stable")[:_MOST_LISTED])
    rows = [
        (
            names[at],
            f"{test.observed.flat[at]:,} ({amount(test.expected.flat[at])})",
            f"{residuals[at]:+,.2f}".replace("-", "−") if abs(residuals[at]) >= 0.005 else "0.00",
            f"{parts[at]:,.3f}",
        )
        for at in listed
    ]
    rows.append(("All cells", f"{test.observed.sum():,}", "", f"{test.statistic:,.3f}"))
    title = "Cell by cell" if parts.size <= _MOST_LISTED else f"The {_MOST_LISTED} largest misses"
    return Grid(("Cell", "Count (expected)", "Residual", "Adds to χ²"), rows, title)


def statistic_key(test: ChiSquareTest) -> Key:
    label = f"χ²{', Yates' * test.yates} ({test.df} df)"
    return Key(label, number(test.statistic), Colour.SAMPLE)


def small_cells(test: ChiSquareTest) -> str:
    if not test.small_cells:
        return ""
    cells = counted(test.small_cells, "expected count is", "expected counts are")
    return f"{cells} under 5, so the curve's p may be off."


def sum_tex(test: ChiSquareTest) -> str:
    """The formula, with its first term filled in."""
    at = int(np.flatnonzero(test.expected)[0])
    seen, due = test.observed.flat[at], tex(test.expected.flat[at])
    form = r"\max(|{} - {}| - 0.5, 0)" if test.yates else "({} - {})"
    miss, first = form.format("O", "E"), form.format(seen, due)
    return rf"""$$
\begin{{aligned}} \chi^2 &= \sum \frac{{{miss}^2}}{{E}} \\
&= \frac{{{first}^2}}{{{due}}} + \dots \\ &= {tex(test.statistic)} \end{{aligned}}
$$"""


def mark_statistic(figure: Figure, _: object, guess: float) -> None:
    guess_upright(figure.panels[-1], guess, f"your guess: {plain(guess)}", height=0.6)
