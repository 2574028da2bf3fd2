"""/normality, where the stated curve is dragged on to the sample."""

from playwright.sync_api import expect


def test_the_curve_is_dragged_until_it_is_no_longer_rejected(visit):
    tab = visit("normality?view=ks")
    mouse, reading = tab.page.mouse, tab.page.locator(".sw-reading")
    expect(reading).to_contain_text("rejects it")
    mouse.move(*tab.at(54, 0.5))
    mouse.down()
    mouse.move(*tab.at(50, 0.5), steps=4)
    expect(reading).to_contain_text("does not reject it")
    mouse.up()
    expect(tab.slider("mean")).to_have_value("50")
