"""View 4: a binomial beside its normal, Poisson and hypergeometric neighbours."""

from collections.abc import Mapping
from functools import cached_property
from typing import Self

import numpy as np

from components.controls import Choice, IntSlider, Settings, Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Grid, Key, Scene
from components.wording import number, plain, sentences
from pages.distributions.marks import BAR_WIDTH, count_ticks, draw_law, places, probability
from stats_engine.binomial_neighbours import (
    Neighbour,
    hypergeometric_neighbour,
    normal_neighbour,
    poisson_neighbour,
)
from stats_engine.discrete_families import Binomial

_LARGEST_N = 50
_NAMES = {"normal": "Normal", "poisson": "Poisson", "hypergeometric": "Hypergeometric"}
_RULES = {
    "normal": "np and n(1 − p) both at least 10",
    "poisson": "n at least 20 and p at most 0.05",
    "hypergeometric": "n at most a tenth of the population",
}


class Neighbours(Settings):
    p = Slider("Chance of success p", 0.01, 0.99, default=0.35, step=0.01)
    n = IntSlider("Tries n", 1, _LARGEST_N, default=30)
    beside = Choice("Compare with", _NAMES)
    population = IntSlider(
        "Population N",
        100,
        2000,
        default=100,
        step=100,
        place=lambda s: "main" if s.beside == "hypergeometric" else "more",
        when=lambda s: s.beside == "hypergeometric" or s.figures,
    )
    k = IntSlider("Cut-off k", 0, lambda s: s.n, default=8, place="more")
    corrected = Switch(
        "Continuity correction: go up to k + ½",
        default=True,
        place="more",
        when=lambda s: s.beside == "normal" or s.figures,
    )
    hold = Switch("Hold the mean np as n moves", place="more")
    figures = Switch("Table of all three", place="more")
    zoom = Switch("Fit the axes to the distribution", place="more")

    def knock_on(self, before: Self) -> Mapping[str, object]:
        if self.hold and self.n != before.n:
            return {"p": float(f"{before.p * before.n / self.n:.6g}")}
        return {}

    @cached_property
    def binomial(self) -> Binomial:
        return Binomial(self.n, self.p)

    @cached_property
    def neighbours(self) -> dict[str, Neighbour]:
        return {
            "normal": normal_neighbour(self.binomial, corrected=self.corrected),
            "poisson": poisson_neighbour(self.binomial),
            "hypergeometric": hypergeometric_neighbour(self.binomial, self.population),
        }

    @property
    def neighbour(self) -> Neighbour:
        return self.neighbours[self.beside]


def neighbours(s: Neighbours) -> Scene:
    other, figure = s.neighbour, Figure()
    top, bottom = _panels(figure, s)
    draw_law(top, s.binomial, opacity=0.35)
    counts = s.binomial.likely_values()
    up_to = counts[: s.k + 1]
    top.bars(up_to, s.binomial.density(up_to), BAR_WIDTH, Colour.TRUTH, opacity=0.7)
    _draw_neighbour(top, s)
    bottom.bars(counts, other.gaps, BAR_WIDTH, Colour.EXTREME)
    bottom.hline(0, Colour.MUTED, width=1, dash="solid")

    handle = top.y.at(0.92)
    top.segments((s.k, s.k), (0, handle), Colour.MUTED, dash="dot")
    top.points(s.k, handle, Colour.MUTED, size=20, letter="k")
    top.grip("k", s.k, handle)

    exact, nearly = float(s.binomial.cdf(s.k)), float(other.at_most(s.k))
    keys = [
        Key(f"Binomial P(X ≤ {s.k})", probability(exact, float(s.binomial.sf(s.k))), Colour.TRUTH),
        Key(f"{_NAMES[s.beside]} says", _says(s, s.beside), Colour.THEORY),
        Key("Largest gap", _gap(other), Colour.EXTREME),
        Key("Rule of thumb", _verdict(other)),
    ]
    numbers = {"binomial": exact, s.beside: nearly, "largest_gap": other.largest_gap}
    note = "The highlighted bars are the counts up to k, which you can drag."
    return Scene(figure, _reading(s), keys, numbers, note, grid=_table(s) if s.figures else None)


def _panels(figure: Figure, s: Neighbours) -> list[Panel]:
    laws = s.binomial, s.neighbour.law
    ends: tuple[float, float] = -3, _LARGEST_N + 2
    if s.zoom:
        bulk = np.append([law.quantile([0.0005, 0.9995]) for law in laws], s.k)
        ends = bulk.min() - 1, bulk.max() + 1
    across = count_ticks(Axis("Successes", *ends))
    tallest = max(float(law.density(places(law, across)).max()) for law in laws)
    reach = max(0.06, 1.3 * s.neighbour.largest_gap)
    rows = [
        ("", 62, Axis("Probability", 0, max(0 if s.zoom else 0.24, 1.25 * tallest))),
        (f"Gap in P(X ≤ k): {_name(s)} minus binomial", 38, Axis("", -reach, reach)),
    ]
    return figure.stack(across, rows)


def _name(s: Neighbours) -> str:
    return "Poisson" if s.beside == "poisson" else s.beside


def _draw_neighbour(panel: Panel, s: Neighbours) -> None:
    law, mean = s.neighbour.law, s.binomial.mean
    x = places(law, panel.x)
    heights = law.density(x)
    if s.beside == "normal":
        panel.line(x, heights, Colour.THEORY)
    else:
        seen = heights > panel.y.high / 500
        panel.points(x[seen], heights[seen], Colour.THEORY, size=8, cell=(1, panel.y.high))
    leftward = mean > panel.x.at(0.6)
    for each, share, name, colour in (
        (law, 0.75, f"{_name(s)} {'curve' if s.beside == 'normal' else 'dots'}", Colour.THEORY),
        (s.binomial, 0.3, "binomial bars", Colour.TRUTH),
    ):
        x = places(each, panel.x)
        heights = each.density(x)
        flank = np.flatnonzero(heights >= share * heights.max())[0 if leftward else -1]
        at = x[flank] + (-0.7 if leftward else 0.7)
        panel.label(at, heights[flank], name, colour, "left" if leftward else "right")


def _says(s: Neighbours, name: str) -> str:
    other = s.neighbours[name]
    rest = float(other.law.sf(s.k + other.shift))
    return probability(float(other.at_most(s.k)), rest, never_certain=name != "hypergeometric")


def _gap(other: Neighbour) -> str:
    return number(round(other.largest_gap, 12), 3)


def _verdict(other: Neighbour) -> str:
    return "met" if other.meets_rule_of_thumb else "not met"


def _reading(s: Neighbours) -> str:
    mean, other = s.binomial.mean, s.neighbour
    idea = {
        "normal": f"The normal curve has the binomial's mean, {plain(round(mean, 4))}, and its "
        "SD, but is always symmetric and has no ends.",
        "poisson": f"The Poisson has the binomial's mean, {plain(round(mean, 4))}, but that is "
        f"also its variance, where the binomial's is {number(s.binomial.variance)}.",
        "hypergeometric": f"The hypergeometric takes {s.n} from {s.population:,} without putting "
        "any back, so each draw changes the chance for the next.",
    }[s.beside]
    return sentences(
        idea,
        f"For k from 0 to {s.n}, their answers for P(X ≤ k) differ by up to {_gap(other)}.",
        f"The rule of thumb for swapping them ({_RULES[s.beside]}) is {_verdict(other)}.",
    )


def _table(s: Neighbours) -> Grid:
    rows = [
        (_NAMES[name].replace("geo", "\u00adgeo"), _says(s, name), _gap(other), _verdict(other))
        for name, other in s.neighbours.items()
    ]
    return Grid(("", f"P(X ≤ {s.k})", "Largest gap", "Rule"), rows)
