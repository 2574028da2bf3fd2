"""What the Diagnose view finds in its points, as numbers and in words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.figures import Colour
from components.scene import Key
from components.wording import chance, number, p_text, percent, sentences
from pages.regression.marks import r_squared_text
from stats_engine import NoAnswer
from stats_engine.diagnostics import (
    Check,
    Influence,
    bend_check,
    fan_check,
    influence,
    normal_check,
)
from stats_engine.least_squares import LeastSquares, least_squares
from stats_engine.regression import Regression, regress
from stats_engine.results import Array

ALPHA = 0.05
# The usual rule of thumb for a Cook's distance that matters.
LARGE_COOK = 1


@dataclass(frozen=True)
class Finding:
    """One plot's reading, and the figures that it adds to the slope and R²."""

    reading: str
    keys: tuple[Key, ...]
    numbers: dict[str, float]
    legend: str = ""


class Diagnosis:
    def __init__(self, x: Array, y: Array) -> None:
        self.x, self.y = x, y
        self.result: Regression = regress(x, y)
        self.influence: Influence = influence(self.result)
        self.steering = int(self.influence.cooks_distance.argmax())
        self.cook = float(self.influence.cooks_distance[self.steering])

    @cached_property
    def without_steering(self) -> LeastSquares:
        return least_squares(np.delete(self.x, self.steering), np.delete(self.y, self.steering))

    def finding(self, plot: str) -> Finding:
        find = {"residuals": self._pattern, "qq": self._normality, "influence": self._steering}
        try:
            return find[plot]()
        except NoAnswer as advice:
            return Finding(str(advice), (), {})

    def _pattern(self) -> Finding:
        bend, fan = bend_check(self.result.fit), fan_check(self.result.fit)
        keys = Key("Bend test p", chance(bend.p_value)), Key("Fan test p", chance(fan.p_value))
        reading = sentences(
            "A residual plot shows the vertical misses, which should form an even band about 0.",
            self._pattern_verdict(bend, fan),
        )
        return Finding(reading, keys, {"p_bend": bend.p_value, "p_fan": fan.p_value})

    def _pattern_verdict(self, bend: Check, fan: Check) -> str:
        if self.cook > LARGE_COOK:
            return (
                f"Here one point (Cook's distance {number(self.cook)}) pulls the line towards "
                "itself, which distorts all of the residuals. Look at Influence first."
            )
        if bend.p_value <= min(ALPHA, fan.p_value):
            return (
                f"These bend: a parabola would remove {percent(bend.size)} of their squares "
                f"({p_text(bend.p_value)}). So a line looks like the wrong shape, which R² = "
                f"{r_squared_text(self.result.r_squared)} could not have told you."
            )
        if fan.p_value <= ALPHA:
            return (
                f"These fan out to the {'right' if fan.size > 0 else 'left'} "
                f"({p_text(fan.p_value)}). Unequal spread does not bias the slope, but it makes "
                "the interval and bands the wrong width."
            )
        return (
            "These show no clear bend or fan. That is a lack of evidence against the line, not "
            "proof that it is right."
        )

    def _normality(self) -> Finding:
        check = normal_check(self.influence.standardised)
        verdict = (
            "These depart from it ({}). A bend, a fan or an outlier can cause that too, so rule "
            "those out first."
            if check.p_value <= ALPHA
            else "These show no clear departure ({}), though a small sample can hide one."
        )
        evidence = f"skewness {number(check.size)}; Shapiro–Wilk {p_text(check.p_value)}"
        reading = sentences(
            "A Q–Q plot sets the sorted residuals against sorted normal values, so normal noise "
            "lies near the diagonal.",
            verdict.format(evidence),
        )
        keys = Key("Skewness", number(check.size)), Key("Normality test p", chance(check.p_value))
        return Finding(reading, keys, {"skewness": check.size, "p_normal": check.p_value})

    def _steering(self) -> Finding:
        slope, leverage = self.without_steering.slope, self.influence.leverage[self.steering]
        verdict = (
            "Check that point and report both fits; do not just drop it."
            if self.cook > LARGE_COOK
            else "No distance is over 1, the usual warning level."
        )
        reading = (
            "Cook's distance is how far one point moves the line, which takes both a large "
            "miss and leverage (an unusual x). Without the ringed point the slope would be "
            f"{number(slope)}, not {number(self.result.slope.estimate)}. {verdict}"
        )
        keys = (
            Key("Slope without it", number(slope), Colour.THEORY),
            Key("Its Cook's distance", number(self.cook), Colour.EXTREME),
            Key("Its leverage", number(leverage), Colour.EXTREME),
        )
        numbers = {"slope_without": slope, "cooks_distance": self.cook, "leverage": float(leverage)}
        return Finding(reading, keys, numbers)
