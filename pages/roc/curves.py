"""View 2: every threshold at once, as the ROC curve and the precision–recall curve."""

import numpy as np

from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import number, plain, sentences
from pages.roc import marks
from pages.roc.marks import rate
from pages.roc.threshold import Threshold, counts_of
from stats_engine.confusion import Confusion
from stats_engine.roc import RocCurve

_SPLIT = 0.36


def curves(s: Threshold) -> Scene:
    curve, counts, figure = s.curve, counts_of(s), Figure()
    top = marks.strip_panel(figure, s, _SPLIT)
    marks.draw_scores(top, s, s.cut, size=6.5)
    marks.draw_threshold(top, s.cut)

    recall, fpr = map(float, curve.rates_at(s.cut))
    roc = marks.roc_panel(figure, curve, (0, 0.5, _SPLIT, 1), title="ROC curve")
    roc.line([0, fpr, fpr], [recall, recall, 0], Colour.THEORY, width=1, dash="dot")
    roc.points(fpr, recall, Colour.THEORY, size=13)
    roc.label(0.55, 0.45, "guessing", Colour.MUTED, "right")
    _draw_precision(figure, curve, counts)

    numbers = {"recall": recall, "false_positive_rate": fpr, "auc": curve.auc}
    return Scene(
        figure,
        reading=_reading(s, counts),
        keys=[
            Key("Recall", rate(recall), Colour.THEORY),
            Key("False positive rate", rate(fpr), Colour.THEORY),
            Key("Precision", rate(counts.precision), Colour.THEORY),
            Key("Area under ROC (AUC)", number(curve.auc), Colour.SAMPLE),
            Key("Average precision", number(curve.average_precision), Colour.SAMPLE),
        ],
        numbers=numbers | {"average_precision": curve.average_precision},
        note=sentences(
            "ROC: receiver operating characteristic. A perfect test reaches its top left corner. "
            "Average precision is the area under the other curve.",
            s.simulated or f"{s.cases.title}.",
            marks.thinning_note(s),
            s.cases.note,
        ),
    )


def _draw_precision(figure: Figure, curve: RocCurve, counts: Confusion) -> None:
    panel = figure.panel(
        marks.share_axis("Recall"),
        marks.share_axis("Precision"),
        title="Precision–recall",
        box=(0.5, 1, _SPLIT, 1),
    )
    kept = marks.corners(curve.precision.size)
    # Steps, whose area is the average precision.
    x = np.repeat(np.append(0, curve.tpr[1:][kept]), 2)[1:-1]
    prevalence = float(curve.precision[-1])
    panel.line([0, 1], [prevalence] * 2, Colour.MUTED, width=1, dash="dash")
    panel.line(x, np.repeat(curve.precision[kept], 2), Colour.SAMPLE, width=2.5)
    if counts.precision is not None:
        panel.points(counts.recall or 0, counts.precision, Colour.THEORY, size=13)
    panel.label(0, prevalence, "guessing", Colour.MUTED, "below" if prevalence > 0.2 else "above")


def _reading(s: Threshold, counts: Confusion) -> str:
    ill, healthy = s.nouns
    return sentences(
        f"Each threshold is one point on each curve; the big dots are for {plain(s.cut)}.",
        f"It flags {rate(counts.recall)} of the {ill} (recall, a test's power) and "
        f"{rate(counts.false_positive_rate)} of the {healthy} (the false positive rate, a test's "
        "α).",
        "Nobody is flagged, so precision is undefined and has no dot."
        if counts.precision is None
        else "Moving the threshold moves the dots, but never the curves or their areas.",
    )
