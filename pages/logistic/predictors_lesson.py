"""What goes with the Predictors view: examples, a prediction, steps, the maths and the script."""

import math

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import as_text, number, plain, tex
from pages.logistic.model import Predictors
from pages.logistic.predictors import predictors
from pages.logistic.script import FIT_CODE, IMPORTS


def _adjusted_ratio(s: Predictors) -> Answer:
    return Answer(
        math.exp(100 * s.model(s.entered).fit.coefficients[1].estimate),
        "Gentoo females outweigh the males of the other species, which blurred the effect. "
        "**Within** a species, mass says far more. An odds ratio belongs to its model.",
    )


def _mark_ratio(figure: Figure, s: Predictors, guess: float) -> None:
    guess_point(figure.panels[-1], math.log(guess), 0.55, f"your guess: {plain(guess)}")


def _maths(s: Predictors) -> str:
    design, fit = s.model(s.entered)
    rows = "\n".join(
        f"| {as_text(name)} | {number(b.estimate, 5)} | {number(b.se)} | {number(b.z)} |"
        for name, b in zip(["Intercept", *design.names], fit.coefficients, strict=True)
    )
    return rf"""
Each predictor adds its own term to the log-odds. A column of categories becomes a 0/1 column for
each category but the first.

$$
\log \frac{{p}}{{1 - p}} = b_0 + b_1 x_1 + b_2 x_2 + \dots
$$

| Term | $b$, for one unit | SE | $z = b$ / SE |
| --- | ---: | ---: | ---: |
{rows}

An odds ratio is $e^{{b \times \text{{step}}}}$, for the round step beside the predictor's name.
The fit is by maximum likelihood, with no penalty. AIC is the Likelihood page's, and its $k$
**counts the intercept**:

$$
\text{{AIC}} = -2 \log L + 2k = {tex(fit.deviance, 5)} + 2 \times {len(fit.coefficients)}
= {tex(fit.aic, 5)}
$$

The misfit, $-2 \log L$, is called the deviance. One coin for all rows has
${tex(fit.null_deviance, 5)}$.

"Right on these same rows" calls a yes wherever the chance is over 50%. The model has seen these
rows, so expect it to do worse on new ones.

**It assumes** independent rows, and log-odds that are straight in each number and add up.

**It fails** if the predictors separate the outcomes, if one is constant or a combination of the
others, or if an outcome is too rare.
"""


def _script(s: Predictors) -> str:
    design, fit = s.model(s.entered)
    columns = (f"x{i} = {array_code(x)}" for i, x in enumerate(design.matrix.T, start=1))
    listed = ", ".join(f"x{i + 1}" for i in range(len(design.terms)))
    return code(
        IMPORTS,
        "# The predictors are in the table's order, with a 0/1 column for each category shown.",
        *columns,
        f"y = {array_code(fit.outcomes)}\nX = np.reshape([{listed}], (-1, y.size)).T",
        FIT_CODE,
        """
        scaled = (X - X.mean(axis=0)) / X.std(axis=0)
        b, covariance, log_likelihood = fit(scaled, y)
        results = {
            "log_likelihood": log_likelihood,
            "aic": 2 * b.size - 2 * log_likelihood,
            "log_loss": -log_likelihood / y.size,
            "training_accuracy": np.mean((b[0] + scaled @ b[1:] > 0) == y),
        }
        # For one unit of each predictor. np.exp(slope) is its odds ratio.
        results |= {f"slope_{i}": slope for i, slope in enumerate(b[1:] / X.std(axis=0), start=1)}
        """,
    )


VIEW = View(
    slug="predictors",
    title="Predictors",
    hint="Slide to add predictors: do the yeses and noes move apart?",
    settings=Predictors,
    draw=predictors,
    examples={
        "100 students: study time and passing": {"data": "passes"},
        "Real data: tumours": {"data": "tumours", "count": 3},
        "Real data: who smokes at a restaurant": {"data": "tips"},
        "Separation by a measurement": {"data": "iris", "yes": "1"},
        "Separation by a category": {"data": "awkward"},
        "Collinear: hours and minutes": {"data": "awkward", "predictors": "hours,minutes"},
        "A constant predictor": {"data": "awkward", "predictors": "hours,year"},
        "A class with one member": {"data": "awkward", "outcome": "prize", "predictors": "hours"},
    },
    prediction=Prediction(
        id="logistic-adjusted",
        prompt=(
            "On its own, each extra 100 g multiplies a penguin's odds of being male by 1.13. What "
            "is that odds ratio once **species** is in the model too?"
        ),
        label="Odds ratio for 100 g",
        scale=(0.5, 3, 0.05),
        settings={"count": 2},
        answer=_adjusted_ratio,
        mark=_mark_ratio,
        confronts="ratio-is-fixed",
    ),
    steps=[
        Step(
            "Start from one coin",
            {"count": 0},
            "Every penguin gets the same chance, so the dots stand in one column. Slide up: good "
            "predictors push the yeses to the right and the noes to the left.",
        ),
        Step(
            "Add a predictor that does not help",
            {"count": 6},
            "Island still raises the log-likelihood a little, as any predictor would. It costs "
            "two coefficients, so AIC **rises**.",
        ),
        Step(
            "Say the same thing twice",
            {"data": "tumours", "count": 4},
            "A nucleus's perimeter is nearly 2π times its radius. With both in the model, the odds "
            "ratio for radius swings to the other side of 1, and its interval balloons. Slide back "
            "to 3 to compare.",
            confronts="ratio-is-fixed",
        ),
        Step(
            "Add a category in which everyone passed",
            {"data": "awkward"},
            "All 8 tutored students passed, so their odds are 8 to 0, and no odds ratio is too "
            "large. That is separation again. The **Examples** show other ways to have no fit.",
            confronts="separation-is-success",
        ),
        Step(
            "Be right without knowing anything",
            {"data": "tips", "count": 0},
            "With no predictors, the model calls every party non-smoking, and is right 62% of the "
            "time. Judge an accuracy against that, and on rows that the model has not seen.",
            confronts="training-accuracy",
        ),
    ],
    maths=_maths,
    script=_script,
)
