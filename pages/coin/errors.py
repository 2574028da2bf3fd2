"""View 3: how often the test raises a false alarm, and how often it catches a biased coin."""

import numpy as np

from components.controls import Slider
from components.figures import Axis, Colour, Figure, Panel
from components.figures.null_distribution import draw_bars
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import counted, plain
from pages.coin.marks import draw_rejection_region, share_axis
from pages.coin.phrases import heads_in, probability
from pages.coin.tosses import MOST_TOSSES, Coin, Tested
from stats_engine.binomial import Tails, exactly
from stats_engine.coin_power import PowerCurve, power_curve, rejection_region

USUAL_POWER = 0.8
_TOSSES_AXIS = Axis(
    "Tosses (log scale)",
    0.93,
    1.05 * MOST_TOSSES,
    log=True,
    ticks={n: str(n) for n in (1, 2, 5, 10, 20, 50, 100, 200, 500)},
)
_RATE_AXIS = Axis("", -0.04, 1.06, ticks={0: "0", 0.5: "0.5", 1: "1"})
_MIRROR_AXIS = Axis("", -1, 1, ticks=False)


class Errors(Tested):
    tosses = Coin.tosses
    truth = Slider("True chance of heads", 0.01, 0.99, default=0.7, step=0.01)
    alternative = Tested.alternative

    @property
    def leading(self) -> tuple[str, ...]:
        return "tosses", "alternative"

    @property
    def truth_is_sought(self) -> bool:
        """Whether the true chance is one of those that the alternative looks for."""
        above, below = self.truth > self.null, self.truth < self.null
        return {"two-sided": above or below, "greater": above, "less": below}[self.alternative]


def region_of(s: Errors) -> Tails:
    return rejection_region(s.tosses, null=s.null, alternative=s.sides, alpha=s.alpha)


def curve_of(s: Errors) -> PowerCurve:
    return power_curve(MOST_TOSSES, s.truth, null=s.null, alternative=s.sides, alpha=s.alpha)


def errors(s: Errors) -> Scene:
    region, curve, figure = region_of(s), curve_of(s), Figure()
    size, power = (region.probability(s.tosses, chance) for chance in (s.null, s.truth))
    title = f"Two coins, {counted(s.tosses, 'toss', 'tosses')} each"
    top = figure.panel(share_axis(s.tosses), _MIRROR_AXIS, title=title, box=(0, 1, 0, 0.52))
    _draw_counts(top, s, region)
    bottom = figure.panel(
        _TOSSES_AXIS, _RATE_AXIS, title="How often the test rejects", box=(0, 1, 0.52, 1)
    )
    _draw_curves(bottom, s, curve)

    counts, enough = heads_in(region, s.tosses), curve.first_reaching(USUAL_POWER)
    size_text, power_text = (probability(rate) if counts else "0" for rate in (size, power))
    keys = [
        Key("Real size (false alarms)", size_text, Colour.EXTREME),
        Key("Power" if s.truth_is_sought else "Rejects the true coin", power_text, Colour.TRUTH),
    ]
    numbers, needed = {"size": size, "power": power}, "no number of tosses"
    if s.truth_is_sought:
        needed = counted(enough, "toss", "tosses") if enough else f"over {MOST_TOSSES} tosses"
        numbers |= {"first_tosses_with_80_percent_power": enough} if enough else {}
    keys.append(Key(f"Power reaches {USUAL_POWER} at", needed, Colour.TRUTH))
    keys.append(Key("Rejects at", counts or "no count", Colour.MUTED))
    return Scene(
        figure,
        reading=_reading(s, counts, size_text, power_text),
        keys=keys,
        numbers=numbers,
        note=(
            "The null coin's bars stand up and the true coin's hang down; solid ones reject. The "
            "curves' teeth come from the cut-off moving a whole head at a time."
        ),
    )


def _draw_counts(panel: Panel, s: Errors, region: Tails) -> None:
    """The null coin's counts stand up, and the true coin's hang down."""
    counts = np.arange(s.tosses + 1)
    x, rejected = counts / s.tosses, region.holds(counts)
    if_null, if_true = (exactly(counts, s.tosses, chance) for chance in (s.null, s.truth))
    scale = 0.9 / max(if_null.max(), if_true.max())
    for chance, name, height, colour in (
        (s.null, "null coin", 0.3, Colour.THEORY),
        (s.truth, "true coin", -0.35, Colour.TRUTH),
    ):
        clear_end = panel.x.high if chance < 0.35 else panel.x.low
        panel.label(clear_end, height, f"{name} {plain(chance)}", colour, "centre")
    draw_rejection_region(panel, region, s.tosses)
    draw_bars(
        panel, x, scale * if_null, (~rejected, Colour.MUTED, 0.35), (rejected, Colour.EXTREME, 1)
    )
    draw_bars(
        panel, x, -scale * if_true, (~rejected, Colour.TRUTH, 0.25), (rejected, Colour.TRUTH, 1)
    )


def _draw_curves(panel: Panel, s: Errors, curve: PowerCurve) -> None:
    here = s.tosses - 1
    panel.hline(s.alpha, Colour.MUTED, width=1)
    panel.vline(s.tosses, Colour.MUTED, width=1, dash="solid")
    for rates, colour in (curve.size, Colour.EXTREME), (curve.power, Colour.TRUTH):
        panel.line(curve.tosses, rates, colour, width=1.5)
        panel.points(s.tosses, rates[here], colour, size=10)
    panel.grip("tosses", s.tosses, curve.power[here])
    name = "power" if s.truth_is_sought else "true coin"
    panel.label(MOST_TOSSES, curve.size[-1], "real size", Colour.EXTREME)
    side: Side = "below" if curve.power[-1] > 0.8 else "above"
    panel.label(MOST_TOSSES, curve.power[-1], name, Colour.TRUTH, side)
    panel.label(1, s.alpha, f"α = {plain(s.alpha)}", Colour.MUTED)


def _reading(s: Errors, counts: str, size: str, power: str) -> str:
    null, truth, alpha = plain(s.null), plain(s.truth), plain(s.alpha)
    if not counts:
        return (
            f"With {counted(s.tosses, 'toss', 'tosses')}, no count has p as low as α = {alpha}. "
            "The test can never reject, however biased the coin is, so not rejecting says nothing."
        )
    false_alarms = (
        f"A coin with the null chance, {null}, is wrongly rejected with probability {size}: this "
        f"rate of false alarms is the test's real size, at most α = {alpha}."
    )
    if s.truth_is_sought:
        return (
            f"{false_alarms} A coin with chance {truth} is caught with probability {power}, the "
            "test's power; otherwise it is missed."
        )
    if s.truth == s.null:
        return f"{false_alarms} The true coin is that very coin, so there is no bias to catch."
    return (
        f"{false_alarms} This one-sided test looks away from a {truth} coin, and rejects it with "
        f"probability {power}; no number of tosses will help."
    )
