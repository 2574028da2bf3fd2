"""View 3, playing: one test with a hidden truth. Until the stop, later looks are in no scene."""

from dataclasses import dataclass

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import chance, interval, p_text, plain, sentences, signed
from pages.ab.experiment import POINTS
from pages.ab.peek import (
    BASE_RATE,
    BATCH,
    GAME_LOOKS,
    P_AXIS,
    Peek,
    draw_boundary,
    heights,
    look_axis,
)
from stats_engine.results import Array
from stats_engine.sequential import monitor
from stats_engine.tails import p_value
from stats_engine.two_proportions import Arm, Lift, absolute_lift

# In points. Half of all games have no difference.
TRUE_LIFTS = (0.0, 0.0, 1.2, -1.2)
_LIFTS = Axis("Points", -6, 6, ticks={-4: "−4", 0: "0", 4: "+4"})


@dataclass(frozen=True, eq=False)
class Game:
    truth: float
    arms: list[tuple[Arm, Arm]]
    z: Array


def game_of(s: Peek) -> Game:
    rng = np.random.default_rng(s.seed)
    truth = float(rng.choice(TRUE_LIFTS))
    run = monitor(BASE_RATE, BASE_RATE + truth / POINTS, batch=BATCH, looks=GAME_LOOKS, rng=rng)
    counts = np.column_stack([run.conversions_a[0], run.conversions_b[0], run.visitors]).tolist()
    return Game(truth, [(Arm(a, n), Arm(b, n)) for a, b, n in counts], run.z[0])


def play(s: Peek) -> Scene:
    game, figure = game_of(s), Figure()
    seen = s.look if s.moment >= 1 else s.look - 1
    rows = [
        ("Your test's p-value", 52, P_AXIS),
        ("Lift B − A, with plain 95% intervals", 48, _LIFTS),
    ]
    top, bottom = figure.stack(look_axis(GAME_LOOKS), rows)
    draw_boundary(top, s)
    bottom.hline(0, Colour.MUTED, dash="solid")
    lifts = [absolute_lift(*arms) for arms in game.arms]
    if s.stop:
        _draw_truth(top, bottom, game, lifts, seen)
    if not seen:
        return Scene(figure, "No visitors yet. Press Next look to let some in, or Run again.")
    _draw_path(top, heights(game.z[: s.look]), s.moment)
    _draw_lifts(bottom, lifts, range(seen), Colour.SAMPLE)

    lift, p = POINTS * lifts[seen - 1].estimate, p_value(game.z[seen - 1])
    needed = p_value(s.limits[seen - 1])
    keys = [
        Key("Look", f"{seen} of {GAME_LOOKS}"),
        Key("B − A, points", signed(lift), Colour.SAMPLE),
        Key("p-value", chance(p), Colour.SAMPLE),
        Key("True lift", plain(game.truth) if s.stop else "hidden", Colour.TRUTH),
    ]
    reading = (
        _outcome(game, seen, lift, p, declared=p <= needed)
        if s.stop
        else _state(lifts[seen - 1], seen, p, declared=p <= needed)
    )
    note = f"In half of all games A and B are identical; in the rest, {plain(max(TRUE_LIFTS))} "
    return Scene(figure, reading, keys, {"lift": lift, "p": p}, note + "points apart.")


def _draw_path(panel: Panel, y: Array, moment: float) -> None:
    x = np.arange(1.0, y.size + 1)
    if moment < 1:
        x[-1], y[-1] = x[-2] + moment, y[-2] * (y[-1] / y[-2]) ** moment
    panel.line(x, y, Colour.SAMPLE, width=3)
    panel.points(x, y, Colour.SAMPLE, size=10)


def _draw_lifts(panel: Panel, lifts: list[Lift], looks: range, colour: Colour) -> None:
    if looks:
        x = np.array(looks) + 1
        mid, low, high = (
            POINTS * np.array([(lifts[i].estimate, *lifts[i].interval) for i in looks]).T
        )
        panel.segments((x, x), (low, high), colour)
        panel.points(x, mid, colour)


def _draw_truth(top: Panel, bottom: Panel, game: Game, lifts: list[Lift], seen: int) -> None:
    bottom.hline(game.truth, Colour.TRUTH, width=2.5)
    bottom.label(bottom.x.high, 4.8, f"true lift: {plain(game.truth)}", Colour.TRUTH, "left")
    if seen < GAME_LOOKS:
        later, y = np.arange(max(seen, 1), GAME_LOOKS + 1), heights(game.z)
        top.line(later, y[later - 1], Colour.MUTED, dash="dot")
        top.label(GAME_LOOKS, y[-1], "had you gone on", Colour.MUTED, "below")
        _draw_lifts(bottom, lifts, range(seen, GAME_LOOKS), Colour.MUTED)


def _state(lift: Lift, seen: int, p: float, *, declared: bool) -> str:
    ends = interval(*(POINTS * end for end in lift.interval))
    winner = "B" if lift.estimate > 0 else "A"
    if seen == GAME_LOOKS:
        choice = f"That was the last look: stop, and {winner if declared else 'nobody'} wins."
    elif declared:
        choice = f"You are past the line: stop now and declare {winner} the winner, or look again?"
    else:
        choice = "No winner yet: look again, or stop and declare none?"
    return (
        f"After {seen * BATCH:,} visitors in each group, B − A is "
        f"{signed(POINTS * lift.estimate)} points (95% interval {ends}), {p_text(p)}. {choice}"
    )


def _outcome(game: Game, seen: int, lift: float, p: float, *, declared: bool) -> str:
    winner = ("B" if lift > 0 else "A") if declared else "no winner"
    gap = f"{'B' if game.truth > 0 else 'A'} really was better, by {plain(abs(game.truth))} points"
    if game.truth == 0:
        outcome = "a false alarm" if declared else "there was nothing to find"
        verdict = f"A and B were identical: {outcome}."
    elif not declared:
        verdict = f"{gap}: a miss."
    elif lift * game.truth < 0:
        verdict = f"{gap}: you backed the wrong one."
    else:
        verdict = f"{gap}: a good call, though you measured {abs(lift):.2f}."
    return sentences(
        f"You stopped at look {seen} with {p_text(p)} and declared {winner}"
        f"{' the winner' if declared else ''}.",
        verdict,
        seen < GAME_LOOKS and f"The last look would have given {p_text(p_value(game.z[-1]))}.",
    )
