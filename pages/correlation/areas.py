"""View 1: covariance as signed rectangles, r as their balance, and r² as what a line explains."""

import numpy as np

from components.controls import Choice, IntSlider, Points, Seed, Slider
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.two_columns import Source, is_simulated
from components.wording import number, percent, sentences
from pages.correlation.coefficient import R_TICKS, r_short, r_text
from pages.correlation.pairs import NEW_DATA, Paired, unanswered
from stats_engine import NoAnswer
from stats_engine.correlation import Rectangles, pearson, rectangles
from stats_engine.least_squares import least_squares
from stats_engine.mvn import bivariate

_MOST_RECTANGLES = 40
# The fills of one trace do not add up where they overlap, so each sign gets a few.
_LAYERS = 3
_MATHS = Axis("Maths mark (points)", 0, 100)
_MUSIC = Axis("Music mark (points)", 0, 100)
_GAUGE = (0, 1, 0.77, 1)


class Areas(Paired):
    rho = Slider(
        "True correlation",
        -1.0,
        1.0,
        default=0.6,
        step=0.05,
        when=is_simulated,
        help="In the population that these students are drawn from. Their own r differs by luck.",
    )
    n = IntSlider("Number of students n", 3, 500, default=14, log=True, when=is_simulated)
    show = Choice("Show", {"areas": "Rectangles", "line": "Line and r²"}, buttons=True)
    spread = Slider(
        "True SD of the music marks", 1.0, 20.0, default=16.0, when=is_simulated, place="more"
    )
    points = Points(resets_on=NEW_DATA)
    seed = Seed(default=370, when=is_simulated)

    def simulation(self) -> Source:
        x, y = bivariate([50, 50], [16, self.spread], self.rho).draws(self.n, rng=self.seed).T
        return Source(x, y, _MATHS, _MUSIC)


def areas(s: Areas) -> Scene:
    try:
        r = pearson(s.scatter.x, s.scatter.y).r
    except NoAnswer as advice:
        return unanswered(s, advice)
    figure, boxes = Figure(), rectangles(s.scatter.x, s.scatter.y)
    panel = figure.panel(s.source.across, s.source.up, box=(0, 1, 0, _GAUGE[2]))
    return (_with_line if s.show == "line" else _with_rectangles)(figure, panel, s, boxes, r)


def _with_rectangles(figure: Figure, panel: Panel, s: Areas, boxes: Rectangles, r: float) -> Scene:
    points = s.scatter
    boxed = points.drawn[:: 1 + (points.drawn.size - 1) // _MOST_RECTANGLES]
    for sign, colour in (1, Colour.SAMPLE), (-1, Colour.EXTREME):
        chosen = boxed[sign * boxes.areas[boxed] > 0]
        for layer in (chosen[start::_LAYERS, None] for start in range(_LAYERS)):
            x = np.where([0, 1, 1, 0, 0, 0], points.x[layer], [*[boxes.means[0]] * 5, np.nan])
            y = np.where([0, 0, 1, 1, 0, 0], points.y[layer], [*[boxes.means[1]] * 5, np.nan])
            panel.shape(x.ravel(), y.ravel(), colour, opacity=0.11, outline=0.7)
    _draw_means(panel, boxes)
    for sign, colour, symbol in (True, Colour.SAMPLE, "circle"), (False, Colour.EXTREME, "diamond"):
        chosen = points.drawn[(boxes.areas[points.drawn] >= 0) == sign]
        panel.points(points.x[chosen], points.y[chosen], colour, size=points.size, symbol=symbol)
    points.grip(panel)
    panel.label(panel.x.high, panel.y.high, "+ both high", Colour.SAMPLE, "left")
    panel.label(panel.x.low, panel.y.low, "+ both low", Colour.SAMPLE, "right")
    panel.label(panel.x.low, panel.y.high, "− opposite", Colour.EXTREME, "right")
    panel.label(panel.x.high, panel.y.low, "− opposite", Colour.EXTREME, "left")

    axis = Axis(f"r = {r_short(r)}: + areas less − areas, in SD units", -1.02, 1.02, ticks=R_TICKS)
    gauge, top = figure.panel(axis, HEIGHT, box=_GAUGE), boxes.positive_part_of_r
    gauge.band([0, top], 0.55, 1, Colour.SAMPLE, opacity=0.6)
    gauge.band([r, top], 0.05, 0.5, Colour.EXTREME, opacity=0.6)
    gauge.vline(r, Colour.THEORY, width=3, dash="solid")
    gauge.label(0, 0.8, "+ areas", Colour.SAMPLE, "left")
    gauge.label(top, 0.2, "− areas", Colour.EXTREME, "right")

    covariance = 0 if r == 0 else boxes.covariance
    keys = [
        Key("Correlation r", r_text(r), Colour.THEORY),
        Key("Covariance", number(covariance)),
        Key("Total + area", number(boxes.positive), Colour.SAMPLE),
        Key("Total − area", number(boxes.negative), Colour.EXTREME),
    ]
    line = ": the points lie on a line" if abs(r) == 1 else "; only points on a line reach −1 or 1"
    reading = (
        "Each point makes a rectangle with the two means: + if its values are both high or both "
        "low, − if they are opposite. The + area less the − area, divided by n − 1, is the "
        f"covariance, {number(covariance)}. Dividing that by both standard deviations (SDs) gives "
        f"r = {r_text(r)}{line}."
    )
    numbers = {"r": r, "covariance": boxes.covariance}
    numbers |= {"positive_area": boxes.positive, "negative_area": boxes.negative}
    few = boxed.size < points.x.size and f"{boxed.size} of the rectangles are drawn; all count."
    return Scene(figure, reading, keys, numbers, sentences(few, s.note(panel)))


def _with_line(figure: Figure, panel: Panel, s: Areas, boxes: Rectangles, r: float) -> Scene:
    line, ends = least_squares(s.scatter.x, s.scatter.y), [panel.x.low, panel.x.high]
    (x, y), run = boxes.means, boxes.sds[0]
    rise = line.slope * run
    _draw_means(panel, boxes)
    s.scatter.draw(panel)
    panel.line(ends, line.predict(ends), Colour.SAMPLE, width=3)
    panel.line([x, x + run, x + run], [y, y, y + rise], Colour.THEORY, width=3)
    panel.label(x + run / 2, y, "1 SD of x", Colour.THEORY, "below" if r > 0 else "above")
    panel.label(x + run, y + rise / 2, f"{r_short(r)} SD of y", Colour.THEORY, "right")

    axis = Axis("Share of the variance of y", 0, 1.01, percent=True)
    gauge = figure.panel(axis, HEIGHT, box=_GAUGE)
    gauge.band([0, r**2], 0.1, 1, Colour.SAMPLE, opacity=0.6)
    gauge.band([r**2, 1], 0.1, 1, Colour.MUTED, opacity=0.25)
    gauge.label(0, 0.55, "r²: the line", Colour.SAMPLE, "right")
    gauge.label(1, 0.55, "left over", Colour.MUTED, "left")

    slope, share = line.slope if r else 0, r**2
    keys = [
        Key("Correlation r", r_text(r), Colour.THEORY),
        Key("r²", r_text(share), Colour.SAMPLE),
        Key("Slope", number(slope), Colour.SAMPLE),
        Key("Covariance", number(boxes.covariance if r else 0)),
    ]
    reading = (
        f"The least-squares line passes through both means, and changes by r = {r_text(r)} SDs of "
        f"y for each SD of x. In the data's own units that is a slope of {number(slope)}. The line "
        f"accounts for r² = {percent(share)} of the variance of y."
    )
    numbers = {"r": r, "covariance": boxes.covariance, "slope": line.slope, "r_squared": r**2}
    return Scene(figure, reading, keys, numbers, s.note(panel))


def _draw_means(panel: Panel, boxes: Rectangles) -> None:
    (x, y), across, up = boxes.means, panel.x, panel.y
    ends = ([x, across.low], [x, across.high]), ([up.low, y], [up.high, y])
    panel.segments(*ends, Colour.MUTED, width=1.5, dash="dash")
    panel.label(x, up.high, "mean x", Colour.MUTED, "right")
    panel.label(across.low, y, "mean y", Colour.MUTED)
