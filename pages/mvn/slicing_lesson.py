"""What goes with the Slice view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.mvn.marks import bell, matrix_tex
from pages.mvn.slicing import PEOPLE, Slicing, profile, slicing
from pages.mvn.tables import points_code


def _sd_left(s: Slicing) -> Answer:
    return Answer(
        float(s.conditional.sd[0]),
        "A correlation of 0.5 removes only a quarter of the variance, and so 13% of the SD. To "
        "halve the SD, slide the correlation up to about 0.87.",
    )


def _mark_curve(figure: Figure, s: Slicing, guess: float) -> None:
    panel = figure.panels[1]
    x, y = profile(panel, s, bell(panel.y, s.conditional.mean[0], guess))
    panel.line(x, y, Colour.GUESS, dash="dot")
    panel.label(1, panel.y.high, f"your guess: {plain(guess)}", Colour.GUESS, "left")


def _maths(s: Slicing) -> str:
    normal, (mean,), (sd,) = s.normal, s.conditional.mean, s.conditional.sd
    (mean_x, mean_y), (sd_x, sd_y) = map(tex, normal.mean), map(tex, normal.sd)
    rho, z = normal.correlation[0, 1], (s.at - normal.mean[0]) / normal.sd[0]
    return rf"""
The {"population" if s.simulated else "fitted normal"} has means $\mu_x = {mean_x}$ and
$\mu_y = {mean_y}$, SDs $\sigma_x = {sd_x}$ and $\sigma_y = {sd_y}$, and correlation
$\rho = {tex(rho)}$:

$$
\Sigma = {matrix_tex(normal.covariance)}
$$

The known $x$ is $z = (x - \mu_x) / \sigma_x = {tex(z)}$ SDs from its mean. The density along that
line, rescaled to have area 1, is the **conditional distribution** of $y$. It is normal, with

$$
\text{{mean}} = \mu_y + \rho\, z\, \sigma_y = {tex(mean)}
$$

$$
\text{{SD}} = \sigma_y \sqrt{{1 - \rho^2}} = {tex(sd)}
$$

So $y$ is expected only $\rho z$ SDs from its mean: **regression to the mean**. These means lie on
the dashed line, the [regression](regression) line of $y$ on $x$. The SD has no $z$ in it.

The bars use no formula: they are the points near the line. That slice has some width, which adds a
little to its SD.

**It assumes** that $x$ and $y$ are jointly normal, and that $x$ is known exactly.

**It fails** when the real means follow a curve, or the real spread changes with $x$.
"""


def _script(s: Slicing) -> str:
    population = f"""
        mean, cov = {s.normal.mean.tolist()}, np.array({s.normal.covariance.tolist()})
        x, y = np.random.default_rng({s.seed}).multivariate_normal(mean, cov, size={PEOPLE}).T
        """
    return code(
        "import numpy as np",
        population if s.simulated else points_code(s),
        f"""
        known = {s.at}
        slope = cov[0, 1] / cov[0, 0]
        results = {{
            "mean_given_x": mean[1] + slope * (known - mean[0]),
            "sd_given_x": np.sqrt(max(0, cov[1, 1] - slope * cov[0, 1])),
        }}
        """,
        f"""
        caught = y[np.abs(x - known) <= {s.half_width}]
        results["slice_mean"], results["slice_sd"] = caught.mean(), caught.std(ddof=1)
        """
        * ("slice_mean" in slicing(s).numbers),
    )


VIEW = View(
    slug="slice",
    title="Slice",
    hint="Drag the upright line: it picks out everyone with that x.",
    settings=Slicing,
    draw=slicing,
    examples={
        "Weight, given a height of 182 cm": {"at": 182},
        "No correlation": {"rho": 0},
        "A strong correlation": {"rho": 0.95},
        "Real data: total and LDL cholesterol": {"data": "diabetes"},
        "Real data: penguins' flippers and mass": {"data": "penguins"},
        "Real data: wealth and life expectancy": {"data": "countries", "at": 40_000},
    },
    prediction=Prediction(
        id="mvn-sd-left",
        prompt=(
            "Weights have an SD of 10 kg. Suppose that their correlation with height is **0.5**. "
            "What is the SD of weight among people who are all the same height?"
        ),
        label="SD of weight",
        scale=(0, 12, 0.1),
        unit=" kg",
        settings={"rho": 0.5},
        answer=_sd_left,
        mark=_mark_curve,
        confronts="spread-falls-by-rho",
    ),
    steps=[
        Step(
            "Pick the very tall",
            {"at": 186},
            "They are 2 SDs above the mean in height, but on average only 1.2 SDs above it in "
            "weight: 82 kg, not 90. The dashed line of means is flatter than the ellipse itself.",
            confronts="equally-extreme",
        ),
        Step(
            "Now the very short",
            {"at": 154},
            "The ellipse is narrow here and few people are in the slice, but their SD is still "
            "about 8 kg. The slice holds less probability; its shape is the same.",
            confronts="narrow-at-the-ends",
        ),
        Step(
            "Cut the link",
            {"rho": 0},
            "Drag the line anywhere: the two curves on the right stay one. For a **jointly "
            "normal** pair, no correlation does mean independence.",
        ),
        Step(
            "Slice data that are not normal",
            {"data": "countries", "at": 40_000},
            "The fitted normal expects people in these rich countries to live to 85, give or take "
            "9 years. The real ones are all close to 80. The formula is only as good as the fit.",
            confronts="fit-is-right",
        ),
    ],
    maths=_maths,
    script=_script,
)
