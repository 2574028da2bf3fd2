"""Random values for every kind of control, and random tables such as a link can carry.

They come from one generator, because Hypothesis's own examples differ in only a value or two.
"""

import numpy as np

from components.controls import (
    Choice,
    CountTable,
    Draws,
    Edits,
    Points,
    Seed,
    Sketch,
    Switch,
    Typed,
)
from components.controls.basic import Ranged
from components.controls.chance import LARGEST_SEED
from components.controls.counts import LARGEST_COUNT, MOST_LINES
from components.controls.drawn import LARGEST_COORDINATE, MOST_EDITS
from components.controls.settings import follow
from components.data import ColumnsChoice
from components.data.packed import pack
from tests.views import own_table


def _pick(rng, *options):
    return options[rng.integers(len(options))]


def _between(rng, low, high):
    """The ends come up often, since faults gather where several controls are at theirs."""
    shares = rng.random(), rng.random() ** 6, _pick(rng, 1e-12, 0.5, 1 - 1e-12)
    value = _pick(rng, low, high, *(low + share * (high - low) for share in shares))
    return round(value) if isinstance(low, int) else value


def _edits(rng):
    def point():
        extreme = _pick(rng, 1e-300, 1e-9, 1e9, 1e30, LARGEST_COORDINATE) * _pick(rng, -1, 1)
        return tuple(_pick(rng, 0, 1, rng.uniform(0, 10), rng.normal(0, 99), extreme) for _ in "xy")

    added = tuple(point() for _ in range(rng.integers(4)))
    moved = {int(row): _pick(rng, None, point()) for row in rng.integers(1, 13, rng.integers(4))}
    emptied = dict.fromkeys(range(rng.integers(1, 5), MOST_EDITS - 5))
    heaped = (point(),) * MOST_EDITS
    return _pick(rng, Edits(), Edits(moved, added), Edits(emptied, added), Edits(added=heaped))


def _tally(rng, control, settings):
    table = control.initial(settings)
    rows, columns = ([f"{x}{at}" for at in range(_pick(rng, 2, 2, 3, MOST_LINES))] for x in "RC")
    rows = table.rows if control.fixed_rows else rows
    counts = [_pick(rng, 0, 1, rng.integers(40), 5000, LARGEST_COUNT) for _ in range(3)]
    return table.of(rows, columns, rng.choice(counts, (len(rows), len(columns))))


def _value(rng, control, settings):
    match control:
        case Ranged() | Typed():
            kind = type(control.initial(settings))
            low, high = (kind(follow(end, settings)) for end in (control.low, control.high))
            return _between(rng, low, high)
        case Choice():
            return _pick(rng, *follow(control.options, settings) or [None])
        case ColumnsChoice():
            names = rng.permutation(list(control.options(settings))).tolist()
            return names[: _between(rng, 0, min(control.most, len(names)))]
        case Switch():
            return _pick(rng, False, True)
        case Draws():
            return _pick(rng, 1, 2, _between(rng, 0, control.most), _between(rng, 0, control.most))
        case Seed():
            return _between(rng, 0, LARGEST_SEED)
        case Points():
            return _edits(rng)
        case Sketch():
            is_painted = rng.random(len(control.default)) < _pick(rng, 0.03, 0.1, 1)
            return tuple((is_painted * rng.integers(1, 101, is_painted.size)).tolist())
        case CountTable():
            return _tally(rng, control, settings)
    return None


def allowed_texts(rng, view, own=None):
    """Choices are made first, since the bounds of the other controls follow them."""
    settings = view.settings({"data": "own"} if own else {}, own=own)
    controls, share_set = settings.controls, _pick(rng, 0.4, 0.9)
    for name in sorted(controls, key=lambda n: (n != "data", not isinstance(controls[n], Choice))):
        if not (own and name == "data") and rng.random() < share_set:
            value = _value(rng, controls[name], settings)
            settings = view.settings({**settings.given, name: value}, own=own, clamp=True)
    return settings.given


def packed_table(rng):
    """A small and awkward table, as a link's `table`."""
    rows = _pick(rng, 1, 2, 3, 4, 6, 12, 30, 30)

    def numbers():
        shape = _pick(
            rng,
            rng.normal(size=rows).round(2),
            rng.integers(0, 2, rows),
            rng.poisson(2, rows),
            np.arange(rows),
            np.ones(rows),
            np.where(rng.random(rows) < 0.4, np.nan, rng.random(rows).round(2)),
            np.append(rng.random(rows - 1).round(2), 1e9),
        )
        return _pick(rng, 0, 0, 0, 1e9) + shape * _pick(rng, 1, 1, 1, -1, 1e-12, 1e18, 1e90, 1e-200)

    def labels():
        return rng.choice(list("abcdefgh")[: _pick(rng, 1, 2, 2, 3, 8)], rows)

    return pack(own_table(x=numbers(), y=numbers(), z=numbers(), g=labels(), h=labels()).columns)


def wander(rng, view, moves=12):
    """The settings after working controls at random, as a person could."""
    settings = view.settings()
    for _ in range(moves):
        control = _pick(rng, *settings.shown().values())
        if follow(control.enabled, settings):
            settings = settings.change({control.name: _value(rng, control, settings)})
    return settings
