"""The kinds of population on offer: how each is made, shown and written in a script."""

from collections.abc import Callable
from typing import Any, NamedTuple

from stats_engine import populations
from stats_engine.populations import Population

Range = tuple[float, float]


class Kind(NamedTuple):
    """Each range suits every n and the whole of the kind's own slider, so axes hold still."""

    label: str
    make: Callable[[Any], Population]
    values: Range
    sums: Range
    maxima: Range
    largest_sd: float


KINDS = {
    "exponential": Kind(
        "Exponential (skewed)",
        lambda s: populations.exponential(),
        (-0.5, 4.5),
        (-20, 560),
        (-0.5, 11),
        2.2,
    ),
    "normal": Kind(
        "Normal", lambda s: populations.normal(), (-3.5, 3.5), (-70, 70), (-3.5, 5), 2.5
    ),
    "uniform": Kind(
        "Uniform (flat)",
        lambda s: populations.uniform(),
        (-0.25, 1.25),
        (-10, 280),
        (-0.1, 1.1),
        0.7,
    ),
    "lognormal": Kind(
        "Lognormal (long tail)",
        lambda s: populations.lognormal(s.skew),
        (-1, 9),
        (-60, 1900),
        (-2, 60),
        10,
    ),
    "bimodal": Kind(
        "Bimodal (two humps)",
        lambda s: populations.bimodal(s.gap),
        (-8, 8),
        (-250, 250),
        (-8, 10),
        9,
    ),
    "rare": Kind(
        "Rare event (0 or 1)",
        lambda s: populations.rare_event(s.chance),
        (-0.2, 1.1),
        (-10, 280),
        (-0.2, 1.1),
        0.8,
    ),
    "lottery": Kind(
        "Lottery (0, 1 or rarely 20)",
        lambda s: populations.discrete([0, 1, 20], [0.7, 0.28, 0.02]),
        (-2, 21),
        (-20, 480),
        (-2, 21),
        11,
    ),
    "die": Kind(
        "A fair die", lambda s: populations.die(), (0.3, 6.7), (-60, 1900), (0.3, 6.7), 3.7
    ),
    "cauchy": Kind(
        "Cauchy (wild tails)",
        lambda s: populations.cauchy(),
        (-10, 10),
        (-600, 600),
        (-20, 400),
        60,
    ),
    "drawn": Kind(
        "Drawn by hand",
        lambda s: populations.sketched(s.heights),
        (0, 10),
        (-150, 5000),
        (0, 10),
        7.2,
    ),
}
