"""View 4: many experiments with no true gap. Every significant one is a false alarm."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from components.controls import Choice, Draws, IntSlider, LogSlider, Seed, Settings
from components.figures import Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed, gathered
from components.scene import Grid, Key, Scene
from components.wording import MONTE_CARLO, counted, number, percent_with_error, plain, sentences
from pages.t_test import marks
from stats_engine import Estimate, populations
from stats_engine.bootstrap_failures import autocorrelated
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, simulated_share
from stats_engine.t_experiments import (
    LARGEST_GROUP,
    Method,
    Tested,
    by_method,
    every_method,
    null_experiments,
)
from stats_engine.tails import cut_off, t_density
from stats_engine.two_means import summarise

ALPHA = 0.05
NEIGHBOURS = 0.5  # The correlation between one value and the next, where they are linked.
NAMES = {"pooled": "Pooled t", "welch": "Welch's t", "levene": "Levene picks", "z": "z, at ±1.96"}

_POPULATIONS = {
    "normal": populations.normal(),
    "skewed": populations.exponential(),
    "linked": autocorrelated(NEIGHBOURS),
}
_VALUES = Axis("Value, in SDs of B", -9, 9)
_T = Axis("t: the gap in standard errors", -6, 6)


class Alarms(Settings):
    ratio = LogSlider("A's true SD ÷ B's", 0.25, 4.0, default=1.0)
    method = Choice(
        "Test",
        NAMES,
        help="Pooled assumes one SD for both groups, and Welch's does not. “Levene picks” pools "
        "unless Levene's test finds the SDs unequal. z treats the samples' SDs as exact.",
    )
    draws = Draws("Run more experiments", default=1000)
    n_a = IntSlider("Size of A", 3, LARGEST_GROUP, default=10, place="more")
    n_b = IntSlider("Size of B", 3, LARGEST_GROUP, default=30, place="more")
    values = Choice(
        "The values are",
        {
            "normal": "Normal and independent",
            "skewed": "Skewed (exponential)",
            "linked": "Linked: each like the last",
        },
        place="more",
    )
    seed = Seed("New luck", default=2)

    @property
    def experiments(self) -> Repetitions:
        population = _POPULATIONS[self.values]
        return null_experiments(population, self.n_a, self.n_b, sd_ratio=self.ratio, rng=self.seed)


def alarms(s: Alarms) -> Iterator[Scene]:
    if not s.draws:
        figure = Figure()
        figure.panel(_T)
        yield Scene(figure, "No experiments yet. Press +1 to run one, with no true gap.")
        return
    for results in s.experiments.accumulate(lambda rows: every_method(rows, s.n_a), s.draws):
        yield _scene(s, by_method(results))


def _scene(s: Alarms, tests: dict[Method, Tested]) -> Scene:
    figure, chosen = Figure(), tests[cast(Method, s.method)]
    count, alarmed = chosen.t.size, chosen.p <= ALPHA
    outcome = ", a false alarm" if alarmed[-1] else ""
    title = f"Latest experiment: t = {number(chosen.t[-1], 3)}{outcome}"
    top = figure.panel(_VALUES, title=title, box=(0, 1, 0, 0.4))
    _draw_experiment(top, s, s.experiments[count - 1])
    title = f"{NAMES[s.method]}: {counted(count, 'experiment')} with no true gap"
    beyond = _draw_pile(figure.panel(_T, title=title, box=(0, 1, 0.41, 1)), s, chosen)

    rates: dict[str, Estimate] = {
        method: simulated_share(each.p <= ALPHA) for method, each in tests.items()
    }
    rows = [(NAMES[method], percent_with_error(rate)) for method, rate in rates.items()]
    keys = [
        Key("False alarms", percent_with_error(rates[s.method]), Colour.EXTREME),
        Key("Promised, α", "5%", Colour.THEORY),
    ]
    note = sentences(
        MONTE_CARLO,
        s.method in ("welch", "levene")
        and "Each experiment has its own curve and critical value; a typical one is drawn.",
        beyond and f"{beyond:,} beyond the axis {'is' if beyond == 1 else 'are'} counted too.",
    )
    reading = _reading(s, int(alarmed.sum()), count, rates[s.method])
    grid = Grid(("Test", "False alarms"), rows, "On the same experiments")
    return Scene(figure, reading, keys, rates, note, count / s.draws, grid)


def _draw_experiment(panel: Panel, s: Alarms, row: Array) -> None:
    panel.vline(0, Colour.TRUTH)
    samples, rows = np.split(row, [s.n_a]), (0.72, 0.26)
    for values, sd, y, style, letter in zip(
        samples, (s.ratio, 1), rows, marks.STYLES, "AB", strict=True
    ):
        group = summarise(values)
        marks.draw_sample(panel, gathered(values, group.mean, s.moment), group, y, style)
        panel.label(panel.x.low, y, f"{letter}: n = {group.n}, SD {plain(sd)}", style[0], "right")
    marks.draw_means(panel, [values.mean() for values in samples], rows)


def _draw_pile(panel: Panel, s: Alarms, tested: Tested) -> int:
    landed = tested.t.size - (s.moment < 1)
    df = float(np.sort(tested.df)[tested.df.size // 2])
    pile, x = Pile(panel, tested.t[:landed], spread=0.85), panel.x.grid(121)
    pile.draw(extreme=tested.p[:landed] <= ALPHA)
    panel.line(x, pile.height(t_density(x, df)), Colour.THEORY)
    critical = cut_off(ALPHA, df=df)
    panel.segments(([-critical, critical],) * 2, (0, 0.6), Colour.MUTED, width=1.5, dash="dash")
    draw_falling(pile, float(tested.t[-1]), s.moment)
    if s.moment == 1:
        draw_landed(pile)
    panel.label(critical, 0.4, "false alarms", Colour.EXTREME, "right")
    panel.label(-critical, 0.4, "false alarms", Colour.EXTREME, "left")
    panel.label(0.7, 0.8, "what the test expects", Colour.THEORY, "right")
    return pile.beyond


def _reading(s: Alarms, alarmed: int, count: int, rate: Estimate) -> str:
    errors_off = (rate.value - ALPHA) / rate.error
    if count < 200:
        judged = "That is too few experiments to check the promised 5%: run more."
    elif abs(errors_off) <= 3:
        judged = "That is within the simulation's luck of the 5% that the test promises."
    elif errors_off > 0:
        judged = "That is more than the 5% promised: this test's p-values come out too small here."
    else:
        judged = "That is fewer than the 5% promised: so cautious a test misses more real gaps."
    return (
        "A and B have the same true mean, so any significant result is a false alarm. The test "
        f"raised {alarmed:,} in {counted(count, 'experiment')}. {judged}"
    )
