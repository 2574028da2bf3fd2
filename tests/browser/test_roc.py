"""/roc under the hand."""

from playwright.sync_api import expect


def test_dragging_the_threshold_catches_more_and_raises_more_false_alarms(visit):
    tab = visit("roc")
    tab.page.mouse.move(*tab.at(45, 0.8))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.at(34, 0.8), steps=5)
    expect(tab.page.locator(".sw-reading")).to_contain_text("catches 40 of the 40")
    tab.page.mouse.up()
    expect(tab.page.get_by_text("35 FP")).to_be_visible()
    tab.settle()
    assert "threshold=34" in tab.link
