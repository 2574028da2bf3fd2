"""View 1's controls, and the two groups that they lead to."""

import math
from dataclasses import dataclass
from functools import cached_property

from components.controls import IntSlider, Seed, Slider, Switch, Typed
from components.controls.steps import round_step, snapped
from components.data import OWN
from pages.ab.columns import Tabled, has_table, outcomes_by_group
from stats_engine import Interval, NoAnswer
from stats_engine.results import Array
from stats_engine.two_means import t_test
from stats_engine.two_proportions import Arm, absolute_lift, run_experiment

POINTS = 100  # Percentage points in a rate of 1.

_MOST_VISITORS = 10**9
_OBSERVATIONAL = ("tips", "penguins")
_HIGHEST_LEVEL = 99


@dataclass(frozen=True)
class Conversions:
    a: Arm
    b: Arm
    what: str = "Conversion rate: the share of visitors who buy"
    note: str = ""


@dataclass(frozen=True, eq=False)
class Amounts:
    a: Array
    b: Array
    what: str
    note: str


@dataclass(frozen=True)
class Scale:
    """The lifts that the chart has room for, and a first idea of one worth shipping."""

    lifts: Interval
    worth: float
    step: float


_SIMULATED_SCALE = Scale(Interval(-7, 9), worth=1.0, step=0.1)


def _simulated(s: "Analyse") -> bool:
    return s.data == "simulated"


def _typed(s: "Analyse") -> bool:
    return s.data == "counts"


def _highest_worth(s: "Analyse") -> float:
    return snapped(s.scale.lifts.high, s.scale.step, math.floor)


class Analyse(Tabled):
    lift = Slider(
        "True lift: B's rate − A's, in points",
        lambda s: -min(s.base, 5.0),
        5.0,
        default=2.0,
        step=0.1,
        help="B's true conversion rate minus A's. From 10% to 12% is 2 percentage points.",
        when=_simulated,
    )
    n = IntSlider("Visitors in each group", 100, 100_000, default=2000, log=True, when=_simulated)
    visitors_a = Typed("A: visitors", 1, _MOST_VISITORS, default=1000, when=_typed)
    converted_a = Typed("A: conversions", 0, lambda s: s.visitors_a, default=100, when=_typed)
    visitors_b = Typed("B: visitors", 1, _MOST_VISITORS, default=1000, when=_typed)
    converted_b = Typed("B: conversions", 0, lambda s: s.visitors_b, default=130, when=_typed)
    random = Switch(
        "Groups were assigned at random",
        help="Only then can a gap be put down to the group, and B be judged worth shipping.",
        when=lambda s: s.data == OWN,
    )
    worth = Slider(
        lambda s: "Worth shipping from" + ("" if s.has_amounts else ", in points"),
        0.0,
        _highest_worth,
        default=lambda s: s.scale.worth,
        step=lambda s: s.scale.step,
        help="The smallest lift that would repay the change. It is your judgement, not the "
        "data's. If lower is better, swap A and B.",
        place=lambda s: "more" if _typed(s) else "main",
        when=lambda s: s.randomised,
        resets_on=("data", "outcome"),
    )
    level = IntSlider(
        "Confidence level",
        80,
        _HIGHEST_LEVEL,
        default=95,
        unit="%",
        place=lambda s: "main" if has_table(s) else "more",
    )
    relative = Switch("Relative lift, in per cent of A", place="more")
    bayes = Switch("Bayes: P(B > A)", place="more", when=lambda s: not s.has_amounts)
    pooled = Switch("Assume equal SDs (pooled t)", place="more", when=lambda s: s.has_amounts)
    zoom = Switch("Zoom in on small lifts", place="more", when=_simulated)
    base = Slider("A's true rate", 1.0, 20.0, default=10.0, unit="%", place="more", when=_simulated)
    split = IntSlider(
        "Planned share for B",
        1,
        99,
        default=50,
        unit="%",
        help="For the sample-ratio check: the share of visitors that was meant to get B.",
        place="more",
        when=lambda s: s.checks_split,
    )
    seed = Seed("New visitors", default=10, when=_simulated)

    @property
    def confidence(self) -> float:
        return self.level / 100

    @property
    def zoomed(self) -> bool:
        return self.zoom and _simulated(self)

    @property
    def randomised(self) -> bool:
        return self.random if self.data == OWN else self.data not in _OBSERVATIONAL

    @property
    def checks_split(self) -> bool:
        return self.randomised and self.data in ("counts", OWN)

    @property
    def has_amounts(self) -> bool:
        try:
            return has_table(self) and isinstance(self.groups, Amounts)
        except NoAnswer:
            return False

    @cached_property
    def groups(self) -> Conversions | Amounts:
        if _simulated(self):
            rates = self.base / POINTS, (self.base + self.lift) / POINTS
            return Conversions(*run_experiment(*rates, self.n, rng=self.seed))
        if _typed(self):
            return Conversions(
                Arm(self.converted_a, self.visitors_a), Arm(self.converted_b, self.visitors_b)
            )
        outcome, a, b, note = outcomes_by_group(self)
        if not outcome.serves_as("outcome"):
            return Amounts(a, b, outcome.label, note)
        counted = outcome.levels[1] if len(outcome.levels) > 1 else "1"
        arms = Arm(int(a.sum()), a.size), Arm(int(b.sum()), b.size)
        return Conversions(*arms, f"Share with {outcome.label} = {counted}", note)

    @cached_property
    def scale(self) -> Scale:
        """It depends on no slider, so the axis holds still."""
        try:
            return _SIMULATED_SCALE if _simulated(self) else _fitted_scale(self.groups)
        except NoAnswer:
            return _SIMULATED_SCALE


def _fitted_scale(groups: Conversions | Amounts) -> Scale:
    widest = _HIGHEST_LEVEL / 100
    if isinstance(groups, Amounts):
        test = t_test(groups.a, groups.b, confidence=widest)
        (low, high), worth = test.lift.interval, test.pooled_sd / 5
    else:
        lifts = absolute_lift(groups.a, groups.b, confidence=widest).interval
        low, high = POINTS * lifts.low, POINTS * lifts.high
        worth = POINTS * groups.a.rate / 10 or high / 4
    luck = (high - low) / 2  # Room for the gaps that equal groups would give.
    low, high = min(low, -luck), max(high, luck, 2 * worth)
    room = (high - low) / 12
    step = round_step((high - low) / 40)
    worth = max(step, snapped(float(f"{worth:.1g}"), step))
    return Scale(Interval(low - room, high + room), worth, step)
