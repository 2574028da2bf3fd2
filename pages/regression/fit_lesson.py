"""What goes with the Fit view: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import chance, level, plain, tex
from pages.regression.fit import fit
from pages.regression.fit_settings import Fit, regression_of
from pages.regression.marks import label_curve
from pages.regression.sample import points_code


def _share_in_band(s: Fit) -> Answer:
    inside = regression_of(s).mean_band(s.scatter.x).covers(s.scatter.y)
    return Answer(
        100 * float(inside.mean()),
        f"Only {inside.sum()} of the {s.n} points are inside. That band says where the **mean** "
        "of y lies, and it keeps narrowing as n grows. The wide band is the one for points.",
    )


def _mark_band(figure: Figure, s: Fit, guess: float) -> None:
    panel, line = figure.panels[0], regression_of(s).fit
    x, reach = panel.x.grid(41), np.quantile(np.abs(line.residuals), guess / 100)
    edges = line.predict(x) + np.array([[-reach], [reach]])
    panel.lines(x, edges, Colour.GUESS, dash="dash")
    text = f"your guess: holds {plain(guess)}%"
    label_curve(panel, x, edges[0], text, Colour.GUESS, at=0.65, below=True)


def _maths(s: Fit) -> str:
    result = regression_of(s)
    line, slope = result.fit, result.slope
    return rf"""
A **residual** is a point's vertical miss, $e_i = y_i - (a + b x_i)$. Least squares makes
$\sum e_i^2$ as small as it can be. With $S_{{xx}} = \sum (x_i - \bar x)^2$:

$$
b = \frac{{\sum (x_i - \bar x)(y_i - \bar y)}}{{S_{{xx}}}} = {tex(slope.estimate)}
$$

$$
a = \bar y - b \bar x = {tex(line.intercept)}
$$

$$
R^2 = 1 - \frac{{\sum e_i^2}}{{\sum (y_i - \bar y)^2}} = {tex(result.r_squared)}
$$

Fitting $a$ and $b$ uses up two points, which leaves $n - 2 = {result.df}$ degrees of freedom for
the noise:

$$
s = \sqrt{{\frac{{\sum e_i^2}}{{n - 2}}}} = {tex(result.residual_sd)}
$$

$$
\mathrm{{SE}} = \frac{{s}}{{\sqrt{{S_{{xx}}}}}} = {tex(slope.se)}
$$

The {level(result.confidence)} interval is $b \pm t^* \mathrm{{SE}}$, with
$t^* = {tex(result.critical_t)}$. The test statistic is $t = b/\mathrm{{SE}} = {tex(slope.t)}$. If
the true slope were 0, the chance of a $t$ at least this far from 0 would be
{chance(slope.p_value)}: that is $p$.

The **confidence band** for the mean and the **prediction band** for a new point lie either side of
the line, and are narrowest at $\bar x$. Their level holds at each $x$ on its own,
not at every $x$ at once.

$$
\text{{mean: }} \pm t^* s \sqrt{{\tfrac1n + \tfrac{{(x - \bar x)^2}}{{S_{{xx}}}}}}
$$

$$
\text{{new point: }} \pm t^* s \sqrt{{1 + \tfrac1n + \tfrac{{(x - \bar x)^2}}{{S_{{xx}}}}}}
$$

**They assume** that the mean of $y$ is a straight line in $x$, and that the noise is independent,
of equal spread and normal. Diagnose checks the data, and Repeat breaks each assumption in turn.

**They fail** wherever the pattern is not straight, and outside the data it may not be. And a slope
is an association: it is the effect of changing $x$ only if nothing else that moves $y$ goes
with $x$, as when $x$ is set at random.
"""


def _script(s: Fit) -> str:
    result = regression_of(s)
    return code(
        "import numpy as np\nfrom scipy import stats",
        points_code(s),
        f"level = {result.confidence:g}",
        """
        n, dx, dy = len(x), x - x.mean(), y - y.mean()
        slope = dx @ dy / (dx @ dx)
        residuals = dy - slope * dx
        s = np.sqrt(residuals @ residuals / (n - 2))
        se = s / np.sqrt(dx @ dx)
        t_star = stats.t.ppf((1 + level) / 2, n - 2)

        def margin(at, new_point=False):  # Half the height of a band.
            return t_star * s * np.sqrt(new_point + 1 / n + (at - x.mean()) ** 2 / (dx @ dx))

        results = {
            "slope": slope,
            "intercept": y.mean() - slope * x.mean(),
            "standard_error": se,
            "slope_low": slope - t_star * se,
            "slope_high": slope + t_star * se,
            "t": slope / se,
            "p": 2 * stats.t.sf(abs(slope / se), n - 2),
            "r_squared": 1 - residuals @ residuals / (dy @ dy),
            "residual_sd": s,
        }
        """,
        """
        results["share_in_mean_band"] = np.mean(abs(residuals) <= margin(x))
        results["share_in_new_point_band"] = np.mean(abs(residuals) <= margin(x, True))
        """
        * (s.bands == "both"),
        f"""
        at = {s.at!r}
        results["prediction"] = centre = y.mean() + slope * (at - x.mean())
        for name, half in ("mean", margin(at)), ("new", margin(at, True)):
            results[name + "_low"], results[name + "_high"] = centre - half, centre + half
        """
        * s.predict,
        'results["slope_of_x_on_y"] = dx @ dy / (dy @ dy)' * s.swap,
    )


VIEW = View(
    slug="fit",
    title="Fit",
    hint="Drag a point. Tap a space to add one; double-tap a point to remove it.",
    settings=Fit,
    draw=fit,
    examples={
        "Study hours and scores": {"data": "study", "bands": "both", "predict": True, "at": 5},
        "Advertising: sales at a budget of 42": {
            "data": "advertising",
            "bands": "both",
            "predict": True,
            "at": 42,
        },
        "Both bands and a prediction": {"bands": "both", "predict": True},
        "No true slope": {"slope": 0},
        "Start from no points": {"n": 3, "points": "1:gone,2:gone,3:gone", "truth": False},
        "Real data: penguins' flippers and mass": {"data": "penguins", "bands": "both"},
        "Real data: bills and tips": {"data": "tips"},
        "Real data: body mass index and diabetes": {"data": "diabetes", "bands": "both"},
    },
    prediction=Prediction(
        id="regression-band",
        prompt=(
            "With **200** points in place of 30, what share of the points will lie inside the "
            "95% band for the mean?"
        ),
        label="Points inside the band",
        scale=(0, 100, 1),
        unit="%",
        settings={"n": 200, "bands": "both", "truth": False},
        answer=_share_in_band,
        mark=_mark_band,
        confronts="mean-band-holds-points",
    ),
    steps=[
        Step(
            "Move a middle point, then a far one",
            {"n": 10, "residuals": True},
            "The grey strokes are the **residuals**: misses in y, so upright, never at right "
            "angles to the line. Drag a point near the middle up, and the line only lifts. Drag "
            "one at either end, and it swings.",
            confronts="perpendicular",
        ),
        Step(
            "Take 500 points",
            {"n": 500, "bands": "both"},
            "Slide **n** down and up. More data shrink the band for the mean to a thread, while "
            "the band for a new point stays as wide as the noise.",
            confronts="mean-band-holds-points",
        ),
        Step(
            "Swap x and y",
            {"slope": 2.5, "noise": 12, "n": 100, "swap": True, "bands": "none", "truth": False},
            "The dotted line predicts x from y, so it makes the **sideways** misses small, and it "
            "is another line. Slide the **noise** down: the two meet only as R² nears 1.",
            confronts="swap-freely",
        ),
        Step(
            "Fit a right model with a low R²",
            {"slope": 1.5, "noise": 15, "n": 500},
            "R² is under 0.15, yet the model is exactly right and the slope is clearly above 0. "
            "R² compares the line with the noise. It does not say whether a line is the right "
            "model.",
            confronts="high-r2-is-right",
        ),
        Step(
            "Meet an interval that misses",
            {"data": "study"},
            "These scores were simulated with a slope of 4.5, and the interval, 2.81 to 4.33, "
            "misses it. That is no bug: 1 sample in 20 does so. To see them all, open **Repeat** "
            "and take its study-hours example.",
        ),
    ],
    maths=_maths,
    script=_script,
)
