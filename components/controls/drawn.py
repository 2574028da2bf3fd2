"""Controls that are worked on the chart itself: moved points and a hand-drawn shape."""

import itertools
from dataclasses import KW_ONLY, dataclass, field

import numpy as np
from numpy.typing import NDArray

from components.controls.basic import parse_number
from components.controls.settings import Control, Gesture, Settings
from stats_engine.results import Array

MOST_EDITS = 200
LARGEST_COORDINATE = 1e100

Point = tuple[float, float]


@dataclass(frozen=True)
class Edits:
    """Changes to a set of points. Rows count from 1; added points count down from −1."""

    rows: dict[int, Point | None] = field(default_factory=dict)  # None: removed.
    added: tuple[Point, ...] = ()

    def __len__(self) -> int:
        return len(self.rows) + len(self.added)

    def apply(self, x: Array, y: Array) -> tuple[Array, Array, NDArray[np.int64]]:
        """The edited x and y, and the handle of each point."""
        points = np.column_stack([x, y])
        kept = np.ones(x.size, dtype=bool)
        for row, point in self.rows.items():
            if row > x.size:
                continue
            if point is None:
                kept[row - 1] = False
            else:
                points[row - 1] = point
        points = np.vstack([points[kept], *self.added])
        handles = np.concatenate([np.flatnonzero(kept) + 1, -1 - np.arange(len(self.added))])
        return points[:, 0].copy(), points[:, 1].copy(), handles


@dataclass(eq=False)
class Points(Control[Edits]):
    """Points that are dragged, added and removed: `3:1.5:20,7:gone,new:4:18` in a link."""

    label: str = "Points"

    def initial(self, settings: Settings) -> Edits:
        return Edits()

    def parse(self, text: str, settings: Settings) -> Edits:
        entries = text.split(",") if text else []
        if len(entries) > MOST_EDITS:
            raise ValueError(f"at most {MOST_EDITS} changed points")
        rows: dict[int, Point | None] = {}
        added = []
        try:
            for entry in entries:
                row, *place = entry.split(":")
                if row == "new":
                    added.append(_point(*place))
                else:
                    number = int(parse_number(row, 1, 1e9, whole=True))
                    rows[number] = None if place == ["gone"] else _point(*place)
        except (TypeError, ValueError):
            raise ValueError("a list such as 3:1.5:20,7:gone,new:4:18") from None
        return Edits(rows, tuple(added))

    def format(self, value: Edits) -> str:
        entries = [*value.rows.items(), *(("new", point) for point in value.added)]
        return ",".join(
            f"{row}:gone" if point is None else f"{row}:{point[0]:.15g}:{point[1]:.15g}"
            for row, point in entries
        )

    def after(self, gesture: Gesture, settings: Settings) -> Edits:
        edits: Edits = getattr(settings, self.name)
        point = None if gesture.kind == "remove" else gesture.path[-1]
        rows, added = dict(edits.rows), list[Point | None](edits.added)
        if gesture.kind == "add":
            added.append(point)
        elif gesture.handle > 0:
            rows[gesture.handle] = point
        elif 0 < -gesture.handle <= len(added):
            added[-gesture.handle - 1] = point
        changed = Edits(rows, tuple(point for point in added if point is not None))
        if len(changed) > MOST_EDITS:
            raise ValueError(f"At most {MOST_EDITS} points can be changed. Undo or remove some.")
        return self.parse(self.format(changed), settings)


def _point(x: str, y: str) -> Point:
    bounds = (-LARGEST_COORDINATE, LARGEST_COORDINATE)
    return parse_number(x, *bounds), parse_number(y, *bounds)


@dataclass(eq=False)
class Sketch(Control[tuple[int, ...]]):
    """Bars from `low` to `high`, each painted to a height from 0 to 100 on a 0 to 1 axis."""

    label: str
    _: KW_ONLY
    default: tuple[int, ...]
    low: float
    high: float

    def initial(self, settings: Settings) -> tuple[int, ...]:
        return self.default

    def parse(self, text: str, settings: Settings) -> tuple[int, ...]:
        parts = text.replace(",", " ").split()
        if len(parts) != len(self.default) or not all(
            part.isdecimal() and len(part) <= 3 and int(part) <= 100 for part in parts
        ):
            raise ValueError(f"{len(self.default)} whole numbers from 0 to 100")
        return tuple(map(int, parts))

    def format(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))

    def after(self, gesture: Gesture, settings: Settings) -> tuple[int, ...]:
        heights = np.array(getattr(settings, self.name))
        x, y = np.transpose(gesture.path)
        bars = np.clip((x - self.low) / (self.high - self.low) * heights.size, 0, heights.size - 1)
        stroke = list(zip(bars.astype(int), np.clip(100 * y, 0, 100), strict=True))
        # A quick stroke skips bars; fill them in along a straight line.
        for (start, first), (stop, last) in itertools.pairwise([stroke[0], *stroke]):
            count = abs(stop - start) + 1
            crossed = np.linspace(stop, start, count).round().astype(int)
            heights[crossed] = np.linspace(last, first, count).round()
        return tuple(heights.tolist())
