"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex, with_error
from pages.describe.population import population_code
from pages.describe.samples import Samples, samples
from stats_engine import Estimate


def _average_range(s: Samples) -> Answer:
    average = VIEW.final(s).numbers["average_statistic"]
    assert isinstance(average, Estimate)
    return Answer(
        average.value,
        f"These {s.draws:,} samples average {with_error(average)} mm, little over half of the "
        "population's range. A few penguins rarely include the smallest or the largest.",
    )


def _mark_range(figure: Figure, s: Samples, guess: float) -> None:
    pile, average = figure.panels[1], VIEW.answer.value
    pile.vline(average, Colour.THEORY, dash="solid")
    pile.label(average, 0.93, f"answer: {average:.1f}", Colour.THEORY, "left")
    guess_upright(pile, guess, f"your guess: {plain(guess)}")


def _maths(s: Samples) -> str:
    d = s.population
    return rf"""
The **population** is everything that you want to know about: here, the $N = {d.n}$ values of one
column. Its **parameters** take Greek letters, and divide by $N$:

$$
\mu = \frac{{\sum x_i}}{{N}} = {tex(d.mean)}
$$

$$
\sigma = \sqrt{{\frac{{\sum (x_i - \mu)^2}}{{N}}}} = {tex(d.population_sd)}
$$

A **sample** is the part that you measure: here $n = {s.n}$ of them, none twice. Its
**statistics** take Roman letters, such as $\bar x$ and $s$.

A statistic is **unbiased** if its average over all possible samples is the parameter. That holds
for $\bar x$ at every $n$. It does not hold for the range, nor in general for the median or the SD.

**It assumes** a simple random sample: every set of $n$ members is equally likely to be picked.

**It fails** for a sample of whatever was easiest to reach. Its statistics describe the easy cases,
however many you measure.
"""


def _script(s: Samples) -> str:
    sample = s.population.ordered[s.latest()]
    parameter = "population.std(ddof=0)" if s.statistic == "sd" else "statistic(population)"
    return code(
        population_code(s),
        f"sample = {array_code(sample)}  # The one on screen.",
        f"""
        def statistic(x):
            return {s.measure.code}

        pile = [statistic(rng.choice(population, n, replace=False)) for _ in range(draws)]

        results = {{"parameter": {parameter}}}
        if draws >= 1:
            results["statistic"] = statistic(sample)
        if draws >= 2 and n < population.size:
            results["average_statistic"] = np.mean(pile)
        """,
    )


VIEW: View[Samples] = View(
    slug="samples",
    title="Samples",
    hint="Press +1 for another sample: what moves, and what stays? Then slide n.",
    settings=Samples,
    draw=samples,
    examples={
        "Start from no samples": {"draws": 0},
        "The median bill": {"data": "tips", "statistic": "median", "n": 15},
        "The SD of flipper lengths": {"statistic": "sd", "draws": 1000},
        "A skewed population: GDP per person": {"data": "countries", "n": 5, "draws": 1000},
    },
    prediction=Prediction(
        id="describe-range",
        prompt=(
            "The 342 penguins' flippers run from 172 to 231 mm, a range of 59 mm. On average, "
            "what is the range of a random sample of **5** of them?"
        ),
        label="Average range of a sample",
        scale=(0, 64, 1),
        unit=" mm",
        settings={"statistic": "range", "n": 5, "draws": 1000},
        answer=_average_range,
        mark=_mark_range,
        confronts="sample-mirrors-population",
    ),
    steps=[
        Step(
            "Take one sample",
            {"draws": 1},
            "Press **+1** a few times. The sample's mean x̄ jumps about, and each one drops into "
            "the pile. The population's mean μ never moves.",
            confronts="statistic-is-parameter",
        ),
        Step(
            "Take larger samples",
            {"n": 100},
            "The pile closes in on μ. One sample of 100 is much more likely to be near the truth "
            "than one sample of 10, though it is rarely exactly right.",
        ),
        Step(
            "Estimate the range",
            {"statistic": "range", "n": 30, "draws": 300},
            "These errors all go one way: too small. Slide **n** and the whole pile travels, so "
            "the ranges of samples of different sizes cannot be compared.",
            confronts="sample-mirrors-population",
        ),
        Step(
            "Measure everyone",
            {"n": 342},
            "In a census every sample is the whole population, so x̄ is μ every time.",
        ),
    ],
    maths=_maths,
    script=_script,
)
