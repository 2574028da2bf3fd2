"""How classes look, in every view."""

from numpy.typing import ArrayLike

from components.figures import Colour, Panel

_COLOURS = Colour.SAMPLE, Colour.SIMULATED, Colour.TRUTH, Colour.MUTED
_SYMBOLS = "circle", "square", "triangle-up", "diamond"


def class_colour(place: int) -> Colour:
    return _COLOURS[place % len(_COLOURS)]


def draw_class(
    panel: Panel,
    place: int,
    x: ArrayLike,
    y: ArrayLike,
    *,
    size: float,
    cell: tuple[float, float] | None = None,
) -> None:
    symbol = _SYMBOLS[place % len(_SYMBOLS)]
    panel.points(x, y, class_colour(place), size=size, symbol=symbol, cell=cell)
