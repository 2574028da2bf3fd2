"""View 3's second picture: how often each test finds a difference that is not there."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import counted, percent, percent_with_error, sentences
from pages.cross_validation.compare import ALPHA, Compare
from stats_engine import Estimate
from stats_engine.model_comparison import (
    MOST_REPEATS,
    NULL_ROWS,
    STUDIES_IN_A_BLOCK,
    Learner,
    false_alarms,
)
from stats_engine.simulation import simulated_share

STUDIES = 2000
_REPEATS = np.arange(MOST_REPEATS) + 1
_ACROSS = Axis(
    "Repeats of the cross-validation",
    0.6,
    MOST_REPEATS + 0.4,
    ticks={int(each): str(each) for each in _REPEATS},
)


def rejections(s: Compare) -> Iterator[NDArray[np.bool_]]:
    learner: Learner = "line" if s.learner == "line" else "neighbour"
    blocks = []
    for block in range(STUDIES // STUDIES_IN_A_BLOCK):
        blocks.append(false_alarms(learner, s.folds, rng=s.seed, block=block))
        if block % 4 == 3:
            yield np.concatenate(blocks)


def alarms(s: Compare) -> Iterator[Scene]:
    for rejected in rejections(s):
        figure, rates = Figure(), rejected.mean(axis=0)
        panel = figure.panel(
            _ACROSS,
            Axis("Studies with a false alarm", 0, 0.85, percent=True),
            title=f"{len(rejected):,} studies of two equally good models",
        )
        panel.hline(ALPHA, Colour.TRUTH)
        panel.vline(s.repeats, Colour.MUTED, width=1, dash="solid")
        for line, name, colour, symbol in (
            (rates[:, 0], "plain t test", Colour.EXTREME, "circle"),
            (rates[:, 1], "corrected", Colour.THEORY, "square"),
        ):
            panel.line(_REPEATS, line, colour, width=2.5)
            panel.points(s.repeats, line[s.repeats - 1], colour, size=13, symbol=symbol)
            panel.label(MOST_REPEATS, line[-1] + 0.01, name, colour)
        panel.grip("repeats", [s.repeats] * 2, rates[s.repeats - 1])
        clear_side: Side = "below" if rates[5, 1] > 0.06 else "above"
        panel.label(6, ALPHA, "promised: 5%", Colour.TRUTH, clear_side)
        plain, corrected = map(simulated_share, rejected[:, s.repeats - 1].T)
        yield Scene(
            figure,
            reading=_reading(s, plain, corrected),
            keys=[
                Key("Plain test's false alarms", percent_with_error(plain), Colour.EXTREME),
                Key("Corrected test's", percent_with_error(corrected), Colour.THEORY),
            ],
            numbers={"plain_false_alarms": plain, "corrected_false_alarms": corrected},
            note=(
                f"Each study has {NULL_ROWS} fresh rows and two equally useful predictors; each "
                "model uses one. ± is the Monte Carlo error."
            ),
            progress=len(rejected) / STUDIES,
        )


def _reading(s: Compare, plain: Estimate, corrected: Estimate) -> str:
    def is_over(rate: Estimate) -> bool:
        return rate.value > ALPHA + 3 * rate.error

    verdict = "Neither is clearly over the promised 5% here."
    if is_over(corrected):
        verdict = "The correction helps, but it is a rule of thumb, and here it is not enough."
    elif is_over(plain):
        verdict = "The plain test breaks its promise of 5%, because the folds share rows."
    return sentences(
        "Neither model is better, so every significant result is a false alarm, or type I error.",
        f"With {counted(s.repeats, 'run')} of {s.folds} folds, the plain test raises one in "
        f"{percent(plain.value)} of studies, and the corrected test in {percent(corrected.value)}.",
        verdict,
    )
