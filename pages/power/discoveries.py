"""View 4: many different ideas are tested. How many of the significant ones are real?"""

import numpy as np

from components.controls import IntSlider
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import level, percent, plain, sentences
from pages.power.design import Levelled
from stats_engine.studies import Verdicts, verdicts

IDEAS = 1000

_COLUMNS, _ROWS = 50, 20  # One cell for each idea.
_ACROSS = Axis("", 0, 100, ticks=False)
_UP = Axis("", -14, 114, ticks=False)  # With room for labels under and over the cells.
_SHARE = Axis("Share of the significant results", 0, 1, percent=True)


class Discoveries(Levelled):
    real = IntSlider(
        "Ideas that are really true",
        1,
        99,
        default=20,
        unit="%",
        help="Of all the ideas that get tested, the share that have a real effect.",
    )
    power = IntSlider("Power of each study", 5, 99, default=50, unit="%")

    @property
    def verdicts(self) -> Verdicts:
        return verdicts(self.real / 100, power=self.power / 100, alpha=self.alpha)


def ideas(share: float) -> str:
    """An expected count, which need not be whole."""
    return plain(round(IDEAS * share, 3))


def discoveries(s: Discoveries) -> Scene:
    figure, ends = Figure(), s.verdicts
    title = f"{IDEAS:,} ideas tested, one to a cell"
    _draw_ideas(figure.panel(_ACROSS, _UP, title=title, box=(0, 1, 0, 0.7)), s)
    significant = ideas(ends.found + ends.false_alarms)
    title = f"Only the {significant} significant results"
    _draw_significant(figure.panel(_SHARE, title=title, box=(0, 1, 0.71, 1)), ends.true_share)

    true, false = percent(ends.true_share, 4), percent(1 - ends.true_share, 4)
    keys = [
        Key("Real, if significant", true, Colour.TRUTH),
        Key("False, if significant", false, Colour.EXTREME),
    ]
    reading = (
        f"Of {ideas(s.real / 100)} true ideas, {s.power}% are found: {ideas(ends.found)}. Of "
        f"{ideas(1 - s.real / 100)} with no effect, α = {level(s.alpha)} are significant anyway: "
        f"{ideas(ends.false_alarms)}. So {false} of the significant results are false alarms."
    )
    numbers = {
        "found": IDEAS * ends.found,
        "false_alarms": IDEAS * ends.false_alarms,
        "share_real": ends.true_share,
    }
    note = sentences(
        "Strong colours are significant. Counts are long-run averages, so need not be whole.",
        s.power / 100 < s.alpha and "No sensible test has a power below its α.",
    )
    return Scene(figure, reading, keys, numbers, note)


def _draw_ideas(panel: Panel, s: Discoveries) -> None:
    ends = s.verdicts
    for across, cut, pale, strong in (
        ([0, s.real], s.power, Colour.TRUTH, Colour.TRUTH),
        ([s.real, 100], 100 * s.alpha, Colour.MUTED, Colour.EXTREME),
    ):
        panel.band(across, cut, 100, pale, opacity=0.22)
        panel.band(across, 0, cut, strong, opacity=0.95)
    columns, rows = np.linspace(0, 100, _COLUMNS + 1), np.linspace(0, 100, _ROWS + 1)
    panel.segments((columns, columns), (0, 100), Colour.PAPER, width=1)
    panel.segments((0, 100), (rows, rows), Colour.PAPER, width=1)
    panel.segments((s.real, s.real), (0, 100), Colour.THEORY, width=2)
    panel.points(s.real, 100, Colour.THEORY, size=14, symbol="diamond")
    panel.grip("real", s.real, 100)

    panel.label(0, 109, f"{ideas(s.real / 100)} real", Colour.TRUTH, "right")
    panel.label(100, 109, f"{ideas(1 - s.real / 100)} with no effect", Colour.MUTED, "left")
    panel.label(0, -7, f"{ideas(ends.found)} found", Colour.TRUTH, "right")
    panel.label(100, -7, f"{ideas(ends.false_alarms)} false alarms", Colour.EXTREME, "left")
    missed = f"{ideas(ends.missed)} missed"
    panel.label(s.real / 2, min(90, (s.power + 100) / 2), missed, Colour.THEORY, "centre")


def _draw_significant(panel: Panel, true: float) -> None:
    panel.band([0, true], 0, 0.5, Colour.TRUTH, opacity=0.95)
    panel.band([true, 1], 0, 0.5, Colour.EXTREME, opacity=0.95)
    panel.segments((true, true), (0, 0.5), Colour.PAPER, width=2)
    panel.label(0, 0.8, f"real: {percent(true)}", Colour.TRUTH, "right")
    panel.label(1, 0.8, f"false alarms: {percent(1 - true)}", Colour.EXTREME, "left")
