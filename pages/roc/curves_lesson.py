"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.roc.cases import cases_code
from pages.roc.curves import curves
from pages.roc.marks import mark_guess, rate
from pages.roc.threshold import Threshold, counts_of
from pages.roc.threshold_lesson import TABLES

_RARE = {"n": 2000, "ill": 2}


def _average_precision(s: Threshold) -> Answer:
    return Answer(
        s.curve.average_precision,
        "The AUC has hardly moved, because each axis of the ROC curve is a rate within one class. "
        "Precision mixes the classes, and the healthy are now 49 to 1.",
    )


def _maths(s: Threshold) -> str:
    curve, counts = s.curve, counts_of(s)
    return rf"""
Start with a threshold above every score, and lower it. Each of the $P = {curve.tp[-1]}$ positives
that it passes moves the **ROC curve** up by $1/P$. Each of the $N = {curve.fp[-1]}$ negatives moves
it right by $1/N$. A score that both classes share moves it diagonally.

$$
\text{{across: }} \frac{{FP}}{{N}} = \frac{{{counts.fp}}}{{{curve.fp[-1]}}} \qquad
\text{{up: }} \frac{{TP}}{{P}} = \frac{{{counts.tp}}}{{{curve.tp[-1]}}}
$$

So it is a plot of a test's power against its $\alpha$. Only the order of the scores matters.

The **precision–recall curve** has a point $(r_i, p_i)$ for each threshold. Its area, taken in
steps, is the average precision:

$$
\sum_i (r_i - r_{{i-1}})\, p_i = {tex(curve.average_precision)}
$$

**Guessing** flags both classes at the same rate. That is the ROC's diagonal, and a precision equal
to the share of positives, here {rate(float(curve.precision[-1]))}.

**It misleads** when positives are rare: a small false positive rate of very many negatives can
swamp them, and the ROC curve will not show it. Precision–recall does, but for that reason it
cannot be compared between data sets with different shares of positives.
"""


def _script(s: Threshold) -> str:
    return code(
        cases_code(s, "from sklearn import metrics"),
        f"""
        # The points of the two curves, for a plot.
        fpr, tpr, _ = metrics.roc_curve(labels, scores, drop_intermediate=False)
        precision, recall, _ = metrics.precision_recall_curve(labels, scores)

        threshold = {s.cut!r}
        results = {{
            "recall": np.mean(positives >= threshold),
            "false_positive_rate": np.mean(negatives >= threshold),
            "auc": metrics.roc_auc_score(labels, scores),
            "average_precision": metrics.average_precision_score(labels, scores),
        }}
        """,
    )


VIEW = View(
    slug="curves",
    title="Curves",
    hint="Drag the threshold from right to left, and watch the big dots trace each curve.",
    settings=Threshold,
    draw=curves,
    examples={**TABLES, "6 cases ranked backwards": {"data": "backwards"}, "A rare illness": _RARE},
    prediction=Prediction(
        id="roc-rare-precision",
        prompt=(
            "Where 40% of patients are ill, the area under each curve is about 0.9. The same test "
            "is now used where only **2%** are ill. What is the area under precision–recall?"
        ),
        label="Average precision",
        scale=(0, 1, 0.01),
        settings=_RARE,
        answer=_average_precision,
        mark=lambda figure, s, guess: mark_guess(figure.panels[2], guess, plain(guess)),
        confronts="auc-follows-prevalence",
    ),
    steps=[
        Step(
            "Walk through 12 cases",
            {"data": "ties", "threshold": 0.91},
            "Lower the threshold slowly. The ROC dot steps up at a positive, right at a negative, "
            "and diagonally where the two share a score.",
        ),
        Step(
            "Choose a silly threshold",
            {"threshold": 10},
            "Everybody is flagged, and the AUC is just what it was. It sums up all thresholds, so "
            "it cannot choose one: that takes costs.",
            confronts="auc-sets-threshold",
        ),
        Step(
            "Make the test useless",
            {"separation": 0, "n": 2000, "threshold": 35},
            "Both curves lie along their guessing lines. A useless score has an AUC near 0.5, not "
            "0, and any recall you like, at the same rate of false alarms.",
        ),
        Step(
            "Make the illness rare",
            _RARE,
            "The ROC curve looks as good as ever, yet about 9 alarms in 10 are false. Only the "
            "precision–recall curve shows it.",
            confronts="good-test-sure-alarm",
        ),
    ],
    maths=_maths,
    script=_script,
)
