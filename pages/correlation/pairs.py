"""The points that the views of this page share: simulated, or two columns of a table."""

from dataclasses import replace

import numpy as np

from components.data import Column, DataChoice, Table
from components.export import array_code
from components.figures import Axis, Colour, Figure
from components.scene import Scene
from components.two_columns import SIMULATED, TwoColumns
from components.wording import shortened
from stats_engine import NoAnswer
from stats_engine.correlation import pearson

# A new value of any of these gives other points, to which earlier edits do not apply.
NEW_DATA = ("data", "x", "y", "seed")
# The letters that fit under a panel of half a phone's width.
_ROOM = 19


def _powers() -> Table:
    steps = np.arange(1.0, 8)
    columns = {"step": Column("Step", steps), "power": Column("Power of 3", 3 ** (steps - 1))}
    return Table("Powers of 3", "Made up: each value is three times the last.", columns)


class Paired(TwoColumns):
    data = DataChoice(
        {
            "penguins": {"x": "flipper", "y": "mass"},
            "countries": {"x": "gdp", "y": "life"},
            "tips": {"x": "bill", "y": "tip"},
            "diabetes": {"x": "hdl", "y": "progression"},
            "iris": {"x": "sepal-length", "y": "sepal-width"},
            "shares": {"x": "apple", "y": "microsoft"},
            "study": {"x": "hours", "y": "score"},
            "powers": {"x": "step", "y": "power"},
        },
        others=SIMULATED,
        loaders={"powers": _powers},
    )


def narrowed(across: Axis) -> tuple[Axis, str]:
    """An x axis for one of two panels side by side, and a note of a title too long for it."""
    if len(across.title) <= _ROOM:
        return across, ""
    name = across.title.partition(" (")[0]
    return replace(across, title=shortened(name, _ROOM)), f"Across: {across.title}."


def unanswered(s: Paired, advice: NoAnswer) -> Scene:
    """The points stay on the chart to be edited."""
    figure = Figure()
    panel = figure.panel(s.source.across, s.source.up)
    s.scatter.draw(panel)
    panel.label(panel.x.at(0.5), panel.y.high, "Tap to add points", Colour.MUTED, "below")
    return Scene(figure, str(advice), note=s.note(panel))


def points_code(s: Paired, imports: str = "") -> str:
    x, y = s.scatter.x, s.scatter.y
    pearson(x, y)  # Points with no correlation get the same advice in place of a script.
    return f"import numpy as np\n{imports}\nx = {array_code(x)}\ny = {array_code(y)}"
