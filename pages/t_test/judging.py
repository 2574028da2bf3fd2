"""What every test of a mean shares: α, the sides, and typed summaries."""

from collections.abc import Mapping
from typing import Any, cast

from components.controls import Choice, LogSlider, Settings, Typed
from components.wording import (
    level,
)
from stats_engine.one_mean import MeanTest
from stats_engine.tails import Alternative, cut_off
from stats_engine.two_means import Group, TTest

Test = TTest | MeanTest

LARGEST = 1e12
SUMMARY = {"summary": "Summary numbers that you type"}
_SMALLEST_SD = 1e-100


def simulated(s: Any) -> bool:
    return s.data == "simulated"


def summarised(s: Any) -> bool:
    return s.data == "summary"


def typed_size(label: str, default: int) -> Typed[int]:
    return Typed(label, 2, 10**9, default=default, when=summarised)


def typed_mean(label: str, default: float) -> Typed[float]:
    return Typed(label, -LARGEST, LARGEST, default=default, when=summarised)


def typed_sd(label: str, default: float) -> Typed[float]:
    advice = "The SD of single values, not the standard error of their mean."
    return Typed(label, 0.0, LARGEST, default=default, help=advice, when=summarised)


def usable_sd(sd: float) -> float:
    """One too small to divide by counts as none."""
    return sd if sd >= _SMALLEST_SD else 0.0


def typed_group(n: int, mean: float, sd: float) -> Group:
    return Group(n, mean, usable_sd(sd))


class Judged(Settings):
    alpha = LogSlider(
        "Significance level α",
        0.001,
        0.2,
        default=0.05,
        help="The rate of false alarms that you will put up with. The interval's level is 1 − α.",
        place=lambda s: "more" if s.folds_alpha else "main",
    )
    alternative = Choice(
        "Alternative",
        {
            "two-sided": "A gap either way (two-sided)",
            "greater": "A gap above 0 (one-sided)",
            "less": "A gap below 0 (one-sided)",
        },
        help="What you set out to find. Choose it before you see the data.",
        place="more",
    )

    @property
    def folds_alpha(self) -> bool:
        """α comes forward where the view has no other slider, and has room for it."""
        return simulated(self)

    @property
    def sides(self) -> Alternative:
        return cast(Alternative, self.alternative)

    @property
    def options(self) -> Mapping[str, Any]:
        """For the engine's tests."""
        return {"confidence": 1 - self.alpha, "alternative": self.sides}

    @property
    def interval_name(self) -> str:
        return f"{level(1 - self.alpha)} interval"

    def critical(self, test: Test) -> float:
        return cut_off(self.alpha, df=test.df, alternative=self.sides)
