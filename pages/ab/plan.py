"""View 2: how many visitors a test needs, and what a test of a given size can find."""

import math

import numpy as np
from numpy.typing import ArrayLike

from components.controls import Choice, IntSlider, LogSlider, Settings, Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, number, percent, plain, sentences
from pages.ab.experiment import POINTS
from stats_engine.power import days_needed, effect_for, power_t, power_two_proportions, size_for
from stats_engine.results import Array
from stats_engine.two_proportions import FEWEST_EXPECTED

_POWER = Axis(
    "Power: chance of a significant result", 0, 104, ticks={p: f"{p}%" for p in range(0, 101, 20)}
)
_SIZES = {10: "10", 1e2: "100", 1e3: "1,000", 1e4: "10k", 1e5: "100k", 1e6: "1M", 1e7: "10M"}
_WEEK = 7


class Plan(Settings):
    lift = Slider(
        "Lift to detect, in points",
        0.2,
        5.0,
        default=2.0,
        step=0.1,
        help="The smallest lift that you would be sorry to miss, in percentage points.",
        when=lambda s: s.converts,
    )
    d = Slider(
        "Lift to detect, in SDs",
        0.02,
        1.0,
        default=0.2,
        step=0.01,
        help="Cohen's d: the gap between the means over the SD of single amounts.",
        when=lambda s: not s.converts,
    )
    n = IntSlider(
        "Visitors in each group",
        100,
        1_000_000,
        default=lambda s: 2000 if s.converts else 200,
        log=True,
        when=lambda s: s.find == "power",
    )
    base = Slider(
        "A's conversion rate",
        1.0,
        90.0,
        default=10.0,
        unit="%",
        help="The share of A's visitors who buy, sign up or do whatever you count.",
        place=lambda s: "main" if s.find == "size" else "more",
        when=lambda s: s.converts,
    )
    find = Choice("Find", {"size": "Sample size", "power": "Power"}, buttons=True)
    power = IntSlider("Power wanted", 50, 99, default=80, unit="%", along="y", place="more")
    alpha = LogSlider("Significance level α", 0.001, 0.2, default=0.05, place="more")
    daily = IntSlider(
        "Visitors a day, in all", 100, 1_000_000, default=1000, log=True, place="more"
    )
    metric = Choice(
        "Outcome", {"conversions": "Conversions", "amounts": "Amounts"}, buttons=True, place="more"
    )
    half = Switch("Compare with half the lift", place="more", when=lambda s: s.find == "size")

    @property
    def converts(self) -> bool:
        return self.metric == "conversions"

    @property
    def effect(self) -> float:
        return self.lift if self.converts else self.d

    @property
    def unit(self) -> str:
        return "SD" if not self.converts else "point" if self.lift == 1 else "points"

    def power_at(self, effect: ArrayLike, n: ArrayLike) -> Array:
        if not self.converts:
            return power_t(effect, n, alpha=self.alpha)
        rate_b = np.minimum(1, (self.base + np.asarray(effect)) / POINTS)
        return power_two_proportions(self.base / POINTS, rate_b, n, alpha=self.alpha)

    def size_needed(self, effect: float) -> int:
        return math.ceil(size_for(lambda n: self.power_at(effect, n), self.power / 100))

    def smallest_effect(self) -> float:
        largest = POINTS - self.base if self.converts else 10
        return effect_for(lambda e: self.power_at(e, self.n), self.power / 100, largest=largest)


def plan(s: Plan) -> Scene:
    return _size(s) if s.find == "size" else _power(s)


def _size(s: Plan) -> Scene:
    figure, n = Figure(), s.size_needed(s.effect)
    ends = (10, 2e7) if s.converts else (2, 1e6)
    across = Axis("Visitors in each group (log scale)", *ends, ticks=_SIZES, log=True)
    panel = figure.panel(across, _POWER)
    sizes, days = panel.x.grid(90), days_needed(n, s.daily)
    _draw_guides(panel, s)
    panel.line(sizes, 100 * s.power_at(s.effect, sizes), Colour.THEORY, width=3)
    _drop(panel, n, s.power, Colour.SAMPLE)
    panel.grip("power", n, s.power)
    panel.label(n, 45, f"{n:,}", Colour.SAMPLE, "right")
    panel.label(n, 97, f"lift: {plain(s.effect)} {s.unit}", Colour.THEORY, "left")
    numbers = {"n": n, "days": days}
    if s.half:
        numbers["n_for_half"] = more = s.size_needed(s.effect / 2)
        panel.line(sizes, 100 * s.power_at(s.effect / 2, sizes), Colour.MUTED, dash="dash")
        _drop(panel, more, s.power, Colour.MUTED)
        panel.label(more, 30, f"half the lift: {more:,}", Colour.MUTED, "right")
    reading = (
        f"To detect {_goal(s)} you need {n:,} visitors in each group: "
        f"{counted(days, 'day')} at {s.daily:,} a day. The power is then {s.power}%: if "
        f"the true lift is that size, that share of tests reach p < {plain(s.alpha)}, and the rest "
        "miss it."
    )
    keys = [
        Key("In each group", f"{n:,}", Colour.SAMPLE),
        Key("In all", f"{2 * n:,}"),
        Key("Days", f"{days:,}"),
        Key("Power", f"{s.power}%"),
    ]
    return Scene(figure, reading, keys, numbers, _note(s, n, days))


def _power(s: Plan) -> Scene:
    figure, days = Figure(), days_needed(s.n, s.daily)
    unit, most = ("percentage points", 6) if s.converts else ("SDs", 1.1)
    panel = figure.panel(Axis(f"True lift ({unit})", 0, most), _POWER)
    power = float(s.power_at(s.effect, s.n))
    effects = most * np.linspace(0, 1, 90) ** 2  # A large test's curve rises right next to 0.
    _draw_guides(panel, s)
    panel.line(effects, 100 * s.power_at(effects, s.n), Colour.THEORY, width=3)
    _drop(panel, s.effect, 100 * power, Colour.SAMPLE)
    panel.grip("lift" if s.converts else "d", s.effect, 100 * power)
    power_text = percent(min(power, 1 - 1e-9), 4)
    panel.label(s.effect + most / 80, 100 * power - 4, power_text, Colour.SAMPLE, "right")
    numbers = {"power": power, "days": days}
    keys = [Key("Power", power_text, Colour.SAMPLE)]
    reading = (
        f"With {s.n:,} visitors in each group, a test has power {power_text} to detect "
        f"{_goal(s)}: that share of such tests reach p < {plain(s.alpha)}."
    )
    if s.converts and s.power_at(POINTS - s.base, s.n) < s.power / 100:
        reading += f" No possible lift would give it {s.power}% power."
    else:
        numbers["smallest_lift"] = smallest = s.smallest_effect()
        _drop(panel, smallest, s.power, Colour.THEORY, symbol="diamond")
        panel.label(smallest, 18, "smallest detectable", Colour.THEORY, "right")
        text = f"{number(smallest)} {'points' if s.converts else 'SD'}"
        keys.append(Key("Smallest detectable lift", text, Colour.THEORY))
        reading += f" The smallest lift that it detects {s.power}% of the time is {text}."
    keys.append(Key(f"Days at {s.daily:,} a day", f"{days:,}"))
    return Scene(figure, reading, keys, numbers, _note(s, s.n, days))


def _draw_guides(panel: Panel, s: Plan) -> None:
    panel.hline(s.power, Colour.MUTED)
    panel.hline(100 * s.alpha, Colour.EXTREME, dash="dot")
    clear_end = panel.x.low if s.find == "size" else panel.x.high
    panel.label(clear_end, s.power, f"{s.power}% wanted", Colour.MUTED, "below")
    panel.label(panel.x.high, 100 * s.alpha, f"α = {plain(s.alpha)}", Colour.EXTREME)


def _drop(panel: Panel, x: float, y: float, colour: Colour, symbol: str = "circle") -> None:
    panel.segments((x, x), (0, y), colour, width=1.5)
    panel.points(x, y, colour, size=13, symbol=symbol)


def _goal(s: Plan) -> str:
    if not s.converts:
        return f"a lift of {plain(s.d)} SD"
    return (
        f"a rise from {plain(s.base)}% to {plain(s.base + s.lift)}% "
        f"({percent(s.lift / s.base)} in relative terms)"
    )


def _note(s: Plan, n: int, days: int) -> str:
    rarer = min(s.base, POINTS - s.base - s.lift) / POINTS
    formula = "z test of two proportions (Fleiss's formula)" if s.converts else "t test"
    return sentences(
        f"For a two-sided {formula}, with equal groups.",
        s.converts
        and n * rarer < FEWEST_EXPECTED
        and "With so few of one outcome expected, the formula is only rough.",
        days < _WEEK and "Run a whole week anyway if visitors differ by the day.",
    )
