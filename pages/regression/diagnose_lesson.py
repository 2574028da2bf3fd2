"""What goes with the Diagnose view: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.regression.diagnose import Diagnose, diagnose, groups_of
from pages.regression.diagnosis import Diagnosis
from pages.regression.marks import draw_line
from pages.regression.sample import points_code
from stats_engine.least_squares import Line
from stats_engine.normality_tests import MOST_FOR_SHAPIRO

# The source for each figure that a plot may add, by the first of its names.
_SOURCE = {
    "p_bend": """
        # A bend: does adding x² help? A fan: do the squared residuals follow x?
        u = dx / dx.std()
        removed = np.sum(np.polyval(np.polyfit(u, residuals, 2), u) ** 2)
        f = removed / ((residuals @ residuals - removed) / (n - 3))
        results["p_bend"] = stats.f.sf(f, 1, n - 3)
        results["p_fan"] = stats.chi2.sf(n * np.corrcoef(u, residuals**2)[0, 1] ** 2, 1)
        """,
    "skewness": f"""
        results["skewness"] = stats.skew(standardised)
        every = int(np.ceil(n / {MOST_FOR_SHAPIRO}))
        results["p_normal"] = stats.shapiro(standardised[::every]).pvalue
        """,
    "slope_without": """
        cooks = standardised**2 / 2 * leverage / (1 - leverage)
        i = cooks.argmax()
        results["slope_without"] = stats.linregress(np.delete(dx, i), np.delete(dy, i)).slope
        results["cooks_distance"], results["leverage"] = cooks[i], leverage[i]
        """,
    "slope_within_groups": """
        within = [np.c_[dx, dy][group == g] for g in np.unique(group[group >= 0])]
        wx, wy = np.vstack([rows - rows.mean(axis=0) for rows in within]).T
        results["slope_within_groups"] = wx @ wy / (wx @ wx)
        """,
}


def _hint(s: Diagnose) -> str:
    if s.simulated and s.flaw != "none":
        return "Slide the flaw away and back, and watch the lower panel. Points can be dragged."
    return "Try each check, and drag a point to see what it does to them."


def _diagnosis(s: Diagnose) -> Diagnosis:
    return Diagnosis(s.scatter.x, s.scatter.y)


def _pulled_slope(s: Diagnose) -> Answer:
    found = _diagnosis(s)
    return Answer(
        found.result.slope.estimate,
        f"Without that point it is {number(found.without_steering.slope)}. A point far out along "
        "x works like a long lever, and squaring makes its miss count for still more.",
    )


def _mark_slope(figure: Figure, s: Diagnose, guess: float) -> None:
    fit = _diagnosis(s).result.fit
    line = Line(fit.x_means[0], fit.y_mean, guess)
    draw_line(
        figure.panels[0], line, Colour.GUESS, f"your guess: {plain(guess)}", at=0.7, below=True
    )


def _maths(s: Diagnose) -> str:
    found = _diagnosis(s)
    leverage = found.influence.leverage[found.steering]
    standardised = found.influence.standardised[found.steering]
    return rf"""
For the point with the most influence, at $x = {tex(found.x[found.steering])}$, the residual is
$e = {tex(found.result.fit.residuals[found.steering])}$. All the residuals together give
$s = {tex(found.result.residual_sd)}$.

Its **leverage** depends on $x$ alone. Leverages average $2/n$, and cannot pass 1.

$$
h = \frac1n + \frac{{(x - \bar x)^2}}{{\sum (x_i - \bar x)^2}} = {tex(leverage)}
$$

A point with leverage pulls the line to itself and hides its own miss, so the plots show the
**standardised residual**:

$$
r = \frac{{e}}{{s \sqrt{{1 - h}}}} = {tex(standardised)}
$$

**Cook's distance** joins the two. It is the total squared change in the fitted values when the
point is left out, over $2s^2$:

$$
D = \frac{{r^2}}{{2}} \cdot \frac{{h}}{{1 - h}} = {tex(found.cook)}
$$

The p for a bend is the t test of adding $x^2$. The p for a fan is Koenker's form of the
Breusch–Pagan test. The slope within groups comes from parallel lines, one for each group.

**The checks assume** that the rest of the model is right, so one flaw can set off another's test.
At the 5% level each also flags about 1 sound sample in 20.

**They fail** to see much in small samples, and flag harmless flaws in huge ones: trust the picture
before the p. Two outliers side by side can hide each other. No plot here can rule out a variable
that was not measured, or dependence that comes from how the data were collected.
"""


def _script(s: Diagnose) -> str:
    _diagnosis(s)  # Points with no diagnosis have no script: this raises their advice.
    shown, groups = diagnose(s).numbers, ""
    if "slope_within_groups" in shown:
        group = groups_of(s)[0]
        codes = np.where(np.isnan(group), -1, np.unique(group, return_inverse=True)[1])
        groups = f"group = {array_code(codes)}  # -1 is no group."
    return code(
        "import numpy as np\nfrom scipy import stats",
        points_code(s),
        groups,
        """
        n, dx, dy = len(x), x - x.mean(), y - y.mean()
        slope = dx @ dy / (dx @ dx)
        residuals = dy - slope * dx
        leverage = 1 / n + dx**2 / (dx @ dx)
        standardised = residuals / np.sqrt(residuals @ residuals / (n - 2) * (1 - leverage))

        results = {"slope": slope, "r_squared": 1 - residuals @ residuals / (dy @ dy)}
        """,
        *(source for name, source in _SOURCE.items() if name in shown),
    )


VIEW = View(
    slug="diagnose",
    title="Diagnose",
    hint=_hint,
    settings=Diagnose,
    draw=diagnose,
    examples={
        "Nothing wrong": {"flaw": "none"},
        "A curve with a high R²": {"slope": 5, "noise": 1.5, "strength": 45},
        "A fan": {"flaw": "fan", "n": 100, "seed": 0},
        "Skewed noise": {"flaw": "skew", "n": 100},
        "One far outlier": {"flaw": "outlier"},
        "Simpson's paradox": {"flaw": "groups", "n": 60, "noise": 4},
        "Real curve: wealth and life expectancy": {"data": "countries"},
        "Real fan: bills and tips": {"data": "tips"},
        "Real Simpson: penguins' bills": {
            "data": "penguins",
            "x": "bill",
            "y": "depth",
            "split": True,
        },
    },
    prediction=Prediction(
        id="regression-outlier",
        prompt=(
            "Twenty-nine points with x from 0 to 5.5 follow a line of slope 4. A thirtieth, at "
            "x = 9.5, lies 60 below that line. What slope does least squares give for all 30?"
        ),
        label="Fitted slope",
        scale=(-5, 5, 0.1),
        settings={"flaw": "outlier", "slope": 4, "strength": 100, "noise": 3},
        answer=_pulled_slope,
        mark=_mark_slope,
    ),
    steps=[
        Step(
            "See what sound data look like",
            {"flaw": "none"},
            "Press **New sample** several times, with each check. Every assumption holds here, so "
            "whatever shapes you see are luck. A real flaw has to beat these.",
        ),
        Step(
            "Fit a curve with a high R²",
            {"slope": 5, "noise": 1.5, "strength": 45},
            "R² is about 0.9, and the residuals make a plain arch: the line is too high at both "
            "ends and too low in the middle. A high R² does not make a model right.",
            confronts="high-r2-is-right",
        ),
        Step(
            "Open a fan",
            {"flaw": "fan", "n": 100, "seed": 0},
            "The line still runs through the middle of the points, but no one SD describes their "
            "spread. **Repeat** shows what that does to the bands.",
        ),
        Step(
            "Give one point leverage",
            {"flaw": "outlier"},
            "Slide the **strength** to 0: the far point keeps its leverage but loses its "
            "influence. Slide it back, then drag the point sideways to x = 3. Influence takes "
            "both a large miss and an unusual x.",
        ),
        Step(
            "Uncover a lurking group",
            {"flaw": "groups", "strength": 100, "noise": 3, "n": 60, "split": False},
            "The slope is clearly negative and neither test objects, so does raising x lower y? "
            "Switch on **Split by group**: within each group y **rises** with x. A fit shows "
            "association, not cause.",
            confronts="high-r2-is-causal",
        ),
    ],
    maths=_maths,
    script=_script,
)
