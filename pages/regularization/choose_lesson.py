"""What goes with the Choose λ view."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.regularization.choose import Choose, aic_of, choose, validations
from pages.regularization.model import data_code, solver_code, solver_import


def _gain(s: Choose) -> Answer:
    *_, validation = validations(s)
    return Answer(
        100 * float(1 - validation.mean.min() / validation.mean[0]),
        "Almost nothing. With 44 rows for each predictor, least squares has little variance to "
        "remove. Here the lasso offers a simpler model, not a better prediction.",
    )


def _mark(figure: Figure, s: Choose, guess: float) -> None:
    panel, unpenalised = figure.panels[0], next(validations(s)).mean[0]
    height = max(unpenalised * (1 - guess / 100), panel.y.at(0.01))
    guess_level(panel, height, f"your guess: {plain(guess)}% lower")


def _maths(s: Choose) -> str:
    *_, validation = validations(s)
    aic, no_aic = aic_of(s)
    return rf"""
**Cross-validation** deals the rows into $k = {s.k}$ folds. Each fold is predicted by a model fitted
to the others, and their mean squared errors are averaged. At $\lambda = {tex(s.penalty)}$:

$$
\mathrm{{CV}} = \frac1k \sum_{{i=1}}^k \mathrm{{MSE}}_i = {tex(validation.mean[s.at])}
$$

The means and SDs for standardising are part of the fit, so they too come from the other folds
alone. Each fit has fewer rows, and gets that share of $\lambda$. The chosen $\lambda$ is then
used on all {s.path.problem.n:,} rows.

**AIC** needs no refitting. It charges for the effective degrees of freedom, here
$\mathrm{{df}} = {tex(s.path.effective_df()[s.at])}$: for the lasso, the number of predictors kept.
With $s^2$ the noise's variance as plain least squares estimates it:

$$
n \ln(2 \pi s^2) + \frac{{\mathrm{{RSS}}}}{{s^2}} + 2 \, \mathrm{{df}}
{"" if aic is None else f"= {tex(aic[s.at], 5)}"}
$$

AIC only ranks the fits: it is the penalty that shrinks them. {no_aic}

**They fail** in three ways. The lowest error was picked for being low, so it tends to flatter: to
report an error, keep back rows that played no part in the choice. Both aim to predict, so they tend
to keep useless predictors. And both assume independent rows, unlike repeated visits by one patient.
"""


def _script(s: Choose) -> str:
    next(validations(s))  # With too few rows, this gives the advice.
    return code(
        f"{solver_import(s)}\nfrom sklearn.model_selection import KFold\n"
        "from sklearn.preprocessing import StandardScaler",
        data_code(s),
        f"penalties = {array_code(s.path.penalties)}\nnow = {s.at}  # The slider's place.",
        solver_code(s),
        f"""
        def fit(rows):  # All that is learned, scaling included, comes from these rows.
            scaler, mean, sd = StandardScaler().fit(X[rows]), y[rows].mean(), y[rows].std()
            Z, z = scaler.transform(X), (y - mean) / sd
            b = solve(Z[rows], z[rows], penalties * len(rows) / len(y))
            return Z, b, sd * (z - b @ Z.T)  # The last holds every row's miss, at each λ.

        folds = KFold({s.k}, shuffle=True, random_state={s.shuffle}).split(X)
        errors = np.mean([np.mean(fit(a)[2][:, b] ** 2, axis=1) for a, b in folds], axis=0)
        results = {{
            "error": errors[now],
            "least_error": errors.min(),
            "best_by_folds": penalties[errors.argmin()],
        }}
        """,
        f"""
        n, (Z, b, misses) = len(y), fit(np.arange(len(y)))
        plain, _, rank, _ = np.linalg.lstsq(Z, y - y.mean(), rcond=1e-6)
        s2 = np.sum((y - y.mean() - Z @ plain) ** 2) / (n - rank - 1)
        aic = n * np.log(2 * np.pi * s2) + np.sum(misses**2, axis=1) / s2
        for i, penalty in enumerate(penalties):
            d = np.linalg.svd(Z[:, b[i] != 0], compute_uv=False)
            aic[i] += 2 * np.sum(d**2 / (d**2 + {1 - s.mix!r} * penalty))
        results.update(aic=aic[now], best_by_aic=penalties[aic.argmin()])
        """
        * (aic_of(s)[0] is not None),
    )


VIEW = View(
    slug="choose",
    title="Choose λ",
    hint="Slide λ to the lowest error. Then deal new folds: does the lowest stay put?",
    settings=Choose,
    draw=choose,
    study=True,
    examples={
        "Few predictors matter: ridge": {"method": "ridge"},
        "Many matter a little: ridge": {"data": "dense", "method": "ridge"},
        "More predictors than rows": {"data": "wide"},
        "Real data: diabetes patients": {"data": "diabetes"},
        "Real data: tips, with categories": {"data": "tips"},
    },
    prediction=Prediction(
        id="lasso-gain",
        prompt=(
            "Now take real data: 442 patients and ten predictors. By how much will the best λ "
            "lower the held-out error, against almost no penalty?"
        ),
        label="The error falls by",
        scale=(0, 20, 1),
        unit="%",
        settings={"data": "diabetes"},
        answer=_gain,
        mark=_mark,
        confronts="lambda-is-universal",
    ),
    steps=[
        Step(
            "Find the dip",
            {"penalty": 0.1},
            "These rows are simulated, so we know the true error: the dashed curve. "
            "Cross-validation never sees it, yet picks a λ that is nearly as good. Press **New "
            "sample**: it rarely keeps just the 3 real predictors, as it asks only to predict.",
            confronts="lasso-finds-truth",
        ),
        Step(
            "Match the penalty to the truth",
            {"data": "dense", "method": "ridge"},
            "Here every predictor matters a little, which is what ridge's prior expects. Switch "
            "to the lasso, and the dashed curve no longer dips as low. With few that matter, it "
            "is usually the other way round.",
        ),
        Step(
            "Watch the lowest point wander",
            {"data": "diabetes", "penalty": 1},
            "With 442 patients and ten predictors, the curve is level over a wide range. Press "
            "**New folds**, and the lowest point jumps. Slide λ to 60: half the predictors "
            "do nearly as well.",
            confronts="lambda-is-universal",
        ),
        Step(
            "Go where AIC cannot",
            {"data": "wide"},
            "AIC needs an estimate of the noise, and with more predictors than rows least squares "
            "gives none. Cross-validation still works.",
        ),
    ],
    maths=_maths,
    script=_script,
)
