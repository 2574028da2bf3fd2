"""View 1: one threshold, and the two kinds of mistake that it trades."""

from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import counted, plain, sentences
from pages.roc.cases import Cut, Sampled
from pages.roc.marks import draw_scores, draw_threshold, matrix, rate, thinning_note
from stats_engine.confusion import Confusion, confusion_at

RATES = {
    "recall": "Recall",
    "specificity": "Specificity",
    "precision": "Precision",
    "f1": "F1",
    "accuracy": "Accuracy",
}


class Threshold(Cut, Sampled):
    pass


def counts_of(s: Threshold) -> Confusion:
    return confusion_at(s.cases.labels, s.cases.scores, s.cut)


def threshold(s: Threshold) -> Scene:
    counts, figure = counts_of(s), Figure()
    panel = figure.panel(s.axis, title=s.cases.title)
    panel.hline(0.5, Colour.MUTED, width=1, dash="solid")
    draw_scores(panel, s, s.cut)
    draw_threshold(panel, s.cut)
    (ill, healthy), left, right = s.nouns, panel.x.low, panel.x.high
    panel.label(left, 0.93, f"{ill}, missed: {counts.fn:,}", Colour.EXTREME, "right")
    panel.label(right, 0.93, f"{ill}, caught: {counts.tp:,}", Colour.SAMPLE, "left")
    panel.label(left, 0.43, f"{healthy}, cleared: {counts.tn:,}", Colour.MUTED, "right")
    panel.label(right, 0.43, f"false alarms: {counts.fp:,}", Colour.EXTREME, "left")
    rates = {name: getattr(counts, name) for name in RATES}
    colours = {"recall": Colour.SAMPLE, "specificity": Colour.MUTED}
    return Scene(
        figure,
        reading=_reading(s, counts),
        keys=[Key(RATES[name], rate(value), colours.get(name)) for name, value in rates.items()],
        numbers=vars(counts) | {name: value for name, value in rates.items() if value is not None},
        grid=matrix(s, counts),
        note=sentences(
            "The confusion matrix counts true and false positives and negatives (TP, FP, TN, FN). "
            "F1 blends precision and recall; accuracy is the share of decisions that are right.",
            thinning_note(s),
            s.cases.note,
        ),
    )


def _reading(s: Threshold, counts: Confusion) -> str:
    (ill, healthy), flagged = s.nouns, int(counts.tp + counts.fp)
    return sentences(
        f"Flagging scores of {plain(s.cut)} or more catches {counts.tp:,} of the "
        f"{counts.tp + counts.fn:,} {ill} (recall) and clears {counts.tn:,} of the "
        f"{counts.tn + counts.fp:,} {healthy} (specificity).",
        f"The {ill} make up {counts.tp:,} of the {flagged:,} flagged (precision)."
        if flagged
        else "Nobody is flagged, so precision is 0 ÷ 0: undefined.",
        f"That leaves {counted(int(counts.fp), 'false alarm')} (type I errors) and "
        f"{counted(int(counts.fn), 'miss', 'misses')} (type II errors).",
    )
