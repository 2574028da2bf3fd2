"""/t-test: sliding the gap on the chart, and unpairing the same data."""

from playwright.sync_api import expect


def test_bs_true_mean_is_dragged_until_the_gap_is_significant(visit):
    tab = visit("t-test")
    reading, mouse = tab.page.locator(".sw-reading"), tab.page.mouse
    expect(reading).to_contain_text("not significant")
    mouse.move(*tab.at(160, 0.04))
    mouse.down()
    mouse.move(*tab.at(175, 0.04), steps=4)
    mouse.up()
    expect(reading).to_contain_text("the gap is significant")
    expect(tab.slider("gap")).to_have_value("25")


def test_the_sleep_data_are_unpaired(visit):
    tab = visit("t-test?view=pairs&data=sleep")
    tab.control("paired").locator("label").click()
    expect(tab.page.locator(".sw-reading")).to_contain_text("p = 0.07939")
