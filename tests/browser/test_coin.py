"""/coin, where one control moves another."""

from playwright.sync_api import expect


def test_heads_keep_their_share_through_many_key_presses(visit):
    tab = visit("coin")
    for _ in range(7):
        tab.slider("tosses").press("ArrowRight")
        tab.settle()
    expect(tab.slider("heads")).to_have_value("10")
    assert "10 heads in 14 tosses" in tab.words()
    assert tab.link == "coin?tosses=14&heads=10"


def test_a_new_mystery_coin_is_hidden_again(visit):
    tab = visit("coin?data=mystery&tosses=20")
    keys = tab.page.locator(".sw-keys")
    tab.control("reveal").locator("label").click()
    expect(keys).to_contain_text("True chance")
    tab.control("seed-new").get_by_role("button").click()
    expect(keys).not_to_contain_text("True chance")


def test_the_null_is_dragged_out_of_the_interval(visit):
    tab = visit("coin?view=interval")
    mouse = tab.page.mouse
    mouse.move(*tab.at(0.5, 0.1, "2"))
    mouse.down()
    mouse.move(*tab.at(0.2, 0.1, "2"), steps=4)
    mouse.up()
    expect(tab.page.locator(".sw-reading")).to_contain_text("0.2 is outside")
    expect(tab.slider("null")).to_have_value("0.2")
