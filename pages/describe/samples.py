"""View 3: a population has one parameter; each sample has its own statistic."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.controls import Choice, Draws, IntSlider
from components.figures import Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, beside, counted, sentences, with_error
from pages.describe.dots import Dots
from pages.describe.population import Populated
from stats_engine import Estimate, NoAnswer, summaries
from stats_engine.descriptives import Description
from stats_engine.finite_population import LARGEST_SAMPLE, random_members
from stats_engine.results import Array
from stats_engine.sampling import spacing
from stats_engine.simulation import simulated_mean


class Measure(NamedTuple):
    of_samples: summaries.Statistic
    of_population: Callable[[Description], float]
    # What the parameter and the statistic are called.
    symbols: tuple[str, str]
    code: str


MEASURES = {
    "mean": Measure(summaries.mean, lambda d: d.mean, ("mean μ", "mean x̄"), "np.mean(x)"),
    "median": Measure(summaries.median, lambda d: d.median, ("median",) * 2, "np.median(x)"),
    "sd": Measure(summaries.sd, lambda d: d.population_sd, ("SD σ", "SD s"), "x.std(ddof=1)"),
    "range": Measure(
        summaries.value_range, lambda d: d.extremes.width, ("range",) * 2, "np.ptp(x)"
    ),
}
_NAMES = {"mean": "Mean", "median": "Median", "sd": "SD", "range": "Range"}


def _largest_n(s: Populated) -> int:
    try:
        return max(3, min(s.rows.values[0].size, LARGEST_SAMPLE))
    except NoAnswer:
        return LARGEST_SAMPLE


class Samples(Populated):
    n = IntSlider(
        "Sample size n", 2, _largest_n, default=10, log=True, resets_on=("data", "column")
    )
    statistic = Choice("Statistic", _NAMES)
    draws = Draws("Draw more samples", default=100, most=20_000)

    @property
    def measure(self) -> Measure:
        return MEASURES[self.statistic]

    @property
    def parameter(self) -> float:
        return self.measure.of_population(self.population)

    def latest(self) -> NDArray[np.int64]:
        if self.population.n < self.n:
            raise NoAnswer(f"There are only {self.population.n} values to sample. Make n smaller.")
        members = random_members(self.population.n, self.n, rng=self.seed)
        return members[self.draws - 1] if self.draws else np.empty(0, dtype=np.int64)


def samples(s: Samples) -> Iterator[Scene]:
    values, latest = s.population.ordered, s.latest()
    own = float(s.measure.of_samples(values[latest])) if latest.size else None
    # Whole-number data put some statistics on a grid, which the pile's bins must follow.
    share = {"mean": 1 / s.n, "median": 1 if s.n % 2 else 0.5, "range": 1}.get(s.statistic, 0)
    step = share * spacing(np.unique(values))
    drawn = random_members(values.size, s.n, rng=s.seed)
    for statistics in drawn.accumulate(lambda rows: s.measure.of_samples(values[rows]), s.draws):
        landed = statistics if s.moment >= 1 else statistics[:-1]
        figure, top, bottom = _panels(s, landed.size)
        dots = _draw_population(top, s, latest, own)
        pile = Pile(bottom, landed, spread=bottom.x.span / 12, spacing=step, origin=own or 0)
        pile.draw()
        bottom.vline(s.parameter, Colour.TRUTH)
        bottom.label(s.parameter, 0.93, f"population {s.measure.symbols[0]}", Colour.TRUTH, "right")
        if own is not None:
            draw_falling(pile, own, s.moment)
        if s.moment >= 1 and statistics.size == s.draws:
            draw_landed(pile)
        progress = statistics.size / s.draws if s.draws else 1
        yield replace(_scene(s, figure, dots, own, landed), progress=progress)


def _panels(s: Samples, count: int) -> tuple[Figure, Panel, Panel]:
    figure, size, name = Figure(), s.population.n, _NAMES[s.statistic]
    title = f"Population of {size:,}" + (f", with a sample of {s.n} picked out" if s.draws else "")
    top = figure.panel(s.axis, title=title, box=(0, 1, 0, 0.52))
    across = replace(s.axis, title=f"{name} of a sample, in the same units")
    if s.statistic in ("sd", "range"):
        widest = s.population.extremes.width * (0.75 if s.statistic == "sd" else 1.1)
        across = replace(across, low=-0.02 * widest, high=widest)
    title = f"The statistic, from {counted(count, 'sample')}"
    return figure, top, figure.panel(across, title=title, box=(0, 1, 0.52, 1))


def _draw_population(panel: Panel, s: Samples, latest: NDArray, own: float | None) -> Dots:
    dots = Dots(panel, s.population.ordered, 0.03, 0.66)
    dots.draw(Colour.TRUTH, opacity=0.5)
    sample = dots.values[latest]
    size = dots.size if s.n > 30 else max(11, dots.size)
    panel.points(dots.x[latest], dots.y[latest], Colour.SAMPLE, size=size, symbol="diamond")
    marks = [("population", s.parameter, dots.values, 0.87, Colour.TRUTH)]
    marks += [("sample", own, sample, 0.72, Colour.SAMPLE)] if own is not None else []
    for (whose, value, values, y, colour), name in zip(marks, s.measure.symbols, strict=False):
        if s.statistic in ("sd", "range"):
            start = values.min() if s.statistic == "range" else float(summaries.mean(values))
            panel.bracket(start, start + value, y, colour)
            panel.label(start + value / 2, y + 0.07, f"{whose} {name}", colour, "centre")
        else:
            is_truth = colour == Colour.TRUTH
            panel.segments((value, value), (0, y), colour, dash="dash" if is_truth else "solid")
            panel.label(value, y, f"{whose} {name}", colour, "right")
    return dots


def _scene(s: Samples, figure: Figure, dots: Dots, own: float | None, landed: Array) -> Scene:
    spread, (of_population, of_sample) = s.population.population_sd, s.measure.symbols
    numbers: dict[str, float | Estimate] = {"parameter": s.parameter}
    keys = [Key(f"Parameter: {of_population}", beside(s.parameter, spread), Colour.TRUTH)]
    if own is not None:
        numbers["statistic"] = own
        keys.append(Key(f"Statistic: {of_sample}", beside(own, spread), Colour.SAMPLE))
    is_simulated = landed.size >= 2 and s.n < s.population.n
    if is_simulated:
        numbers["average_statistic"] = average = simulated_mean(landed)
        keys.append(Key("Average of the pile", with_error(average), Colour.SIMULATED))
    reading = sentences(
        f"The {of_population} of the whole population, {beside(s.parameter, spread)}, is a "
        "parameter: one fixed number, usually unknown.",
        own is not None
        and f"The {of_sample} of this sample, {beside(own, spread)}, is a statistic: it estimates "
        "the parameter, and depends on which members were picked.",
        _moral(s) if s.draws else "Draw a sample to estimate it.",
    )
    note = sentences(s.rows.note, dots.note, is_simulated and MONTE_CARLO)
    return Scene(figure, reading, keys, numbers, note)


def _moral(s: Samples) -> str:
    if s.n == s.population.n:
        apart = ", except that s divides by n − 1 and σ by n" if s.statistic == "sd" else ""
        return f"This sample is a census: it holds everyone, so the two agree{apart}."
    if s.statistic == "range":
        return "A sample's range can fall short of the population's, but never exceed it."
    return "Larger samples tend to land closer."
