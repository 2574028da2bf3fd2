"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, plain, tex
from pages.permutation.coins import Coins, coins, pile_of


def _hint(s: Coins) -> str:
    if s.data == "coins":
        return "Does your coin differ from the reference coin? Slide its heads, or press +1."
    return "Each outcome is a yes or a no. Press +1 to deal them into the two groups afresh."


def _chance_of_a_sweep(s: Coins) -> Answer:
    return Answer(
        100 * s.null.p_value(),
        "Six tosses can be dealt into two threes in only 20 ways, and 2 of them put all the heads "
        "on one side. So with three tosses each, **no** result can reach p ≤ 0.05.",
    )


def _mark_chance(figure: Figure, s: Coins, guess: float) -> None:
    """The guess as the two end bars."""
    panel, gaps = figure.panels[-1], s.null.gaps()[[0, -1]]
    pile = pile_of(s, panel, s.null.simulate(s.draws, rng=s.seed))
    height = min(0.95, pile.bar_height(guess / 200))
    panel.segments((gaps - 0.13, gaps + 0.13), (height, height), Colour.GUESS, width=4)
    panel.label(gaps[0], height, f"your {plain(guess)}%: half at each end", Colour.GUESS)


def _maths(s: Coins) -> str:
    null = s.null
    (k, rest), (other, last) = null.table.tolist()
    n, yes, total = k + rest, k + other, k + rest + other + last
    odds = "With an empty cell, the odds ratio is 0 or infinite."
    if null.table.all():
        odds = (
            f"The sample odds ratio is {number(null.sample_odds_ratio())}. R reports the one that "
            f"makes this table likeliest given its totals: {number(null.conditional_odds_ratio())}."
        )
    return rf"""
Count a yes as 1 and a no as 0. A share is then a mean, and the test is the one in Shuffle.

| | Yes | No | Total |
| --- | ---: | ---: | ---: |
| Upper group | {k:,} | {rest:,} | {n:,} |
| Lower group | {other:,} | {last:,} | {other + last:,} |
| Total | {yes:,} | {total - yes:,} | {total:,} |

No shuffle changes a total, so the top-left count $X$ decides the whole table. Counting the shuffles
that give each count needs no list of them. This is the **hypergeometric** distribution:

$$
P(X = k) = \frac{{\binom{{{yes}}}{{k}} \binom{{{total - yes}}}{{{n} - k}}}}
{{\binom{{{total}}}{{{n}}}}}
$$

The real gap is ${tex(null.gaps()[null.place])}$. **Exact p** adds up the bars whose gap is
{s.as_extreme}.

**Fisher's exact test** uses the same bars. One-sided, it is the same test. Two-sided, it adds up
the bars no taller than the real one, which can differ when the groups differ in size. {odds}

**The interval** for the gap is Newcombe's: an approximation built from an interval for each share.

**Both tests assume** independent outcomes. Two models scored on the same test cases are paired,
and need a paired test such as McNemar's.

**With few outcomes** p can take only a few values, so a cut-off of 0.05 raises false alarms well
under 5% of the time, and misses more real gaps.
"""


def _script(s: Coins) -> str:
    simulated = f"""
        dealt = np.random.default_rng({s.seed}).hypergeometric(yes, no, n_b, size={s.draws})
        results["p_simulated"] = (extreme(gap(dealt)).sum() + 1) / (dealt.size + 1)
        """
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        table = np.array({s.outcomes.table})  # Rows: B, A. Columns: yes, no.
        (n_b, n_a), (yes, no) = table.sum(axis=1), table.sum(axis=0)


        def gap(yes_in_b):
            return yes_in_b / n_b - (yes - yes_in_b) / n_a


        def extreme(gaps):
            return {s.extreme_code("1e-13")}


        observed, counts = gap(table[0, 0]), np.arange(n_b + 1)
        chances = stats.hypergeom.pmf(counts, yes + no, yes, n_b)
        results = {{"gap": observed, "p": chances[extreme(gap(counts))].sum()}}
        results["p_fisher"] = stats.fisher_exact(table, alternative="{s.alternative}").pvalue

        # Newcombe's interval combines the two Wilson intervals.
        b, a = (stats.binomtest(k, k + rest) for k, rest in table)
        (b_low, b_high), (a_low, a_high) = (x.proportion_ci(method="wilson") for x in (b, a))
        results["low"] = observed - np.hypot(b.statistic - b_low, a_high - a.statistic)
        results["high"] = observed + np.hypot(b_high - b.statistic, a.statistic - a_low)
        """,
        simulated if s.draws else "",
    )


def _pair(heads: int, tosses: int, reference: int, of: int) -> dict[str, object]:
    return {"heads": heads, "tosses": tosses, "reference": reference, "reference_tosses": of}


VIEW = View(
    slug="coins",
    title="Two coins",
    hint=_hint,
    settings=Coins,
    draw=coins,
    examples={
        "5 heads in 7 against 3 in 7": {},
        "The same, one-sided": {"alternative": "greater"},
        "26 in 40 against 24 in 40, one-sided": {**_pair(26, 40, 24, 40), "alternative": "greater"},
        "Fisher's p differs: 5 in 5 against 4 in 10": _pair(5, 5, 4, 10),
        "Real data: smokers at lunch and dinner": {"data": "tips"},
    },
    prediction=Prediction(
        id="permutation-sweep",
        prompt=(
            "Your coin gives **3 heads in 3** and the reference coin **0 in 3**: the largest gap "
            "there could be. What share of shuffles makes a gap that large, either way?"
        ),
        label="Share of shuffles",
        scale=(0, 100, 1),
        unit="%",
        settings=_pair(3, 3, 0, 3),
        answer=_chance_of_a_sweep,
        mark=_mark_chance,
        confronts="big-gap-small-p",
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1**. The same 8 heads and 6 tails are dealt out again, seven to each coin. "
            "Keep going: the dots fill the bars, which count all 3,432 possible deals.",
        ),
        Step(
            "Look only upwards",
            {"alternative": "greater"},
            "Counting only the upper tail halves p, from 0.592 to 0.296. But the question was "
            "whether the coins **differ**, and the opposite gap would have surprised you as "
            "much. Choose the tail before you toss.",
            confronts="tail-afterwards",
        ),
        Step(
            "Toss ten times as often",
            _pair(50, 70, 30, 70),
            "The gap in shares is just what it was, but shuffling now seldom makes one so large: "
            "p is about 0.001. It took more **tosses**. More shuffles would have left p at 0.592.",
            confronts="shuffles-are-data",
        ),
    ],
    maths=_maths,
    script=_script,
)
