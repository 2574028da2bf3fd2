"""For a class: everyone draws a sample from the same true line, and sends their fit."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from components.figures import Colour, Figure
from components.figures.class_dots import draw_class_dots, draw_mine, panels_below
from components.pooling import Pool, Pooled, Turn, share_of
from components.scene import Key, Scene
from components.wording import interval, level, number, plain
from pages.regression.repeat_figure import slope_axis
from pages.regression.repeat_settings import Repeat, backdrop_of, experiment_of
from stats_engine.regression import regress
from stats_engine.repeated_fits import Experiment


def _draw(s: Repeat, luck: Generator, moves: Sequence[int]) -> Turn:
    shared = experiment_of(s)
    y = Experiment(shared.model, shared.x, rng=luck).sample(0)
    fit = regress(shared.x, y, confidence=s.level / 100)
    slope, ends = fit.slope.estimate, fit.slope.interval
    words = f"Your slope is {number(slope)} ({level(s.level / 100)} interval {interval(*ends)})."
    return Turn(words, (fit.coefficients[0].estimate, slope, *ends))


def _show(scene: Scene, s: Repeat, pooled: Pooled) -> Scene:
    model, backdrop, figure = experiment_of(s).model, backdrop_of(s), Figure()
    intercepts, slopes, low, high = pooled.results.T
    top = figure.panel(backdrop.across, backdrop.up, title=pooled.title("fitted line"))
    (bottom,) = panels_below(figure, slope_axis(model), "Their slopes", share=0.42)
    x, ends = top.x.grid(41), np.array([top.x.low, top.x.high])
    top.lines(ends, intercepts[:, None] + np.outer(slopes, ends), Colour.GUESS.faded(0.3), width=1)
    top.line(x, model.mean(x), Colour.TRUTH, dash="dash", width=3)
    bottom.vline(model.slope, Colour.TRUTH)
    bottom.label(model.slope, 1, f"true slope {plain(model.slope)}", Colour.TRUTH, "left")
    draw_class_dots(bottom, slopes)
    if pooled.mine.size:
        line = pooled.mine[0] + pooled.mine[1] * ends
        top.line(ends, line, Colour.GUESS, width=3)
        top.label(ends[1], line[1], "yours", Colour.GUESS)
        draw_mine(bottom, pooled.mine[1], "yours")
    held = np.count_nonzero((low <= model.slope) & (model.slope <= high))
    key = Key("Class intervals with the true slope", share_of(int(held), slopes.size), Colour.GUESS)
    reading = "Everyone sampled from the same dashed line, and luck gave each a different fit."
    return replace(scene, figure=figure, reading=reading, keys=[key] * bool(slopes.size), note="")


POOL = Pool[Repeat](
    name="Everyone fits a line",
    task=lambda s: "Draw your own sample from this true line, and send the line that fits it.",
    action="Draw my sample",
    fixed=("n", "noise", "broken", "strength", "level", "study"),
    columns=("intercept", "slope", "slope low", "slope high"),
    draw=_draw,
    show=_show,
)
