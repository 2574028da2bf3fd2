import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.controls import (
    Choice,
    Edits,
    Gesture,
    IntSlider,
    LogSlider,
    Points,
    Settings,
    Sketch,
    Slider,
)
from components.controls.drawn import MOST_EDITS


class Toy(Settings):
    part = IntSlider("Part", 0, lambda s: s.whole, default=5)
    whole = IntSlider("Whole", 1, 500, default=10, log=True)
    height = Slider("Height", 0.0, 1.0, default=0.5, step=0.1, along="y")
    scale = LogSlider("Scale", 0.1, 10.0, default=1.0)
    kind = Choice("Kind", {"a": "A", "b": "B"})
    points = Points(resets_on=("kind",))
    bars = Sketch("Bars", default=(0, 0, 0, 0, 0), low=0, high=5)


def after(settings, name, kind, *path, handle=0):
    value = settings.controls[name].after(Gesture(kind, handle, path), settings)
    return settings.change({name: value})


@pytest.mark.parametrize("text", ["-1", "11", "2.5", "nan", "inf", "", "five", "1e999"])
def test_a_spoiled_value_falls_back_and_names_the_rule(text):
    settings = Toy({"part": text})
    assert settings.part == 5
    assert settings.problems == {"part": "a whole number from 0 to 10"}


def test_a_bound_that_moves_carries_the_value_with_it():
    assert Toy({"part": 8}).change({"whole": 3}).part == 3


def test_a_value_between_the_stops_becomes_one():
    assert {0.1, 2.556, 10} <= set(Toy.scale.stops(Toy({"scale": 2.556})))
    assert {1, 19, 20, 37, 500} <= set(Toy.whole.stops(Toy({"whole": 37})))


def test_a_dragged_handle_snaps_to_a_step_within_the_bounds():
    assert after(Toy(), "height", "move", (9, 0.68)).given == {"height": "0.7"}
    assert after(Toy(), "height", "move", (0, 7)).height == 1


def test_points_are_moved_added_and_removed():
    settings = after(Toy(), "points", "move", (1.5, 20), handle=2)
    settings = after(settings, "points", "add", (8, 8))
    settings = after(settings, "points", "add", (9, 9))
    settings = after(settings, "points", "remove", (0, 0), handle=-1)
    settings = after(settings, "points", "remove", (0, 0), handle=3)
    assert settings.given == {"points": "2:1.5:20,3:gone,new:9:9"}
    x, y, handles = settings.points.apply(np.array([1.0, 2, 3]), np.array([4.0, 5, 6]))
    assert (x.tolist(), y.tolist(), handles.tolist()) == ([1, 1.5, 9], [4, 20, 9], [1, 2, -1])
    assert not settings.change({"kind": "b"}).points


_POINT = st.tuples(*[st.decimals(-(10**10), 10**10, places=4).map(float)] * 2)


@given(st.dictionaries(st.integers(1, 999), st.none() | _POINT), st.lists(_POINT))
def test_edits_survive_a_link(rows, added):
    edits = Edits(rows, tuple(added))
    assert Toy(Toy({"points": edits}).given).points == edits


def test_one_edit_too_many_is_refused_and_the_rest_are_kept():
    full = Toy({"points": ",".join(["new:1:1"] * MOST_EDITS)})
    with pytest.raises(ValueError, match="At most 200 points"):
        after(full, "points", "add", (2, 2))
    assert len(full.points) == MOST_EDITS


def test_a_quick_stroke_paints_the_bars_that_it_skips():
    assert after(Toy(), "bars", "paint", (4.5, 1.2), (0.5, 0.2)).bars == (20, 40, 60, 80, 100)
