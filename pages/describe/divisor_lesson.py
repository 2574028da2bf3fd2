"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.describe.divisor import Divisor, divisor
from pages.describe.population import population_code
from stats_engine.finite_population import expected_variance_estimates


def _share_with_two(s: Divisor) -> Answer:
    return Answer(
        expected_variance_estimates(100, s.n).over_n,
        "The share is $(n-1)/n$. The mean of two values sits midway between them, however far "
        "both are from μ, and that hides half of the variance.",
    )


def _mark_share(figure: Figure, s: Divisor, guess: float) -> None:
    pile, at = figure.panels[1], s.truth * guess / 100
    guess_upright(pile, at, f"your guess: {plain(guess)}%", height=0.5)


def _maths(s: Divisor) -> str:
    variance = s.population.population_variance
    expected = expected_variance_estimates(variance, s.n)
    return rf"""
For every sample, the squares about its own mean fall short of those about $\mu$ by a known amount:

$$
\sum (x_i - \bar x)^2 = \sum (x_i - \mu)^2 - n(\bar x - \mu)^2
$$

On average, each $(x_i - \mu)^2$ is $\sigma^2$, and $(\bar x - \mu)^2$ is $\sigma^2/n$. So the left
side averages $n\sigma^2 - \sigma^2 = (n-1)\sigma^2$. With $\sigma^2 = {tex(variance)}$:

$$
E\left[\frac{{\sum (x_i - \bar x)^2}}{{n}}\right] = \frac{{{s.n - 1}}}{{{s.n}}}\,\sigma^2
= {tex(expected.over_n)}
$$

$$
E\left[\frac{{\sum (x_i - \bar x)^2}}{{n - 1}}\right] = \sigma^2 = {tex(expected.over_n_minus_1)}
$$

The deviations from $\bar x$ add up to 0, so any $n - 1$ of them fix the last: they have $n - 1$
**degrees of freedom**.

**It assumes** independent values from one population with a finite variance, so here they are
drawn with replacement. They need not be normal.

**It does not** make the SD unbiased, or any one estimate right. The pile is usually skewed, so that
most samples still give too small a variance.
"""


def _script(s: Divisor) -> str:
    method = "std" if s.estimate == "sd" else "var"
    return code(
        population_code(s),
        f"""
        samples = rng.choice(population, (draws, n))

        results = {{"truth": population.{method}(ddof=0)}}
        if draws >= 2:
            results["average_over_n"] = samples.{method}(axis=1, ddof=0).mean()
            results["average_over_n_minus_1"] = samples.{method}(axis=1, ddof=1).mean()
        """,
    )


VIEW = View(
    slug="divisor",
    title="Why n − 1?",
    hint="Slide n. Which pile's average sits on the true value?",
    settings=Divisor,
    draw=divisor,
    examples={
        "Start from no samples": {"draws": 0},
        "Three rolls of a die": {"data": "die", "n": 3, "draws": 20_000},
        "A skewed population: restaurant bills": {"data": "tips", "n": 5, "draws": 20_000},
        "At n = 30 it hardly matters": {"n": 30, "draws": 20_000},
    },
    prediction=Prediction(
        id="describe-divisor",
        prompt=(
            "You take samples of just **2**, and divide each one's sum of squares by n = 2. In the "
            "long run, what share of the true variance do these estimates average?"
        ),
        label="Share of the true variance",
        scale=(0, 150, 5),
        unit="%",
        settings={"n": 2, "draws": 20_000, "seed": 2},
        answer=_share_with_two,
        mark=_mark_share,
        confronts="divide-by-n",
    ),
    steps=[
        Step(
            "Watch single samples",
            {"draws": 1},
            "Press **+1**, and compare the two sums of squares at the top. The one from x̄ is never "
            "the larger: x̄ follows the sample wherever it falls, and μ does not.",
        ),
        Step(
            "Draw 50,000 samples",
            {"draws": 50_000},
            "More samples do not cure the upper pile: its average settles at three quarters of the "
            "truth. That is **bias**, not luck.",
            confronts="divide-by-n",
        ),
        Step(
            "Look at the lower pile",
            {"n": 3, "draws": 20_000},
            "Its average is right, yet most of it lies to the left of the truth, and some lies far "
            "to the right. **Unbiased** describes the average, not your one sample.",
            confronts="unbiased-is-exact",
        ),
        Step(
            "Take square roots",
            {"n": 3, "estimate": "sd", "draws": 20_000},
            "Now both averages fall short. An unbiased variance does not give an unbiased SD.",
        ),
    ],
    maths=_maths,
    script=_script,
)
