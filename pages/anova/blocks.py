"""Blocks: try every treatment in every block, and take the blocks' differences out of the noise."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import plotly.data

from components.controls import Choice, IntSlider, Seed, Settings, Slider, Switch
from components.data import Column, ColumnChoice, ColumnsChoice, DataChoice, Table, rows_of
from components.data.choices import table_of
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import chance, interval, number, p_text, sentences, signed
from pages.anova import marks
from stats_engine import Estimate, NoAnswer
from stats_engine.anova import FTest
from stats_engine.anova_experiments import MOST_BLOCKS, block_experiments, block_power
from stats_engine.results import Array
from stats_engine.simulation import Repetitions
from stats_engine.tukey import compare_pairs
from stats_engine.two_factors import BlockAnova, block_anova, block_table

NOISE, REPEATS = 2.5, 1000
_MOST_LINES = 60
_YIELD = Axis("Yield (kg)", 27, 73, ticks={kg: str(kg) for kg in (30, 40, 50, 60)})


def _americas() -> Table:
    frame = plotly.data.gapminder().query("continent == 'Americas' and year >= 1997")
    years = frame.pivot(index="country", columns="year", values="lifeExp")
    columns = {str(year): Column(str(year), years[year].to_numpy()) for year in years}
    source = (
        "Real, observational: life expectancy (years) in 25 countries, a row for each, by "
        "Gapminder (CC BY), from plotly.data."
    )
    return Table("Life expectancy in the Americas", source, columns)


class Design(NamedTuple):
    table: Array  # A row for each block.
    names: list[str]
    treatment: str
    up: Axis
    note: str = ""


def _simulated(s: "Blocks") -> bool:
    return s.data == "fields"


def _likely_layout(s: "Blocks") -> str:
    """One measurement a row needs two columns of labels, though one may be numbers such as 1–6."""
    table = table_of(s) if s.data == "own" else None
    columns = list(table.columns.values()) if table else []
    recurring = sum(0 < 2 * len(column.groups) <= column.values.size for column in columns)
    return "long" if recurring >= 2 and any(column.is_label for column in columns) else "wide"


class Blocks(Settings):
    spread = Slider(
        "Differences between fields (SD)",
        0.0,
        12.0,
        default=8.0,
        step=0.25,
        unit=" kg",
        when=_simulated,
    )
    step = Slider(
        "True gain from A to B, and B to C",
        0.0,
        6.0,
        default=3.0,
        step=0.1,
        unit=" kg",
        when=_simulated,
    )
    fields = IntSlider("Number of fields", 2, MOST_BLOCKS, default=6, when=_simulated)
    sums = Switch(
        "ANOVA table",
        default=lambda s: not _simulated(s),
        place=lambda s: "more" if _simulated(s) else "main",
    )
    data = DataChoice(
        {"americas": {"columns": "1997,2002,2007"}},
        others={"fields": "Simulated fields"},
        loaders={"americas": _americas},
    )
    layout = Choice(
        "Each row of the table is",
        {"wide": "A block, with a column for each treatment", "long": "One measurement"},
        default=_likely_layout,
        place="data",
        when=lambda s: s.data == "own",
        resets_on=("data",),
    )
    columns = ColumnsChoice("Treatments", most=12, labels=False, when=lambda s: s.layout == "wide")
    treatment = ColumnChoice("Treatments", "group", when=lambda s: s.layout == "long")
    block = ColumnChoice(
        "Blocks", "group", besides=("treatment",), when=lambda s: s.layout == "long"
    )
    y = ColumnChoice(
        "Measurement", besides=("treatment", "block"), when=lambda s: s.layout == "long"
    )
    seed = Seed(default=3, when=_simulated)

    @property
    def simulated(self) -> bool:
        return _simulated(self)

    @property
    def true_means(self) -> list[float]:
        return [50 - self.step, 50, 50 + self.step]

    @property
    def experiments(self) -> Repetitions:
        return block_experiments(
            self.true_means, self.fields, block_sd=self.spread, noise=NOISE, rng=self.seed
        )

    @cached_property
    def design(self) -> Design:
        if self.simulated:
            return Design(self.experiments[0], list("ABC"), "Fertiliser", _YIELD)
        if self.layout == "long":
            rows = rows_of(self, "y", "block", "treatment")
            measure, _, treatment = rows.columns
            table, names = block_table(*rows.values), marks.names_in(treatment, rows.values[2])
            return Design(
                table,
                names,
                treatment.label,
                Axis.around(measure.label, table, margin=0.15),
                rows.note,
            )
        if len(self.columns) < 2:
            raise NoAnswer("Choose a column for each of two or more treatments, under Your data.")
        rows = rows_of(self, "columns")
        table, names = np.column_stack(rows.values), [column.label for column in rows.columns]
        titles = (
            ("Year", "Life expectancy (years)")
            if self.data == "americas"
            else ("Treatment", "Value")
        )
        return Design(
            table, names, titles[0], Axis.around(titles[1], table, margin=0.15), rows.note
        )


def blocks(s: Blocks) -> Scene:
    design, figure = s.design, Figure()
    result, foot = block_anova(design.table), 0.72 if s.simulated else 1
    across = marks.group_axis(design.treatment, design.names, room=21)
    drawn = evenly_ranked(design.table.mean(axis=1), _MOST_LINES)
    for left, title, table, test in (
        (0.0, "Ignoring blocks", design.table, result.ignoring_blocks),
        (0.5, "Blocks levelled", result.levelled, result.treatment),
    ):
        panel = figure.panel(across, design.up, title=title, box=(left, left + 0.5, 0, foot))
        _draw_blocks(panel, table[drawn], result.treatments.means, test)
    numbers: dict[str, float | Estimate] = {
        **marks.numbers_of("treatments", result.treatment),
        **marks.numbers_of("blocks", result.block),
        **marks.numbers_of("ignoring_blocks", result.ignoring_blocks),
    }
    if s.simulated:
        using, ignoring = block_power(s.experiments, REPEATS)
        numbers |= {"found_using_blocks": using, "found_ignoring_blocks": ignoring}
        title = f"{'Difference found' if s.step else 'False alarms'} in {REPEATS:,} repeats"
        rows = marks.row_axis(["Ignoring blocks", "Using blocks"])
        panel = figure.panel(marks.RATES, rows, title=title, box=(0, 1, foot, 1))
        marks.draw_rates(panel, [ignoring, using], alarms=not s.step)
    keys = [
        Key(
            "Noise SD, ignoring blocks",
            number(result.ignoring_blocks.residual_ms**0.5),
            Colour.MUTED,
        ),
        Key("Noise SD, using blocks", number(result.treatment.residual_ms**0.5), Colour.SAMPLE),
        Key("p, ignoring blocks", chance(result.ignoring_blocks.p_value), Colour.MUTED),
        Key("p, using blocks", chance(result.treatment.p_value), Colour.SAMPLE),
    ]
    beyond = ((design.table < design.up.low) | (design.table > design.up.high)).any()
    note = sentences(
        "Each thin line joins one block's values; levelling slides it to the mean of all.",
        s.simulated and "The data are simulated, and ± is the Monte Carlo error.",
        beyond and "Values beyond the axis are still used.",
        marks.thinning_note(drawn.size * len(design.names), design.table.size),
        design.note,
    )
    grid = marks.anova_grid({design.treatment: result.treatment, "Blocks": result.block}, "Noise")
    return Scene(
        figure, _reading(design, result), keys, numbers, note, grid=grid if s.sums else None
    )


def _draw_blocks(panel: Panel, table: Array, means: Array, test: FTest) -> None:
    places = np.arange(means.size)
    panel.lines(places, table, Colour.SAMPLE.faded(0.45), width=1.2)
    size = marks.dot_size(3 * table.size)
    panel.points(np.tile(places, len(table)), table.ravel(), Colour.SAMPLE.faded(0.85), size=size)
    marks.draw_means(panel, means, width=0.5)
    verdict = "significant" if test.p_value <= marks.ALPHA else "not significant"
    text = f"F = {number(test.f, 3)}: {verdict}"
    panel.label(panel.x.low, panel.y.high, text, Colour.THEORY, "right")


def _reading(design: Design, result: BlockAnova) -> str:
    using, ignoring = result.treatment, result.ignoring_blocks
    narrow, wide = (compare_pairs(result.treatments, test) for test in (using, ignoring))
    pair = int(narrow.q.argmax())
    first, second = (design.names[each] for each in narrow.pairs[pair])
    tight, loose = (interval(each.low[pair], each.high[pair]) for each in (narrow, wide))
    agree = (using.p_value <= marks.ALPHA) == (ignoring.p_value <= marks.ALPHA)
    return sentences(
        f"The widest gap, “{second}” minus “{first}”, is {signed(narrow.differences[pair])}.",
        f"Using the blocks, its 95% Tukey interval is {tight} (F test: "
        f"{p_text(using.p_value)}); ignoring them, {loose} ({p_text(ignoring.p_value)}).",
        not agree and "Ignoring the blocks changes the verdict at the 5% level.",
    )
