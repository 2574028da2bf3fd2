"""What goes with the Sample size view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent_with_error, plain, tex
from pages.normality.size import SAMPLES, Size, size
from stats_engine import Estimate

_SLIGHT = {"skew": 0.15, "n": 2000}
_SEVERE = {"skew": 1.5, "tails": 0.5, "n": 8}
_CODE = {
    "shapiro": "stats.shapiro(x, axis=1).pvalue <= 0.05",
    "t": "stats.ttest_1samp(x, 0, axis=1).pvalue <= 0.05",
    "lilliefors": "d >= 0.895 / (n**0.5 - 0.01 + 0.85 / n**0.5)",
    "ks_fitted": "d >= stats.kstwo.isf(0.05, n)",
    "differences": "stats.shapiro(x - samples(), axis=1).pvalue <= 0.05",
}


def _noticed(s: Size) -> Answer:
    rate = VIEW.final(s).numbers["rejected_by_shapiro"]
    assert isinstance(rate, Estimate)
    return Answer(
        100 * rate.value,
        f"Only {percent_with_error(rate)}. Most of these samples pass, though the population is "
        "plainly skewed. With ten values, a large p says next to nothing.",
    )


def _mark_rate(figure: Figure, s: Size, guess: float) -> None:
    guess_point(figure.panels[1], s.n, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Size) -> str:
    return rf"""
The population bends a standard normal $Z$, and is then moved and stretched to mean 0 and SD 1:

$$
X = \sinh\left({tex(s.shape.power)} \operatorname{{asinh}} Z {s.skew:+.2f}\right)
$$

Each point on a curve is the share $r$ of {SAMPLES:,} samples that a test rejects. Its Monte Carlo
error is about $\sqrt{{r(1 - r)/{SAMPLES}}}$.

**Why the test gets sharper.** Luck moves a normal sample's skewness by about $\sqrt{{6/n}}$ once
$n$ is large. That shrinks towards 0, so any fixed skewness $\gamma$, however small, stands out in
the end.

**Why the fault matters less.** A t test rests on the shape of the **mean**, whose skewness is only

$$
\frac{{\gamma}}{{\sqrt n}} = \frac{{\gamma}}{{{tex(s.n**0.5)}}}
$$

So the test of normality is weakest where a t test needs normality most, and sharpest where it
needs it least. No real population is exactly normal. Ask how large the fault is, from the Q–Q
plot, and whether your method minds.

**This comfort fails** for methods that rest on single values or on spreads, such as a prediction
interval or an F test of two variances. No $n$ repairs those.
"""


def _script(s: Size) -> str:
    mean, sd = s.shape.raw_mean_and_sd
    verdicts = "".join(f'    "rejected_by_{t}": np.mean({_CODE[t]}),\n' for t in s.tests)
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        rng, n = np.random.default_rng({s.seed}), {s.n}

        def samples():  # One to a row, from a population with mean 0 and SD 1.
            z = rng.standard_normal(({SAMPLES}, n))
            raw = np.sinh({s.shape.power!r} * np.arcsinh(z) + {s.skew!r})
            return (raw - {mean!r}) / {sd!r}

        x = samples()
        """,
        """
        standardised = stats.zscore(x, axis=1, ddof=1)
        d = stats.kstest(standardised, stats.norm.cdf, method="asymp", axis=1).statistic
        """
        * (s.beside == "ks"),
        f"results = {{\n{verdicts}}}",
    )


VIEW: View[Size] = View(
    slug="size",
    title="Sample size",
    hint="Slide the skew, then n. When is a fault noticed, and when does it matter?",
    settings=Size,
    draw=size,
    study=True,
    examples={
        "Truly normal": {"skew": 0},
        "A slight skew in a large sample": _SLIGHT,
        "A severe skew in a small sample": _SEVERE,
        "Heavy tails": {"skew": 0, "tails": 0.5},
        "Which test notices soonest?": {"skew": 0.6, "n": 100, "beside": "ks"},
    },
    prediction=Prediction(
        id="normality-small-sample",
        prompt=(
            "The population is plainly skewed (**skew 1**), and you have **10** values. In what "
            "share of samples will Shapiro–Wilk reject normality?"
        ),
        label="Samples rejected",
        scale=(0, 100, 1),
        unit="%",
        settings={"skew": 1, "n": 10},
        answer=_noticed,
        mark=_mark_rate,
        confronts="large-p-normal",
    ),
    steps=[
        Step(
            "Find a fault that does no harm",
            _SLIGHT,
            "You can hardly tell this population from the normal curve, yet with 2,000 values the "
            "test nearly always can. The t test is untroubled: its false alarms are at about 5%.",
            confronts="small-p-matters",
        ),
        Step(
            "Miss a fault that does harm",
            _SEVERE,
            "With 8 values the t test raises over twice the false alarms that it promises, "
            "and Shapiro–Wilk lets about half of the samples pass.",
            confronts="large-p-normal",
        ),
        Step(
            "Make it truly normal",
            {"skew": 0, "n": 2000},
            "A large n does not make the test reject by itself. With no fault to find, it rejects "
            "about 5% of samples at every size.",
        ),
        Step(
            "Test one group minus another",
            {"skew": 1, "n": 50, "beside": "differences"},
            "Two independent groups share a strong skew. Subtracting one from the other cancels "
            "it, and the test mostly misses it. Check each group; take differences only of real "
            "pairs.",
            confronts="test-differences",
        ),
    ],
    maths=_maths,
    script=_script,
)
