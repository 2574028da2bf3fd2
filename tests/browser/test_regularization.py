"""Sliding λ by its handle on the chart."""

from playwright.sync_api import expect

from pages.regularization.paths import Paths, paths


def test_the_handle_drags_along_the_path_and_snaps_to_its_stops(visit):
    tab = visit("regularization?view=paths&penalty=60")
    mouse, foot = tab.page.mouse, paths(Paths()).figure.panels[0].y.at(0.04)
    mouse.move(*tab.at(60, foot))
    mouse.down()
    mouse.move(*tab.at(345, foot), steps=4)
    expect(tab.page.locator(".sw-reading")).to_contain_text("keeps 2 of 10", timeout=30_000)
    mouse.up()
    tab.page.wait_for_url("**penalty=350*")
