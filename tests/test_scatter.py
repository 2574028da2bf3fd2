"""Draggable points, and the thinning of big tables."""

import numpy as np

from components.controls import Edits
from components.figures import Axis, Figure
from components.figures.scatter import MOST_DRAWN, Scatter

X, Y = np.random.default_rng(0).random((2, 20_000))


def panel():
    return Figure().panel(Axis("x", 0, 1), Axis("y", 0, 1))


def drawn_handles(scatter):
    target = panel()
    scatter.draw(target)
    return set(target.grips[0]["ids"].tolist())


def test_a_small_table_is_drawn_whole_with_its_edits():
    scatter = Scatter(X[:4], Y[:4], Edits({2: None}, ((0.5, 0.5),)))
    assert drawn_handles(scatter) == {1, 3, 4, -1}
    assert scatter.note(panel()) == ""


def test_a_big_table_is_thinned_keeps_its_extremes_and_says_so():
    scatter = Scatter(X, Y, Edits())
    handles = drawn_handles(scatter)
    assert len(handles) <= MOST_DRAWN
    assert {X.argmin() + 1, Y.argmax() + 1} <= handles
    assert scatter.x.size == X.size
    assert "of the 20,000 points are drawn" in scatter.note(panel())


def test_an_edit_changes_no_other_point_in_the_picture():
    before = drawn_handles(Scatter(X, Y, Edits()))
    extreme, hidden = int(Y.argmax()) + 1, min(set(range(1, 50)) - before)
    edits = Edits({1: None, extreme: (0.5, 0.5), hidden: (0.1, 0.1)}, ((0.2, 0.2),))
    assert drawn_handles(Scatter(X, Y, edits)) == before - {1} | {hidden, -1}


def test_with_no_points_left_one_can_still_be_added():
    assert drawn_handles(Scatter(X[:1], Y[:1], Edits({1: None}))) == set()


def test_a_point_beyond_the_axes_is_reported():
    assert "1 point." in Scatter(X[:3], Y[:3], Edits({1: (7, 0.5)})).note(panel())
