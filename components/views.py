"""A lesson is up to four views; a view is its controls and a pure function of them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from components.figures import Figure
from components.scene import Scene
from components.teaching import Prediction, Preset, QuestionMaker, S, Step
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
