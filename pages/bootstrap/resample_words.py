"""What view 1 finds, and how it says so."""

from dataclasses import dataclass

import numpy as np

from components.data import rows_of
from components.figures import Colour, Pile
from components.scene import Key
from components.wording import (
    beside,
    counted,
    interval,
    level,
    number,
    percent,
    sentences,
    with_error,
)
from pages.bootstrap.methods import NAMES, exact_span, figure_name
from pages.bootstrap.resample_marks import MOST_VALUES_DRAWN, MOST_VALUES_LABELLED, colour_of
from pages.bootstrap.resample_settings import MOST_PICKS, Resampling, resamples_allowed
from stats_engine import Estimate, Interval, NoAnswer
from stats_engine.bootstrap import Bootstrap, BootstrapInterval
from stats_engine.mean_coverage import Method
from stats_engine.mean_interval import mean_interval

_FEW_VALUES = 10


@dataclass(frozen=True)
class Findings:
    made: Bootstrap
    se: Estimate | None
    # Every method asked for, those with an interval, and why the others have none.
    methods: list[Method]
    intervals: dict[Method, Interval]
    simulated: dict[Method, BootstrapInterval]
    advice: dict[Method, str]


def findings_of(s: Resampling, made: Bootstrap) -> Findings:
    simulated: dict[Method, BootstrapInterval] = {}
    advice: dict[Method, str] = {}
    for method in s.methods:
        try:
            simulated[method] = made.interval(confidence=s.confidence, method=method)
        except NoAnswer as reason:
            advice[method] = str(reason)
    methods: list[Method] = [*s.methods]
    intervals = {method: each.interval for method, each in simulated.items()}
    if s.statistic == "mean":
        methods.append("t")
        intervals["t"] = mean_interval(made.sample, confidence=s.confidence).interval
    se = made.standard_error() if made.replicates.size >= 2 else None
    return Findings(made, se, methods, intervals, simulated, advice)


def numbers(found: Findings) -> dict[str, float | Estimate]:
    shown: dict[str, float | Estimate] = {"estimate": found.made.estimate}
    if found.se:
        shown["standard_error"] = found.se
    for method, plain in found.intervals.items():
        ends = found.simulated.get(method, plain)
        shown |= {figure_name(method, "low"): ends.low, figure_name(method, "high"): ends.high}
    return shown


def keys(s: Resampling, found: Findings) -> list[Key]:
    shown = [Key(f"Sample {s.summary.noun}", _estimate(found), Colour.SAMPLE)]
    if found.se and len(found.methods) <= 4:
        shown.append(Key("Bootstrap SE", with_error(found.se), Colour.SIMULATED))
    for method, ends in found.intervals.items():
        text = exact_span(ends) if method == "t" else interval(*ends)
        label = f"{level(s.confidence)} {NAMES[method]}"
        shown.append(
            Key(label if s.method == "all" else f"{label} interval", text, colour_of(method))
        )
    return shown


def _estimate(found: Findings) -> str:
    sample = found.made.sample
    return beside(found.made.estimate, (sample[-1] - sample[0]) / 100)


def reading(s: Resampling, found: Findings) -> str:
    n, noun, method = found.made.sample.size, s.summary.noun, s.methods[0]
    how = f"A resample picks {n:,} values from the sample, putting each back."
    if found.se is None:
        return f"{how} Press +1: each resample adds its {noun} to the pile."
    if method in found.advice:
        return f"{how} {found.advice[method]}"
    if found.se.value == 0 or found.intervals[method].width == 0:
        return (
            f"{how} So many of them give the very same {noun} that the interval has no width. "
            "That shows the bootstrap failing on tied or few values, not an estimate without error."
        )
    if s.statistic == "maximum":
        return (
            f"{how} So its maximum cannot exceed the sample's, {_estimate(found)}, though the "
            "population's may well be higher. The bootstrap fails here: do not trust it."
        )
    spread = (
        f"Each resample picks {n:,} of the values with replacement (repeats allowed). Their "
        f"{noun}s have SD {number(found.se.value)}: this standard error (SE) is about how far "
        f"off the sample's {noun} tends to be."
    )
    warning = "; with so few values, do not rely on the level" if n <= _FEW_VALUES else ""
    return f"{spread} {_meaning(s, found)}{warning}."


def _meaning(s: Resampling, found: Findings) -> str:
    method, share = s.methods[0], level(s.confidence)
    ends = interval(*found.intervals[method])
    if s.method == "all":
        return "Each bootstrap interval reads the same resamples by its own rule"
    low, high = map(percent, found.simulated[method].shares)
    rule = {
        "percentile": f"is the pile's middle {share}",
        "basic": f"is the pile's middle {share}, mirrored",
        "bca": f"allows for bias and skew by cutting at {low} and {high}",
        "bootstrap-t": "takes t from the resamples, not a table",
    }[method]
    return f"The {NAMES[method]} interval for the true {s.summary.noun} {rule}: {ends}"


def note(s: Resampling, found: Findings, pile: Pile, made: int) -> str:
    sample, rows = found.made.sample, rows_of(s, "column")
    allowed, axis = resamples_allowed(s, sample), pile.panel.x
    errors = [end.error for each in found.simulated.values() for end in (each.low, each.high)]
    luck = f" (up to {number(max(errors), 2)} for an interval's ends)" if any(errors) else ""
    marked = "SD, each side of its mean" if s.statistic == "sd" else s.summary.noun
    ends = found.intervals.get(s.methods[0], ())
    is_tied = any(np.count_nonzero(pile.values == end) > 1 + made / 100 for end in ends)
    others = {why for method, why in found.advice.items() if why != found.advice.get(s.methods[0])}
    return sentences(
        made < allowed and f"Showing the first {made:,} of {allowed:,} resamples; the rest follow.",
        allowed < s.draws
        and f"Resamples × rows is limited to {MOST_PICKS // 10**6} million, so they stop at "
        f"{allowed:,}: for more, choose fewer Rows to use.",
        *sorted(others),
        "t" in found.intervals and "The t interval is from a formula.",
        "method" not in s.given and "More settings has other intervals.",
        made and f"Solid line: the resample's {marked}.",
        made and sample.size > MOST_VALUES_LABELLED and "Larger dots are repeats.",
        is_tied and "Resamples tied with an end count as inside.",
        found.se and f"± is the luck of the simulation{luck}.",
        pile.beyond and f"Beyond the axis: {counted(pile.beyond, 'resample')}.",
        any(low < axis.low or high > axis.high for low, high in found.intervals.values())
        and "An interval runs off the axis.",
        sample.size < rows.values[0].size
        and f"Using a random {sample.size:,} of {rows.values[0].size:,} rows.",
        sample.size > MOST_VALUES_DRAWN and f"Only {MOST_VALUES_DRAWN} of the values are shown.",
        rows.note,
    )
