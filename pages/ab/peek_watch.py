"""View 3, watching: many tests of two identical pages, each stopped at its first good look."""

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, chance, counted, percent, percent_with_error, sentences
from pages.ab.peek import (
    ALPHA,
    BASE_RATE,
    BATCH,
    MOST_LOOKS,
    P_AXIS,
    Peek,
    draw_boundary,
    heights,
    look_axis,
)
from stats_engine.results import Array
from stats_engine.sequential import boundary, chance_stopped, has_stopped, monitor
from stats_engine.simulation import simulated_share
from stats_engine.tails import p_value

EXPERIMENTS = 1000
_DRAWN = 20
_ALARMS = Axis(
    "Share", -0.02, 0.41, ticks={share / 100: f"{share}%" for share in (0, 10, 20, 30, 40)}
)


def watch(s: Peek) -> Scene:
    z = monitor(
        BASE_RATE, BASE_RATE, batch=BATCH, looks=s.looks, experiments=EXPERIMENTS, rng=s.seed
    ).z
    stopped, exact = has_stopped(z, s.limits), chance_stopped(s.limits)
    figure = Figure()
    title = f"{_DRAWN} tests of identical pages: {stopped[:_DRAWN, -1].sum()} fooled"
    top, bottom = figure.stack(
        look_axis(MOST_LOOKS), [(title, 54, P_AXIS), ("False alarms so far", 46, _ALARMS)]
    )
    draw_boundary(top, s)
    _draw_tests(top, z[:_DRAWN], stopped[:_DRAWN])
    _draw_alarms(bottom, s, exact, stopped.mean(axis=0))

    rate, last_p = float(exact[-1]), p_value(s.limits[-1])
    simulated = simulated_share(stopped[:, -1])
    keys = [
        Key("False alarms, in theory", percent(rate, 4), Colour.THEORY),
        Key(f"In {EXPERIMENTS:,} simulated tests", percent_with_error(simulated), Colour.SIMULATED),
    ]
    if s.rule != "naive":
        keys.append(Key("p needed at the last look", chance(last_p), Colour.EXTREME))
    numbers = {"false_alarms": rate, "p_needed_at_last_look": last_p}
    note = sentences(
        "Each look checks p before the test is over: that is peeking.",
        "× is a false alarm; p below 0.002 is drawn at 0.002.",
        MONTE_CARLO,
    )
    return Scene(figure, _reading(s, rate, last_p), keys, {**numbers, "simulated": simulated}, note)


def _draw_tests(panel: Panel, z: Array, stopped: NDArray[np.bool_]) -> None:
    looks, fooled = np.arange(1, z.shape[1] + 1), stopped[:, -1]
    y = np.where(stopped.cumsum(axis=1) > 1, np.nan, heights(z))
    panel.lines(looks, y[~fooled], Colour.MUTED.faded(0.5), width=1)
    panel.points(looks[-1], y[~fooled, -1], Colour.MUTED, size=5)
    panel.lines(looks, y[fooled], Colour.EXTREME, width=2)
    last = stopped[fooled].argmax(axis=1)
    panel.points(looks[last], y[fooled, last], Colour.EXTREME, size=11, symbol="x")


def _draw_alarms(panel: Panel, s: Peek, exact: Array, simulated: Array) -> None:
    looks = np.arange(1, s.looks + 1)
    panel.hline(ALPHA, Colour.MUTED)
    panel.line(looks, exact, Colour.THEORY)
    panel.points(looks, simulated, Colour.SIMULATED, size=7)
    panel.label(s.looks, max(exact[-1], simulated[-1]), percent(exact[-1]), Colour.THEORY)
    panel.label(panel.x.high, ALPHA, "5% promised", Colour.MUTED)
    if s.rule != "naive" and s.looks > 1:
        naive = chance_stopped(boundary(s.looks, alpha=ALPHA))
        panel.line(looks, naive, Colour.MUTED, dash="dot")
        panel.label(s.looks, naive[-1], "without the boundary", Colour.MUTED)


def _reading(s: Peek, rate: float, last_p: float) -> str:
    same = "A and B are identical here, so every difference declared is a false alarm."
    if s.looks == 1:
        return f"{same} With one look, planned in advance, 5% of tests raise one, as promised."
    looks = counted(s.looks, "look")
    if s.rule == "naive":
        return (
            f"{same} Take up to {looks}, stop as soon as p < 0.05, and you raise one in "
            f"{percent(rate)} of tests, not 5%. Half of those crown B, and half A."
        )
    demand = (
        f"Pocock's boundary asks for p < {chance(last_p)} at each of the {looks}"
        if s.rule == "pocock"
        else f"This boundary is very strict at first and eases to p < {chance(last_p)} at the last "
        f"of {looks}"
    )
    return f"{same} {demand}, which brings false alarms back to 5% in all."
