"""View 2: one sample's mean against a claimed mean, by t or, with a known SD, by z."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from components.controls import Choice, Slider, Switch, Typed
from components.controls.steps import round_step, snapped
from components.data import OWN, ColumnChoice, DataChoice, Rows, rows_of
from components.figures import Axis, Colour, Figure
from components.scene import Key, Scene
from components.wording import beside, interval, number, plain, sentences
from pages.t_test import judging, marks, reporting
from pages.t_test.judging import LARGEST, Judged, summarised, typed_mean, typed_sd, typed_size
from stats_engine import NoAnswer
from stats_engine.mean_interval import varying_sample
from stats_engine.one_mean import MeanTest, one_sample_from_summary, one_sample_test
from stats_engine.two_means import Group, summarise

_TABLES = {
    "heights": {"column": "height"},
    "penguins": {"column": "mass"},
    "tips": {"column": "tip"},
    "diabetes": {"column": "bmi"},
}
_SOURCE = ("data", "column")


class Claims(NamedTuple):
    """The round numbers that the slider runs through: about 7 SEs each side of the mean."""

    low: float
    high: float
    start: float
    step: float


def _claims(sample: Group) -> Claims:
    se = max(sample.se, 1e-10 * abs(sample.mean)) or 1
    step = round_step(se / 4)
    places = (sample.mean + errors * se for errors in (-7, 7, 1.4))
    low, high, start = (snapped(place, step) for place in places)
    return Claims(low, high, start, step)


def _sample_sd(s: "One") -> float:
    return float(f"{s.sample.sd:.2g}")


class One(Judged):
    null = Slider(
        "Claimed mean",
        lambda s: s.claims.low,
        lambda s: s.claims.high,
        default=lambda s: s.claims.start,
        step=lambda s: s.claims.step,
        help="The null hypothesis: the population mean that the test puts on trial.",
        when=lambda s: not s.typing,
        resets_on=_SOURCE,
    )
    claim = Typed(
        "Claimed mean",
        -LARGEST,
        LARGEST,
        default=lambda s: 1000.0 if summarised(s) else 0.0,
        when=lambda s: s.typing,
        resets_on=_SOURCE,
    )
    mean = typed_mean("Sample mean", 990.0)
    sd = replace(typed_sd("Sample SD", 12.5), enabled=lambda s: s.method == "t")
    n = typed_size("Sample size", 30)
    method = Choice(
        "The population's SD is",
        {"t": "Unknown: t", "z": "Known: z"},
        buttons=True,
        help="Choose z only if the SD is known from outside this sample.",
    )
    sigma = Typed(
        "Known SD σ",
        0.0,
        LARGEST,
        default=_sample_sd,
        when=lambda s: s.method == "z",
        resets_on=_SOURCE,
    )
    typing = Switch(
        "Type the claimed mean",
        default=lambda s: s.data in ("summary", OWN),
        place="more",
        resets_on=("data",),
    )
    data = DataChoice(_TABLES, others=judging.SUMMARY, default="heights")
    column = ColumnChoice("Measurement")

    @property
    def folds_alpha(self) -> bool:
        return not self.typing

    @property
    def claimed(self) -> float:
        return self.claim if self.typing else self.null

    @cached_property
    def rows(self) -> Rows | None:
        return None if summarised(self) else rows_of(self, "column")

    @cached_property
    def sample(self) -> Group:
        """For setting up the controls, which must work even where the test will not."""
        try:
            if self.rows:
                return summarise(varying_sample(self.rows.values[0]))
        except NoAnswer:
            return Group(1, 0.0, 1.0)
        return judging.typed_group(self.n, self.mean, self.sd)

    @property
    def claims(self) -> Claims:
        return _claims(self.sample)

    @cached_property
    def test(self) -> MeanTest:
        sigma = judging.usable_sd(self.sigma) if self.method == "z" else None
        if sigma == 0:
            raise NoAnswer("With an SD of 0 there is no noise to judge the gap against. Check σ.")
        if self.rows:
            return one_sample_test(self.rows.values[0], self.claimed, sigma=sigma, **self.options)
        sample = replace(self.sample, sd=sigma or self.sample.sd)
        return one_sample_from_summary(sample, self.claimed, sigma=sigma, **self.options)


def one(s: One) -> Scene:
    figure, test = Figure(), s.test
    mean, ends, claimed = test.sample.mean, test.interval, plain(s.claimed)
    left_out = _draw_sample(figure, s)
    marks.draw_t(figure, s, test, test.gap, null="if the claim holds")

    keys = reporting.keys(s, test, "Sample mean", mean, ends)
    keys.insert(2, Key("Gap in SDs (d)", number(test.cohens_d), Colour.SAMPLE))
    reading = (
        f"The sample's mean, {beside(mean, test.se)}, is {reporting.offset(test.gap, test.se)} the "
        f"claim ({s.interval_name} for the true mean: {interval(*ends)}). "
        + reporting.verdict(s, test, f"the true mean were {claimed}")
    )
    note = sentences(
        f"The SE, SD ÷ √{test.sample.n:,}, is the typical luck in a mean. The red area is p.",
        reporting.small_print(s, test),
        s.rows and s.rows.note,
        left_out,
    )
    return Scene(figure, reading, keys, reporting.numbers(s, test, mean, ends), note)


def _draw_sample(figure: Figure, s: One) -> str:
    test, sample = s.test, s.test.sample
    values, what = (s.rows.values[0], s.rows.columns[0].label) if s.rows else (None, "")
    claims = s.claimed if s.typing else (s.claims.low, s.claims.high)
    axis = Axis.around(what or "Value, in your units", marks.extent(values, sample), claims)
    panel = figure.panel(axis, box=marks.TOP)

    marks.draw_sample(panel, values, sample, 0.58, (Colour.SAMPLE, "circle"))
    marks.draw_means(panel, sample.mean, 0.58)
    marks.draw_interval(panel, sample.mean, test.interval, 0.3)
    panel.segments((s.claimed, s.claimed), (0, 0.8), Colour.THEORY, width=2, dash="dash")
    panel.label(s.claimed, 0.94, f"claim: {plain(s.claimed)}", Colour.THEORY, "centre")
    panel.label(sample.mean, 0.29, f"mean, {s.interval_name}", Colour.SAMPLE, "below")
    if not s.typing:
        panel.points(s.claimed, 0.8, Colour.THEORY, size=13, symbol="diamond")
        panel.grip("null", s.claimed, 0.8)
    return marks.drawing_note(panel, [values], test.interval)
