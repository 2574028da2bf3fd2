"""A p-value found by simulation, as every test reports it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.figures import Colour
from components.scene import Key
from components.wording import with_error
from stats_engine import Estimate
from stats_engine.permutation import simulated_p


class Report(NamedTuple):
    numbers: dict[str, Estimate]
    key: Key
    note: str


def report(extreme: NDArray[np.bool_], ours: str) -> Report:
    """`extreme` marks the simulated results at least as extreme as `ours`, such as "your table"."""
    if not extreme.size:
        return Report({}, Key("Simulated p", "none yet", Colour.SIMULATED), "")
    p, floor = simulated_p(extreme), "" if extreme.any() else ", its least possible value"
    note = (
        f"Simulated p counts {ours} too: {extreme.sum() + 1:,}/{extreme.size + 1:,}{floor}; "
        "± is the luck of the simulation."
    )
    return Report({"p_simulated": p}, Key("Simulated p", with_error(p), Colour.SIMULATED), note)
