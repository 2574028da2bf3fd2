"""What goes with the Paths view."""

import numpy as np

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.regularization.model import data_code, solver_code, solver_import
from pages.regularization.paths import Paths, paths, sizes_of


def _kept_by_ridge(s: Paths) -> Answer:
    return Answer(
        float(s.path.kept[s.at]),
        "All ten, however small: look at the table. Ridge shrinks and never selects. **Why 0?** "
        "shows what the lasso does differently.",
    )


def _mark(figure: Figure, s: Paths, guess: float) -> None:
    panel, now = figure.panels[0], sizes_of(s)[s.at]
    chosen = now[np.argsort(-np.abs(now))[: int(guess)]]
    panel.points(s.penalty, chosen, Colour.GUESS, size=16, symbol="circle-open")
    panel.label(s.penalty, panel.y.at(0.9), f"your guess: {plain(guess)}", Colour.GUESS, "left")


def _maths(s: Paths) -> str:
    problem, b = s.path.problem, s.path.coefficients[s.at]
    library = {
        "ridge": f"`Ridge(alpha={s.penalty:g})`",
        "lasso": f"`Lasso(alpha={s.penalty / (2 * problem.n):.4g})`, since it divides RSS by $2n$",
        "net": "`ElasticNet`, with the `alpha` and `l1_ratio` worked out under **Python**",
    }[s.method]
    end = (
        f"Every coefficient is 0 from $\\lambda = {tex(problem.all_zero_from(s.mix))}$ on."
        if s.mix
        else "A ridge coefficient may cross 0, but no $\\lambda$ holds it there."
    )
    return rf"""
Each method minimises the residual sum of squares plus $\lambda$ times a charge:

| Method | Charge |
| --- | --- |
| Ridge | $\sum b_j^2$ |
| Lasso | $\sum \lvert b_j \rvert$ |
| Elastic net | $m \sum \lvert b_j \rvert + (1 - m) \sum b_j^2$, for a share $m$ |

Here $\lambda = {tex(s.penalty)}$, $\sum \lvert b_j \rvert = {tex(float(np.abs(b).sum()))}$ and
$\sum b_j^2 = {tex(float(b @ b))}$. The outcome is divided by its SD, and the intercept is not
charged. {end} The fit spends
{number(s.path.effective_df()[s.at])} **effective degrees of freedom** on its {b.size} slopes.

In scikit-learn, on the same scaled columns and outcome, this is {library}.

**Why standardise.** Measure a predictor in grams instead of kilograms, and its coefficient is 1,000
times smaller. Least squares makes the same predictions, but a penalty now hardly touches it. So
each column is first made $(x - \bar x)/\mathrm{{SD}}$, dummy columns too: otherwise a rare category
is charged most. The chart always shows coefficients per SD, however they were fitted.

**It fails** as a guide to what matters. The coefficients are biased towards 0 on purpose, the lasso
picks unstably among correlated predictors, and ordinary p-values for those that it picks are too
small. With categories, the fit also depends on which one is the baseline.
"""


def _script(s: Paths) -> str:
    return code(
        solver_import(s),
        data_code(s),
        solver_code(s),
        f"""
        standardise = {s.standardised(s.summary.terms)}
        Z = (X - X.mean(axis=0)) / np.where(standardise, X.std(axis=0), 1)
        z = (y - y.mean()) / y.std()
        [b] = solve(Z, z, np.array([{s.penalty!r}]))

        results = {{"kept": np.count_nonzero(b), "r_squared": 1 - np.mean((z - Z @ b) ** 2)}}
        for j, per_sd in enumerate(b * Z.std(axis=0), start=1):
            results[f"coefficient_{{j}}"] = per_sd
        """,
    )


_TWINS = {"data": "twins", "penalty": 15}

VIEW = View(
    slug="paths",
    title="Paths",
    hint="Slide λ, or drag the triangle. Which predictors last longest?",
    settings=Paths,
    draw=paths,
    examples={
        "Diabetes: the lasso's last two": {"penalty": 330},
        "Diabetes: ridge": {"method": "ridge", "penalty": 200},
        "Penguins, with categories": {"data": "penguins"},
        "Penguins, with unscaled dummy columns": {"data": "penguins", "scale": "numbers"},
        "Near copies: the elastic net shares": {**_TWINS, "method": "net"},
        "More predictors than rows": {"data": "wide", "penalty": 7},
    },
    prediction=Prediction(
        id="ridge-kept",
        prompt=(
            "Switch to **ridge**, with a huge penalty of 10,000. How many of the ten predictors "
            "will it keep?"
        ),
        label="Predictors kept",
        scale=(0, 10, 1),
        settings={"method": "ridge", "penalty": 10_000},
        answer=_kept_by_ridge,
        mark=_mark,
        confronts="ridge-selects",
    ),
    steps=[
        Step(
            "Untangle two predictors that overlap",
            {"penalty": 1},
            "Total and LDL cholesterol are nearly the same thing, and start with large "
            "coefficients that cancel. Slide λ up to 20, and they all but vanish while R² "
            "hardly moves.",
        ),
        Step(
            "Forget to standardise",
            {"data": "penguins", "scale": "none", "penalty": 300},
            "Body mass is in grams, so its numbers are huge and it outlasts the others hundreds of "
            "times over. The units have chosen the model. Standardise, and the contest is fair.",
            confronts="units-do-not-matter",
        ),
        Step(
            "Forget the dummy columns",
            {"data": "penguins", "scale": "numbers", "penalty": 60},
            "Each category is a **dummy column** of 0s and 1s. Left unscaled, being a Gentoo has "
            "already been dropped. Standardise every predictor, and it is the strongest of all.",
            confronts="units-do-not-matter",
        ),
        Step(
            "Watch the lasso toss a coin",
            _TWINS,
            "x1 and x2 are near copies and matter equally. Press **New sample** a few times: the "
            "lasso often keeps just one, and which is luck. The **elastic net** shares the "
            "credit.",
            confronts="lasso-finds-truth",
        ),
        Step(
            "Fit more predictors than rows",
            {"data": "wide", "penalty": 7},
            "Least squares has no answer for 40 predictors and 30 rows. The lasso bets that few "
            "of them matter, and here it is right: it keeps the three that do, with some that "
            "do not.",
        ),
    ],
    maths=_maths,
    script=_script,
)
