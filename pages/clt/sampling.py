"""View 1: a population, one sample from it, and the means of many samples."""

from collections.abc import Iterator

import numpy as np

from components.controls import Draws, IntSlider, Switch
from components.data import rows_of
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed, gathered
from components.scene import Key, Scene
from components.wording import beside, counted, number, sentences, with_error
from pages.clt.population import (
    Populated,
    draw_population,
    draw_sketch,
    population_of,
    value_axis,
)
from stats_engine import Estimate, NoAnswer, summaries
from stats_engine.populations import Discrete, Population
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation, central_limit, samples, spacing
from stats_engine.simulation import simulated_mean, simulated_sd

_MOST_VALUES_DRAWN = 150
_GOLDEN_RATIO = 0.618034  # Spreads a sample's dots evenly, and keeps each where it was as n grows.


class Sampling(Populated):
    n = IntSlider("Sample size n", 1, 500, default=5, log=True)
    population = Populated.population
    skew, gap, chance = Populated.skew, Populated.gap, Populated.chance
    draws = Draws("Draw more samples", default=200)
    curve = Switch("Normal curve", default=True, place="more")
    zoom = Switch("Zoom in on the means", place="more")


def sampling(s: Sampling) -> Iterator[Scene]:
    if s.population == "drawn" and not any(s.heights):
        figure, top, *_ = _panels(s, None, 0)
        draw_sketch(top, s)
        yield Scene(figure, "The population is empty. Drag across the top panel to draw one.")
        return
    population = population_of(s)
    limit = None if population.sd is None else central_limit(population, s.n)
    drawn = samples(population, s.n, rng=s.seed)
    latest = drawn[s.draws - 1] if s.draws else np.empty(0)
    for sample_means in drawn.accumulate(summaries.mean, s.draws):
        yield _scene(s, population, limit, latest, sample_means)


def _scene(
    s: Sampling,
    population: Population,
    limit: NormalApproximation | None,
    latest: Array,
    sample_means: Array,
) -> Scene:
    made = sample_means.size
    landed = sample_means if s.moment >= 1 else sample_means[:-1]
    figure, top, middle, bottom = _panels(s, limit, landed.size)
    if s.population == "drawn":
        draw_sketch(top, s)
    else:
        draw_population(top, population)

    step = spacing(population.values) / s.n if isinstance(population, Discrete) else 0
    spread = limit.se if limit else 1.25  # The Cauchy's peak is as high as this normal's.
    pile = Pile(bottom, landed, spread=spread, spacing=step, origin=population.bulk.low)
    pile.draw()
    if limit:
        _draw_theory(s, limit, pile, top, middle)
    if latest.size:
        _draw_latest(middle, latest, s.moment)
        draw_falling(pile, float(summaries.mean(latest)), s.moment)
    if s.moment >= 1 and made == s.draws:
        draw_landed(pile)

    numbers = _numbers(population, limit, landed)
    return Scene(
        figure,
        reading=_reading(s, population, limit, landed),
        keys=_keys(numbers),
        numbers=numbers,
        note=_note(s, pile, made, "sd_of_means" in numbers),
        progress=made / s.draws if s.draws else 1,
    )


def _panels(
    s: Sampling, limit: NormalApproximation | None, count: int
) -> tuple[Figure, Panel, Panel, Panel]:
    figure, x = Figure(), value_axis(s)
    by_hand = s.population == "drawn"
    rows = [
        ("Population: drag here to draw it" if by_hand else "Population", 36 if by_hand else 24),
        (f"Latest sample: {counted(s.n, 'value')}" if s.draws else "No sample yet", 17),
        (f"Sampling distribution: {counted(count, 'sample mean')}", 59),
    ]
    stacked = [(title, weight, HEIGHT) for title, weight in rows]
    if not (s.zoom and limit):
        top, middle, bottom = figure.stack(x, stacked)
        return figure, top, middle, bottom
    top, middle = figure.stack(x, [stacked[0], (rows[1][0], 34, HEIGHT)], box=(0, 1, 0, 0.5))
    close = Axis.around("Sample mean (zoomed in)", limit.centre + limit.se * np.array([-4, 4]))
    return figure, top, middle, figure.panel(close, title=rows[2][0], box=(0, 1, 0.5, 1))


def _draw_theory(
    s: Sampling, limit: NormalApproximation, pile: Pile, top: Panel, middle: Panel
) -> None:
    bottom, centre = pile.panel, limit.centre
    for panel in top, middle, bottom:
        panel.vline(centre, Colour.TRUTH)
    top.label(centre, 0.8, f"μ = {beside(centre, limit.se)}", Colour.TRUTH, "right")
    if s.curve and pile.values.size >= 10:
        x = centre + limit.se * np.linspace(-4, 4, 101)
        bottom.line(x, pile.height(limit.density(x)), Colour.THEORY)
        flank = np.array([centre + 1.3 * limit.se])
        height = pile.height(limit.density(flank))[0]
        bottom.label(flank[0], height + 0.08, "normal curve", Colour.THEORY, "right")
    bottom.bracket(centre - limit.se, centre + limit.se, 0.94, Colour.THEORY)
    bottom.label(centre + limit.se, 0.94, "μ ± 1 SE", Colour.THEORY, "right")


def _draw_latest(panel: Panel, latest: Array, moment: float) -> None:
    mean, shown = float(summaries.mean(latest)), latest[:_MOST_VALUES_DRAWN]
    rows = 0.18 + 0.64 * ((0.5 + _GOLDEN_RATIO * np.arange(shown.size)) % 1)
    x, y = gathered(shown, mean, moment), gathered(rows, 0.5, moment)
    panel.points(x, y, Colour.SAMPLE.faded(0.7), size=9 if shown.size <= 30 else 5)
    panel.vline(mean, Colour.SAMPLE, width=3, dash="solid")
    at = min(max(mean, panel.x.low), panel.x.high)
    panel.label(at, 1, f"its mean {beside(mean, panel.x.span / 50)}", Colour.SAMPLE, "right")


def _numbers(
    population: Population, limit: NormalApproximation | None, sample_means: Array
) -> dict[str, float | Estimate]:
    if limit is None or population.sd is None:
        return {}
    exact = {"mu": limit.centre, "sigma": population.sd, "standard_error": limit.se}
    try:
        centre, sd = simulated_mean(sample_means), simulated_sd(sample_means)
    except NoAnswer:
        return {**exact}
    return {**exact, "mean_of_means": centre, "sd_of_means": sd}


def _keys(numbers: dict[str, float | Estimate]) -> list[Key]:
    labels = {
        "sigma": ("Population SD σ", Colour.TRUTH),
        "standard_error": ("Standard error σ/√n", Colour.THEORY),
        "sd_of_means": ("SD of the means", Colour.SIMULATED),
        "mean_of_means": ("Mean of the means", Colour.SIMULATED),
    }
    return [
        Key(label, with_error(value) if isinstance(value, Estimate) else number(value), colour)
        for name, (label, colour) in labels.items()
        if (value := numbers.get(name)) is not None
    ]


def _reading(
    s: Sampling, population: Population, limit: NormalApproximation | None, sample_means: Array
) -> str:
    if limit is None or population.sd is None:
        return (
            "The Cauchy population has no mean and no SD, so the theorem does not apply and there "
            "is no normal curve. Its wild values keep the mean of any number of values exactly as "
            "spread out as a single one."
        )
    centre, se = beside(limit.centre, limit.se), number(limit.se)
    if s.n == 1:
        theory = (
            "With n = 1 each mean is a single value, so the pile copies the population: centre "
            f"{centre}, SD {se}."
        )
    else:
        theory = (
            f"Means of {s.n} values centre on the population's mean, {centre}, but vary less than "
            f"single values do: their SD, called the standard error (SE), is {se}, against "
            f"{number(population.sd)}."
        )
    if sample_means.size < 10:
        return f"{theory} Draw more samples: each adds one dot to the pile."
    if s.population == "normal":
        return f"{theory} From a normal population they are exactly normal at every n."
    return f"{theory} As n grows, the pile narrows and its shape nears the normal curve."


def _note(s: Sampling, pile: Pile, made: int, has_errors: bool) -> str:
    return sentences(
        made < s.draws and f"Showing the first {made:,} of {s.draws:,} samples; the rest follow.",
        has_errors and "± is the Monte Carlo error: the luck of this simulation.",
        pile.beyond and f"Beyond the axis: {counted(pile.beyond, 'mean')}.",
        s.n > _MOST_VALUES_DRAWN and f"The sample's first {_MOST_VALUES_DRAWN} values are drawn.",
        s.population == "data" and rows_of(s, "column").note,
    )
