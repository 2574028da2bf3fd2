"""What every view owes the frame, whatever it teaches."""

import json
import re

import plotly.graph_objects as go
import pytest

from benchmarks.harness import ROOT
from components.controls import Points, Seed, Sketch
from components.controls.settings import follow
from components.stage.picture import encode, picture, shows_prediction
from components.teaching import pose
from tests.soundness import AWKWARD_TABLES, NOT_A_NUMBER, assert_sound
from tests.views import corners, each_page, each_view, presets

_PLOT = (ROOT / "components/stage/static/plot.js").read_text()
_KNOWN_TO_THE_STAGE = {"type", "xaxis", "yaxis", "meta"}
_KNOWN_TO_THE_STAGE.update(json.loads(re.search(r"IN_USE = (.*);", _PLOT)[1]))


@each_view
def test_every_preset_is_valid_and_its_figure_fits_plotlys_schema(concept, view):
    for preset in presets(view):
        settings = view.settings(preset)
        assert not settings.problems, preset
        assert preset.keys() <= settings.shown().keys(), preset
        figure = assert_sound(concept, view, settings)["figure"]
        go.Figure(figure)
        for trace in figure["data"]:
            assert trace["type"] != "scatter" or trace.keys() <= _KNOWN_TO_THE_STAGE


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
            assert not NOT_A_NUMBER.search(repr(question))
