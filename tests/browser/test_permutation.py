"""Shuffling the labels, and dragging the real gap."""

from playwright.sync_api import expect


def test_shuffles_pile_up_and_the_real_gap_is_dragged(visit):
    tab = visit("permutation?draws=0")
    page, reading = tab.page, tab.page.locator(".sw-reading")
    for step, total in (1, "1 shuffle"), (10, "11 shuffles"), (1000, "1,011 shuffles"):
        tab.control(f"draws-add-{step}").get_by_role("button").click()
        expect(reading).to_contain_text(f"Of {total},", timeout=30_000)
        tab.settle()

    page.mouse.move(*tab.at(3.2, 0.8, "2"))
    page.mouse.down()
    page.mouse.move(*tab.at(0, 0.8, "2"), steps=4)
    page.mouse.up()
    page.wait_for_url("**shift=-3.2*")
    tab.settle()
    assert "924 of all 924" in tab.words()
    assert visit(tab.link).words() == tab.words()
