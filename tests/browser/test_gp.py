"""/gp under the hand: from the prior to a posterior, and from a wrong model to the optimum."""

from playwright.sync_api import expect


def key(tab, label):
    return tab.page.locator(".sw-keys > *").filter(has_text=label)


def test_a_tap_turns_the_prior_into_a_posterior(visit):
    tab = visit("gp")
    tab.page.get_by_role("button", name="Start from no observations").click()
    expect(key(tab, "Function SD")).to_contain_text("2.000")
    tab.settle()
    tab.page.mouse.click(*tab.at(4.5, 3))
    expect(tab.page.get_by_text("after 1 observation")).to_be_visible()
    expect(key(tab, "Function SD")).to_contain_text("0.1")  # About the noise SD, 0.15.
    tab.settle()
    assert visit(tab.link).marks() == tab.marks()


def test_optimising_mends_a_confidently_wrong_model_until_a_slider_moves(visit):
    tab = visit("gp?view=learn&length=5")
    reading = tab.page.locator(".sw-reading")
    tab.control("reveal").get_by_text("Reveal the truth").click()
    expect(reading).to_contain_text("confidently wrong")
    tab.settle()
    tab.control("optimise").get_by_text("Optimise").click()
    expect(reading).to_contain_text("clear of every bound")
    expect(reading).not_to_contain_text("confidently wrong")
    tab.settle()
    tab.slider("length").press("ArrowRight")
    expect(reading).to_contain_text("confidently wrong")
    expect(tab.control("optimise").locator("input")).not_to_be_checked()
