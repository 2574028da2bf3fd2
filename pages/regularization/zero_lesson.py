"""What goes with the Why 0? view."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.regularization.zero import FIRST, NOISE, ROWS, Zero, zero


def _ridge_b2(s: Zero) -> Answer:
    return Answer(
        float(s.fitted[1]),
        "Ridge divides by 1 + 30/10 = 4. Squaring makes a small coefficient almost free, so there "
        "is never enough to gain from the last step to 0.",
    )


def _mark(figure: Figure, s: Zero, guess: float) -> None:
    panel = figure.panels[0]
    panel.hline(guess, Colour.GUESS, width=2)
    panel.label(panel.x.low, guess, f"your guess: {plain(guess)}", Colour.GUESS)


def _maths(s: Zero) -> str:
    return rf"""
Take two uncorrelated predictors with SD 1, and $n = {ROWS}$ rows. Moving a coefficient from its
least-squares value $\hat b$ to $b$ adds $n (b - \hat b)^2$ to the RSS, so each is settled alone.

**Ridge** charges $\lambda b^2$, whose pull $2 \lambda b$ fades to nothing near 0:

$$
b = \frac{{\hat b}}{{1 + \lambda/n}}
$$

**The lasso** charges $\lambda \lvert b \rvert$, whose pull is $\lambda$ all the way in. At 0 the
data pull back with $2n \lvert \hat b \rvert$, and if that is less, $b$ stays there:

$$
b = \mathrm{{sign}}(\hat b) \max\left(\lvert \hat b \rvert - \frac{{\lambda}}{{2n}},\ 0\right)
$$

The elastic net does both in turn, each with its share of $\lambda$. Here $\lambda =
{plain(s.penalty)}$ takes $\hat b_2 = {tex(s.second)}$ to ${tex(s.fitted[1])}$.

**As a budget.** No pair with a smaller charge fits as well as the penalised fit. So it is also the
best fit within a fixed total charge: a disc for ridge, a diamond for the lasso.

**As a prior.** With noise of SD $\sigma = {NOISE:g}$, the fit is the peak of the posterior for

$$
\text{{prior}}(b) \propto \exp\left(-\frac{{\lambda \times \text{{charge}}(b)}}{{2\sigma^2}}\right)
$$

For ridge that is a normal curve. For the lasso it is the Laplace distribution, with a spike at 0.

**It fails** as proof of no effect: only the posterior's peak is at 0, and much of its area is not.
With correlated predictors the rings become tilted ellipses, and these formulas no longer hold.
"""


def _script(s: Zero) -> str:
    return code(
        "import numpy as np",
        f"""
        least_squares = np.array([{FIRST!r}, {s.second!r}])
        n, penalty, mix = {ROWS}, {s.penalty!r}, {s.mix!r}  # A mix of 0 is ridge, and 1 the lasso.

        size = np.maximum(abs(least_squares) - penalty * mix / (2 * n), 0)
        b = np.sign(least_squares) * size / (1 + penalty * (1 - mix) / n)
        results = {{"b1": b[0], "b2": b[1]}}
        """,
    )


VIEW = View(
    slug="zero",
    title="Why 0?",
    hint="Slide λ until the fit lands on a corner. Drag the star up and down.",
    settings=Zero,
    draw=zero,
    examples={
        "The lasso on a corner": {"penalty": 20},
        "Ridge at the same λ": {"method": "ridge", "penalty": 20},
        "The elastic net": {"method": "net", "penalty": 35},
        "No penalty": {"penalty": 0},
    },
    prediction=Prediction(
        id="ridge-b2",
        prompt=(
            "At λ = 30 the lasso has long since taken b₂ from 0.8 to 0. Where does **ridge** put "
            "it at that λ?"
        ),
        label="Ridge's b₂",
        scale=(0, 0.8, 0.05),
        settings={"method": "ridge", "penalty": 30},
        answer=_ridge_b2,
        mark=_mark,
        confronts="ridge-selects",
    ),
    steps=[
        Step(
            "Get caught on a corner",
            {"penalty": 20},
            "Drag the star up and down. For every value from −1 to 1, the fit stays on the "
            "diamond's corner, where b₂ is 0.",
        ),
        Step(
            "Try the same with ridge",
            {"method": "ridge", "penalty": 20},
            "Drag the star again. The fit glides round the rim, and is 0 only at the instant "
            "that least squares is.",
            confronts="ridge-selects",
        ),
        Step(
            "See the penalty as a prior",
            {"method": "ridge", "penalty": 10},
            "On the right, a normal prior times the likelihood gives the posterior, as for the "
            "coin. At this λ the prior is as sure as the data, so the peak lies halfway. Slide λ "
            "to make it surer.",
        ),
        Step(
            "Doubt a zero",
            {"penalty": 16},
            "The fit says b₂ = 0, yet most of the posterior lies to the right of 0. A dropped "
            "predictor was not worth its charge. It has not been shown to have no effect.",
            confronts="lasso-finds-truth",
        ),
    ],
    maths=_maths,
    script=_script,
)
