"""View 3: the same numbers, tested as pairs and as two unrelated groups."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.data import Column, ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import interval, number, p_text, sentences
from pages.t_test import judging, marks, paired_tables, reporting
from pages.t_test.judging import Judged, simulated, summarised, typed_mean, typed_sd, typed_size
from stats_engine import Interval
from stats_engine.one_mean import MeanTest, one_sample_from_summary, paired_test
from stats_engine.results import Array
from stats_engine.t_experiments import two_samples
from stats_engine.two_means import TTest, t_test

_MEAN, _SD = 70, 10
_PULSES = Axis("Pulse (beats a minute)", 40, 110)
_CHANGES = Axis("Difference, B − A (beats a minute)", -25, 25)
_TABLES = {
    "sleep": {"first": "drug-1", "second": "drug-2"},
    "lifespans": {"first": "2002", "second": "2007"},
}
_OCCASIONS = {
    "first": r"before|baseline|(?<![a-z])pre(test)?(?![a-z])",
    "second": r"after|follow.?up|(?<![a-z])post(test)?(?![a-z])",
}


class Linked(NamedTuple):
    a: Array
    b: Array
    names: tuple[str, str]
    note: str = ""


class Occasion(ColumnChoice):
    """In a table of age, before and after, the pair is not the first two columns."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        words = _OCCASIONS[self.name]
        named = {name: each for name, each in free.items() if re.search(words, each.label.lower())}
        return super()._likeliest(named or free, settings)


class Pairs(Judged):
    likeness = Slider(
        "Likeness within a pair",
        -0.5,
        0.98,
        default=0.9,
        step=0.02,
        help="The true correlation between a person's two values: 0 is unrelated, 1 in lockstep.",
        when=simulated,
    )
    gap = Slider(
        "True gap, B − A", -10.0, 10.0, default=4.0, step=0.5, unit=" beats", when=simulated
    )
    paired = Switch("Use the pairing", default=True, when=lambda s: not summarised(s))
    n = IntSlider("People", 2, 100, default=12, log=True, place="more", when=simulated)
    mean = typed_mean("Mean of the differences", 1.58)
    sd = typed_sd("SD of the differences", 1.23)
    count = typed_size("Pairs", 10)
    data = DataChoice(
        _TABLES,
        others={"simulated": "Simulated pulses", **judging.SUMMARY},
        loaders={"sleep": paired_tables.sleep, "lifespans": paired_tables.lifespans},
    )
    first = Occasion("A: each pair's first value")
    second = Occasion("B: its second value", besides=("first",))
    seed = Seed("New people", default=25, when=simulated)

    @cached_property
    def linked(self) -> Linked | None:
        """Summary numbers have no pairs to draw, or to pull apart."""
        if summarised(self):
            return None
        if simulated(self):
            drawn = two_samples(
                self.n, mean=_MEAN, gap=self.gap, sd=_SD, correlation=self.likeness, rng=self.seed
            )
            return Linked(*drawn, ("before coffee", "after coffee"))
        rows = rows_of(self, "first", "second")
        (a, b), (first, second) = rows.values, rows.columns
        return Linked(a, b, (first.label, second.label), rows.note)

    @cached_property
    def as_pairs(self) -> MeanTest:
        if self.linked:
            return paired_test(self.linked.a, self.linked.b, **self.options)
        differences = judging.typed_group(self.count, self.mean, self.sd)
        return one_sample_from_summary(differences, **self.options)

    @cached_property
    def as_groups(self) -> TTest | None:
        return self.linked and t_test(self.linked.a, self.linked.b, **self.options)

    @property
    def test(self) -> MeanTest | TTest:
        return self.as_groups if self.as_groups and not self.paired else self.as_pairs


def pairs(s: Pairs) -> Scene:
    figure, test, gap = Figure(), s.test, s.as_pairs.gap
    ends = _ends(test)
    if s.linked and s.as_groups:
        left_out = _draw_pairs(figure, s, s.linked, s.as_groups)
        ratio = s.as_pairs.se / s.as_groups.se
        lesson = (
            f"The paired t test's standard error (SE) is {number(ratio, 2)} times the unpaired."
            if s.paired
            else "Unpaired, the standard error (SE) comes from the whole spread of A and of B."
        )
    else:
        left_out, lesson = _draw_summary(figure, s), ""

    keys = reporting.keys(s, test, "Gap, B − A", gap, ends)
    keys.insert(2, Key("SE", number(test.se), Colour.SAMPLE))
    if s.linked:  # No curve is drawn to show it on.
        keys.insert(4, Key("Critical t", reporting.critical_text(s, test), Colour.MUTED))
    apart = reporting.offset(gap, test.se, " beats" * simulated(s))
    reading = sentences(
        f"B's mean is {apart} A's ({s.interval_name} for the true gap: {interval(*ends)}).",
        lesson,
        reporting.verdict(s, test, "the true gap were 0"),
    )
    note = sentences(
        s.linked and s.paired and "Each line joins a pair; each dot below is a pair's difference.",
        s.linked and not s.paired and "The same numbers, with the links forgotten: Welch's test.",
        reporting.small_print(s, test),
        s.linked and s.linked.note,
        left_out,
    )
    return Scene(figure, reading, keys, reporting.numbers(s, test, gap, ends), note)


def _ends(test: MeanTest | TTest) -> Interval:
    return test.lift.interval if isinstance(test, TTest) else test.interval


def _draw_pairs(figure: Figure, s: Pairs, linked: Linked, groups: TTest) -> str:
    a, b, differences = linked.a, linked.b, linked.b - linked.a
    values = _PULSES if simulated(s) else Axis.around("Value, in the columns' units", a, b)
    top = figure.panel(values, box=(0, 1, 0, 0.47))
    shown, rows = evenly_ranked(differences, marks.MOST_DOTS), (0.74, 0.26)
    if s.paired:
        top.segments((a[shown], b[shown]), rows, Colour.SAMPLE.faded(0.45), width=1.5)
    size = 9 if shown.size <= 40 else 6
    for each, y, (colour, symbol), letter, name, at in zip(
        (a, b), rows, marks.STYLES, "AB", linked.names, (0.92, 0.09), strict=True
    ):
        top.points(each[shown], y, colour.faded(0.8), size=size, symbol=symbol)
        top.label(top.x.low, at, marks.named(letter, name, longest=40), colour, "right")

    reach = s.as_pairs.gap + 3 * groups.se * np.array([-1, 1])
    axis = _CHANGES if simulated(s) else Axis.around("Difference, B − A", differences, reach, 0)
    bottom = figure.panel(axis, box=(0, 1, 0.48, 1))
    _draw_zero(bottom)
    if s.paired:
        marks.draw_sample(bottom, differences, s.as_pairs.sample, 0.78, (Colour.SAMPLE, "circle"))
        marks.draw_means(bottom, s.as_pairs.gap, 0.78)
    for name, test, y in ("paired", s.as_pairs, 0.42), ("unpaired", groups, 0.1):
        colour = Colour.SAMPLE if test is s.test else Colour.MUTED
        marks.draw_interval(bottom, s.as_pairs.gap, _ends(test), y, colour)
        at = marks.inside(bottom, s.as_pairs.gap)
        bottom.label(at, y + 0.01, f"{name}: {p_text(test.p_value)}", colour)
    ends = _ends(groups), _ends(s.as_pairs)
    return sentences(
        f"The bars are {s.interval_name}s.",
        marks.drawing_note(bottom, [differences], *ends) or marks.drawing_note(top, (a, b)),
    )


def _draw_summary(figure: Figure, s: Pairs) -> str:
    test = s.as_pairs
    axis = Axis.around("Difference, B − A", marks.extent(None, test.sample), 0)
    panel = figure.panel(axis, box=marks.TOP)
    _draw_zero(panel)
    marks.draw_sample(panel, None, test.sample, 0.62, (Colour.SAMPLE, "circle"))
    marks.draw_means(panel, test.gap, 0.62)
    marks.draw_interval(panel, test.gap, test.interval, 0.3)
    panel.label(test.gap, 0.29, f"mean, {s.interval_name}", Colour.SAMPLE, "below")
    marks.draw_t(figure, s, test, test.gap, null="if no true gap", method="Paired ")
    return marks.drawing_note(panel, [None], test.interval)


def _draw_zero(panel: Panel) -> None:
    panel.vline(0, Colour.THEORY)
    panel.label(0, 0.96, "no difference", Colour.THEORY, "left")
