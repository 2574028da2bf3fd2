"""View 2's controls, and what the engine finds for them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.controls import Choice, Seed, Slider
from components.controls.steps import round_step, snapped
from components.figures import Axis
from pages.clt.kinds import KINDS
from pages.clt.population import LARGEST_N, Populated, Sized, population_of, value_axis
from stats_engine import Interval, NoAnswer
from stats_engine.normality import NotNormal, fewest_values, normal_limit
from stats_engine.populations import Population
from stats_engine.sampling import NormalApproximation
from stats_engine.sampling_distributions import (
    SamplingDistribution,
    exact_distribution,
    has_exact_distribution,
    simulated_distributions,
)

DRAWS = 10_000
ROUND_SIZES = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, LARGEST_N)


class Name(NamedTuple):
    one: str
    many: str


NAMES = {
    "mean": Name("mean", "means"),
    "sum": Name("sum", "sums"),
    "median": Name("median", "medians"),
    "sd": Name("SD", "SDs"),
    "maximum": Name("maximum", "maxima"),
}
_CUTS = {
    "1.96": "±1.96 SE (normal: 2.5% each)",
    "1.645": "±1.645 SE (normal: 5% each)",
    "2.576": "±2.576 SE (normal: 0.5% each)",
    "3.09": "±3.09 SE (normal: 0.1% each)",
    "value": "At or below a chosen value",
}


def _has_curve(s: "Shape") -> bool:
    try:
        normal_limit(population_of(s), LARGEST_N, statistic=s.statistic)
    except NoAnswer:
        return False
    return True


def _is_simulated(s: "Shape") -> bool:
    try:
        return not has_exact_distribution(population_of(s), statistic=s.statistic)
    except NoAnswer:
        return False


def _charts(s: "Shape") -> dict[str, str]:
    return ({"tails": "Tails"} if _has_curve(s) else {}) | {"centre": "Centre", "qq": "Q–Q plot"}


def _scale(s: "Shape") -> tuple[float, float, float]:
    """Round bounds and a round step for a value of the statistic."""
    if s.cut != "value" or not _has_curve(s):
        return 0, 1, 1
    axis = statistic_axis(s)
    step = round_step(axis.span / 200)
    return snapped(axis.low, step), snapped(axis.high, step), step


def _first_value(s: "Shape") -> float:
    if s.cut != "value" or not _has_curve(s):
        return 0
    low = normal_limit(population_of(s), 30, statistic=s.statistic).within(1).low
    return snapped(low, _scale(s)[2])


class Shape(Sized):
    n = Sized.n
    population = Populated.population
    skew, gap, chance = Populated.skew, Populated.gap, Populated.chance
    statistic = Choice(
        "Statistic", {key: name.one[0].upper() + name.one[1:] for key, name in NAMES.items()}
    )
    chart = Choice("Lower chart", _charts, buttons=True, place="more")
    pin, pinned = Sized.pin, Sized.pinned
    cut = Choice("Tails", _CUTS, place="more", when=_has_curve)
    at = Slider(
        "Chosen value",
        lambda s: _scale(s)[0],
        lambda s: _scale(s)[1],
        default=_first_value,
        step=lambda s: _scale(s)[2],
        place="more",
        when=lambda s: s.cut == "value" and _has_curve(s),
        resets_on=("population", "statistic", "data", "column"),
    )
    seed = Seed("New samples", when=_is_simulated)


def statistic_axis(s: Shape) -> Axis:
    """The statistic in its own units, with room for it at every n."""
    values, title = value_axis(s), f"Sample {NAMES[s.statistic].one}"
    if s.population != "data":
        kind = KINDS[s.population]
        spreads = (-0.03 * kind.largest_sd, kind.largest_sd)
        ends = {"sum": kind.sums, "sd": spreads, "maximum": kind.maxima}
        return Axis(title, *ends.get(s.statistic, kind.values))
    population = population_of(s)
    if s.statistic == "sum":
        widest = normal_limit(population, LARGEST_N, statistic="sum").within(2)
        return Axis.around(title, widest, population.bulk)
    if s.statistic == "sd":
        return Axis.around(title, [0, 2.5 * (population.sd or 0)])
    return replace(values, title=title)


@dataclass(frozen=True)
class Findings:
    """For each n, the statistic's distribution and, unless `why_not`, its normal curve."""

    s: Shape
    population: Population
    laws: Mapping[int, SamplingDistribution]
    limits: Mapping[int, NormalApproximation]
    why_not: str
    simulated: int  # How many samples; 0 if the distributions are exact.

    @property
    def name(self) -> Name:
        return NAMES[self.s.statistic]

    @property
    def pinned(self) -> int | None:
        return self.s.pinned if self.s.pin and self.s.pinned in self.laws else None

    def cuts(self, n: int) -> Interval:
        """Where the tails begin."""
        if self.s.cut == "value":
            return Interval(self.s.at, math.inf)
        return self.limits[n].within(float(self.s.cut))


def findings(s: Shape) -> Iterator[Findings]:
    population, statistic = population_of(s), s.statistic
    if s.n < fewest_values(statistic):
        raise NoAnswer("A single value has no SD: spread takes at least two. Slide n up.")
    exact = has_exact_distribution(population, statistic=statistic)
    ladder = Sized.n.stops(s) if exact and s.chart == "tails" else None
    wanted = {*(() if s.chart == "qq" else ladder or ROUND_SIZES), s.n, s.pinned if s.pin else s.n}
    sizes = sorted(n for n in wanted if n >= fewest_values(statistic))
    try:
        limits, why_not = {n: normal_limit(population, n, statistic=statistic) for n in sizes}, ""
    except NotNormal as reason:
        limits, why_not = {}, str(reason)
    if exact:
        laws = {n: exact_distribution(population, n, statistic=statistic) for n in sizes}
        yield Findings(s, population, laws, limits, why_not, 0)
        return
    for so_far in simulated_distributions(
        population, sizes, statistic=statistic, draws=DRAWS, rng=s.seed
    ):
        yield Findings(s, population, so_far, limits, why_not, so_far[s.n].values.size)
