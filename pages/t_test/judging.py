"""What every test of a mean shares: α, the sides, typed summaries, and the words for a verdict."""

import math
from collections.abc import Mapping
from typing import Any, cast

from components.controls import Choice, LogSlider, Settings, Typed
from components.figures import Colour
from components.scene import Key
from components.wording import (
    beside,
    chance,
    interval,
    level,
    number,
    p_text,
    plain,
    sentences,
    tex,
)
from stats_engine import Interval
from stats_engine.one_mean import MeanTest
from stats_engine.tails import Alternative, cut_off
from stats_engine.two_means import Group, TTest

Test = TTest | MeanTest

LARGEST = 1e12
SUMMARY = {"summary": "Summary numbers that you type"}
_SMALLEST_SD = 1e-100
_EXTREME = {"two-sided": "far from 0, either way,", "greater": "high", "less": "low"}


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


def letter(test: Test) -> str:
    return "z" if test.df == math.inf else "t"


def degrees(df: float) -> str:
    return f"{df:,.0f}" if math.isclose(df, round(df)) else number(df)


def critical_text(s: Judged, test: Test) -> str:
    return "±" * (s.sides == "two-sided") + number(s.critical(test))


def offset(gap: float, se: float) -> str:
    """To follow "is": how far one mean lies from another."""
    return f"{beside(abs(gap), se)} {'above' if gap > 0 else 'below'}" if gap else "equal to"


def verdict(s: Judged, test: Test, null: str) -> str:
    outcome = (
        f"at most α = {plain(s.alpha)}, so the gap is significant"
        if test.p_value <= s.alpha
        else f"above α = {plain(s.alpha)}, so not significant, though a true gap is not ruled out"
    )
    return (
        f"If {null}, {letter(test)} would be at least this {_EXTREME[s.alternative]} with "
        f"probability {p_text(test.p_value)}: {outcome}."
    )


def keys(s: Judged, test: Test, name: str, estimate: float, ends: Interval) -> list[Key]:
    statistic = "z" if letter(test) == "z" else f"t on {degrees(test.df)} df"
    return [
        Key(name, beside(estimate, test.se), Colour.SAMPLE),
        Key(s.interval_name, interval(*ends), Colour.SAMPLE),
        Key(statistic, number(test.t), Colour.SAMPLE),
        Key("p" if s.sides == "two-sided" else "One-sided p", chance(test.p_value), Colour.EXTREME),
    ]


def numbers(s: Judged, test: Test, estimate: float, ends: Interval) -> dict[str, float]:
    return {
        "estimate": estimate,
        "low": ends.low,
        "high": ends.high,
        "se": test.se,
        letter(test): test.t,
        "critical": s.critical(test),
        "p": test.p_value,
    }


def small_print(s: Judged, test: Test) -> str:
    return sentences(
        letter(test) == "t" and "The degrees of freedom (df) say which t curve applies.",
        s.sides != "two-sided" and "The interval is two-sided, so it can disagree with p.",
    )


def tail_maths(s: Judged, test: Test) -> str:
    """From t to p and to the critical value."""
    name, t = letter(test).upper(), tex(test.t)
    event, sign = {
        "two-sided": (rf"|{name}| \ge {tex(abs(test.t))}", r"\pm"),
        "greater": (rf"{name} \ge {t}", ""),
        "less": (rf"{name} \le {t}", ""),
    }[s.alternative]
    p = "< 10^{-300}" if test.p_value < 1e-300 else f"= {tex(test.p_value)}"
    curve = f"t curve on {degrees(test.df)} degrees of freedom" if name == "T" else "normal curve"
    return rf"""
If the null hypothesis holds, ${name}$ follows the {curve}, and

$$
p = P({event}) {p}
$$

The **critical value** ${sign}{tex(s.critical(test))}$ is the {letter(test)} whose p would be
exactly $\alpha = {s.alpha:g}$. So reaching it and having $p \le \alpha$ are the same rule.
"""


def tail_code(s: Judged, test: Test, *, null: str = "") -> str:
    """The end of a script that has set `estimate`, `se` and, for a t test, `df`."""
    name = letter(test)
    p, critical = {
        "two-sided": (f"2 * curve.sf(abs({name}))", "curve.isf(alpha / 2)"),
        "greater": (f"curve.sf({name})", "curve.isf(alpha)"),
        "less": (f"curve.cdf({name})", "curve.ppf(alpha)"),
    }[s.alternative]
    return f"""
        alpha, curve = {s.alpha}, {"stats.norm()" if name == "z" else "stats.t(df)"}
        {name} = {f"(estimate - {null})" if null else "estimate"} / se
        margin = curve.isf(alpha / 2) * se
        results = {{
            "estimate": estimate,
            "low": estimate - margin,
            "high": estimate + margin,
            "se": se,
            "{name}": {name},
            "critical": {critical},
            "p": {p},
        }}
        """
