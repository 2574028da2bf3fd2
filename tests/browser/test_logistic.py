"""Flipping and adding points with the mouse."""

from playwright.sync_api import expect


def test_a_point_is_flipped_and_another_added(visit):
    tab = visit("logistic?data=six")
    page, mouse = tab.page, tab.page.mouse
    expect(page.locator(".sw-reading")).to_contain_text("separation")
    mouse.move(*tab.at(1, 0))
    mouse.down()
    mouse.move(*tab.at(1, 0.8), steps=4)
    expect(page.locator(".sw-reading")).to_contain_text("multiplies the odds")
    mouse.up()
    page.wait_for_url("**points=1*")
    tab.settle()
    assert tab.link.endswith(":1")

    mouse.click(*tab.at(5.5, 0.2))
    page.wait_for_url("**new*")
    assert tab.link.endswith(":0")
