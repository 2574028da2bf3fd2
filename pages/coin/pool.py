"""For a class: everyone tosses a coin with the null chance."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from components.figures import Colour
from components.figures.class_dots import draw_class_dots, draw_mine, panel_under_the_last
from components.pooling import Pool, Pooled, Turn, share_of
from components.scene import Key, Scene
from components.wording import counted, plain
from pages.coin.testing import Testing, exact_test
from pages.coin.tosses import seen_in
from stats_engine.coin import faces_of, simulate_heads

_MOST_LISTED = 40


def _task(s: Testing) -> str:
    coin = "a fair coin" if s.null == 0.5 else f"a coin with a {plain(s.null)} chance of heads"
    return f"Toss {coin} {counted(seen_in(s).tosses, 'time')}. Everyone gets their own tosses."


def _toss(s: Testing, luck: Generator, moves: Sequence[int]) -> Turn:
    tosses = seen_in(s).tosses
    heads = int(simulate_heads(tosses, s.null, sets=1, rng=luck)[0])
    faces = faces_of(heads, tosses, first=_MOST_LISTED, rng=luck)
    listed = " ".join("H" if face else "T" for face in faces) + "…" * (tosses > _MOST_LISTED)
    return Turn(f"{listed}: {counted(heads, 'head')} in {tosses:,}.", (heads, tosses))


def _show(scene: Scene, s: Testing, pooled: Pooled) -> Scene:
    seen, heads = seen_in(s), pooled.results[:, 0].astype(np.int64)
    panel = panel_under_the_last(scene.figure, pooled.title("set of tosses", "sets of tosses"))
    draw_class_dots(panel, heads / seen.tosses, spacing=1 / seen.tosses)
    if pooled.mine.size:
        draw_mine(panel, pooled.mine[0] / seen.tosses, "yours")
    if not heads.size:
        return scene
    extreme = int(exact_test(s, seen).extreme.holds(heads).sum())
    key = Key("Class as extreme", share_of(extreme, heads.size), Colour.GUESS)
    return replace(scene, keys=[*scene.keys, key])


POOL = Pool(
    name="Everyone tosses",
    task=_task,
    action="Toss",
    fixed=("tosses", "null", "n", "data", "column"),
    columns=("heads", "tosses"),
    draw=_toss,
    show=_show,
)
