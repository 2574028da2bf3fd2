"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.clt.population import population_of
from pages.clt.population_code import population_code, preamble
from pages.clt.running import ERRORS, RUNS, Running, running
from stats_engine.large_numbers import sampler_mean
from stats_engine.sampling import central_limit


def _where_it_settles(s: Running) -> Answer:
    return Answer(
        sampler_mean(population_of(s), bias=s.bias / 100),
        "Every value carries the same bias, so averaging more of them only makes the wrong answer "
        "more precise.",
    )


def _mark_level(figure: Figure, s: Running, guess: float) -> None:
    guess_level(figure.panels[-1], guess, f"your guess: {plain(guess)}")


def _maths(s: Running) -> str:
    population = population_of(s)
    if population.sd is None or population.mean_difference is None:
        return (
            "The law of large numbers needs a population that has a mean. The Cauchy has none: "
            "the largest of $n$ values grows in proportion to $n$, so dividing by $n$ never "
            "tames it."
        )
    limit, bias = central_limit(population, s.n), s.bias / 100
    return rf"""
The **law of large numbers** says that the mean of $n$ values closes in on $\mu$. The funnel shows
how fast. At this $n$ it reaches this far to each side:

$$
{ERRORS}\,\frac{{\sigma}}{{\sqrt n}} = {ERRORS}\,\frac{{{tex(population.sd)}}}{{\sqrt{{{s.n}}}}}
= {tex(ERRORS * limit.se)}
$$

At **any one** large $n$ it holds about 95% of a fair sampler's runs. It is no fence: followed for
long enough, every run strays outside now and then. Nothing pulls a run back, either. Early luck is
just divided by an ever larger $n$.

**The biased sampler** keeps the larger of two values with chance $b = {plain(bias)}$. Two values
lie $D = {tex(population.mean_difference)}$ apart on average, so its means settle on a figure with
no $n$ in it:

$$
\mu + b\,\frac{{D}}{{2}} = {tex(sampler_mean(population, bias=bias))}
$$

**It assumes** independent values, fairly drawn from a population that has a mean. The funnel also
needs an SD, and its 95% is rough at small $n$.
"""


def _script(s: Running) -> str:
    has_mean = population_of(s).mean is not None
    results = f"""
        se = sigma / np.sqrt(n)
        results = {{
            "mu": mu,
            "standard_error": se,
            "settles_at": mu + bias * mean_difference / 2,
            "mean_of_runs": running[:, -1].mean(),
            "share_inside": np.mean(abs(running[:, -1] - mu) <= {ERRORS} * se),
        }}
        """
    return code(
        preamble(s, f"n, runs, bias = {s.n}, {RUNS}, {s.bias / 100}"),
        population_code(s, *["mean_difference"] * has_mean),
        """
        first, second = draw((runs, n)), draw((runs, n))
        recorded = np.where(rng.random((runs, n)) < bias, np.maximum(first, second), first)
        running = recorded.cumsum(axis=1) / np.arange(1, n + 1)
        """,
        results if has_mean else 'results = {"share_within_1": np.mean(abs(running[:, -1]) <= 1)}',
    )


VIEW = View(
    slug="large-numbers",
    title="Large numbers",
    hint="Slide n to let the samples grow. Then add some bias.",
    settings=Running,
    draw=running,
    examples={
        "10,000 rolls of a die": {"population": "die", "n": 10_000},
        "The share of heads in coin tosses": {"population": "rare", "chance": 0.5, "n": 10_000},
        "A slight bias, in a huge sample": {"n": 10_000, "bias": 15, "zoom": True},
        "Real data: a sampler that favours big penguins": {
            "data": "penguins",
            "n": 2000,
            "bias": 50,
        },
        "The Cauchy never settles": {"population": "cauchy", "n": 10_000},
    },
    prediction=Prediction(
        id="clt-bias",
        prompt=(
            "The population's mean is 1. A sampler favours large values, so its means of 10 "
            "values average 1.3. What do its means of **10,000** values average?"
        ),
        label="Average of its means",
        scale=(0.8, 1.8, 0.01),
        settings={"n": 10_000, "bias": 60},
        answer=_where_it_settles,
        mark=_mark_level,
        confronts="size-cures-bias",
    ),
    steps=[
        Step(
            "Start with three values",
            {"n": 3},
            "The runs disagree wildly. Slide **n** up and they settle. None is steered back to μ: "
            "its early luck is simply outweighed by the values that follow.",
            confronts="luck-evens-out",
        ),
        Step(
            "Zoom in at n = 10,000",
            {"n": 10_000, "zoom": True},
            "The funnel reaches 0.196 from μ at n = 100 and 0.0196 at n = 10,000. One more "
            "correct digit costs a hundred times the data.",
        ),
        Step(
            "Bias a small sample",
            {"n": 10, "bias": 40},
            "The sampler now favours large values, yet most runs are still in the funnel. At "
            "n = 10, luck is larger than the bias and hides it.",
        ),
        Step(
            "Bias a huge sample",
            {"n": 10_000, "bias": 40},
            "The runs agree closely with each other, and all are wrong: they settle on 1.2. A "
            "larger sample cures luck, never bias.",
            confronts="size-cures-bias",
        ),
        Step(
            "Take away the mean",
            {"population": "cauchy", "n": 10_000},
            "Each jump is the work of a wild value. Means of 10,000 Cauchy values are just as "
            "spread out as single values.",
        ),
    ],
    maths=_maths,
    script=_script,
)
