"""Fit a line by eye, with its squares and their total; then compare it with least squares."""

from typing import Literal

import numpy as np

from components.controls import Slider, Switch
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import beside, number, sentences
from pages.regression.marks import draw_line, r_squared_text
from pages.regression.sample import NEW_DATA, SIMULATED_Y, Sampled
from stats_engine import NoAnswer
from stats_engine.least_squares import LeastSquares, Line, least_squares, line_through

_HANDLES_AT = (0.04, 0.96)
_MOST_SQUARES = 60
# A share, so that the axis holds still whatever the points do.
_TOTALS = Axis(
    "Total of the squares (best flat line = 100%)",
    0,
    1.5,
    ticks={share: f"{share:.0%}" for share in (0, 0.5, 1, 1.5)},
)


def _opening_height(s: Sampled) -> float:
    """About the best flat line. Simulated points stay centred wherever their sliders are."""
    ruler = s.rulers[1]
    try:
        return ruler.near(SIMULATED_Y.at(0.5) if s.simulated else float(s.source.y.mean()))
    except NoAnswer:
        return ruler.low


def _handle(side: Literal["Left", "Right"]) -> Slider:
    return Slider(
        f"{side} handle's height",
        lambda s: s.rulers[1].low,
        lambda s: s.rulers[1].high,
        default=_opening_height,
        step=lambda s: s.rulers[1].step,
        along="y",
        resets_on=NEW_DATA,
    )


class ByEye(Sampled):
    left, right = _handle("Left"), _handle("Right")
    reveal = Switch("Reveal least squares", resets_on=(*NEW_DATA, "seed"))
    squares = Switch("Squares", default=True, place="more")


def handle_places(s: ByEye) -> tuple[tuple[float, float], tuple[float, float]]:
    left, right = map(s.source.across.at, _HANDLES_AT)
    return (left, s.left), (right, s.right)


def by_eye(s: ByEye) -> Scene:
    figure, points, own = Figure(), s.scatter, line_through(*handle_places(s))
    panel = figure.panel(s.source.across, s.source.up, box=(0, 1, 0, 0.75))
    gauge = figure.panel(_TOTALS, HEIGHT, box=(0, 1, 0.75, 1))
    try:
        best, advice = _least_squares(s), ""
    except NoAnswer as reason:
        best, advice = None, str(reason)

    squared = _draw_misses(panel, s, own)
    if best and s.reveal:
        under = best.predict(panel.x.high)[0] < own.predict(panel.x.high)
        draw_line(panel, best, Colour.SAMPLE, "least squares", below=bool(under))
    points.draw(panel)
    _draw_own(panel, s, own)
    if best is None:
        return Scene(figure, advice, note=s.note(panel))

    total = own.residual_ss(points.x, points.y)
    numbers = {"your_slope": own.slope, "your_total": total, "flat_total": best.total_ss}
    keys = [
        Key("Your total", number(total), Colour.GUESS),
        Key("Your slope", number(own.slope), Colour.GUESS),
    ]
    _draw_total(gauge, 0.75, total / best.total_ss, "yours", Colour.GUESS)
    if s.reveal:
        least = 0.0 if best.perfect else best.residual_ss
        numbers |= {"least_total": least, "slope": best.slope, "r_squared": best.r_squared}
        keys.insert(1, Key("Least total", number(least), Colour.SAMPLE))
        keys.append(Key("Least-squares slope", number(best.slope), Colour.SAMPLE))
        _draw_total(gauge, 0.25, least / best.total_ss, "least", Colour.SAMPLE)
    few = s.squares and squared < points.x.size
    note = sentences(few and f"{squared} of the squares are drawn; all count.", s.note(panel))
    return Scene(figure, _reading(s, best, total), keys, numbers, note)


def _least_squares(s: ByEye) -> LeastSquares:
    best = least_squares(s.scatter.x, s.scatter.y)
    if best.total_ss == 0:
        raise NoAnswer(
            "Every point has the same y, so a flat line through them leaves no squares at all. "
            "Move a point up or down to give yourself something to fit."
        )
    return best


def _draw_misses(panel: Panel, s: ByEye, own: Line) -> int:
    """Returns how many are drawn."""
    drawn = s.scatter.drawn
    drawn = drawn[:: 1 + drawn.size // (_MOST_SQUARES + 1)]
    x, y = s.scatter.x[drawn], s.scatter.y[drawn]
    if s.squares:
        # Each square opens away from the line, so that the line stays clear.
        leftward = (y > own.predict(x)) == (own.slope >= 0)
        panel.squares(x, own.predict(x), y, Colour.GUESS, leftward=leftward, opacity=0.12)
    panel.segments((x, x), (y, own.predict(x)), Colour.GUESS, width=1.2)
    return drawn.size


def _draw_own(panel: Panel, s: ByEye, own: Line) -> None:
    places, ends = handle_places(s), [panel.x.low, panel.x.high]
    x, y = np.transpose(places)
    panel.line(ends, own.predict(ends), Colour.GUESS, width=3)
    panel.label(x[0], min(y[0] + panel.y.span / 16, panel.y.high), "your line", Colour.GUESS)
    panel.points(x, y, Colour.GUESS, size=22, symbol="diamond-tall")
    for name, place in zip(("left", "right"), places, strict=True):
        panel.grip(name, *place)


def _draw_total(gauge: Panel, row: float, share: float, name: str, colour: Colour) -> None:
    end = min(share, gauge.x.high)
    gauge.band([0, end], row - 0.2, row + 0.2, colour, opacity=0.7)
    gauge.label(end, row, f"{name}: {number(100 * share, 3)}%", colour, "right")


def _reading(s: ByEye, best: LeastSquares, total: float) -> str:
    if not s.reveal:
        return (
            "Each point's residual is its vertical miss from your line. Squared and added up, "
            f"yours come to {number(total)}. Make that as small as you can, then reveal the line "
            "that nothing beats."
        )
    if best.perfect:
        return (
            f"Your squares add up to {number(total)}. The least possible total is 0, because one "
            "line goes through every point."
        )
    least, excess = best.residual_ss, total - best.residual_ss
    verdict = "within 0.1% of" if excess < least / 1000 else _times(total / least)
    return (
        f"Your total, {beside(total, least)}, is {verdict} the least possible, {number(least)}. "
        f"The least-squares line has slope {number(best.slope)}. The share of the best flat line's "
        f"total that it removes is called R²: here {r_squared_text(best.r_squared)}."
    )


def _times(ratio: float) -> str:
    return f"{number(100 * (ratio - 1), 3)}% above" if ratio < 2 else f"{number(ratio, 3)} times"
