"""The values that Centre and Spread share. One is on a slider, and all can be dragged."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.controls import Points, Settings, Slider
from components.controls.steps import round_step, snapped
from components.data import ColumnChoice, rows_of
from components.export import array_code
from components.figures import Axis, Colour, Panel
from components.figures.pile import MOST_DOTS
from components.wording import beside, counted, plain, sentences
from pages.describe.dots import FEW, Dots, beyond
from pages.describe.tables import DATA_SETS
from stats_engine import NoAnswer
from stats_engine.descriptives import Description, describe
from stats_engine.results import Array

_NEW_DATA = ("data", "column")


class Source(NamedTuple):
    """The column before any edit, and an axis with room to move its largest value."""

    values: Array
    axis: Axis
    step: float
    note: str

    def stop(self, share: float) -> float:
        """A round place for the slider to end, about this share of the way along the axis."""
        return snapped(self.axis.at(share), self.step)


class Valued(Settings):
    value = Slider(
        lambda s: "The boss's pay (ringed)" if s.data == "pay" else "The ringed value",
        lambda s: s.source.stop(0.02),
        lambda s: s.source.stop(0.98),
        default=lambda s: float(f"{s.source.values.max():.15g}"),
        step=lambda s: s.source.step,
        resets_on=_NEW_DATA,
    )
    data = DATA_SETS
    column = ColumnChoice("Column")
    points = Points(resets_on=_NEW_DATA, when=lambda s: s.source.values.size <= MOST_DOTS)

    @cached_property
    def source(self) -> Source:
        try:
            rows = rows_of(self, "column")
        except NoAnswer:  # The slider needs bounds even when the table has nothing to draw.
            return Source(np.zeros(1), Axis("", -1, 1), 0.01, "")
        (values,), (column,) = rows.values, rows.columns
        low, high = float(values.min()), float(values.max())
        # A slider's value is written with 15 digits, so its steps must show in those.
        reach = max(high - low, 1e-11 * abs(high)) if high > low else max(abs(high) / 10, 1.0)
        left, right = (0.3, 1.4) if values.size <= FEW else (0.1, 0.3)
        axis = Axis(column.label, low - left * reach, high + right * reach)
        return Source(values, axis, round_step(axis.span / 99, (1, 2, 5)), rows.note)

    @cached_property
    def edited(self) -> tuple[Array, NDArray[np.int64]]:
        """The values with the ringed one last, and the handles of the others."""
        (values,) = rows_of(self, "column").values
        ringed = int(values.argmax())
        if not self.points:
            others, handles = np.delete(values, ringed), np.delete(np.arange(values.size), ringed)
            return np.append(others, self.value), handles + 1
        moved, _, handles = self.points.apply(values, np.zeros(values.size))
        free = handles != ringed + 1
        return np.append(moved[free], self.value), handles[free]

    @cached_property
    def summary(self) -> Description:
        return describe(self.edited[0])

    def written(self, value: float) -> str:
        """A figure on the scale of the data: as it stands if it is short, else rounded."""
        d = self.summary
        if abs(value) < 1e-14 * min(d.population_sd, d.quartiles.width):
            return "0"  # Rounding is all that is left of it.
        rounded = beside(value, d.population_sd)
        exact = plain(value)
        is_short = len(exact) <= len(rounded) and "e" not in exact
        return exact if is_short else rounded


def draw_values(panel: Panel, s: Valued, floor: float, ceiling: float) -> Dots:
    values, handles = s.edited
    dots = Dots(panel, values, floor, ceiling)
    dots.x[-1] = s.value  # In a crowd, it stays in its ring and does not join a column.
    dots.draw(Colour.SAMPLE)
    if "points" in s.shown():
        panel.grip("points", values[:-1], dots.y[:-1], handles=handles)
    panel.points(s.value, dots.y[-1], Colour.GUESS, size=dots.size + 5, symbol="circle-open")
    if not (s.points or "value" in s.given):
        panel.label(
            s.value + panel.x.span / 28, dots.y[-1] + 0.02, "drag me", Colour.GUESS, "right"
        )
    panel.grip("value", s.value, dots.y[-1])
    return dots


def values_note(s: Valued, dots: Dots) -> str:
    hidden = beyond(s.source.axis, dots.values)
    return sentences(
        s.source.note,
        dots.note,
        hidden and f"Beyond the axis, but still used: {counted(hidden, 'value')}.",
    )


def values_code(s: Valued) -> str:
    return f"import numpy as np\nfrom scipy import stats\n\nx = {array_code(s.edited[0])}"
