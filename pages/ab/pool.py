"""For a class: everyone runs their own test and decides when to stop. Secretly, B is A."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from components.figures import HEIGHT, Colour, Figure, Panel
from components.figures.class_dots import draw_class_dots
from components.pooling import Pool, Pooled, Turn, share_of
from components.scene import Key, Scene
from components.wording import p_text, percent
from pages.ab.peek import ALPHA, BASE_RATE, BATCH, GAME_LOOKS, P_AXIS, Peek, heights, look_axis
from stats_engine.results import Array
from stats_engine.sequential import boundary, chance_stopped, has_stopped, monitor
from stats_engine.tails import p_value

_AGAIN = "Look again"
_NONE = "Stop: no difference"
_NEVER = GAME_LOOKS + 1.0
_LOOKS_OR_NEVER = replace(
    look_axis(GAME_LOOKS),
    high=_NEVER + 0.5,
    ticks={**{float(look): str(look) for look in range(1, GAME_LOOKS + 1)}, _NEVER: "never"},
)


def _choices(z: float, look: int) -> list[str]:
    declare = [f"Stop: {'B' if z > 0 else 'A'} is better"] * (p_value(z) < ALPHA)
    return [_AGAIN if look < GAME_LOOKS else _NONE, *declare]


def _play(s: Peek, luck: Generator, moves: Sequence[int]) -> Turn:
    z = monitor(BASE_RATE, BASE_RATE, batch=BATCH, looks=GAME_LOOKS, rng=luck).z[0]
    has_ended = len(moves) == GAME_LOOKS or any(moves)
    look = len(moves) + (not has_ended)
    latest, seen = z[look - 1], z[:look].tolist()
    leader = "B" if latest > 0 else "A"
    if not has_ended:
        standing = f"{leader} is ahead" if latest else "A and B are level"
        words = f"Look {look} of {GAME_LOOKS}: {standing}, {p_text(p_value(latest))}."
        return Turn(words, choices=_choices(latest, look), seen=seen)
    winner = np.sign(latest) * moves[-1]
    guarded = has_stopped(z, boundary(GAME_LOOKS, "pocock", alpha=ALPHA))[-1]
    words = f"At look {look} you declared {f'{leader} better' if winner else 'no difference'}."
    return Turn(words, (look, winner + 0, guarded), seen=seen)


def _show(scene: Scene, s: Peek, pooled: Pooled) -> Scene:
    looks, winners, guarded = pooled.results.T
    figure, size, declared = Figure(), looks.size, int(np.count_nonzero(winners))
    rows = [("Your test's p-value", 1.0, P_AXIS)] * bool(pooled.mine.size or not size)
    rows += [("The look at which each student declared a winner", 1.0, HEIGHT)] * bool(size)
    panels = figure.stack(_LOOKS_OR_NEVER, rows)
    if panels[0].y is P_AXIS:
        panels[0].hline(ALPHA, Colour.EXTREME)
        panels[0].label(0.5, ALPHA, "p < 0.05 is below this line", Colour.EXTREME, "below")
        _draw_path(panels[0], pooled.mine)
    if size:
        draw_class_dots(panels[-1], np.where(winners, looks, _NEVER), spacing=1)
    if size and pooled.revealed:
        panels[-1].band([0.5, _NEVER - 0.5], 0, 1, Colour.EXTREME, opacity=0.08)
        panels[-1].label(0.5, 1, "all of these were false alarms", Colour.EXTREME, "right")
    keys = [
        Key("Declared a winner", share_of(declared, size), Colour.GUESS),
        Key("Chose B", share_of(int((winners > 0).sum()), size)),
    ] * bool(size)
    if not pooled.revealed:
        return Scene(figure, "Is B really better? Each student has their own visitors.", keys)
    expected = percent(chance_stopped(boundary(GAME_LOOKS))[-1])
    keys = [
        Key("The truth", "B is the same as A", Colour.TRUTH),
        Key("Winners by luck alone", expected, Colour.THEORY),
        *keys,
        *[Key("With a stricter cut-off", share_of(int(guarded.sum()), size))] * bool(size),
    ]
    reading = (
        "A and B were identical, so every winner was a false alarm. Stopping at the first "
        f"p < 0.05 in {GAME_LOOKS} looks raises one in {expected} of tests; "
        "a stricter cut-off at each look (Pocock's boundary) holds that to 5%."
    )
    return Scene(figure, reading, keys)


def _draw_path(panel: Panel, z: Array) -> None:
    looks = np.arange(1, z.size + 1)
    panel.line(looks, heights(z), Colour.GUESS, width=3)
    panel.points(looks, heights(z), Colour.GUESS, size=10)


POOL = Pool[Peek](
    name="Everyone runs a test",
    task=lambda s: (
        f"Run your own test of B against A, with up to {GAME_LOOKS} looks. You may stop and "
        "declare a winner whenever p < 0.05."
    ),
    action="Take the first look",
    fixed=(),
    columns=("look", "winner (1 is B, -1 is A)", "past Pocock's boundary"),
    draw=_play,
    show=_show,
    secret=True,
)
