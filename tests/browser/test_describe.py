"""/describe, where values on a line are dragged."""

import pytest


def test_dragging_values_parts_the_mean_from_the_median(visit):
    tab = visit("describe")
    mouse = tab.page.mouse
    for start, end, parameter in (63, 117, "value"), (48, 93, "points"):
        mouse.move(*tab.at(start, 0.23))
        mouse.down()
        mouse.move(*tab.at(end, 0.23), steps=4)
        mouse.up()
        tab.page.wait_for_url(f"**{parameter}=*")
        tab.settle()
    mean, median = map(float, tab.page.locator(".sw-keys dd").all_inner_texts()[:2])
    assert (mean, median) == (pytest.approx(35 + 6 + 5, abs=0.1), 32)
    assert tab.slider("value").input_value() == "117"
