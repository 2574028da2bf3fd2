"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.roc.cases import cases_code
from pages.roc.threshold import Threshold, counts_of, threshold
from stats_engine.confusion import by_class

TABLES = {
    "Real: tumour biopsies": {"data": "tumours"},
    "Real: a penguin's sex from its mass": {"data": "penguins"},
    "12 cases with tied scores": {"data": "ties"},
}


def _false_alarms(s: Threshold) -> Answer:
    return Answer(
        counts_of(s).fp,
        "The last few ill patients score like typical healthy ones, so each one caught costs "
        "several false alarms. A threshold only trades one mistake for the other.",
    )


def _mark(figure: Figure, s: Threshold, guess: float) -> None:
    """A bracket over the healthy patients whom the guess would flag."""
    healthy = np.sort(by_class(s.cases.labels, s.cases.scores)[1])[::-1]
    panel, lowest = figure.panels[0], healthy[max(0, int(guess) - 1)]
    panel.bracket(lowest, healthy[0], 0.37, Colour.GUESS, width=3)
    panel.label(lowest, 0.37, f"your guess: {guess:.0f}", Colour.GUESS, "left")


def _fraction(part: float, whole: float) -> str:
    value = f"= {tex(part / whole)}" if whole else r"\text{ (undefined)}"
    return rf"\frac{{{part}}}{{{whole}}} {value}"


def _maths(s: Threshold) -> str:
    c = counts_of(s)
    return rf"""
A case is flagged if its score is at least the threshold. Of the real positives, and of the real
negatives, the shares decided rightly are

$$
\text{{recall}} = \frac{{TP}}{{TP + FN}} = {_fraction(c.tp, c.tp + c.fn)}
$$
$$
\text{{specificity}} = \frac{{TN}}{{TN + FP}} = {_fraction(c.tn, c.tn + c.fp)}
$$

Precision starts from the alarms instead. F1 is the harmonic mean of precision and recall, so it is
low if either is, and it ignores the true negatives.

$$
\text{{precision}} = \frac{{TP}}{{TP + FP}} = {_fraction(c.tp, c.tp + c.fp)}
$$
$$
F_1 = \frac{{2\,TP}}{{2\,TP + FP + FN}} = {_fraction(2 * c.tp, 2 * c.tp + c.fp + c.fn)}
$$

**This is a hypothesis test**, made once for each case. The null is "this one is negative".

| Here | In a test |
| --- | --- |
| Score, threshold | Test statistic, critical value |
| False positive | Type I error |
| False negative | Type II error |
| 1 − specificity | $\alpha$ |
| Recall, or sensitivity | Power |

**It assumes** that the true classes are right, and that these cases are like the ones to come.

**It misleads** when one class is rare, for then always naming the other has a high accuracy. And
a model's scores on the rows that it was fitted to flatter it: use held-out rows.
"""


def _script(s: Threshold) -> str:
    return code(
        cases_code(s, "from sklearn import metrics"),
        f"""
        flagged = scores >= {s.cut!r}
        tn, fp, fn, tp = metrics.confusion_matrix(labels, flagged).ravel()
        results = {{"tp": tp, "fp": fp, "fn": fn, "tn": tn}}
        results["recall"] = tp / (tp + fn)
        results["specificity"] = tn / (tn + fp)
        if flagged.any():  # Otherwise it is 0/0, which scikit-learn would report as 0.
            results["precision"] = tp / (tp + fp)
        results["f1"] = metrics.f1_score(labels, flagged)
        results["accuracy"] = metrics.accuracy_score(labels, flagged)
        """,
    )


_ALWAYS_NO = {"n": 40, "ill": 5, "threshold": 100}

VIEW = View(
    slug="threshold",
    title="Threshold",
    hint="Drag the threshold. Everybody to its right is flagged. Can you avoid every red mistake?",
    settings=Threshold,
    draw=threshold,
    examples={
        **TABLES,
        "Always say no: 95% accurate": _ALWAYS_NO,
        "A useless test": {"separation": 0, "threshold": 35},
    },
    prediction=Prediction(
        id="roc-catch-all",
        prompt=(
            "A weaker test puts the ill only **1 SD** above the healthy. You lower the threshold "
            "until it catches **all 40** ill patients. How many of the 60 healthy are flagged too?"
        ),
        label="False alarms",
        scale=(0, 60, 1),
        settings={"separation": 1, "threshold": 24},
        answer=_false_alarms,
        mark=_mark,
        confronts="threshold-cuts-both",
    ),
    steps=[
        Step(
            "Raise no false alarm",
            {"threshold": 59},
            "Precision is 100%: every alarm is real. But recall is 40%, so most of the ill are "
            "sent home. The two answer different questions.",
            confronts="precision-is-recall",
        ),
        Step(
            "Miss nobody",
            {"threshold": 34},
            "Now recall is 100%, and 35 healthy people are flagged. Fewer type II errors mean more "
            "type I errors, just as when a test's α is raised.",
            confronts="threshold-cuts-both",
        ),
        Step(
            "Use a better test",
            {"separation": 3.5, "threshold": 50},
            "Misses and false alarms have both fallen. No threshold could do that: it takes scores "
            "that overlap less.",
        ),
        Step(
            "Always say no",
            _ALWAYS_NO,
            "Only 2 of these 40 are ill, so flagging nobody is 95% accurate and catches nobody. "
            "Compare any accuracy with that of always naming the larger class.",
            confronts="accuracy-is-enough",
        ),
    ],
    maths=_maths,
    script=_script,
)
