"""View 3: running means close in on μ, unless the sampler is biased or there is no μ."""

import numpy as np
from numpy.typing import NDArray

from components.controls import IntSlider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import beside, counted, number, sentences
from pages.clt.marks import invitation_to_draw, sketch_strip
from pages.clt.population import Populated, data_note, is_blank, population_of, value_axis
from stats_engine import Estimate
from stats_engine.large_numbers import funnel, running_means, sampler_mean
from stats_engine.populations import Population
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation, central_limit
from stats_engine.simulation import simulated_mean, simulated_share

RUNS = 20
ERRORS = 1.96
_LONGEST = 10_000
_SIZES = Axis(
    "Values averaged so far, n",
    0.95,
    1.15 * _LONGEST,
    log=True,
    ticks={10**power: f"{10**power:,}" for power in range(5)},
)
_DRAWN_AT = np.unique(np.geomspace(1, _LONGEST, 130).round().astype(int))
# Their own sliders change μ and σ, so an axis fitted to those would move during a drag.
_ADJUSTABLE = ("lognormal", "bimodal", "rare", "drawn")


class Running(Populated):
    n = IntSlider("Values averaged, n", 1, _LONGEST, default=200, log=True)
    population = Populated.population
    skew, gap, chance = Populated.skew, Populated.gap, Populated.chance
    bias = IntSlider(
        "Bias: keep the larger of two",
        0,
        100,
        default=0,
        step=5,
        unit="%",
        help="How often the sampler looks at two values and records only the larger.",
    )
    zoom = Switch("Zoom in on μ", place="more", when=lambda s: s.population != "cauchy")


def running(s: Running) -> Scene:
    figure = Figure()
    top = sketch_strip(figure, s)
    if is_blank(s):
        return invitation_to_draw(s, figure)
    population = population_of(s)
    title = f"{RUNS} runs, each with its own luck"
    panel = figure.panel(_SIZES, _mean_axis(s, population), title=title, box=(0, 1, top, 1))
    means = running_means(population, s.n, runs=RUNS, bias=s.bias / 100, rng=s.seed)
    ends = means[:, -1]
    if population.sd is None:
        _draw_runs(panel, means)
        return _without_a_mean(s, figure, ends)

    limit, settles = central_limit(population, s.n), sampler_mean(population, bias=s.bias / 100)
    reach = limit.within(ERRORS)
    inside = (ends >= reach.low) & (ends <= reach.high)
    _draw_funnel(panel, population, s.n)
    _draw_runs(panel, means, inside)
    if s.bias:
        panel.hline(settles, Colour.EXTREME, dash="dot")
        text = f"biased limit {beside(settles, panel.y.span / 50)}"
        panel.label(_LONGEST, settles + 0.025 * panel.y.span, text, Colour.EXTREME, "above")
    numbers: dict[str, float | Estimate] = {
        "mu": limit.centre,
        "standard_error": limit.se,
        "settles_at": settles,
        "mean_of_runs": simulated_mean(ends),
        "share_inside": simulated_share(inside),
    }
    fine = population.sd / 10  # Not the SE, so that the digits hold still as n slides.
    keys = [
        Key("Population mean μ", beside(limit.centre, fine), Colour.TRUTH),
        Key("Bold run's mean", beside(ends[0], fine), Colour.SAMPLE),
        Key("Standard error σ/√n", number(limit.se), Colour.THEORY),
        Key("Inside the funnel", f"{inside.sum()} of {RUNS} runs", Colour.SIMULATED),
    ]
    reading = _reading(s, limit, settles, int(inside.sum()), fine)
    note = sentences(
        "At any one large n, the grey funnel holds about 95% of runs that have no bias.",
        not inside.all() and "Diamonds are runs now outside it.",
        _note(s, panel, ends),
    )
    return Scene(figure, reading, keys, numbers, note)


def _mean_axis(s: Running, population: Population) -> Axis:
    values, title = value_axis(s), "Mean so far"
    if population.sd is None:
        return Axis(title, values.low, values.high)
    one = central_limit(population, 1)
    if s.zoom:
        return Axis(title, *one.within(0.3))
    if s.population in _ADJUSTABLE:
        return Axis(title, values.low, values.high)
    low, high = one.within(2.3)
    return Axis(title, max(low, values.low), min(high, values.high))


def _draw_funnel(panel: Panel, population: Population, n: int) -> None:
    sizes, centre = panel.x.grid(80).clip(1), central_limit(population, n).centre
    low, high = funnel(population, sizes, errors=ERRORS)
    panel.band(sizes, low, high, Colour.THEORY, opacity=0.08, outline=1.2)
    panel.hline(centre, Colour.TRUTH)
    spread = panel.y.span / 50
    panel.label(_LONGEST, low[-1], f"μ = {beside(centre, spread)}", Colour.TRUTH, "below")
    at = int(np.argmax(low > panel.y.at(0.12)))
    panel.label(1.3 * sizes[at], low[at], f"μ ± {ERRORS} σ/√n: about 95%", Colour.THEORY, "right")


def _draw_runs(panel: Panel, means: Array, inside: NDArray[np.bool_] | None = None) -> None:
    n, ends = means.shape[1], means[:, -1]
    sizes = np.append(_DRAWN_AT[n > _DRAWN_AT], n)
    panel.lines(sizes, means[1:, sizes - 1], Colour.SIMULATED.faded(0.55), width=1)
    panel.line(sizes, means[0, sizes - 1], Colour.SAMPLE, width=3)
    strays = np.zeros(ends.size, dtype=bool) if inside is None else ~inside
    panel.points(n, ends[~strays], Colour.SIMULATED, size=5)
    panel.points(n, ends[0], Colour.SAMPLE, size=11)
    panel.points(n, ends[strays], Colour.EXTREME, size=7, symbol="diamond")


def _reading(
    s: Running, limit: NormalApproximation, settles: float, inside: int, fine: float
) -> str:
    if s.bias:
        target, mu = (beside(x, min(fine, settles - limit.centre)) for x in (settles, limit.centre))
        return (
            f"For {s.bias}% of its values this sampler keeps the larger of two, so its means "
            f"settle on {target}, not on μ = {mu}. More values shrink the luck but "
            f"never the bias: at n = {s.n:,}, the funnel holds {inside} of the {RUNS} runs."
        )
    return (
        f"Each line is the mean of a growing sample. After {counted(s.n, 'value')}, {inside} of "
        f"the {RUNS} runs are within {number(ERRORS * limit.se)} of μ = "
        f"{beside(limit.centre, fine)}. That distance shrinks like 1/√n, so the means close in on "
        "μ: the law of large numbers."
    )


def _without_a_mean(s: Running, figure: Figure, ends: Array) -> Scene:
    near = np.abs(ends) <= 1
    keys = [
        Key("Bold run's mean", number(ends[0]), Colour.SAMPLE),
        Key("Between −1 and 1", f"{near.sum()} of {RUNS} runs", Colour.SIMULATED),
    ]
    reading = (
        "The Cauchy population has no mean to close in on, so there is no funnel. A run may look "
        "calm for a while, but sooner or later one wild value outweighs all that came before."
    )
    note = _note(s, figure.panels[-1], ends)
    return Scene(figure, reading, keys, {"share_within_1": simulated_share(near)}, note)


def _note(s: Running, panel: Panel, ends: Array) -> str:
    beyond = int(np.count_nonzero((ends < panel.y.low) | (ends > panel.y.high)))
    return sentences(beyond and f"Now beyond the axis: {counted(beyond, 'run')}.", data_note(s))
