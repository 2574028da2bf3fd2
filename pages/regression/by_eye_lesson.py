"""What goes with the By eye view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.regression.by_eye import ByEye, by_eye, handle_places
from pages.regression.sample import points_code
from stats_engine import NoAnswer
from stats_engine.least_squares import least_squares, line_through


def _hint(s: ByEye) -> str:
    if s.reveal:
        return "Drag the diamonds: no line gets below the least total."
    return "Drag the two diamond handles to make the squares as small as you can."


def _share_left(s: ByEye) -> Answer:
    r_squared = least_squares(s.scatter.x, s.scatter.y).r_squared
    return Answer(
        100 * (1 - r_squared),
        f"The share that it removes, {number(r_squared)}, is what is called **R²**. Drag the "
        "handles to see how near you can come.",
    )


def _mark_total(figure: Figure, s: ByEye, guess: float) -> None:
    guess_upright(figure.panels[-1], guess / 100, f"your guess: {plain(guess)}%", height=0.25)


def _maths(s: ByEye) -> str:
    x, y, own = s.scatter.x, s.scatter.y, line_through(*handle_places(s))
    best = least_squares(x, y)
    answer = rf"""
Setting the derivatives in $a$ and $b$ to zero shows that the best line passes through
$(\bar x, \bar y)$, with

$$
b = \frac{{\sum (x_i - \bar x)(y_i - \bar y)}}{{\sum (x_i - \bar x)^2}} = {tex(best.slope)}
$$

and a total of ${tex(0 if best.perfect else best.residual_ss)}$.
"""
    return rf"""
A line $y = a + bx$ misses each point by a **residual**, measured straight up or down. Yours has
$a = {tex(float(own.predict(0)))}$ and $b = {tex(own.slope)}$, so its total is

$$
\sum (y_i - a - b x_i)^2 = {tex(own.residual_ss(x, y))}
$$

The best flat line lies at $\bar y$, and its total is the bar's 100%:

$$
\sum (y_i - \bar y)^2 = {tex(best.total_ss)}
$$

{answer if s.reveal else "Reveal least squares to see the best line's figures here."}

**It assumes** nothing: any points with two different $x$ have exactly one best line. Assumptions
come in only when we ask how sure that line is.

**It fails** as a summary when the pattern is not straight, or when one wild point takes over:
a miss ten times as long counts a hundred times as much.
"""


def _script(s: ByEye) -> str:
    if not by_eye(s).numbers:
        raise NoAnswer("These points have no line to fit. Add or move some.")
    return code(
        "import numpy as np",
        points_code(s),
        f"(x1, y1), (x2, y2) = {handle_places(s)}  # The two handles.",
        """
        your_slope = (y2 - y1) / (x2 - x1)
        dx, dy = x - x.mean(), y - y.mean()
        results = {
            "your_slope": your_slope,
            "your_total": np.sum((y - y1 - your_slope * (x - x1)) ** 2),
            "flat_total": dy @ dy,
        }
        """,
        """
        results["slope"] = slope = dx @ dy / (dx @ dx)
        results["least_total"] = least = np.sum((dy - slope * dx) ** 2)
        results["r_squared"] = 1 - least / (dy @ dy)
        """
        * s.reveal,
    )


VIEW = View(
    slug="eye",
    title="By eye",
    hint=_hint,
    settings=ByEye,
    draw=by_eye,
    examples={
        "Study hours and scores": {"data": "study"},
        "Advertising and sales": {"data": "advertising"},
        "Only five points": {"n": 5},
        "A noisy cloud": {"slope": -2, "noise": 14, "n": 50},
        "Real data: bills and tips": {"data": "tips"},
    },
    prediction=Prediction(
        id="regression-total",
        prompt=(
            "Thirty students' study hours and scores have a correlation of 0.88. Call the total "
            "of the squares about the best flat line 100%. How much is left about the best "
            "**sloping** line?"
        ),
        label="Total that is left",
        scale=(0, 100, 1),
        unit="%",
        settings={"data": "study", "reveal": True},
        answer=_share_left,
        mark=_mark_total,
    ),
    steps=[
        Step(
            "Start with five points",
            {"n": 5},
            "Each square stands on one point's **vertical** miss, because the line's job is to "
            "predict y from x. Tilt the line: the misses stay upright. Shrink the bar, "
            "then reveal.",
            confronts="perpendicular",
        ),
        Step(
            "Follow the cloud's long axis",
            {"slope": 2, "noise": 14, "n": 60, "left": 22, "right": 80, "reveal": True, "seed": 23},
            "Your line runs from tip to tip of the cloud, as the eye tends to draw it. "
            "Least squares is **flatter**, and has the smaller total: it follows the mean of y at "
            "each x, not the shortest distances to the line.",
            confronts="perpendicular",
        ),
        Step(
            "Add one wild point",
            {"n": 8, "points": "new:9.5:3", "left": 27, "right": 68, "reveal": True},
            "Your line suits eight of the nine points, but one square outweighs all the "
            "rest together. Least squares gives up on the eight to shrink it. Double-tap that "
            "point to remove it.",
        ),
        Step(
            "Fit the study hours",
            {"data": "study"},
            "Fit these 30 students by eye, then switch on **Reveal least squares**. A total "
            "within 5% of the least is a good eye.",
        ),
    ],
    maths=_maths,
    script=_script,
)
