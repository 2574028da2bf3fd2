"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.bootstrap.failures import (
    CONFIDENCE,
    RESAMPLES,
    STUDY_RESAMPLES,
    STUDY_SAMPLES,
    Failing,
    benchmark_of,
    bootstrap_of,
    failures,
)
from stats_engine.bootstrap_failures import chance_of_being_picked


def _share_tied(s: Failing) -> Answer:
    return Answer(
        100 * chance_of_being_picked(s.n),
        f"A resample misses the largest value with chance $(1 - 1/{s.n})^{{{s.n}}}$, which is "
        "about 37% for any large n. So the bootstrap mostly reports no error, although a sample's "
        "maximum is never exactly right.",
    )


def _mark_share(figure: Figure, s: Failing, guess: float) -> None:
    panel = figure.panels[-1]
    height = min(guess / 100, panel.y.high)
    panel.segments((-1, 0.75), (height, height), Colour.GUESS, width=3)
    panel.label(-1, height, f"your guess: {plain(guess)}%", Colour.GUESS, "left")


def _maths(s: Failing) -> str:
    n, se = s.n, tex(benchmark_of(s).se)
    root = rf"\mathrm{{SE}} = \frac{{1}}{{\sqrt{{{n}}}}} = {se}"
    lead, formula, why = {
        "few": (
            "The mean of $n$ normal values with SD 1 is exactly normal, with",
            root,
            r"The bootstrap puts the sample's SD, dividing by $n$, in place of the 1. That is too "
            "small on average, and changes a lot from one small sample to the next. The t and "
            "bootstrap-t intervals allow for both; more data are the real cure.",
        ),
        "skew": (
            "The mean of $n$ exponential values with SD 1 has a gamma distribution, with",
            root,
            "Here a sample's mean and SD rise and fall together, so the estimates that are too "
            "low also get the narrowest intervals. Bootstrap-t helps most: see *Coverage*.",
        ),
        "maximum": (
            "The maximum of $n$ uniform values is below $x$ with chance $x^n$, so it is never "
            "exactly 1. But a resample repeats the sample's maximum with chance",
            rf"1 - \left(1 - \tfrac{{1}}{{{n}}}\right)^{{{n}}} = {tex(chance_of_being_picked(n))}",
            r"As $n$ grows, that tends to $1 - 1/e \approx 0.632$, not to 0. An "
            "estimate that hangs on one extreme value needs a model of the population's edge.",
        ),
        "dependent": (
            rf"Values $k$ apart have correlation $\rho^k$, with $\rho = {plain(s.link)}$. So",
            r"\mathrm{SE}^2 = \frac1n + \frac2n \sum_{k=1}^{n-1} \left(1 - \tfrac kn\right) \rho^k",
            f"That makes the true SE ${se}$. Resampling single values can see only the first "
            f"term, which gives ${tex(n**-0.5)}$. Resampling runs of neighbours (the *circular "
            "block bootstrap*) recovers part of the rest.",
        ),
    }[s.case]
    return rf"""
The bootstrap rests on one likeness: a resample's $\theta^*$ should stray from the estimate
$\hat\theta$ as the estimate strays from the truth $\theta$.

$$
\underbrace{{\theta^* - \hat\theta}}_{{\text{{bars}}}} \;\text{{ mimics }}\;
\underbrace{{\hat\theta - \theta}}_{{\text{{curve}}}}
$$

The chart divides both by the true SE. {lead}

$$
{formula}
$$

{why}

**It assumes** enough independent values, a sample that represents the population, and a statistic
that changes smoothly with the data. With real data there is no curve to warn you.
"""


_INDEPENDENT = """
    truth, true_se = {truth}, 1 / np.sqrt(n)

    def draw():
        return rng.{draw}
    """
_DEPENDENT = """
    rho, lags = {rho}, np.arange(1, n)
    truth, true_se = 0, np.sqrt((1 + 2 * np.sum((1 - lags / n) * rho**lags)) / n)
    links = np.linalg.cholesky(rho ** np.abs(np.subtract.outer(range(n), range(n))))

    def draw():
        return links @ rng.normal(0, 1, n)
    """


def _script(s: Failing) -> str:
    opening = (
        "import numpy as np",
        f"x = {array_code(bootstrap_of(s, benchmark_of(s)).sample)}",
        f"rng = np.random.default_rng({s.seed})\nn = len(x)",
    )
    if s.case == "maximum":
        return code(
            *opening,
            f"""
            stars = rng.choice(x, ({RESAMPLES}, n)).max(axis=1)

            results = {{
                "true_se": np.sqrt(n / (n + 2)) / (n + 1),
                "bootstrap_se": stars.std(ddof=1),
                "coverage": 0,  # No resample exceeds x.max(), which is below the true maximum.
                "share_tied": np.mean(stars == x.max()),
            }}
            """,
        )
    population = {
        "few": _INDEPENDENT.format(truth=0, draw="normal(0, 1, n)"),
        "skew": _INDEPENDENT.format(truth=1, draw="exponential(1, n)"),
        "dependent": _DEPENDENT.format(rho=s.link),
    }[s.case]
    return code(
        *opening,
        population,
        f"""
        def resampled_means(rows, count, run={s.run_used}):  # A run of 1 is the usual bootstrap.
            starts = rng.integers(n, size=(count, -(-n // run), 1))
            picks = (starts + np.arange(run)).reshape(count, -1)[:, :n] % n
            copies = np.array([np.bincount(row, minlength=n) for row in picks])
            return rows @ copies.T / n

        covered, ses = [], []
        for _ in range({STUDY_SAMPLES // 100}):
            stars = resampled_means(np.array([draw() for _ in range(100)]), {STUDY_RESAMPLES})
            tails = np.array([1 - {CONFIDENCE}, 1 + {CONFIDENCE}]) / 2
            low, high = np.quantile(stars, tails, axis=1, method="weibull")
            covered.append((low <= truth) & (truth <= high))
            ses.append(stars.std(axis=1, ddof=1))

        results = {{
            "true_se": true_se,
            "bootstrap_se": resampled_means(x, {RESAMPLES}).std(ddof=1),
            "average_bootstrap_se": np.mean(ses),
            "coverage": np.mean(covered),
        }}
        """,
    )


VIEW = View(
    slug="failures",
    title="Failures",
    hint="Slide n: do the bars come to match the curve? Then press New sample.",
    settings=Failing,
    draw=failures,
    study=True,
    examples={
        "It works: 100 normal values": {"n": 100},
        "Only three values": {"n": 3},
        "Ten skewed values": {"case": "skew"},
        "Ten skewed values, none of them large": {"case": "skew", "seed": 8},
        "The maximum of 30 values": {"case": "maximum"},
        "Each value follows the last": {"case": "dependent"},
        "A remedy: resample runs": {"case": "dependent", "n": 200, "run": 15},
    },
    prediction=Prediction(
        id="bootstrap-maximum",
        prompt=(
            "You bootstrap the **maximum** of 200 different values. What share of resamples have "
            "exactly the same maximum as the sample, and so report no error at all?"
        ),
        label="Share of resamples",
        scale=(0, 100, 1),
        unit="%",
        settings={"case": "maximum", "n": 200, "seed": 5},
        answer=_share_tied,
        mark=_mark_share,
        confronts="assumes-nothing",
    ),
    steps=[
        Step(
            "See it work",
            {"n": 100},
            "The curve shows how far means of fresh samples really fall from the truth. The bars "
            "use only **one** sample, yet nearly match it. That is why the bootstrap is useful.",
        ),
        Step(
            "Keep only four values",
            {"n": 4},
            "Press **New sample** a few times. The bars swing from spike to sprawl, and 95% "
            "intervals cover only about 80% of the time. Two thousand resamples of four values "
            "still know only four values.",
            confronts="adds-information",
        ),
        Step(
            "Bootstrap a maximum",
            {"case": "maximum"},
            "The real errors form a smooth slope; the bootstrap has one tall bar at 0, and a few "
            "lumps. Slide **n** to 200: it never gets better.",
            confronts="assumes-nothing",
        ),
        Step(
            "Let each value follow the last",
            {"case": "dependent", "n": 200},
            "The sample wanders in waves, so it holds less information than 200 independent "
            "values would. The bootstrap cannot tell: its bars are a tidy bell under half as wide "
            "as they should be, and coverage is below 60%.",
            confronts="assumes-nothing",
        ),
        Step(
            "Resample runs of 15",
            {"case": "dependent", "n": 200, "run": 15},
            "Picking runs of neighbours keeps the waves. Coverage climbs to about 90%: much "
            "better, though not all the way. A resample must imitate how the data really arose.",
        ),
    ],
    maths=_maths,
    script=_script,
)
