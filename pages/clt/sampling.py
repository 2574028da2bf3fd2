"""View 1: a population, one sample from it, and the means of many samples."""

from collections.abc import Iterator

import numpy as np

from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed, gathered
from components.figures.panel import Side
from components.figures.strip import jitter
from components.scene import Scene
from components.wording import beside, counted
from pages.clt import sampling_words as words
from pages.clt.marks import (
    SKETCH_TITLE,
    draw_pinned,
    draw_population,
    draw_sketch,
    invitation_to_draw,
)
from pages.clt.population import is_blank, population_of, value_axis
from pages.clt.sampling_settings import MOST_VALUES_DRAWN, Sampling
from stats_engine import Interval, summaries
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

        numbers = words.figures(s, population, limit, landed)
        yield Scene(
            figure,
            reading=words.reading(s, population, limit, landed),
            keys=words.keys(s, population, numbers),
            numbers=numbers,
            note=words.note(s, pile, made, strays, spread),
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
        (SKETCH_TITLE if by_hand else "Population", 36 if by_hand else 23),
        (f"Latest sample: {counted(s.n, 'value')}" if s.draws else "No sample yet", 20),
        (f"Sampling distribution: {counted(count, 'sample mean')}", 57),
    ]
    stacked = [(title, weight, HEIGHT) for title, weight in rows]
    if not (s.zoom and limit):
        top, middle, bottom = figure.stack(x, stacked)
        return figure, top, middle, bottom
    top, middle = figure.stack(x, [stacked[0], (rows[1][0], 36, HEIGHT)], box=(0, 1, 0, 0.5))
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
    drawn = strays | (np.arange(latest.size) < MOST_VALUES_DRAWN)
    drawn[[latest.argmin(), latest.argmax()]] = True  # An outlier may be what moved the mean.
    shown = np.flatnonzero(drawn)
    rows = 0.14 + 0.38 * jitter(shown)
    x, y = gathered(latest[shown], mean, moment), gathered(rows, 0.33, moment)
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
