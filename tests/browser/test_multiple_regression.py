"""Adding noise predictors by dragging the end of the curve."""

from playwright.sync_api import expect

from pages.multiple_regression.noise import Noise, numbers_of


def test_dragging_the_curve_adds_noise_predictors(visit):
    tab = visit("multiple-regression?noise=10")
    mouse, height = tab.page.mouse, numbers_of(Noise({"noise": 10}))["r_squared"]
    mouse.move(*tab.at(10, height))
    mouse.down()
    mouse.move(*tab.at(30, height), steps=4)
    expect(tab.page.locator(".sw-reading")).to_contain_text("Below 0", timeout=30_000)
    mouse.up()
    tab.page.wait_for_url("**noise=30*")
    expect(tab.slider("noise")).to_have_value("30", timeout=30_000)
