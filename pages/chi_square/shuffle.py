"""View 2: the same table shuffled, to see where the curve comes from and when it is wrong."""

from collections.abc import Iterator

from components import simulated_p
from components.controls import Draws, Seed
from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import chance, counted, number, p_text, sentences
from pages.chi_square import words
from pages.chi_square.cells import cell_panel, draw_cells
from pages.chi_square.null import draw_pile, statistic_axis
from pages.chi_square.table import TwoWay
from stats_engine import Estimate
from stats_engine.chi_square import ChiSquareTest, independence_test
from stats_engine.chi_square_null import exact_p, shuffled_tables

# Shuffles × cells: a second or two of a server that a whole class shares.
MOST_CELLS = 10_000_000


class Shuffling(TwoWay):
    corner, times = TwoWay.corner, TwoWay.times
    draws = Draws("Shuffle the table", default=1000)
    seed = Seed("Reshuffle all", default=2)  # Opens on a shuffle with ordinary misses.

    def test(self) -> ChiSquareTest:
        return independence_test(self.shown_table().counts)

    @property
    def shuffles(self) -> int:
        return min(self.draws, MOST_CELLS // self.shown_table().counts.size)


def shuffle(s: Shuffling) -> Iterator[Scene]:
    test, table = s.test(), s.table
    null, exact = shuffled_tables(test, rng=s.seed), exact_p(test)
    latest = null.tables[s.shuffles - 1] if s.shuffles else test.observed
    title = "Your table: press +1 to shuffle it"
    if s.shuffles:
        title = f"Latest shuffle: χ² = {number(null.score(latest[None])[0], 3)}"
    numbers: dict[str, float | Estimate] = {"chi2": test.statistic, "p": test.p_value}
    keys = [words.statistic_key(test), Key("p from the curve", chance(test.p_value), Colour.THEORY)]
    exact_keys = []
    if exact is not None:
        numbers["p_exact"] = exact
        exact_keys = [Key("Exact p (every shuffle)", chance(exact), Colour.EXTREME)]

    for made in null.statistics(s.shuffles):
        landed = made if s.moment >= 1 else made[:-1]
        figure, split = Figure(), 0.45 if len(table.rows) <= 2 else 0.56
        cells = cell_panel(figure, table, len(table.rows), title, (0, 1, 0, split))
        colour = Colour.SIMULATED if s.shuffles else Colour.SAMPLE
        draw_cells(cells, table, latest, test.expected, colour)
        heading = f"The χ² of {counted(landed.size, 'shuffle')}, and the curve"
        below = figure.panel(statistic_axis(test), title=heading, box=(0, 1, split + 0.02, 1))
        pile = draw_pile(below, test, made, s.moment, done=made.size == s.shuffles)
        simulated = simulated_p.report(test.extreme(landed), "your table")
        yield Scene(
            figure,
            reading=_reading(test, int(test.extreme(landed).sum()), landed.size),
            keys=[*keys, simulated.key, *exact_keys],
            numbers={**numbers, **simulated.numbers},
            note=sentences(
                words.small_cells(test),
                s.cautions(),
                simulated.note,
                pile.beyond and f"Beyond the axis: {counted(pile.beyond, 'shuffle')}.",
                s.shuffles < s.draws
                and f"With this many cells, shuffling stops at {s.shuffles:,}.",
            ),
            progress=made.size / s.shuffles if s.shuffles else 1,
        )


def _reading(test: ChiSquareTest, extreme: int, shuffles: int) -> str:
    opening = (
        f"A shuffle deals the {test.observed.sum():,} individuals into the columns at random: "
        "every total stays, and any link is gone."
    )
    if not shuffles:
        return f"{opening} Press +1 to see what χ² luck alone gives."
    return (
        f"{opening} Of {counted(shuffles, 'shuffle')}, {extreme:,} gave a χ² at least as large as "
        f"your {number(test.statistic)}. The curve is a shortcut to that share, and says "
        f"{p_text(test.p_value)}."
    )
