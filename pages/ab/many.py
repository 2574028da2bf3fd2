"""View 4: many comparisons in one experiment, their false alarms, and the winner's curse."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.controls import Choice, IntSlider, Seed, Settings, Slider
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.scene import Key, Scene
from components.wording import counted, percent, percent_with_error, sentences, signed, with_error
from stats_engine import Estimate
from stats_engine.multiple_testing import (
    Correction,
    adjust_p_values,
    familywise_rate,
    observed_lifts,
    two_sided_p,
    winners_excess,
)
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_share
from stats_engine.tails import critical_value

ALPHA = 0.05
SE = 0.6  # In points: that of a lift with 5,000 visitors a group and rates near 10%.
EXPERIMENTS = 1000
MOST_TESTS = 30

CORRECTIONS: dict[Correction, str] = {
    "none": "None",
    "holm": "Holm",
    "bonferroni": "Bonferroni",
    "bh": "Benjamini–Hochberg",
}
_LIFTS = Axis("Lift (points)", -3.4, 5, ticks={-2: "−2", 0: "0", 2: "+2", 4: "+4"})
_SHARES = Axis("Chance", 0, 1, ticks={0: "0%", 0.5: "50%", 1: "100%"})


def _alarms(s: "Many") -> bool:
    return s.show == "alarms"


class Many(Settings):
    tests = IntSlider("Number of comparisons", 1, MOST_TESTS, default=10)
    correction = Choice(
        "Correction", {str(name): label for name, label in CORRECTIONS.items()}, when=_alarms
    )
    show = Choice("Show", {"alarms": "False alarms", "curse": "Winner's curse"}, buttons=True)
    kind = Choice(
        "Compare",
        {"metrics": "Metrics", "variants": "Variants"},
        default=lambda s: "metrics" if _alarms(s) else "variants",
        help="Metrics are independent here. Variants are all compared with the same group A.",
        buttons=True,
        place="more",
    )
    real = IntSlider("How many have a real lift", 0, MOST_TESTS, default=0, place="more")
    lift = Slider(
        "Their true lift, in points",
        0.1,
        2.5,
        default=1.5,
        step=0.1,
        place="more",
        when=lambda s: s.real > 0,
    )
    seed = Seed("Run again")

    @property
    def truth(self) -> Array:
        return np.where(np.arange(self.tests) < self.real, self.lift, 0.0)

    @property
    def method(self) -> Correction:
        return next(name for name in CORRECTIONS if name == self.correction)

    @property
    def noun(self) -> str:
        return self.kind.removesuffix("s")


@dataclass(frozen=True, eq=False)
class Family:
    """One row for each experiment. The first is the one drawn."""

    observed: Array
    p: Array


def family_of(s: Many) -> Family:
    observed = observed_lifts(
        s.truth, SE, experiments=EXPERIMENTS, shared_control=s.kind == "variants", rng=s.seed
    )
    return Family(observed, two_sided_p(observed / SE))


def many(s: Many) -> Scene:
    return (_false_alarms if _alarms(s) else _curse)(s, family_of(s))


def _test_axis(title: str) -> Axis:
    ticks = {test: str(test) for test in (1, *range(5, MOST_TESTS + 1, 5))}
    return Axis(title, 0.3, MOST_TESTS + 0.7, ticks=ticks)


def _draw_experiment(panel: Panel, s: Many, lifts: Array, plain: NDArray[np.bool_]) -> None:
    panel.hline(0, Colour.MUTED, dash="solid", width=1)
    if s.real:
        real = min(s.real, s.tests)
        panel.segments((0.5, real + 0.5), (s.lift, s.lift), Colour.TRUTH, width=3)
        panel.label(0.5, -2.9, f"{real} with a true lift of {s.lift:g}", Colour.TRUTH, "right")
    _draw_lifts(panel, lifts, plain, Colour.MUTED, "circle")


def _draw_lifts(
    panel: Panel, lifts: Array, chosen: NDArray[np.bool_], colour: Colour, symbol: str
) -> None:
    x, y, margin = np.flatnonzero(chosen) + 1, lifts[chosen], critical_value(1 - ALPHA) * SE
    panel.segments((x, x), (y - margin, y + margin), colour)
    panel.points(x, y, colour, size=7 if symbol == "circle" else 11, symbol=symbol)


def _false_alarms(s: Many, family: Family) -> Scene:
    declared, null = adjust_p_values(family.p, s.method) <= ALPHA, s.truth == 0
    here, lifts, figure = declared[0], family.observed[0], Figure()
    rows = [
        (f"One experiment: {here.sum()} of {s.tests} significant", 52, _LIFTS),
        ("At least one false alarm", 48, _SHARES),
    ]
    top, bottom = figure.stack(_test_axis(f"{s.kind.title()} compared"), rows)
    _draw_experiment(top, s, lifts, ~here)
    _draw_lifts(top, lifts, here & ~null, Colour.SAMPLE, "diamond")
    _draw_lifts(top, lifts, here & null, Colour.EXTREME, "x")

    counts = np.arange(1, s.tests + 1)
    rates = familywise_rate(
        np.maximum(counts - s.real, 0), alpha=ALPHA, shared_control=s.kind == "variants"
    )
    rate, fooled = float(rates[-1]), simulated_share(declared[:, null].any(axis=1))
    name = "simulated" if s.method == "none" else f"with {CORRECTIONS[s.method]}"
    bottom.hline(ALPHA, Colour.MUTED)
    bottom.line(counts, rates, Colour.THEORY)
    bottom.points(s.tests, fooled.value, Colour.SIMULATED, size=11)
    bottom.label(s.tests, rate + 0.03, f"uncorrected: {percent(rate)}", Colour.THEORY)
    bottom.label(s.tests + 0.3, fooled.value + 0.04, name, Colour.SIMULATED, "right")
    bottom.label(bottom.x.high, ALPHA, "5%", Colour.MUTED)

    numbers: dict[str, float | Estimate] = {"uncorrected": rate, "any_false_alarm": fooled}
    keys = [
        Key("Any false alarm, uncorrected", percent(rate, 4), Colour.THEORY),
        Key(name[0].upper() + name[1:], percent_with_error(fooled), Colour.SIMULATED),
    ]
    if s.real:
        numbers["real_lifts_found"] = found = _share_found(declared[:, ~null])
        keys.append(Key("Real lifts found", percent_with_error(found), Colour.SAMPLE))
    note = sentences(
        "Bars are uncorrected 95% intervals. × is a false alarm"
        + (", ◆ a real find." if s.real else "."),
        f"± is the Monte Carlo error of {EXPERIMENTS:,} experiments.",
    )
    return Scene(figure, _alarm_reading(s, int(null.sum()), rate), keys, numbers, note)


def _share_found(declared: NDArray[np.bool_]) -> Estimate:
    """Tests in one experiment are not independent, so the error counts experiments."""
    found = simulated_mean(declared.mean(axis=1))
    return found if found.error else simulated_share(declared[:, 0])


def _alarm_reading(s: Many, nulls: int, rate: float) -> str:
    if not nulls:
        risk = f"Every {s.noun} here has a real lift, so no alarm can be false."
    elif nulls == 1:
        risk = f"One {s.noun} has no real lift, and uncorrected a 5% chance of a false alarm."
    else:
        risk = (
            f"{counted(nulls, s.noun)} have no real lift. Tested at 5% each, they give at least "
            f"one false alarm in {percent(rate)} of experiments: the family-wise error rate."
        )
    remedy = {
        "none": "Choose a correction to hold that down." if nulls > 1 else "",
        "holm": "Holm's correction holds it to 5% or less, but finds fewer real lifts.",
        "bonferroni": "Bonferroni holds it to 5% or less, but never finds more than Holm does.",
        "bh": "Benjamini–Hochberg limits something else: the expected share of finds that are "
        "false.",
    }[s.method]
    return sentences(risk, remedy if s.tests > 1 else "With one test there is nothing to correct.")


def _curse(s: Many, family: Family) -> Scene:
    lifts, figure = family.observed[0], Figure()
    won = np.arange(s.tests) == lifts.argmax()
    title = "One experiment: lifts with 95% intervals"
    top = figure.panel(_test_axis(""), _LIFTS, title=title, box=(0, 1, 0, 0.52))
    _draw_experiment(top, s, lifts, ~won)
    _draw_lifts(top, lifts, won, Colour.SAMPLE, "star")
    seen, true = float(lifts.max()), float(s.truth[won][0])
    top.label(float(lifts.argmax()) + 1, 4.4, f"winner: {signed(seen, 3)}", Colour.SAMPLE, "centre")

    excess = winners_excess(family.observed, s.truth)
    mean, too_high = simulated_mean(excess), simulated_share(excess > 0)
    errors = Axis("Winner's observed − true lift (points)", -2.2, 3.2)
    title = f"The winners of {EXPERIMENTS:,} experiments"
    bottom = figure.panel(errors, HEIGHT, title=title, box=(0, 1, 0.53, 1))
    Pile(bottom, excess, spread=0.3).draw()
    bottom.vline(0, Colour.TRUTH)
    bottom.vline(mean.value, Colour.THEORY, dash="solid")
    bottom.label(0, 0.9, "no error", Colour.TRUTH, "left")
    bottom.label(mean.value, 0.9, f"average {signed(mean.value, 2)}", Colour.THEORY, "right")

    picked = (
        f"Picking the highest of {s.tests} picks good luck too: on average the winner's lift is "
        f"overstated by {with_error(mean)} points. Measure it again on new visitors."
        if s.tests > 1
        else "With nothing to choose from, errors either way are equally likely and average out."
    )
    reading = (
        f"This winner shows a lift of {signed(seen)} points; its true lift is {true:g}. {picked}"
    )
    keys = [
        Key("Average overstatement", with_error(mean), Colour.SIMULATED),
        Key("Winners overstated", percent_with_error(too_high), Colour.SIMULATED),
    ]
    numbers = {"average_overstatement": mean, "share_overstated": too_high}
    return Scene(figure, reading, keys, numbers, "± is the Monte Carlo error.")
