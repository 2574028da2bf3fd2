"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.power.design import Sized
from pages.power.errors import errors


def _power(s: Sized) -> Answer:
    return Answer(
        100 * s.study.power(s.alpha),
        "Two studies in three miss this real effect. α says nothing about misses: they depend on "
        "the effect and the sample size too.",
    )


def _mark_power(figure: Figure, s: Sized, guess: float) -> None:
    """Where the line would have to be, to leave the guessed share of the curve on its right."""
    panel, at = figure.panels[-1], s.study.t_quantile(1 - guess / 100)
    guess_upright(panel, at, f"your guess: {plain(guess)}% →", height=0.6)


def _maths(s: Sized) -> str:
    study, size = s.study, "n / 2" if s.groups == 2 else "n"
    event, power = r"|t| \ge c" if study.sides == 2 else r"t \ge c", study.power(s.alpha)
    return rf"""
With no effect, t follows the t curve on {study.df:.0f} degrees of freedom. The **critical value**
$c = {tex(study.critical(s.alpha))}$ is placed to fix the rate of false alarms, which are
**type I errors**:

$$
P({event} \mid \text{{no effect}}) = \alpha = {s.alpha:g}
$$

A real effect moves the curve along by about the effect in standard errors,

$$
\delta = d \sqrt{{{size}}} = {s.d:g} \times {tex(1 / study.se)} = {tex(study.shift)}
$$

The moved curve is the **noncentral t**, which is also a little wider and skewed. Its area past the
critical value is the **power**:

$$
P({event} \mid \delta) {"> 0.9999" if power > 0.9999 else f"= {tex(power)}"}
$$

The rest, $\beta$, is the rate of misses, or **type II errors**. A two-sided test's power counts
both tails, so at a tiny effect it includes results that are significant in the wrong direction.

**It assumes** independent, normal values, one test at the end and, for two groups, equal sizes and
SDs with the pooled t test. Welch's test then has nearly the same power, unless the groups are tiny.

**It fails** as a verdict on a finished study if you put in the effect that the study saw. That
"observed power" is only its p-value in disguise. Use the smallest effect that would matter.
"""


def _script(s: Sized) -> str:
    return code(
        "import numpy as np\nfrom scipy import stats",
        s.power_code,
        f"""
        d, n = {s.d}, {s.n}
        results = {{"critical": stats.t.isf(alpha / sides, groups * (n - 1)), "power": power(d, n)}}
        """,
    )


VIEW = View(
    slug="errors",
    title="Two errors",
    hint="Drag the critical value ◆: one error shrinks as the other grows. Then add people.",
    settings=Sized,
    draw=errors,
    examples={
        "A medium effect, 20 a group": {"d": 0.5, "n": 20},
        "A tiny effect: power is barely α": {"d": 0.1, "n": 10},
        "One mean, one-sided": {"d": 0.6, "n": 15, "design": "one_sample", "sides": "1"},
        "74 pairs: almost sure to find it": {"d": 0.8, "n": 74, "design": "paired", "alpha": 0.01},
    },
    prediction=Prediction(
        id="power-medium-effect",
        prompt=(
            "A drug really shifts a score by **half an SD**. You compare two groups of **20**, "
            "two-sided at α = 0.05. How often is such a study significant?"
        ),
        label="How often",
        scale=(1, 99, 1),
        unit="%",
        settings={"d": 0.5, "n": 20},
        answer=_power,
        mark=_mark_power,
        confronts="power-is-one-minus-alpha",
    ),
    steps=[
        Step(
            "Demand stronger evidence",
            {"alpha": 0.005},
            "The lines move out. False alarms fall from 5% to 0.5%, but misses rise from 30% to "
            "64%. With the study fixed, less of one error means more of the other.",
            confronts="strict-alpha-is-free",
        ),
        Step(
            "Recruit 120 people a group",
            {"n": 120},
            "The lower curve slides away, and misses fall to 3%. The red area has not shrunk at "
            "all: false alarms stay at the α that you chose.",
            confronts="data-shrink-both-errors",
        ),
        Step(
            "Look for a small effect",
            {"d": 0.2},
            "The two curves overlap heavily, and 83% of studies miss the effect. A result that is "
            "not significant would tell you very little.",
            confronts="not-significant-is-none",
        ),
        Step(
            "Look one way only",
            {"sides": "1"},
            "All of α goes into one tail, so the line moves in and the power rises from 70% to "
            "80%. The price: harm, however great, can never be significant.",
        ),
    ],
    maths=_maths,
    script=_script,
)
