"""What goes with the Overlap view."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.multiple_regression.overlap import NOISE, SAMPLES, SLOPE, Overlap, overlap
from stats_engine.collinearity import inflation


def _mean_slope(s: Overlap) -> Answer:
    return Answer(
        SLOPE * (1 + s.r),
        "A row with one more unit of x₁ has on average 0.9 more of x₂, and y gains from both. "
        "With x₂ left out, x₁ is credited with 1 + 0.9. The dots are tight, and wrong.",
    )


def _mark(figure: Figure, s: Overlap, guess: float) -> None:
    guess_upright(figure.panels[1], guess, f"your guess: {plain(guess)}", height=0.1)


def _maths(s: Overlap) -> str:
    factor = inflation(s.r) if s.r < 1 else None
    now = f"= {tex(factor)}" if factor else r"\text{: infinite at } r = 1"
    sd = f"Here its SD is exactly {number(s.refits.exact_sd[0])}." if s.answered else ""
    return rf"""
Both predictors have SD 1 and correlation $r = {plain(s.r)}$ over $n = {s.rows}$ rows, and the noise
has SD $\sigma = {NOISE}$. With both in the model, each slope is unbiased, with

$$
\mathrm{{Var}}(b_1) = \frac{{\sigma^2}}{{n - 1}} \times \frac{{1}}{{1 - r^2}}
$$

$$
\mathrm{{VIF}} = \frac{{1}}{{1 - r^2}} {now}
$$

With more predictors, $r^2$ in this **variance inflation factor** becomes the R² of one predictor
on all the others. The two slopes have correlation $-r$: when one is too high, the other tends to be
too low. So their sum, which is what a typical row's prediction needs, stays precise:

$$
\mathrm{{Var}}(b_1 + b_2) = \frac{{2 \sigma^2}}{{(n - 1)(1 + r)}}
$$

With $x_2$ left out, the variance is not inflated, but the slope is biased:

$$
E[b_1] = \beta_1 + r \beta_2 = {tex(SLOPE * (1 + s.r))}
$$

The dots show $b_1$ {"without" if s.omit else "with"} $x_2$ in the model. {sd}

**Collinearity breaks no assumption** short of $r = 1$: the standard errors grow to match, and the
intervals keep their level. Prediction **fails** for a new row that breaks the pattern, such as a
high $x_1$ with a low $x_2$. Ridge regression trades a little bias for much less of this variance.
"""


def _script(s: Overlap) -> str:
    _ = s.refits  # With no fit, this gives the advice.
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"n, r, noise, samples = {s.rows}, {s.r!r}, {NOISE}, {SAMPLES}",
        f"""
        rng = np.random.default_rng({s.seed})
        normals = rng.standard_normal((n, 2))
        x1, apart = np.linalg.qr(normals - normals.mean(axis=0)).Q.T * np.sqrt(n - 1)
        x2 = r * x1 + np.sqrt(1 - r**2) * apart  # Their correlation is exactly r.
        y = (x1 + x2)[:, None] + noise * rng.standard_normal((n, samples))

        X = np.column_stack([np.ones(n), {"x1" if s.omit else "x1, x2"}])
        solver, df = np.linalg.pinv(X), n - X.shape[1]
        b = solver @ y
        se = np.sqrt(np.sum((y - X @ b) ** 2, axis=0) / df) * np.linalg.norm(solver[1])
        margin = stats.t.ppf(0.975, df) * se

        results = {{
            "mean_slope": b[1].mean(),
            "sd_slope": b[1].std(ddof=1),
            "sd_sum": b[1:].sum(axis=0).std(ddof=1),
            "coverage": np.mean(abs(b[1] - 1) <= margin),
            "significant": np.mean(abs(b[1]) > margin),
        }}
        """,
    )


VIEW = View(
    slug="overlap",
    title="Overlap",
    hint="Make the two predictors more alike, and watch their fitted slopes.",
    settings=Overlap,
    draw=overlap,
    examples={
        "No overlap": {"r": 0},
        "Nearly copies": {"r": 0.97},
        "Perfect collinearity": {"r": 1},
        "A lurking variable": {"r": 0.7, "rows": 200, "omit": True},
    },
    prediction=Prediction(
        id="multiple-omitted",
        prompt=(
            "Both true slopes are 1. The predictors have correlation **0.9**, so you leave x₂ out "
            "to be rid of the overlap. What will the slope of x₁ average?"
        ),
        label="Mean slope of x₁",
        scale=(0, 3, 0.1),
        settings={"r": 0.9, "omit": True},
        answer=_mean_slope,
        mark=_mark,
        confronts="slope-is-cause",
    ),
    steps=[
        Step(
            "Make the predictors nearly copies",
            {"r": 0.97},
            "The rows cannot say which predictor deserves the credit, so the slopes see-saw, and "
            "some come out negative. Yet the cloud still centres on the star, and 95% of the "
            "intervals still cover. This is **collinearity**: noisy slopes, not biased ones.",
            confronts="collinearity-biases",
        ),
        Step(
            "Miss a real effect",
            {"r": 0.99},
            "Both predictors truly matter, yet x₁ is significant in fewer than 1 sample in 8. "
            "The **sum** of the slopes is as precise as ever, so predictions for rows like these "
            "are fine.",
            confronts="large-p-is-useless",
        ),
        Step(
            "Cure it with more rows",
            {"r": 0.95, "rows": 300},
            "A variance inflated tenfold needs ten times the rows. These 300 do as well as 30 "
            "with no overlap.",
        ),
        Step(
            "Leave out a predictor that matters",
            {"r": 0.7, "rows": 300, "omit": True},
            "Slide the rows down and up. More data only make the wrong answer surer. In real "
            "data, x₂ may be something that nobody measured.",
            confronts="slope-is-cause",
        ),
    ],
    maths=_maths,
    script=_script,
)
