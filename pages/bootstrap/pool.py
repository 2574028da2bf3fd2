"""For a class: everyone draws a sample and sends a confidence interval."""

from collections.abc import Sequence
from dataclasses import replace

from numpy.random import Generator

from components.figures import Colour
from components.figures.intervals import draw_intervals
from components.pooling import Pool, Pooled, Turn, share_of
from components.scene import Key, Scene
from components.wording import interval, level, number
from pages.bootstrap.coverage import RESAMPLES, Covering, population_of
from pages.bootstrap.methods import NAMES
from stats_engine.mean_coverage import coverage_study


def _kind(s: Covering) -> str:
    return f"{level(s.confidence)} {NAMES[s.stacked]} interval"


def _draw(s: Covering, luck: Generator, moves: Sequence[int]) -> Turn:
    study = coverage_study(
        population_of(s),
        s.n,
        methods=[s.stacked],
        confidence=s.confidence,
        samples=1,
        resamples=RESAMPLES,
        rng=luck,
    )
    found, mean = study.methods[s.stacked], float(study.means[0])
    low, high = float(found.low[0]), float(found.high[0])
    words = f"Your mean is {number(mean)}, and your {_kind(s)} is {interval(low, high)}."
    return Turn(words, (mean, low, high))


def _show(scene: Scene, s: Covering, pooled: Pooled) -> Scene:
    panel, truth = scene.figure.panels[0], population_of(s).mean or 0
    panel.traces, panel.labels = [], []
    # In order of their means, so that even a full hall's misses stand apart, at the two ends.
    means, low, high = pooled.results[pooled.results[:, 0].argsort()].T
    missed = draw_intervals(panel, low, high, means, truth, label="true mean")
    panel.title = f"The class's {_kind(s)}s"
    if pooled.mine.size:
        mean, *ends = pooled.mine
        row = 0.88 * (1 - (means.searchsorted(mean) + 0.5) / (means.size + 1))
        panel.bracket(ends[0], ends[1], row, Colour.GUESS, width=3)
        panel.label(ends[0], row, "yours", Colour.GUESS, "left")
    size, too_low = means.size, int((high < truth).sum())
    if too_low:
        panel.label(low.min(), 0.84, f"{too_low} too low", Colour.EXTREME, "left")
    if missed > too_low:
        edge = low[-size // 6 :].min()
        panel.label(edge, 0.06, f"{missed - too_low} too high", Colour.EXTREME, "left")
    key = Key("Class covers", share_of(size - missed, size), Colour.GUESS)
    reading = (
        "Each student's interval either holds the true mean or misses it (×). They are stacked in "
        "order of their means. The bars below are the method's misses in the long run."
    )
    return replace(scene, reading=reading, keys=[key] * bool(size) + [*scene.keys], note="")


POOL = Pool[Covering](
    name="Everyone makes an interval",
    task=lambda s: f"Draw your own sample of {s.n}, and send its {_kind(s)} for the mean.",
    action="Draw my sample",
    fixed=("level", "n", "population", "method", "data", "column"),
    columns=("mean", "low", "high"),
    draw=_draw,
    show=_show,
)
