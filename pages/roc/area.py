"""View 3: the area under the ROC curve is the chance that a random pair is in the right order."""

import numpy as np

from components.controls import IntSlider
from components.figures import Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, interval, number, percent_with_error, sentences
from pages.roc import marks
from pages.roc.cases import Sampled
from stats_engine import NoAnswer
from stats_engine.roc import Pairs, RocCurve, random_pairs
from stats_engine.screening import NormalScores

MOST_PAIRS_DRAWN = 200
_SPLIT = 0.34


class Area(Sampled):
    pairs = IntSlider("Random pairs", 1, 10_000, default=30, log=True)


def area(s: Area) -> Scene:
    curve, figure = s.curve, Figure()
    pairs = random_pairs(s.cases.labels, s.cases.scores, s.pairs, rng=s.seed)
    top = marks.strip_panel(figure, s, _SPLIT)
    marks.draw_scores(top, s, size=6)
    square = marks.roc_panel(figure, curve, (0, 1, _SPLIT, 1), title="ROC curve, a mark per pair")
    _draw_pairs(top, square, pairs)

    numbers = {"auc": curve.auc}
    keys = [
        Key("Pairs in the right order", percent_with_error(pairs.in_order), Colour.SIMULATED),
        Key("Area under the curve (AUC)", number(curve.auc), Colour.SAMPLE),
    ]
    try:
        low, high = curve.auc_interval()
    except NoAnswer as advice:
        doubt = str(advice)
    else:
        numbers |= {"auc_low": low, "auc_high": high}
        keys.append(Key("95% interval for the AUC", interval(low, high), Colour.SAMPLE))
        doubt = "More pairs home in on this sample's AUC; only more cases narrow its interval."
        if curve.auc < 0.5:
            doubt = "That is under 0.5: in this sample, the score ranks backwards more than not."
    if s.simulated:
        keys.append(Key("True AUC", number(NormalScores(s.separation).auc), Colour.TRUTH))
    return Scene(
        figure,
        reading=_reading(s, curve, doubt),
        keys=keys,
        numbers={**numbers, "pairs_in_order": pairs.in_order},
        note=sentences(
            "● right order, × wrong order, ◆ a tie, which counts half. A pair's place is its two "
            "ranks, highest first. ± is the Monte Carlo error.",
            s.pairs > MOST_PAIRS_DRAWN
            and f"The first {MOST_PAIRS_DRAWN} of {counted(s.pairs, 'pair')} are drawn.",
            s.simulated or f"{s.cases.title}.",
            marks.thinning_note(s),
            s.cases.note,
        ),
    )


def _draw_pairs(top: Panel, square: Panel, pairs: Pairs) -> None:
    order = np.sign(pairs.positive - pairs.negative)
    drawn = np.arange(order.size) < MOST_PAIRS_DRAWN
    drawn[-1] = True
    size = 8 if order.size <= 100 else 5.5
    looks = {
        1: (Colour.SIMULATED, "circle", "right order"),
        0: (Colour.MUTED, "diamond", "a tie"),
        -1: (Colour.EXTREME, "x", "wrong order"),
    }
    for sign, (colour, symbol, _) in looks.items():
        chosen = drawn & (order == sign)
        square.points(pairs.across[chosen], pairs.up[chosen], colour, size=size, symbol=symbol)
    colour, _, verdict = looks[order[-1]]
    square.points(pairs.across[-1], pairs.up[-1], Colour.THEORY, size=17, symbol="circle-open")
    height = pairs.up[-1] + (-0.12 if pairs.up[-1] > 0.5 else 0.12)
    square.label(pairs.across[-1], height, f"latest: {verdict}", Colour.THEORY, "centre")
    ends = np.clip([pairs.positive[-1], pairs.negative[-1]], top.x.low, top.x.high)
    top.line(ends, [0.69, 0.19], colour, width=3)
    top.points(ends, [0.69, 0.19], colour, size=12)


def _reading(s: Area, curve: RocCurve, doubt: str) -> str:
    ill, healthy = s.nouns
    return sentences(
        f"Pick one of the {ill} and one of the {healthy} at random: they are in the right order "
        "if the first scores higher.",
        "Those pairs land under the ROC curve, so their share, with ties as half, is the area "
        f"there, {number(curve.auc)}.",
        doubt,
    )
