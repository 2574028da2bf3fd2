"""Two factors at once: does the effect of one depend on the other?"""

from functools import cached_property
from itertools import cycle
from typing import NamedTuple

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.data import ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked, jitter
from components.scene import Key, Scene
from components.wording import chance, number, p_text, sentences, shortened, signed
from pages.anova import marks
from stats_engine.anova_experiments import two_way_sample
from stats_engine.results import Array
from stats_engine.two_factors import TwoWayAnova, two_way_anova

_NOISE = 4
_SYMBOLS = "circle", "square-open", "diamond", "triangle-up-open", "x", "star-open"


class Factor(NamedTuple):
    title: str
    names: list[str]
    codes: Array


class Crossed(NamedTuple):
    y: Array
    a: Factor  # A line for each of its groups.
    b: Factor  # Along the axis.
    up: Axis
    note: str = ""


def _simulated(s: "TwoWay") -> bool:
    return s.data == "plants"


def _effect(label: str, reach: float, default: float, help: str) -> Slider:
    return Slider(label, -reach, reach, default=default, step=0.5, help=help, when=_simulated)


class TwoWay(Settings):
    interaction = _effect(
        "Interaction (g)", 12.0, 7.0, "How much more feeding truly adds at each step of light."
    )
    feed = _effect("Effect of feeding (g)", 12.0, 8.0, "The true gain, averaged over the light.")
    light = _effect("Effect of light (g)", 16.0, 12.0, "The true average gain from shade to sun.")
    plants = IntSlider(
        "Plants in each combination", 2, 25, default=6, place="more", when=_simulated
    )
    lopsided = Switch("Feed mostly the plants in the sun", place="more", when=_simulated)
    parallel = Switch(
        "Best fit with no interaction", place=lambda s: "more" if _simulated(s) else "main"
    )
    data = DataChoice(
        {
            "penguins": {"y": "mass", "lines": "sex", "across": "species"},
            "tips": {"y": "tip", "lines": "smoker", "across": "meal"},
        },
        others={"plants": "Simulated plants"},
    )
    lines = ColumnChoice("First factor (a line for each group)", "group")
    across = ColumnChoice("Second factor (along the axis)", "group", besides=("lines",))
    y = ColumnChoice("Measurement", besides=("lines", "across"))
    seed = Seed(default=1, when=_simulated)

    @property
    def simulated(self) -> bool:
        return _simulated(self)

    @cached_property
    def crossed(self) -> Crossed:
        if not self.simulated:
            rows = rows_of(self, "y", "lines", "across")
            a, b = (
                Factor(column.label, marks.names_in(column, codes), codes)
                for column, codes in zip(rows.columns[1:], rows.values[1:], strict=True)
            )
            y = rows.values[0]
            return Crossed(y, a, b, Axis.around(rows.columns[0].label, y), rows.note)
        fed, sun, n = np.array([[-0.5], [0.5]]), np.array([-1, 0, 1]), self.plants
        truth = 50 + self.light * sun / 2 + fed * (self.feed + self.interaction * sun)
        sizes = [[3 * n, n, 2], [2, n, 3 * n]] if self.lopsided else n
        y, row, column = two_way_sample(truth, sizes, noise=_NOISE, rng=self.seed)
        a = Factor("Feeding", ["not fed", "fed"], row)
        b = Factor("Light", ["Shade", "Half shade", "Sun"], column)
        return Crossed(y, a, b, Axis("Mass of the plant (g)", 24, 76))

    @cached_property
    def result(self) -> TwoWayAnova:
        return two_way_anova(self.crossed.y, self.crossed.a.codes, self.crossed.b.codes)


def two_way(s: TwoWay) -> Scene:
    (y, a, b, up, missing), result, figure = s.crossed, s.result, Figure()
    panel = figure.panel(marks.group_axis(b.title, b.names), up)
    drawn = _draw_cells(panel, s)
    tests = {"a": result.a, "b": result.b, "interaction": result.interaction}
    numbers = {k: v for name, t in tests.items() for k, v in marks.numbers_of(name, t).items()}
    uneven = np.ptp(result.sizes) > 0
    if uneven:
        numbers |= marks.numbers_of("a_ignoring_b", result.a_ignoring_b)
    titles = [shortened(factor.title, 20) for factor in (a, b)]
    if titles[0] == titles[1] or "Interaction" in titles:
        titles = ["First factor", "Second factor"]
    effects = dict(zip([*titles, "Interaction"], tests.values(), strict=True))
    keys = [Key(f"{name}: p", chance(test.p_value)) for name, test in effects.items()]
    if len(a.names) == 2:
        gap = float(np.nanmean(result.additive[1] - result.additive[0]))
        keys.insert(0, Key("Average gap (main effect)", signed(gap), Colour.SAMPLE))
    note = sentences(
        "Large marks: each combination's mean, with its 95% interval.",
        uneven
        and f"Their sizes differ, so each factor is tested allowing for the other (type II); "
        f"“{a.title}” tested first (type I) would have {p_text(result.a_ignoring_b.p_value)}.",
        marks.thinning_note(drawn, y.size),
        ((y < up.low) | (y > up.high)).any() and "Values beyond the axis are still used.",
        missing,
    )
    grid = marks.anova_grid(effects, "Noise", "Two-way ANOVA")
    return Scene(figure, _reading(s), keys, numbers, note, grid=grid)


def _draw_cells(panel: Panel, s: TwoWay) -> int:
    """Returns how many values it drew."""
    (y, a, b, *_), result = s.crossed, s.result
    row, column = (np.unique(factor.codes, return_inverse=True)[1] for factor in (a, b))
    lane = min(0.16, 0.6 / len(a.names))
    x = np.arange(len(b.names)) + lane * (np.arange(len(a.names))[:, None] - (len(a.names) - 1) / 2)
    drawn = evenly_ranked(y, marks.MOST_DOTS)
    dots = x[row[drawn], column[drawn]] + 0.7 * lane * (jitter(drawn) - 0.5)
    if s.parallel:
        panel.lines(x, result.additive, Colour.THEORY, width=1.5, dash="dot")
        panel.label(panel.x.low, panel.y.high, "··· if no interaction", Colour.THEORY, "right")
    for line, (name, symbol) in enumerate(zip(a.names, cycle(_SYMBOLS))):
        own, seen = row[drawn] == line, result.sizes[line] > 0
        panel.points(dots[own], y[drawn][own], Colour.SAMPLE.faded(0.35), size=6, symbol=symbol)
        across, means = x[line, seen], result.means[line, seen]
        panel.line(across, means, Colour.SAMPLE, width=2.5, dash="dash" if line % 2 else "solid")
        panel.points(across, means, Colour.SAMPLE, size=13, symbol=symbol)
        panel.label(
            x[-1, seen][-1] + lane / 2, means[-1], shortened(name, 14), Colour.SAMPLE, "right"
        )
    ends = (result.means + side * result.margins() for side in (-1, 1))
    low, high = (end[result.sizes > 0] for end in ends)
    panel.segments((x[result.sizes > 0],) * 2, (low, high), Colour.SAMPLE)
    return drawn.size


def _reading(s: TwoWay) -> str:
    (_, a, b, *_), result = s.crossed, s.result
    gaps = result.means[-1] - result.means[0]
    if len(a.names) == 2:
        small, large = np.nanargmin(gaps), np.nanargmax(gaps)
        effect = (
            f"The gap “{a.names[1]}” minus “{a.names[0]}” runs from {signed(gaps[small])} "
            f"({b.names[small]}) to {signed(gaps[large])} ({b.names[large]})."
        )
    else:
        worst = np.nanmax(np.abs(result.means - result.additive))
        effect = f"The means miss the best parallel lines by up to {number(worst)}."
    p = p_text(result.interaction.p_value)
    if result.interaction.p_value <= marks.ALPHA:
        return (
            f"{effect} The lines are further from parallel than luck easily explains ({p}): an "
            "interaction. One factor's effect depends on the other, so its average can mislead."
        )
    return (
        f"{effect} The true lines could be parallel ({p}), with each factor adding its own "
        "effect, though few or noisy values can hide an interaction."
    )
