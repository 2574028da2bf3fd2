"""What goes with the Guess r view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.correlation.coefficient import r_tex
from pages.correlation.guess import Guessing, guessing
from pages.correlation.pairs import points_code
from stats_engine.correlation import pearson, rectangles
from stats_engine.mvn import bivariate


def _hint(s: Guessing) -> str:
    if s.reveal:
        return "Try a new mystery, or real data from Examples."
    return "Slide until your cloud looks like the mystery, then reveal."


def _half_explained(_: Guessing) -> Answer:
    return Answer(
        0.5**0.5,
        "The share is r², so r has to be the square root of a half. The cloud on the right has "
        "that r. At r = 0.5 a line accounts for only a quarter.",
    )


def _mark_ellipse(figure: Figure, s: Guessing, guess: float) -> None:
    panel, boxes = figure.panels[1], rectangles(s.scatter.x, s.scatter.y)
    for r, colour, name in (s.guess, Colour.THEORY, "answer"), (guess, Colour.GUESS, "your guess"):
        x, y = bivariate(boxes.means, boxes.sds, r).ellipse().T
        panel.line(x, y, colour, dash="solid" if name == "answer" else "dash")
        panel.label(x[y.argmax()], y.max(), f"{name}: {plain(r)}", colour)


def _maths(s: Guessing) -> str:
    r = pearson(s.scatter.x, s.scatter.y).r
    revealed = f"The mystery has $r = {r_tex(r)}$, so its scatter is ${tex((1 - r**2) ** 0.5)}$."
    return rf"""
Take two lists of z-scores, $u$ and $v$, that are uncorrelated. Then

$$
x = u, \qquad y = r\,u + \sqrt{{1 - r^2}}\; v
$$

have correlation exactly $r$. That is how your cloud is made. The first part of $y$ is the line, and
the second is the scatter about it, which is what your eye sees. In SDs of $y$, yours is

$$
\sqrt{{1 - ({plain(s.guess).replace("−", "-")})^2}} = {tex((1 - s.guess**2) ** 0.5)}
$$

{revealed if s.reveal else "Reveal r to see the mystery's figures here."}

The scatter shrinks slowly at first: it is still 0.95 at $r = 0.3$ and 0.87 at $r = 0.5$, and has
halved only at $r = 0.87$. So weak correlations look alike, and strong ones are easy to tell apart.

**It assumes** a cloud shaped like an ellipse, as yours is.

**It fails** when the mystery is curved, skewed or in clumps: two clouds with the same $r$ can
then look nothing alike.
"""


def _script(s: Guessing) -> str:
    return code(
        points_code(s),
        f"""
        guess = {s.guess}
        results = {{"guess": guess, "guess_squared": guess**2}}
        """,
        'results["r"] = np.corrcoef(x, y)[0, 1]' * s.reveal,
    )


VIEW = View(
    slug="guess",
    title="Guess r",
    hint=_hint,
    settings=Guessing,
    draw=guessing,
    examples={
        "An easy one": {"seed": 10},
        "A hard one": {"seed": 27},
        "Only twelve points": {"n": 12, "seed": 5},
        "Real data: penguins' flippers and mass": {"data": "penguins"},
        "Real data: age and diabetes": {"data": "diabetes", "x": "age"},
        "Real data: wealth and life expectancy": {"data": "countries"},
    },
    prediction=Prediction(
        id="correlation-half",
        prompt="How large must r be for a line to account for **half** of the variance of y?",
        label="Correlation r",
        scale=(0, 1, 0.01),
        settings={"guess": 0.71},
        answer=_half_explained,
        mark=_mark_ellipse,
        confronts="r-is-share",
    ),
    steps=[
        Step(
            "Look for a weak link",
            {"seed": 27, "guess": 0, "reveal": True},
            "The mystery has r = 0.29 and yours has exactly 0, yet they are hard to tell apart. A "
            "line would account for just 8% of the variance.",
            confronts="r-is-share",
        ),
        Step(
            "Now a strong one",
            {"seed": 10, "guess": 0.63, "reveal": True},
            "Your guess is out by 0.29 again, but now the difference is plain. Equal steps in r do "
            "not look equal: slide from 0.9 to 1 and watch the cloud snap shut.",
        ),
        Step(
            "Same r, another shape",
            {"data": "countries", "guess": 0.68, "reveal": True},
            "Both clouds have the same means, SDs and correlation, but the countries follow a "
            "curve. A correlation is no substitute for the picture.",
            confronts="r-is-monotonic",
        ),
    ],
    maths=_maths,
    script=_script,
)
