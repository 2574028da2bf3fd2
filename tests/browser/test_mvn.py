"""/mvn under the hand: the conditioning line, and a tap for a density."""

import pytest
from playwright.sync_api import expect


def test_the_conditioning_line_is_dragged_by_any_part_of_it(visit):
    tab = visit("mvn?view=slice")
    mean, sd = (tab.page.locator(".sw-keys dd").nth(index) for index in (0, 1))
    mouse = tab.page.mouse
    mouse.move(*tab.at(178, 90))
    mouse.down()
    mouse.move(*tab.at(162, 85), steps=4)
    expect(mean).to_have_text("64.00")
    mouse.up()
    tab.page.wait_for_url("**at=162*")
    tab.settle()
    assert float(tab.slider("at").input_value()) == 162
    expect(sd).to_have_text("8.000")


def test_a_tap_reads_the_density(visit):
    tab = visit("mvn?cov=0")
    tab.page.mouse.click(*tab.at(0, 0))
    expect(tab.page.locator(".sw-grid")).to_contain_text("Density")
    density = tab.page.locator(".sw-grid td").last.inner_text()
    assert float(density) == pytest.approx(0.03979, abs=1e-4)  # 1 / (2π × 2 × 2).
