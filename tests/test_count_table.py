import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.controls import CountTable, Gesture, Settings, Tally

START = Tally.of(["Men", "Women"], ["Yes", "No", "Unsure"], [[14, 16, 10], [7, 13, 20]])


class Survey(Settings):
    counts = CountTable("Table", default=START)


def dragged(settings, cell, y):
    return Survey.counts.after(Gesture("move", cell, ((0, y),)), settings)


def test_a_link_is_readable():
    assert Survey().text("counts") == "Yes,No,Unsure:Men,14,16,10:Women,7,13,20"


@given(st.lists(st.text(), min_size=4, max_size=4))
def test_any_names_survive_a_link(names):
    table = Tally.of(names[:2], names[2:], [[1, 2], [3, 10**9]])
    assert Survey({"counts": table}).counts == table


@pytest.mark.parametrize(
    "text",
    ["", "1,2:3,4", "a,b:x,1,2", "a,b:x,1,2:y,3", "a,b:x,1,2:y,3,-4", "a,b:x,1,2:y,3,0.5"],
)
def test_a_bad_table_falls_back_with_the_rule(text):
    settings = Survey({"counts": text})
    assert settings.counts == START
    assert "a table such as" in settings.problems["counts"]


def test_rows_and_columns_are_added_renamed_and_removed():
    table = START.extended(0).with_count(2, 1, 5).renamed(0, 2, " Other ").without(1, 0)
    assert table == Tally(("Men", "Women", "Other"), ("No", "Unsure"), ((16, 10), (13, 20), (5, 0)))


@pytest.mark.parametrize("count", [0, 3, 7, 40])
def test_a_dragged_bar_comes_to_the_pointer(count):
    wanted = START.with_count(1, 0, count)
    assert dragged(Survey(), 3, wanted.heights(wanted.counts)[1, 0]) == wanted


def test_the_scale_holds_still_however_far_a_bar_is_dragged():
    settings = Survey()
    for y in 0.5, 5, 9, 0.1:
        settings = settings.change({"counts": dragged(settings, 0, y)})
        assert settings.counts.ceiling == START.ceiling


def test_a_cell_that_is_gone_is_refused():
    with pytest.raises(ValueError, match="no such cell"):
        dragged(Survey(), 6, 0.5)
