"""The points that the views of this page share: simulated, or two columns of a table."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Edits, Settings
from components.data import Column, ColumnChoice, DataChoice, Table, rows_of
from components.export import array_code
from components.figures import Axis, Colour, Figure, Panel
from components.figures.panel import Side
from components.figures.scatter import Scatter
from components.scene import Scene
from components.wording import plain, sentences
from stats_engine import NoAnswer
from stats_engine.correlation import pearson
from stats_engine.results import Array

# A new value of any of these gives other points, to which earlier edits do not apply.
NEW_DATA = ("data", "x", "y", "seed")
R_TICKS = {value: plain(value) for value in (-1, -0.5, 0, 0.5, 1)}
# The letters that fit under a panel of half a phone's width.
_ROOM = 19


class Source(NamedTuple):
    """The points before any edit, and the axes that suit them."""

    x: Array
    y: Array
    across: Axis
    up: Axis
    note: str = ""


def _powers() -> Table:
    steps = np.arange(1.0, 8)
    columns = {"step": Column("Step", steps), "power": Column("Power of 3", 3 ** (steps - 1))}
    return Table("Powers of 3", "Made up: each value is three times the last.", columns)


class Paired(Settings):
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
        others={"simulated": "Simulated points"},
        loaders={"powers": _powers},
    )
    x = ColumnChoice("Across, x")
    y = ColumnChoice("Up, y", besides=("x",))

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    def simulation(self) -> Source:
        raise NotImplementedError

    @cached_property
    def source(self) -> Source:
        if self.simulated:
            return self.simulation()
        rows = rows_of(self, "x", "y")
        axes = (
            Axis.around(column.label, values, margin=0.12)
            for column, values in zip(rows.columns, rows.values, strict=True)
        )
        return Source(rows.values[0], rows.values[1], next(axes), next(axes), rows.note)

    @cached_property
    def scatter(self) -> Scatter:
        return Scatter(self.source.x, self.source.y, getattr(self, "points", Edits()))

    def note(self, panel: Panel) -> str:
        return sentences(self.source.note, self.scatter.note(panel))


def is_simulated(s: Paired) -> bool:
    return s.simulated


def narrowed(across: Axis) -> tuple[Axis, str]:
    """An x axis for one of two panels side by side, and a note of a title too long for it."""
    if len(across.title) <= _ROOM:
        return across, ""
    name = across.title.partition(" (")[0]
    short = name if len(name) <= _ROOM else f"{name[: _ROOM - 1]}…"
    return replace(across, title=short), f"Across: {across.title}."


def unanswered(s: Paired, advice: NoAnswer) -> Scene:
    """The points stay on the chart to be edited."""
    figure = Figure()
    panel = figure.panel(s.source.across, s.source.up)
    s.scatter.draw(panel)
    panel.label(panel.x.at(0.5), panel.y.high, "Tap to add points", Colour.MUTED, "below")
    return Scene(figure, str(advice), note=s.note(panel))


def r_text(r: float) -> str:
    """Four decimals, or as many as keep a correlation that is not perfect from reading as 1."""
    if abs(r) == 1 or abs(r) < 1e-12:
        return plain(round(r))
    decimals = max(4, 1 - int(np.log10(1 - abs(r))), 3 - int(np.floor(np.log10(abs(r)))))
    return f"{r:.{decimals}f}".replace("-", "−")


def r_short(r: float) -> str:
    """Two decimals, for a label."""
    return r_text(r) if abs(r) >= 0.995 else f"{round(r, 2) + 0:.2f}".replace("-", "−")


def r_tex(r: float) -> str:
    return r_text(r).replace("−", "-")


def mark_r(figure: Figure, _: Settings, guess: float) -> None:
    """A guess on the last panel, whose x axis is a correlation."""
    panel = figure.panels[-1]
    panel.vline(guess, Colour.GUESS, width=3)
    side: Side = "left" if guess > 0.4 else "right"
    panel.label(guess, panel.y.high, f"your guess: {plain(guess)}", Colour.GUESS, side)


def points_code(s: Paired, imports: str = "") -> str:
    x, y = s.scatter.x, s.scatter.y
    pearson(x, y)  # Points with no correlation get the same advice in place of a script.
    return f"import numpy as np\n{imports}\nx = {array_code(x)}\ny = {array_code(y)}"
