"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import code
from components.figures import Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.t_test import marks
from pages.t_test.alarms import ALPHA, NEIGHBOURS, Alarms, alarms
from stats_engine.simulation import simulated_share
from stats_engine.t_experiments import LEVENE_ALPHA, Tested, by_method, every_method
from stats_engine.two_means import gap_error

_MANY = {"draws": 20_000}


def _pooled(s: Alarms, count: int) -> Tested:
    results = s.experiments.statistics(lambda rows: every_method(rows, s.n_a), count)
    return by_method(results)["pooled"]


def _rate(s: Alarms) -> Answer:
    rate = simulated_share(_pooled(s, s.draws).p <= ALPHA)
    return Answer(
        100 * rate.value,
        f"That is from {s.draws:,} experiments, ± {100 * rate.error:.1f} points: three times the "
        "promise. The pooled SD comes mostly from the large, calm group, but the luck in the gap "
        "comes mostly from the small, noisy one.",
    )


def _mark_rate(figure: Figure, s: Alarms, guess: float) -> None:
    """Where the critical value would have to be, for the guess to be right."""
    at = float(np.quantile(np.abs(_pooled(s, 2000).t), 1 - guess / 100))
    marks.mark_guess(figure.panels[-1], at, guess, "%")


def _maths(s: Alarms) -> str:
    true, supposed = (
        gap_error(s.ratio, s.n_a, 1.0, s.n_b, equal_var=pooled)[0] for pooled in (False, True)
    )
    return rf"""
A test keeps its promise if t really follows the curve that it looks p up on. That needs the right
standard error. For independent values with $\sigma_A = {s.ratio:g}$ and $\sigma_B = 1$, it is

$$
\sqrt{{\frac{{\sigma_A^2}}{{{s.n_a}}} + \frac{{\sigma_B^2}}{{{s.n_b}}}}} = {tex(true)}
$$

**Welch's** test estimates just that. The **pooled** test weights each variance by its group's size,
and so aims at

$$
\sqrt{{\frac{{{s.n_a - 1} \sigma_A^2 + {s.n_b - 1} \sigma_B^2}}{{{s.n_a + s.n_b - 2}}}
\left(\frac{{1}}{{{s.n_a}}} + \frac{{1}}{{{s.n_b}}}\right)}} = {tex(supposed)}
$$

The two agree if the SDs are equal, or the sizes are. Otherwise the pooled t runs too large when the
smaller group is the noisier, and too small when it is the calmer.

**Levene picks** runs Levene's test at {LEVENE_ALPHA}, and pools unless that finds the spreads
unequal. With small groups it often misses a real difference, and pooling then does its harm.

**z** compares Welch's t with ±1.96, as if the samples' SDs were exact. Small groups make it reject
too often: this is what the t curve was invented to put right.

**Welch's test is approximate.** It is a little cautious with 3 or 4 values in each group, and too
bold when only one group is that small. Skew can upset it when the groups are small and unlike.

**All four fail** if the values are linked: here, neighbours have a correlation of {NEIGHBOURS}.
"""


def _script(s: Alarms) -> str:
    draw = {
        "normal": "return rng.standard_normal((runs, n))",
        "skewed": "return rng.standard_exponential((runs, n)) - 1",
        "linked": f"""x = rng.standard_normal((runs, n))
            for i in range(1, n):
                x[:, i] = {NEIGHBOURS} * x[:, i - 1] + np.sqrt(1 - {NEIGHBOURS}**2) * x[:, i]
            return x""",
    }[s.values]
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        rng, runs = np.random.default_rng({s.seed}), {s.draws}

        def sample(n):  # A row for each experiment, with a true mean of 0 and SD of 1.
            {draw}

        a, b = {s.ratio} * sample({s.n_a}), sample({s.n_b})
        pooled = stats.ttest_ind(b, a, axis=1)
        welch = stats.ttest_ind(b, a, axis=1, equal_var=False)
        unequal = stats.levene(a, b, axis=1).pvalue <= {LEVENE_ALPHA}
        p = {{
            "pooled": pooled.pvalue,
            "welch": welch.pvalue,
            "levene": np.where(unequal, welch.pvalue, pooled.pvalue),
            "z": 2 * stats.norm.sf(abs(welch.statistic)),
        }}
        results = {{name: np.mean(p[name] <= {ALPHA}) for name in p}}
        """
        if s.draws
        else "results = {}  # No experiments yet.",
    )


VIEW = View(
    slug="alarms",
    title="False alarms",
    hint="There is no true gap. Make small group A the noisier, then switch to Welch's test.",
    settings=Alarms,
    draw=alarms,
    examples={
        "The small group is the noisier": {"ratio": 2, **_MANY},
        "The small group is the calmer": {"ratio": 0.5, **_MANY},
        "Equal sizes protect the pooled test": {"ratio": 2, "n_a": 30, **_MANY},
        "Small and skewed": {"ratio": 3, "method": "welch", "values": "skewed", **_MANY},
        "One experiment at a time": {"draws": 1},
    },
    prediction=Prediction(
        id="t-test-pooled-alarms",
        prompt=(
            "A has **10** values with an SD of **2**, and B has **30** with an SD of **1**. Their "
            "true means are equal. How often does the pooled t test, at α = 0.05, find a gap?"
        ),
        label="How often",
        scale=(1, 40, 1),
        unit="%",
        settings={"ratio": 2, **_MANY},
        answer=_rate,
        mark=_mark_rate,
        confronts="pooled-is-safe",
    ),
    steps=[
        Step(
            "Use Welch's test on unequal groups",
            {"ratio": 2, "method": "welch", **_MANY},
            "The pile fits its curve, and false alarms are back at about 5%. Welch's test needs "
            "neither equal SDs nor equal sizes, which is why it is the default.",
            confronts="needs-equal-sizes",
        ),
        Step(
            "Let Levene's test choose",
            {"ratio": 2, "method": "levene", **_MANY},
            "About 9%: better than always pooling, worse than never. Ten values often fail to show "
            "that the SDs differ, and a large p from Levene does not show that they are equal.",
            confronts="levene-should-choose",
        ),
        Step(
            "Use 1.96 with 3 values a group",
            {"method": "z", "n_a": 3, "n_b": 3, **_MANY},
            "About 12%. SDs from so few values are shaky, so the pile has heavier tails than the "
            "normal curve. Switch to **Pooled t**: its curve fits.",
            confronts="two-is-significant",
        ),
        Step(
            "Link each value to the last",
            {"method": "welch", "values": "linked", **_MANY},
            "Every test now cries wolf about one time in four. Linked values, such as repeated "
            "readings from one sensor, hold less information than the SE supposes.",
            confronts="normality-is-the-worry",
        ),
    ],
    maths=_maths,
    script=_script,
)
