"""View 2's controls, and the stretch of values that they ask about."""

import math
from functools import cached_property
from typing import Any, NamedTuple

from components.controls import Choice, Slider, Switch
from components.controls.steps import round_step, snapped
from components.wording import plain
from pages.distributions.chosen import Chosen

_QUESTIONS = {
    "above": "P(X at or above a cut-off)",
    "below": "P(X at or below a cut-off)",
    "between": "P(X between two cut-offs)",
    "outside": "P(X outside two cut-offs)",
    "quantile": "The cut-off for a probability",
}


class Region(NamedTuple):
    event: str
    cuts: tuple[float, ...]
    probability: float
    # One less the probability, with all its digits.
    rest: float


def _step(s: Chosen) -> float:
    if s.family == "typed":  # Fine enough for a textbook's cut-off.
        return round_step(max(s.sigma / 20, 1e-4))
    return 1.0 if s.is_count else round_step(s.axis.span / 100)


def _cut_off(label: str, which: int, **options: Any) -> Slider:
    return Slider(
        label,
        lambda s: snapped(s.axis.low, _step(s), math.ceil),
        lambda s: snapped(s.axis.high, _step(s), math.floor),
        default=lambda s: snapped(s.placed(s.kind.cut_offs[which]), _step(s)),
        step=_step,
        resets_on=("family", "mu", "sigma"),
        **options,
    )


class Tails(Chosen):
    opens_on = "normal"

    cut = _cut_off("Cut-off", 0, when=lambda s: s.find != "quantile")
    cut2 = _cut_off("Other cut-off", 1, when=lambda s: s.find in ("between", "outside"))
    share = Slider(
        "Probability at or below",
        0.005,
        0.995,
        default=0.9,
        step=0.005,
        along="y",
        when=lambda s: s.find == "quantile",
    )
    find = Choice("Find", _QUESTIONS)
    figures = Switch("Table of probabilities", place="more")

    @cached_property
    def region(self) -> Region:
        law, cut = self.law, self.cut
        if self.find == "above":
            return Region(
                f"X ≥ {plain(cut)}", (cut,), float(law.at_least(cut)), float(law.below(cut))
            )
        if self.find in ("below", "quantile"):
            cut = cut if self.find == "below" else float(law.quantile(self.share))
            text = plain(cut) if self.find == "below" or self.is_count else self.written(cut)
            return Region(f"X ≤ {text}", (cut,), float(law.cdf(cut)), float(law.sf(cut)))
        low, high = cuts = min(cut, self.cut2), max(cut, self.cut2)
        inner, outer = law.between(low, high), law.outside(low, high)
        if self.find == "between":
            return Region(f"{plain(low)} ≤ X ≤ {plain(high)}", cuts, inner, outer)
        return Region(f"X < {plain(low)} or X > {plain(high)}", cuts, outer, inner)
