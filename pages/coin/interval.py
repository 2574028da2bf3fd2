"""View 2: the interval as the nulls that survive, and how often each kind really covers."""

from collections.abc import Mapping

import numpy as np

from components.controls import Choice
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.null_distribution import draw_bars
from components.scene import Key, Scene
from components.wording import chance, counted, interval, level, p_text, plain, sentences
from pages.coin.coverage import coverage_scene
from pages.coin.marks import (
    chance_axis,
    draw_observed,
    draw_truth,
    truth_keys,
    underline,
    zoomed_axis,
)
from pages.coin.phrases import METHODS
from pages.coin.tosses import Coin, Judged, Seen, Tossed, seen_in
from stats_engine import Interval
from stats_engine.binomial import at_least, at_most, exactly, likely_counts
from stats_engine.coin import CoinTest, coin_test
from stats_engine.proportion_intervals import Method, proportion_interval

_P_AXIS = Axis("", 0.001, 1.3, log=True, ticks={0.001: "0.001", 0.01: "0.01", 0.1: "0.1", 1: "1"})


class Intervals(Tossed, Judged):
    null, tosses = Coin.null, Coin.tosses
    n, k, reveal, heads = Tossed.n, Tossed.k, Tossed.reveal, Coin.heads
    show = Choice(
        "Show", {"tail": "Tail", "curve": "p curve", "coverage": "Coverage"}, buttons=True
    )

    @property
    def leading(self) -> tuple[str, ...]:
        return "null", "tosses"

    @property
    def null_label(self) -> str:
        return "Suppose the true chance is" if self.show == "coverage" else "Null chance of heads"

    @property
    def confidence(self) -> float:
        return 1 - self.alpha


def smaller_tail(s: Intervals, seen: Seen) -> CoinTest:
    more = coin_test(seen.heads, seen.tosses, null=s.null, alternative="greater")
    fewer = coin_test(seen.heads, seen.tosses, null=s.null, alternative="less")
    return min(more, fewer, key=lambda test: test.p_value)


def intervals_of(s: Intervals, seen: Seen) -> dict[Method, Interval]:
    return {
        method: proportion_interval(seen.heads, seen.tosses, method=method, confidence=s.confidence)
        for method in METHODS
    }


def intervals(s: Intervals) -> Scene:
    seen = seen_in(s)
    if s.show == "coverage":
        return coverage_scene(s.null, seen.tosses, s.confidence)
    ends, test, figure = intervals_of(s, seen), smaller_tail(s, seen), Figure()
    x = zoomed_axis("Chance of heads", seen.tosses, seen.share) if s.zoom else chance_axis()
    upper = (
        (f"Share of heads if the chance were {plain(s.null)}", 54, HEIGHT)
        if s.show == "tail"
        else ("One-sided p for every null (log scale)", 54, _P_AXIS)
    )
    lower = f"{level(s.confidence)} intervals from {counted(seen.heads, 'head')} in {seen.tosses:,}"
    top, bottom = figure.stack(x, [upper, (lower, 46, HEIGHT)])
    if s.show == "tail":
        _draw_tail(top, seen, test)
    else:
        _draw_p_curves(top, s, seen, test, ends["exact"])
    _draw_intervals(bottom, s, seen, ends)
    draw_truth(seen, top, bottom)

    numbers = {**seen.numbers, "p_one_sided": test.p_value}
    for method, (low, high) in ends.items():
        numbers |= {f"{method}_low": low, f"{method}_high": high}
    keys = [Key(f"{METHODS[m]} interval", interval(*ends[m]), _colour(m)) for m in METHODS]
    tail = Key(f"One-sided p at {plain(s.null)}", chance(test.p_value), Colour.EXTREME)
    return Scene(
        figure,
        reading=_reading(s, seen, test, ends["exact"]),
        keys=[*keys, tail, *truth_keys(seen)],
        numbers=numbers,
        note=_note(s, seen, test, ends, x),
    )


def _colour(method: Method) -> Colour:
    return Colour.SAMPLE if method == "exact" else Colour.MUTED


def _draw_tail(panel: Panel, seen: Seen, test: CoinTest) -> None:
    counts = likely_counts(seen.tosses, test.null)
    chances, extreme = exactly(counts, seen.tosses, test.null), test.extreme.holds(counts)
    parts = (~extreme, Colour.MUTED, 0.4), (extreme, Colour.EXTREME, 0.8)
    draw_bars(panel, counts / seen.tosses, 0.8 * chances / chances.max(), *parts)
    underline(panel, test.extreme, seen.tosses)
    panel.vline(test.null, Colour.THEORY)
    draw_observed(panel, seen)


def _draw_p_curves(panel: Panel, s: Intervals, seen: Seen, test: CoinTest, exact: Interval) -> None:
    near = exact.low + exact.width * np.linspace(-0.5, 1.5, 80)
    nulls = np.union1d(panel.x.grid(80), near).clip(0, 1)
    tails = at_least(seen.heads, seen.tosses, nulls), at_most(seen.heads, seen.tosses, nulls)
    panel.hline(s.alpha / 2, Colour.MUTED)
    clear_end = panel.x.low if seen.share > panel.x.at(0.5) else panel.x.high
    panel.label(clear_end, s.alpha / 2, f"α/2 = {plain(s.alpha / 2)}", Colour.MUTED)
    panel.line(nulls, np.minimum(*tails), Colour.EXTREME)
    panel.segments((exact, exact), (panel.y.low, s.alpha / 2), Colour.SAMPLE, dash="dot")
    panel.vline(s.null, Colour.THEORY)
    panel.points(s.null, test.p_value, Colour.EXTREME, size=10)


def _draw_intervals(
    panel: Panel, s: Intervals, seen: Seen, ends: Mapping[Method, Interval]
) -> None:
    rows = dict(zip(METHODS, (0.84, 0.58, 0.32), strict=True))
    panel.vline(s.null, Colour.THEORY)
    for method, (low, high) in ends.items():
        y = rows[method]
        panel.bracket(low, high, y, _colour(method), width=4 if method == "exact" else 2.5)
        if seen.share > panel.x.at(0.5):
            panel.label(low, y, METHODS[method], _colour(method), "left")
        else:
            panel.label(high, y, METHODS[method], _colour(method), "right")
    panel.points(seen.share, list(rows.values()), Colour.SAMPLE, size=9)
    panel.points(s.null, 0.1, Colour.THEORY, size=13, symbol="triangle-up")
    panel.label(s.null, 0.1, " null", Colour.THEORY, "right")
    panel.grip("null", s.null, 0.1)


def _reading(s: Intervals, seen: Seen, test: CoinTest, exact: Interval) -> str:
    null, half = plain(s.null), plain(s.alpha / 2)
    extreme = f"this many heads or {'more' if test.extreme.lower < 0 else 'fewer'}"
    verdict = (
        f"at or below α/2 = {half}, so {null} is outside"
        if test.rejects(s.alpha / 2)
        else f"above α/2 = {half}, so {null} is inside"
    )
    return (
        f"From {seen.words}, the exact {level(s.confidence)} confidence interval is "
        f"{interval(*exact)}: the chances of heads that a test does not reject. If the chance were "
        f"{null} (the null), {extreme} would have probability {p_text(test.p_value)}. That is "
        f"{verdict}."
    )


def _note(
    s: Intervals, seen: Seen, test: CoinTest, ends: Mapping[Method, Interval], x: Axis
) -> str:
    two_sided = coin_test(seen.heads, seen.tosses, null=s.null)
    rejects = two_sided.rejects(s.alpha)
    disagree = (
        f"Here the Test view disagrees: its two-sided {p_text(two_sided.p_value)} "
        f"{'rejects' if rejects else 'does not reject'} {plain(s.null)}, as it does not split α "
        "equally between the tails."
    )
    agree = "Near the exact ends, the Test view's two-sided p can disagree."
    return sentences(
        "Exact (Clopper–Pearson) gives each tail α/2; Wilson and Wald rely on a normal curve.",
        disagree if rejects != test.rejects(s.alpha / 2) else agree,
        ends["wald"].width == 0 and "Wald's has shrunk to a point, as if the chance were certain.",
        not x.low <= s.null <= x.high and "The null is beyond the axis.",
        seen.note,
    )
