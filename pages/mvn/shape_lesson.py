"""What goes with the Shape view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.mvn.marks import matrix_tex
from pages.mvn.shape import DOTS, Shaping, shaping
from stats_engine import NoAnswer
from stats_engine.mvn import multivariate_normal, principal_variances, reach

_WORKED = {"var_x": 1, "var_y": 2, "cov": -1}
_IMPOSSIBLE = {"var_x": 1, "var_y": 1, "cov": 2}


def _largest_covariance(s: Shaping) -> Answer:
    return Answer(
        float(multivariate_normal([0, 0], s.matrix).sd.prod()),
        "That is the product of the SDs, 1 × 2. The correlation is then 1, and the cloud has "
        "closed up into a line. One step further, and there is no cloud at all.",
    )


def _mark_ellipse(figure: Figure, s: Shaping, guess: float) -> None:
    panel, text = figure.panels[0], f"your guess: {plain(guess)}"
    try:
        x, y = multivariate_normal([0, 0], [[s.var_x, guess], [guess, s.var_y]]).ellipse().T
    except NoAnswer:
        text += ", which no cloud has"
    else:
        panel.line(x, y, Colour.GUESS, dash="dash")
    panel.label(0, panel.y.high, text, Colour.GUESS, "below")


def _maths(s: Shaping) -> str:
    longest, shortest = principal_variances(s.matrix)
    return rf"""
The **covariance matrix** has the variances on its diagonal and the covariance off it:

$$
\Sigma = {matrix_tex(s.matrix)}
$$

Its eigenvalues, ${tex(longest)}$ and ${tex(shortest)}$, are the variances along the ellipse's long
and short axes. Both must be positive for a density. A zero makes $\Sigma$ **singular**, and a
negative one means that it is no covariance matrix.

A point $v = (x, y)$ lies at a squared **Mahalanobis distance** from the mean $\mu$, here $(0, 0)$,
which counts SDs with the lean allowed for. The density depends on nothing else:

$$
d^2 = (v - \mu)^\top \Sigma^{{-1}} (v - \mu)
$$

$$
f(v) = \frac{{e^{{-d^2 / 2}}}}{{2\pi \sqrt{{\det \Sigma}}}}
$$

So its contours are ellipses. The one at distance $d$ holds probability $1 - e^{{-d^2/2}}$, and the
95% ellipse reaches {reach(0.95):.3f} SDs each way, not 1.96.

Each **marginal** is normal, with its own variance from the diagonal. A draw is $\mu + Lz$, where
$z$ is two independent standard normal values and $LL^\top = \Sigma$.

**It assumes** that every weighted sum $ax + by$ is normal, not only $x$ and $y$ themselves.

**It fails** for data that are curved, skewed, bounded or in clumps: see the Fit view.
"""


def _script(s: Shaping) -> str:
    numbers = shaping(s).numbers
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        cov = np.array({s.matrix.tolist()})
        smallest, largest = np.linalg.eigvalsh(cov)  # Neither may be negative.
        results = {{"largest_eigenvalue": largest, "smallest_eigenvalue": smallest}}
        """,
        'results["correlation"] = cov[0, 1] / np.sqrt(cov[0, 0] * cov[1, 1])'
        * ("correlation" in numbers),
        f"""
        draws = np.random.default_rng({s.seed}).multivariate_normal([0, 0], cov, size={DOTS})
        distances = np.sum(draws * np.linalg.solve(cov, draws.T).T, axis=1)
        results["inside_95"] = np.mean(distances <= stats.chi2.ppf(0.95, df=2))
        """
        * ("inside_95" in numbers),
        f"""
        for number, point in enumerate({s.probes.tolist()}, start=1):
            results[f"density_{{number}}"] = stats.multivariate_normal([0, 0], cov).pdf(point)
        """
        * ("density_1" in numbers),
    )


VIEW = View(
    slug="shape",
    title="Shape",
    hint="Slide the covariance to tilt the cloud. Tap the chart to read the density there.",
    settings=Shaping,
    draw=shaping,
    examples={
        "The density at five points": _WORKED
        | {"points": "new:0:0,new:1:-1,new:1:1,new:-2:3,new:4:4"},
        "Independent, with unequal spreads": {"cov": 0, "var_x": 6, "var_y": 1},
        "Tightly linked": {"cov": 3.8},
        "Singular": {"cov": -4},
        "Not a covariance matrix": _IMPOSSIBLE,
    },
    prediction=Prediction(
        id="mvn-largest",
        prompt="If x has variance 1 and y has variance 4, how large can their covariance be?",
        label="Largest covariance",
        scale=(0, 5, 0.1),
        settings={"var_x": 1, "var_y": 4, "cov": 2},
        answer=_largest_covariance,
        mark=_mark_ellipse,
        confronts="any-matrix",
    ),
    steps=[
        Step(
            "Reverse the link",
            {"cov": -3.4},
            "The cloud leans the other way, but the two grey curves have not moved. Knowing how x "
            "and y each behave alone does not tell you how they behave together.",
            confronts="marginals-decide",
        ),
        Step(
            "Compare two points",
            {"cov": 3.4, "points": "new:3:3,new:1.5:-1.5"},
            "The point at (3, 3) is twice as far from the centre, yet its density is over 12 "
            "times as high. What is rare is to go against the lean.",
            confronts="nearer-is-likelier",
        ),
        Step(
            "Close the ellipse",
            {"cov": 4},
            "With correlation 1, the pair is really one variable written twice. Software that has "
            "to invert this matrix will call it singular.",
        ),
        Step(
            "Ask for the impossible",
            _IMPOSSIBLE,
            "This matrix is symmetric and can be inverted, but x − y would have variance "
            "1 + 1 − 2 × 2 = −2. Slide the covariance down until a cloud appears.",
            confronts="any-matrix",
        ),
    ],
    maths=_maths,
    script=_script,
)
