"""/distributions, where the cut-offs of a tail are dragged."""

from playwright.sync_api import expect

from pages.distributions.families import FAMILIES
from pages.distributions.tails import HANDLE

HEIGHT = HANDLE * FAMILIES["normal"].window[2]


def test_both_cut_offs_are_dragged(visit):
    tab = visit("distributions?view=tails&find=between")
    mouse = tab.page.mouse
    for name, start, end in ("cut", 60, 40), ("cut2", 70, 60):
        mouse.move(*tab.at(start, HEIGHT))
        mouse.down()
        mouse.move(*tab.at(end, HEIGHT), steps=4)
        mouse.up()
        expect(tab.slider(name)).to_have_value(str(end))
        tab.settle()
    assert "0.6827" in tab.words()


def test_a_quantile_is_dragged_down_the_cdf(visit):
    tab = visit("distributions?view=tails&family=die&find=quantile")
    mouse = tab.page.mouse
    mouse.move(*tab.at(6, 0.9, "2"))
    mouse.down()
    mouse.move(*tab.at(6, 0.42, "2"), steps=4)
    mouse.up()
    expect(tab.page.locator(".sw-reading")).to_contain_text("quantile is 3:")
