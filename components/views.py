"""A lesson is up to four views; a view is its controls and a pure function of them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic

from components.controls import Draws, Seed
from components.figures import Figure
from components.pooling import Pool
from components.scene import Scene
from components.teaching import Answer, Prediction, Preset, QuestionMaker, S, Step
from stats_engine import NoAnswer


@dataclass(frozen=True, kw_only=True)
class View(Generic[S]):
    slug: str
    title: str
    # What to do first, in one short sentence.
    hint: str | Callable[[S], str]
    settings: type[S]
    # Never calls Streamlit. Long work is a generator of ever fuller scenes.
    draw: Callable[[S], Scene | Iterator[Scene]]
    # A study takes too long to follow a slider even at its defaults.
    study: bool = False
    examples: Mapping[str, Preset]
    prediction: Prediction[S]
    steps: Sequence[Step]
    # Markdown: the formulas with the current numbers, the assumptions, and when they fail.
    maths: Callable[[S], str]
    # Plain NumPy, SciPy or scikit-learn that leaves the scene's numbers in a dict, `results`.
    script: Callable[[S], str]
    # What each member of a class can draw and send in.
    pool: Pool[S] | None = None
    # Predictions for a class that has not yet seen the picture, which would give them away.
    openers: Sequence[Prediction[S]] = ()

    @cached_property
    def asking(self) -> Mapping[str, "View[S]"]:
        """By its id, this view with each of its predictions as the one that it asks."""
        opened = {each.id: replace(self, prediction=each, openers=()) for each in self.openers}
        return opened | {self.prediction.id: self}

    @cached_property
    def answer(self) -> Answer:
        """To the prediction. It may take a study to find, and a whole class asks at once."""
        return self.prediction.answer(self.settings(self.prediction.settings))

    @cached_property
    def predicted_from(self) -> list[str]:
        """The settings that the prediction's answer holds for, luck aside."""
        shown = self.settings(self.prediction.settings).shown()
        return [name for name, control in shown.items() if not isinstance(control, Draws | Seed)]

    def scenes(self, settings: S) -> Iterator[Scene]:
        """Each scene in turn. Data with no valid answer give advice in place of a figure."""
        try:
            drawn = self.draw(settings)
            yield from [drawn] if isinstance(drawn, Scene) else drawn
        except NoAnswer as advice:
            yield Scene(Figure(), str(advice))

    def first(self, settings: S) -> Scene:
        return next(self.scenes(settings))

    def final(self, settings: S) -> Scene:
        return deque(self.scenes(settings), maxlen=1).pop()


@dataclass(frozen=True, kw_only=True)
class Lesson:
    views: Sequence[View[Any]]
    questions: Sequence[QuestionMaker]
    # What the predictions, steps and questions must correct, by the name that they use for it.
    misconceptions: Mapping[str, str]

    def view(self, slug: str) -> View[Any] | None:
        return next((view for view in self.views if view.slug == slug), None)
