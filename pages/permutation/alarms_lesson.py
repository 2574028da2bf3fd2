"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.permutation.alarms import ALPHA, EXPERIMENTS, TOTAL, Alarms, alarms
from stats_engine.permutation_level import SHUFFLES, gap_sds
from stats_engine.simulation import simulated_share


def _alarm_rate(s: Alarms) -> Answer:
    *_, p_values = s.p_values()
    return Answer(
        round(100 * simulated_share(p_values[:, 0] <= ALPHA).value),
        "That is a simulated rate, good to about a point. Shuffling dilutes A's few wild values "
        "among B's many calm ones, so shuffled gaps are too small, and an "
        "ordinary real gap looks extreme.",
    )


def _mark_rate(figure: Figure, s: Alarms, guess: float) -> None:
    guess_level(figure.panels[1], guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Alarms) -> str:
    n_a, n_b = s.n, TOTAL - s.n
    real, shuffled = gap_sds(n_a, n_b, s.ratio)
    return rf"""
**Why it works.** If both groups come from one population, the real labels are just one more
shuffle. Among them and {SHUFFLES} others, their gap is equally likely to take any rank, so it is in
the top 10 of 200 (p ≤ 0.05) exactly 5% of the time. Tied gaps can only lower that. Shape plays no
part.

**Why it can fail.** If the spreads differ, the labels are not free to swap, even with equal means.
Here $\sigma_A = {s.ratio:g}$ and $\sigma_B = 1$, so across experiments the real gap has an SD of

$$
\sqrt{{\frac{{\sigma_A^2}}{{{n_a}}} + \frac{{\sigma_B^2}}{{{n_b}}}}} = {tex(real)}
$$

Shuffling mixes the groups, which in effect swaps the two sizes:

$$
\sqrt{{\frac{{\sigma_A^2}}{{{n_b}}} + \frac{{\sigma_B^2}}{{{n_a}}}}} = {tex(shuffled)}
$$

These agree only if the spreads are equal or the sizes are. More data in the same proportions do not
help. The test is still valid for the null hypothesis of **identical** populations; the mistake is
to read its rejection as a difference in means.

**The repair** is to judge each shuffle by Welch's $t$, with that shuffle's own SDs:

$$
t = \frac{{\bar x_B - \bar x_A}}{{\sqrt{{s_A^2 / {n_a} + s_B^2 / {n_b}}}}}
$$

This is still exact for identical populations, and tends to 5% for unequal spreads as the groups
grow. With a small, skewed group it can still be well off.
"""


def _script(s: Alarms) -> str:
    draw = (
        "rng.normal(size=(n, 100))" if s.shape == "normal" else "rng.exponential(size=(n, 100)) - 1"
    )
    return code(
        "import numpy as np",
        f"""
        rng = np.random.default_rng({s.seed})
        n_a, n, ratio = {s.n}, {TOTAL}, {s.ratio}
        p_values = []


        def mean_and_squared_se(chosen, values):
            size = chosen[0].sum()
            mean = chosen @ values / size
            return mean, (chosen @ values**2 / size - mean**2) / (size - 1)


        for _ in range({EXPERIMENTS // 100}):
            values = {draw}  # A column for each of 100 experiments.
            values[:n_a] *= ratio
            in_a = np.tile(np.arange(n) < n_a, ({SHUFFLES + 1}, 1)).astype(float)
            in_a[1:] = rng.permuted(in_a[1:], axis=1)  # Row 0 keeps the real labels.
            mean_a, squared_a = mean_and_squared_se(in_a, values)
            mean_b, squared_b = mean_and_squared_se(1 - in_a, values)
            gaps = np.abs(mean_b - mean_a)
            t = gaps / np.sqrt(squared_a + squared_b)
            p_values.append([np.mean(gaps >= gaps[0], axis=0), np.mean(t >= t[0], axis=0)])

        by_gap, by_t = np.mean(np.hstack(p_values) <= {ALPHA}, axis=1)
        results = {{"alarms_by_gap": by_gap, "alarms_by_t": by_t}}
        """,
    )


VIEW = View(
    slug="alarms",
    title="False alarms",
    hint="The means are equal, so the red bar should stay at 5%. Slide the spread of A.",
    settings=Alarms,
    draw=alarms,
    study=True,
    examples={
        "Identical and normal": {},
        "Identical and skewed": {"shape": "skewed"},
        "A small, noisy group": {"ratio": 3.0},
        "A small, quiet group": {"ratio": 0.3},
        "Unequal spreads, equal sizes": {"ratio": 3.0, "n": 20},
        "Small, noisy and skewed": {"ratio": 3.0, "shape": "skewed"},
    },
    prediction=Prediction(
        id="permutation-spread",
        prompt=(
            "The means stay equal, but the 8 values of A get **three times the spread** of the 32 "
            "values of B. How often will shuffling the gap give p ≤ 0.05?"
        ),
        label="False alarms",
        scale=(0, 44, 1),
        unit="%",
        settings={"ratio": 3.0},
        answer=_alarm_rate,
        mark=_mark_rate,
        confronts="no-assumptions",
    ),
    steps=[
        Step(
            "Skew both populations",
            {"shape": "skewed", "n": 5},
            "Five values from a lopsided population, and still the bars are level and the false "
            "alarms near 5%. A permutation test needs no bell curve, only labels that are free "
            "to swap.",
            confronts="needs-normal",
        ),
        Step(
            "Make the small group noisy",
            {"ratio": 3.0},
            "About a quarter of the experiments now find a difference in means that is not there. "
            "On the right, dividing each gap by its own standard error repairs most of that.",
            confronts="no-assumptions",
        ),
        Step(
            "Make the small group quiet",
            {"ratio": 0.3},
            "Now the gap hardly ever raises an alarm. That is no bargain: a test this timid also "
            "misses real differences.",
        ),
        Step(
            "Even up the sizes",
            {"ratio": 3.0, "n": 20},
            "With 20 in each group, unequal spreads do little harm, and the two ways of judging "
            "agree. That is one reason to plan for equal groups.",
        ),
    ],
    maths=_maths,
    script=_script,
)
