"""The peeking game, and the line that is dragged."""

from playwright.sync_api import expect


def press(tab, label):
    tab.page.get_by_role("button", name=label).click()


def test_the_game_keeps_its_secret_until_the_stop_and_then_allows_no_more_looks(visit):
    tab = visit("ab?view=peek&mode=play&look=4")
    for look in 5, 6:
        press(tab, "Next look")
        tab.page.wait_for_url(f"**look={look}*")
        tab.settle()
    assert "hidden" in tab.words()
    assert "declare B the winner" in tab.words()
    expect(tab.page.get_by_text("had you gone on")).to_have_count(0)

    press(tab, "Stop and see the truth")
    expect(tab.page.get_by_text("had you gone on")).to_be_visible()
    expect(tab.page.get_by_role("button", name="Next look")).to_be_disabled()
    tab.settle()
    assert "A and B were identical: a false alarm" in tab.words()
    assert visit(tab.link).words() == tab.words()

    press(tab, "Run again")
    expect(tab.page.locator(".sw-keys")).to_contain_text("1 of 10")
    expect(tab.page.locator(".sw-keys")).to_contain_text("hidden")
    expect(tab.page.get_by_role("button", name="Next look")).to_be_enabled()


def test_dragging_the_worth_shipping_line_changes_the_verdict(visit):
    tab = visit("ab")
    assert "perhaps not by enough" in tab.words()
    mouse = tab.page.mouse
    mouse.move(*tab.at(1, 0.82, "2"))
    mouse.down()
    mouse.move(*tab.at(6, 0.82, "2"), steps=4)
    mouse.up()
    tab.page.wait_for_url("**worth=6")
    expect(tab.page.locator(".sw-reading")).to_contain_text("by too little")
