"""View 1: a sample, one resample of it, and the statistic of many resamples."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.data import rows_of
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.panel import Side
from components.scene import Scene
from components.wording import counted, percent
from pages.bootstrap.resample_marks import draw_interval_rows, draw_resample, draw_sample
from pages.bootstrap.resample_settings import Resampling, resamples_allowed, sample_of, steps_of
from pages.bootstrap.resample_words import Findings, findings_of, keys, note, numbers, reading
from stats_engine import summaries
from stats_engine.bootstrap import Bootstrap, bootstrap, resampled_rows
from stats_engine.sampling import spacing

_PILOT_PICKS = 200_000
# Means of whole numbers lie on a grid that the bins must fit, until it is too fine to matter.
_MOST_VALUES_FOR_A_GRID = 20_000
_SHARE_FOR_A_ROW = 0.125


def resample(s: Resampling) -> Iterator[Scene]:
    sample = sample_of(s)
    wanted = resamples_allowed(s, sample)
    # A small bootstrap of its own sets the scale, which so holds still as resamples arrive.
    count = int(np.clip(_PILOT_PICKS // sample.size, 8, 400))
    pilot = bootstrap(sample, s.summary.compute, resamples=count, rng=0)
    picked = resampled_rows(sample.size, rng=s.seed)[wanted - 1] if wanted else np.empty(0, int)
    on_grid = s.statistic == "mean" and sample.size <= _MOST_VALUES_FOR_A_GRID
    step = spacing(np.unique(sample)) / sample.size if on_grid else 0
    for made in steps_of(s, sample):
        progress = made.replicates.size / wanted if wanted else 1
        landed = made if s.moment >= 1 else made.first(made.replicates.size - 1)
        found = findings_of(s, landed)
        figure, pile = _figure(s, found, pilot, picked, step)
        if s.moment >= 1 and progress == 1:
            draw_landed(pile)
        yield Scene(
            figure,
            reading=reading(s, found),
            keys=keys(s, found),
            numbers=numbers(found),
            note=note(s, found, pile, made.replicates.size),
            progress=progress,
        )


def _figure(
    s: Resampling, found: Findings, pilot: Bootstrap, picked: NDArray[np.intp], step: float
) -> tuple[Figure, Pile]:
    made, sample = found.made, found.made.sample
    copies = np.bincount(picked, minlength=sample.size)
    figure, (top, middle, bottom) = _panels(s, found, pilot, copies)
    draw_sample(top, sample)

    spread = pilot.standard_error().value
    pile = Pile(bottom, made.replicates, spread=spread, spacing=step, origin=sample[0])
    _draw_pile(s, found, pile)
    for panel in (bottom,) if s.statistic == "sd" else (top, bottom):
        panel.vline(made.estimate, Colour.SAMPLE)
    bottom.label(made.estimate, 1, f"sample {s.summary.noun}", Colour.SAMPLE, "right")
    draw_interval_rows(bottom, found.methods, found.intervals, s.confidence)

    if picked.size:
        latest = float(made.statistic(sample[picked]))
        if s.statistic == "sd":  # An SD is no place among the values: they gather at their mean.
            meeting = float(summaries.mean(sample[picked]))
            middle.bracket(meeting - latest, meeting + latest, 0.04, Colour.SIMULATED, width=3)
        else:
            meeting = latest
            middle.vline(latest, Colour.SIMULATED, width=3, dash="solid")
        draw_resample(middle, sample, copies, meeting, s.moment)
        draw_falling(pile, latest, s.moment)
    return figure, pile


def _draw_pile(s: Resampling, found: Findings, pile: Pile) -> None:
    """The tails are marked if the interval's ends are read straight from the pile."""
    method, panel = s.methods[0], pile.panel
    panel.hline(0, Colour.MUTED, width=1, dash="solid")
    if method not in ("percentile", "bca") or method not in found.intervals:
        pile.draw()
        return
    low, high = found.intervals[method]
    below, above = pile.values < low, pile.values > high
    pile.draw(extreme=below | above)
    panel.segments(([low, high], [low, high]), (0, 0.78), Colour.EXTREME, width=1, dash="dot")
    tails: dict[Side, tuple[float, float]] = {
        "left": (low, below.mean()),
        "right": (high, above.mean()),
    }
    for side, (end, share) in tails.items():
        if share:
            panel.label(end, 0.72, percent(share, 2), Colour.EXTREME, side)


def _panels(
    s: Resampling, found: Findings, pilot: Bootstrap, copies: NDArray[np.intp]
) -> tuple[Figure, list[Panel]]:
    sample, noun = found.made.sample, s.summary.noun
    repeated, out = np.count_nonzero(copies > 1), np.count_nonzero(copies == 0)
    first = f"The sample: {counted(sample.size, 'value')}"
    second = f"Resample: {repeated:,} repeated, {out:,} left out (hollow)"
    second = second if copies.any() else "No resample yet"
    count = counted(found.made.replicates.size, noun, "maxima" if noun == "maximum" else "")
    third = f"Bootstrap distribution: {count}"
    # The pile stands on 0, with a row beneath it for each interval.
    share = _SHARE_FOR_A_ROW * len(found.methods)
    heights = Axis("", -share / (1 - share), 1, ticks=False)

    figure, label = Figure(), rows_of(s, "column").columns[0].label
    spread = pilot.standard_error().value or np.ptp(sample) / 10
    reach = pilot.estimate + 4 * spread * np.array([-1, 1])
    if not s.zoom and s.statistic != "sd":
        rows = [(first, 16, HEIGHT), (second, 22, HEIGHT), (third, 62, heights)]
        return figure, figure.stack(Axis.around(label, sample, reach, margin=0.07), rows)
    rows = [(first, 15, HEIGHT), (second, 25, HEIGHT)]
    upper = figure.stack(Axis.around("", sample), rows, box=(0, 1, 0, 0.4))
    close = Axis.around(f"{label}: the {noun}, zoomed in", reach)
    return figure, [*upper, figure.panel(close, heights, title=third, box=(0, 1, 0.4, 1))]
