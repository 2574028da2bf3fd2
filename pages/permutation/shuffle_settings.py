"""View 1's controls, and the two groups that they choose."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np

from components.controls import Choice, Draws, Gesture, Seed, Settings, Slider, Switch
from components.controls.steps import round_step, snapped
from components.data import Column, ColumnChoice, DataChoice, Table
from components.data.frequencies import counted_switch
from components.data.groups import TwoGroups, group_choices
from components.wording import as_text
from pages.permutation.groups import count_choice, groups_of
from pages.permutation.sides import Sided
from stats_engine import NoAnswer
from stats_engine.permutation import (
    Centre,
    PermutationTest,
    exact_test,
    gap_sd,
    log10_labellings,
    permutation_steps,
    permutation_test,
)
from stats_engine.results import Array

# Shuffles × rows: a second or two of a server that a whole class shares.
MOST_DEALT = 400_000_000
# Labellings × rows that can be gone through while a slider is held: two groups of 8.
_MOST_LISTED = 250_000
# A frequency list is written out in full, so it is held to the size of a table.
_MOST_COUNTED = 200_000


def _seedlings(tallest: float = 23.0) -> Table:
    heights = [14.2, 17.5, 12.1, 19.8, 15.6, 16.4, 18.9, 21.3, 16.8, tallest, 15.1, 19.7]
    columns = {
        "height": Column("Height (cm)", np.array(heights)),
        "treatment": Column("Treatment", np.repeat([0.0, 1.0], 6), ("Water", "Fertiliser")),
    }
    return Table("Twelve seedlings", "Made up: six, picked at random, got fertiliser.", columns)


def _mistyped() -> Table:
    source = "Made up: the twelve seedlings, with one height of 23.0 cm typed as 230."
    return replace(_seedlings(230), title="Seedlings, with a slip", source=source)


class Scale(NamedTuple):
    """What the data fix before B is moved, so that the axes hold still while it is."""

    gap: float = 0
    # About how widely shuffled gaps vary.
    spread: float = 1

    @property
    def reach(self) -> float:
        """Gaps are shown, and can be slid to, this far either side of 0."""
        return max(1.1 * abs(self.gap), 3.6 * self.spread)

    @property
    def step(self) -> float:
        return round_step(self.reach / 24, (1, 2, 5))

    def shift_to(self, gap: float) -> float:
        return snapped(gap - self.gap, self.step)


class Shift(Slider):
    def after(self, gesture: Gesture, settings: Settings) -> float:
        """Its handle is the line at the real gap."""
        shift = gesture.path[-1][0] - cast(Shuffling, settings).scale.gap
        return super().after(replace(gesture, path=((shift, 0),)), settings)


class Shuffling(Sided):
    shift = Shift(
        lambda s: f"Add to every {as_text(s.b or 'B')} value",
        lambda s: s.scale.shift_to(-s.scale.reach),
        lambda s: s.scale.shift_to(s.scale.reach),
        default=0.0,
        step=lambda s: s.scale.step,
        resets_on=("data", "value", "group", "counted", "count", "a", "b", "centre"),
    )
    draws = Draws("Shuffle the labels", default=100)
    centre = Choice("Compare", {"mean": "Means", "median": "Medians"}, buttons=True)
    every = Switch("Pile up every possible shuffle", place="more", when=lambda s: s.is_small)
    data = DataChoice(
        {
            "seedlings": {},
            "slip": {},
            "tips": {"value": "tip", "group": "meal"},
            "penguins": {"value": "mass", "group": "sex"},
            "purchases": {},
        },
        loaders={"seedlings": _seedlings, "slip": _mistyped},
    )
    group = ColumnChoice("Group column", "group")
    value = ColumnChoice("Value column", besides=("group", "count"))
    counted, count = counted_switch(), count_choice()
    a, b = group_choices()
    seed = Seed("Reshuffle all", default=3)  # It opens near the exact p.

    @cached_property
    def unmoved(self) -> TwoGroups:
        groups = groups_of(self, "value", most=_MOST_COUNTED)
        if np.ptp(np.concatenate([groups.a, groups.b])) == 0:
            raise NoAnswer("Every value is the same, so no shuffle could change anything.")
        return groups

    @cached_property
    def groups(self) -> TwoGroups:
        return self.unmoved._replace(b=self.unmoved.b + self.shift)

    @cached_property
    def scale(self) -> Scale:
        try:
            a, b = self.unmoved[:2]
        except NoAnswer:
            return Scale()
        gap = permutation_test(a, b, centre=self.compared, shuffles=0).observed
        return Scale(gap, self._spread(a, b))

    @cached_property
    def is_small(self) -> bool:
        try:
            n_a, n_b = self.unmoved.a.size, self.unmoved.b.size
        except NoAnswer:
            return False
        return log10_labellings(n_a, n_b) <= math.log10(_MOST_LISTED / (n_a + n_b))

    @property
    def compared(self) -> Centre:
        return cast(Centre, self.centre)

    @property
    def shuffles(self) -> int:
        return min(self.draws, MOST_DEALT // (self.groups.a.size + self.groups.b.size))

    def _spread(self, a: Array, b: Array) -> float:
        """Medians have no formula, so a few are tried."""
        if self.centre == "mean":
            return gap_sd(a, b)
        count = int(np.clip(200_000 // (a.size + b.size), 6, 200))
        gaps = permutation_test(a, b, centre="median", shuffles=count, rng=0).gaps
        return float(np.sqrt(np.mean(gaps**2))) or gap_sd(a, b)

    def exact(self) -> PermutationTest | None:
        if not self.is_small:
            return None
        return exact_test(*self.groups[:2], centre=self.compared, alternative=self.sides)

    def simulated(self) -> Iterator[PermutationTest]:
        return permutation_steps(
            *self.groups[:2],
            centre=self.compared,
            alternative=self.sides,
            shuffles=self.shuffles,
            rng=self.seed,
        )
