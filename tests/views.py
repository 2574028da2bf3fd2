"""Every view in the catalogue, and settings that take each one to its corners."""

import numpy as np
import pytest

from components.catalogue import CATALOGUE
from components.controls import Choice, CountTable, Draws, Seed, Sketch, Switch, Typed
from components.controls.basic import Ranged
from components.controls.chance import LARGEST_SEED
from components.controls.counts import LARGEST_COUNT
from components.controls.settings import follow
from components.data import Column, Table

_VIEWS = [(concept, view) for concept in CATALOGUE.values() for view in concept.lesson.views]

each_view = pytest.mark.parametrize(
    ("concept", "view"), _VIEWS, ids=[f"{concept.path}-{view.slug}" for concept, view in _VIEWS]
)
each_page = pytest.mark.parametrize("concept", CATALOGUE.values(), ids=list(CATALOGUE))


def presets(view):
    yield {}
    yield view.prediction.settings
    yield from view.examples.values()
    yield from (step.settings for step in view.steps)


def ends(control, settings):
    """Both ends of a control, or every option."""
    match control:
        case Ranged() | Typed():
            return [follow(control.low, settings), follow(control.high, settings)]
        case Choice():
            return list(follow(control.options, settings))
        case Switch():
            return [False, True]
        case Draws():
            return [0, 1, control.most]
        case Seed():
            return [0, LARGEST_SEED]
        case Sketch():
            return [(height,) * len(control.default) for height in (0, 100)]
        case CountTable():
            table = control.current(settings)
            lone = table.with_counts(0 * table.counts).with_count(0, 0, 1)
            return [lone, table.extended(1), table.with_count(0, 1, LARGEST_COUNT)]
    return []


def corners(view, start=None):
    """Each control at each end, and likewise each control that doing so brings into view."""
    queue, seen = [start or view.settings()], set()
    while queue:
        settings = queue.pop(0)
        for name, control in settings.shown().items():
            for value in ends(control, settings):
                if (name, value) not in seen:
                    seen.add((name, value))
                    changed = settings.change({name: value})
                    yield settings, name, changed
                    if isinstance(control, Choice | Switch):
                        queue.append(changed)


def own_table(**columns):
    """A table as an upload gives it. A column of strings becomes groups."""
    made = {}
    for position, (label, values) in enumerate(columns.items(), start=1):
        if isinstance(values[0], str):
            levels, codes = np.unique(values, return_inverse=True)
            made[str(position)] = Column(label, codes.astype(float), tuple(levels.tolist()))
        else:
            made[str(position)] = Column(label, np.asarray(values, dtype=float))
    return Table("own.csv", "Your own data.", made)
