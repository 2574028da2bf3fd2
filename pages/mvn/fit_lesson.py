"""What goes with the Fit view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import level, plain, tex
from pages.mvn.fit import Fitting, fitting
from pages.mvn.marks import matrix_tex
from pages.mvn.tables import points_code
from stats_engine.mvn import reach
from stats_engine.mvn_data import containment, mean_errors

_RECTANGLE = {"cloud": "rectangle", "n": 10_000}


def _hint(s: Fitting) -> str:
    if s.simulated:
        return "Does the ellipse hold what it claims? Slide it, then try other points."
    return "Grow the ellipse. Does it hold what it claims?"


def _share_inside(s: Fitting) -> Answer:
    return Answer(
        100 * float(containment(s.normal, s.pairs).inside(s.level / 100)),
        "A normal is crowded in the middle, and the rectangle is not. The means and the covariance "
        "are right, but they do not make the shape right.",
    )


def _mark_share(figure: Figure, s: Fitting, guess: float) -> None:
    panel = figure.panels[-1]
    gap = min(max((guess - s.level) / 100, panel.y.low), panel.y.high)
    guess_point(panel, s.level / 100, gap, f"your guess: {plain(guess)}%")


def _maths(s: Fitting) -> str:
    normal, n, truth = s.normal, len(s.pairs), ""
    if s.simulated:
        errors = " and ".join(f"${tex(error)}$" for error in mean_errors(s.truth, n))
        truth = f"The two fitted means have standard errors of {errors}."
    if s.simulated and s.cloud == "rectangle":
        truth += (
            " A uniform value from $a$ to $b$ has mean $(a + b)/2$ and variance $(b - a)^2/12$, so "
            "the fit approaches means of 1 and 1/2, variances of 1/3 and 1/12, and no covariance."
        )
    return rf"""
The fit takes the mean $\bar v$ of the $n$ = {n:,} points $v_i$, and their covariance matrix:

$$
S = \frac{{1}}{{n - 1}} \sum (v_i - \bar v)(v_i - \bar v)^\top
$$

$$
S = {matrix_tex(normal.covariance)}
$$

Maximum likelihood divides by $n$ instead, which multiplies each entry by ${tex((n - 1) / n)}$.
{truth}

For a bivariate normal, the squared Mahalanobis distance is chi-square on 2 degrees of freedom. So
the {level(s.level / 100)} ellipse is where

$$
(v - \bar v)^\top S^{{-1}} (v - \bar v) \le -2 \ln(1 - {plain(s.level / 100)})
= {tex(reach(s.level / 100) ** 2)}
$$

The lower panel repeats the count at every level. A gap is called too big for luck if normal points
would miss their own fitted ellipse's claim by so much at most about 1 time in 1,000.

**It assumes** nothing in order to fit, and joint normality for every claim made afterwards.

**It fails** silently: any points give a mean and a covariance. Even the gap at every level checks
only the distances, not the directions, so look at the points too.
"""


def _script(s: Fitting) -> str:
    return code(
        "import numpy as np\nfrom scipy import stats",
        points_code(s),
        """
        results = {
            "mean_x": mean[0],
            "mean_y": mean[1],
            "variance_x": cov[0, 0],
            "variance_y": cov[1, 1],
            "covariance": cov[0, 1],
        }
        """,
        f"""
        deviations = np.column_stack([x, y]) - mean
        distances = np.sum(deviations * np.linalg.solve(cov, deviations.T).T, axis=1)
        results["inside"] = np.mean(distances <= stats.chi2.ppf({s.level / 100}, df=2))
        """
        * (not s.normal.singular),
    )


VIEW = View(
    slug="fit",
    title="Fit",
    hint=_hint,
    settings=Fitting,
    draw=fitting,
    examples={
        "10,000 points in a 2-by-1 rectangle": _RECTANGLE | {"level": 95},
        "Two clumps": {"cloud": "clumps", "level": 20, "n": 1000},
        "Points on a line": {"cloud": "line"},
        "Real data: total and LDL cholesterol": {"data": "diabetes"},
        "Real data: iris petals": {"data": "iris", "level": 50},
        "Real data: bills and tips": {"data": "tips", "level": 50},
    },
    prediction=Prediction(
        id="mvn-rectangle",
        prompt=(
            "A normal is fitted to 10,000 points spread **evenly** over a rectangle. What share of "
            "them lies inside its 50% ellipse?"
        ),
        label="Points inside",
        scale=(0, 100, 1),
        unit="%",
        settings=_RECTANGLE | {"level": 50},
        answer=_share_inside,
        mark=_mark_share,
        confronts="fit-is-right",
    ),
    steps=[
        Step(
            "Give it normal points",
            {"n": 10_000},
            "The fitted figures are close to the true ones, and every ellipse holds about what it "
            "claims. Slide **n** down, and luck takes over.",
        ),
        Step(
            "Give it a rectangle",
            _RECTANGLE | {"level": 95},
            "The fitted figures are just as good, and nothing warns you. But the 95% ellipse holds "
            "all or nearly all of the points, and reaches where there can be none.",
            confronts="fit-is-right",
        ),
        Step(
            "Find one level that passes",
            {"cloud": "rectangle", "n": 10_000, "level": 77},
            "Here the ellipse holds just what it claims, because the gap in the lower panel "
            "happens to cross 0. One level that agrees proves nothing.",
        ),
        Step(
            "Check only the edges",
            {"cloud": "cross", "n": 3000, "level": 30},
            "Alone, x is exactly normal and so is y. Their true correlation is 0. Yet the pair is "
            "not a bivariate normal, and far from independent: x all but fixes the size of y.",
            confronts="marginals-decide",
        ),
    ],
    maths=_maths,
    script=_script,
)
