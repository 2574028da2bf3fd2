"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.describe.spread import BOX_ROW, Spread, spread
from pages.describe.values import values_code
from stats_engine import NoAnswer


def _iqr_after_the_rise(s: Spread) -> Answer:
    return Answer(
        s.summary.quartiles.width,
        "It has not changed. The quartiles are the 3rd and 7th of the nine sorted values, and the "
        "boss is still 9th. The range and the SD have both more than doubled.",
    )


def _mark_iqr(figure: Figure, s: Spread, guess: float) -> None:
    panel, q1 = figure.panels[0], s.summary.quartiles.low
    panel.band([q1, q1 + guess], BOX_ROW - 0.03, BOX_ROW + 0.03, Colour.GUESS, opacity=0.35)
    panel.label(q1 + guess, BOX_ROW, f"your guess: {plain(guess)}", Colour.GUESS, "right")


def _maths(s: Spread) -> str:
    d = s.summary
    if d.variance is None or d.sd is None:
        raise NoAnswer("The formulas need at least two values.")
    (q1, q3), (low, high) = (map(tex, ends) for ends in (d.quartiles, d.fences))
    return rf"""
Deviations from the mean add up to 0, so the **variance** squares them first. The **SD** is its
root, which is back in the units of the data:

$$
s^2 = \frac{{\sum (x_i - \bar x)^2}}{{n - 1}} = \frac{{{tex(d.sum_of_squares)}}}{{{d.n - 1}}}
= {tex(d.variance)}
$$

$$
s = \sqrt{{s^2}} = {tex(d.sd)}
$$

If these values are the whole population, divide by $n$: $\sigma = {tex(d.population_sd)}$. The
last view shows why a sample needs $n - 1$.

The **quantile** for a share $q$ is the sorted value at rank $1 + q(n - 1)$, read off a straight
line between ranks. Percentiles count $q$ in hundredths. The three **quartiles** have
$q = 0.25$, $0.5$ and $0.75$, and there are nine deciles.

$$
Q_1 = {q1}, \quad Q_3 = {q3}
$$

$$
\text{{IQR}} = Q_3 - Q_1 = {tex(d.quartiles.width)}
$$

The fences are at $Q_1 - 1.5\,\text{{IQR}} = {low}$ and $Q_3 + 1.5\,\text{{IQR}} = {high}$. Each
whisker ends at the furthest value inside them.

**Conventions differ.** These quantiles are NumPy's and R's; a textbook or calculator may give
other quartiles for a few values.

**They mislead** when one far value drives the range and the SD. The fences flag values for a
second look, not for deletion: they flag 0.7% of a normal population, and often more of a
skewed one.
"""


def _script(s: Spread) -> str:
    if s.summary.n < 2:
        raise NoAnswer("The script needs at least two values.")
    return code(
        values_code(s),
        """
        q1, q3 = np.quantile(x, [0.25, 0.75])
        iqr = stats.iqr(x)
        outliers = x[(x < q1 - 1.5 * iqr) | (x > q3 + 1.5 * iqr)]

        results = {
            "range": np.ptp(x),
            "variance": x.var(ddof=1),  # Without ddof=1, NumPy divides by n.
            "sd": x.std(ddof=1),
            "q1": q1,
            "q3": q3,
            "iqr": iqr,
            "outliers": outliers.size,
        }
        """,
        f'results["percentile"] = np.percentile(x, {s.percentile})' if s.mark else "",
    )


VIEW = View(
    slug="spread",
    title="Spread",
    hint="Slide the ringed value to the right. Which of the three rulers stretch?",
    settings=Spread,
    draw=spread,
    examples={
        "15 game scores: every figure": {"data": "games", "figures": True},
        "15 game scores: the 80th percentile": {"data": "games", "percentile": 80},
        "One long wait": {"data": "waits"},
        "Real data: restaurant bills": {"data": "tips"},
        "Real data: penguin flippers": {"data": "penguins", "figures": True},
    },
    prediction=Prediction(
        id="describe-iqr",
        prompt=(
            "The nine pay packets have a range of 43 and an IQR of 16. The boss's pay rises from "
            "63 to **120**, so the range becomes 100. What is the IQR now?"
        ),
        label="The new IQR",
        scale=(0, 70, 1),
        settings={"value": 120},
        answer=_iqr_after_the_rise,
        mark=_mark_iqr,
        confronts="all-spreads-alike",
    ),
    steps=[
        Step(
            "Take the boss over the fence",
            {"value": 65},
            "At 65 the boss is past the fence at 64, and is flagged as an outlier. The whisker, "
            "the line from the box, shrinks back to the next value. Slide on: the range and the SD "
            "keep growing, and the box holds still.",
            confronts="all-spreads-alike",
        ),
        Step(
            "Find a percentile",
            {"data": "games", "percentile": 20},
            "The 20th percentile is a **score**, 39.8 points, with a fifth of the games below it. "
            "Slide to 25 and 75 to find the ends of the box, and to 50 for the median.",
            confronts="percentile-is-percentage",
        ),
        Step(
            "Look at real bills",
            {"data": "tips"},
            "Nine bills are flagged, all on the right. They need not be mistakes: bills are "
            "skewed, and large ones are part of what you set out to describe.",
            confronts="outliers-are-errors",
        ),
        Step(
            "Hide two humps in a box",
            {"data": "penguins"},
            "The dots have two humps. None of the three rulers shows that, and nor does the box "
            "plot. A summary is no substitute for a picture of the values.",
        ),
    ],
    maths=_maths,
    script=_script,
)
