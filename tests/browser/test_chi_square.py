"""Editing the table of counts, with a mouse and on a phone."""

from playwright.sync_api import expect

from benchmarks.tab import PHONE
from pages.chi_square.table import Independence

START = Independence().table


def test_a_bar_is_dragged_and_the_drag_undone(visit):
    tab = visit("chi-square")
    page, before, wanted = tab.page, tab.words(), START.with_count(0, 2, 16)
    page.mouse.move(*tab.at(2, START.heights(START.counts)[0, 2]))
    page.mouse.down()
    page.mouse.move(*tab.at(2, wanted.heights(wanted.counts)[0, 2]), steps=5)
    page.mouse.up()
    page.wait_for_url("**Coffee,13,14,16:*")
    tab.settle()
    assert visit(tab.link).words() == tab.words() != before
    tab.control("sw-undo").get_by_role("button").click()
    expect(page.locator(".sw-reading")).to_contain_text("χ² = 4.000", timeout=30_000)


def test_a_table_is_typed_on_a_phone(visit):
    tab = visit("chi-square", PHONE)
    page = tab.page
    page.get_by_role("button", name="Edit the table").click()
    page.get_by_role("button", name="Add a row").click()
    for column, count in enumerate((5, 6, 7), start=1):
        box = page.get_by_label(f"Count in row 3, column {column}")
        box.fill(str(count))
        box.press("Tab")
        expect(box).to_be_in_viewport(ratio=0.95)
    page.wait_for_url("**Row+3,5,6,7")
    page.get_by_role("button", name="Remove row 1").click()
    page.wait_for_url("**sleep:No+coffee,12,21,12:Row+3,5,6,7")
    page.get_by_role("button", name="Done").click()
    tab.settle()
    assert "Individuals\n63" in tab.words()
