"""/correlation under the hand: a dragged point, and a guess."""

from playwright.sync_api import expect

from pages.correlation.areas import Areas


def test_dragging_a_point_into_the_opposite_corner_lowers_r(visit):
    tab, start = visit("correlation"), Areas().source
    r, mouse, top = tab.page.locator(".sw-keys dd").first, tab.page.mouse, start.y.argmax()
    before = r.inner_text()
    mouse.move(*tab.at(start.x[top], start.y[top]))
    mouse.down()
    mouse.move(*tab.at(85, 25), steps=4)
    expect(r).not_to_have_text(before)
    mouse.up()
    tab.page.wait_for_url("**points=*")
    tab.settle()
    assert float(r.inner_text().replace("−", "-")) < float(before) - 0.3


def test_a_guess_is_marked_and_a_new_mystery_hides_r_again(visit):
    tab = visit("correlation?view=guess&guess=-0.6")
    reading = tab.page.locator(".sw-reading")
    tab.page.get_by_role("button", name="Reveal r").click()
    expect(reading).to_contain_text("−0.6 is out by")
    tab.settle()
    tab.page.get_by_role("button", name="New mystery").click()
    expect(reading).to_contain_text("a correlation of exactly 0.")
