"""One thing that a class is asked: a prediction, a question or a draw to pool."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal
from urllib.parse import parse_qsl

import numpy as np

from components.catalogue import CATALOGUE, Concept
from components.classroom.limits import Refused
from components.controls import Settings
from components.data.packed import unpack
from components.links import read_link, share_query
from components.pooling import Pool, Turn
from components.teaching import Option, Question, pose
from components.views import View


def split_link(link: str) -> tuple[str, dict[str, str]]:
    path, _, query = link.partition("?")
    return path, dict(parse_qsl(query))


@dataclass(frozen=True)
class Round:
    kind: Literal["predict", "check", "pool"]
    # The page, with the view and settings of a prediction's answer or of a pool.
    link: str
    question: str = ""
    # Gives everybody the same numbers in a question. It never leaves the server.
    seed: int = 0
    # How many times in a row this has been asked.
    asking: int = 1
    number: int = 0

    @classmethod
    def predict(cls, concept: Concept, view: View[Any]) -> "Round":
        query = share_query(view, view.settings(view.prediction.settings))
        return cls("predict", f"{concept.path}?{query}", view.prediction.id)

    @classmethod
    def check(cls, concept: Concept, question: str, seed: int | None = None) -> "Round":
        return cls("check", concept.path, question, secrets.randbits(32) if seed is None else seed)

    def again(self) -> "Round":
        return replace(self, asking=self.asking + 1)

    @property
    def concept(self) -> Concept:
        return CATALOGUE[split_link(self.link)[0]]

    @property
    def view(self) -> View[Any]:
        return self._place[0]

    @property
    def predicting(self) -> View[Any]:
        return self.view.asking[self.question]

    @property
    def stands_alone(self) -> bool:
        """Whether the page is put away while this is being answered."""
        return self.kind == "check" or (self.kind == "predict" and self.predicting is not self.view)

    @property
    def settings(self) -> Settings:
        return self._place[1]

    @property
    def pool(self) -> Pool[Any]:
        assert self.view.pool is not None
        return self.view.pool

    @property
    def fixed(self) -> dict[str, str]:
        """The settings at which the class's results hold. One that is hidden has no effect."""
        names = self.pool.fixed if self.kind == "pool" else self.predicting.predicted_from
        return {name: self.settings.text(name) for name in names if name in self.settings.shown()}

    @cached_property
    def posed(self) -> tuple[Question, list[Option]]:
        makers = {maker.__name__: maker for maker in self.concept.lesson.questions}
        return pose(makers[self.question], self.seed)

    @cached_property
    def prompt(self) -> str:
        if self.kind == "check":
            return self.posed[0].prompt
        return (
            self.pool.task(self.settings)
            if self.kind == "pool"
            else self.predicting.prediction.prompt
        )

    def checked(self, value: object) -> list[float]:
        """A guess or an option's position, if it is one that was on offer."""
        if self.kind == "check":
            allowed = value in range(len(self.posed[1]))
        elif self.kind == "pool":
            allowed = False
        else:
            low, high, _ = self.predicting.prediction.scale
            allowed = isinstance(value, int | float) and low <= value <= high
        if not allowed:
            raise Refused("That is not one of the answers on offer.")
        return [float(value)]  # type: ignore[arg-type]

    def turn(self, seed: int, moves: str) -> Turn:
        """Where a member's draw stands. The first move only starts it."""
        if not moves:
            return Turn("", choices=[self.pool.action])
        luck = np.random.default_rng([seed, self.number])
        return self.pool.draw(self.settings, luck, [int(move) for move in moves[1:]])

    def turn_after(self, seed: int, moves: str, move: int) -> Turn:
        if move not in range(len(self.turn(seed, moves).choices)):
            raise Refused("That is not one of the choices on offer.")
        return self.turn(seed, f"{moves}{move}")

    def figures(self, result: Sequence[float]) -> dict[str, object]:
        """One answer, as columns of the teacher's CSV."""
        if self.kind == "pool":
            return dict(zip(self.pool.columns, result, strict=True))
        if self.kind == "predict":
            return {"guess": result[0], "truth": self.predicting.answer.value}
        question, options = self.posed
        option = options[int(result[0])]
        return {"choice": option.text, "right": int(option is question.right)}

    @cached_property
    def _place(self) -> tuple[View[Any], Settings]:
        parameters = split_link(self.link)[1]
        own = unpack(parameters["table"]) if "table" in parameters else None
        return read_link(self.concept.lesson, parameters, own)[:2]
