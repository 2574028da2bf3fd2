"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

import math
from collections import deque

import numpy as np

from components.data import rows_of
from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import level, percent, plain, tex
from pages.bootstrap.coverage import (
    RESAMPLES,
    SAMPLES,
    SHAPES,
    Covering,
    coverage,
    population_of,
    studies,
)
from pages.bootstrap.pool import POOL
from stats_engine.bootstrap_rules import tail_shares
from stats_engine.mean_coverage import percentile_shortfall


def _percentile_coverage(s: Covering) -> Answer:
    found = deque(studies(s, population_of(s)), maxlen=1).pop().methods["percentile"]
    return Answer(
        100 * found.covered.value,
        f"That is from {SAMPLES:,} simulated samples. Ten values often lack the rare large ones, "
        f"so both the mean and the spread come out small: {percent(found.too_low.value)} of the "
        f"intervals are too low, and only {percent(found.too_high.value, 2)} too high.",
    )


def _mark_coverage(figure: Figure, s: Covering, guess: float) -> None:
    """The guess as a bar of misses, laid under the percentile's from its left end."""
    panel, missed = figure.panels[-1], 1 - guess / 100
    start = panel.traces[0]["x"][0]
    panel.bracket(start, start + missed, -0.5, Colour.GUESS, width=3)
    text = f"your guess: {plain(100 - guess)}% miss"
    panel.label(np.clip(start + missed, 0.1, panel.x.high), -0.5, text, Colour.GUESS, "right")


def _maths(s: Covering) -> str:
    c, tail = s.confidence, tail_shares(s.confidence)[0]
    error = math.sqrt(c * (1 - c) / SAMPLES)
    narrow = percentile_shortfall(s.n, confidence=c)
    return rf"""
The ends $L$ and $U$ change from sample to sample; the true mean $\mu$ does not. A method's
**coverage** is a chance that holds *before* the sample is drawn. At {level(c)} it promises

$$
P(L \le \mu \le U) = {plain(c)}
$$

with {level(tail)} of intervals too low and as many too high. Once computed, an interval holds
$\mu$ or does not. A count over $N$ = {SAMPLES:,} samples has a Monte Carlo error of about

$$
\sqrt{{\frac{{{plain(c)} \times {plain(1 - c)}}}{{N}}}} = {tex(error, 2)}
$$

**Why the percentile interval falls short.** Even on normal data it acts like a $z$ interval whose
SD divides by $n$. Against the t interval, its width is about

$$
\frac{{z}}{{t_{{n-1}}}} \sqrt{{\frac{{n-1}}{{n}}}} = {tex(narrow.width_ratio, 3)}
$$

which at $n = {s.n}$ would cover about {percent(narrow.coverage)}. Basic and BCa are about as
narrow. Bootstrap-t allows for the luck in $s$, and for skew.

**All five assume** independent values from the population. The t interval is exact for a normal
one; the others only approach their level as $n$ grows, slowly if the population is very skewed.
"""


_METHOD_CODE = {
    "percentile": "quantiles(stars, tails)",
    "basic": "2 * mean - quantiles(stars, tails[::-1])",
    "bca": "quantiles(stars, bca_shares(x, stars))",
    "bootstrap-t": "mean - se * quantiles(t_stars(x, stars, weights), tails[::-1])",
    "t": "mean + se * stats.t.ppf(tails, n - 1)",
}
_HELPER_CODE = {
    "bca": """
        def bca_shares(x, stars):
            mean = x.mean(axis=1, keepdims=True)
            below = ((stars < mean).mean(axis=1) + (stars <= mean).mean(axis=1)) / 2
            z0 = stats.norm.ppf(below.clip(0.0005, 0.9995))[:, None]
            a = np.nan_to_num(stats.skew(x, axis=1))[:, None] / (6 * np.sqrt(n))
            z = z0 + stats.norm.ppf(tails)
            return stats.norm.cdf(z0 + z / (1 - a * z))
        """,
    "bootstrap-t": """
        def t_stars(x, stars, weights):
            mean = x.mean(axis=1, keepdims=True)
            variance = (x - mean) ** 2 @ weights - (stars - mean) ** 2
            return (stars - mean) / np.sqrt(variance.clip(1e-100) / (n - 1))
        """,
}


def _population_code(s: Covering) -> str:
    if s.population == "data":
        setup = f"values = {array_code(*rows_of(s, 'column').values)}\ntruth = values.mean()"
        draw = "rng.choice(values, size)"
    else:
        setup, draw = f"truth = {SHAPES[s.population].mean_code}", SHAPES[s.population].draw_code
    return f"{setup}\n\ndef draw(size):\n    return {draw}"


def _script(s: Covering) -> str:
    rules = "\n".join(
        f'                "{name.replace("-", "_")}": {_METHOD_CODE[name]},' for name in s.methods
    )
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        rng = np.random.default_rng({s.seed})
        n, level, resamples = {s.n}, {s.confidence:.12g}, {RESAMPLES}
        tails = np.array([1 - level, 1 + level]) / 2
        """,
        _population_code(s),
        """
        def quantiles(rows, shares):  # The (B + 1) p-th smallest in each row.
            ranks = np.rint((resamples + 1) * shares).clip(1, resamples).astype(int)
            return np.take_along_axis(np.sort(rows), np.atleast_2d(ranks) - 1, axis=1)
        """,
        *(_HELPER_CODE.get(name, "") for name in s.methods),
        f"""
        def intervals(x):  # One sample in each row.
            mean = x.mean(axis=1, keepdims=True)
            se = x.std(axis=1, ddof=1, keepdims=True) / np.sqrt(n)
            # A resample is fixed by how often it picks each value.
            weights = rng.multinomial(n, np.full(n, 1 / n), resamples).T / n
            stars = x @ weights
            return {{
{rules}
            }}

        batches = [intervals(draw((500, n))) for _ in range({SAMPLES // 500})]

        results = {{}}
        for name in batches[0]:
            low, high = np.vstack([batch[name] for batch in batches]).T
            results[f"{{name}}_covered"] = np.mean((low <= truth) & (truth <= high))
            results[f"{{name}}_too_low"] = np.mean(high < truth)
            results[f"{{name}}_too_high"] = np.mean(low > truth)
        """,
    )


_SKEWED_TEN = {"population": "exponential", "n": 10}

VIEW = View(
    slug="coverage",
    title="Coverage",
    hint="Slide the level, then n. Count the intervals that miss the true mean.",
    settings=Covering,
    draw=coverage,
    study=True,
    examples={
        "t keeps its promise on normal data": {"method": "t", "n": 5},
        "15 normal values at 90%": {"level": 90, "n": 15},
        "15 exponential values at 90%": {"level": 90, "n": 15, "population": "exponential"},
        "10 exponential values at 95%": _SKEWED_TEN,
        "A long tail: all five fall short": {"population": "lognormal", "n": 30, "compare": True},
        "Real data: GDP of 142 countries": {"data": "countries", "n": 15, "compare": True},
    },
    prediction=Prediction(
        id="bootstrap-coverage",
        prompt=(
            "Many people each draw **10** values from a skewed (exponential) population and make "
            "a **95%** percentile interval for its mean. What share of them catch the true mean?"
        ),
        label="Share that hold the true mean",
        scale=(50, 100, 1),
        unit="%",
        settings=_SKEWED_TEN,
        answer=_percentile_coverage,
        mark=_mark_coverage,
        confronts="assumes-nothing",
    ),
    steps=[
        Step(
            "See what 95% means",
            {"method": "t"},
            "On normal data, 95% of t intervals hold the true mean. Now pick one marked ×: it "
            "has no chance of holding it, yet it looked like the rest to whoever drew it. The 95% "
            "belongs to the **method**, not to any one interval.",
            confronts="this-interval-has-a-chance",
        ),
        Step(
            "Drop to 50%",
            {"method": "t", "level": 50},
            "The same samples give shorter intervals, and half of them miss. Slide the level to "
            "99%: fewer misses are bought with width.",
        ),
        Step(
            "Bootstrap 10 skewed values",
            _SKEWED_TEN,
            "The percentile interval covers only about 86% of the time, and t about 90%. Most "
            "misses are too low: a sample with no large value has a low mean **and** a small "
            "spread, so it is wrong and confident at once.",
            confronts="assumes-nothing",
        ),
        Step(
            "Compare all five",
            {**_SKEWED_TEN, "compare": True, "method": "bootstrap-t"},
            "Basic does worst and BCa helps a little. Bootstrap-t comes close to 95%, by "
            "stretching far to the right.",
        ),
        Step(
            "Take samples of 200",
            {"population": "exponential", "n": 200, "compare": True},
            "The intervals are far narrower, and all five cover within a point of 95%. Larger "
            "samples did that; the number of resamples never changed.",
            confronts="more-resamples-narrow",
        ),
    ],
    maths=_maths,
    script=_script,
    pool=POOL,
)
