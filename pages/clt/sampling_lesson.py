"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.clt.pool import POOL
from pages.clt.population import FAR, population_of
from pages.clt.population_code import population_code, preamble
from pages.clt.sampling import sampling
from pages.clt.sampling_settings import Sampling
from stats_engine.sampling import central_limit


def _hint(s: Sampling) -> str:
    if s.population == "drawn":
        return "Drag across the top panel to draw any shape you like, then slide n."
    return "Slide n and watch the bottom pile. Press +1 to see where a dot comes from."


def _standard_error(s: Sampling) -> Answer:
    se = central_limit(population_of(s), s.n).se
    return Answer(
        se,
        f"The SD of the means is $\\sigma/\\sqrt{{n}} = 1/\\sqrt{{{s.n}}} = {number(se)}$. "
        "Four times the sample only halves it.",
    )


def _mark_spread(figure: Figure, s: Sampling, guess: float) -> None:
    pile, centre = figure.panels[-1], central_limit(population_of(s), s.n).centre
    pile.bracket(centre - guess, centre + guess, 0.8, Colour.GUESS, width=3)
    pile.label(centre + guess, 0.8, f"your guess: ± {plain(guess)}", Colour.GUESS, "right")


def _maths(s: Sampling) -> str:
    population = population_of(s)
    if population.sd is None:
        return (
            "The Cauchy density $1/(\\pi(1+x^2))$ falls so slowly that the integrals for its mean "
            "and variance do not converge. The mean of $n$ Cauchy values has that same Cauchy "
            "distribution, whatever $n$ is. The central limit theorem needs a finite variance, "
            "so it says nothing here."
        )
    limit = central_limit(population, s.n)
    return rf"""
Each dot is a sample mean, $\bar x = (x_1 + \dots + x_n)/n$. For **every** $n$, exactly:

$$
E[\bar X] = \mu = {tex(limit.centre)}
$$

$$
\mathrm{{SE}} = \frac{{\sigma}}{{\sqrt n}} = \frac{{{tex(population.sd)}}}{{\sqrt{{{s.n}}}}}
= {tex(limit.se)}
$$

The **central limit theorem** adds the shape: as $n$ grows, the distribution of
$(\bar X - \mu)/\mathrm{{SE}}$ approaches the standard normal.

**It assumes** independent values from one population with a finite SD. Here values are drawn with
replacement, so that holds, and $\sigma$ is the SD of the whole population (for a column of data,
it divides by the number of rows, not by one fewer).

**It fails** for the Cauchy, and it is slow for very skewed populations and rare events: no
single $n$, 30 included, is always enough.
"""


def _script(s: Sampling) -> str:
    return code(
        preamble(s, f"n, draws = {s.n}, {s.draws}"),
        population_code(s),
        f"""
        means = np.array([draw(n).mean() for _ in range(draws)])

        results = {{}}
        if sigma is not None:
            results = {{"mu": mu, "sigma": sigma, "standard_error": sigma / np.sqrt(n)}}
            if draws >= 2:
                results["mean_of_means"] = means.mean()
                results["sd_of_means"] = means.std(ddof=1)
        else:
            results["values_beyond_10"] = 2 * stats.cauchy.sf({FAR})
            if draws >= 1:
                results["means_beyond_10"] = np.mean(abs(means) > {FAR})
        """,
    )


VIEW = View(
    slug="sampling",
    title="Sampling",
    hint=_hint,
    settings=Sampling,
    draw=sampling,
    examples={
        "Start from no samples": {"draws": 0},
        "Four times the sample, half the spread": {"n": 20, "pinned": 5, "draws": 1000},
        "The mean of ten dice": {"population": "die", "n": 10, "draws": 1000},
        "Two humps make three at n = 2": {"population": "bimodal", "n": 2, "draws": 1000},
        "A rare event at n = 30": {"population": "rare", "n": 30, "draws": 1000},
        "Real data: GDP per person": {"data": "countries", "n": 10, "draws": 1000},
        "Draw your own population": {"population": "drawn", "draws": 1000},
        "The Cauchy never settles": {"population": "cauchy", "n": 100, "draws": 1000},
    },
    prediction=Prediction(
        id="clt-spread",
        prompt=(
            "An exponential population has SD 1, and means of 5 values from it have SD 0.447. "
            "What is the SD of means of **20** values?"
        ),
        label="SD of the means",
        scale=(0, 1, 0.01),
        settings={"n": 20, "draws": 1000},
        answer=_standard_error,
        mark=_mark_spread,
        confronts="sd-is-se",
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1** a few times. Five values are drawn, gather at their mean, and that one "
            "number drops into the pile. One dot is one whole sample.",
        ),
        Step(
            "Take samples of 1",
            {"n": 1, "draws": 1000},
            "With nothing to average, the pile is as skewed as the population. Now slide **n** "
            "up: the pile narrows and loses its skew, but its centre stays at μ = 1.",
            confronts="centre-drifts",
        ),
        Step(
            "Take samples of 100",
            {"n": 100, "draws": 1000, "zoom": True},
            "The means, zoomed in, make a bell. The sample in the middle is still bunched on the "
            "left like the population: the **means** become normal, never the data.",
            confronts="data-become-normal",
        ),
        Step(
            "Draw 20,000 samples of 5",
            {"draws": 20_000},
            "The pile is smoother than with 200 samples, but no narrower and no less skewed. "
            "More repetitions only show the same distribution more clearly; **n** changes it.",
            confronts="repetitions-are-n",
        ),
        Step(
            "Try a rare event",
            {"population": "rare", "chance": 0.02, "n": 30, "draws": 1000},
            "At n = 30, more than half of the samples hold no 1 at all, and the normal curve "
            "spills below 0, where no mean can be. Slide **n** to see how much more it takes.",
            confronts="thirty-is-enough",
        ),
    ],
    maths=_maths,
    script=_script,
    pool=POOL,
)
