"""Pooling: each member of a class makes their own draw, and the view shows them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from numpy.random import Generator

from components.scene import Scene
from components.teaching import S
from components.wording import counted
from stats_engine.results import Array


class Turn(NamedTuple):
    """Where one member's draw stands. With no choices left, its `result` is sent."""

    # Plain text.
    words: str
    result: Sequence[float] = ()
    choices: Sequence[str] = ()
    # What to mark as theirs, if that is not the result.
    seen: Sequence[float] = ()


class Pooled(NamedTuple):
    # One row for each member who has finished. Students get these only at the reveal.
    results: Array
    # Empty for the teacher, and for a student who has yet to draw.
    mine: Array
    revealed: bool

    def title(self, noun: str, plural: str = "") -> str:
        size = len(self.results)
        return f"The class: {counted(size, noun, plural) if size else 'results to come'}"


@dataclass(frozen=True, kw_only=True)
class Pool(Generic[S]):
    # The teacher's button, what the class is told to do, and the students' button.
    name: str
    task: Callable[[S], str]
    action: str
    # The settings that a draw depends on. While one of them differs, the results are not shown.
    fixed: Sequence[str]
    columns: Sequence[str]
    # Runs on the server, from the member's own luck and the choices that they have made so far.
    draw: Callable[[S, Generator, Sequence[int]], Turn]
    show: Callable[[Scene, S, Pooled], Scene]
    # The view's controls and lesson would give the truth away, so they are hidden.
    secret: bool = False


def share_of(count: int, size: int) -> str:
    """With its percentage, to set beside a chance."""
    return f"{count} of {size} ({count / max(size, 1):.0%})"
