"""Fitting a line by eye, with a mouse, a finger and the keyboard."""

import pytest
from playwright.sync_api import expect

from benchmarks.tab import PHONE
from pages.regression.by_eye import ByEye, handle_places

STUDY = "regression?view=eye&data=study"
(LEFT_X, START), (RIGHT_X, _) = handle_places(ByEye({"data": "study"}))
_SQUARES = """() => document.querySelector(".js-plotly-plot .js-fill").getAttribute("d")
  .split("M").slice(1).map((path) => path.match(/-?[\\d.]+/g).map(Number))
  .map((numbers) => [0, 1].map((axis) => numbers.filter((_, i) => i % 2 === axis)))
  .map((square) => square.map((values) => Math.max(...values) - Math.min(...values)))"""


def least_squares_height(x):
    return 53.5025 + 3.57128 * x  # R's line for the study hours.


def test_the_handles_are_dragged_and_least_squares_is_revealed(visit):
    tab = visit(STUDY)
    page, mouse = tab.page, tab.page.mouse
    for name, x in ("left", LEFT_X), ("right", RIGHT_X):
        total = page.locator(".sw-keys dd").first.inner_text()
        mouse.move(*tab.at(x, START))
        mouse.down()
        mouse.move(*tab.at(x, least_squares_height(x)), steps=4)
        expect(page.locator(".sw-keys dd").first).not_to_have_text(total)
        mouse.up()
        page.wait_for_url(f"**{name}=*")
        tab.settle()
        height = float(tab.slider(name).input_value())
        assert height == pytest.approx(least_squares_height(x), abs=0.4)
    assert "3.571" not in tab.words()

    tab.control("reveal").get_by_text("Reveal least squares").click()
    expect(page.locator(".sw-reading")).to_contain_text("slope 3.571")
    tab.settle()
    yours, least = map(float, page.locator(".sw-keys dd").all_inner_texts()[:2])
    assert least == 725.4  # R's residual sum of squares.
    assert least <= yours < 1.01 * least
    assert visit(tab.link).words() == tab.words()


def test_the_squares_are_square_on_any_screen(visit):
    for tab in visit("regression?view=eye&n=5&slope=1"), visit(STUDY, PHONE):
        sides = tab.page.evaluate(_SQUARES)
        square = [abs(width - height) < 1 for width, height in sides]
        assert sum(square) >= 0.8 * len(square) > 0  # The chart's edge may cut some.


def test_a_finger_drags_a_handle(visit):
    tab = visit(STUDY, PHONE)
    touch = tab.page.context.new_cdp_session(tab.page)
    for kind, height in ("touchStart", START), ("touchMove", 82), ("touchMove", 90):
        x, y = tab.at(RIGHT_X, height)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.page.wait_for_url("**right=*")
    tab.settle()
    assert float(tab.slider("right").input_value()) == pytest.approx(90, abs=0.6)
