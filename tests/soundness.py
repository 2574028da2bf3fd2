"""What must hold of every scene, whatever the settings, and data that put it to the test."""

import re

import numpy as np
import orjson

from components.controls.settings import follow
from components.stage.picture import encode, picture
from stats_engine import NoAnswer
from tests.views import own_table

NOT_A_NUMBER = re.compile(r"\b(nan|inf|None)\b|p = 0(?![.\d])|np\.float")
_ENDLESS_NUMBER = re.compile(r"(\d,?){25}")
_RNG = np.random.default_rng(5)
_GROUPS = ["a", "b"] * 15

AWKWARD_TABLES = {
    "one row": own_table(x=[1], y=[2], g=["a"]),
    "two rows": own_table(x=[1, 2], y=[2, 5], g=["a", "b"]),
    "constant": own_table(x=[0.1] * 30, y=[0.3] * 30, g=_GROUPS),
    "constant x": own_table(x=[3] * 30, y=_RNG.normal(size=30), g=_GROUPS),
    "constant y": own_table(x=_RNG.normal(size=30), y=[3] * 30, g=_GROUPS),
    "exact line": own_table(x=np.arange(30), y=0.1 * np.arange(30), g=_GROUPS),
    "duplicate x": own_table(x=[1, 2, 3] * 10, y=_RNG.normal(size=30), g=_GROUPS),
    "all zero": own_table(x=[0] * 30, y=[0] * 30, g=_GROUPS),
    "large offset": own_table(x=1e9 + _RNG.random(30), y=1e9 + _RNG.random(30), g=_GROUPS),
    "tiny units": own_table(x=1e-9 * _RNG.random(30), y=1e-12 * _RNG.random(30), g=_GROUPS),
    "huge units": own_table(x=1e15 * _RNG.random(30), y=1e18 * _RNG.random(30), g=_GROUPS),
    "missing": own_table(x=[1, np.nan, 3, 4, 7], y=[2, 3, np.nan, 1, 9], g=list("ababa")),
    "only words": own_table(g=_GROUPS),
    "one column": own_table(x=_RNG.normal(size=30)),
    "many rows": own_table(x=_RNG.random(20_000), y=_RNG.random(20_000), g=["a", "b"] * 10_000),
}


def assert_sound(concept, view, settings, scene=None):
    scene = scene or view.first(settings)
    message = encode(picture(concept.lesson, view, settings, scene))
    try:
        maths = view.maths(settings)
    except NoAnswer as advice:
        maths = str(advice)
    words = [scene.reading, scene.note, maths, follow(view.hint, settings)]
    words += [key.text for key in scene.keys]
    words += [label["text"] for panel in scene.figure.panels for label in panel.labels]
    words += [cell for row in scene.grid.rows for cell in row] if scene.grid else []
    words += [key.label for key in scene.keys]
    words += [text for p in scene.figure.panels for text in (p.title, p.x.title, p.y.title)]
    assert not [text for text in words if NOT_A_NUMBER.search(text)], settings.given
    assert not [text for text in words if _ENDLESS_NUMBER.search(text)], settings.given
    for panel in scene.figure.panels:
        places = [label["at"] for label in panel.labels]
        assert not np.isnan(places).any(), settings.given
    for axis in (axis for panel in scene.figure.panels for axis in (panel.x, panel.y)):
        assert 0 < abs(axis.span) < np.inf, (axis, settings.given)
    assert 1 <= len(re.findall(r"[.?!](?:\s+(?=[^a-z])|$)", scene.reading)) <= 3, scene.reading
    assert len(scene.keys) <= 6
    assert all(np.isfinite(value).all() for value in scene.numbers.values()), settings.given
    assert len(message) < 250_000, settings.given
    return orjson.loads(message)
