"""Climbing the likelihood with the mouse."""

import pytest
from playwright.sync_api import expect


def test_the_diamond_is_dragged_to_the_top_and_ties_with_the_optimiser(visit):
    tab = visit("likelihood")
    page, mouse = tab.page, tab.page.mouse
    mouse.move(*tab.at(0.4, 0.16, "2"))
    mouse.down()
    mouse.move(*tab.at(0.7, 0.5, "2"), steps=4)
    expect(page.locator(".sw-keys dd").first).to_have_text("0.002224")  # 0.7⁷ × 0.3³
    mouse.up()
    page.wait_for_url("**guess=*")
    tab.settle()
    assert float(tab.slider("guess").input_value()) == pytest.approx(0.7)

    tab.control("reveal").get_by_text("Let the optimiser try").click()
    expect(page.locator(".sw-reading")).to_contain_text("You have found it")
