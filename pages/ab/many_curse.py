"""View 4, the winner's curse: the best of many is measured too high."""

import numpy as np

from components.figures import HEIGHT, Axis, Colour, Figure, Pile
from components.scene import Key, Scene
from components.wording import percent_with_error, signed, with_error
from pages.ab.many import (
    EXPERIMENTS,
    LIFTS,
    Many,
    comparison_axis,
    draw_experiment,
    draw_lifts,
    family_of,
)
from stats_engine.multiple_testing import (
    winners_excess,
)
from stats_engine.simulation import simulated_mean, simulated_share


def curse(s: Many) -> Scene:
    family = family_of(s)
    lifts, figure = family.observed[0], Figure()
    won = np.arange(s.tests) == lifts.argmax()
    title = "One experiment: lifts with 95% intervals"
    top = figure.panel(comparison_axis(""), LIFTS, title=title, box=(0, 1, 0, 0.52))
    draw_experiment(top, s, lifts, ~won)
    draw_lifts(top, lifts, won, Colour.SAMPLE, "star")
    seen, true = float(lifts.max()), float(s.truth[won][0])
    top.label(float(lifts.argmax()) + 1, 4.4, f"winner: {signed(seen, 3)}", Colour.SAMPLE, "centre")

    excess = winners_excess(family.observed, s.truth)
    mean, too_high = simulated_mean(excess), simulated_share(excess > 0)
    errors = Axis("Winner's observed − true lift (points)", -2.2, 3.2)
    title = f"The winners of {EXPERIMENTS:,} experiments"
    bottom = figure.panel(errors, HEIGHT, title=title, box=(0, 1, 0.53, 1))
    Pile(bottom, excess, spread=0.3).draw()
    bottom.vline(0, Colour.TRUTH)
    bottom.vline(mean.value, Colour.THEORY, dash="solid")
    bottom.label(0, 0.9, "no error", Colour.TRUTH, "left")
    bottom.label(mean.value, 0.9, f"average {signed(mean.value, 2)}", Colour.THEORY, "right")

    if s.tests == 1:
        picked = "With nothing to choose from, errors either way average out."
    elif mean.value < 3 * mean.error:
        picked = "One is so far ahead that luck seldom picks the winner, so errors all but cancel."
    else:
        picked = (
            f"Picking the highest of {s.tests} picks good luck too: on average the winner's lift "
            f"is overstated by {with_error(mean)} points. Measure it again on new visitors."
        )
    reading = (
        f"This winner shows a lift of {signed(seen)} points; its true lift is {true:g}. {picked}"
    )
    keys = [
        Key("Average overstatement", with_error(mean), Colour.SIMULATED),
        Key("Winners overstated", percent_with_error(too_high), Colour.SIMULATED),
    ]
    numbers = {"average_overstatement": mean, "share_overstated": too_high}
    return Scene(figure, reading, keys, numbers, "± is the Monte Carlo error.")
