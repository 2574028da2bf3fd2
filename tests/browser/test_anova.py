"""/anova, where a group's mean is dragged."""

from playwright.sync_api import expect

from pages.anova.groups_marks import HANDLE


def test_a_mean_is_dragged_and_the_table_follows(visit):
    tab = visit("anova?show=test&a=50")
    mouse, between = tab.page.mouse, tab.page.locator(".sw-grid td").first
    expect(between).to_have_text("326.7")  # 10 × the squared gaps of 50, 50 and 57 from 52⅓.
    mouse.move(*tab.at(2 + HANDLE, 57))
    mouse.down()
    mouse.move(*tab.at(2 + HANDLE, 50), steps=4)
    expect(between).to_have_text("0")
    mouse.up()
    expect(tab.slider("c")).to_have_value("50")
