"""What students draw, and how the class's results are shown."""

import numpy as np
import orjson
import plotly.graph_objects as go
import pytest

from components.catalogue import CATALOGUE
from components.classroom.limits import MOST_MEMBERS, Refused
from components.classroom.rounds import Round
from components.stage.class_marks import ClassMarks
from components.stage.live import MOST_REQUEST_BYTES
from components.stage.picture import encode, picture
from tests.classroom.classes import GUESS, seen_by, start
from tests.views import corners, each_view

POOLS = [
    f"{concept.path}?view={view.slug}"
    for concept in CATALOGUE.values()
    for view in concept.lesson.views
    if view.pool
]
GAME = "ab?view=peek"


def results(link, size):
    """Everybody declares a winner as soon as they may."""
    asked, rows = Round("pool", link, number=1), []
    for seed in range(size):
        moves = ""
        while (turn := asked.turn(seed, moves)).choices:
            moves += str(len(turn.choices) - 1)
        rows.append(turn.result)
    return np.array(rows, dtype=float)


def assert_near(values, expected):
    assert np.mean(values) == pytest.approx(expected, abs=4 * np.std(values) / len(values) ** 0.5)


def drawn(concept, view, settings, marks):
    marks = ClassMarks.read(orjson.loads(orjson.dumps(marks)), view)
    shown = picture(concept.lesson, view, settings, view.first(settings), marks=marks)
    return orjson.loads(encode(shown))


def test_the_opener_is_29_in_128():
    assert GUESS.predicting.answer.value == pytest.approx(100 * (21 + 7 + 1) / 128)


def test_the_class_finds_what_theory_says():
    assert_near(results("coin?tosses=7", 600)[:, 0] >= 5, 29 / 128)
    assert_near((results("clt?n=5", 600)[:, 0] - 1) ** 2, 1 / 5)
    _, low, high = results("bootstrap?view=coverage&method=t&level=80", 200).T
    assert_near((low <= 0) & (high >= 0), 0.8)
    _, _, low, high = results("regression?view=repeat&level=80", 300).T
    assert_near((low <= 3) & (high >= 3), 0.8)


def test_peeking_fools_about_19_percent_and_the_boundary_5():
    _, winners, past_the_boundary = results(GAME, 900).T
    assert_near(winners != 0, 0.193)  # Armitage, McPherson and Rowe (1969).
    assert_near(winners > 0, 0.193 / 2)
    assert_near(past_the_boundary, 0.05)


@pytest.mark.parametrize("link", POOLS)
def test_a_draw_comes_from_the_members_seed_and_never_the_links(link):
    first, second = results(f"{link}&seed=1", 30), results(f"{link}&seed=2", 30)
    assert (first == second).all()
    assert len(np.unique(first, axis=0)) > 1


def test_the_game_shows_one_look_at_a_time_and_takes_no_false_claim():
    lectern, (student,) = start(1)
    lectern.ask(Round("pool", GAME))
    for look in range(1, 11):
        turn = student.move(0)
        assert len(turn.seen) == look
        assert (len(turn.choices) == 2) == (abs(turn.seen[-1]) > 1.959964)
        with pytest.raises(Refused):
            student.move(len(turn.choices))
    assert seen_by(lectern).results == []
    student.move(0)
    assert seen_by(lectern).results[0][:2] == [10, 0]
    with pytest.raises(Refused):
        student.move(0)


def test_the_games_truth_waits_for_the_reveal():
    asked, rows = Round("pool", GAME), results(GAME, 20).tolist()
    place = asked.concept, asked.view, asked.settings
    before, after = (
        str(drawn(*place, ClassMarks("", {}, is_out, rows))) for is_out in (False, True)
    )
    assert not any(word in before for word in ("identical", "false alarm", "same"))
    assert "identical" in after


@pytest.mark.parametrize("link", POOLS)
def test_a_pool_is_drawn_for_any_size_of_class_and_any_settings(link):
    asked, rows = Round("pool", link), results(link, 25).tolist()
    full = rows * (MOST_MEMBERS // 25)
    assert len(orjson.dumps(full)) < MOST_REQUEST_BYTES / 2
    place = asked.concept, asked.view
    pictures = [
        drawn(*place, asked.settings, ClassMarks("", {}, revealed, some, mine=mine))
        for some, mine, revealed in (([], [], False), ([], rows[0], False), (full, [], True))
    ]
    assert len({str(go.Figure(each["figure"]).data) for each in pictures}) == 3
    fixed = {name: asked.settings.text(name) for name in asked.pool.fixed}
    for _, name, settings in corners(asked.view):
        marked, bare = (
            drawn(*place, settings, ClassMarks("", each, True, rows))
            for each in (fixed, {"seed": ""})
        )
        if name in fixed and settings.text(name) != fixed[name]:
            assert marked == bare


@each_view
def test_any_predictions_guesses_are_drawn_with_the_answer(concept, view):
    for predicting in view.asking.values():
        asked, (low, high, _) = Round.predict(concept, predicting), predicting.prediction.scale
        marks = ClassMarks(asked.question, {}, True, [[low], [high]], [[high]], [low])
        panels = drawn(concept, view, asked.settings, marks)["panels"]
        assert [panel["title"].partition(",")[0] for panel in panels[-2:]] == [
            "First time: 1 guess",
            "Asked again: 2 guesses",
        ]
        assert panels[-1]["labels"][0]["text"].startswith("answer: ")
