"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.cross_validation.overfit import Overfit, fitted, overfit
from pages.cross_validation.points import points_code


def _best(s: Overfit) -> Answer:
    return Answer(
        int(fitted(s).held_out.argmin()),
        "The training error falls all the way to degree 12, but the held-out error makes a U. "
        "Past its lowest point, extra bends mostly learn noise that new rows do not share.",
    )


def _mark(figure: Figure, s: Overfit, guess: float) -> None:
    guess_upright(figure.panels[1], guess, "your guess", height=0.8)


def _maths(s: Overfit) -> str:
    found = fitted(s)
    held_out = found.train.size - found.train.sum()
    return rf"""
Least squares chooses the {s.degree + 1} coefficient{"s" * (s.degree > 0)} of a polynomial $\hat f$
of degree {s.degree}, from the training rows alone. Its **mean squared error** on $m$ rows is

$$
\frac{{1}}{{m}} \sum \big(y - \hat f(x)\big)^2
$$

That is ${tex(found.training[s.degree])}$ on the training rows, and
${tex(found.held_out[s.degree])}$ on the {held_out:,} held out.

**Training error cannot rise** with the degree, because a new coefficient may always be 0. So it
cannot choose a degree. On average, the error on a new row has three parts:

$$
\text{{bias}}^2 + \text{{variance}} + \text{{noise}}^2
$$

Bias is what a stiff curve cannot follow, in any sample: **underfitting**. Variance is how much a
bendy one changes from sample to sample: **overfitting**. No curve removes the noise.

**It assumes** that held-out rows are like the rows to come, and that nothing about them reached the
fit. Even the scaling of $x$ here comes from the training rows.

**It misleads** if you try every degree and report the best held-out error: those rows have then
helped to choose the model, and flatter it. Keep a last set of test rows, to look at once.
"""


def _script(s: Overfit) -> str:
    fitted(s)  # Data with no answer get no script.
    split = (
        f"train, test = train_test_split(np.arange(x.size), test_size=0.5, random_state={s.seed})"
    )
    return code(
        "import numpy as np\nfrom numpy.polynomial import Legendre",
        "" if s.simulated else "from sklearn.model_selection import train_test_split",
        points_code(s),
        "train, test = slice(0, None, 2), slice(1, None, 2)" if s.simulated else split,
        f"""
        # The same curve as with powers of x, but with less rounding error.
        curve = Legendre.fit(x[train], y[train], deg={s.degree})
        results = {{
            "training_error": np.mean((y[train] - curve(x[train])) ** 2),
            "held_out_error": np.mean((y[test] - curve(x[test])) ** 2),
        }}
        """,
    )


VIEW = View(
    slug="overfit",
    title="Overfit",
    hint="Slide the complexity up. The curve nears the filled points; watch the open ones.",
    settings=Overfit,
    draw=overfit,
    examples={
        "Real: wealth and life expectancy": {"data": "countries", "degree": 6},
        "Real: diabetes, where a line will do": {"data": "diabetes", "degree": 1},
        "Real: bills and tips": {"data": "tips", "degree": 10},
        "Hardly any noise": {"noise": 1, "degree": 6},
    },
    prediction=Prediction(
        id="cv-best-degree",
        prompt=(
            "Curves of degree 0 to **12** are each fitted to the 20 filled points. Which degree "
            "will best predict the 20 open points?"
        ),
        label="Best degree",
        scale=(0, 12, 1),
        settings={"degree": 12},
        answer=_best,
        mark=_mark,
        confronts="closer-fit-is-better",
    ),
    steps=[
        Step(
            "Fit a straight line",
            {"degree": 1},
            "It is too stiff to follow the wave, so it does badly even on its own rows. That is "
            "underfitting.",
        ),
        Step(
            "Allow a few bends",
            {"degree": 4},
            "The held-out error is near 36, the square of the noise's SD. In the long run not even "
            "the true curve could do better.",
        ),
        Step(
            "Allow every bend",
            {"degree": 12},
            "This is the lowest training error yet, and the worst predictions. The curve swings "
            "wildly wherever no training point holds it down.",
            confronts="closer-fit-is-better",
        ),
        Step(
            "Give the same curve 1,000 points",
            {"degree": 12, "n": 1000},
            "Now degree 12 does well, and the two errors nearly meet. A model is not too complex "
            "in itself, only for the rows that it has.",
        ),
    ],
    maths=_maths,
    script=_script,
)
