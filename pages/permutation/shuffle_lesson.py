"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

import math

import numpy as np

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.permutation.shuffle import shuffle
from pages.permutation.shuffle_settings import Shuffling
from stats_engine.permutation import exact_test, log10_labellings


def _share_as_large(s: Shuffling) -> Answer:
    return Answer(
        100 * exact_test(*s.groups[:2]).p_value,
        "Just as before! Whichever group is dealt the 230 wins by a mile, so **every** shuffle "
        "makes a huge gap. A gap is only large or small beside what shuffling makes.",
    )


def _mark_share(figure: Figure, s: Shuffling, guess: float) -> None:
    """The gaps beyond which the guessed share of shuffles lies."""
    cut = float(np.quantile(np.abs(exact_test(*s.groups[:2]).gaps), 1 - guess / 100))
    panel = figure.panels[-1]
    panel.vline([-cut, cut], Colour.GUESS, width=2)
    panel.label(0, 0.6, f"your {plain(guess)}% lies beyond the dashes", Colour.GUESS, "centre")


def _maths(s: Shuffling) -> str:
    n_a, n_b, exact = s.groups.a.size, s.groups.b.size, s.exact()
    test, digits = next(s.simulated()), log10_labellings(n_a, n_b)
    ways = rf"\approx 10^{{{digits:.0f}}}"
    if digits < 12:
        ways = "= " + f"{math.comb(n_a + n_b, n_b):,}".replace(",", "{,}")
    listed = "Here there are too many to go through, so a random few stand in for them."
    if exact:
        share = rf"\frac{{{exact.extreme().sum()}}}{{{exact.gaps.size}}}"
        listed = f"$$\np = {share} = {tex(exact.p_value)}\n$$"
    count, extreme = test.gaps.size, test.extreme().sum()
    first = "first " * (count < s.shuffles)
    return rf"""
**The null hypothesis** is that the labels make no difference: each value would have been the same
under the other label, or both groups come from one population. Then all

$$
\binom{{{n_a + n_b}}}{{{n_b}}} {ways}
$$

ways to deal out the labels are equally likely. Each keeps the values and the group sizes.

The real gap in {s.centre}s is ${tex(test.observed)}$. **Exact p** is the share of shuffles with a
gap {s.as_extreme}. Ties count, and so do the real labels.

{listed}

**Simulated p** adds the real labels to the {first}{count:,} random shuffles, so it is never 0:

$$
p = \frac{{{extreme} + 1}}{{{count} + 1}} = {tex(test.p_value)}
$$

Two-sided, this page compares the sizes of gaps. Some software doubles the smaller tail, which can
differ when the groups differ in size. The interval beside the gap in means is Welch's, from the t
distribution, so it need not agree exactly with p.

**It assumes** no particular shape, but the labels must be free to swap: independent rows, not pairs
or repeated measurements of one subject. It shows a **cause** only if the labels were given at
random.

**It misleads** as a test of means alone when the groups differ in both spread and size: see False
alarms.
"""


def _script(s: Shuffling) -> str:
    a, b = s.unmoved[:2]
    moved = f" + {s.shift!r}" if s.shift else ""
    exact = """
        every = stats.permutation_test((a, b), gap, n_resamples=np.inf).null_distribution
        results["p_exact"] = extreme(every).mean()
        """
    simulated = f"""
        rng = np.random.default_rng({s.seed})
        gaps = [gap(*np.split(rng.permutation(pooled), [len(a)])) for _ in range({s.shuffles})]
        results["p_simulated"] = (extreme(np.array(gaps)).sum() + 1) / (len(gaps) + 1)
        """
    welch = """
        if np.ptp(a) or np.ptp(b):
            welch = stats.ttest_ind(b, a, equal_var=False)
            results["welch_low"], results["welch_high"] = welch.confidence_interval(0.95)
        """
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"a = {array_code(a)}\nb = {array_code(b)}{moved}",
        f"""
        pooled = np.concatenate([a, b])
        slack = 1e-14 * np.abs(pooled).max()  # Ties count, even if rounding parts them.


        def gap(a, b, axis=-1):
            return np.{s.centre}(b, axis=axis) - np.{s.centre}(a, axis=axis)


        def extreme(gaps):
            return {s.extreme_code("slack")}


        observed = gap(a, b)
        results = {{"gap": observed}}
        """,
        welch if s.centre == "mean" else "",
        simulated if s.shuffles else "",
        exact if s.is_small else "",
    )


VIEW = View(
    slug="shuffle",
    title="Shuffle",
    hint="Press +1 to shuffle the labels once. Then slide the groups apart, and watch p fall.",
    settings=Shuffling,
    draw=shuffle,
    examples={
        "Twelve seedlings": {},
        "All 924 possible shuffles": {"every": True},
        "A typing slip: means": {"data": "slip", "draws": 1000},
        "A typing slip: medians": {"data": "slip", "centre": "median", "draws": 1000},
        "Real data: tips at lunch and dinner": {"data": "tips", "draws": 1000},
        "Real data: male and female penguins": {"data": "penguins", "draws": 1000},
        "Purchases under two shop layouts": {"data": "purchases", "draws": 1000},
    },
    prediction=Prediction(
        id="permutation-slip",
        prompt=(
            "About 8% of shuffles make a gap of 3.2 cm or more, either way. Now a fertilised "
            "seedling's 23.0 is **mistyped as 230**, and the real gap leaps from 3.2 to 37.7 cm. "
            "What share of shuffles makes a gap at least that large?"
        ),
        label="Share of shuffles",
        scale=(0, 100, 1),
        unit="%",
        settings={"data": "slip", "every": True},
        answer=_share_as_large,
        mark=_mark_share,
        confronts="big-gap-small-p",
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1** a few times. No height changes: the twelve seedlings are only dealt "
            "into two new groups of six. Fertiliser has nothing to do with these groups, yet they "
            "differ. That gap drops into the pile. Now press **+10**, then **+1,000**.",
            confronts="values-change",
        ),
        Step(
            "Double the gap",
            {"shift": 3.2, "draws": 1000},
            "The real gap is now far out, but the pile is still centred on 0: shuffling shows a "
            "world in which the label does **not** matter. p is how often that world makes such a "
            "gap. It is not the chance that we live in it.",
            confronts="p-is-null",
        ),
        Step(
            "List every shuffle",
            {"every": True},
            "Twelve seedlings can be split in only 924 ways, and 74 make a gap as large as the "
            "real one, or larger: p = 0.080, with no simulation error. That is weak evidence, but "
            "it does not show that fertiliser is useless: the interval runs from −0.4 to 6.8 cm.",
            confronts="large-p-no-effect",
        ),
        Step(
            "Beat every shuffle",
            {"data": "penguins", "draws": 1000},
            "No shuffle comes near the gap between male and female penguins. That does not make "
            "p zero: the real labels are one of the possible shuffles, so we report 1/1,001. More "
            "shuffles would lower this floor, but add no evidence about penguins.",
            confronts="p-can-be-zero",
        ),
    ],
    maths=_maths,
    script=_script,
)
