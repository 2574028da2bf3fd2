"""View 1's formulas, with the current numbers."""

from components.wording import interval, tex
from pages.ab.experiment import POINTS, Analyse, Conversions
from pages.ab.findings import SPLIT_ALPHA, Findings, findings_of
from stats_engine import NoAnswer
from stats_engine.two_means import TTest
from stats_engine.two_proportions import ZTest, wald_interval

_ASSUMPTIONS = """
**It assumes** independent visitors, each counted once, and a sample size fixed in advance. Only
random assignment lets you call the gap an *effect* of B.

**It fails** if you stop when the result looks good (see Peek), or pick the best of many
comparisons (see Many tests). The level describes the method: in the long run, about that share of
such intervals hold the true lift.
"""


def maths(s: Analyse) -> str:
    found, groups = findings_of(s), s.groups
    parts = []
    if isinstance(groups, Conversions):
        parts += [_rates(s, groups, found), _z_test(found), _bayes(found)]
    elif isinstance(found.test, TTest):
        parts.append(_t_test(s, found.test))
    if found.split_p is not None:
        parts.append(
            f"**The sample-ratio check** is a z test of the group sizes, {found.sizes[0]:,} and "
            f"{found.sizes[1]:,}, against the planned split. A p-value below {SPLIT_ALPHA} "
            "suggests that one group has lost visitors, and not at random."
        )
    return "\n\n".join([*filter(None, parts), _ASSUMPTIONS])


def _rates(s: Analyse, groups: Conversions, found: Findings) -> str:
    a, b = groups.a, groups.b
    try:
        ends = interval(*(POINTS * end for end in wald_interval(a, b, confidence=s.confidence)))
        wald = rf"The textbook (Wald) interval, $\text{{lift}} \pm z^*\,\mathrm{{SE}}$, is {ends}."
    except NoAnswer as advice:
        wald = str(advice)
    relative = found.relative and (
        rf"The **relative lift** is $\hat p_B/\hat p_A - 1 = {tex(found.relative.estimate)}\%$, "
        f"with interval {interval(*found.relative.interval)} per cent."
    )
    return rf"""
The **lift** is the difference between the two observed rates; times 100, it is in points:

$$
\hat p_B - \hat p_A = {tex(found.lift.estimate / POINTS)}
$$

Its interval, {interval(*found.lift.interval)} points, is Newcombe's. Each rate gets a Wilson
interval from $l$ to $u$, and the margin below the lift is

$$
\sqrt{{(\hat p_B - l_B)^2 + (u_A - \hat p_A)^2}}
$$

with A and B swapped for the margin above. {wald} {relative or ""}
"""


def _z_test(found: Findings) -> str:
    if not isinstance(found.test, ZTest):
        return "With every outcome the same, $z$ is $0/0$, so there is no test."
    return rf"""
The **z test** supposes one common rate, $\hat p = {tex(found.test.pooled_rate)}$, and counts both
tails:

$$
\mathrm{{SE}}_0 = \sqrt{{\hat p(1 - \hat p)\left(\tfrac 1 {{n_A}} + \tfrac 1 {{n_B}}\right)}}
$$

$$
z = \frac{{\hat p_B - \hat p_A}}{{\mathrm{{SE}}_0}} = {tex(found.test.z)}
$$

It needs about five or more expected conversions, and non-conversions, in each group.
"""


def _bayes(found: Findings) -> str:
    if not found.bayes:
        return ""
    a, b = (rf"\mathrm{{Beta}}({x.a:.0f}, {x.b:.0f})" for x in (found.bayes.a, found.bayes.b))
    return rf"""
**Bayes.** A flat prior for each rate becomes ${a}$ for A and ${b}$ for B. $P(B > A)$ and the
expected loss, $E[\max(p_A - p_B, 0)]$, are integrals over both. A flat prior thinks huge lifts as
likely as tiny ones, and only for that reason is $P(B > A)$ near 1 minus the *one-sided* p-value.
If most changes do next to nothing, it is too sure of itself.
"""


def _t_test(s: Analyse, test: TTest) -> str:
    name, se = (
        ("The pooled t test", r"s_p\sqrt{\tfrac 1 {n_A} + \tfrac 1 {n_B}}")
        if s.pooled
        else ("Welch's t test", r"\sqrt{\frac{s_A^2}{n_A} + \frac{s_B^2}{n_B}}")
    )
    return rf"""
**{name}** compares the gap between the means with its standard error. The SDs are
$s_A = {tex(test.a.sd)}$ and $s_B = {tex(test.b.sd)}$; pooled, $s_p = {tex(test.pooled_sd)}$.

$$
\mathrm{{SE}} = {se} = {tex(test.se)}
$$

$$
t = \frac{{\bar x_B - \bar x_A}}{{\mathrm{{SE}}}}
= \frac{{{tex(test.lift.estimate)}}}{{{tex(test.se)}}} = {tex(test.t)}
$$

The interval is the gap $\pm\, t^* \mathrm{{SE}}$, on ${tex(test.df)}$ degrees of freedom. Cohen's
$d$ is the gap over $s_p$: ${tex(test.cohens_d)}$.

Welch's test lets the SDs differ. The pooled one misleads if both the SDs and the group sizes do.
Both need roughly normal **means**, which takes large groups when amounts are very skewed.
Comparing only those who bought can mislead, too, if B changes *who* buys.
"""
