"""The address restores what was on screen."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import free_port, serve
from components.catalogue import CATALOGUE
from tests.views import each_page


def press(tab, slider, key, times=1):
    tab.slider(slider).focus()
    for _ in range(times):
        tab.page.keyboard.press(key)
    tab.settle()


@pytest.mark.parametrize("base", ["", "stats/class"])
def test_a_deep_link_is_the_first_request_to_a_cold_server(visit, base):
    with serve(base=base) as cold:
        tab = visit("clt?n=25&population=die&draws=11&seed=7", root=cold.url)
        assert "Means of 25 values" in tab.words()
        expect(tab.page.get_by_text("Sampling distribution: 11 sample means")).to_be_visible()
        expect(tab.slider("n")).to_have_attribute("aria-valuetext", "25")
        press(tab, "n", "ArrowRight")
        assert "Means of 30 values" in tab.words()


def test_the_address_restores_controls_seed_and_draws(visit):
    tab = visit("clt?draws=0")
    press(tab, "n", "ArrowRight", times=3)
    for button in "seed-new", "draws-add-1", "draws-add-10":
        tab.control(button).get_by_role("button").click()
        tab.settle()
    assert all(part in tab.link for part in ("n=8", "draws=11", "seed="))
    twin = visit(tab.link)
    assert (twin.words(), twin.marks()) == (tab.words(), tab.marks())


@each_page
def test_the_shared_link_restores_the_page(visit, concept):
    tab = visit(concept.path)
    tab.control("sw-part").get_by_text("Share").click()
    tab.settle()
    before = tab.control("sw-link").locator("pre").inner_text()
    tab.control("sw-controls").locator("input[type=range]").first.press("ArrowRight")
    expect(tab.control("sw-link").locator("pre")).not_to_have_text(before)
    tab.settle()
    expect(tab.page.get_by_text("listening on this computer only")).to_be_visible()
    expect(tab.page.get_by_alt_text("QR code of the link")).to_be_visible()
    shared = tab.control("sw-link").locator("pre").inner_text()
    twin = visit(shared.removeprefix(f"{tab.root}/"))
    assert (twin.words(), twin.marks()) == (tab.words(), tab.marks())


def test_a_spoiled_link_falls_back_with_a_notice(visit):
    tab = visit("clt?n=-5&draws=1000000000&population=die&colour=[red](x)")
    notice = tab.control("sw-notices").inner_text().replace("\u2060", "")
    assert "n = -5" in notice
    assert "draws = 1000000000" in notice
    assert "colour" in notice
    assert tab.link == "clt?population=die"
    assert tab.words() == visit("clt?population=die").words()


def test_back_leaves_the_page_and_each_page_starts_from_its_own_defaults(visit):
    tab = visit(None)
    tab.page.goto(tab.root)
    for concept in CATALOGUE.values():
        expect(tab.page.get_by_role("link", name=concept.question)).to_be_visible(timeout=45_000)
    tab.page.get_by_role("link", name=CATALOGUE["clt"].question).click()
    tab.page.wait_for_selector(".main-svg")
    tab.settle()
    press(tab, "n", "ArrowRight", times=2)
    tab.control("draws-add-10").get_by_role("button").click()
    tab.settle()
    left_at, left_with = tab.link, tab.words()

    tab.page.get_by_role("link", name="Regression", exact=True).click()
    expect(tab.page.get_by_role("heading", name="Linear regression")).to_be_visible()
    tab.settle()
    assert tab.link == "regression"
    assert tab.words() == visit("regression").words()

    tab.page.go_back()
    expect(tab.page.get_by_role("heading", name="The central limit theorem")).to_be_visible()
    tab.settle()
    assert (tab.link, tab.words()) == (left_at, left_with)
    tab.page.go_back()
    expect(tab.page.get_by_role("link", name=CATALOGUE["gp"].question)).to_be_visible()


def test_an_open_page_outlives_a_restart_of_the_server(visit):
    port = free_port()
    with serve(port=port) as first:
        tab = visit("clt?n=6", root=first.url)
        press(tab, "n", "ArrowRight", times=2)
        tab.control("draws-add-10").get_by_role("button").click()
        tab.settle()
        words = tab.words()
    with serve(port=port):
        tab.page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
        tab.control("sw-part").get_by_text("The maths").click()
        tab.settle(1500)
        assert (tab.link, tab.words()) == ("clt?n=8&draws=210", words)
        expect(tab.slider("n")).to_have_attribute("aria-valuetext", "8")


def test_a_link_works_inside_a_course_page(visit, server):
    tab, course = visit(None), f"{server.url}/course.html"
    frame = f'<iframe src="{server.url}/clt?n=19&embed=true" width="100%" height="760"></iframe>'
    tab.page.route(course, lambda route: route.fulfill(content_type="text/html", body=frame))
    tab.page.goto(course)
    inside = tab.page.frame_locator("iframe")
    inside.get_by_text("0.2294", exact=True).wait_for()
    inside.locator(".st-key-n input").press("ArrowRight")
    inside.get_by_text("0.2236", exact=True).wait_for()
    assert inside.get_by_role("alert").count() == 0
    assert "embed=true" in tab.page.frames[1].url
