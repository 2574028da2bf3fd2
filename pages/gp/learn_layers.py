"""Two layers of view 3: the check on unseen data, and the choice of the next observation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.scene import Key
from components.wording import percent, plain
from pages.gp.marks import draw_handles
from pages.gp.model import Modelled
from stats_engine.gp import Posterior
from stats_engine.gp_data import SENSOR_TIMES, sensor_readings, sensor_truth
from stats_engine.results import Array

HELD_OUT = 50
PLACES = 131
# A verdict needs enough points, and a shortfall that luck rarely gives a sound model.
_FEWEST_FOR_A_VERDICT = 15
_FAR_TOO_FEW = 0.75


@dataclass(frozen=True)
class Finding:
    """What one layer adds to the scene. Its reading is one sentence."""

    reading: str
    keys: Sequence[Key] = ()
    numbers: Mapping[str, float] = field(default_factory=dict)
    note: str = ""


def held_out(s: Modelled) -> tuple[Array, Array]:
    return sensor_readings(HELD_OUT, rng=np.random.default_rng([s.seed, 2]))


def check_held_out(panel: Panel, s: Modelled, posterior: Posterior) -> Finding:
    if s.is_sensor:
        return _check_against_truth(panel, s, posterior)
    if not posterior.x.size:
        return Finding("")
    inside = posterior.leave_one_out().covers(posterior.y)
    missed = posterior.x[~inside], posterior.y[~inside]
    panel.points(*missed, Colour.EXTREME, size=14, symbol="square-open")
    return Finding(
        "These data have no known truth, so each point is hidden in turn, and the 95% band from "
        f"the rest catches {inside.sum()} of {inside.size}{_ending(_far_too_few(inside))}",
        [_tally_key(inside)],
        {"held_out_coverage": float(inside.mean())},
        "Red squares are the misses.",
    )


def _check_against_truth(panel: Panel, s: Modelled, posterior: Posterior) -> Finding:
    x = panel.x.grid(PLACES)
    panel.line(x, sensor_truth(x), Colour.TRUTH, dash="dash")
    panel.label(x[-1], sensor_truth(x)[-12], "truth", Colour.TRUTH, "left")
    x, y = held_out(s)
    inside = posterior.observation(x).covers(y)
    panel.points(x[inside], y[inside], Colour.TRUTH, size=5)
    panel.points(x[~inside], y[~inside], Colour.EXTREME, size=7, symbol="x")

    x = np.linspace(*SENSOR_TIMES, 101)
    share = float(posterior.function(x).covers(sensor_truth(x)).mean())
    return Finding(
        f"From x = 0 to 10, the outer 95% band catches {inside.sum()} of {inside.size} fresh "
        f"readings and the inner one holds {share:.0%} of the true curve"
        f"{_ending(_far_too_few(inside) or share < 0.5)}",
        [_tally_key(inside), Key("Truth in band", f"{share:.0%}", Colour.TRUTH)],
        {"held_out_coverage": float(inside.mean()), "truth_coverage": share},
        "Small dots are fresh readings that were caught; crosses were missed.",
    )


def _far_too_few(inside: NDArray[np.bool_]) -> bool:
    return bool(inside.size >= _FEWEST_FOR_A_VERDICT and inside.mean() < _FAR_TOO_FEW)


def _ending(failed: bool) -> str:
    return ": the model is confidently wrong." if failed else "."


def _tally_key(inside: NDArray[np.bool_]) -> Key:
    return Key("Caught by the band", f"{inside.sum()} of {inside.size}", Colour.TRUTH)


def plan_next(figure: Figure, box: Box, s: Modelled, posterior: Posterior) -> Finding:
    top = figure.panels[0]
    x = top.x.grid(PLACES)
    removed = posterior.variance_removed(np.append(x, s.at), over=x)
    gains, mine = removed[:-1], float(removed[-1])
    best = float(gains.max())
    draw_handles(top, s, {"at": "measure here?"}, Colour.GUESS)

    up = Axis("", 0, 1.1, ticks={0: "0%", 0.5: "50%", 1: "100%"})
    title = "Variance that one more reading removes"
    panel = figure.panel(top.x, up, title=title, box=box)
    panel.band(x, 0, gains, Colour.SAMPLE, outline=1.5)
    panel.points(x[gains.argmax()], best, Colour.THEORY, size=16, symbol="star")
    panel.label(x[gains.argmax()], best + 0.06, "best", Colour.THEORY)
    panel.points(s.at, mine, Colour.GUESS, size=13)
    panel.grip("at", s.at, mine)
    panel.label(s.at, mine + 0.06, "your choice", Colour.GUESS)
    return Finding(
        f"One more reading at x = {plain(s.at)} would remove {percent(mine)} of the function's "
        f"variance across the chart, whatever it reads; the best place removes {percent(best)}.",
        [
            Key("Removed by your choice", percent(mine), Colour.GUESS),
            Key("By the best place", percent(best), Colour.THEORY),
        ],
        {"variance_removed": mine, "most_variance_removed": best},
    )
