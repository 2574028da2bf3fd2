"""/entropy under the hand."""

from playwright.sync_api import expect


def test_dragging_the_split_changes_the_gain_and_the_tree_can_take_over(visit):
    tab = visit("entropy?view=split")
    reading = tab.page.locator(".sw-reading")
    tab.page.mouse.move(*tab.at(40.2, 1.5))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.at(34, 1.5), steps=5)
    expect(reading).to_contain_text("sends 4 rows left")
    tab.page.mouse.up()
    tab.settle()
    assert "cut=34" in tab.link
    tab.page.get_by_text("Let the tree choose").first.click()
    expect(reading).to_contain_text("A greedy tree takes this")
    tab.settle()
    tab.page.get_by_text("Let the tree choose").first.click()
    expect(reading).to_contain_text("That is this column's best")
    expect(reading).to_contain_text("Flipper length (mm) ≤ 206.5")
