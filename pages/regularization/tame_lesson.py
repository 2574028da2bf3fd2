"""What goes with the Tame view."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.regularization.tame import Tame, numbers_of, tame
from stats_engine.shrinkage import BUMP_SD, BUMPS, GRID, WIDTH


def _best(s: Tame) -> Answer:
    return Answer(
        s.errors.best,
        "Noisier data deserve less trust, so the fit should lean more on the prior. λ is the "
        "noise's variance over the prior's: twice the SD calls for about **four** times the λ. No "
        "one λ suits all data.",
    )


def _mark(figure: Figure, s: Tame, guess: float) -> None:
    guess_upright(figure.panels[1], guess, f"your guess: {plain(guess)}")


def _maths(s: Tame) -> str:
    numbers = numbers_of(s)
    return rf"""
The curve is $b_0 + \sum_j b_j x_j$, where each predictor $x_j$ is one of {BUMPS} bell-shaped bumps.
**Ridge** adds a charge to the residual sum of squares, and minimises

$$
\mathrm{{RSS}} + \lambda \sum_j b_j^2, \quad \lambda = {tex(s.penalty)}
$$

The intercept $b_0$ is free. With centred columns the answer is
$b = (X^\top X + \lambda I)^{{-1}} X^\top y$, which exists even with more predictors than rows.
Averaged over samples, the error on new points has three parts:

$$
\underbrace{{{tex(s.sd**2)}}}_\text{{noise}}
+ \underbrace{{{tex(numbers["squared_bias"])}}}_{{\text{{bias}}^2}}
+ \underbrace{{{tex(numbers["variance"])}}}_\text{{variance}}
$$

**Ridge is a prior.** Let the noise be normal with SD $\sigma$, and believe beforehand that each
$b_j$ is normal about 0 with SD $\tau$. By Bayes' rule, posterior ∝ likelihood × prior:

$$
\exp\left(-\frac{{\mathrm{{RSS}}}}{{2\sigma^2}}\right)
\times \exp\left(-\frac{{\sum b_j^2}}{{2\tau^2}}\right)
$$

That is highest where ridge's total is lowest, if $\lambda = \sigma^2/\tau^2$. Here
$\tau = {tex(s.sd / s.penalty**0.5)}$. A normal prior on the bumps' coefficients is a prior on
curves: a Gaussian process, whose posterior mean is this fit.

**It fails** when the prior is wrong. Ridge pulls towards a flat line, so it flattens real peaks,
and the band is then too sure of itself. Real data have no true curve to score against: **Choose λ**
estimates that error from held-out rows.
"""


def _script(s: Tame) -> str:
    return code(
        "import numpy as np\nfrom sklearn.linear_model import Ridge",
        f"x = {array_code(s.curve.x)}\ny = {array_code(s.curve.y)}",
        f"""
        penalty, noise = {s.penalty!r}, {s.sd!r}
        grid = np.linspace(0, {WIDTH:g}, {GRID.size})  # New points are equally likely at each.

        def truth(x):
            return 2.5 * np.sin(0.8 * x)

        def bumps(x):
            centres = np.linspace(0, {WIDTH:g}, {BUMPS})
            return np.exp(-0.5 * ((x[:, None] - centres) / {BUMP_SD}) ** 2)

        def fit(y, at):
            return Ridge(alpha=penalty, solver="svd").fit(bumps(x), y).predict(bumps(at))

        weights = fit(np.eye(len(x)), grid)  # The fit is a weighted sum of the y's.
        results = {{
            "training_error": np.mean((y - fit(y, x)) ** 2),
            "new_error": noise**2 + np.mean((fit(y, grid) - truth(grid)) ** 2),
            "squared_bias": np.mean((weights @ truth(x) - truth(grid)) ** 2),
            "variance": noise**2 * np.mean(np.sum(weights**2, axis=1)),
        }}
        """,
    )


VIEW = View(
    slug="tame",
    title="Tame",
    hint="Slide λ up to calm the curve. Where does it predict new points best?",
    settings=Tame,
    draw=tame,
    examples={
        "Hardly any penalty": {"penalty": 0.0001},
        "About right": {"penalty": 0.5},
        "Far too much": {"penalty": 100},
        "Ridge as a prior": {"penalty": 0.5, "show": "prior"},
        "Plenty of data": {"n": 200},
    },
    prediction=Prediction(
        id="ridge-noisier",
        prompt="For these points, the best λ is 0.5. **Double** the noise. What is the best λ now?",
        label="Best λ",
        scale=(0.1, 4, 0.1),
        settings={"noise": "2", "penalty": 0.5},
        answer=_best,
        mark=_mark,
        confronts="lambda-is-universal",
    ),
    steps=[
        Step(
            "Fit worse, predict better",
            {"penalty": 0.5},
            "Slide λ down and back. The training error only ever grows with λ, so it would always "
            "choose no penalty. The error on new points falls first, then rises.",
            confronts="best-fit-predicts-best",
        ),
        Step(
            "See why: fit many samples",
            {"show": "many", "penalty": 0.001},
            "Each orange curve fits the same x with fresh noise. They are near the truth on "
            "average, but wildly different: **variance**. Slide λ up, and they agree with each "
            "other while sagging away from the truth: **bias**.",
            confronts="unbiased-is-best",
        ),
        Step(
            "Read λ as a prior",
            {"show": "prior", "penalty": 0.5},
            "Slide λ and watch the lower curves, which have seen no data. A small λ expects huge "
            "swings, and a large one a flat line. The fit is good when they are about as tall as "
            "the truth.",
        ),
        Step(
            "Hold a wrong prior firmly",
            {"show": "prior", "penalty": 20},
            "This prior is sure that the curve is nearly flat, and 20 points cannot talk it round. "
            "The band is narrow and misses most of the truth.",
        ),
        Step(
            "Let the data take over",
            {"n": 200},
            "With 200 points a tiny λ does far less harm than with 20. A penalty matters most "
            "when rows are few beside the number of coefficients.",
        ),
    ],
    maths=_maths,
    script=_script,
)
