"""View 1: a two-way table beside the counts that unrelated rows and columns would give."""

import itertools

import numpy as np

from components.controls import Switch, Tally
from components.data import ColumnChoice, DataChoice
from components.data.frequencies import counted_switch, frequency_column
from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import chance, number, p_text, sentences, shortened
from pages.chi_square import words
from pages.chi_square.bending import Bent, corner_slider, count_table, times_slider
from pages.chi_square.cells import cell_panel, draw_cells, draw_luck
from pages.chi_square.null import draw_curve, statistic_axis
from pages.chi_square.sources import CountColumns, RowNames, looks_counted, tally_of
from pages.chi_square.tables import TWO_WAY
from stats_engine.chi_square import ChiSquareTest, independence_test

_BLANK = Tally.of(["Group A", "Group B"], ["Yes", "No"], [[14, 6], [7, 13]])


class TwoWay(Bent):
    two_way = True

    corner = corner_slider("Top-left count (every total stays)")
    times = times_slider()
    counts = count_table("Type counts, not percentages, and leave out the totals.")
    data = DataChoice(
        {
            **{name: {} for name in TWO_WAY},
            "tips": {"row": "sex", "column": "day"},
            "penguins": {"row": "species", "column": "island"},
        },
        others={"typed": "A table that you type"},
        loaders=TWO_WAY,
        default="coffee",
    )
    counted = counted_switch(looks_counted)
    row = RowNames("Rows", "group")
    column = ColumnChoice(
        "Columns",
        "group",
        besides=("row",),
        when=lambda s: not s.counted or bool(frequency_column(s)),
    )
    count_columns = CountColumns(
        "Columns of counts", most=30, labels=False, besides=("row",), when=lambda s: s.counted
    )

    def source(self) -> tuple[Tally, str]:
        return (_BLANK, "") if self.data == "typed" else tally_of(self, "column")

    def cautions(self) -> str:
        counts = self.table.counts
        has_totals = any(
            len(lines) > 2 and np.array_equal(lines[:-1].sum(axis=0), lines[-1]) and lines.any()
            for lines in (counts, counts.T)
        )
        is_empty = not (counts.any(axis=0).all() and counts.any(axis=1).all())
        return sentences(
            has_totals
            and "The last row or column adds up the others: if it is a total, remove it.",
            is_empty and "Empty rows and columns play no part.",
            self.note(),
        )


class Independence(TwoWay):
    yates = Switch(
        "Yates's correction",
        help="Takes 0.5 off each miss. R and SciPy do this to a 2 × 2 table unless told not to.",
        place="more",
        when=lambda s: s.counts.counts.shape == (2, 2),
    )

    def test(self) -> ChiSquareTest:
        counts = self.shown_table().counts
        return independence_test(counts, yates=self.yates and counts.shape == (2, 2))


def two_way(s: Independence) -> Scene:
    test, table, figure = s.test(), s.table, Figure()
    split = 0.62 if len(table.rows) <= 2 else 0.7
    title = "Observed, and expected (dotted)"
    cells = cell_panel(figure, table, len(table.rows), title, (0, 1, 0, split))
    draw_luck(cells, table, test)
    draw_cells(cells, table, test.observed, test.expected)
    title = "The χ² that luck alone gives"
    draw_curve(figure.panel(statistic_axis(test), title=title, box=(0, 1, split + 0.02, 1)), test)

    pairs = itertools.product(table.rows, table.columns)
    names = [f"{shortened(row, 16)}, {shortened(column, 16)}" for row, column in pairs]
    return Scene(
        figure,
        reading=(
            "If rows and columns were unrelated (the null hypothesis), the bars would be near the "
            f"dotted lines. The red misses give a link of strength V = {number(test.effect)} out "
            f"of 1, and a total miss of χ² = {number(test.statistic)}. By the curve, luck alone "
            f"would miss by at least that much with probability {p_text(test.p_value)}."
        ),
        keys=[
            Key("Strength (Cramér's V)", number(test.effect), Colour.SAMPLE),
            words.statistic_key(test),
            Key("p-value", chance(test.p_value), Colour.EXTREME),
            Key("Individuals", f"{test.observed.sum():,}"),
        ],
        numbers={"v": test.effect, "chi2": test.statistic, "df": test.df, "p": test.p_value},
        note=sentences(
            words.small_cells(test),
            s.cautions(),
            "Bars are shares of a row; luck mostly keeps them in the grey. A residual is miss ÷ "
            "√expected. Degrees of freedom (df) are the cells that totals leave free.",
        ),
        grid=words.cell_grid(test, names),
    )
