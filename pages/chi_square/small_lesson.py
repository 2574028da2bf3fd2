"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import level, plain, tex
from pages.chi_square.small import Small, small

_LOPSIDED = {"n": 5, "rate": 2, "ratio": 15}


def _alarm_rate(s: Small) -> Answer:
    return Answer(
        round(100 * s.alarms().curve, 1),
        "Group A expects only 0.1 to say yes, so a single yes there is a huge miss. That happens "
        "in nearly one study in ten, and the curve usually takes it for a link.",
    )


def _mark_rate(figure: Figure, s: Small, guess: float) -> None:
    guess_point(figure.panels[0], s.n, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Small) -> str:
    return rf"""
A study gives a 2 × 2 table, with $a$ yeses among the {s.n} in group A and $b$ among the
{s.n * s.ratio} in B. Both counts are binomial with a chance of {s.rate / 100:g}, so a test's rate
of false alarms is a sum over the tables that it rejects:

$$
\sum_{{p(a,\,b) \le {s.alpha}}} P(a)\,P(b)
$$

For the χ² curve that is ${tex(s.alarms().curve)}$. A study in which everybody gives the same answer
has no test, and raises no alarm.

**The curve** can err either way. With equal groups and a rare outcome it rejects too seldom. With a
small group beside a large one it can reject far too often, and more so in proportion at a
stricter cut-off.

**Yates's correction** takes 0.5 off each miss before squaring it. It usually overcorrects.

**The exact p** goes through every shuffle, as in Shuffle. Its rate never passes {level(s.cut)},
but with few possible tables it falls well short, so it also misses more real links.

**The rule of 5** is about **expected** counts, not observed ones. It is a rule of thumb: nothing
sudden happens at 5. Below it, use the exact or the simulated p, or merge categories by a rule that
does not look at the results.
"""


def _script(s: Small) -> str:
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        n_a, n_b, rate, alpha = {s.n}, {s.n * s.ratio}, {s.rate / 100}, {s.alpha}
        n, a = n_a + n_b, np.arange(n_a + 1)
        results = {{"curve": 0.0, "yates": 0.0, "exact": 0.0}}

        for yes, chance in enumerate(stats.binom.pmf(np.arange(n + 1), n, rate)):
            if yes in (0, n) or chance < 1e-15:
                continue
            within = stats.hypergeom.pmf(a, n, yes, n_a)  # Each table with these totals.
            miss = np.abs(a - n_a * yes / n)  # The same in all four cells.
            weight = n**3 / (n_a * n_b * yes * (n - yes))  # The sum of 1 / expected.
            p_values = {{
                "curve": stats.chi2.sf(weight * miss**2, 1),
                "yates": stats.chi2.sf(weight * np.maximum(miss - 0.5, 0) ** 2, 1),
                "exact": (miss >= miss[:, None] - 1e-9) @ within,
            }}
            for name, p in p_values.items():
                results[name] += chance * within[p <= alpha * (1 + 1e-7)].sum()
        """,
    )


VIEW = View(
    slug="small",
    title="Small counts",
    hint="Shrink the groups, or make a yes rare. When does the red line leave the dashes?",
    settings=Small,
    draw=small,
    examples={
        "Equal groups, a common outcome": {},
        "Equal groups, a rare outcome": {"rate": 3},
        "A small group and a rare outcome": _LOPSIDED,
        "The same at α = 0.01": {**_LOPSIDED, "alpha": "0.01"},
    },
    prediction=Prediction(
        id="chi-square-lopsided",
        prompt=(
            "Group A has **5** people and B has **75**. In both, the chance of a yes is **2%**. "
            "How often will the χ² curve give p ≤ 0.05?"
        ),
        label="False alarms",
        scale=(0, 12, 0.5),
        unit="%",
        settings=_LOPSIDED,
        answer=_alarm_rate,
        mark=_mark_rate,
        confronts="curve-is-exact",
    ),
    steps=[
        Step(
            "Use plenty of people",
            {"n": 200},
            "Every expected count is at least 60, and the curve keeps its promise: about 5% of "
            "studies raise a false alarm. More people do not push that any lower.",
        ),
        Step(
            "Make a yes rare",
            {"rate": 3},
            "Sixty people sounds enough, but each group expects only 0.9 to say yes. The test now "
            "seldom rejects. What matters is the **expected** count in each cell, not the total.",
            confronts="rule-is-about-n",
        ),
        Step(
            "Make the groups lopsided",
            {**_LOPSIDED, "alpha": "0.01"},
            "Now the curve errs the dangerous way: several times the promised 1%. The exact p "
            "never passes its promise, at any size.",
            confronts="curve-is-exact",
        ),
    ],
    maths=_maths,
    script=_script,
)
