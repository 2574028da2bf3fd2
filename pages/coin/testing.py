"""View 1: how often a coin with the null chance gives a result as extreme as ours."""

import numpy as np

from components import simulated_p
from components.controls import Draws, Switch
from components.figures import HEIGHT, Colour, Figure, Panel
from components.figures.drop import draw_falling
from components.figures.null_distribution import NullDistribution
from components.scene import Key, Scene
from components.wording import chance, counted, number, p_text, plain, sentences
from pages.coin.marks import (
    FEW_TOSSES,
    MOST_COINS,
    draw_coins,
    draw_observed,
    draw_rejection_region,
    draw_truth,
    share_axis,
    truth_keys,
    underline,
    zoomed_axis,
)
from pages.coin.phrases import heads_in
from pages.coin.tosses import Coin, Seen, Tested, Tossed, seen_in
from stats_engine.binomial import Counts, exactly, likely_counts
from stats_engine.coin import CoinTest, coin_test, faces_of, share_se, simulate_heads, z_test
from stats_engine.coin_power import rejection_region
from stats_engine.populations import normal_density


class Testing(Tossed, Tested):
    simulates = True

    tosses, heads, n, k, reveal = Coin.tosses, Coin.heads, Tossed.n, Tossed.k, Tossed.reveal
    null, alternative, alpha = Coin.null, Tested.alternative, Tested.alpha
    draws = Draws("Simulate more sets of tosses", default=200)
    region = Switch(
        "Show where the test rejects", default=lambda s: "alpha" in s.given, place="more"
    )
    curve = Switch("Normal curve", place="more")

    @property
    def leading(self) -> tuple[str, ...]:
        return ("null", "alternative") if self.source == "table" else ("tosses", "heads")


def exact_test(s: Testing, seen: Seen) -> CoinTest:
    return coin_test(seen.heads, seen.tosses, null=s.null, alternative=s.sides)


def simulated_sets(s: Testing, seen: Seen) -> Counts:
    return simulate_heads(seen.tosses, s.null, sets=s.draws, rng=s.luck("sets"))


def testing(s: Testing) -> Scene:
    seen = seen_in(s)
    test, sets = exact_test(s, seen), simulated_sets(s, seen)
    landed = sets if s.moment >= 1 else sets[:-1]
    normal = z_test(seen.heads, seen.tosses, null=s.null, alternative=s.sides)

    simulated = simulated_p.report(test.extreme.holds(landed), "your set")
    numbers = {**seen.numbers, "p": test.p_value, "z": normal.z, "p_normal": normal.p_value}
    return Scene(
        _figure(s, seen, test, sets, landed),
        reading=_reading(s, seen, test),
        keys=[
            Key("Share of heads", number(seen.share), Colour.SAMPLE),
            Key(f"Exact p, {s.sidedness}", chance(test.p_value), Colour.EXTREME),
            simulated.key,
            Key("Normal approx. p", chance(normal.p_value), Colour.THEORY),
            *truth_keys(seen),
        ],
        numbers={**numbers, **simulated.numbers},
        note=_note(seen, test, simulated.note),
    )


def _figure(s: Testing, seen: Seen, test: CoinTest, sets: Counts, landed: Counts) -> Figure:
    n, figure = seen.tosses, Figure()
    x = zoomed_axis("Share of heads", n, s.null, seen.share) if s.zoom else share_axis(n)
    latest = f"Latest simulated set: {counted(sets[-1], 'head')} in {n:,}" if sets.size else ""
    rows = [
        (latest or "No simulated set yet: press +1", 18, HEIGHT),
        (f"If the chance of heads were {plain(s.null)}", 82, HEIGHT),
    ]
    if s.source == "mystery":
        rows.insert(0, (f"Mystery coin: {seen.words}", 18, HEIGHT))
    *strips, panel = figure.stack(x, rows)
    if s.source == "mystery":
        draw_coins(strips[0], s.mystery().faces[:MOST_COINS], Colour.SAMPLE, share=seen.share)
    if s.region:
        region = rejection_region(n, null=s.null, alternative=s.sides, alpha=s.alpha)
        draw_rejection_region(panel, region, n)
    draw_observed(panel, seen)
    draw_truth(seen, panel)
    null = _draw_null(s, panel, test, landed)
    if sets.size:
        faces = faces_of(int(sets[-1]), n, first=MOST_COINS, rng=s.luck("faces", s.draws))
        draw_coins(strips[-1], faces, Colour.SIMULATED, share=sets[-1] / n, moment=s.moment)
        draw_falling(null, sets[-1] / n, s.moment)
    return figure


def _draw_null(s: Testing, panel: Panel, test: CoinTest, landed: Counts) -> NullDistribution:
    n = test.tosses
    counts = likely_counts(n, s.null)
    chances, extreme = exactly(counts, n, s.null), test.extreme.holds(counts)
    null = NullDistribution(panel, counts / n, chances, extreme, landed - counts[0])
    underline(panel, test.extreme, n)
    null.draw()
    if s.moment >= 1:
        null.ring_newest()
    if n <= FEW_TOSSES:
        for count in counts[extreme]:
            text = f"{chances[count]:.3f}" if chances[count] >= 5e-4 else "tiny"
            panel.label(count / n, null.top(count), text, Colour.EXTREME)
    if s.curve:
        se = share_se(s.null, n)
        x = s.null + se * np.linspace(-4, 4, 101)
        heights = null.height(normal_density(x, s.null, se))
        panel.line(x, heights, Colour.THEORY)
        if s.null > panel.x.at(0.3):
            panel.label(x[36], heights[36], "normal curve", Colour.THEORY, "left")
        else:
            panel.label(x[58], heights[58], "normal curve", Colour.THEORY, "right")
    return null


def _reading(s: Testing, seen: Seen, test: CoinTest) -> str:
    null, alpha = plain(s.null), plain(s.alpha)
    result = {
        "two-sided": "a count at least this extreme, either way,",
        "greater": "at least this many heads",
        "less": "at most this many heads",
    }[s.alternative]
    verdict = (
        f"at or below the cut-off α = {alpha}, so {null} is rejected"
        if test.rejects(s.alpha)
        else f"above the cut-off α = {alpha}, so {null} is neither rejected nor confirmed"
    )
    return (
        f"{seen.opening} If the chance of heads were {null} (the null hypothesis), {result} would "
        f"have probability {p_text(test.p_value)}. This p-value is {verdict}."
    )


def _note(seen: Seen, test: CoinTest, simulated: str) -> str:
    everything = test.extreme.upper <= test.extreme.lower + 1
    extreme = "every count" if everything else heads_in(test.extreme, seen.tosses)
    return sentences(
        f"Bars are exact chances. Red is at least as extreme as yours: {extreme}.",
        simulated,
        seen.tosses > MOST_COINS and f"A set's first {MOST_COINS} coins are drawn; solid is heads.",
        seen.note,
    )
