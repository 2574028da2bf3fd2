"""What goes with the Q–Q plot view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import chance, plain, tex
from pages.normality.qq import QQ, qq
from pages.normality.sample import simulated
from stats_engine.normality_tests import MOST_FOR_SHAPIRO, shapiro_wilk
from stats_engine.summaries import normal_scores

_HEAVY = {"skew": 0, "tails": 0.8, "n": 200, "seed": 2}
_PENGUINS = {"data": "penguins", "residuals": True}


def _furthest(s: QQ) -> Answer:
    return Answer(
        float(abs(s.sample.deviations).max() / s.fitted[1]),
        "About 1 normal value in 22 is beyond 2 SDs, and 1 in 370 beyond 3. Among 1,000, values "
        "like this are expected, and the Q–Q plot allows for that: its end dots belong near ±3.3.",
    )


def _mark_furthest(figure: Figure, s: QQ, guess: float) -> None:
    panel, (mean, sd) = figure.panels[1], s.fitted
    panel.hline([mean - guess * sd, mean + guess * sd], Colour.GUESS, width=2)
    text = f"your guess: ± {plain(guess)} SDs"
    panel.label(panel.x.low, min(mean + guess * sd, panel.y.high), text, Colour.GUESS)


def _maths(s: QQ) -> str:
    n, (mean, sd) = s.sample.n, s.fitted
    position = r"\frac{i - 3/8}{n + 1/4}" if n <= 10 else r"\frac{i - 1/2}{n}"
    w = verdict = ""
    if (tested := s.tested) is not None:
        test = shapiro_wilk(tested)
        w, verdict = f"= {tex(test.w, 5)}", f" Here it is {chance(test.p_value)}."
    return rf"""
Put the $n = {tex(n, 1)}$ values in order, $x_{{(1)}} \le \dots \le x_{{(n)}}$. The **normal score**
of rank $i$ is the $z$ with about the same share of a normal curve below it. The largest here is
${tex(normal_scores(n)[-1])}$.

$$
z_i = \Phi^{{-1}}\!\left({position}\right)
$$

A **Q–Q plot** (quantile against quantile) draws $x_{{(i)}}$ against $z_i$. Normal values of any
mean and SD follow a straight line, and the one drawn is

$$
\bar x + s z = {tex(mean)} + {tex(sd)}\, z
$$

The band holds each dot on its own about 95% of the time, or more often if $n$ is under 20. Some
dots stray in most large normal samples, and neighbours stray together.

**Shapiro–Wilk's** $W$ is very nearly the squared correlation of this plot. Its weights $a_i$ are
close to the normal scores, scaled so that $\sum a_i^2 = 1$:

$$
W = \frac{{\left(\sum a_i x_{{(i)}}\right)^2}}{{\sum (x_i - \bar x)^2}} {w}
$$

$p$ is the chance that a normal sample of this size has a $W$ this low.{verdict} Changing the
units, or standardising, changes neither.

**Skewness** is the mean of the cubed standardised values. **Excess kurtosis** is the mean of their
fourth powers, less the normal's 3: it is high when a few values lie far out.

**It assumes** independent values, measured finely, and at most {MOST_FOR_SHAPIRO:,} of them. For a
t test, an ANOVA or a regression, check each group or the residuals, not all the values together.

**It misleads** at both ends of $n$: a small sample hides large faults, and a large one exposes
faults too small to matter. See Sample size.
"""


def _script(s: QQ) -> str:
    tested = s.tested
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"x = {array_code(s.source.values)}",
        """
        # Plot these against each other for the Q-Q plot.
        n, offset = len(x), 3 / 8 if len(x) <= 10 else 1 / 2
        scores = stats.norm.ppf((np.arange(1, n + 1) - offset) / (n + 1 - 2 * offset))
        ordered = np.sort(x)

        results = {}
        """,
        'results["skewness"], results["excess_kurtosis"] = stats.skew(x), stats.kurtosis(x)'
        * (s.sample.n > 3),
        f"x = np.random.default_rng({s.seed}).choice(x, {MOST_FOR_SHAPIRO}, replace=False)"
        * (tested is not None and tested.size < s.sample.n),
        'results["w"], results["p"] = stats.shapiro(x - x.mean())' * (tested is not None),
    )


VIEW = View(
    slug="qq",
    title="Q–Q plot",
    hint=lambda s: (
        "Slide the skew to 0 and the dots fall into line. Then try the tails."
        if simulated(s)
        else "Normal values follow the dashed line. Where do these leave it, and how far?"
    ),
    settings=QQ,
    draw=qq,
    examples={
        "Truly normal": {"skew": 0},
        "A long left tail": {"skew": -1},
        "Heavy tails": _HEAVY,
        "Light tails": {"skew": 0, "tails": -1, "n": 200},
        "15 heights": {"data": "heights"},
        "Real data: restaurant bills": {"data": "tips"},
        "Real data: the logarithms of those bills": {"data": "tips", "log": True},
        "Real data: penguins' flippers, within species": _PENGUINS,
    },
    prediction=Prediction(
        id="normality-furthest",
        prompt=(
            "You draw **1,000** values from a perfectly normal population. How many SDs from the "
            "mean will the furthest one be?"
        ),
        label="Distance of the furthest value",
        scale=(1, 5, 0.1),
        unit=" SDs",
        settings={"skew": 0, "n": 1000, "seed": 3},
        answer=_furthest,
        mark=_mark_furthest,
        confronts="wiggles",
    ),
    steps=[
        Step(
            "Learn what normal looks like",
            {"skew": 0, "n": 20},
            "Press **New sample** ten times. Every one comes from a normal population, yet the "
            "histograms are lumpy and the dots wander, most of all at the ends.",
            confronts="wiggles",
        ),
        Step(
            "Tell tails from skew",
            _HEAVY,
            "The histogram is still a bell, but the Q–Q plot is not straight: the lowest values "
            "are too low and the highest too high. Skew makes a bow; tails make an S.",
        ),
        Step(
            "Hide a strong skew in a small sample",
            {"skew": 1, "n": 10},
            "The test does not reject, though the population is far from normal. Slide **n** up, "
            "and the same population soon fails. A large p is no certificate.",
            confronts="large-p-normal",
        ),
        Step(
            "Mix three species",
            {"data": "penguins"},
            "Flipper lengths have two humps and fail badly. Turn on **Take off each group's "
            "mean**: within species they are close to normal, and that is what an ANOVA needs.",
            confronts="test-all-together",
        ),
    ],
    maths=_maths,
    script=_script,
)
