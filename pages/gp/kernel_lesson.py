"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.gp.kernel import Linking, linking
from pages.gp.model import points_of, posterior_of
from pages.gp.shared_lesson import kernel_maths, model_code
from stats_engine.gp import Pair

_EITHER_SIDE = {"after": True, "x1": 5, "x2": 6.7}


def _pair(s: Linking) -> Pair:
    return posterior_of(s, points_of(s)).pair(s.x1, s.x2)


def _correlation(s: Linking) -> Answer:
    return Answer(
        _pair(s).correlation,
        "A smooth curve that is pinned at x = 6 can still tip like a see-saw: if it is higher than "
        "expected on one side, it tends to be lower on the other.",
    )


def _mark_correlation(figure: Figure, s: Linking, guess: float) -> None:
    guess_point(figure.panels[0], s.x2, guess, f"your guess: {plain(guess)}")


def _maths(s: Linking) -> str:
    pair = _pair(s)
    first, second = (tex(sd**2) for sd in pair.sd)
    between, remaining = tex(pair.covariance), pair.second_given(pair.mean[0]).sd[0]
    source = "What the data leave of $k$" if s.after else "Before the data, $k$"
    return rf"""
A Gaussian process says that the values of $f$ at **any** set of inputs are jointly normal. The
kernel gives the covariance of each pair:

{kernel_maths(s)}

{source} fills the covariance matrix. For $x_1$ = {plain(s.x1)} and $x_2$ = {plain(s.x2)}:

$$
\Sigma = \begin{{pmatrix}} {first} & {between} \\ {between} & {second} \end{{pmatrix}}
$$

$$
\rho = \frac{{\Sigma_{{12}}}}{{\sqrt{{\Sigma_{{11}}\Sigma_{{22}}}}}} = {tex(pair.correlation)}
$$

Once $f(x_1)$ is known, whatever its value, $f(x_2)$ is normal with SD

$$
\sqrt{{\Sigma_{{22}}(1 - \rho^2)}} = {tex(remaining)}
$$

The Posterior view does just this, with many noisy values at once. The ellipse holds 95% of the
pairs, so it reaches 2.45 SDs each way, further than the 1.96 of a band for one value.

**It assumes**, unless it has a linear part, that only the distance between two inputs matters.

**It fails** for a function that is calm in one place and wild in another, or that jumps.
"""


def _script(s: Linking) -> str:
    return code(
        "import numpy as np\n" + model_code(s, points_of(s), s.hyperparameters),
        f"""
        x1, x2 = {s.x1}, {s.x2}
        _, sigma = gp.predict(inputs([x1, x2]), return_cov=True)
        sd = np.sqrt(sigma.diagonal())
        rho = np.clip(sigma[0, 1] / sd.prod(), -1, 1)
        results = {{
            "correlation": rho,
            "covariance": sigma[0, 1],
            "sd_second": sd[1],
            "sd_second_given_first": sd[1] * np.sqrt(1 - rho**2),
        }}
        """,
    )


VIEW = View(
    slug="kernel",
    title="Kernel",
    hint="Slide x₂ away from x₁, and watch the ellipse swell as the link fades.",
    settings=Linking,
    draw=linking,
    examples={
        "Close neighbours": {"x2": 4.3, "known": True},
        "Far apart": {"x2": 11, "known": True},
        "Rough functions (Matérn 3/2)": {"kernel": "matern32", "curves": True},
        "Nearly one period apart": {"kernel": "periodic", "length": 1, "x2": 10},
        "Opposite ends of a line": {"kernel": "linear", "amplitude": 1, "x1": 2, "x2": 8},
        "Either side of an observation": _EITHER_SIDE,
    },
    prediction=Prediction(
        id="gp-correlation",
        prompt=(
            "Before any data, the function's values at x = 5 and x = 6.7 have correlation 0.53. "
            "Then five readings arrive, one of them **between** the two, at x = 6. What is their "
            "correlation now?"
        ),
        label="Correlation",
        scale=(-1, 1, 0.05),
        settings=_EITHER_SIDE,
        answer=_correlation,
        mark=_mark_correlation,
    ),
    steps=[
        Step(
            "See where dots come from",
            {"x2": 4.3, "curves": True},
            "Read any curve at x₁ and at x₂, and you have a dot like those in the ellipse. So "
            "close together, the two heights nearly agree and the dots hug the diagonal. Now "
            "slide **x₂** away.",
        ),
        Step(
            "Learn one value",
            {"known": True},
            "Knowing f(x₁) cuts a slice through the ellipse. What is left for f(x₂), the thick "
            "bar, has SD 1.198 in place of 2, and it would be the same wherever the slice fell.",
            confronts="width-depends-on-y",
        ),
        Step(
            "Move far away",
            {"x2": 11, "known": True},
            "The ellipse has lost its tilt, and the slice leaves the SD at 2. Slide the "
            "**length-scale** up: the ridge in the matrix widens until it links the two again. "
            "Without that link, no trend at x₁ can reach x₂.",
            confronts="trends-extrapolate",
        ),
        Step(
            "Make it periodic",
            {"kernel": "periodic", "length": 1, "x2": 10},
            "Nearly one period away, the correlation is back above 0.95, and the matrix has "
            "stripes. This is how a kernel carries a pattern beyond the data.",
        ),
        Step(
            "Add the observations",
            _EITHER_SIDE,
            "The five readings have used up most of the covariance near them, so the ellipse is "
            "small. The correlation flips sign at each reading, and beyond the last one the "
            "prior's ridge survives in the matrix.",
        ),
    ],
    maths=_maths,
    script=_script,
)
