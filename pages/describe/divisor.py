"""View 4: why a sample's variance divides by n − 1."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from components.controls import Choice, Draws, IntSlider
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling
from components.figures.strip import jitter
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, counted, number, percent, sentences, with_error
from pages.describe.population import Populated
from stats_engine import Estimate, summaries
from stats_engine.finite_population import expected_variance_estimates, variance_estimates
from stats_engine.populations import discrete
from stats_engine.results import Array
from stats_engine.sampling import samples
from stats_engine.simulation import simulated_mean

_AVERAGES = {"average_over_n": "n", "average_over_n_minus_1": "n − 1"}


class Divisor(Populated):
    n = IntSlider("Sample size n", 2, 30, default=4)
    estimate = Choice("Estimate the", {"variance": "Variance", "sd": "SD"}, buttons=True)
    draws = Draws("Draw more samples", default=1000)

    @property
    def truth(self) -> float:
        population = self.population
        return population.population_sd if self.estimate == "sd" else population.population_variance

    @property
    def symbol(self) -> str:
        return "σ" if self.estimate == "sd" else "σ²"

    def estimates(self, rows: Array) -> Array:
        variances = variance_estimates(rows)
        return np.sqrt(variances) if self.estimate == "sd" else variances


def divisor(s: Divisor) -> Iterator[Scene]:
    drawn = samples(discrete(s.population.ordered), s.n, rng=s.seed)
    latest = drawn[s.draws - 1] if s.draws else None
    for estimates in drawn.accumulate(s.estimates, s.draws):
        landed = (estimates if s.moment >= 1 else estimates[:-1]).reshape(-1, 2)
        figure, (top, *panels) = _panels(s, len(landed))
        _draw_latest(top, s, latest)
        numbers: dict[str, float | Estimate] = {"truth": s.truth}
        keys = [Key(f"The population's {s.symbol}", number(s.truth), Colour.TRUTH)]
        piles = [Pile(*pair, spread=0.5 * s.truth) for pair in zip(panels, landed.T, strict=True)]
        for column, (pile, name) in enumerate(zip(piles, _AVERAGES, strict=True)):
            pile.draw()
            pile.panel.vline(s.truth, Colour.TRUTH, width=2)
            pile.panel.label(s.truth, 0.95, f"true {s.symbol}", Colour.TRUTH, "right")
            if latest is not None:
                draw_falling(pile, s.estimates(latest)[column], s.moment)
            if len(landed) >= 2:
                numbers[name] = average = simulated_mean(pile.values)
                pile.panel.vline(average.value, Colour.THEORY, width=2.5, dash="solid")
                at = min(average.value, s.truth)
                pile.panel.label(at, 0.95, "average", Colour.THEORY, "left")
                label = f"Average, dividing by {_AVERAGES[name]}"
                keys.append(Key(label, with_error(average), Colour.THEORY))
        hidden = piles[1].beyond
        note = sentences(
            s.rows.note,
            hidden and f"Off the lowest chart, but in the average: {counted(hidden, 'sample')}.",
            len(landed) >= 2 and MONTE_CARLO,
        )
        progress = len(estimates) / s.draws if s.draws else 1
        yield Scene(figure, _reading(s), keys, numbers, note, progress)


def _panels(s: Divisor, count: int) -> tuple[Figure, list[Panel]]:
    figure = Figure()
    title = f"Latest sample of {s.n}: sum of squared distances" if s.draws else "No sample yet"
    top = figure.panel(s.axis, title=title, box=(0, 1, 0, 0.33))
    name, units, reach = ("SD", "", 2) if s.estimate == "sd" else ("variance", ", squared", 3)
    across = Axis(f"Estimated {name} (the data's units{units})", 0, reach * s.truth)
    rows = [
        (f"{counted(count, 'sample')}, dividing by n = {s.n}", 42, HEIGHT),
        (f"The same samples, dividing by n − 1 = {s.n - 1}", 58, HEIGHT),
    ]
    across = replace(across, low=-0.02 * across.high)
    return figure, [top, *figure.stack(across, rows, box=(0, 1, 0.33, 1))]


def _draw_latest(panel: Panel, s: Divisor, latest: Array | None) -> None:
    mu = s.population.mean
    panel.vline(mu, Colour.TRUTH, width=2)
    if latest is None:
        return
    mean, y = float(summaries.mean(latest)), 0.08 + 0.55 * jitter(np.arange(s.n))
    panel.segments((latest, mean), (y, y), Colour.SAMPLE.faded(0.4))
    panel.points(latest, y, Colour.SAMPLE, size=10 if s.n <= 10 else 7)
    panel.vline(mean, Colour.SAMPLE, width=2.5, dash="solid")
    for name, centre, colour in ("μ", mu, Colour.TRUTH), ("x̄", mean, Colour.SAMPLE):
        is_left = centre < max(mu, mean) or (mean == mu and name == "μ")
        squares = number(float(summaries.sum_of_squares(latest, about=centre)))
        text = f"from {name}: {squares}"
        panel.label(centre, 0.9, text, colour, "left" if is_left else "right")


def _reading(s: Divisor) -> str:
    if s.estimate == "sd":
        return (
            "Dividing by n − 1 makes the variance right on average, but not its square root. "
            "The root shrinks overestimates more than underestimates, so the SD s still runs "
            "low. The shortfall fades as n grows."
        )
    share = expected_variance_estimates(1, s.n).over_n
    return (
        "Squared distances from a sample's own mean x̄ never add up to more than those from the "
        f"true mean μ. So dividing them by n = {s.n} gives only {percent(share)} of the true "
        f"variance in the long run. Dividing by n − 1 makes up for that exactly, on average."
    )
