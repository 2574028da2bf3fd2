"""View 2: two shares of yes, such as a coin's heads beside a reference coin's."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from components import simulated_p
from components.controls import Draws, IntSlider, Seed
from components.data import ColumnChoice, DataChoice
from components.data.frequencies import counted_switch
from components.data.groups import group_choices
from components.figures import Axis, Colour, Figure, Panel
from components.figures.drop import draw_falling
from components.figures.null_distribution import NullDistribution
from components.scene import Key, Scene
from components.wording import chance, interval, p_text, sentences, signed
from pages.permutation import marks
from pages.permutation.groups import count_choice, groups_of
from pages.permutation.sides import Sided, disagreement
from stats_engine import Estimate, NoAnswer
from stats_engine.binomial import Counts
from stats_engine.fisher import ShuffledTable, shuffled_table
from stats_engine.two_proportions import Arm, absolute_lift

MOST_COINS = 30
# The exact distribution has a bar for every possible count.
_MOST_COUNTED = 1_000_000


class Outcomes(NamedTuple):
    a: Arm
    b: Arm
    names: tuple[str, str]
    # What counts as a yes.
    yes: str
    note: str = ""

    @property
    def table(self) -> list[list[int]]:
        return [[arm.conversions, arm.visitors - arm.conversions] for arm in (self.b, self.a)]


def _tossed(s: "Coins") -> bool:
    return s.data == "coins"


class Coins(Sided):
    heads = IntSlider("Heads from your coin", 0, lambda s: s.tosses, default=5, when=_tossed)
    reference = IntSlider(
        "Heads from the reference coin", 0, lambda s: s.reference_tosses, default=3, when=_tossed
    )
    draws = Draws("Shuffle the labels", default=100)
    tosses = IntSlider("Tosses of your coin", 1, 200, default=7, place="more", when=_tossed)
    reference_tosses = IntSlider(
        "Tosses of the reference coin", 1, 200, default=7, place="more", when=_tossed
    )
    data = DataChoice(
        {
            "tips": {"outcome": "smoker", "group": "meal"},
            "penguins": {"outcome": "sex", "group": "species"},
        },
        others={"coins": "Two coins"},
    )
    group = ColumnChoice("Group column", "group")
    outcome = ColumnChoice("Yes/no column", "outcome", besides=("group", "count"))
    counted, count = counted_switch(), count_choice()
    a, b = group_choices()
    seed = Seed("Reshuffle all", default=3)  # Its latest shuffle differs from the real labels.

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """More tosses keep about the same share of heads."""
        return {
            heads: round(getattr(before, heads) * getattr(self, tosses) / getattr(before, tosses))
            for heads, tosses in (("heads", "tosses"), ("reference", "reference_tosses"))
            if getattr(self, tosses) != getattr(before, tosses)
        }

    @cached_property
    def outcomes(self) -> Outcomes:
        if _tossed(self):
            arms = Arm(self.reference, self.reference_tosses), Arm(self.heads, self.tosses)
            return Outcomes(*arms, ("Reference", "Your coin"), "heads")
        first, second, _, column, note = groups_of(self, "outcome", most=_MOST_COUNTED)
        a, b = (Arm(int(each.sum()), each.size) for each in (first, second))
        yes = f"“{column.label}: {column.groups.get(1, '1')}”"
        return Outcomes(a, b, (self.a, self.b), yes, note)

    @cached_property
    def null(self) -> ShuffledTable:
        null = shuffled_table(self.outcomes.table)
        if null.corners.size == 1:
            raise NoAnswer("Every outcome is the same, so no shuffle could change anything.")
        return null


def coins(s: Coins) -> Scene:
    seen, null = s.outcomes, s.null
    places, extreme = null.simulate(s.draws, rng=s.seed), null.extreme(s.sides)
    landed = places if s.moment >= 1 else places[:-1]
    lift, p, fisher = absolute_lift(seen.a, seen.b), null.p_value(s.sides), null.fisher_p(s.sides)
    numbers: dict[str, float | Estimate] = {"gap": lift.estimate, "p": p, "p_fisher": fisher}
    numbers |= {"low": lift.interval.low, "high": lift.interval.high}
    simulated = simulated_p.report(extreme[landed], "the real labels")
    numbers |= simulated.numbers
    may_differ = s.sides == "two-sided" and seen.a.visitors != seen.b.visitors
    yes, total = null.table[:, 0].sum(), null.table.sum()
    return Scene(
        _figure(s, places, landed),
        reading=(
            f"The shares of {seen.yes} are {_share(seen.b)} ({seen.names[1]}) and {_share(seen.a)} "
            f"({seen.names[0]}): a gap of {signed(lift.estimate)}. If the label made no "
            f"difference, dealing all {total:,} outcomes ({yes:,} of them {seen.yes}) afresh would "
            f"make a gap {s.as_extreme}, with probability {p_text(p)}."
        ),
        keys=[
            Key("Real gap in shares", signed(lift.estimate), Colour.SAMPLE),
            Key("95% interval (Newcombe)", interval(*lift.interval)),
            simulated.key,
            Key("Exact p" if may_differ else "Exact p (Fisher's test)", chance(p), Colour.EXTREME),
            *[Key("Fisher's exact p", chance(fisher))] * may_differ,
        ],
        numbers=numbers,
        note=sentences(
            "Bars are exact chances; red is at least as extreme as the real gap.",
            simulated.note,
            chance(fisher) != chance(p)
            and "Fisher's p differs, since it ranks shuffles by their chance, not by their gap.",
            disagreement(s, lift.interval, p),
            seen.note,
        ),
    )


def _share(arm: Arm) -> str:
    return f"{arm.conversions:,}/{arm.visitors:,}"


def pile_of(s: Coins, panel: Panel, landed: Counts) -> NullDistribution:
    return NullDistribution(panel, s.null.gaps(), s.null.chances(), s.null.extreme(s.sides), landed)


def _figure(s: Coins, places: Counts, landed: Counts) -> Figure:
    seen, null, figure = s.outcomes, s.null, Figure()
    gaps, chances = null.gaps(), null.chances()
    real, step = float(gaps[null.place]), gaps[1] - gaps[0]
    reach = 1.18  # Every gap, and half of the widest bar.
    if not _tossed(s):
        reach = max(abs(real), np.abs(gaps[chances > chances.max() / 1e4]).max())
        reach += max(0.6 * min(step, 0.3), 0.07 * reach)
    x = Axis(f"Gap in shares: {seen.names[1]} − {seen.names[0]}", -reach, reach)

    as_coins = _tossed(s) and max(s.tosses, s.reference_tosses) <= MOST_COINS
    across = Axis("" if as_coins else f"Share of {seen.yes}", 0, 1, ticks=not as_coins)
    top = figure.panel(across, marks.lanes(seen.names), box=(0, 1, 0, 0.44))
    bottom = figure.panel(x, title="The gaps that shuffling makes", box=(0, 1, 0.44, 1))
    yes = [np.array([seen.a.conversions, seen.b.conversions])]
    latest = "No shuffle yet: press +1"
    if places.size:
        corner = null.corners[places[-1]]
        yes.append(np.array([yes[0].sum() - corner, corner]))
        latest = f"Shuffled labels: gap {signed(gaps[places[-1]], 3)}"
    (_draw_coins if as_coins else _draw_shares)(s, top, yes)
    marks.name_lanes(top, f"Real labels: gap {signed(real, 3)}", latest)

    pile = pile_of(s, bottom, landed)
    pile.draw()
    marks.draw_real_gap(bottom, real, s.sides)
    if s.moment >= 1:
        pile.ring_newest()
    elif places.size:
        draw_falling(pile, gaps[places[-1]], s.moment)
    return figure


def _draw_coins(s: Coins, panel: Panel, yes: list[Counts]) -> None:
    """Each lane has its heads first. In a shuffle, a coin flies to a seat with the same face."""
    sizes = s.reference_tosses, s.tosses
    lane, seat = np.repeat([0, 1], sizes), np.concatenate([np.arange(n) for n in sizes])
    width = 1 / max(*sizes, 7)
    x, luck = (seat + 0.5) * width, np.random.default_rng([s.seed, s.draws])
    for is_heads, symbol, letter in (True, "circle", "H"), (False, "circle-open", "T"):
        real, *shuffled = (np.flatnonzero((seat < each[lane]) == is_heads) for each in yes)
        at = [(x[real], marks.REAL[lane[real]], Colour.SAMPLE)]
        for seats in map(luck.permutation, shuffled):
            end = x[seats], marks.SHUFFLED[lane[seats]]
            across, up = marks.dealt(at[0][:2], end, s.moment)
            at.append((across, up, Colour.SIMULATED))
        for across, up, colour in at:
            cell = 0.85 * width, 0.8
            panel.points(across, up, colour, size=26, symbol=symbol, cell=cell, letter=letter)


def _draw_shares(s: Coins, panel: Panel, yes: list[Counts]) -> None:
    sizes = np.array([s.outcomes.a.visitors, s.outcomes.b.visitors])
    styles = (marks.REAL, Colour.SAMPLE), (marks.SHUFFLED, Colour.SIMULATED)
    for counts, (lanes, colour) in zip(yes, styles, strict=False):
        panel.segments((0, counts / sizes), (lanes, lanes), colour, width=11)
        for count, size, y in zip(counts, sizes, lanes, strict=True):
            panel.label(count / size, y, f"{count:,}/{size:,}", colour, "right")
