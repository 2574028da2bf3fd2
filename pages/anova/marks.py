"""What the views of this page draw and tabulate in the same way."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from components.data import Column
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Grid
from components.wording import chance, number, percent_with_error, plain, shortened
from stats_engine import Estimate
from stats_engine.anova import FTest
from stats_engine.results import Array

ALPHA = 0.05
MOST_DOTS = 360
# How much of its column a group's dots take up.
WIDTH = 0.58
# With room for a label past the longest bar.
RATES = Axis("", 0, 1.3, ticks={0.05: "5%", 0.5: "50%", 1: "100%"})


def names_in(column: Column, codes: Array) -> list[str]:
    """The labels that occur, in the order that the engine gives their groups."""
    return [column.groups[code] for code in np.unique(codes)]


def group_axis(title: str, names: Sequence[str], *, room: int = 48) -> Axis:
    """A column for each group. `room` is how many letters fit across it on a phone."""
    most = room // len(names)
    ticks = {float(place): shortened(name, most) for place, name in enumerate(names)}
    if most < 4:
        title, stride = f"{title}, numbered in order", 1 + 3 * len(names) // room
        ticks = {place: str(place + 1) for place in range(0, len(names), stride)}
    return Axis(title, -0.5, len(names) - 0.5, ticks=ticks)


def spread_out(
    groups: Sequence[Array], width: float = WIDTH
) -> tuple[Array, Array, NDArray[np.intp]]:
    """The x, the y and the group of each dot to draw. A big group is thinned."""
    most = MOST_DOTS // (1 if sum(map(len, groups)) <= MOST_DOTS else len(groups))
    drawn = [group[np.sort(evenly_ranked(group, most))] for group in groups]
    across = [width * ((np.arange(dots.size) + 0.5) / dots.size - 0.5) for dots in drawn]
    places = np.repeat(np.arange(len(groups)), [dots.size for dots in drawn])
    return np.concatenate(across, dtype=np.float64) + places, np.concatenate(drawn), places


def dot_size(count: int) -> float:
    return float(np.interp(count, [15, 60, MOST_DOTS], [10, 7, 5]))


def thinning_note(drawn: int, used: int) -> str:
    return f"{drawn:,} of the {used:,} values are drawn; all are used." if drawn < used else ""


def draw_means(panel: Panel, means: Array, *, width: float = WIDTH + 0.08) -> None:
    places = np.arange(means.size)
    panel.segments((places - width / 2, places + width / 2), (means, means), Colour.THEORY, width=3)


def row_axis(names: Sequence[str]) -> Axis:
    """Rows from the top down, at 0, −1, −2, …"""
    ticks = {float(-row): f"{name} " for row, name in enumerate(names)}
    return Axis("", 0.4 - len(names), 0.6, ticks=ticks)


def draw_rows(panel: Panel, lengths: Mapping[int, float], colour: Colour, opacity: float) -> None:
    """A level bar in each of these rows of a `row_axis`."""
    x = np.outer(list(lengths.values()), [0, 1, 1, 0, np.nan])
    y = 0.36 * np.array([-1, -1, 1, 1, np.nan]) - np.array(list(lengths))[:, None]
    panel.shape(x.ravel(), y.ravel(), colour, opacity=opacity)


def draw_rates(panel: Panel, rates: Sequence[Estimate], *, alarms: bool) -> None:
    """A bar for each method. False `alarms` are set against the 5% that a test promises."""
    lengths = {row: rate.value for row, rate in enumerate(rates)}
    draw_rows(panel, lengths, Colour.EXTREME if alarms else Colour.TRUTH, 0.6)
    for row, rate in enumerate(rates):
        place = min(max(rate.value, ALPHA), panel.x.high)
        panel.label(place, -row, percent_with_error(rate), Colour.THEORY, "right")
    if alarms:
        panel.vline(ALPHA, Colour.THEORY)


def mark_rate(figure: Figure, guess: float) -> None:
    """Labelled at the far end of the top row, since on a phone the rest is full."""
    panel = figure.panels[-1]
    panel.vline(guess / 100, Colour.GUESS, width=3, dash="dot")
    panel.label(panel.x.high, 0, f"guess: {plain(guess)}%", Colour.GUESS, "left")


def anova_grid(effects: Mapping[str, FTest], residual: str, title: str = "ANOVA table") -> Grid:
    rows = [
        [name, number(t.ss), f"{t.df:,}", number(t.ms), number(t.f), chance(t.p_value)]
        for name, t in effects.items()
    ]
    t = next(iter(effects.values()))
    rows.append(
        [residual, number(t.residual_ss), f"{t.residual_df:,}", number(t.residual_ms), "", ""]
    )
    return Grid(["Source", "Sum of squares", "df", "Mean square", "F", "p"], rows, title)


def numbers_of(name: str, test: FTest) -> dict[str, float]:
    return {f"ss_{name}": test.ss, f"f_{name}": test.f, f"p_{name}": test.p_value}
