"""What every view owes the frame, whatever it teaches."""

import re

import numpy as np
import orjson
import plotly.graph_objects as go
import pytest

from components.controls import Points, Seed, Sketch
from components.controls.settings import follow
from components.stage.picture import encode, picture, shows_prediction
from components.teaching import pose
from stats_engine import NoAnswer
from tests.views import corners, each_page, each_view, own_table, presets

_NOT_A_NUMBER = re.compile(r"\b(nan|inf|None)\b|p = 0(?![.\d])|np\.float")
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


def assert_sound(concept, view, settings):
    scene = view.first(settings)
    message = encode(picture(concept.lesson, view, settings, scene))
    try:
        maths = view.maths(settings)
    except NoAnswer as advice:
        maths = str(advice)
    words = [scene.reading, scene.note, maths, follow(view.hint, settings)]
    words += [key.text for key in scene.keys]
    words += [label["text"] for panel in scene.figure.panels for label in panel.labels]
    words += [cell for row in scene.grid.rows for cell in row] if scene.grid else []
    assert not _NOT_A_NUMBER.search(" ".join(words)), (settings.given, words)
    assert 1 <= len(re.findall(r"[.?!](?:\s+(?=[^a-z])|$)", scene.reading)) <= 3, scene.reading
    assert len(scene.keys) <= 6
    assert all(np.isfinite(value).all() for value in scene.numbers.values()), settings.given
    assert len(message) < 250_000, settings.given
    return orjson.loads(message)


@each_view
def test_every_preset_is_valid_and_its_figure_fits_plotlys_schema(concept, view):
    for preset in presets(view):
        settings = view.settings(preset)
        assert not settings.problems, preset
        assert preset.keys() <= settings.shown().keys(), preset
        go.Figure(assert_sound(concept, view, settings)["figure"])


@each_view
def test_every_control_is_sound_at_both_ends(concept, view):
    for _, _, settings in corners(view):
        assert_sound(concept, view, settings)


@pytest.mark.parametrize("table", AWKWARD_TABLES)
@each_view
def test_awkward_data_give_a_result_or_advice(concept, view, table):
    assert_sound(concept, view, view.settings({"data": "own"}, own=AWKWARD_TABLES[table]))


@each_view
def test_a_view_is_a_pure_function(concept, view):
    # A view may remember a finished study, and then skips its partial scenes.
    both = (view.settings() for _ in range(2))
    first, second = (encode(picture(concept.lesson, view, each, view.final(each))) for each in both)
    assert first == second


@each_view
def test_a_view_opens_calm_and_finishes(concept, view):
    settings = view.settings()
    main = [
        name
        for name, control in settings.shown().items()
        if follow(control.place, settings) == "main"
        and not isinstance(control, Seed | Points | Sketch)
    ]
    assert 1 <= len(main) <= 3
    assert settings.controls.keys().isdisjoint({"view", "present", "table", "embed"})
    progress = [scene.progress for scene in view.scenes(settings)]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    assert view.study or len(progress) == 1


@each_view
def test_a_guess_is_drawn_over_the_truth(concept, view):
    prediction, settings = view.prediction, view.settings(view.prediction.settings)
    low, high, _ = prediction.scale
    assert low <= prediction.answer(settings).value <= high
    assert shows_prediction(view, settings)
    pictures = [
        encode(picture(concept.lesson, view, settings, view.first(settings), guess=guess))
        for guess in (None, low, high)
    ]
    assert len(set(pictures)) == 3


@each_page
def test_a_page_has_all_its_parts(concept):
    lesson = concept.lesson
    assert len({view.slug for view in lesson.views}) == len(lesson.views) <= 4
    assert len({view.prediction.id for view in lesson.views}) == len(lesson.views)
    assert all(3 <= len(view.steps) <= 5 and view.examples for view in lesson.views)
    assert len({maker.__name__ for maker in lesson.questions}) == len(lesson.questions) >= 3


@each_page
def test_every_misconception_is_confronted(concept):
    lesson = concept.lesson
    parts = [part for view in lesson.views for part in (view.prediction, *view.steps)]
    parts += [option for maker in lesson.questions for option in pose(maker, 0)[1]]
    assert {part.confronts for part in parts} - {""} == set(lesson.misconceptions)


@each_page
def test_questions_have_fresh_numbers_and_options_that_differ(concept):
    for maker in concept.lesson.questions:
        posed = [pose(maker, seed) for seed in range(60)]
        assert pose(maker, 0) == posed[0]
        assert len({question.prompt for question, _ in posed}) > 3, maker.__name__
        for question, options in posed:
            assert len({option.text for option in options}) == len(options) >= 3, question
            assert len({option.why for option in options}) == len(options), question
            assert not _NOT_A_NUMBER.search(repr(question))
