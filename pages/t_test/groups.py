"""View 1: two separate groups, the gap between their means, and that gap in standard errors."""

from functools import cached_property
from typing import NamedTuple

from components.controls import Choice, Gesture, IntSlider, Seed, Settings, Slider, Switch
from components.data import OWN, ColumnChoice, DataChoice
from components.data.choices import table_of
from components.data.groups import group_choices, two_groups
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import interval, number, p_text, sentences, signed
from pages.t_test import judging, marks, reporting
from pages.t_test.judging import Judged, simulated, summarised, typed_mean, typed_sd, typed_size
from stats_engine import Interval, NoAnswer
from stats_engine.levene import Levene, levene
from stats_engine.results import Array
from stats_engine.t_experiments import two_samples
from stats_engine.two_means import TTest, t_test, t_test_from_summary

_ROWS = 0.8, 0.2
_PLAIN_SOIL = 150  # The true mean height of A, in cm.
_HEIGHTS = Axis("Sunflower height (cm)", 90, 220)
_TABLES = {
    "penguins": {"outcome": "mass", "group": "sex"},
    "tips": {"outcome": "tip", "group": "meal"},
    "purchases": {"outcome": "amount", "group": "variant"},
    "emails": {"outcome": "amount", "group": "variant"},
}


class Samples(NamedTuple):
    a: Array
    b: Array
    what: str
    names: tuple[str, str]
    note: str = ""


class GapSlider(Slider):
    """Its handle sits at B's true mean, on an axis of heights."""

    def after(self, gesture: Gesture, settings: Settings) -> float:
        x, y = gesture.path[-1]
        return super().after(Gesture("move", path=((x - _PLAIN_SOIL, y),)), settings)


class Groups(Judged):
    gap = GapSlider("True gap, B − A", -30.0, 30.0, default=10.0, unit=" cm", when=simulated)
    sd = Slider(
        "Noise: SD within a group",
        3.0,
        25.0,
        default=15.0,
        unit=" cm",
        help="The standard deviation (SD) is how far one plant typically is from its group's mean.",
        when=simulated,
    )
    n = IntSlider("Plants in each group", 2, 500, default=12, log=True, when=simulated)
    mean_a, sd_a = typed_mean("A: mean", 72.0), typed_sd("A: SD", 8.0)
    n_a = typed_size("A: size", 20)
    mean_b, sd_b = typed_mean("B: mean", 77.0), typed_sd("B: SD", 10.0)
    n_b = typed_size("B: size", 25)
    method = Choice(
        "Test",
        {"welch": "Welch", "pooled": "Pooled"},
        buttons=True,
        help="Welch's test lets each group have its own SD. The pooled test assumes one for both.",
        place=lambda s: "main" if table_of(s) else "more",
    )
    levene = Switch("Levene's test of equal SDs", place="more", when=lambda s: not summarised(s))
    data = DataChoice(_TABLES, others={"simulated": "Simulated sunflowers", **judging.SUMMARY})
    group = ColumnChoice("Group column", "group")
    outcome = ColumnChoice("Measurement", besides=("group",))
    a, b = group_choices()
    seed = Seed("New plants", default=17, when=simulated)

    @property
    def folds_alpha(self) -> bool:
        return table_of(self) is None

    @cached_property
    def samples(self) -> Samples | None:
        """Summary numbers have none."""
        if summarised(self):
            return None
        if simulated(self):
            drawn = two_samples(self.n, mean=_PLAIN_SOIL, gap=self.gap, sd=self.sd, rng=self.seed)
            return Samples(*drawn, _HEIGHTS.title, ("plain soil", "fertiliser"))
        a, b, names, column, note = two_groups(self)
        return Samples(a, b, column.label, names, note)

    @cached_property
    def test(self) -> TTest:
        pooled = self.method == "pooled"
        if self.samples:
            return t_test(self.samples.a, self.samples.b, equal_var=pooled, **self.options)
        a = judging.typed_group(self.n_a, self.mean_a, self.sd_a)
        b = judging.typed_group(self.n_b, self.mean_b, self.sd_b)
        return t_test_from_summary(a, b, equal_var=pooled, **self.options)

    @cached_property
    def spreads(self) -> Levene | str:
        """Levene's test, or why there is none."""
        try:
            return levene(self.samples[:2]) if self.samples and self.levene else ""
        except NoAnswer as advice:
            return str(advice)


def groups(s: Groups) -> Scene:
    figure, test, spreads = Figure(), s.test, s.spreads
    gap, ends = test.lift.estimate, test.lift.interval
    left_out = _draw_groups(figure, s)
    name = "Pooled " if s.method == "pooled" else "Welch's "
    marks.draw_t(figure, s, test, gap, null="if no true gap", method=name)

    numbers = reporting.numbers(s, test, gap, ends) | {"df": test.df, "cohens_d": test.cohens_d}
    keys = reporting.keys(s, test, "Gap, B − A", gap, ends)
    keys.insert(2, Key("Gap in SDs (d)", number(test.cohens_d), Colour.SAMPLE))
    if isinstance(spreads, Levene):
        numbers["p_levene"] = spreads.p_value
        spreads = (
            f"The SDs are {number(test.a.sd)} and {number(test.b.sd)}; Levene's test of equal "
            f"spread in the populations gives F = {number(spreads.f)}, {p_text(spreads.p_value)}."
        )
    apart = reporting.offset(gap, test.se, " cm" * simulated(s))
    reading = (
        f"B's mean is {apart} A's ({s.interval_name} for the true gap: "
        f"{interval(*ends)}). {reporting.verdict(s, test, 'the true means were equal')}"
    )
    note = sentences(
        spreads or "Strokes mark means. The SE is the typical luck in a gap.",
        "The red area is the p-value.",
        reporting.small_print(s, test),
        s.data == OWN and "If the same people were measured twice, use Pairs.",
        s.samples and s.samples.note,
        left_out,
    )
    return Scene(figure, reading, keys, numbers, note)


def _draw_groups(figure: Figure, s: Groups) -> str:
    test, gap, ends = s.test, s.test.lift.estimate, s.test.lift.interval
    a, b, what, names, _ = s.samples or (None, None, "Value, in your units", ("", ""), "")
    extents = marks.extent(a, test.a), marks.extent(b, test.b)
    panel = figure.panel(_HEIGHTS if simulated(s) else Axis.around(what, *extents), box=marks.TOP)

    # The gap is measured from A's mean, so its interval lies around B's.
    around_b = Interval(test.a.mean + ends.low, test.a.mean + ends.high)
    panel.segments((test.a.mean, test.a.mean), (0.36, 0.7), Colour.THEORY, width=1.5, dash="dot")
    panel.bracket(*around_b, 0.43, Colour.SAMPLE, width=3)
    text = f"gap {signed(gap, 3)}, {s.interval_name}"
    panel.label(marks.inside(panel, test.b.mean), 0.44, text, Colour.SAMPLE)
    for values, group, y, style, letter, name in zip(
        (a, b), (test.a, test.b), _ROWS, marks.STYLES, "AB", names, strict=True
    ):
        marks.draw_sample(panel, values, group, y, style)
        panel.label(
            panel.x.low,
            y + (0.15 if y > 0.5 else -0.14),
            marks.named(letter, name),
            style[0],
            "right",
        )
    marks.draw_means(panel, (test.a.mean, test.b.mean), _ROWS)
    if simulated(s):
        _draw_truth(panel, s)
    return marks.drawing_note(panel, (a, b), around_b)


def _draw_truth(panel: Panel, s: Groups) -> None:
    at = _PLAIN_SOIL + s.gap
    panel.points(_PLAIN_SOIL, 0.96, Colour.TRUTH, size=11, symbol="triangle-down")
    panel.points(at, 0.04, Colour.TRUTH, size=15, symbol="triangle-up")
    panel.label(_PLAIN_SOIL + 1.5, 0.96, "true mean", Colour.TRUTH, "right")
    panel.grip("gap", at, 0.04)
