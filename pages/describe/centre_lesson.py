"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.describe.centre import BEAM, centre
from pages.describe.values import Valued, values_code


def _hint(s: Valued) -> str:
    if s.data == "pay":
        return "Each dot is one person's pay. Give the boss a rise, or drag any dot."
    if "points" in s.shown():
        return "Slide the ringed value, or drag any dot. Tap to add one; double-tap to remove it."
    return "Slide the ringed value. Among so many, how much can one value do?"


def _mean_after_the_rise(s: Valued) -> Answer:
    return Answer(
        s.summary.mean,
        "A rise of 54, shared among 9 people, lifts the mean by 6. The median stays at 32: "
        "the boss was above the middle already.",
    )


def _mark_mean(figure: Figure, s: Valued, guess: float) -> None:
    panel = figure.panels[0]
    panel.points(guess, BEAM - 0.03, Colour.GUESS, size=16, symbol="triangle-up-open")
    panel.label(guess + 2, BEAM - 0.05, f"your guess: {plain(guess)}", Colour.GUESS, "right")


def _maths(s: Valued) -> str:
    d = s.summary
    middle = (
        f"x_{{({(d.n + 1) // 2})}}"
        if d.n % 2
        else rf"\frac{{x_{{({d.n // 2})}} + x_{{({d.n // 2 + 1})}}}}{{2}}"
    )
    skewness = (
        rf"""
$$
g_1 = \frac1n \sum \left(\frac{{x_i - \bar x}}{{\hat\sigma}}\right)^3 = {tex(d.skewness.g1)}
$$

Here $\hat\sigma$ is the SD that divides by $n$. SciPy reports $g_1$; pandas and spreadsheets
adjust it to ${tex(d.skewness.adjusted)}$, and R's e1071 gives ${tex(d.skewness.b1)}$.
"""
        if d.skewness
        else "It needs at least three values, not all equal."
    )
    return rf"""
The **mean** shares the total out equally. Deviations from it add up to 0, which is why it balances:

$$
\bar x = \frac{{x_1 + \dots + x_n}}{{n}} = \frac{{{tex(d.mean * d.n)}}}{{{d.n}}}
= {tex(d.mean)}
$$

Moving one value by $d$ moves the mean by $d/{d.n}$, without limit. The **median** is the middle
one of the sorted values $x_{{(1)}} \le \dots \le x_{{(n)}}$, or halfway between the middle two:

$$
\text{{median}} = {middle} = {tex(d.median)}
$$

**Skewness** cubes each deviation, so that far values dominate and keep their sign.
{skewness}

**They assume** that one centre is a fair summary. The mean also needs distances that mean
something, which ranks and category codes lack.

**They mislead** when the data have two humps, which a dot plot or a histogram will show. The mode
hangs on how the values were rounded.
“Mode < median < mean” is a tendency of right-skewed data, not a rule.
"""


def _script(s: Valued) -> str:
    return code(
        values_code(s),
        """
        results = {"n": x.size, "mean": x.mean(), "median": np.median(x)}

        distinct, counts = np.unique(x, return_counts=True)
        if counts.max() > 1:
            modes = distinct[counts == counts.max()]
            results["smallest_mode"] = modes[0]
        if x.size > 2 and distinct.size > 1:
            results["skewness"] = stats.skew(x - x[0])
        """,
    )


VIEW = View(
    slug="centre",
    title="Centre",
    hint=_hint,
    settings=Valued,
    draw=centre,
    examples={
        "Nine small numbers: mean, median and mode": {"data": "nine"},
        "A tail on the right: waiting times": {"data": "waits"},
        "A tail on the left: an easy quiz": {"data": "marks"},
        "Right skew, yet mean below median": {"data": "pets"},
        "Real data: GDP per person": {"data": "countries"},
        "Real data: two humps of penguins": {"data": "penguins"},
    },
    prediction=Prediction(
        id="describe-mean",
        prompt=(
            "Nine people earn a mean of 35 (£ thousand). The boss's pay rises from 63 to **117**, "
            "and nobody else's changes. What is the mean now?"
        ),
        label="The new mean",
        scale=(30, 90, 1),
        settings={"value": 117},
        answer=_mean_after_the_rise,
        mark=_mark_mean,
    ),
    steps=[
        Step(
            "Give the boss a large rise",
            {"value": 120},
            "Seven of the nine now earn less than the mean. It is the **median** that has half "
            "on each side, and it has not moved: one far value, or **outlier**, cannot drag it.",
            confronts="mean-halves",
        ),
        Step(
            "Cut the boss's pay",
            {"value": 30},
            "The median moves at last, because the boss has crossed the middle. Slide on to the "
            "left: it stops at 28, while the mean keeps falling.",
        ),
        Step(
            "Look at an easy quiz",
            {"data": "marks"},
            "The skewness is negative, and the peak is on the **right**. Skew is named after the "
            "long tail, which here pulls the mean below the median.",
            confronts="skew-is-peak",
        ),
        Step(
            "Count pets",
            {"data": "pets"},
            "The tail is on the right and the skewness is +1.30, yet the mean, 0.8, is **below** "
            "the median, 1. The mean usually follows the tail, but not always.",
            confronts="skew-rule",
        ),
        Step(
            "Measure 342 penguins",
            {"data": "penguins"},
            "Three species make two humps, and the mean lies at the peak of neither. "
            "Look at the data before you trust any one number.",
        ),
    ],
    maths=_maths,
    script=_script,
)
