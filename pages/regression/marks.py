"""What the views of this page draw and write alike."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from components.figures import Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import number
from pages.regression.sample import Sampled
from stats_engine import NoAnswer
from stats_engine.least_squares import LeastSquares, Line, least_squares
from stats_engine.results import Array


def unanswered(figure: Figure, s: Sampled, advice: NoAnswer, lost: Sequence[str]) -> Scene:
    """The points stay on the chart to be edited, with their line if they have one.

    The `lost` keys keep their places, or on a phone the slider would move under the finger.
    """
    panel, keys = figure.panels[0], []
    with suppress(NoAnswer):
        line = least_squares(s.scatter.x, s.scatter.y)
        draw_line(panel, line, Colour.SAMPLE, "least squares")
        r_squared = number(line.r_squared) if line.total_ss else "undefined"
        keys = [Key("Slope", number(line.slope), Colour.SAMPLE), Key("R²", r_squared)]
        keys += [Key(label, "undefined") for label in lost]
    s.scatter.draw(panel)
    # The reading is out of sight on a projector, and below the sliders on a phone.
    prompt = "Tap to add points" if s.scatter.x.size < 3 else "Move a point to see more"
    panel.label(panel.x.at(0.5), panel.y.high, prompt, Colour.MUTED, "below")
    return Scene(figure, str(advice), keys, note=s.note(panel))


def r_squared_text(r_squared: float) -> str:
    """A fit that is not perfect never reads as 1."""
    return "over 0.9999" if r_squared > 0.9999 else number(r_squared)


def draw_line(
    panel: Panel,
    line: LeastSquares | Line,
    colour: Colour,
    label: str,
    *,
    at: float = 1,
    below: bool = False,
    dashed: bool = False,
) -> None:
    """A line across the panel, labelled about this share of the way along."""
    x = panel.x.grid(41)
    y = line.predict(x)
    panel.line(x, y, colour, width=2 if dashed else 3, dash="dash" if dashed else "solid")
    label_curve(panel, x, y, label, colour, at=at, below=below)


def label_curve(
    panel: Panel, x: Array, y: Array, text: str, colour: Colour, *, at: float, below: bool = False
) -> None:
    """Label a curve where it is in view, as near as can be to this share of the way along."""
    in_view = np.flatnonzero((y > panel.y.low) & (y < panel.y.high))
    if not in_view.size:
        return
    place = in_view[np.abs(x[in_view] - panel.x.at(at)).argmin()]
    if at == 1:
        panel.label(x[place], y[place], text, colour, "below" if below else "above")
        return
    # Text that runs away from a sloping curve does not cross it.
    rising = y[min(place + 1, y.size - 1)] >= y[max(place - 1, 0)]
    height = np.clip(
        y[place] + panel.y.span * (-0.04 if below else 0.04), panel.y.low, panel.y.high
    )
    panel.label(x[place], height, text, colour, "right" if rising == below else "left")
