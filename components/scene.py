"""What a view returns: a figure, what it means, and the numbers behind both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from components.figures import Colour, Figure
from stats_engine import Estimate


class Key(NamedTuple):
    """A headline number. Its colour ties it to a mark in the figure."""

    label: str
    text: str
    colour: Colour | None = None


class Grid(NamedTuple):
    """A small table of results beside the chart. Each row starts with its own heading."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


@dataclass(frozen=True)
class Scene:
    """All text is plain, never Markdown or HTML, so it may quote the learner's own labels."""

    figure: Figure
    reading: str
    keys: Sequence[Key] = ()
    # Everything that the view reports. A simulated figure is an `Estimate`.
    numbers: Mapping[str, float | Estimate] = field(default_factory=dict)
    # Small print: what was left out of the drawing, or what a mark means.
    note: str = ""
    # Long work yields scenes as it goes; the last one has progress 1.
    progress: float = 1.0
    grid: Grid | None = None
