"""What goes with the Slopes view."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import as_text, chance, number, plain, tex
from pages.multiple_regression.slopes import Slopes, numbers_of, slopes
from stats_engine.least_squares import Line


def _party_slope(s: Slopes) -> Answer:
    return Answer(
        numbers_of(s)["slope"],
        "Bigger parties run up bigger bills, and alone, party size takes the credit for that. "
        "Between two parties with the **same bill**, an extra person adds far less.",
    )


def _mark(figure: Figure, s: Slopes, guess: float) -> None:
    panel, fit = figure.panels[0], s.result.fit
    x = panel.x.grid(11)
    y = Line(fit.x_means[s.column], fit.y_mean, guess).predict(x)
    panel.line(x, y, Colour.GUESS, dash="dot", width=3)
    panel.label(x[8], y[8], f"your guess: {plain(guess)}", Colour.GUESS, "below")


def _maths(s: Slopes) -> str:
    numbers, result = numbers_of(s), s.result
    name = as_text(s.model[1].names[s.column])
    return rf"""
The model is $y = \beta_0 + \beta_1 x_1 + \dots + \beta_p x_p + \text{{noise}}$, with
$p = {result.fit.slopes.size}$ and $n = {result.fit.n}$. A category becomes **dummy columns** of 0s
and 1s, one for each group but the first. That group is the baseline: a column for it too would
repeat the intercept.

To find the slope of **{name}**, predict both it and $y$ from the other predictors, and keep the
residuals $u$ and $v$. Those are the points at 100%, moved back to their means.

$$
b = \frac{{\sum u_i v_i}}{{\sum u_i^2}} = {tex(numbers["slope"])}
$$

$$
s = \sqrt{{\frac{{\mathrm{{RSS}}}}{{n - p - 1}}}} = {tex(result.residual_sd)}
$$

$$
\mathrm{{SE}} = \frac{{s}}{{\sqrt{{\sum u_i^2}}}} = {tex(numbers["standard_error"])}
$$

So $t = b/\mathrm{{SE}} = {tex(numbers["t"])}$ on {result.df:,} degrees of freedom, and the 95%
interval is $b \pm {tex(result.critical_t)} \, \mathrm{{SE}}$. The more the others explain of this
predictor, the smaller $u$ is: here they multiply the variance of $b$ by
{number(numbers["variance_inflation"])}, its **variance inflation factor**. The test that every
slope is 0 has $F = {tex(result.f)}$, with a p-value of {chance(result.f_p_value)}.

**It assumes** that the mean of $y$ is linear in each predictor, with the same slope in every
group, and that the noise is independent, of equal spread and, in small samples, normal.

**It fails** as a measure of cause when something left out moves both this predictor and $y$, or
when a predictor that is held fixed is itself a result of this one. And each p-value holds for a
model chosen beforehand, not for the best of many tried.
"""


def _script(s: Slopes) -> str:
    (y, design), _ = s.model, s.result
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"y = {array_code(y)}",
        "# A column for each row of the table but the intercept. Categories are 0/1 columns.\n"
        f"X = {array_code(design.matrix.ravel())}.reshape(len(y), -1)",
        f"j = {s.column}  # The column to report on.",
        """
        (n, p), dX, dy = X.shape, X - X.mean(axis=0), y - y.mean()
        sizes = np.linalg.norm(dX, axis=0)
        solver = np.linalg.pinv(dX / sizes) / sizes[:, None]
        b, df = solver @ dy, n - p - 1
        rss = np.sum((dy - dX @ b) ** 2)
        se = np.sqrt(rss / df) * np.linalg.norm(solver, axis=1)
        margin = stats.t.ppf(0.975, df) * se

        results = {
            "slope_alone": dX[:, j] @ dy / sizes[j] ** 2,
            "slope": b[j],
            "standard_error": se[j],
            "slope_low": b[j] - margin[j],
            "slope_high": b[j] + margin[j],
            "t": b[j] / se[j],
            "p": 2 * stats.t.sf(abs(b[j] / se[j]), df),
            "variance_inflation": solver[j] @ solver[j] * sizes[j] ** 2,
            "r_squared": 1 - rss / (dy @ dy),
            "adjusted_r_squared": 1 - rss / df / y.var(ddof=1),
            "aic": 2 * (p + 1) + n * (np.log(2 * np.pi * rss / n) + 1),
        }
        """,
    )


_LIPIDS = {"data": "diabetes", "predictors": "cholesterol,ldl,hdl,triglycerides", "held": 100}

VIEW = View(
    slug="slopes",
    title="Slopes",
    hint="Slide to hold the other predictors fixed, and watch the slope. Pick them in Your data.",
    settings=Slopes,
    draw=slopes,
    examples={
        "Penguins: a slope that changes sign": {"held": 100},
        "Penguins: five predictors": {"predictors": "flipper,bill,depth,species,sex", "held": 100},
        "Tips: party size, bill and meal": {"data": "tips", "held": 100},
        "Diabetes: predictors that overlap": _LIPIDS,
        "Advertising: a single predictor": {"data": "advertising"},
    },
    prediction=Prediction(
        id="multiple-party",
        prompt=(
            "In a restaurant, each extra person in a party goes with a tip that is **71 cents** "
            "higher. How much is it once the bill and the meal are held fixed?"
        ),
        label="Extra tip for each person, in dollars",
        scale=(-0.5, 1.5, 0.05),
        settings={"data": "tips", "held": 100},
        answer=_party_slope,
        mark=_mark,
        confronts="slope-stands-alone",
    ),
    steps=[
        Step(
            "Compare like with like",
            {"held": 100},
            "Slide back and forth. Gentoos are heavy and have shallow bills, so overall the line "
            "falls. Take out the differences between species, and the three clouds merge: "
            "**within** a species, deeper bills go with heavier birds.",
            confronts="slope-stands-alone",
        ),
        Step(
            "Read a category's coefficient",
            {"term": "3"},
            "Species has become two **dummy columns** of 0s and 1s. Gentoo's coefficient is its "
            "gap from the baseline, Adelie, at equal bill depth. No Gentoo has as deep a bill as "
            "the average Adelie, so that gap leans on the straight line.",
        ),
        Step(
            "Lose a predictor that mattered",
            {"predictors": "bill,flipper", "held": 100},
            "Alone, bill length predicts mass well. Beside flipper length its p-value is large. "
            "That does not make it unrelated to mass: it **adds** little to what flippers say.",
            confronts="large-p-is-useless",
        ),
        Step(
            "Hold fixed nearly everything",
            _LIPIDS,
            "Slide from 0 to 100%. Total cholesterol is almost determined by its parts, so the "
            "points collapse to a narrow column, and a slope through them is shaky. The "
            "**Overlap** view shows how shaky.",
        ),
    ],
    maths=_maths,
    script=_script,
)
