"""What goes with the Rectangles view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.correlation.areas import Areas, areas
from pages.correlation.coefficient import mark_r, r_tex
from pages.correlation.pairs import points_code
from stats_engine.correlation import pearson, rectangles
from stats_engine.least_squares import least_squares


def _hint(s: Areas) -> str:
    if s.simulated:
        return "Slide the correlation, or drag a point into another corner."
    return "Drag a point. Tap a space to add one; double-tap a point to remove it."


def _tips_r(s: Areas) -> Answer:
    return Answer(
        pearson(s.scatter.x, s.scatter.y).r,
        "A slope says how steep the line is, in units that you choose: with tips in cents it would "
        "be 10.5. The correlation has no units. It says how closely the points follow that line.",
    )


def _maths(s: Areas) -> str:
    x, y = s.scatter.x, s.scatter.y
    r, boxes, slope = pearson(x, y).r, rectangles(x, y), least_squares(x, y).slope
    sd_x, sd_y = map(tex, boxes.sds)
    return rf"""
Point $i$ has a rectangle of signed area $(x_i - \bar x)(y_i - \bar y)$. The sample **covariance**
is their total over $n - 1$:

$$
s_{{xy}} = \frac{{\sum (x_i - \bar x)(y_i - \bar y)}}{{n - 1}}
= \frac{{{tex(boxes.positive)} - {tex(boxes.negative)}}}{{{x.size - 1}}} = {tex(boxes.covariance)}
$$

Its units are those of $x$ times those of $y$. Dividing by both standard deviations (SDs) leaves
none, and gives **Pearson's correlation**:

$$
r = \frac{{s_{{xy}}}}{{s_x s_y}} = \frac{{{tex(boxes.covariance)}}}{{{sd_x} \times {sd_y}}}
= {r_tex(r)}
$$

The least-squares line for predicting $y$ has slope

$$
b = r \, \frac{{s_y}}{{s_x}} = {tex(slope)}
$$

and accounts for a share $r^2 = {r_tex(r**2)}$ of the variance of $y$. That is regression's $R^2$,
whose square root is $|r|$: the sign is lost.

**It assumes** only that both variables vary. Swapping $x$ and $y$, or changing either one's
units, leaves $r$ as it is.

**It fails** as a summary of anything but a straight-line pattern, and one far point's rectangle
can outweigh all the rest. No value of $r$ shows that one variable causes the other.
"""


def _script(s: Areas) -> str:
    rectangles_code = """
        areas = (x - x.mean()) * (y - y.mean())
        results["positive_area"] = areas[areas > 0].sum()
        results["negative_area"] = -areas[areas < 0].sum()
        """
    line_code = """
        results["slope"] = r * y.std(ddof=1) / x.std(ddof=1)
        results["r_squared"] = r**2
        """
    return code(
        points_code(s),
        """
        covariance = np.cov(x, y)[0, 1]
        r = covariance / (x.std(ddof=1) * y.std(ddof=1))
        results = {"r": r, "covariance": covariance}
        """,
        line_code if s.show == "line" else rectangles_code,
    )


VIEW = View(
    slug="rectangles",
    title="Rectangles",
    hint=_hint,
    settings=Areas,
    draw=areas,
    examples={
        "Only four points": {"n": 4, "seed": 1434},
        "A strong negative link": {"rho": -0.9},
        "No link at all": {"rho": 0, "n": 40, "seed": 7},
        "Study hours and scores": {"data": "study", "show": "line"},
        "Real data: penguins' flippers and mass": {"data": "penguins"},
        "Real data: HDL cholesterol and diabetes": {"data": "diabetes", "show": "line"},
    },
    prediction=Prediction(
        id="correlation-slope",
        prompt=(
            "Across 244 restaurant bills, the line that predicts the tip from the bill has a slope "
            "of only **0.105**: about ten cents for each dollar. What is the correlation?"
        ),
        label="Correlation r",
        scale=(-1, 1, 0.05),
        settings={"data": "tips"},
        answer=_tips_r,
        mark=mark_r,
        confronts="r-is-slope",
    ),
    steps=[
        Step(
            "Cancel the areas",
            {"rho": 0, "n": 40, "seed": 7},
            "With no link, points land in all four corners, and the − areas take back nearly all "
            "of the + areas. Slide **True correlation** to 1, and the − corners empty.",
        ),
        Step(
            "Squeeze the music marks",
            {"spread": 4},
            "Every rectangle is a quarter as tall, so the covariance is a quarter of what it was "
            "and the cloud lies flatter. Yet r has not moved: the SD of y shrank just as much.",
            confronts="covariance-is-strength",
        ),
        Step(
            "Add one odd student",
            {"points": "new:97:16"},
            "Top in maths but poor in music: this one rectangle cancels most of the others' "
            "total. Drag it towards either dashed line, and it counts for almost nothing.",
            confronts="outliers-wash-out",
        ),
        Step(
            "Draw the line",
            {"show": "line"},
            "One SD better at maths goes with only 0.60 SD better at music, on average. And an r "
            "of 0.60 accounts for 36% of the variance, not 60%.",
            confronts="r-is-share",
        ),
        Step(
            "Compare two share prices",
            {"data": "shares"},
            "Apple's and Microsoft's prices have r = 0.79. That does not show that one drives the "
            "other: both rose over these two years, and two things that both rise will correlate.",
            confronts="r-is-cause",
        ),
    ],
    maths=_maths,
    script=_script,
)
