"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.teaching import Answer, Prediction, Preset, Step
from components.views import View
from components.wording import tex
from pages.t_test import judging, marks, reporting
from pages.t_test.groups import Groups, groups
from stats_engine.levene import Levene


def _summary(a: tuple[float, float, int], b: tuple[float, float, int]) -> Preset:
    names = "mean_a", "sd_a", "n_a", "mean_b", "sd_b", "n_b"
    return {"data": "summary", **dict(zip(names, (*a, *b), strict=True))}


_UNEQUAL = _summary((5.61, 0.58585, 10), (6.94286, 1.80634, 7))


def _hint(s: Groups) -> str:
    if judging.simulated(s):
        return "Does fertiliser help? Slide the gap, and watch t move out of luck's usual range."
    if judging.summarised(s):
        return "Type each group's mean, SD and size. The test needs nothing else."
    return "Slide α to move the critical value. Choose the groups under Your data."


def _t(s: Groups) -> Answer:
    return Answer(
        round(s.test.t, 6),
        "The noise in a mean shrinks with √n, so nine times the plants give three times the t. "
        "The groups overlap as much as ever: it is their **means** that are better known.",
    )


def _mark_t(figure: Figure, s: Groups, guess: float) -> None:
    marks.mark_guess(figure.panels[-1], guess, guess)


def _noise_maths(s: Groups) -> str:
    test, a, b = s.test, s.test.a, s.test.b
    if s.method == "pooled":
        return rf"""
The **pooled** test supposes one SD for both populations, and estimates it on
$n_A + n_B - 2 = {test.df:.0f}$ degrees of freedom:

$$
s_p = \sqrt{{\frac{{(n_A - 1) s_A^2 + (n_B - 1) s_B^2}}{{n_A + n_B - 2}}}} = {tex(test.pooled_sd)}
$$

$$
SE = s_p \sqrt{{\frac{{1}}{{{a.n}}} + \frac{{1}}{{{b.n}}}}} = {tex(test.se)}
$$
"""
    return rf"""
**Welch's** test lets each group keep its own SD, $s$. Each mean has variance $v = s^2 / n$:

$$
SE = \sqrt{{\frac{{({tex(a.sd)})^2}}{{{a.n}}} + \frac{{({tex(b.sd)})^2}}{{{b.n}}}}}
= {tex(test.se)}
$$

$$
df = \frac{{(v_A + v_B)^2}}{{\frac{{v_A^2}}{{n_A - 1}} + \frac{{v_B^2}}{{n_B - 1}}}}
= {tex(test.df)}
$$
"""


def _maths(s: Groups) -> str:
    test = s.test
    return rf"""
The **null hypothesis** is that the two populations have the same mean. The test divides the gap
between the samples' means by its **standard error** (SE), the typical size of the luck in it.
{_noise_maths(s)}
$$
t = \frac{{\bar x_B - \bar x_A}}{{SE}} = \frac{{{tex(test.lift.estimate)}}}{{{tex(test.se)}}}
= {tex(test.t)}
$$
{reporting.tail_maths(s, test)}
The **confidence interval** is the gap ± the two-sided critical value × SE. The effect size,
**Cohen's d**, is the gap in pooled SDs, ${tex(test.cohens_d)}$. Unlike t, it does not grow with
the sample size.

**Levene's test** (under More settings) asks whether the populations are equally spread out, by
comparing each value's distance from its group's median. Do not let it choose your t test:
see False alarms.

**It assumes** independent values, in two unrelated groups. The values should be roughly normal, or
else numerous. The groups need not be the same size.

**It fails** with linked values, and with small samples that are skewed or have outliers. Only
groups assigned at random can show that being in a group **causes** the gap.
"""


def _script(s: Groups) -> str:
    if s.samples:
        data = f"a = {array_code(s.samples.a)}\nb = {array_code(s.samples.b)}\n" + (
            "estimate = b.mean() - a.mean()\n"
            "sd_a, n_a, sd_b, n_b = a.std(ddof=1), a.size, b.std(ddof=1), b.size"
        )
    else:
        data = (
            f"estimate = {s.mean_b} - {s.mean_a}\n"
            f"sd_a, n_a, sd_b, n_b = {s.sd_a}, {s.n_a}, {s.sd_b}, {s.n_b}"
        )
    noise = {
        "welch": """
            v_a, v_b = sd_a**2 / n_a, sd_b**2 / n_b
            se = np.sqrt(v_a + v_b)
            df = (v_a + v_b) ** 2 / (v_a**2 / (n_a - 1) + v_b**2 / (n_b - 1))
            """,
        "pooled": "se, df = pooled_sd * np.sqrt(1 / n_a + 1 / n_b), n_a + n_b - 2",
    }[s.method]
    return code(
        "import numpy as np\nfrom scipy import stats",
        data,
        "pooled_sd = np.sqrt(((n_a - 1) * sd_a**2 + (n_b - 1) * sd_b**2) / (n_a + n_b - 2))",
        noise,
        reporting.tail_code(s, s.test),
        "results.update(df=df, cohens_d=estimate / pooled_sd)",
        'results["p_levene"] = stats.levene(a, b).pvalue' * isinstance(s.spreads, Levene),
    )


VIEW = View(
    slug="groups",
    title="Two groups",
    hint=_hint,
    settings=Groups,
    draw=groups,
    examples={
        "Purchase amounts: old and new layout": {"data": "purchases"},
        "E-mail subject lines": {"data": "emails"},
        "Penguins: are males heavier?": {"data": "penguins"},
        "Tips at dinner and lunch, with Levene": {"data": "tips", "levene": True},
        "Type summary numbers": {"data": "summary"},
        "Unequal SDs: Welch": _UNEQUAL,
        "Unequal SDs: pooled": {**_UNEQUAL, "method": "pooled"},
    },
    prediction=Prediction(
        id="t-test-root-n",
        prompt=(
            "Two groups of **8** plants each have an SD of 10 cm, and their means are 5 cm apart. "
            "That gives t = 1. What is t for the same gap and SDs, with **72** plants a group?"
        ),
        label="t",
        scale=(1, 10, 0.5),
        settings=_summary((150, 10, 72), (155, 10, 72)),
        answer=_t,
        mark=_mark_t,
        confronts="t-grows-with-n",
    ),
    steps=[
        Step(
            "Miss a real gap",
            {},
            "The fertiliser really adds 10 cm, yet p = 0.094. The interval holds 0, but it holds "
            "25 cm too: 12 plants a group cannot tell. Not significant does not mean no gap.",
            confronts="not-significant-is-equal",
        ),
        Step(
            "Cut the noise",
            {"sd": 8},
            "The true gap is the same, but the plants are more alike, so t passes the critical "
            "value. t is a gap **compared with** its noise.",
        ),
        Step(
            "Grow 500 plants, with a 3 cm gap",
            {"gap": 3, "n": 500},
            "The two clouds overlap almost entirely, and yet p is about 0.00001. The test is about "
            "the means. For how **big** the gap is, read the interval or d, not p.",
            confronts="small-p-is-big-gap",
        ),
        Step(
            "Take the gap away",
            {"gap": 0},
            "The fertiliser now does nothing. Press **New plants** again and again: t wanders over "
            "the curve, and about one time in 20 it passes a critical value by luck alone.",
        ),
    ],
    maths=_maths,
    script=_script,
)
