"""View 3: one row of counts beside the shares that somebody claims for them."""

from collections.abc import Iterator

from components import simulated_p
from components.controls import Draws, Seed, Switch, Tally
from components.data import DataChoice
from components.data.frequencies import counted_switch
from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import chance, counted, number, p_text, sentences
from pages.chi_square import words
from pages.chi_square.bending import Bent, corner_slider, count_table, times_slider
from pages.chi_square.cells import cell_panel, draw_cells
from pages.chi_square.claim import claim_choice, with_claim
from pages.chi_square.null import draw_pile, statistic_axis
from pages.chi_square.sources import CountColumns, RowNames, looks_counted, tally_of
from pages.chi_square.tables import ONE_WAY
from stats_engine.chi_square import ChiSquareTest, goodness_of_fit, hardy_weinberg
from stats_engine.chi_square_null import sampled_counts


class Fit(Bent):
    two_way = False

    corner = corner_slider("First count (the total stays)")
    times = times_slider()
    draws = Draws("Simulate the claim", default=1000)
    counts = count_table(
        "The claim is a ratio of whole numbers, such as 9, 3, 3, 1, or percentages.",
        fixed_rows=True,
    )
    fitted = Switch(
        "Fit Hardy–Weinberg shares to these counts",
        help="For genotypes AA, Aa and aa. It takes the place of the claimed ratio.",
        default=lambda s: s.data == "genotypes",
        place="more",
        when=lambda s: len(s.counts.columns) == 3,
    )
    data = DataChoice(
        {**{name: {} for name in ONE_WAY}, "penguins": {"row": "species"}, "tips": {"row": "day"}},
        loaders=ONE_WAY,
    )
    counted = counted_switch(looks_counted)
    row = RowNames("Categories", "group")
    count_columns = CountColumns(
        "Column of counts", most=1, labels=False, besides=("row",), when=lambda s: s.counted
    )
    shares = claim_choice()
    seed = Seed("Redraw all")

    def source(self) -> tuple[Tally, str]:
        seen, note = tally_of(self, "")
        table, source = with_claim(self, seen)
        return table, sentences(source, note)

    @property
    def is_fitted(self) -> bool:
        return self.fitted and len(self.counts.columns) == 3

    def test(self) -> ChiSquareTest:
        seen, ratio = self.shown_table().counts
        if self.is_fitted:
            return goodness_of_fit(seen, hardy_weinberg(seen), estimated=1)
        return goodness_of_fit(seen, ratio)

    @property
    def claim(self) -> str:
        ratio = self.table.cells[1]
        if self.is_fitted:
            return "Hardy–Weinberg shares"
        if len(set(ratio)) == 1:
            return "equal shares"
        written = ":".join(map(str, ratio))
        return f"the ratio {written}" if len(written) <= 30 else "the ratio in the table"


def fit(s: Fit) -> Iterator[Scene]:
    test, table = s.test(), s.table
    null = sampled_counts(test, refit=hardy_weinberg if s.is_fitted else None, rng=s.seed)
    total = int(test.observed.sum())
    for made in null.statistics(s.draws):
        landed, figure = made if s.moment >= 1 else made[:-1], Figure()
        # While its χ² falls, the latest simulated sample takes the place of the real one.
        is_falling = s.moment < 1 and made.size
        shown = null.tables[made.size - 1] if is_falling else test.observed
        title = "A sample from the claim" if is_falling else "Observed, and expected (dotted)"
        cells = cell_panel(figure, table, 1, title, (0, 1, 0, 0.5))
        colour = Colour.SIMULATED if is_falling else Colour.SAMPLE
        draw_cells(cells, table, shown, test.expected, colour)
        heading = f"The χ² of {counted(landed.size, 'sample')} from the claim"
        below = figure.panel(statistic_axis(test), title=heading, box=(0, 1, 0.52, 1))
        pile = draw_pile(below, test, made, s.moment, done=made.size == s.draws)
        simulated = simulated_p.report(test.extreme(landed), "your table")
        exact = {"w": test.effect, "chi2": test.statistic, "df": test.df, "p": test.p_value}
        yield Scene(
            figure,
            reading=(
                f"The claim (the null hypothesis) is {s.claim}. The red misses give a misfit of "
                f"size w = {number(test.effect)}, and a total miss of "
                f"χ² = {number(test.statistic)}. By the curve, a sample of {total:,} from the "
                f"claim would miss by at least that much with probability {p_text(test.p_value)}."
            ),
            keys=[
                Key("Size of misfit (Cohen's w)", number(test.effect), Colour.SAMPLE),
                words.statistic_key(test),
                Key("p from the curve", chance(test.p_value), Colour.THEORY),
                simulated.key,
            ],
            numbers={**exact, **simulated.numbers},
            note=sentences(
                words.small_cells(test),
                s.note(),
                simulated.note,
                pile.beyond and f"Beyond the axis: {counted(pile.beyond, 'sample')}.",
            ),
            progress=made.size / s.draws if s.draws else 1,
            grid=words.cell_grid(test, table.columns),
        )
