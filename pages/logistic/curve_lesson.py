"""What goes with the Curve view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.logistic.curve import Curve, curve
from pages.logistic.outcome import odds_ratio_texts
from pages.logistic.sample import points_code
from pages.logistic.script import FIT_CODE, IMPORTS


def _next_chance(s: Curve) -> Answer:
    return Answer(
        100 * float(s.fit.probability(s.at)[0]),
        "The odds go from 19 ÷ 81 = 0.23 to 0.23 × 3.5 = 0.81, and 0.81 ÷ 1.81 is 45%. It is the "
        "**odds** that are multiplied, not the chance.",
    )


def _mark_chance(figure: Figure, s: Curve, guess: float) -> None:
    guess_level(figure.panels[0], guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Curve) -> str:
    (intercept, slope), step = s.fit.coefficients, s.scale.step
    ratio, ratios = odds_ratio_texts(slope, step)
    return rf"""
Each row is one toss of a coin whose chance $p$ depends on $x$. A chance is stuck between 0 and 1,
but its **odds**, $p/(1 - p)$, can be any positive number, and their log can be anything. So the
straight line goes there:

$$
\log \frac{{p}}{{1 - p}} = a + bx
$$

Here $a = {tex(intercept.estimate, 5)}$ and $b = {tex(slope.estimate, 5)}$. Solving for $p$ gives
the S-shaped **sigmoid**:

$$
p = \frac{{1}}{{1 + e^{{-(a + bx)}}}}
$$

Adding {plain(step)} to $x$ adds {plain(step)} × $b$ to the log-odds, which multiplies the odds by
the same **odds ratio** wherever you start: $e^{{{tex(step * slope.estimate)}}}$, or {ratio}.

As on the Likelihood page, $a$ and $b$ are the top of the log-likelihood, and the curvature there
gives the standard error of $b$, ${tex(slope.se)}$. The ends of $b \pm 1.96\,\text{{SE}}$ give odds
ratios of {ratios}. The p-value tests whether $b$ is 0, which is an odds ratio of 1.

**It assumes** independent rows, and log-odds that are straight in $x$. It shows association, not
cause.

**It fails** when $x$ separates the outcomes, and its intervals are rough when either is rare.
"""


def _script(s: Curve) -> str:
    _ = s.fit  # Data with no answer have no script.
    return code(
        IMPORTS,
        points_code(s),
        FIT_CODE,
        f"""
        b, covariance, log_likelihood = fit((x - x.mean()) / x.std(), y)
        at = np.array([1, ({s.at} - x.mean()) / x.std()])
        margin = special.ndtri(0.975) * np.sqrt(at @ covariance @ at)
        slope, se = b[1] / x.std(), np.sqrt(covariance[1, 1]) / x.std()
        results = {{
            "chance": special.expit(at @ b),
            "chance_low": special.expit(at @ b - margin),
            "chance_high": special.expit(at @ b + margin),
            "intercept": b[0] - slope * x.mean(),
            "slope": slope,  # np.exp(slope) is the odds ratio for one unit of x.
            "slope_se": se,
            "p": 2 * special.ndtr(-abs(slope / se)),
            "log_likelihood": log_likelihood,
        }}
        """,
        'results["line"] = y.mean() + at[1] * np.mean(y * (x - x.mean()) / x.std())' * s.lined,
    )


VIEW = View(
    slug="curve",
    title="Curve",
    hint="Slide along the curve: each x has its own chance of a yes.",
    settings=Curve,
    draw=curve,
    examples={
        "100 students: study time and passing": {"data": "passes", "at": 6},
        "Real data: tumours": {"data": "tumours"},
        "Real data: penguins' sex": {"data": "penguins"},
        "Real data: no clear effect": {"data": "tips"},
        "Real data: irises that separate": {"data": "iris", "yes": "1"},
        "Six students who separate": {"data": "six"},
    },
    prediction=Prediction(
        id="logistic-odds",
        prompt=(
            "In a class of 100, the fitted chance of passing after 3 hours of study is 19%. Each "
            "extra hour has an odds ratio of **3.5**. What is the chance after 4 hours?"
        ),
        label="Chance of passing",
        scale=(0, 100, 1),
        unit="%",
        settings={"data": "passes", "at": 4},
        answer=_next_chance,
        mark=_mark_chance,
        confronts="odds-are-chances",
    ),
    steps=[
        Step(
            "Try a straight line",
            {"data": "passes", "line": True, "at": 9.5},
            "Least squares gives this student **more than a 100%** chance, and the idlest less "
            "than none. A chance has to level off at both ends.",
            confronts="line-will-do",
        ),
        Step(
            "Add an hour to a keen student",
            {"data": "passes", "at": 8},
            "The extra hour adds under one percentage point here. Slide back to 4, where it "
            "adds 29. Yet the odds are multiplied by the **same** 3.52 in both places.",
            confronts="constant-effect",
        ),
        Step(
            "Straighten the curve",
            {"data": "passes", "show": "log-odds", "at": 4},
            "On the scale of log-odds the same fit is a straight line, and each hour adds the same "
            "amount: the slope. A log-odds of 0 is a chance of 50%.",
        ),
        Step(
            "Use only 15 students",
            {"n": 15},
            "The curve looks as smooth as ever, but the shaded interval shows how little 15 yeses "
            "and noes can say. A fitted chance is an estimate, with its own uncertainty.",
            confronts="point-predictions-only",
        ),
        Step(
            "Separate the outcomes",
            {"data": "six"},
            "Every fail lies left of every pass, and no curve is the best. Drag the first student "
            "up to the top row: one exception is enough to give an answer.",
            confronts="separation-is-success",
        ),
    ],
    maths=_maths,
    script=_script,
)
