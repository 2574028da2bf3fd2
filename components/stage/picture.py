"""A scene as the browser receives it."""

import zlib
from typing import Any

import orjson

from components.controls import Choice, Control, Settings, Typed
from components.controls.basic import Ranged
from components.controls.settings import follow
from components.data import ColumnsChoice
from components.links import address_query
from components.scene import Scene
from components.stage.class_marks import ClassMarks
from components.views import Lesson, View


def picture(
    lesson: Lesson,
    view: View[Any],
    settings: Settings,
    scene: Scene,
    *,
    present: bool = False,
    guess: float | None = None,
    marks: ClassMarks | None = None,
) -> dict[str, Any]:
    if guess is not None and scene.figure.panels and shows_prediction(view, settings):
        view.prediction.mark(scene.figure, settings, guess)
    if marks:
        scene = marks.drawn_into(scene, view, settings)
    shown = settings.shown()
    return {
        "figure": scene.figure.plotly(),
        "panels": scene.figure.overlay(),
        "keys": [key._asdict() for key in scene.keys],
        "reading": scene.reading,
        "note": scene.note,
        "grid": scene.grid and scene.grid._asdict(),
        "progress": scene.progress,
        "texts": settings.given,
        "query": address_query(lesson, view, settings, present=present),
        "sliders": {
            name: getattr(settings, name) for name in shown if isinstance(shown[name], Ranged)
        },
        # When this changes, Streamlit has to draw the controls again.
        "controls": zlib.crc32(repr([_state(each, settings) for each in shown.values()]).encode()),
    }


def encode(message: dict[str, Any]) -> bytes:
    return orjson.dumps(message, option=orjson.OPT_SERIALIZE_NUMPY)


def shows_prediction(view: View[Any], settings: Settings) -> bool:
    """Whether these are the settings that the prediction asked about, luck aside."""
    asked = view.settings(view.prediction.settings)
    return all(settings.text(name) == asked.text(name) for name in view.predicted_from)


def appearance(control: Control[Any], settings: Settings) -> object:
    """All that a control's widget depends on, other than its value."""
    match control:
        case Ranged():
            scale = control.bounds(settings), follow(control.step, settings)
            return follow(control.label, settings), scale, control.stops(settings)
        case Typed():
            return follow(control.high, settings)
        case Choice():
            return dict(follow(control.options, settings))
        case ColumnsChoice():
            return control.options(settings)
    return None


def _state(control: Control[Any], settings: Settings) -> object:
    value = None if isinstance(control, Ranged) else settings.text(control.name)
    standing = follow(control.place, settings), follow(control.enabled, settings)
    return control.name, standing, appearance(control, settings), value
