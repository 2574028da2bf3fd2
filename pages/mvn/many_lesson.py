"""What goes with the Many values view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.mvn.many import SD, USUAL, Many, many
from pages.mvn.marks import matrix_tex


def _expected(s: Many) -> Answer:
    return Answer(
        float(s.joint.given([0], [s.value]).mean[0]),
        "The expected excess is the correlation times the known one: 0.14 × 6 °C. Where the link "
        "is weak, the best guess falls back to what is usual.",
    )


def _mark_mean(figure: Figure, _: Many, guess: float) -> None:
    guess_point(figure.panels[0], 10, guess, f"your guess: {plain(guess)}")


def _maths(s: Many) -> str:
    given = s.joint.given([0], [s.value])
    result = (
        f"At 10 km that gives a mean of ${tex(given.mean[0])}$ and an SD of ${tex(given.sd[0])}$."
    )
    return rf"""
The {s.sensors} temperatures have mean {plain(USUAL)} °C and SD $\sigma$ = {plain(SD)} °C. One rule,
called a **kernel**, fills their covariance matrix. For two sensors a distance $d$ apart, and a
length-scale $\ell$ = {plain(s.length)} km, this one (Matérn 5/2) is

$$
\sigma^2 \left(1 + u + \tfrac{{u^2}}{{3}}\right) e^{{-u}}, \qquad u = \sqrt 5\, d / \ell
$$

To ignore some sensors, strike out their rows and columns. Those at 8 and 10 km leave

$$
{matrix_tex(s.joint.marginal([0, 1]).covariance)}
$$

To condition, split the sensors into the known, $a$, and the rest, $b$. The rest are still normal,
and the Slice view's formulas become

$$
\mu_{{b \mid a}} = \mu_b + \Sigma_{{ba}} \Sigma_{{aa}}^{{-1}} (v_a - \mu_a)
$$

$$
\Sigma_{{b \mid a}} = \Sigma_{{bb}} - \Sigma_{{ba}} \Sigma_{{aa}}^{{-1}} \Sigma_{{ab}}
$$

{result if s.known else ""} A [Gaussian process](gp) uses these same two formulas, with any number
of known values and a little noise on each.

**It assumes** that the temperatures are jointly normal, that the kernel is right, and that the
reading has no error.

**It fails** where distance is not all that matters, such as at the mouth of a tunnel.
"""


def _script(s: Many) -> str:
    return code(
        "import numpy as np",
        f"""
        km = np.array({s.places.tolist()})
        u = np.sqrt(5) * np.abs(km[:, None] - km) / {s.length}
        mean, cov = np.full(len(km), {USUAL}), {SD}**2 * (1 + u + u**2 / 3) * np.exp(-u)
        results = {{"correlation": cov[0, 1] / cov[0, 0]}}
        """,
        f"""
        weights = cov[0] / cov[0, 0]  # Condition on the first sensor, at 8 km.
        mean, cov = mean + weights * ({s.value} - mean[0]), cov - np.outer(weights, cov[0])
        """
        * s.known,
        'results["mean"], results["sd"] = mean[1], np.sqrt(cov[1, 1])  # At 10 km.',
    )


VIEW = View(
    slug="many",
    title="Many values",
    hint="Add sensors until the lines become curves. Drag the known reading.",
    settings=Many,
    draw=many,
    examples={
        "Just two sensors": {"sensors": 2},
        "Nothing read yet": {"sensors": 33, "known": False},
        "Patchy weather": {"sensors": 33, "length": 1},
        "A cold snap along the whole road": {"sensors": 33, "length": 8, "value": 10},
    },
    prediction=Prediction(
        id="mvn-neighbour",
        prompt=(
            "On a patchy day, sensors 2 km apart have a correlation of only 0.14. Both usually "
            "read 15 °C. The one at 8 km reads **21 °C**. What should you expect at 10 km?"
        ),
        label="Expected temperature",
        scale=(9, 21, 0.1),
        unit=" °C",
        settings={"sensors": 17, "length": 1, "value": 21},
        answer=_expected,
        mark=_mark_mean,
        confronts="equally-extreme",
    ),
    steps=[
        Step(
            "Start with a pair",
            {"sensors": 2},
            "This is the Slice view drawn another way: x is the reading at 8 km, y is the one at "
            "10 km, and each line is a point in the slice. Unlike a cloud, it has room for more.",
        ),
        Step(
            "Fill the road",
            {"sensors": 33},
            "Each line is now one draw in 33 dimensions. The mean and SD at 10 km have not "
            "changed: sensors that nobody reads make no difference to the others.",
        ),
        Step(
            "Change the reading",
            {"sensors": 33, "value": 11},
            "The means near 8 km follow it down, but no grey bar changes its length. How much you "
            "learn depends on where you measure, not on what you find.",
            confronts="narrow-at-the-ends",
        ),
        Step(
            "Go on to whole curves",
            {"sensors": 33, "length": 6},
            "Join up the squares and the bars, and you have a curve with a band that pinches at "
            "the data. Add more readings on the next page, [Gaussian processes](gp).",
        ),
    ],
    maths=_maths,
    script=_script,
)
