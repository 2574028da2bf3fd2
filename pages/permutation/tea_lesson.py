"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.permutation.tea import Tasting, tea
from stats_engine.fisher import tasting_ways


def _chance_as_good(s: Tasting) -> Answer:
    return Answer(
        100 * s.null.fisher_p("greater"),
        "225 ways find exactly 4, 36 find 5 and 1 finds all 6: that is 262 of the 924. A pure "
        "guesser already finds 3 on average, so 4 is nothing special.",
    )


def _mark_share(figure: Figure, s: Tasting, guess: float) -> None:
    """The point with the guessed share of the bars' area to its right."""
    ways = tasting_ways(s.cups)
    left = sum(ways) * guess / 100
    for score in range(s.cups, -1, -1):
        if left <= ways[score]:
            break
        left -= ways[score]
    panel, cut = figure.panels[-1], score + 0.5 - left / ways[score]
    guess_upright(panel, cut, f"your {plain(guess)}% lies right of here", height=0.8)


def _maths(s: Tasting) -> str:
    ways, n = tasting_ways(s.cups), s.cups
    as_good = ways[s.right :]
    added = " + ".join(map(str, as_good)) if len(as_good) <= 4 else sum(as_good)
    return rf"""
The cups are served in a random order. If she cannot tell them apart, that alone makes all
$\binom{{{2 * n}}}{{{n}}} = {sum(ways)}$ ways to pick {n} equally likely. To find exactly
$k$, she picks $k$ of the milk-first cups and ${n} - k$ of the others:

$$
\text{{ways}}(k) = \binom{{{n}}}{{k}} \binom{{{n}}}{{{n} - k}}
$$

p adds up her own score and every better one:

$$
p = \frac{{{added}}}{{{sum(ways)}}} = {tex(s.null.fisher_p("greater"))}
$$

This is **Fisher's exact test**, a permutation test of a 2 × 2 table:

| | Picked | Not picked |
| --- | ---: | ---: |
| Milk first | {s.right} | {n - s.right} |
| Tea first | {n - s.right} | {s.right} |

It is one-sided because only a **high** score supports her claim, as was settled before she tasted.
The two-sided p is ${tex(s.null.fisher_p())}$.

**It assumes** a random order, and that she picks exactly {n}. Her answers are then not independent
coin tosses, so the binomial test does not apply.

**It cannot succeed** with too few cups: p is never below $1/{sum(ways)}$ here.
"""


def _script(s: Tasting) -> str:
    return code(
        "from math import comb\n\nfrom scipy import stats",
        f"""
        cups, right = {s.cups}, {s.right}
        ways = [comb(cups, k) * comb(cups, cups - k) for k in range(cups + 1)]
        table = [[right, cups - right], [cups - right, right]]
        results = {{"ways": sum(ways), "as_good": sum(ways[right:])}}
        results["p"] = stats.fisher_exact(table, alternative="greater").pvalue
        """,
    )


VIEW = View(
    slug="tea",
    title="Tea tasting",
    hint="A lady says she can taste whether the milk went in first. Slide her score: is it luck?",
    settings=Tasting,
    draw=tea,
    examples={
        "Fisher's tea tasting: all 8 cups right": {},
        "One mistake in 8 cups": {"right": 3},
        "One mistake in 12 cups": {"cups": 6, "right": 5},
        "Only 4 cups": {"cups": 2, "right": 2},
    },
    prediction=Prediction(
        id="permutation-tea",
        prompt=(
            "With **12 cups**, 6 of each kind, she finds **4 of the 6** milk-first cups. How often "
            "would a pure guesser do at least that well?"
        ),
        label="Chance for a guesser",
        scale=(0, 100, 1),
        unit="%",
        settings={"cups": 6, "right": 4},
        answer=_chance_as_good,
        mark=_mark_share,
    ),
    steps=[
        Step(
            "Let her miss one",
            {"right": 3},
            "Sixteen ways find exactly 3, and one finds all 4. p counts them **both**: 17/70 = "
            "0.243. With eight cups, only a perfect score is convincing.",
            confronts="ties-do-not-count",
        ),
        Step(
            "Pour only four cups",
            {"cups": 2, "right": 2},
            "She is perfect, yet one guesser in six would be too. No taster could pass this test, "
            "so failing it says nothing against her.",
            confronts="large-p-no-effect",
        ),
        Step(
            "Pour twelve cups",
            {"cups": 6, "right": 5},
            "Now she can miss one and still reach p = 37/924 = 0.040. More cups give a good but "
            "imperfect taster a fair chance.",
        ),
    ],
    maths=_maths,
    script=_script,
)
