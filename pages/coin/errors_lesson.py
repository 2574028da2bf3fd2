"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain
from pages.coin.errors import USUAL_POWER, Errors, errors, region_of
from pages.coin.phrases import heads_in, tex_equals
from pages.coin.tosses import MOST_TOSSES


def _power(s: Errors) -> Answer:
    return Answer(
        100 * region_of(s).probability(s.tosses, s.truth),
        "About three times in four this biased coin passes the test. Passing is weak comfort "
        "unless the power is high.",
    )


def _mark_power(figure: Figure, s: Errors, guess: float) -> None:
    guess_point(figure.panels[-1], s.tosses, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Errors) -> str:
    region = region_of(s)
    counts = heads_in(region, s.tosses)
    size, power = (
        tex_equals(region.probability(s.tosses, chance)) if counts else "= 0"
        for chance in (s.null, s.truth)
    )
    return rf"""
The **rejection region** $R$ holds the counts whose exact p is at most $\alpha = {s.alpha:g}$. With
$n = {s.tosses}$ it is {counts or "empty"}. A coin with chance $\theta$ is
rejected with probability

$$
r(\theta) = \sum_{{k \in R}} \binom{{n}}{{k}} \theta^k (1 - \theta)^{{n - k}}
$$

Rejecting a true null is a false alarm, or **type I error**. Its probability is the real size:

$$
r({s.null:g}) {size}
$$

Not rejecting a false null is a miss, or **type II error**. Its probability is 1 minus the power.
For the true coin:

$$
r({s.truth:g}) {power}
$$

**The teeth.** Heads come in whole numbers, so the size can seldom be exactly $\alpha$, and is
never above it. When one more toss moves a cut-off by a whole head, size and power can both drop.
So power can dip below {USUAL_POWER} again just after it first gets there.

**It assumes** independent tosses, a number of tosses fixed beforehand, and one test at the end.

**It fails** if you test after every toss and stop at the first rejection: false alarms then go far
above $\alpha$. And power is for a bias that you name in advance; putting in the share you observed
tells you nothing that p did not.
"""


def _script(s: Errors) -> str:
    p_values = {
        "two-sided": "(chances <= chances[:, None] * (1 + 1e-7)) @ chances  # No likelier counts.",
        "greater": "chances[::-1].cumsum()[::-1]",
        "less": "chances.cumsum()",
    }[s.alternative]
    search = f"""
        for n in range(1, {MOST_TOSSES + 1}):
            if rejection_rate(n, truth) >= {USUAL_POWER}:
                results["first_tosses_with_80_percent_power"] = n
                break
        """
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        tosses, null, truth, alpha = {s.tosses}, {s.null}, {s.truth}, {s.alpha}

        def rejection_rate(n, chance):
            counts = np.arange(n + 1)
            chances = stats.binom.pmf(counts, n, null)
            p = {p_values}
            return stats.binom.pmf(counts[p <= alpha * (1 + 1e-7)], n, chance).sum()

        results = {{"size": rejection_rate(tosses, null), "power": rejection_rate(tosses, truth)}}
        """,
        search if s.truth_is_sought else "",
    )


VIEW = View(
    slug="errors",
    title="Errors",
    hint="Slide the tosses until most of the true coin's bars are in the reject zone.",
    settings=Errors,
    draw=errors,
    examples={
        "A 0.7 coin, 7 tosses, one-sided": {"tosses": 7, "truth": 0.7, "alternative": "greater"},
        "Too few tosses ever to reject": {"tosses": 5, "truth": 0.95},
        "A slight bias: 0.55": {"tosses": 500, "truth": 0.55},
        "Classifier: can 40 cases show 0.6?": {
            "tosses": 40,
            "truth": 0.6,
            "alternative": "greater",
        },
        "Looking the wrong way": {"tosses": 50, "truth": 0.3, "alternative": "greater"},
    },
    prediction=Prediction(
        id="coin-power",
        prompt=(
            "A coin really lands heads **60%** of the time. You toss it **50** times and test a "
            "0.5 chance, two-sided at α = 0.05. How often does the test catch it?"
        ),
        label="How often",
        scale=(0, 100, 1),
        unit="%",
        settings={"tosses": 50, "truth": 0.6},
        answer=_power,
        mark=_mark_power,
        confronts="power-is-one-minus-alpha",
    ),
    steps=[
        Step(
            "Test a 0.7 coin with 7 tosses",
            {"alternative": "greater"},
            "Only 7 heads in 7 rejects, so the real size is 0.0078, far below α. This badly biased "
            "coin passes 92% of the time: with so few tosses, passing means almost nothing.",
            confronts="not-significant-is-fair",
        ),
        Step(
            "Toss 49 times",
            {"tosses": 49},
            "The power has reached 0.81. Now go up to **50** tosses: it **falls** to 0.78, because "
            "the cut-off moves from 32 heads to 33. That is one tooth of the saw.",
        ),
        Step(
            "Toss 500 times",
            {"tosses": 500},
            "The two coins barely overlap, and a miss is all but impossible. But the red curve "
            "has not fallen: false alarms stay just under α however long you toss.",
            confronts="data-shrink-both-errors",
        ),
        Step(
            "Demand stronger evidence",
            {"tosses": 50, "alpha": 0.005},
            "At α = 0.005 false alarms are rarer, but the power has dropped from 0.78 to 0.45. "
            "With the tosses fixed, less of one error means more of the other.",
        ),
    ],
    maths=_maths,
    script=_script,
)
