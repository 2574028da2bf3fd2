"""View 3: the sample size that reaches a power, or the smallest effect that a sample size can."""

import math
from dataclasses import replace
from functools import cached_property

from numpy.typing import ArrayLike

from components.controls import Choice, IntSlider, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import number, plain, sentences
from pages.power.design import EFFECT_HELP, SIZE_LABELS, Designed, rate
from stats_engine.power import effect_for, power_t, size_for
from stats_engine.results import Array
from stats_engine.studies import Study

_MOST_PEOPLE = 10_000
_POWER = Axis("Power: chance of finding it", 0, 108, ticks={p: f"{p}%" for p in range(0, 101, 20)})
_SIZES = Axis("", 2, 2 * _MOST_PEOPLE, log=True, ticks={10**k: f"{10**k:,}" for k in range(1, 5)})
_EFFECTS = Axis(
    "True effect d, in SDs (log scale)",
    0.02,
    5,
    log=True,
    ticks={d: plain(d) for d in (0.05, 0.1, 0.2, 0.5, 1, 2)},
)


class Plan(Designed):
    alpha_is_main = False
    d = Slider(
        "Smallest effect that matters, d",
        0.05,
        2.0,
        default=0.5,
        step=0.01,
        help=EFFECT_HELP,
        when=lambda s: s.solve == "n",
    )
    n = IntSlider(
        lambda s: SIZE_LABELS[s.design],
        5,
        _MOST_PEOPLE,
        default=50,
        log=True,
        when=lambda s: s.solve == "d",
    )
    power = IntSlider("Power wanted", 50, 99, default=80, unit="%", along="y")
    solve = Choice("Solve for", {"n": "Sample size", "d": "Effect"}, buttons=True)

    def power_at(self, d: ArrayLike, n: ArrayLike) -> Array:
        kind = self.study_of(self.d, self.n)
        return power_t(d, n, alpha=self.alpha, design=kind.design, sides=kind.sides)

    @cached_property
    def study(self) -> Study:
        """The one that just reaches the power."""
        wanted = self.power / 100
        if self.solve == "n":
            n = size_for(lambda n: self.power_at(self.d, n), wanted)
            return self.study_of(self.d, math.ceil(n))
        d = effect_for(lambda d: self.power_at(d, self.n), wanted, largest=100)
        return self.study_of(d, self.n)


def plan(s: Plan) -> Scene:
    figure, study = Figure(), s.study
    power, size = study.power(s.alpha), s.size(study.n)
    test = f"{study.alternative.replace('greater', 'one-sided')} at α = {plain(s.alpha)}"
    if s.solve == "n":
        axis = replace(_SIZES, title=f"{SIZE_LABELS[s.design]} (log scale)")
        at, answer, d = float(study.n), size, plain(s.d)
        curves = {f"d = {plain(each)}": s.power_at(each, axis.grid(90)) for each in (s.d, 0.2, 0.8)}
        reading = (
            f"For {s.power}% power against a true effect of {d} SD, {test}, you need {size}. "
            "A larger effect is found more often than that, and a smaller one less often."
        )
    else:
        axis, at, d = _EFFECTS, study.d, number(study.d)
        answer = f"d = {number(at, 3)}"
        curves = {f"n = {each:,}": s.power_at(axis.grid(90), each) for each in (s.n, 1000, 10)}
        reading = (
            f"With {size}, {test}, the power reaches {s.power}% at a true effect of {d} SD. A "
            "smaller effect can still come out significant, but less often."
        )
    panel = figure.panel(axis, _POWER)
    _draw_target(panel, s, at, answer)
    _draw_curves(panel, curves)
    panel.points(min(at, axis.high), s.power, Colour.THEORY, size=14, symbol="diamond")

    keys = [Key(SIZE_LABELS[s.design], f"{study.n:,}", Colour.SAMPLE)]
    keys += [Key("People in all", f"{2 * study.n:,}", Colour.SAMPLE)] * (s.groups == 2)
    keys += [Key("Effect d", d, Colour.TRUTH), Key("Power", rate(power), Colour.TRUTH)]
    note = sentences(
        "Exact for the t test on normal values. The grey curves are for comparison.",
        at > axis.high and "The answer is beyond the axis.",
    )
    return Scene(figure, reading, keys, {"n": study.n, "d": study.d, "power": power}, note)


def _draw_target(panel: Panel, s: Plan, at: float, answer: str) -> None:
    """Across from the power wanted to the curve, and down to the answer."""
    at = min(at, panel.x.high)
    panel.line([panel.x.low, at, at], [s.power, s.power, 0], Colour.SAMPLE, dash="dash")
    panel.grip("power", at, s.power)
    panel.label(at, 6, answer, Colour.SAMPLE, "right" if at < panel.x.at(0.65) else "left")
    panel.label(panel.x.low, s.power, f"{s.power}% wanted", Colour.SAMPLE, "above")


def _draw_curves(panel: Panel, curves: dict[str, Array]) -> None:
    """The first is the plan's own. Each is named where it crosses a height of its own."""
    x = panel.x.grid(90)
    for (name, powers), height in zip(curves.items(), (0.42, 0.32, 0.52), strict=False):
        own = name == next(iter(curves))
        colour = Colour.TRUTH if own else Colour.MUTED
        panel.line(x, 100 * powers, colour, width=3.5 if own else 1.2)
        nearest = abs(powers - height).argmin()
        panel.label(x[nearest], 100 * powers[nearest], name, colour, "centre")
