"""A test of a mean as the views report it: the verdict, the key numbers, the maths and the code."""

import math

from components.figures import Colour
from components.scene import Key
from components.wording import beside, chance, interval, number, p_text, plain, sentences, tex
from pages.t_test.judging import Judged, Test
from stats_engine import Interval

_EXTREME = {"two-sided": "far from 0, either way,", "greater": "high", "less": "low"}


def letter(test: Test) -> str:
    return "z" if test.df == math.inf else "t"


def degrees(df: float) -> str:
    return f"{df:,.0f}" if math.isclose(df, round(df)) else number(df)


def critical_text(s: Judged, test: Test) -> str:
    return "±" * (s.sides == "two-sided") + number(s.critical(test))


def offset(gap: float, se: float, unit: str = "") -> str:
    """To follow "is": how far one mean lies from another."""
    way = "above" if gap > 0 else "below"
    return f"{beside(abs(gap), se)}{unit} {way}" if gap else "equal to"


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
        "α is the accepted rate of false alarms.",
        letter(test) == "t" and "The degrees of freedom (df) pick the t curve.",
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
