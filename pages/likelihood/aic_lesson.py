"""What goes with the AIC view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent_with_error, plain, tex
from pages.likelihood.aic import SAMPLES, Compare, compare
from stats_engine.polynomial_aic import TRUE_DEGREE
from stats_engine.simulation import simulated_share


def _share_right(s: Compare) -> Answer:
    right = simulated_share(s.choices() == TRUE_DEGREE)
    return Answer(
        100 * right.value,
        f"That is from this simulation ({percent_with_error(right)}). A useless parameter beats "
        "its charge by luck about one time in six, even with endless data, and there are "
        "five to try.",
    )


def _mark_share(figure: Figure, s: Compare, guess: float) -> None:
    guess_level(figure.panels[-1], guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Compare) -> str:
    fits, degree = s.fits, s.fitted_degree
    return rf"""
A curve of degree $d$ is $b_0 + b_1 x + \dots + b_d x^d$. With normal noise about it, the curve with
the greatest likelihood is the least-squares one. Its $k = d + 2$ parameters are the coefficients,
**intercept included**, and the SD of the noise.

$$
\text{{AIC}} = -2 \log L + 2k
= {tex(-2 * fits.log_likelihoods[degree], 5)} + 2 \times {fits.parameters[degree]}
= {tex(fits.aics[degree], 5)}
$$

A model is flattered by the data that it was fitted to. On average, each parameter takes 1 off the
misfit on these points by chasing their noise, and adds 1 to the misfit on new ones. The charge of 2
makes up that gap, so AIC estimates the misfit **on new data**.

Only differences mean anything. Some programs leave the noise out of $k$, as the Multiple regression
page does. That takes 2 off every AIC and changes no ranking.

**It assumes** models that are fitted by maximum likelihood, of any kind, to the same rows of the
same response. It ranks them, and changes none of their coefficients.

**It fails** when there are few points for each parameter, where the charge is too small. And the
best of several poor models is still poor.
"""


def _script(s: Compare) -> str:
    many = f"""
        rng = np.random.default_rng({s.seed})
        truth = 50 - 6 * (x - 5) + 0.4 * (x - 5) ** 3
        samples = rng.normal(truth, {s.noise}, ({SAMPLES}, x.size))
        chosen = np.argmin(aics(samples.T), axis=0)
        results |= {{"chose_true": np.mean(chosen == 3), "chose_more": np.mean(chosen > 3)}}
        """
    return code(
        "import numpy as np",
        f"x = {array_code(s.points[0])}\ny = {array_code(s.points[1])}",
        f"""
        def log_likelihood(y, degree):
            powers = np.vander((x - x.mean()) / x.std(), degree + 1)
            y = y - y.mean(axis=0)
            residuals = y - powers @ np.linalg.lstsq(powers, y)[0]
            return -x.size / 2 * (np.log(2 * np.pi * np.mean(residuals**2, axis=0)) + 1)

        def aics(y):
            return [-2 * log_likelihood(y, d) + 2 * (d + 2) for d in range({s.fits.aics.size})]

        degree, aic = {s.fitted_degree}, aics(y)
        results = {{
            "log_likelihood": log_likelihood(y, degree),
            "aic": aic[degree],
            "lowest_aic_degree": np.argmin(aic),
        }}
        """,
        many * (s.simulated and s.many),
    )


VIEW = View(
    slug="aic",
    title="AIC",
    hint="Slide the degree: does each extra bend pay for itself?",
    settings=Compare,
    draw=compare,
    examples={
        "Real data: penguins' flippers and mass": {"data": "penguins", "degree": 2},
        "Real data: income and life expectancy": {"data": "countries", "degree": 4},
        "Advertising and sales: only ten points": {"data": "advertising"},
        "Noise hides the bend": {"noise": 20, "n": 20, "many": True},
    },
    prediction=Prediction(
        id="likelihood-aic",
        prompt=(
            "The truth is a curve of degree 3, and you have **500** points. In what share of "
            "samples does degree 3 have the lowest AIC, out of degrees 0 to 8?"
        ),
        label="Share of samples",
        scale=(0, 100, 1),
        unit="%",
        settings={"n": 500, "degree": 3, "many": True, "seed": 1},
        answer=_share_right,
        mark=_mark_share,
        confronts="aic-finds-truth",
    ),
    steps=[
        Step(
            "Bend the curve as far as it goes",
            {"degree": 8},
            "This curve has the greatest likelihood of all, and strays from the dashed truth to "
            "get it. AIC is higher here, but it has not tamed the curve: it only **ranks** fits.",
            confronts="aic-shrinks",
        ),
        Step(
            "Count a flat line's parameters",
            {"degree": 0},
            "There is no predictor at all, yet k is 2: the line's height and the SD of the noise. "
            "k counts **everything that was fitted**.",
            confronts="k-counts-predictors",
        ),
        Step(
            "Use only 12 points",
            {"n": 12, "degree": 8, "many": True},
            "With ten parameters for 12 points, a curve can pass almost through them all, and a "
            "charge of 2 each is far too small. AIC's commonest choice is now the wildest curve.",
            confronts="aic-finds-truth",
        ),
        Step(
            "Rank the wrong kind of curve",
            {"data": "countries", "degree": 6},
            "AIC favours a high degree, though life expectancy surely does not ripple with "
            "income. A curve that levels off would do better, but it was not a candidate.",
        ),
    ],
    maths=_maths,
    script=_script,
)
