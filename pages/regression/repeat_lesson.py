"""What goes with the Repeat view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.regression.pool import POOL
from pages.regression.repeat import FEWEST_TO_JUDGE, repeat
from pages.regression.repeat_settings import Repeat, experiment_of

# For each flaw: how the script makes it, and what The maths says of it.
_FLAWS = {
    "none": ("", "All four hold here; choose one under Broken assumption to see how."),
    "curve": (
        "    y = y + {bend:g} * (1 / 3 - (x / 5 - 1) ** 2)  # An arch.\n",
        "Here the mean arches {bend:g} above the chord between its ends. The bend is counted as "
        "noise, which widens the slope's interval more than is needed.",
    ),
    "dependence": (
        "    rho = {dependence:g}  # Each point keeps some of its neighbour's noise.\n"
        "    for i in range(1, len(x)):\n"
        "        z[:, i] = rho * z[:, i - 1] + np.sqrt(1 - rho**2) * z[:, i]\n",
        "Here each point's noise has correlation {dependence:g} with its neighbour's, as in a time "
        "series. The remedy is a model of that dependence, or standard errors that allow for it.",
    ),
    "fan": (
        "    z = z * np.exp({fan:g} * (x / 5 - 1) / 2) / np.sqrt(np.sinh({fan:g}) / {fan:g})\n",
        "Here the noise's SD grows by a factor of $e^{{{fan:g}}}$ from left to right. The remedies "
        "are robust standard errors, weights, or a transformation of $y$.",
    ),
    "skew": (
        "    z = np.expm1({skew:g} * z - {skew:g}**2 / 2) / np.sqrt(np.expm1({skew:g}**2))\n",
        "Here the noise is lognormal (the logs have SD {skew:g}), shifted to mean 0. The central "
        "limit theorem rescues averages such as the slope, but not one new point.",
    ),
}


def _hint(s: Repeat) -> str:
    if s.study:
        return "Press +1: each sample is another 30 students, and gives another interval."
    if s.broken == "none":
        return "Each sample gives another line. Break an assumption, and watch the coverage."
    return "Slide the flaw's strength, then try a larger sample: does more data help?"


def _covered_on_the_right(s: Repeat) -> Answer:
    inside = experiment_of(s).fits(s.draws).new_point_side(s.at) == 0
    return Answer(
        100 * float(inside.mean()),
        "The band is built from the average noise, which is too little on the right and too much "
        "on the left. A large sample only pins down that wrong width more exactly.",
    )


def _mark_coverage(figure: Figure, s: Repeat, guess: float) -> None:
    guess_point(figure.panels[-1], s.at, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Repeat) -> str:
    experiment = experiment_of(s)
    model = experiment.model
    return rf"""
Every sample has the same {experiment.x.size} values of $x$ and fresh noise. The slope is a weighted
sum of the $y$'s:

$$
b = \sum w_i y_i, \quad w_i = \frac{{x_i - \bar x}}{{\sum (x_j - \bar x)^2}}
$$

**The four assumptions** each buy something.

1. **A straight-line mean** makes the fit unbiased: $E[b] = {tex(model.slope)}$.
2. **Independent noise** lets the variances of the terms add up.
3. **Equal spread** $\sigma$ then gives the SD below. With all three, least squares is the least
   variable of all unbiased weighted sums of the $y$'s: the **Gauss–Markov theorem**.
4. **Normal noise** makes the $t$ interval and the bands exact. Nothing above needs it.

$$
\mathrm{{SD}}(b) = \frac{{\sigma}}{{\sqrt{{\sum (x_i - \bar x)^2}}}}
= {tex(experiment.fits(0).textbook_sd)}
$$

**Coverage** is the share of samples whose interval holds its target: the true slope, the true mean
at one $x$, or one new, independent point there.

**They fail** in different ways. {_FLAWS[s.flaw][1].format(**vars(model))}
"""


def _script(s: Repeat) -> str:
    experiment = experiment_of(s)
    model = experiment.model
    flaw = _FLAWS[s.flaw][0].format(**vars(model))
    in_mean, in_noise = (flaw, "") if s.flaw == "curve" else ("", flaw)
    x = array_code(experiment.x) if s.study else f"10 * (np.arange({s.n}) + 0.5) / {s.n}"
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"rng = np.random.default_rng({s.seed})\nx = {x}",
        f"intercept, slope, sigma = {model.intercept:.10g}, {model.slope}, {model.noise}\n"
        f"draws, level, at = {s.draws}, {s.level / 100:g}, np.array([{s.at}])",
        f"def mean(x):\n    y = intercept + slope * x\n{in_mean}    return y",
        f"def draw(x):  # One sample in each row.\n    z = rng.normal(size=(draws, len(x)))\n"
        f"{in_noise}    return mean(x) + sigma * z",
        f"""
        n, dx, y = len(x), x - x.mean(), draw(x)
        b = y @ dx / (dx @ dx)
        residuals = y - y.mean(axis=1, keepdims=True) - np.outer(b, dx)
        s = np.sqrt((residuals**2).sum(axis=1) / (n - 2))
        se, t_star = s / np.sqrt(dx @ dx), stats.t.ppf((1 + level) / 2, n - 2)

        fitted = y.mean(axis=1) + b * (at - x.mean())
        leverage = 1 / n + (at - x.mean()) ** 2 / (dx @ dx)
        miss, reach = draw(at)[:, 0] - fitted, t_star * s * np.sqrt(1 + leverage)
        halves = np.sign(np.arange(n) - (n - 1) / 2)

        results = {{}}
        if draws >= {FEWEST_TO_JUDGE}:
            results = {{
                "slope_coverage": np.mean(abs(b - slope) <= t_star * se),
                "mean_coverage": np.mean(abs(fitted - mean(at)) <= t_star * s * np.sqrt(leverage)),
                "new_point_coverage": np.mean(abs(miss) <= reach),
                "new_point_above": np.mean(miss > reach),
                "new_point_below": np.mean(miss < -reach),
                "mean_slope": b.mean(),
                "mean_standard_error": se.mean(),
                "sd_least_squares": b.std(ddof=1),
                "sd_halves": np.std(y @ halves / (x @ halves), ddof=1),
                "sd_ends": np.std((y[:, -1] - y[:, 0]) / (x[-1] - x[0]), ddof=1),
            }}
        """,
    )


VIEW = View(
    slug="repeat",
    title="Repeat",
    hint=_hint,
    settings=Repeat,
    draw=repeat,
    examples={
        "Study hours: why its interval missed": {"study": True, "show": "intervals"},
        "Start from no samples": {"draws": 0},
        "A stack of intervals": {"show": "intervals"},
        "The bands when all is well": {"show": "bands"},
        "A curved truth": {"broken": "curve"},
        "Dependent noise": {"broken": "dependence"},
        "Unequal spread": {"broken": "fan"},
        "Skewed noise, small sample": {"broken": "skew", "strength": 100, "n": 8, "at": 5},
        "Gauss–Markov without normality": {"broken": "skew", "show": "rivals"},
    },
    prediction=Prediction(
        id="regression-fan",
        prompt=(
            "The noise's SD is 8 times as large at x = 10 as at x = 0, and we have plenty of "
            "data: 100 points. How often does the 95% band for a new point hold one at **x = 10**?"
        ),
        label="Coverage at x = 10",
        scale=(0, 100, 1),
        unit="%",
        settings={"broken": "fan", "n": 100, "at": 10},
        answer=_covered_on_the_right,
        mark=_mark_coverage,
    ),
    steps=[
        Step(
            "Repeat the study-hours experiment",
            {"study": True, "show": "intervals"},
            "Each stroke is the interval from another 30 students. About 1 in 20 misses the true "
            "4.5, like the study's own at the top. Press **+1**: nobody who holds a single "
            "interval can tell which kind it is.",
        ),
        Step(
            "Bend the truth",
            {"broken": "curve", "n": 100},
            "The band for the mean covers well only near the two places where the line crosses "
            "the curve. Slide **n** up: it gets worse, because the band narrows but the "
            "bias stays.",
        ),
        Step(
            "Make the noise come in waves",
            {"broken": "dependence", "strength": 90},
            "The slopes spread far beyond the curve that the formula expects, and the 95% "
            "interval covers only about half of the time. A larger **n** does not repair it.",
        ),
        Step(
            "Fan the noise out",
            {"broken": "fan", "strength": 100},
            "Both bands cover nearly always on the left and too seldom on the right. The slope's "
            "interval falls short too, at under 90%.",
        ),
        Step(
            "Skew the noise, and race three methods",
            {"broken": "skew", "show": "rivals"},
            "The noise is far from normal, yet all three piles centre on the truth and least "
            "squares is the narrowest. Normality is for exact intervals, not for the line itself.",
        ),
    ],
    maths=_maths,
    script=_script,
    pool=POOL,
)
