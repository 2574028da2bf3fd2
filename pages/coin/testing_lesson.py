"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.coin.phrases import tex_equals
from pages.coin.pool import POOL
from pages.coin.testing import Testing, exact_test, simulated_sets, testing
from pages.coin.tosses import seen_in
from stats_engine.coin import coin_test, z_test
from stats_engine.permutation import simulated_p


def _hint(s: Testing) -> str:
    if s.source == "mystery":
        return "Choose how many tosses, bet on the coin, then reveal it. Toss afresh for a new one."
    if s.source == "table":
        return "Each row is a toss. Slide the null chance to the value you want to test."
    if s.source == "typed":
        return "Type your own counts. More settings has the null chance and one-sided tests."
    return "Slide the tosses and watch p. Press +1 for a new dot. Examples has a mystery coin."


def _how_often(s: Testing) -> Answer:
    return Answer(
        100 * exact_test(s, seen_in(s)).p_value,
        "With more tosses the share of heads keeps closer to the true chance, so the same share "
        "is far harder to put down to luck.",
    )


def _how_often_at_least(s: Testing) -> Answer:
    return Answer(
        100 * exact_test(s, seen_in(s)).p_value,
        "Of the 128 equally likely runs, 21 have five heads, 7 have six and 1 has seven.",
    )


def _mark_count(figure: Figure, s: Testing, guess: float) -> None:
    """The count whose p-value is nearest to the guess."""
    counts = range(s.tosses // 2, s.tosses + 1)
    p = {k: coin_test(k, s.tosses, alternative=s.sides).p_value for k in counts}
    count = min(counts, key=lambda k: abs(100 * p[k] - guess))
    panel, text = figure.panels[-1], f"your guess, {plain(guess)}%, would suit {count} heads"
    guess_upright(panel, count / s.tosses, text, height=0.85)


def _maths(s: Testing) -> str:
    seen = seen_in(s)
    test, sets, n = exact_test(s, seen), simulated_sets(s, seen), seen.tosses
    normal = z_test(seen.heads, n, null=s.null, alternative=s.sides)
    lower, upper = test.extreme
    tails = [rf"P(X \le {lower})"] * (lower >= 0) + [rf"P(X \ge {upper})"] * (upper <= n)
    rule = {
        "two-sided": "Two-sided, the extreme counts are all those no likelier than yours. That is "
        "twice the smaller tail (up to 1) when the null chance is 0.5, but not in general.",
        "greater": "The alternative is more heads, so yours and all higher counts are extreme.",
        "less": "The alternative is fewer heads, so yours and all lower counts are extreme.",
    }[s.alternative]
    extreme = test.extreme.holds(sets)
    simulated = ""
    if s.draws:
        simulated = rf"""
**Simulated.** Count your own set among the extreme ones, so that p is never 0:

$$
p \approx \frac{{{extreme.sum()} + 1}}{{{s.draws} + 1}} = {tex(simulated_p(extreme).value)}
$$
"""
    return rf"""
Anything with two outcomes is a coin: for a classifier, a right answer is a head.

**The exact binomial test.** If the chance of heads is $\theta_0 = {s.null:g}$, the number of heads
$X$ in $n = {n}$ tosses is binomial. Each bar is

$$
P(X = k) = \binom{{n}}{{k}} \theta_0^k (1 - \theta_0)^{{n - k}}
$$

{rule}

$$
\begin{{aligned}} p &= {" + ".join(tails)} \\ &{tex_equals(test.p_value)} \end{{aligned}}
$$
{simulated}
**Normal approximation.** The root covers the whole fraction, and uses the null chance:

$$
\mathrm{{SE}} = \sqrt{{\frac{{\theta_0 (1 - \theta_0)}}{{n}}}} = {tex(normal.se)}
$$

$$
z = \frac{{{tex(seen.share)} - {s.null:g}}}{{{tex(normal.se)}}} = {tex(normal.z)}
$$

The normal area beyond $z$ ({s.sidedness}) is $p {tex_equals(normal.p_value)}$.

**All three assume** independent tosses with one chance of heads, and that the number of tosses and
the alternative were fixed before looking. No p is the probability that the null is true.

**The normal p fails** with few tosses or a null near 0 or 1. It wants at least 10 heads and 10
tails to be expected; here that is {plain(n * s.null)} and {plain(n * (1 - s.null))}. It has no
continuity correction, so it leaves out about half of your own bar and is usually too small.
"""


def _script(s: Testing) -> str:
    extreme, tail = {
        "two-sided": (
            "log_chance(sets) <= log_chance(heads) + 1e-7  # No likelier than ours, ties included.",
            "2 * stats.norm.sf(abs(z))",
        ),
        "greater": ("sets >= heads", "stats.norm.sf(z)"),
        "less": ("sets <= heads", "stats.norm.cdf(z)"),
    }[s.alternative]
    two_sided = s.alternative == "two-sided"
    simulation = [
        f"sets = np.random.default_rng({s.seed}).binomial(tosses, null, size={s.draws})",
        *["log_chance = stats.binom(tosses, null).logpmf"] * two_sided,
        f"extreme = {extreme}",
        'results["p_simulated"] = (extreme.sum() + 1) / (sets.size + 1)',
    ]
    return code(
        "import numpy as np\nfrom scipy import stats",
        seen_in(s).code,
        f"""
        null = {s.null}
        results["p"] = stats.binomtest(heads, tosses, null, alternative="{s.alternative}").pvalue
        """,
        "\n".join(simulation) if s.draws else "",
        f"""
        z = (heads / tosses - null) / np.sqrt(null * (1 - null) / tosses)
        results["z"], results["p_normal"] = z, {tail}
        """,
    )


def _classifier(right: int, tried: int, null: float) -> dict[str, object]:
    return {"tosses": tried, "heads": right, "null": null, "alternative": "greater", "curve": True}


VIEW = View(
    slug="test",
    title="Test",
    hint=_hint,
    settings=Testing,
    draw=testing,
    examples={
        "5 heads in 7, two-sided": {"tosses": 7, "heads": 5},
        "At least 5 heads in 7, one-sided": {"tosses": 7, "heads": 5, "alternative": "greater"},
        "50 heads in 70, one-sided": {"tosses": 70, "heads": 50, "alternative": "greater"},
        "A mystery coin": {"data": "mystery", "tosses": 10},
        "Classifier: 24 right in 40, above 0.5?": _classifier(24, 40, 0.5),
        "Classifier: 26 right in 40, above 0.6?": _classifier(26, 40, 0.6),
        "Classifier: 52 right in 80, above 0.6?": _classifier(52, 80, 0.6),
        "The normal curve fails: 2 in 20 at 0.02": {
            "tosses": 20,
            "heads": 2,
            "null": 0.02,
            "curve": True,
            "zoom": True,
        },
        "Real data: are half the penguins male?": {"data": "penguins"},
        "Type counts up to a million": {"data": "typed"},
    },
    prediction=Prediction(
        id="coin-same-share",
        prompt=(
            "For 5 heads in 7, p is about 45%: a coin with a 0.5 chance lands at least that far "
            "from half in 45% of sets. **20 heads in 28** is the same share. What is its p?"
        ),
        label="p for 20 in 28",
        scale=(1, 100, 1),
        unit="%",
        settings={"tosses": 28, "heads": 20},
        answer=_how_often,
        mark=_mark_count,
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1** a few times. A coin with a 0.5 chance is tossed 7 times, and its share "
            "of heads drops in as one dot. Keep going: the dots fill the bars, and about 45% are "
            "red, as extreme as 5 heads. Every dot comes from a coin for which the null is "
            "**true**, so p cannot be the chance that it is.",
            confronts="p-is-null",
        ),
        Step(
            "Get exactly half",
            {"tosses": 100, "heads": 50},
            "Exactly 50 heads in 100 has a chance of only 0.08, yet nothing could agree better "
            "with the null, and p is 1. Any one count is unlikely, so p adds up **all** the counts "
            "at least as extreme. Slide **Heads** to see the red part shrink.",
            confronts="p-is-this-count",
        ),
        Step(
            "Pick the tail afterwards",
            {"tosses": 100, "heads": 59, "alternative": "greater", "region": True},
            "Two-sided, 59 heads in 100 gives p = 0.089. Looking only the way it fell halves that "
            "to 0.044, and the test rejects. But after 41 heads you would have looked the other "
            "way, so your false alarms would run at 8.9%, not 5%. Choose the **Alternative** "
            "(under More settings) before you toss.",
            confronts="tail-afterwards",
        ),
        Step(
            "Toss a mystery coin",
            {"data": "mystery", "tosses": 20},
            "Twenty tosses do not reject 0.5. Would you bet that 0.5 is right? Slide **Tosses** "
            "up to 100, then **reveal the coin**. Not rejecting is only a lack of evidence.",
            confronts="not-significant-is-fair",
        ),
    ],
    maths=_maths,
    script=_script,
    pool=POOL,
    openers=[
        Prediction(
            id="coin-five-or-more",
            prompt="How often does a fair coin give **at least 5 heads in 7** tosses?",
            label="Chance of at least 5 heads",
            scale=(0, 100, 1),
            unit="%",
            settings={"alternative": "greater"},
            answer=_how_often_at_least,
            mark=_mark_count,
        )
    ],
)
