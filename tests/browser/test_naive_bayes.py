"""/naive-bayes under the hand."""

from playwright.sync_api import expect


def test_dragging_the_star_changes_its_class_and_both_sliders(visit):
    tab = visit("naive-bayes?view=classify&x=38&y=190")
    expect(tab.page.locator(".sw-reading")).to_contain_text("Adelie")
    tab.page.mouse.move(*tab.at(38, 190))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.at(48, 220), steps=5)
    expect(tab.page.locator(".sw-reading")).to_contain_text("Gentoo")
    tab.page.mouse.up()
    tab.settle()
    assert "y=220" in tab.link
    assert "x=38" not in tab.link
    expect(tab.page.locator(".st-key-y")).to_contain_text("220")
