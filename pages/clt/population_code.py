"""The population, as source for an exported script."""

from components.data import rows_of
from components.export import array_code
from pages.clt.population import LABELS, Populated, population_of
from stats_engine.sampling import check_varies

_LISTED = {
    "mu": "p @ values",
    "sigma": "np.sqrt(p @ (values - mu) ** 2)",
    "median": "np.mean(values[np.searchsorted(p.cumsum(), [0.5 - 1e-10, 0.5 + 1e-10])])",
    "kurtosis": "p @ ((values - mu) / sigma) ** 4",
    "mean_difference": "2 * np.diff(values) @ (p.cumsum() * (1 - p.cumsum()))[:-1]",
    "draw": "rng.choice(values, size, p=p)",
}
# `peak` is the density at the median. `mean_cdf` is the chance that a mean of n is at most x.
_FACTS = {
    "exponential": {
        "mu": "1",
        "sigma": "1",
        "median": "np.log(2)",
        "peak": "0.5",
        "kurtosis": "9",
        "mean_difference": "1",
        "mean_cdf": "lambda x: stats.gamma.cdf(n * x, n)",
        "draw": "rng.exponential(1, size)",
    },
    "normal": {
        "mu": "0",
        "sigma": "1",
        "median": "0",
        "peak": "stats.norm.pdf(0)",
        "kurtosis": "3",
        "mean_difference": "2 / np.sqrt(np.pi)",
        "mean_cdf": "lambda x: stats.norm.cdf(x * np.sqrt(n))",
        "draw": "rng.normal(0, 1, size)",
    },
    "uniform": {
        "mu": "0.5",
        "sigma": "np.sqrt(1 / 12)",
        "median": "0.5",
        "peak": "1",
        "kurtosis": "9 / 5",
        "mean_difference": "1 / 3",
        "mean_cdf": "lambda x: stats.irwinhall.cdf(n * x, n)",
        "draw": "rng.uniform(0, 1, size)",
    },
    "lognormal": {
        "mu": "np.exp(s**2 / 2)",
        "sigma": "mu * np.sqrt(np.exp(s**2) - 1)",
        "median": "1",
        "peak": "stats.lognorm.pdf(1, s)",
        "kurtosis": "stats.lognorm.stats(s, moments='k') + 3",
        "mean_difference": "2 * mu * (2 * stats.norm.cdf(s / np.sqrt(2)) - 1)",
        "draw": "rng.lognormal(0, s, size)",
    },
    "bimodal": {
        "mu": "0",
        "sigma": "np.sqrt(1 + gap**2 / 4)",
        "median": "0",
        "peak": "stats.norm.pdf(gap / 2)",
        "kurtosis": "(3 + 6 * (gap / 2) ** 2 + (gap / 2) ** 4) / sigma**4",
        "mean_difference": "stats.foldnorm.mean([0, gap / 2**0.5], scale=2**0.5).mean()",
        "mean_cdf": "lambda x: stats.binom.pmf(range(n + 1), n, 0.5) @ stats.norm.cdf(\n"
        "    x, np.linspace(-gap / 2, gap / 2, n + 1), 1 / np.sqrt(n)\n)",
        "draw": "rng.normal(rng.choice([-gap / 2, gap / 2], size), 1)",
    },
    "cauchy": {
        "mu": "None",
        "sigma": "None",
        "median": "0",
        "peak": "1 / np.pi",
        "mean_cdf": "stats.cauchy.cdf",
        "draw": "rng.standard_cauchy(size)",
    },
    "drawn": {
        "mu": "p @ centres",
        "sigma": "np.sqrt(p @ (centres - mu) ** 2 + 0.5**2 / 12)",
        "median": "population.ppf([0.5 - 1e-10, 0.5 + 1e-10]).mean()",
        "peak": "population.pdf(median)",
        "kurtosis": "population.stats(moments='k') + 3",
        "mean_difference": "p @ abs(centres[:, None] - centres) @ p + p @ p * 0.5 / 3",
        "draw": "rng.choice(centres, size, p=p) + rng.uniform(-0.25, 0.25, size)",
    },
}
_MEAN_CDF_ON_A_GRID = """
step = np.diff(values).min()
one, chances = np.bincount(np.rint((values - values[0]) / step).astype(int), p), [1.0]
for _ in range(n):
    chances = np.convolve(chances, one)
possible = values[0] + step * np.arange(len(chances)) / n
mean_cdf = lambda x: chances[possible <= x].sum()"""


def population_code(s: Populated, *names: str) -> str:
    """Source that defines `mu`, `sigma`, the named facts and, unless `mean_cdf` is one, `draw`."""
    check_varies(population_of(s))
    facts = _FACTS.get(s.population, _LISTED)
    lines = [f"# Population: {LABELS[s.population]}", _setup(s)]
    for name in "mu", "sigma", *names:
        on_a_grid = name == "mean_cdf" and facts is _LISTED
        lines.append(_MEAN_CDF_ON_A_GRID if on_a_grid else f"{name} = {facts[name]}")
    if "mean_cdf" not in names:
        lines.append(f"\ndef draw(size):\n    return {facts['draw']}")
    return "\n".join(filter(None, lines))


def _setup(s: Populated) -> str:
    if s.population == "data":
        return (
            f"column = {array_code(*rows_of(s, 'column').values)}\n"
            "values, counts = np.unique(column, return_counts=True)\np = counts / counts.sum()"
        )
    return {
        "lognormal": f"s = {s.skew}",
        "bimodal": f"gap = {s.gap}",
        "rare": f"values, p = np.array([0, 1]), np.array([1 - {s.chance}, {s.chance}])",
        "lottery": "values, p = np.array([0, 1, 20]), np.array([0.7, 0.28, 0.02])",
        "die": "values, p = np.arange(1, 7), np.full(6, 1 / 6)",
        "drawn": f"heights = np.array({list(s.heights)})\n"
        "p, centres = heights / heights.sum(), np.arange(0.25, 10, 0.5)\n"
        "population = stats.rv_histogram((heights, np.linspace(0, 10, 21)), density=False)",
    }.get(s.population, "")


def preamble(s: Populated, sizes: str) -> str:
    return (
        "import numpy as np\nfrom scipy import stats\n\n"
        f"rng = np.random.default_rng({s.seed})\n{sizes}"
    )
