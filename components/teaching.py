"""The parts of a lesson that ask something of the learner.

Their text is Markdown, with $…$ for formulas. `confronts` names one of the page's misconceptions.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator

from components.controls import Settings
from components.figures import Figure

S = TypeVar("S", bound=Settings)
# Values by control name. Every control that is not named takes its default.
Preset = Mapping[str, object]


class Step(NamedTuple):
    """A guided step: what the click does, then what to notice."""

    action: str
    settings: Preset
    notice: str
    confronts: str = ""


class Answer(NamedTuple):
    value: float
    why: str


@dataclass(frozen=True, kw_only=True)
class Prediction(Generic[S]):
    """A number to guess. Revealing applies `settings`, and `mark` draws the guess on the figure."""

    id: str
    prompt: str
    # The slider for the guess: its label, its (low, high, step) and its unit.
    label: str
    scale: tuple[float, float, float]
    unit: str = ""
    settings: Preset
    answer: Callable[[S], Answer]
    mark: Callable[[Figure, S, float], None]
    confronts: str = ""


class Option(NamedTuple):
    text: str
    why: str
    confronts: str = ""


class Question(NamedTuple):
    prompt: str
    right: Option
    wrong: Sequence[Option]


# Makes a question with fresh numbers. Its function name is the question's stable id.
QuestionMaker = Callable[[Generator], Question]


def pose(maker: QuestionMaker, seed: int) -> tuple[Question, list[Option]]:
    """The question for this seed, and its options in the order to show them."""
    rng = np.random.default_rng(seed)
    question = maker(rng)
    options = [question.right, *question.wrong]
    return question, [options[index] for index in rng.permutation(len(options))]
