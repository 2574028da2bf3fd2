"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.t_test import judging, marks, reporting
from pages.t_test.pairs import Pairs, pairs


def _hint(s: Pairs) -> str:
    if judging.summarised(s):
        return "Take B − A within each pair, and type the mean and SD of those differences."
    start = "Each person is measured twice." if judging.simulated(s) else "Each row is a pair."
    return f"{start} Switch the pairing off, and watch the interval."


def _t(s: Pairs) -> Answer:
    return Answer(
        s.as_pairs.t,
        "Countries differ from each other by decades, but nearly every one gained a year or two. "
        "Comparing each with itself cuts the standard error to a sixteenth.",
    )


def _mark_t(figure: Figure, s: Pairs, guess: float) -> None:
    """The interval that this t would give."""
    panel, gap = figure.panels[-1], s.as_pairs.gap
    margin = s.critical(s.as_pairs) * gap / guess
    panel.bracket(gap - margin, gap + margin, 0.34, Colour.GUESS, width=3)
    at = marks.inside(panel, gap + margin)
    panel.label(at, 0.34, f"your guess: t = {plain(guess)}", Colour.GUESS, "right")


def _maths(s: Pairs) -> str:
    test, differences = s.as_pairs, s.as_pairs.sample
    unpaired = ""
    if groups := s.as_groups:
        unpaired = rf"""
**Why it helps.** If $r$ is the correlation between the two values of a pair,

$$
s_D^2 = s_A^2 + s_B^2 - 2 r\, s_A s_B
$$

The unpaired test leaves out the last term. Its SE is ${tex(groups.se)}$, which gives
$t = {tex(groups.t)}$ on {reporting.degrees(groups.df)} degrees of freedom.
With $r > 0$ that SE is too large, and real gaps are missed. With $r < 0$ it is too small, and false
alarms follow.
"""
    return rf"""
The **paired t test** takes each pair's difference, $D = B - A$, and tests that their true mean
is 0. It is the one-sample test, on $n = {differences.n}$ differences:

$$
SE = \frac{{s_D}}{{\sqrt n}} = \frac{{{tex(differences.sd)}}}{{\sqrt{{{differences.n}}}}}
= {tex(test.se)}
$$

$$
t = \frac{{\bar D}}{{SE}} = \frac{{{tex(test.gap)}}}{{{tex(test.se)}}} = {tex(test.t)}
$$
{reporting.tail_maths(s, test)}{unpaired}
**It assumes** that the design links each A to one B, that different pairs are independent, and that
their differences are roughly normal or else numerous. A and B need not have equal SDs.

**It fails** if you make up the pairs afterwards, say by sorting both columns. And a change from
before to after may be due to anything else that happened in between.
"""


def _script(s: Pairs) -> str:
    if not s.linked:
        data = ""
        noise = f"estimate, se, df = {s.mean}, {s.sd} / np.sqrt({s.count}), {s.count} - 1"
    else:
        data = f"a = {array_code(s.linked.a)}\nb = {array_code(s.linked.b)}"
        noise = (
            """
            d = b - a
            estimate, se, df = d.mean(), d.std(ddof=1) / np.sqrt(d.size), d.size - 1
            """
            if s.paired
            else """
            estimate, se = b.mean() - a.mean(), np.hypot(stats.sem(a), stats.sem(b))
            df = stats.ttest_ind(b, a, equal_var=False).df  # Welch's.
            """
        )
    imports = "import numpy as np\nfrom scipy import stats"
    return code(imports, data, noise, reporting.tail_code(s, s.test))


VIEW = View(
    slug="pairs",
    title="Pairs",
    hint=_hint,
    settings=Pairs,
    draw=pairs,
    examples={
        "Student's sleep data": {"data": "sleep"},
        "The sleep data, wrongly unpaired": {"data": "sleep", "paired": False},
        "Life expectancy, 2002 and 2007": {"data": "lifespans"},
        "Type summary numbers": {"data": "summary"},
    },
    prediction=Prediction(
        id="t-test-pairing",
        prompt=(
            "From 2002 to 2007, life expectancy in 142 countries rose by 1.3 years on average. "
            "Treated as two unrelated groups, the years give **t = 0.9**. What is t when each "
            "country is paired with itself?"
        ),
        label="t",
        scale=(0.5, 20, 0.5),
        settings={"data": "lifespans"},
        answer=_t,
        mark=_mark_t,
        confronts="pairing-is-a-detail",
    ),
    steps=[
        Step(
            "Forget who is who",
            {"paired": False},
            "Not one number has changed, and nor has the gap. But the differences between people "
            "now count as noise, and p goes from 0.011 to 0.23.",
            confronts="pairing-is-a-detail",
        ),
        Step(
            "Make each person very consistent",
            {"likeness": 0.98},
            "The lines are almost parallel, so the differences bunch together. The paired interval "
            "shrinks, and the unpaired one stays wide.",
        ),
        Step(
            "Pair values that have nothing in common",
            {"likeness": 0},
            "The lines cross at random, and pairing no longer helps on average. It needs a real "
            "one-to-one link, not just two columns of the same length.",
            confronts="same-size-is-paired",
        ),
        Step(
            "Look at Student's own data",
            {"data": "sleep"},
            "Ten patients tried both drugs, and none slept less on the second. Paired, p = 0.0028; "
            "unpaired, 0.079. The design decides which test is right, not the smaller p.",
        ),
    ],
    maths=_maths,
    script=_script,
)
