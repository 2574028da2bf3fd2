"""What goes with view 2: examples, a prediction and steps."""

from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain
from pages.clt.shape import shape
from pages.clt.shape_maths import maths, script
from pages.clt.shape_settings import Shape, findings


def _hint(s: Shape) -> str:
    if s.chart == "tails":
        return "Slide n and watch the red tails. More settings has a Q–Q plot."
    return "Slide n and watch the shape. Does it ever become a bell?"


def _upper_tail(s: Shape) -> Answer:
    found = next(findings(s))
    low, high = found.cuts(s.n)
    upper = found.laws[s.n].at_least(high)
    assert isinstance(upper, float)
    times = number(upper / found.limits[s.n].cdf(low), 2)
    return Answer(
        100 * upper,
        f"That is {times} times what the curve says. At n = 30 the middle looks like a bell, but "
        "the far tails are still badly off.",
    )


def _mark_tail(figure: Figure, s: Shape, guess: float) -> None:
    guess_point(figure.panels[-1], s.n, guess / 100, f"your guess: {plain(guess)}%")


VIEW = View(
    slug="shape",
    title="How normal?",
    hint=_hint,
    settings=Shape,
    draw=shape,
    examples={
        "Exponential means at n = 30": {"n": 30},
        "Ten dice: a mean of 3 or less": {"population": "die", "n": 10, "cut": "value", "at": 3},
        "A lottery at n = 30: 0.2 or less": {
            "population": "lottery",
            "n": 30,
            "cut": "value",
            "at": 0.2,
        },
        "A long tail at n = 100": {"population": "lognormal", "n": 100},
        "Real data: GDP per person": {"data": "countries", "n": 10},
        "A sum has its own centre and SE": {"statistic": "sum", "n": 100, "chart": "centre"},
        "The median of two humps": {
            "population": "bimodal",
            "gap": 4,
            "statistic": "median",
            "n": 15,
        },
        "The Cauchy's mean never settles": {"population": "cauchy", "n": 100, "chart": "qq"},
        "The Cauchy's median does": {"population": "cauchy", "statistic": "median", "n": 100},
    },
    prediction=Prediction(
        id="clt-tail",
        prompt=(
            "A normal curve has 0.1% of its area more than 3.09 SE above its centre. What share "
            "of means of **30** exponential values lie that far above?"
        ),
        label="Share in the upper tail",
        scale=(0, 1, 0.01),
        unit="%",
        settings={"n": 30, "cut": "3.09"},
        answer=_upper_tail,
        mark=_mark_tail,
        confronts="thirty-is-enough",
    ),
    steps=[
        Step(
            "Try a flat population",
            {"population": "uniform"},
            "The population is no bell, yet at n = 5 both tails are close to 2.5%. "
            "With symmetry and short tails, a handful of values is plenty.",
        ),
        Step(
            "Try a rare event at n = 30",
            {"population": "rare", "n": 30},
            "The lower tail is empty, since it begins below 0, and the upper one holds 6.1%. "
            "Slide **n**: at 100 the lower tail is still under 1%. No one n is always enough.",
            confronts="thirty-is-enough",
        ),
        Step(
            "Compare n = 2 with n = 50",
            {"n": 50, "pin": True, "pinned": 2, "chart": "qq"},
            "The Q–Q plot sets each quantile against the normal curve's. At n = 2 (hollow) skew "
            "bends it upwards. At n = 50 the middle is straight, and only the ends still stray.",
        ),
        Step(
            "Switch to the SD",
            {"statistic": "sd", "chart": "centre"},
            "SDs of 5 values average about 0.87 although σ = 1: they are **biased**, less so as n "
            "grows. Set **Statistic** back to the mean, whose centre is μ at every n.",
            confronts="centre-drifts",
        ),
        Step(
            "Switch to the maximum",
            {"statistic": "maximum", "n": 100},
            "Slide **n**: the maxima march to the right, get no narrower and stay skewed. The "
            "theorem is about averaging, and a maximum averages nothing.",
            confronts="every-statistic",
        ),
    ],
    maths=maths,
    script=script,
)
