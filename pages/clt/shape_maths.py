"""View 2 on paper: its formulas and its script."""

from components.export import code
from components.wording import tex
from pages.clt.population import FAR, population_of
from pages.clt.population_code import population_code, preamble
from pages.clt.shape_settings import DRAWS, Shape, findings
from stats_engine.normality import NotNormal, fewest_values, normal_limit
from stats_engine.sampling_distributions import has_exact_distribution

_NO_CURVE = {
    "maximum": r"""
The maximum is at most $x$ only if all $n$ values are, so with $F(x)$ the population's share
up to $x$:

$$
P(\max \le x) = F(x)^{n}
$$

As $n$ grows, this moves out into the population's upper tail or piles up against its upper end.
""",
    "median": r"""
A median nears a normal curve with $\mathrm{SE} = 1/(2 f \sqrt n)$ if the population has a density
$f$ at its median that is above 0 and the same on both sides.
""",
}
_EXACT_LAWS = {
    "exponential": "a sum of exponential values has a gamma distribution",
    "normal": "a sum of normal values is normal",
    "uniform": "a sum of uniform values has the Irwin–Hall distribution",
    "bimodal": "given how many values come from each hump, the sum is normal",
    "cauchy": "the mean of any number of Cauchy values has the same Cauchy distribution",
}


def maths(s: Shape) -> str:
    population = population_of(s)
    source = f"The distribution is **simulated** from {DRAWS:,} samples."
    if has_exact_distribution(population, statistic=s.statistic):
        how = _EXACT_LAWS.get(s.population, "the chances of every possible sum are added up")
        source = f"The distribution is **exact**: {how}."
    n = max(s.n, fewest_values(s.statistic))
    try:
        limit = normal_limit(population, n, statistic=s.statistic)
    except NotNormal as reason:
        return f"{_NO_CURVE.get(s.statistic, '')}\n{reason}\n\n{source}"
    centre, se, root = tex(limit.centre), tex(limit.se), rf"\sqrt{{{n}}}"
    sigma = tex(population.sd or 0)
    about, centre_is, se_is = {
        "mean": (
            "For the mean, these are exact at every $n$:",
            r"\mu",
            rf"\frac{{\sigma}}{{\sqrt n}} = \frac{{{sigma}}}{{{root}}}",
        ),
        "sum": (
            "The sum is $n$ times the mean, so exactly:",
            r"n\mu",
            rf"\sigma\sqrt n = {sigma}{root}",
        ),
        "median": (
            "For the median these hold only at large $n$. Here $m$ is the population's median and "
            "$f(m)$ its density there, so a thin middle means a large SE. (For the exponential, "
            r"this happens to equal $\sigma/\sqrt n$.)",
            "m",
            r"\frac{1}{2 f(m) \sqrt n}",
        ),
        "sd": (
            r"For the SD these hold only at large $n$: $s^2$ averages $\sigma^2$, but its root "
            r"averages less than $\sigma$. The weight of the population's tails is measured by "
            rf"its kurtosis, $\kappa = {tex(population.kurtosis or 0)}$:",
            r"\sigma",
            r"\frac{\sigma}{2}\sqrt{\frac{\kappa - 1}{n}}",
        ),
    }[s.statistic]
    return rf"""
{about}

$$
\text{{centre}} = {centre_is} = {centre}
$$

$$
\mathrm{{SE}} = {se_is} = {se}
$$

The top chart shows $(\text{{statistic}} - \text{{centre}})/\mathrm{{SE}}$, so that every $n$ shares
one normal curve. {source}

**The Q–Q plot** sets each quantile of that distribution against the same quantile of the normal
curve. Right skew bends it upwards at both ends; separate values make steps.

**The normal curve assumes** independent values from one population. **It is slow to fit** where the
population is skewed: the skewness of a mean is the population's divided by $\sqrt n$, so halving it
takes four times the sample. In proportion, the far tails are the last to fit.
"""


_STATISTIC_CODE = {
    "mean": "sample.mean()",
    "sum": "sample.sum()",
    "median": "np.median(sample)",
    "sd": "sample.std(ddof=1)",
    "maximum": "sample.max()",
}
_LIMIT_CODE = {
    "mean": "mu, sigma / np.sqrt(n)",
    "sum": "n * mu, sigma * np.sqrt(n)",
    "median": "median, 1 / (2 * peak * np.sqrt(n))",
    "sd": "sigma, sigma / 2 * np.sqrt((kurtosis - 1) / n)",
}


def script(s: Shape) -> str:
    found = next(findings(s))
    has_curve, has_mean = not found.why_not, found.population.mean is not None
    facts = {"median": ["median"] + ["peak"] * has_curve, "sd": ["kurtosis"] * has_curve}
    if found.simulated:
        population = population_code(s, *facts.get(s.statistic, []))
        law = (
            f"samples = (draw(n) for _ in range({DRAWS:_}))\n"
            f"simulated = np.array([{_STATISTIC_CODE[s.statistic]} for sample in samples])\n"
            "cdf = lambda x: np.mean(simulated <= x)"
        )
    else:
        population = population_code(s, "mean_cdf")
        law = "cdf = mean_cdf" if s.statistic == "mean" else "cdf = lambda x: mean_cdf(x / n)"
    lines = ["results = {}"]
    if has_curve:
        low = repr(s.at) if s.cut == "value" else f"centre - {s.cut} * se"
        lines = [
            f"centre, se = {_LIMIT_CODE[s.statistic]}",
            "slack = 1e-9 * se  # A value exactly on a cut counts as in the tail.",
            'results = {"centre": centre, "standard_error": se}',
            f'results["normal_tail"] = stats.norm.cdf({low}, centre, se)',
            f'results["lower_tail"] = cdf({low} + slack)',
        ]
        if s.cut != "value":
            lines.append(f'results["upper_tail"] = 1 - cdf(centre + {s.cut} * se - slack)')
    elif not has_mean:
        lines.append(f'results["beyond_10"] = cdf(-{FAR}) + 1 - cdf({FAR})')
    if has_mean and s.statistic not in ("mean", "sum"):
        lines.append('results["average"] = simulated.mean()')
        if truth := {"median": "median", "sd": "sigma"}.get(s.statistic):
            lines.append(f'results["parameter"] = {truth}')
        if not has_curve:
            lines.append('results["spread"] = simulated.std(ddof=1)')
    return code(preamble(s, f"n = {s.n}"), population, law, "\n".join(lines))
