"""What goes with the Add noise view."""

from contextlib import suppress

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.multiple_regression.noise import Noise, noise, numbers_of
from stats_engine import NoAnswer


def _test_r_squared(s: Noise) -> Answer:
    numbers = numbers_of(s)
    return Answer(
        numbers["test_r_squared"],
        f"R² on the training rows has climbed to {number(numbers['r_squared'], 2)}, but the model "
        "has learned those rows' luck, and new rows do not share it. This is **overfitting**. On "
        "new rows R² has no floor: below 0, the model is worse than none.",
    )


def _mark(figure: Figure, s: Noise, guess: float) -> None:
    guess_point(figure.panels[0], s.noise, guess, f"your guess: {plain(guess)}")


def _maths(s: Noise) -> str:
    values, sizes = (
        dict.fromkeys(("r_squared", "test_r_squared", "adjusted_r_squared", "aic"), ""),
        "",
    )
    with suppress(NoAnswer):  # The formulas are worth reading even where they give no number.
        values |= {name: f"= {tex(value)}" for name, value in numbers_of(s).items()}
        sizes = f" Here $p = {s.real + s.noise}$ and $n = {s.pool.n}$."
    return rf"""
The model is $\hat y = b_0 + b_1 x_1 + \dots + b_p x_p$, with $p$ predictors and $n$
training rows.{sizes} Least squares picks the $b$ with the least residual sum of squares,
$\mathrm{{RSS}} = \sum (y_i - \hat y_i)^2$.

$$
R^2 = 1 - \frac{{\mathrm{{RSS}}}}{{\sum (y_i - \bar y)^2}} {values["r_squared"]}
$$

A new predictor cannot raise RSS, because its coefficient could be left at 0. On average a useless
one removes $1/(n - p)$ of what is left, and **adjusted R²** takes exactly that back:

$$
1 - (1 - R^2) \frac{{n - 1}}{{n - p - 1}} {values["adjusted_r_squared"]}
$$

**AIC** charges 2 for each of the $k = p + 1$ coefficients, against the log-likelihood $\ell$ of
normal noise. Only differences count, between models of the same rows and the same $y$.

$$
\ell = -\tfrac n2 \left(\ln \tfrac{{2 \pi \, \mathrm{{RSS}}}}{{n}} + 1\right)
$$

$$
\mathrm{{AIC}} = 2k - 2\ell {values["aic"]}
$$

**Test R²** is the first formula on rows that the fit never saw, with their own $\bar y$. It is not
the square of anything, and can be negative.

$$
R^2_\text{{test}} = 1 - \frac{{\sum (y_i - \hat y_i)^2}}{{\sum (y_i - \bar y)^2}}
{values["test_r_squared"]}
$$

**They fail** as $p$ nears $n$. Adjusted R² becomes erratic, and AIC, a large-sample rule, dives as
RSS nears 0. At an exact fit neither exists.
Test R² stays honest if new rows resemble the test rows, and if you have not used it to
pick among many models.
"""


def _script(s: Noise) -> str:
    pool, numbers = s.pool, numbers_of(s)
    if not numbers:
        raise NoAnswer("With more coefficients than rows there is no single fit to script.")
    simulated = f"""
        share = {s.signal / 100!r}  # Of the variance, explained by the two real predictors.
        normals = np.random.default_rng([seed, 0]).standard_normal(({pool.y.size}, 3))
        real, y = normals[:, :2], 60 + 12 * normals @ np.sqrt([share / 2, share / 2, 1 - share])
        """
    return code(
        "import numpy as np\nfrom sklearn.linear_model import LinearRegression",
        f"seed, n, added = {s.seed}, {pool.n}, {s.noise}",
        simulated
        if s.data == "simulated"
        else f"y = {array_code(pool.y)}\nreal = {array_code(pool.x.ravel())}.reshape(len(y), -1)",
        f"""
        noise = np.random.default_rng([seed, 1]).standard_normal((added, len(y))).T
        X = np.hstack([real, noise])
        X = (X - X[:n].mean(axis=0)) / X[:n].std(axis=0)  # Only to keep rounding errors small.
        train, test = slice(n), slice({pool.tested}, None)

        model = LinearRegression().fit(X[train], y[train])
        r2 = model.score(X[train], y[train])
        results = {{"r_squared": r2, "test_r_squared": model.score(X[test], y[test])}}
        """,
        """
        k, rss = X.shape[1] + 1, np.sum((y[train] - model.predict(X[train])) ** 2)
        results["adjusted_r_squared"] = 1 - (1 - r2) * (n - 1) / (n - k)
        results["aic"] = 2 * k + n * (np.log(2 * np.pi * rss / n) + 1)
        """
        * ("aic" in numbers),
    )


# Of many seeds, one whose R² is the textbook's 0.5 to four decimals.
_TEXTBOOK = {"n": 50, "noise": 8, "signal": 40, "show": "aic", "seed": 4971}

VIEW = View(
    slug="noise",
    title="Add noise",
    hint="Add useless predictors. Which rows does the model get better at?",
    settings=Noise,
    draw=noise,
    examples={
        "R² of 0.5 with 10 predictors and 50 rows": _TEXTBOOK,
        "Nothing but noise": {"signal": 0, "noise": 28},
        "As many coefficients as rows": {"noise": 37, "show": "rows"},
        "More predictors than rows": {"n": 25, "noise": 30},
        "Real data: diabetes patients": {"data": "diabetes", "n": 60, "noise": 25, "show": "rows"},
        "Real data: penguins' mass": {"data": "penguins", "noise": 20},
    },
    prediction=Prediction(
        id="multiple-test-r2",
        prompt="Add **30** noise predictors to these 40 rows. What will R² be on new rows?",
        label="R² on new rows",
        scale=(-1, 1, 0.05),
        settings={"noise": 30},
        answer=_test_r_squared,
        mark=_mark,
        confronts="r2-never-negative",
    ),
    steps=[
        Step(
            "Explain scores with nothing at all",
            {"signal": 0, "noise": 28},
            "No predictor here has anything to do with the scores, yet R² on the training rows "
            "would look fine in a report. Press **New sample**: it averages 30/39, or 0.77.",
            confronts="higher-r2-is-better",
        ),
        Step(
            "Fit every row exactly",
            {"noise": 37, "show": "rows"},
            "40 coefficients fit any 40 rows, just as a line fits any two points. The training "
            "rows are perfect and the new rows hopeless. Add one more predictor, and there is no "
            "single answer at all.",
            confronts="higher-r2-is-better",
        ),
        Step(
            "Charge for each predictor",
            {"n": 200, "noise": 40, "show": "aic"},
            "Adjusted R² stays about level, and AIC climbs by about 1 for each useless predictor. "
            "With five times the rows, the same noise also does far less harm.",
        ),
        Step(
            "Watch AIC get fooled",
            {"noise": 36, "show": "aic"},
            "With nearly as many coefficients as rows, AIC prefers the noise and adjusted R² "
            "swings about: press **New sample**. No value of either proves a model good. New rows "
            "are the real test.",
            confronts="adjusted-threshold",
        ),
    ],
    maths=_maths,
    script=_script,
)
