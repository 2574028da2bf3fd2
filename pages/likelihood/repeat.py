"""The Repeat view: each sample has its own hill, and the tops have a bias and a spread."""

from collections.abc import Iterator

import numpy as np

from components.controls import Draws, Seed
from components.figures import HEIGHT, Colour, Figure, Panel, Pile
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    counted,
    number,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.likelihood.sample import Modelled, size_slider
from stats_engine import Estimate
from stats_engine.likelihood import RepeatedEstimates, maximise
from stats_engine.populations import normal_density
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_sd, simulated_share

FEWEST_TO_JUDGE = 20
_HILLS = 8


class Repeat(Modelled):
    n = size_slider(20, "main")
    draws = Draws("Draw more samples", default=1000, most=20_000)
    seed = Seed("New samples")


def repeat(s: Repeat) -> Iterator[Scene]:
    experiment = s.experiment
    latest = [experiment.samples[index] for index in range(s.draws)[-_HILLS:]]
    for found in experiment.accumulate(s.draws):
        figure, made = Figure(), found.estimates.size
        rows = [
            ("The latest samples' likelihoods, each with its top", 1.0, HEIGHT),
            (f"The tops from {counted(made, 'sample')}", 1.7, HEIGHT),
        ]
        hills, tops = figure.stack(s.axis, rows)
        _draw_hills(hills, s, latest)
        beyond = _draw_tops(tops, s, found.estimates)
        numbers = _numbers(s, found)
        note = sentences(
            made < s.draws and f"Showing the first {made:,} of {s.draws:,}; the rest follow.",
            beyond and f"Off the chart, but counted: {counted(beyond, 'estimate')}.",
            numbers and "An interval covers if it holds the truth.",
            numbers and MONTE_CARLO,
        )
        progress = made / s.draws if s.draws else 1
        yield Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, note, progress)


def _draw_hills(panel: Panel, s: Repeat, samples: list[Array]) -> None:
    panel.vline(s.truth, Colour.TRUTH, width=2, dash="solid")
    if not samples:
        return
    fits = [maximise(s.kind.model, sample) for sample in samples]
    thetas = np.clip(panel.x.grid(150), *s.kind.model.limits)
    heights = [0.85 * np.exp(fit.log_curve(thetas) - fit.top) for fit in fits]
    bests = np.array([fit.best for fit in fits])
    panel.lines(thetas, heights, Colour.SIMULATED.faded(0.6), width=1.2)
    panel.line(thetas, heights[-1], Colour.SAMPLE, width=2.5)
    panel.points(bests[:-1], 0.85, Colour.SIMULATED, size=8)
    panel.points(bests[-1], 0.85, Colour.SAMPLE, size=15, symbol="star")


def _draw_tops(panel: Panel, s: Repeat, estimates: Array) -> int:
    """Returns how many lie beyond the axis."""
    spread, falling = s.experiment.predicted_sd, s.moment < 1 and estimates.size > 0
    landed = estimates[:-1] if falling else estimates
    pile = Pile(panel, landed, spread=spread, spacing=s.kind.discrete / s.n)
    pile.draw()
    near = s.truth + spread * np.linspace(-4, 4, 81)
    theory = pile.height(normal_density(near, s.truth, spread))
    panel.vline(s.truth, Colour.TRUTH, width=2, dash="solid")
    panel.label(s.truth, 0.95, f"truth: {plain(s.truth)}", Colour.TRUTH, "right")
    if falling and estimates[-1] < panel.x.high:
        x, y = pile.landing(estimates[-1])
        panel.points(x, 1 + (y - 1) * s.moment, Colour.SAMPLE, size=15, symbol="star")
    if estimates.size >= FEWEST_TO_JUDGE:
        panel.line(near, theory, Colour.THEORY, width=1.5, dash="dash")
        if near[52] < panel.x.high:
            panel.label(near[52], theory[52] + 0.1, "theory", Colour.THEORY, "right")
        if (mean := float(estimates.mean())) < panel.x.high:
            panel.vline(mean, Colour.THEORY, dash="dot")
            panel.label(mean, 0.95, "their mean", Colour.THEORY, "left")
    return pile.beyond


def _numbers(s: Repeat, found: RepeatedEstimates) -> dict[str, Estimate]:
    estimates, covered = found
    if estimates.size < FEWEST_TO_JUDGE:
        return {}
    numbers = {"coverage": simulated_share(covered)}
    # Any sample from t may have no finite top, so that estimator has no mean and no SD.
    if s.model == "t":
        return numbers | {"no_top": simulated_share(np.isinf(estimates))}
    return numbers | {"bias": simulated_mean(estimates - s.truth), "sd": simulated_sd(estimates)}


def _keys(s: Repeat, numbers: dict[str, Estimate]) -> list[Key]:
    if not numbers:
        return []
    if s.model == "t":
        found = [Key("No finite top", percent_with_error(numbers["no_top"]), Colour.SIMULATED)]
    else:
        found = [
            Key("Bias", with_error(numbers["bias"]), Colour.SIMULATED),
            Key("SD of the estimates", with_error(numbers["sd"]), Colour.SIMULATED),
        ]
    return [
        *found,
        Key("SD by large-n theory", number(s.experiment.predicted_sd), Colour.THEORY),
        Key("95% intervals that cover", percent_with_error(numbers["coverage"])),
    ]


def _reading(s: Repeat, numbers: dict[str, Estimate]) -> str:
    if not numbers:
        return (
            "Each sample has its own hill, so each gives its own estimate. "
            f"Draw {FEWEST_TO_JUDGE} or more to see where they centre and how they scatter."
        )
    if s.model == "t":
        return (
            f"In {percent_with_error(numbers['no_top'])} of these samples the hill never turns "
            "down, so the estimate is infinite. That is possible at any n, so the estimates have "
            "no mean and no SD, though most close in on the truth as n grows."
        )
    known = "In the long run it is exactly 0: this rule is unbiased."
    if s.model == "sd":
        known = "In the long run it is negative: this rule runs low, less so as n grows."
    return (
        "Each top is an estimate, and "
        f"their mean minus the truth is the bias, here {with_error(numbers['bias'])}. "
        f"{known} Single estimates still scatter, with SD {with_error(numbers['sd'])}."
    )
