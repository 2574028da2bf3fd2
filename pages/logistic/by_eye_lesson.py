"""What goes with the By eye view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.logistic.by_eye import ByEye, by_eye
from pages.logistic.sample import points_code
from pages.logistic.script import FIT_CODE, IMPORTS
from stats_engine import NoAnswer


def _slope_after(s: ByEye) -> Answer:
    return Answer(
        s.fit.coefficients[1].estimate,
        "The old curve gave that failure a probability of under 1 in 1,000, and the log of that "
        "is a heavy cost. The fit flattens for everyone, to be less wrong about one student.",
    )


def _mark_slope(figure: Figure, s: ByEye, guess: float) -> None:
    guess_upright(figure.panels[-1], guess, f"your guess: {plain(guess)}", height=0.15)


def _maths(s: ByEye) -> str:
    logs = s.logs()
    if not logs.size:
        raise NoAnswer("There are no points. Tap the chart to add some.")
    return rf"""
On the Likelihood page, one coin with chance $p$ gave each head $p$ and each tail $1 - p$. The only
change here is that each row has **its own** chance, $p_i$, read off your curve:

$$
\log L = \sum_{{\text{{yes}}}} \log p_i + \sum_{{\text{{no}}}} \log (1 - p_i) = {tex(logs.sum())}
$$

Machine learning turns this upside down, averages it, and calls it **log loss** or cross-entropy.
The least log loss and the greatest likelihood pick the same curve.

$$
\text{{log loss}} = -\frac{{\log L}}{{n}} = \frac{{{tex(-logs.sum())}}}{{{logs.size}}}
= {tex(-logs.mean())}
$$

Saying 50% for every row has a log loss of $\log 2 = 0.693$.

The curve has two parameters, so the whole hill is a surface. The chart shows a slice along the
slope, at your chance. No formula gives its top, so an optimiser climbs to it. The surface has no
lesser peak to get stuck on.

**It assumes** independent rows, so that their probabilities multiply.

**It fails** under separation, when the hill rises for ever. Software may still print a slope, which
only shows where it stopped or what penalty it added.
"""


def _script(s: ByEye) -> str:
    numbers = by_eye(s).numbers
    if not numbers:
        raise NoAnswer("There are no points. Tap the chart to add some.")
    return code(
        IMPORTS,
        points_code(s),
        f"""
        slope, step = {s.slope}, {s.scale.step}  # The slope is for each step of x.
        log_odds = special.logit({s.chance}) + slope * (x - {s.scale.centre}) / step
        logs = special.log_expit(np.where(y == 1, log_odds, -log_odds))
        results = {{"your_log_likelihood": logs.sum(), "your_log_loss": -logs.mean()}}
        """,
        code(
            FIT_CODE,
            """
            b, _, results["top_log_likelihood"] = fit((x - x.mean()) / x.std(), y)
            results["best_slope"] = b[1] / x.std() * step
            """,
        )
        * ("best_slope" in numbers),
    )


VIEW = View(
    slug="eye",
    title="By eye",
    hint="Shape the curve with the sliders or diamonds, to climb the hill.",
    settings=ByEye,
    draw=by_eye,
    examples={
        "100 students: study time and passing": {"data": "passes"},
        "Real data: tumours": {"data": "tumours"},
        "Real data: penguins' sex": {"data": "penguins"},
        "A hill with no top": {"data": "six", "slope": 2},
    },
    prediction=Prediction(
        id="logistic-flip",
        prompt=(
            "For 100 students, the best slope is 1.26. Now flip **one** result: the student who "
            "studied longest, almost 10 hours, fails. What is the best slope then?"
        ),
        label="New slope",
        scale=(0, 2, 0.02),
        settings={
            "data": "passes",
            "points": "70:9.87:0",
            "slope": 1.26,
            "chance": 0.6,
            "reveal": True,
        },
        answer=_slope_after,
        mark=_mark_slope,
    ),
    steps=[
        Step(
            "Start with one coin for everyone",
            {"data": "passes", "chance": 0.54},
            "A flat curve is the Likelihood page's coin, and its best chance is the share who "
            "passed: 54 in 100. Now raise the slope, and see how much higher you can climb by "
            "letting the chance depend on study time.",
        ),
        Step(
            "Be too sure",
            {"data": "passes", "slope": 3, "chance": 0.73, "reveal": True},
            "This curve crosses 50% at about the same place as the best one, so it makes much the "
            "same yes-or-no calls. Its likelihood is lower, because **confident mistakes** cost "
            "so much. The fit does not count right answers.",
            confronts="fits-accuracy",
        ),
        Step(
            "Climb a hill with no top",
            {"data": "six", "slope": 2},
            "Keep raising the slope. The log-likelihood creeps up towards 0, a probability of 1, "
            "and never gets there. Six students cannot show that passing is certain.",
            confronts="separation-is-success",
        ),
        Step(
            "Give the hill a top",
            {"data": "six", "points": "new:5.5:0", "slope": 2, "reveal": True},
            "One keen student who failed makes a steep curve costly, so the hill turns down "
            "again. Drag that point to the left, and watch the top slide away to the right.",
        ),
    ],
    maths=_maths,
    script=_script,
)
