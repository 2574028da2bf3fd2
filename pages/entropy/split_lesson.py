"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.entropy.split import WORDS, sides, split
from pages.entropy.split_settings import Split


def _gain(s: Split) -> Answer:
    return Answer(
        sides(s)[1].gain,
        "A mix of 8 to 2 still has 0.722 bits of entropy, so most of the uncertainty remains. "
        "Gain is entropy removed, not the share that is sorted rightly.",
    )


def _mark(figure: Figure, s: Split, guess: float) -> None:
    panel = figure.panels[1]
    panel.hline(guess, Colour.GUESS, width=2.5)
    panel.label(panel.x.at(0.2), guess, f"your guess: {guess:.2f}", Colour.GUESS)


def _maths(s: Split) -> str:
    (counts, result), (measure, gain, _) = sides(s), WORDS[s.criterion]
    left, right = (
        rf"\tfrac{{{size}}}{{{counts.sum()}}} \times {tex(each)}"
        for size, each in zip(counts.sum(axis=1), result.children, strict=True)
    )
    return rf"""
Let $I$ be the {measure} of the **class labels** in a group. The {gain} is $I$ before the split,
less its average afterwards, with each side weighted by its share of the rows.

$$
\begin{{aligned}} \text{{gain}} &= I - \tfrac{{n_L}}{{n}} I_L - \tfrac{{n_R}}{{n}} I_R \\
&= {tex(result.parent)} - {left} \\ &\quad - {right} \\ &= {tex(result.gain)} \end{{aligned}}
$$

It is never negative, and is 0 just when no side's class shares differ from the whole's. A tree
tries a cut midway between each pair of neighbouring values in every column, or divides a column's
categories into two sets. It keeps the largest gain, and starts again on each side. Only the order
of the values matters, so rescaling a column, or taking logarithms of a positive one, changes no
gain.

**This is a test of independence in disguise.** For the table of side against class,
$2n \ln 2$ times the information gain is the likelihood-ratio statistic $G^2$, a close relative of
chi-square. But the usual p-value does not hold for a cut that was chosen as the best of many.

**It assumes** that these rows are like the ones to come.

**It misleads** because the best gain is measured on the rows that chose it. A column of pure noise
nearly always gains something, and the more distinct values it has, the more it tends to gain.
Judge a tree on held-out rows. Note too that scikit-learn uses Gini unless told otherwise.
"""


def _script(s: Split) -> str:
    formula = {"entropy": "stats.entropy(shares, base=2)", "gini": "1 - (shares**2).sum(axis=0)"}
    placed = "# Categories are numbered 0.5, 1.5, ... in their order on the chart.\n"
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"{placed if s.line.categories else ''}x = {array_code(s.line.values)}",
        f"classes = {array_code(s.line.classes)}\ncut = {s.threshold!r}",
        f"""
        def total_impurity(counts):
            "Impurity times size, for each column of class counts."
            sizes = counts.sum(axis=0)
            shares = counts[:, sizes > 0] / sizes[sizes > 0]
            total = np.zeros(sizes.size)
            total[sizes > 0] = {formula[s.criterion]}
            return total * sizes
        """,
        """
        # The cut on screen, then every cut there is.
        cuts = np.append(cut, np.unique(x))
        groups = [np.sort(x[classes == each]) for each in np.unique(classes)]
        everyone = np.array([[group.size] for group in groups])
        left = np.array([np.searchsorted(group, cuts, side="right") for group in groups])
        before = total_impurity(everyone)[0] / x.size
        after = (total_impurity(left) + total_impurity(everyone - left)) / x.size
        results = {"before": before, "after": after[0], "gain": before - after[0]}
        results["best_gain_of_column"] = before - after.min()
        """,
    )


_REVISED = {"data": "students", "column": "revised", "cut": 1}

VIEW = View(
    slug="split",
    title="Drag the split",
    hint=lambda s: (
        "This is the tree's split. Turn the switch off to drag it yourself."
        if s.greedy
        else "Drag the split to unmix the classes. Then try another column: can you beat it?"
    ),
    settings=Split,
    draw=split,
    examples={
        "20 students, by hand": _REVISED,
        "Real: penguins by island": {"column": "island", "cut": 1},
        "Real: irises, where two columns tie": {"data": "iris", "greedy": True},
        "Real: tumour biopsies": {"data": "tumours", "greedy": True},
        "Real: wines, by entropy": {"data": "wines", "greedy": True},
        "Real: wines, by Gini": {"data": "wines", "greedy": True, "criterion": "gini"},
    },
    prediction=Prediction(
        id="entropy-eight-to-two",
        prompt=(
            "Of 20 students, half passed: 1 bit of entropy. Of the 10 who revised, **8 passed**; "
            "of the other 10, **2** did. How much of that bit does “Did they revise?” remove?"
        ),
        label="Information gain (bits)",
        scale=(0.0, 1.0, 0.02),
        settings=_REVISED,
        answer=_gain,
        mark=_mark,
    ),
    steps=[
        Step(
            "Cut off a pure sliver",
            {"cut": 34},
            "The left side is perfectly pure, but holds 4 penguins of 342. Each side counts by its "
            "size, so the gain is only 0.014 bits.",
            confronts="purest-side-wins",
        ),
        Step(
            "Let the tree choose",
            {"greedy": True},
            "Flipper length wins with 0.811 bits, by parting nearly all the Gentoos from the rest. "
            "Even this best split leaves two species mixed, for the next question to sort.",
        ),
        Step(
            "Ask about the most varied column",
            {"data": "students", "column": "bus", "cut": 2},
            "Bus route varies most, yet half pass on every route, so every split gains 0. What "
            "counts is the entropy of the classes, not of the column.",
            confronts="column-entropy-decides",
        ),
        Step(
            "Ask about the least varied",
            {"data": "students", "column": "hand", "cut": 1},
            "Writing hand has the lowest entropy of any column, and it too gains 0. Now choose "
            "Revised, which tells you about passing.",
            confronts="column-entropy-decides",
        ),
    ],
    maths=_maths,
    script=_script,
)
