"""/cross-validation under the hand."""

from playwright.sync_api import expect


def test_sliding_the_complexity_goes_from_underfitting_to_overfitting(visit):
    tab = visit("cross-validation")
    reading = tab.page.locator(".sw-reading")
    expect(reading).to_contain_text("underfitting")
    tab.page.mouse.move(*tab.thumb("degree"))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.track("degree", 1), steps=5)
    expect(reading).to_contain_text("overfitting")
    tab.page.mouse.up()
