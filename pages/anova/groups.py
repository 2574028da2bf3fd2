"""The first view: the variation between groups, set against the variation within them."""

from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Choice, IntSlider, Settings, Slider
from components.controls.settings import Place
from components.data import ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure
from components.scene import Grid, Key, Scene
from components.wording import chance, interval, level, number, p_text, percent, sentences, signed
from pages.anova import groups_marks as marks
from pages.anova.marks import anova_grid, group_axis, names_in
from stats_engine import NoAnswer
from stats_engine.anova import FTest, Groups, summarise_groups
from stats_engine.anova_experiments import groups_with
from stats_engine.results import Array
from stats_engine.tukey import Comparisons, compare_pairs

MOST_PAIRS = 10
_SCORES = Axis("Test score (points)", 24, 78)
# The dots are random, but the sliders fix every figure, so no other seed would change a result.
_LUCK = 11


class Sample(NamedTuple):
    groups: list[Array]
    names: list[str]
    across: Axis
    up: Axis
    note: str = ""


def _made_up(s: "Comparing") -> bool:
    return s.data == "classes"


def _mean_slider(name: str, default: float, place: Place) -> Slider:
    label = f"Mean of class {name}"
    return Slider(
        label, 38.0, 62.0, default=default, step=0.5, along="y", place=place, when=_made_up
    )


class Comparing(Settings):
    c = _mean_slider("C", 57.0, "main")
    sd = Slider("Spread within each class (SD)", 2.0, 10.0, default=7.0, step=0.25, when=_made_up)
    show = Choice(
        "Show",
        {"variation": "Variation", "test": "F test", "pairs": "Pairs"},
        default=lambda s: "variation" if _made_up(s) else "test",
        buttons=True,
    )
    a = _mean_slider("A", 47.0, "more")
    b = _mean_slider("B", 50.0, "more")
    n = IntSlider(
        "Pupils in each class n", 2, 100, default=10, log=True, place="more", when=_made_up
    )
    level = Slider(
        "Confidence level",
        80.0,
        99.5,
        default=95.0,
        step=0.5,
        unit="%",
        place=lambda s: "more" if _made_up(s) else "main",
        when=lambda s: s.show != "variation",
        help="At 95%, a test is made at the 5% level.",
    )
    data = DataChoice(
        {
            "penguins": {"y": "mass", "group": "species"},
            "iris": {"y": "sepal-width", "group": "species"},
            "tips": {"y": "bill", "group": "day"},
            "countries": {"y": "life", "group": "continent"},
        },
        others={"classes": "Three made-up classes"},
    )
    group = ColumnChoice("Groups", "group")
    y = ColumnChoice("Measurement", besides=("group",))

    @property
    def made_up(self) -> bool:
        return _made_up(self)

    @cached_property
    def sample(self) -> Sample:
        if self.made_up:
            groups = groups_with([self.a, self.b, self.c], self.sd, self.n, rng=_LUCK)
            across = group_axis("", ["Class A", "Class B", "Class C"])
            return Sample(groups, list("ABC"), across, _SCORES)
        rows = rows_of(self, "y", "group")
        (y, codes), (measure, sorter) = rows.values, rows.columns
        groups, names = [y[codes == code] for code in np.unique(codes)], names_in(sorter, codes)
        across, up = group_axis(sorter.label, names), Axis.around(measure.label, y, margin=0.14)
        return Sample(groups, names, across, up, rows.note)

    @cached_property
    def summary(self) -> Groups:
        return summarise_groups(self.sample.groups)

    @cached_property
    def pairs(self) -> Comparisons:
        return compare_pairs(self.summary, self.summary.test(), confidence=self.level / 100)

    @property
    def pairs_shown(self) -> list[int]:
        return sorted(np.argsort(-self.pairs.q, kind="stable")[:MOST_PAIRS].tolist())


def comparing(s: Comparing) -> Scene:
    sample, test, figure = s.sample, s.summary.test(), Figure()
    many_pairs = s.show == "pairs" and len(sample.names) > 3
    split = 0.5 if many_pairs else 0.7 if s.show == "variation" else 0.64
    top, lower = figure.panel(sample.across, sample.up, box=(0, 1, 0, split)), (0, 1, split, 1)
    left_out = marks.draw_groups(top, sample.groups, s.summary, explain=s.show == "variation")
    if s.made_up:
        marks.draw_handles(top, {name: getattr(s, name) for name in "abc"})
    numbers = {"ms_between": test.ms, "ms_within": test.residual_ms, "f": test.f}
    numbers |= {"p": test.p_value, "eta_squared": test.eta_squared}
    keys = [
        Key("Variance between", number(test.ms), Colour.SAMPLE),
        Key("Variance within", number(test.residual_ms), Colour.MUTED),
        Key("F = between ÷ within", number(test.f)),
        Key("F test's p", chance(test.p_value), Colour.EXTREME if s.show == "test" else None),
    ]
    grid = None
    if s.show == "variation":
        marks.draw_variances(figure, test, lower, fixed=s.made_up)
        reading = _reading(s, test)
        note = (
            "A variance is an average squared distance. The one between groups counts each "
            "group's gap once for every value in it. p is how often luck gives so large an F."
        )
    elif s.show == "test":
        marks.draw_null(figure, test, 1 - s.level / 100, lower)
        reading, grid = _test_reading(s, test), anova_grid({"Between": test}, "Within")
        terms = "Mean square, a variance, is the sum of squares ÷ its degrees of freedom (df)."
        note = sentences(terms, _welch(s, numbers))
    else:
        names = [f"{sample.names[j]} − {sample.names[i]}" for i, j in s.pairs.pairs]
        marks.draw_pairs(figure, s.pairs, s.pairs_shown, sample.names, lower, fixed=s.made_up)
        reading, grid = _pairs_reading(s), _pairs_grid(s, names, numbers)
        note = sentences(
            "A thick interval with a diamond misses 0. Each p is adjusted for the number of pairs.",
            s.pairs.significant.any() != (test.p_value <= 1 - s.level / 100)
            and "F disagrees here: it weighs all the gaps together, and Tukey one at a time.",
            len(names) > MOST_PAIRS and f"The {MOST_PAIRS} clearest pairs are shown.",
        )
    return Scene(figure, reading, keys, numbers, sentences(note, sample.note, left_out), grid=grid)


def _reading(s: Comparing, test: FTest) -> str:
    if test.f == 0:
        return "The means are all the same, so there is no variation between the groups: F = 0."
    return (
        f"The gaps between groups make up {percent(test.eta_squared)} of all the variation. "
        f"The variance between groups is {number(test.f)} times the variance within them, where "
        f"luck alone would make the two about equal. {_verdict(test, 0.05)}"
    )


def _verdict(test: FTest, alpha: float) -> str:
    if test.p_value <= alpha:
        return f"That is evidence that the true means are not all equal ({p_text(test.p_value)})."
    return f"Luck could explain that, though the true means may differ ({p_text(test.p_value)})."


def _test_reading(s: Comparing, test: FTest) -> str:
    alpha = 1 - s.level / 100
    return sentences(
        f"The gaps between groups make up {percent(test.eta_squared)} of all the variation (η²).",
        f"If the true means were equal, the chance of an F of {number(test.f)} or more would be "
        f"{chance(test.p_value)}: the red tail, p.",
        f"At the {level(alpha)} level that is evidence that the true means are not all equal."
        if test.p_value <= alpha
        else f"At the {level(alpha)} level that is not enough evidence of a difference.",
    )


def _welch(s: Comparing, numbers: dict[str, float]) -> str:
    """The made-up classes have equal spreads, so only a table needs this second opinion."""
    if not s.made_up:
        with suppress(NoAnswer):
            f, df, p = map(float, s.summary.welch())
            numbers |= {"f_welch": f, "p_welch": p}
            return (
                f"Welch's test, which allows unequal spreads, gives F = {number(f)} on "
                f"{s.summary.df[0]} and {number(df)} df, {p_text(p)}."
            )
    return ""


def _pairs_reading(s: Comparing) -> str:
    pairs, sure = s.pairs, level(s.level / 100)
    clearest = int(pairs.q.argmax())
    first, second = (s.sample.names[group] for group in pairs.pairs[clearest])
    found = int(pairs.significant.sum())
    return (
        f"The clearest gap is “{second}” minus “{first}”: {signed(pairs.differences[clearest])} "
        f"({interval(pairs.low[clearest], pairs.high[clearest])}). Intervals that miss 0, and so "
        f"show a difference: {found} of {pairs.q.size}. Tukey's method widens them so that, in "
        f"at least {sure} of experiments, all of them hold their true gaps at once"
        f"{'' if s.made_up else ', provided that the groups are equally spread'}."
    )


def _pairs_grid(s: Comparing, names: list[str], numbers: dict[str, float]) -> Grid:
    pairs, rows = s.pairs, []
    for pair in s.pairs_shown:
        (i, j), p = pairs.pairs[pair] + 1, pairs.p_value(pair)
        gap, low, high = (float(x[pair]) for x in (pairs.differences, pairs.low, pairs.high))
        figures = {"gap": gap, "low": low, "high": high, "tukey_p": p}
        numbers |= {f"{name}_{j}_minus_{i}": value for name, value in figures.items()}
        rows.append([names[pair], signed(gap), number(low), number(high), chance(p)])
    return Grid(["Pair", "Gap", "From", "To", "p"], rows, "Tukey's comparisons")
