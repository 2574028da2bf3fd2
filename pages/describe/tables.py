"""Tables small enough to work by hand, and the real ones that this page offers."""

from collections.abc import Callable

import numpy as np

from components.data import Column, DataChoice, Table

_MADE_UP = "Made up for this page."
_TEXTBOOK = "A textbook example."


def _listed(title: str, source: str, label: str, *values: float) -> Callable[[], Table]:
    return lambda: Table(title, source, {"value": Column(label, np.array(values, dtype=float))})


_PAY = 20, 24, 24, 28, 32, 36, 40, 48, 63
_GAMES = 35, 56, 43, 59, 63, 79, 35, 41, 64, 43, 93, 60, 77, 24, 82
_MARKS = 2.5, 6.1, 7.4, 8.0, 8.3, 8.8, 8.8, 9.1, 9.1, 9.6
_SMALL = {
    "pay": _listed("Pay at a small firm", _MADE_UP, "Yearly pay (£ thousand)", *_PAY),
    "nine": _listed("Nine small numbers", _TEXTBOOK, "Value", 4, 5, 1, 2, 7, 2, 6, 9, 3),
    "games": _listed("15 game scores", _TEXTBOOK, "Score (points)", *_GAMES),
    "waits": _listed("Waiting times", _MADE_UP, "Wait (minutes)", 1, 2, 2, 2, 3, 3, 4, 5, 7, 9, 17),
    "marks": _listed("An easy quiz", _MADE_UP, "Mark (points)", *_MARKS),
    "pets": _listed("Pets in ten homes", _MADE_UP, "Pets in the home", *[0] * 4, *[1] * 5, 3),
}
_REAL = {
    "penguins": {"column": "flipper"},
    "tips": {"column": "bill"},
    "countries": {"column": "gdp"},
}

DATA_SETS = DataChoice({name: {} for name in _SMALL} | _REAL, loaders=_SMALL)
POPULATIONS = DataChoice(
    {**_REAL, "die": {}},
    loaders={"die": _listed("The faces of a die", "A fair die.", "Spots", 1, 2, 3, 4, 5, 6)},
)
