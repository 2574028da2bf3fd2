"""/power, where dragging the critical value sets α."""

from playwright.sync_api import expect


def test_the_critical_value_is_dragged_outwards(visit):
    tab = visit("power")
    mouse = tab.page.mouse
    mouse.move(*tab.at(1.984, 0.9))
    mouse.down()
    mouse.move(*tab.at(6, 0.9), steps=4)
    mouse.up()
    expect(tab.page.locator(".sw-reading")).to_contain_text("0.01% of studies are significant")
    tab.settle()
    assert tab.link == "power?alpha=0.0001"
    expect(tab.control("alpha")).to_contain_text("0.0001")
