"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import percent
from stats_engine.confusion import Confusion

MISCONCEPTIONS = {
    "threshold-cuts-both": "A well-chosen threshold reduces both kinds of mistake.",
    "precision-is-recall": "Precision and recall are the same share.",
    "accuracy-is-enough": "A high accuracy means a useful classifier.",
    "auc-sets-threshold": "The AUC says where to put the threshold.",
    "auc-is-accuracy": "The AUC is the share of cases classified rightly.",
    "auc-follows-prevalence": "The AUC falls when positives are rare.",
    "good-test-sure-alarm": "An alarm from a good test is probably real, however rare the illness.",
}


def _share(value: float | None) -> str:
    return percent(value or 0)


def which_is_precision(rng: Generator) -> Question:
    # These ranges keep precision below recall, and recall below accuracy.
    tp, fp, fn, tn = rng.integers([30, 25, 10, 350], [50, 40, 16, 500]).tolist()
    counts = Confusion(tp, fp, fn, tn)
    return Question(
        f"A filter flags {tp} spam messages and {fp} good ones. It lets {fn} spam messages and "
        f"{tn} good ones through. What is its precision?",
        Option(_share(counts.precision), f"Of the {tp + fp} flagged, {tp} are spam: TP/(TP + FP)."),
        [
            Option(
                _share(counts.recall),
                f"That is recall, {tp} of the {tp + fn} spam messages. Precision starts from "
                "the flagged ones.",
                "precision-is-recall",
            ),
            Option(
                _share(counts.accuracy),
                "That is accuracy, the share of all decisions that are right. The many good "
                "messages let through keep it high, and precision ignores them.",
                "accuracy-is-enough",
            ),
        ],
    )


def raising_the_threshold(rng: Generator) -> Question:
    before = int(rng.integers(30, 60))
    after = before + int(rng.integers(5, 20))
    return Question(
        f"A bank blocks payments with a fraud score of {before} or more, and raises that to "
        f"{after}. Honest and fraudulent payments both occur in between. Taking “honest” as the "
        "null hypothesis, what happens?",
        Option(
            "Fewer type I errors and more type II errors",
            "Fewer honest payments are blocked (false positives), and more fraud is missed.",
        ),
        [
            Option(
                "Fewer type I errors and fewer type II errors",
                "The fraud between the two thresholds now gets through. Only a better score can "
                "reduce both.",
                "threshold-cuts-both",
            ),
            Option(
                "More type I errors and fewer type II errors",
                "A type I error rejects a true null: it blocks an honest payment. A higher "
                "threshold blocks fewer.",
            ),
        ],
    )


def meaning_of_auc(rng: Generator) -> Question:
    auc = int(rng.integers(68, 95))
    return Question(
        f"A model that scores patients for an illness has an AUC of 0.{auc}. What does that say?",
        Option(
            f"An ill patient outscores a healthy one in {auc}% of pairs",
            "The AUC is about the order of the scores, with a tie counted as half.",
        ),
        [
            Option(
                f"The model gives the right verdict for {auc}% of patients",
                "That is accuracy, which needs a threshold and changes with it. The AUC has none.",
                "auc-is-accuracy",
            ),
            Option(
                f"The best cut-off for the model's scores is at 0.{auc}",
                "The AUC sums up every cut-off. The best one depends on prevalence and costs.",
                "auc-sets-threshold",
            ),
        ],
    )


def a_positive_result(rng: Generator) -> Question:
    ill, recall, fpr = rng.integers([2, 80, 4], [10, 91, 10]).tolist()
    counts = Confusion.expected(recall / 100, fpr / 100, ill / 1000, cases=100_000)
    return Question(
        f"{ill} people in 1,000 have an illness. A test flags {recall}% of the ill and {fpr}% of "
        "the healthy. What share of those flagged are ill?",
        Option(
            f"About {counts.precision or 0:.0%}",
            f"In 100,000 people there are {counts.tp:,.0f} real alarms and {counts.fp:,.0f} false.",
        ),
        [
            Option(
                f"About {recall}%",
                "That is the share of the ill who are flagged. The question runs the other way.",
                "precision-is-recall",
            ),
            Option(
                f"About {100 - fpr}%",
                f"That is the specificity. The healthy are so many that {fpr}% of them far "
                "outnumber the ill.",
                "good-test-sure-alarm",
            ),
        ],
    )


def a_high_accuracy(rng: Generator) -> Question:
    faulty = int(rng.integers(2, 8))
    return Question(
        f"{faulty}% of a factory's parts are faulty. A model sorts parts into faulty and sound "
        f"with {100 - faulty}% accuracy. What share of the faulty parts does it catch?",
        Option(
            "There is no telling: it may be none",
            f"Calling every part sound is {100 - faulty}% accurate too. Ask for the recall.",
        ),
        [
            Option(
                f"About {100 - faulty}%, the same as its accuracy",
                "Accuracy is a weighted average over both classes, and the sound parts carry "
                "nearly all the weight.",
                "accuracy-is-enough",
            ),
            Option(
                "At least half, since it beats a coin",
                "When one class is rare, the rule to beat is naming the common one every time, "
                "not tossing a coin.",
            ),
        ],
    )


QUESTIONS = [
    which_is_precision,
    raising_the_threshold,
    meaning_of_auc,
    a_positive_result,
    a_high_accuracy,
]
