"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import interval, level, plain, tex
from pages.coin.interval import Intervals, intervals, intervals_of
from pages.coin.tosses import seen_in
from stats_engine.proportion_intervals import coverage
from stats_engine.tails import critical_value


def _hint(s: Intervals) -> str:
    if s.show == "coverage":
        return "Slide the true chance towards 0 or 1, and watch Wald's coverage."
    return f"Slide the null until p falls to {plain(s.alpha / 2)}. That is an end of the interval."


def _wald_coverage(s: Intervals) -> Answer:
    return Answer(
        100 * float(coverage(s.null, s.tosses, method="wald", confidence=s.confidence)),
        "More than a quarter of such sets have no heads at all. Wald's standard error is then 0, "
        "and its interval is the single point 0.",
    )


def _mark_coverage(figure: Figure, s: Intervals, guess: float) -> None:
    guess_point(figure.panels[-1], s.null, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Intervals) -> str:
    seen = seen_in(s)
    ends, k, half = intervals_of(s, seen), seen.heads, f"{s.alpha / 2:g}"
    return rf"""
You saw $k = {k}$ heads in $n = {seen.tosses}$ tosses, a share $\hat\theta = {tex(seen.share)}$.
For {level(s.confidence)} intervals, $\alpha = {s.alpha:g}$ and
$z = {tex(critical_value(s.confidence))}$.

**Exact (Clopper–Pearson): {interval(*ends["exact"])}.** Its ends are the chances at which

$$
P(X \ge {k}) = {half} \quad \text{{(lower end)}}
$$

$$
P(X \le {k}) = {half} \quad \text{{(upper end)}}
$$

With no heads the lower end is 0, and with no tails the upper end is 1. Each tail gets half of
$\alpha$. The Test view's two-sided p ranks counts by how likely they are instead, so near an end
the two can disagree.

**Wilson: {interval(*ends["wilson"])}.** All the chances $\theta$ that the normal test keeps:

$$
|\hat\theta - \theta| \le z \sqrt{{\theta (1 - \theta) / n}}
$$

**Wald: {interval(*ends["wald"])}.** The same with $\hat\theta$ in the standard error, cut off at 0
and 1:

$$
\hat\theta \pm z \sqrt{{\hat\theta (1 - \hat\theta) / n}}
$$

**Coverage** at a true chance $\theta$ adds up $P(X = k)$ over the counts $k$ whose interval holds
$\theta$. It jumps wherever $\theta$ passes the end of one of those intervals. It describes the
method: any one interval holds the truth or does not.

**All three assume** independent tosses with one chance of heads, and a number of tosses fixed
beforehand.

**Wald's fails** when few heads or few tails are expected. Wilson's stays near its level, but for
dips close to 0 and 1. The exact one never falls short, and pays by usually being wider.
"""


_INTERVALS = """
z = stats.norm.isf(alpha / 2)

def exact(k, n):
    low = np.where(k > 0, stats.beta.ppf(alpha / 2, k, n - k + 1), 0)
    return low, np.where(k < n, stats.beta.isf(alpha / 2, k + 1, n - k), 1)

def wilson(k, n):
    margin = z * np.sqrt(k * (n - k) / n + z**2 / 4)
    return (k + z**2 / 2 - margin) / (n + z**2), (k + z**2 / 2 + margin) / (n + z**2)

def wald(k, n):
    margin = z * np.sqrt(k / n * (1 - k / n) / n)
    return np.maximum(k / n - margin, 0), np.minimum(k / n + margin, 1)
"""


def _script(s: Intervals) -> str:
    seen, imports = seen_in(s), "import numpy as np\nfrom scipy import stats"
    if s.show == "coverage":
        return code(
            imports,
            f"tosses, truth, alpha = {seen.tosses}, {s.null}, {s.alpha}" + _INTERVALS,
            """
            counts = np.arange(tosses + 1)
            chances = stats.binom.pmf(counts, tosses, truth)
            results = {}
            for method in exact, wilson, wald:
                low, high = method(counts, tosses)
                covers = (low <= truth) & (truth <= high)
                results[f"{method.__name__}_coverage"] = chances[covers].sum()
            """,
        )
    return code(
        imports,
        seen.code,
        f"null, alpha = {s.null}, {s.alpha}" + _INTERVALS,
        """
        for method in exact, wilson, wald:
            name = method.__name__
            results[f"{name}_low"], results[f"{name}_high"] = map(float, method(heads, tosses))

        tails = stats.binom.sf(heads - 1, tosses, null), stats.binom.cdf(heads, tosses, null)
        results["p_one_sided"] = min(tails)
        """,
    )


VIEW = View(
    slug="interval",
    title="Interval",
    hint=_hint,
    settings=Intervals,
    draw=intervals,
    examples={
        "5 heads in 7": {"tosses": 7, "heads": 5},
        "Ten times the tosses: 50 in 70": {"tosses": 70, "heads": 50},
        "Classifier: 24 right in 40": {"tosses": 40, "heads": 24, "show": "curve"},
        "No heads in 20": {"tosses": 20, "heads": 0, "null": 0.1},
        "Wald falls short even at 100 tosses": {"tosses": 100, "null": 0.02, "show": "coverage"},
        "A mystery coin": {"data": "mystery", "tosses": 10},
        "Real data: dining parties with a smoker": {"data": "tips"},
    },
    prediction=Prediction(
        id="coin-wald-coverage",
        prompt=(
            "Wald's interval is the textbook one: the share ± 1.96 standard errors. A coin lands "
            "heads **5%** of the time, and you toss it **25** times. How often does that “95%” "
            "interval hold the true 0.05?"
        ),
        label="How often",
        scale=(60, 100, 1),
        unit="%",
        settings={"tosses": 25, "null": 0.05, "show": "coverage"},
        answer=_wald_coverage,
        mark=_mark_coverage,
        confronts="level-is-coverage",
    ),
    steps=[
        Step(
            "Find the lower end",
            {"null": 0.29},
            "At a chance of 0.29, the red bars for 5 or more heads add up to just under 0.025, and "
            "the null sits at the end of the exact interval. Now slide it up to find the other "
            "end, where 5 or **fewer** heads become that rare.",
        ),
        Step(
            "See every null at once",
            {"show": "curve"},
            "The interval is where the curve is above α/2. It holds 0.5, but also 0.3 and 0.95: "
            "not rejecting 0.5 hardly singles it out. Slide **Tosses** to narrow it.",
            confronts="not-significant-is-fair",
        ),
        Step(
            "Make test and interval disagree",
            {"null": 0.3},
            "0.3 is just inside the interval, yet the Test view's two-sided p is 0.029 and "
            "rejects it. No low count is as rare as 5 here, so that test spends all of α on one "
            "tail, where the interval allows only half. Both keep false alarms within α.",
        ),
        Step(
            "Get no heads in 20",
            {"tosses": 20, "heads": 0, "null": 0.1},
            "Wald's interval is 0 to 0, as if heads were impossible. Yet a coin with a 0.1 chance "
            "gives no heads in 20 tosses 12% of the time. The exact interval reaches 0.168.",
        ),
        Step(
            "Check the promise",
            {"tosses": 40, "show": "coverage"},
            "Wald's coverage is below 95% at most true chances, and collapses near 0 and 1. "
            "Wilson's wobbles around 95%; the exact one stays above it. The level is a claim "
            "about the method over many sets of tosses, never about one interval.",
            confronts="interval-is-probability",
        ),
    ],
    maths=_maths,
    script=_script,
)
