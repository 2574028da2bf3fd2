"""What a class has sent, drawn into a scene.

The numbers travel with each request, as the settings do, so the live routes need no store. A
browser is given only what its device may see.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from components.controls import Settings
from components.figures import Axis, Colour
from components.figures.class_dots import draw_class_dots, draw_mine, panels_below
from components.figures.panel import Side
from components.pooling import Pooled
from components.scene import Scene
from components.views import View
from components.wording import counted, number, plain
from stats_engine import NoAnswer
from stats_engine.results import Array

_LARGEST = 1e100


@dataclass(frozen=True)
class ClassMarks:
    # The id of the prediction that these are guesses for; empty for a pool.
    prediction: str
    # They hold only while the settings have these texts.
    fixed: dict[str, str]
    revealed: bool
    results: list[list[float]] = field(default_factory=list)
    earlier: list[list[float]] = field(default_factory=list)
    mine: list[float] = field(default_factory=list)

    @classmethod
    def read(cls, fields: dict[str, Any], view: View[Any]) -> "ClassMarks":
        """From a browser, so checked."""
        marks = cls(**fields)
        width = len(view.pool.columns) if view.pool and not marks.prediction else 1
        for rows in marks.results, marks.earlier:
            _numbers(rows).reshape(len(rows), width)
        is_known = marks.prediction in ("", *view.asking) and _numbers(marks.mine).ndim == 1
        if not is_known or marks.fixed.keys() - view.settings.controls.keys():
            raise ValueError("these marks are not for this view")
        return marks

    def drawn_into(self, scene: Scene, view: View[Any], settings: Settings) -> Scene:
        if not scene.figure.panels or any(settings.text(n) != t for n, t in self.fixed.items()):
            return scene
        if self.prediction:
            return self._with_guesses(scene, view.asking[self.prediction], settings)
        if view.pool is None:
            return scene
        results = _numbers(self.results).reshape(-1, len(view.pool.columns))
        try:
            return view.pool.show(
                scene, settings, Pooled(results, _numbers(self.mine), self.revealed)
            )
        except NoAnswer:
            return scene

    def _with_guesses(self, scene: Scene, view: View[Any], settings: Settings) -> Scene:
        prediction = view.prediction
        low, high, step = prediction.scale
        truth = view.answer.value
        if self.mine:
            prediction.mark(scene.figure, settings, float(np.clip(self.mine[0], low, high)))
        askings = {"The class": _numbers(self.results).ravel()}
        if self.earlier:
            askings = {
                "First time": _numbers(self.earlier).ravel(),
                "Asked again": askings["The class"],
            }
        titles = [
            f"{name}: {counted(guesses.size, 'guess', 'guesses')}"
            + (f", median {plain(np.median(guesses))}{prediction.unit}" if guesses.size else "")
            for name, guesses in askings.items()
        ]
        unit = prediction.unit.strip()
        x = Axis.around(prediction.label + (f" ({unit})" if unit else ""), low, high, margin=0.03)
        panels = panels_below(scene.figure, x, *titles, share=0.28 + 0.12 * len(titles))
        for panel, guesses in zip(panels, askings.values(), strict=True):
            panel.vline(truth, Colour.TRUTH, width=2.5)
            draw_class_dots(panel, guesses, spacing=step)
        answer = plain(truth) if float(truth).is_integer() else number(truth)
        side: Side = "right" if truth < x.at(0.7) else "left"
        panels[-1].label(truth, 1, f"answer: {answer}{prediction.unit}", Colour.TRUTH, side)
        if self.mine:
            draw_mine(panels[-1], self.mine[0], "yours")
        return scene


def _numbers(values: list[Any]) -> Array:
    numbers = np.asarray(values, dtype=np.float64)
    if not np.all(np.abs(numbers) <= _LARGEST):
        raise ValueError("a class's results must be numbers")
    return numbers
