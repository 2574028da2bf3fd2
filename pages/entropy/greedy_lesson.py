"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.entropy.greedy import SAMPLES, Greedy, greedy
from stats_engine.chessboard import true_first_gain
from stats_engine.simulation import simulated_mean


def _average(s: Greedy) -> Answer:
    return Answer(
        100 * simulated_mean(np.array(list(s.accuracies()))[:, 0]).value,
        "More points do not help. In truth every first cut gains 0, so the greedy tree still "
        "cuts wherever luck has left a lump, and that is often near an edge.",
    )


def _mark(figure: Figure, s: Greedy, guess: float) -> None:
    guess_upright(figure.panels[0], guess / 100, f"your guess: {guess:.0f}%")


def _maths(s: Greedy) -> str:
    c, (hasty, patient) = s.crossing / 100, s.trees
    return rf"""
Points are spread evenly, and one is a square if just one of $x$ and $y$ exceeds {s.crossing}. Write
$c = {c}$ for that as a share, and $H(p)$ for the entropy of shares $p$ and $1 - p$. Squares make up
$2c(1 - c)$ of the whole. Cut at $x = {s.crossing}$, and they make up $1 - c$ of one side and $c$ of
the other, so in the population

$$
\text{{gain}} = H\big(2c(1 - c)\big) - H(c) = {tex(true_first_gain(c))} \text{{ bits}}
$$

No other first cut gains more. At $c = 0.5$ that gain is 0, and yet a second cut on each side, at
$y = 50$, makes every group pure.

A **greedy** tree takes the largest gain now, and never goes back. In one sample of {s.n} points,
that is {tex(hasty.first_gain)} bits. The tree that **looks ahead** tries every first cut with its
best second cuts, and keeps the one that leaves least entropy after both. Its first cut gains
{tex(patient.first_gain)} bits.

**So why be greedy?** Each level of looking ahead multiplies the work by about the number of
possible cuts, and on most data useful columns show some gain alone.

**Greed assumes** just that: a column that matters helps by itself.

**It misleads** when columns matter only together, which in a regression is an interaction with no
main effects. A gain near 0 does not show that a column is useless, and a gain above 0 in a sample
does not show that a cut is real. With only two columns a deeper tree can recover; among many
irrelevant ones, it may never find the pair.
"""


_TREES = """
def fit(points, classes, depth):
    tree = DecisionTreeClassifier(criterion="entropy", max_depth=depth, random_state=0)
    return tree.fit(points, classes)

def total_entropy(rows, ones):
    return n_log_n[rows] - n_log_n[ones] - n_log_n[rows - ones]

def least_entropy(sides, points, classes):
    "For each row of sides, what the best cut of those points leaves."
    order = points.argsort(axis=0).T
    rows, ones = sides[:, order].cumsum(2), (sides & classes)[:, order].cumsum(2)
    rest = total_entropy(rows[..., -1:] - rows, ones[..., -1:] - ones)
    return (total_entropy(rows, ones) + rest).min(axis=(1, 2))

def gain(left, classes):
    before = total_entropy(classes.size, classes.sum())
    after = sum(total_entropy(side.sum(), classes[side].sum()) for side in (left, ~left))
    return (before - after) / classes.size / np.log(2)

def truth(points):
    return (points > crossing).sum(axis=1) == 1

def compare(points):
    classes, ordered = truth(points), np.sort(points, axis=0)
    greedy = fit(points, classes, depth)
    middles = (ordered[:-1] + ordered[1:]) / 2
    cuts = [(column, cut) for column in (0, 1) for cut in middles[:, column]]
    lefts = np.array([points[:, column] <= cut for column, cut in cuts])
    remaining = least_entropy(lefts, points, classes) + least_entropy(~lefts, points, classes)
    best = remaining.round(9).argmin()
    (column, cut), left = cuts[best], lefts[best]
    halves = [fit(points[side], classes[side], 1) for side in (left, ~left)]

    # Exact accuracy: a grid of cells that no boundary crosses, each weighted by its area.
    thresholds = np.concatenate([each.tree_.threshold for each in (greedy, *halves)])
    edges = np.unique([0, 1, crossing, cut, *thresholds.clip(0, 1)])
    centres = (edges[:-1] + edges[1:]) / 2
    cells = np.stack(np.meshgrid(centres, centres), axis=-1).reshape(-1, 2)
    areas = np.outer(np.diff(edges), np.diff(edges)).ravel()
    ahead = np.where(cells[:, column] <= cut, *(half.predict(cells) for half in halves))
    first = points[:, greedy.tree_.feature[0]] <= greedy.tree_.threshold[0]
    return {
        "greedy_first_gain": gain(first, classes),
        "look_ahead_first_gain": gain(left, classes),
        "greedy_accuracy": areas @ (greedy.predict(cells) == truth(cells)),
        "look_ahead_accuracy": areas @ (ahead == truth(cells)),
    }
"""


def _script(s: Greedy) -> str:
    repeated = f"""
        rng = np.random.default_rng({s.seed})
        runs = [compare(rng.random(({s.n}, 2))) for _ in range({SAMPLES})]
        names = "greedy_accuracy", "look_ahead_accuracy"
        results = {{name: np.mean([run[name] for run in runs]) for name in names}}
        """
    once = (
        f"points = {array_code(s.board.points.ravel())}.reshape(-1, 2)\nresults = compare(points)"
    )
    return code(
        """
        import numpy as np
        from scipy.special import xlogy
        from sklearn.tree import DecisionTreeClassifier
        """,
        f"# x and y run from 0 to 1 here.\ncrossing, depth = {s.crossing / 100}, {s.depth}",
        f"counts = np.arange({s.n} + 1)\nn_log_n = xlogy(counts, counts)",
        _TREES,
        repeated if s.repeat else once,
    )


VIEW = View(
    slug="greedy",
    title="When greed fails",
    hint="Two levels of questions can sort these shapes. Move the crossing: when does greed work?",
    settings=Greedy,
    draw=greedy,
    examples={
        "A chessboard": {"crossing": 50},
        "Off centre": {"crossing": 70},
        "A deep greedy tree": {"depth": 8},
    },
    prediction=Prediction(
        id="entropy-more-points",
        prompt=(
            "Give the greedy tree of two levels **twice as many points** from the chessboard, 240. "
            f"Averaged over {SAMPLES} samples, what share of new points does it get right?"
        ),
        label="Accuracy",
        scale=(40, 100, 1),
        unit="%",
        settings={"n": 240, "repeat": True},
        answer=_average,
        mark=_mark,
        confronts="greedy-is-best",
    ),
    steps=[
        Step(
            "Ask just one question",
            {"depth": 1},
            "The cut gains 0.036 bits in the sample, yet is right on exactly half of new points, "
            "like a coin. The best of many cuts nearly always gains something.",
            confronts="gain-is-real",
        ),
        Step(
            "See whether it was bad luck",
            {"repeat": True},
            "The greedy tree averages about 63%, and one of the same depth that looks ahead about "
            "99%. The best step each time does not make the best tree.",
            confronts="greedy-is-best",
        ),
        Step(
            "Let it ask more questions",
            {"depth": 6},
            "After wasting its first cuts, it finds most of the pattern. It needs a larger tree "
            "than the pattern does, and one that is harder to read.",
        ),
        Step(
            "Move the crossing off centre",
            {"crossing": 70, "repeat": True},
            "Now one cut alone has a real gain, and the greedy tree averages about 95%. This is "
            "why greed usually works.",
        ),
    ],
    maths=_maths,
    script=_script,
)
