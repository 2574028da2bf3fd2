"""View 4, false alarms: how often at least one of many comparisons raises one."""

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure
from components.scene import Key, Scene
from components.wording import counted, percent, percent_with_error, sentences
from pages.ab.many import (
    ALPHA,
    CORRECTIONS,
    EXPERIMENTS,
    LIFTS,
    Many,
    comparison_axis,
    draw_experiment,
    draw_lifts,
    family_of,
)
from stats_engine import Estimate
from stats_engine.multiple_testing import (
    adjust_p_values,
    familywise_rate,
)
from stats_engine.simulation import simulated_mean, simulated_share

_SHARES = Axis("Chance", -0.06, 1.02, ticks={ALPHA: "5%", 0.5: "50%", 1: "100%"})


def false_alarms(s: Many) -> Scene:
    family = family_of(s)
    declared, null = adjust_p_values(family.p, s.method) <= ALPHA, s.truth == 0
    here, lifts, figure = declared[0], family.observed[0], Figure()
    rows = [
        (f"One experiment: {here.sum()} of {s.tests} significant", 52, LIFTS),
        ("At least one false alarm", 48, _SHARES),
    ]
    top, bottom = figure.stack(comparison_axis(f"{s.kind.title()} compared"), rows)
    draw_experiment(top, s, lifts, ~here)
    draw_lifts(top, lifts, here & ~null, Colour.SAMPLE, "diamond")
    draw_lifts(top, lifts, here & null, Colour.EXTREME, "x")

    counts = np.arange(1, s.tests + 1)
    rates = familywise_rate(
        np.maximum(counts - s.real, 0), alpha=ALPHA, shared_control=s.kind == "variants"
    )
    rate, fooled = float(rates[-1]), simulated_share(declared[:, null].any(axis=1))
    name = "simulated" if s.method == "none" else f"with {CORRECTIONS[s.method]}"
    bottom.hline(ALPHA, Colour.MUTED)
    bottom.line(counts, rates, Colour.THEORY)
    bottom.points(s.tests, fooled.value, Colour.SIMULATED, size=11)
    on_the_curve = s.method == "none" and rate > 0.3
    bottom.label(
        s.tests, fooled.value, name, Colour.SIMULATED, "below" if on_the_curve else "above"
    )
    bottom.label(s.tests, rate + 0.03, f"uncorrected: {percent(rate)}", Colour.THEORY)

    numbers: dict[str, float | Estimate] = {"uncorrected": rate, "any_false_alarm": fooled}
    keys = [
        Key("Any false alarm, uncorrected", percent(rate, 4), Colour.THEORY),
        Key(name[0].upper() + name[1:], percent_with_error(fooled), Colour.SIMULATED),
    ]
    if s.real:
        numbers["real_lifts_found"] = found = _share_found(declared[:, ~null])
        keys.append(Key("Real lifts found", percent_with_error(found), Colour.SAMPLE))
    note = sentences(
        s.kind == "metrics" and "A metric is one thing measured, such as sales or sign-ups.",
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
        return f"Every {s.noun} here has a real lift, so no alarm can be false."
    if nulls == 1:
        risk = f"One {s.noun} has no real lift; tested at 5%, it is a false alarm 5% of the time."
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
