"""View 1: a population, one sample from it, and the means of many samples."""

from collections.abc import Iterator

import numpy as np

from components.controls import Draws, Switch
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed, gathered
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import (
    beside,
    counted,
    number,
    percent,
    percent_with_error,
    sentences,
)
from pages.clt.population import (
    FAR,
    MONTE_CARLO,
    SKETCH_TITLE,
    Populated,
    Sized,
    data_note,
    draw_pinned,
    draw_population,
    draw_sketch,
    estimate_text,
    invitation_to_draw,
    is_blank,
    population_of,
    value_axis,
)
from stats_engine import Estimate, Interval, summaries
from stats_engine.populations import Discrete, Population
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation, central_limit, samples, spacing
from stats_engine.sampling_distributions import (
    SamplingDistribution,
    Smooth,
    exact_distribution,
    has_exact_distribution,
    simulated_distributions,
)
from stats_engine.simulation import simulated_mean, simulated_sd, simulated_share

_MOST_VALUES_DRAWN = 150
_GOLDEN_RATIO = 0.618034  # Spreads a sample's dots evenly, and keeps each where it was as n grows.


class Sampling(Sized):
    n = Sized.n
    population = Populated.population
    skew, gap, chance = Populated.skew, Populated.gap, Populated.chance
    draws = Draws("Draw more samples", default=200)
    curve = Switch(
        "Normal curve", default=True, place="more", when=lambda s: s.population != "cauchy"
    )
    zoom = Switch("Zoom in on the means", place="more", when=lambda s: s.population != "cauchy")


def sampling(s: Sampling) -> Iterator[Scene]:
    if is_blank(s):
        yield invitation_to_draw(s, _panels(s, None, 0)[0])
        return
    population = population_of(s)
    limit = None if population.sd is None else central_limit(population, s.n)
    drawn = samples(population, s.n, rng=s.seed)
    latest = drawn[s.draws - 1] if s.draws else np.empty(0)
    step = spacing(population.values) / s.n if isinstance(population, Discrete) else 0
    pinned = _pinned_distribution(s, population) if s.pin else None
    spread = limit.se if limit else 1.25  # The Cauchy's peak is as high as this normal's.
    for sample_means in drawn.accumulate(summaries.mean, s.draws):
        made = sample_means.size
        landed = sample_means if s.moment >= 1 else sample_means[:-1]
        figure, top, middle, bottom = _panels(s, limit, landed.size)
        if s.population == "drawn":
            draw_sketch(top, s)
        else:
            draw_population(top, population)

        pile = Pile(bottom, landed, spread=spread, spacing=step, origin=population.bulk.low)
        pile.draw()
        if limit:
            _draw_theory(s, limit, pile, top, middle)
        if pinned and landed.size:
            smooth = isinstance(pinned, Smooth)
            edges, density = pinned.histogram(
                Interval(bottom.x.low, bottom.x.high), 300 if smooth else 70
            )
            draw_pinned(bottom, s.pinned, edges, pile.height(density), smooth=smooth)
        strays = _draw_latest(middle, latest, s.moment) if latest.size else 0
        if latest.size:
            draw_falling(pile, float(summaries.mean(latest)), s.moment)
        if s.moment >= 1 and made == s.draws:
            draw_landed(pile)

        numbers = _numbers(population, limit, landed)
        yield Scene(
            figure,
            reading=_reading(s, population, limit, landed),
            keys=_keys(s, population, numbers),
            numbers=numbers,
            note=_note(s, pile, made, strays),
            progress=made / s.draws if s.draws else 1,
        )


def _pinned_distribution(s: Sampling, population: Population) -> SamplingDistribution:
    if has_exact_distribution(population):
        return exact_distribution(population, s.pinned)
    *_, laws = simulated_distributions(population, [s.pinned], draws=2000, rng=s.seed)
    return laws[s.pinned]


def _panels(
    s: Sampling, limit: NormalApproximation | None, count: int
) -> tuple[Figure, Panel, Panel, Panel]:
    figure, x = Figure(), value_axis(s)
    by_hand = s.population == "drawn"
    rows = [
        (SKETCH_TITLE if by_hand else "Population", 36 if by_hand else 24),
        (f"Latest sample: {counted(s.n, 'value')}" if s.draws else "No sample yet", 17),
        (f"Sampling distribution: {counted(count, 'sample mean')}", 59),
    ]
    stacked = [(title, weight, HEIGHT) for title, weight in rows]
    if not (s.zoom and limit):
        top, middle, bottom = figure.stack(x, stacked)
        return figure, top, middle, bottom
    top, middle = figure.stack(x, [stacked[0], (rows[1][0], 34, HEIGHT)], box=(0, 1, 0, 0.5))
    widest = central_limit(population_of(s), min(s.n, s.pinned)) if s.pin else limit
    low, high = widest.within(4.5)
    close = Axis("Sample mean (zoomed in)", low, high) if high - low < x.span else x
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


def _draw_latest(panel: Panel, latest: Array, moment: float) -> int:
    """Draw the sample and its mean, and say how many of its values lie beyond the axis."""
    axis, mean = panel.x, float(summaries.mean(latest))
    strays = (latest < axis.low) | (latest > axis.high)
    shown = np.flatnonzero(strays | (np.arange(latest.size) < _MOST_VALUES_DRAWN))
    rows = 0.15 + 0.5 * ((0.5 + _GOLDEN_RATIO * shown) % 1)
    x, y = gathered(latest[shown], mean, moment), gathered(rows, 0.4, moment)
    left, right = x < axis.low, x > axis.high
    inside, size = ~(left | right), 9 if latest.size <= 30 else 5
    panel.points(x[inside], y[inside], Colour.SAMPLE.faded(0.7), size=size)
    panel.points(axis.at(0.008), y[left], Colour.SAMPLE, size=10, symbol="triangle-left")
    panel.points(axis.at(0.992), y[right], Colour.SAMPLE, size=10, symbol="triangle-right")
    panel.vline(mean, Colour.SAMPLE, width=3, dash="solid")
    at = min(max(mean, axis.low), axis.high)
    side: Side = "left" if at > axis.at(0.65) else "right"
    panel.label(at, 1, f"its mean {beside(mean, axis.span / 50)}", Colour.SAMPLE, side)
    return int(strays.sum())


def _numbers(
    population: Population, limit: NormalApproximation | None, sample_means: Array
) -> dict[str, float | Estimate]:
    numbers: dict[str, float | Estimate]
    if limit is None or population.sd is None:
        numbers = {
            "values_beyond_10": exact_distribution(population, 1).beyond(Interval(-FAR, FAR))
        }
        if sample_means.size:
            numbers["means_beyond_10"] = simulated_share(np.abs(sample_means) > FAR)
        return numbers
    numbers = {"mu": limit.centre, "sigma": population.sd, "standard_error": limit.se}
    if sample_means.size >= 2:
        numbers["mean_of_means"] = simulated_mean(sample_means)
        numbers["sd_of_means"] = simulated_sd(sample_means)
    return numbers


def _keys(s: Sampling, population: Population, numbers: dict[str, float | Estimate]) -> list[Key]:
    def text(name: str) -> str:
        value = numbers.get(name, "–")  # The key keeps its place until there is a figure for it.
        if isinstance(value, str):
            return value
        if population.sd is None:
            return percent_with_error(value) if isinstance(value, Estimate) else percent(value)
        return estimate_text(value) if isinstance(value, Estimate) else number(value)

    if population.sd is None:
        return [
            Key(f"Single values beyond ±{FAR}", text("values_beyond_10"), Colour.TRUTH),
            Key(f"Means beyond ±{FAR}", text("means_beyond_10"), Colour.SIMULATED),
        ]
    keys = [
        Key("Population SD σ", text("sigma"), Colour.TRUTH),
        Key("Standard error σ/√n", text("standard_error"), Colour.THEORY),
        Key("SD of the means", text("sd_of_means"), Colour.SIMULATED),
        Key("Mean of the means", text("mean_of_means"), Colour.SIMULATED),
    ]
    if s.pin:
        pinned = central_limit(population, s.pinned)
        keys.append(Key(f"SE at n = {s.pinned}", number(pinned.se), Colour.MUTED))
    return keys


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


def _note(s: Sampling, pile: Pile, made: int, strays: int) -> str:
    unseen = [
        *[counted(pile.beyond, "mean")] * bool(pile.beyond),
        *[f"{counted(strays, 'value')} of the latest sample (arrowed)"] * bool(strays),
    ]
    return sentences(
        made < s.draws and f"Showing the first {made:,} of {s.draws:,} samples; the rest follow.",
        made >= 2 and MONTE_CARLO,
        unseen and f"Beyond the axis: {' and '.join(unseen)}.",
        made
        and s.n > _MOST_VALUES_DRAWN
        and f"The sample's first {_MOST_VALUES_DRAWN} values are drawn.",
        data_note(s),
    )
