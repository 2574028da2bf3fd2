"""View 1's formulas, and its script."""

from components.export import array_code, code
from components.wording import interval, level, plain, tex
from pages.bootstrap.methods import exact_span
from pages.bootstrap.resample_settings import (
    MOST_PICKS,
    Resampling,
    resamples_allowed,
    sample_of,
    steps_of,
)
from pages.bootstrap.resample_words import Findings, findings_of
from stats_engine import NoAnswer
from stats_engine.bootstrap_rules import MOST_JACKKNIFE_VALUES, fewest_resamples, tail_shares
from stats_engine.ideal_bootstrap import ideal_bootstrap
from stats_engine.mean_coverage import Method
from stats_engine.mean_interval import mean_interval

_LIMITS = f"""
**It assumes** independent values that represent the population, and enough of them for the sample
to stand in for it. More resamples only steady the ends.

**It fails** for tiny samples, strong skew, extremes such as the maximum, and dependent data: see
*Failures*. Here resamples × rows is limited to {MOST_PICKS // 10**6} million, and BCa to
{MOST_JACKKNIFE_VALUES:,} rows for statistics other than the mean; *Rows to use* takes a subsample.
"""


def maths(s: Resampling) -> str:
    sample = sample_of(s)
    found = findings_of(s, next(steps_of(s, sample)))
    count, (low, high) = found.made.replicates.size, map(plain, tail_shares(s.confidence).round(9))
    partial = count < resamples_allowed(s, sample)
    se = f" = {tex(found.se.value)}" if found.se else ""
    opening = rf"""
The sample stands in for the population. The sample's {s.summary.noun} is
$\hat\theta = {tex(found.made.estimate, 5)}$, and each of {"the first " if partial else "the"}
$B$ = {count:,} resamples gives a $\theta^*$.

$$
\mathrm{{SE}} = \mathrm{{SD}}(\theta^*_1, \dots, \theta^*_B){se}
$$

Write $q_p$ for the $(B+1)\,p$-th smallest $\theta^*$. A {level(s.confidence)} interval leaves
a share of {low} in **each** tail.
"""
    rules = [_rule(method, found, low, high) for method in s.methods]
    return "\n".join([opening, *rules, _t_interval(s, found), _ideal(s, found), _LIMITS])


def _rule(method: Method, found: Findings, low: str, high: str) -> str:
    result = found.advice.get(method) or f"That gives {interval(*found.intervals[method])}."
    corrections = ""
    if method == "bca" and method in found.intervals:
        z0, a = found.made.bias_correction(), found.made.acceleration()
        corrections = f"Here $z_0 = {tex(z0, 3)}$ and $a = {tex(a, 3)}$. "
    idea, formula = {
        "percentile": (
            "**Percentile** keeps the middle of the pile.",
            rf"q_{{{low}}} \text{{ to }} q_{{{high}}}",
        ),
        "basic": (
            r"**Basic** takes $\theta^* - \hat\theta$ to mimic the error $\hat\theta - \theta$, "
            "and subtracts it.",
            rf"2\hat\theta - q_{{{high}}} \text{{ to }} 2\hat\theta - q_{{{low}}}",
        ),
        "bca": (
            r"**BCa** (bias-corrected and accelerated) reads $q_{p'}$ in place of each $q_p$. "
            r"$z_0$ is the normal score of the share of $\theta^*$ below $\hat\theta$; $a$ "
            "measures skew by leaving out each value in turn.",
            r"p' = \Phi\left(z_0 + \frac{z_0 + z_p}{1 - a\,(z_0 + z_p)}\right)",
        ),
        "bootstrap-t": (
            r"**Bootstrap-t** finds $t^* = (\bar x^* - \bar x)/(s^*/\sqrt n)$ for each resample, "
            "and uses its quantiles.",
            rf"\bar x - t^*_{{{high}}} \frac{{s}}{{\sqrt n}} \text{{ to }} "
            rf"\bar x - t^*_{{{low}}} \frac{{s}}{{\sqrt n}}",
        ),
    }[method]
    return f"{idea}\n\n$$\n{formula}\n$$\n\n{corrections}{result}\n"


def _t_interval(s: Resampling, found: Findings) -> str:
    if s.statistic != "mean":
        return ""
    t = mean_interval(found.made.sample, confidence=s.confidence)
    return rf"""
The **t interval** needs no resamples, and is exact if the population is normal.

$$
\bar x \pm t\,\frac{{s}}{{\sqrt n}} = {tex(t.mean, 5)} \pm {tex(t.margin)}
$$

Here $s = {tex(t.sd)}$ and, on {t.df:,} degrees of freedom, $t = {tex(t.critical, 5)}$. That gives
{exact_span(t.interval)}.
"""


def _ideal(s: Resampling, found: Findings) -> str:
    try:
        ideal = ideal_bootstrap(found.made.sample, found.made.statistic, confidence=s.confidence)
    except NoAnswer:
        return ""
    return (
        "For this sample the **ideal bootstrap**, with endless resamples, can be worked out "
        f"exactly: SE ${tex(ideal.distribution.sd or 0)}$, and percentile interval "
        f"{exact_span(ideal.percentile)}.\n"
    )


_RULE_CODE = {
    "percentile": """
        results["percentile_low"], results["percentile_high"] = quantiles(stars, tails)
        """,
    "basic": """
        results["basic_high"], results["basic_low"] = 2 * estimate - quantiles(stars, tails)
        """,
    "bca": """
        z0 = stats.norm.ppf((np.mean(stars < estimate) + np.mean(stars <= estimate)) / 2)
        left_out = np.array([statistic(np.delete(x, i)) for i in range(n)])
        d = left_out.mean() - left_out
        a = np.sum(d**3) / (6 * np.sum(d**2) ** 1.5) if np.ptp(left_out) else 0
        z = z0 + stats.norm.ppf(tails)
        adjusted = stats.norm.cdf(z0 + z / (1 - a * z))
        results["bca_low"], results["bca_high"] = quantiles(stars, adjusted)
        """,
    "bootstrap-t": """
        more = (rng.choice(x, n) for _ in range(resamples))
        t = [(r.mean() - estimate) / (r.std(ddof=1) / np.sqrt(n)) for r in more]
        ends = estimate - quantiles(t, tails) * stats.sem(x)
        results["bootstrap_t_high"], results["bootstrap_t_low"] = ends
        """,
}
_T_CODE = """
    results["t_low"], results["t_high"] = estimate + stats.t.ppf(tails, n - 1) * stats.sem(x)
    """


def script(s: Resampling) -> str:
    sample = sample_of(s)
    count = resamples_allowed(s, sample)
    methods = s.methods if count >= fewest_resamples(s.confidence) else []
    too_many = s.statistic != "mean" and sample.size > MOST_JACKKNIFE_VALUES
    if too_many or (s.statistic == "sd" and sample.size < 3):
        methods = [method for method in methods if method != "bca"]
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"x = {array_code(sample)}",
        f"""
        rng = np.random.default_rng({s.seed})
        n, resamples, level = len(x), {count}, {s.confidence:.12g}
        tails = np.array([1 - level, 1 + level]) / 2

        def statistic(x):
            return {s.summary.code}

        def quantiles(values, shares):
            return np.quantile(values, shares, method="weibull")  # The (B + 1) p-th smallest.

        estimate = statistic(x)
        stars = np.array([statistic(rng.choice(x, n)) for _ in range(resamples)])

        results = {{"estimate": estimate}}
        """,
        'results["standard_error"] = stars.std(ddof=1)' if count >= 2 else "",
        *(_RULE_CODE[method] for method in methods),
        _T_CODE if s.statistic == "mean" else "",
    )
