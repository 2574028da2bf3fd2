"""View 2: intervals from many fresh samples, and how often each method's cover the truth."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings, Slider, Switch
from components.data import ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure, Panel
from components.figures.intervals import draw_intervals
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, beside, level, percent, percent_with_error, sentences
from pages.bootstrap.methods import ERRORS_TO_BE_SURE, NAMES, figure_name, heading, verdict
from stats_engine import populations
from stats_engine.bootstrap_rules import tail_shares
from stats_engine.mean_coverage import Coverage, CoverageStudy, Method, coverage_steps
from stats_engine.populations import Population
from stats_engine.results import Array

SAMPLES = 10_000
RESAMPLES = 999
STACKED = 40


class Shape(NamedTuple):
    label: str
    make: Callable[[], Population]
    # For the script: the true mean, and `size` values.
    mean_code: str
    draw_code: str


SHAPES = {
    "normal": Shape("Normal", populations.normal, "0", "rng.normal(0, 1, size)"),
    "exponential": Shape(
        "Exponential (skewed)", populations.exponential, "1", "rng.exponential(1, size)"
    ),
    "lognormal": Shape(
        "Lognormal (long tail)", populations.lognormal, "np.exp(0.5)", "rng.lognormal(0, 1, size)"
    ),
    "uniform": Shape("Uniform (flat)", populations.uniform, "0.5", "rng.uniform(0, 1, size)"),
}


class Covering(Settings):
    level = Slider("Confidence level", 50.0, 99.0, default=95.0, step=1, unit="%")
    n = IntSlider("Sample size n", 5, 200, default=20, log=True)
    population = Choice(
        "Population",
        {**{name: shape.label for name, shape in SHAPES.items()}, "data": "A column of data"},
        default=lambda s: "data" if "data" in s.given else "normal",
        resets_on=("data",),
    )
    method = Choice("Intervals to stack", {name: heading(name) for name in NAMES}, place="more")
    compare = Switch("Compare all five methods", place="more")
    data = DataChoice(
        {"countries": {}, "tips": {"column": "tip"}, "penguins": {}},
        when=lambda s: s.population == "data",
    )
    column = ColumnChoice("Column")
    seed = Seed("New samples", default=19)  # Its first stack has a miss on each side.

    @property
    def confidence(self) -> float:
        return self.level / 100

    @property
    def stacked(self) -> Method:
        return next(name for name in NAMES if name == self.method)

    @property
    def methods(self) -> list[Method]:
        """The stacked method, with a familiar one beside it."""
        pair = (self.method, "percentile" if self.method == "t" else "t")
        return [name for name in NAMES if self.compare or name in pair]


def population_of(s: Covering) -> Population:
    if s.population == "data":
        return populations.discrete(*rows_of(s, "column").values)
    return SHAPES[s.population].make()


def studies(s: Covering, population: Population) -> Iterator[CoverageStudy]:
    return coverage_steps(
        population,
        s.n,
        methods=s.methods,
        confidence=s.confidence,
        samples=SAMPLES,
        resamples=RESAMPLES,
        rng=s.seed,
    )


def coverage(s: Covering) -> Iterator[Scene]:
    population = population_of(s)
    for study in studies(s, population):
        made = study.means.size
        figure = Figure()
        missed = _draw_stack(s, figure, study, population.sd or 0)
        _draw_misses(s, figure, study)
        yield Scene(
            figure,
            reading=_reading(s, study.methods[s.stacked], missed),
            keys=_keys(s, study),
            numbers={
                figure_name(name, part): getattr(each, part)
                for name, each in study.methods.items()
                for part in ("covered", "too_low", "too_high")
            },
            note=_note(s, study, figure.panels[0].x),
            progress=made / SAMPLES,
        )


def _split(s: Covering) -> float:
    return 0.52 if s.compare else 0.66


def _draw_stack(s: Covering, figure: Figure, study: CoverageStudy, sd: float) -> int:
    found = study.methods[s.stacked]
    label = rows_of(s, "column").columns[0].label if s.population == "data" else "Mean value"
    panel = figure.panel(
        Axis.around(label, found.truth + 1.4 * sd * np.array([-1, 1])),
        title=f"{level(s.confidence)} {NAMES[s.stacked]} intervals from {STACKED} samples",
        box=(0, 1, 0, _split(s)),
    )
    rows = found.low[:STACKED], found.high[:STACKED], study.means[:STACKED]
    truth = beside(found.truth, sd / 10)
    return draw_intervals(panel, *rows, found.truth, label=f"true mean {truth}")


def _draw_misses(s: Covering, figure: Figure, study: CoverageStudy) -> None:
    """For each method, a bar to the left for intervals that were too low, and one to the right."""
    ticks = {tick / 10: f"{10 * abs(tick)}%" for tick in range(-3, 4)}
    x = Axis("← too low · share of intervals · too high →", -0.4, 0.4, ticks=ticks)
    rows = {-float(row): NAMES[name] for row, name in enumerate(study.methods)}
    panel = figure.panel(
        x,
        Axis("", 0.5 - len(rows), 0.5, ticks=rows),
        title=f"Misses in {study.means.size:,} (dotted = promised)",
        box=(0, 1, _split(s), 1),
    )
    shares = np.array([(c.too_low.value, c.too_high.value) for c in study.methods.values()])
    _draw_bars(panel, np.array(list(rows)), shares, tail_shares(s.confidence)[0])


def _draw_bars(panel: Panel, rows: Array, shares: Array, promised: float) -> None:
    corners = (shares * [-1, 1])[:, [0, 0, 1, 1, 0]]
    heights = np.add.outer(rows, [-0.32, 0.32, 0.32, -0.32, np.nan])
    panel.shape(corners.ravel(), heights.ravel(), Colour.EXTREME, opacity=0.75)
    panel.vline(0, Colour.TRUTH, width=2, dash="solid")
    panel.vline([-promised, promised], Colour.THEORY, dash="dot")
    for row, (low, high) in zip(rows, shares, strict=True):
        left, right = np.clip([low, high], promised, panel.x.high)
        panel.label(-left, row, f"{low:.1%}", Colour.EXTREME, "left")
        panel.label(right, row, f"{high:.1%}", Colour.EXTREME, "right")


def _keys(s: Covering, study: CoverageStudy) -> list[Key]:
    covered = [
        Key(
            f"{heading(name)} covers",
            percent_with_error(each.covered),
            Colour.SIMULATED if name == s.method else Colour.MUTED,
        )
        for name, each in study.methods.items()
    ]
    return [*covered, Key("Promised", level(s.confidence), Colour.THEORY)]


def _reading(s: Covering, found: Coverage, missed: int) -> str:
    low, high = found.too_low, found.too_high
    uneven = abs(low.value - high.value) > ERRORS_TO_BE_SURE * (low.error + high.error)
    side = "low" if low.value > high.value else "high"
    return sentences(
        "Each fresh sample gives one confidence interval, which holds the true mean or does not: "
        f"{missed or 'none'} of these {STACKED} {'miss' if missed > 1 else 'misses'} (×).",
        f"The method's coverage, the share that hold it, is {percent(found.covered.value)} over "
        f"{found.low.size:,} samples: {verdict(found.covered, s.confidence)}.",
        uneven and f"More of the misses are too {side}.",
    )


def _note(s: Covering, study: CoverageStudy, axis: Axis) -> str:
    made, found = study.means.size, study.methods[s.stacked]
    cut = found.low[:STACKED].min() < axis.low or found.high[:STACKED].max() > axis.high
    return sentences(
        made < SAMPLES and f"Showing the first {made:,} of {SAMPLES:,} samples; the rest follow.",
        f"Dotted lines: the promised {level(tail_shares(s.confidence)[0])} on each side.",
        f"Each sample is resampled {RESAMPLES} times.",
        MONTE_CARLO,
        cut and "Some intervals run off the axis.",
        s.population == "data" and "The column is the population, sampled with replacement.",
        s.population == "data" and rows_of(s, "column").note,
    )
