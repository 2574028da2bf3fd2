"""The picture follows the hand."""

from playwright.sync_api import expect

from benchmarks.tab import MARKS

_COUNT_PICTURES = f"""() => {{
  const marks = {MARKS};
  window.seen = new Set();
  new MutationObserver(() => seen.add(marks()))
    .observe(document.querySelector(".sw-text"), {{ childList: true }});
}}"""


def wait_for_new_marks(tab, old):
    tab.page.wait_for_function(f"(old) => ({MARKS})() !== old", arg=old)
    return tab.marks()


def test_one_draw_is_played_and_ends_where_its_link_does(visit):
    tab = visit("clt?draws=10")
    tab.page.evaluate(_COUNT_PICTURES)
    tab.control("draws-add-1").get_by_role("button").click()
    tab.page.wait_for_url("**/clt?draws=11")
    tab.settle()
    assert tab.page.evaluate("seen.size") >= 15
    assert tab.marks() == visit("clt?draws=11").marks()


def test_reduced_motion_goes_straight_to_the_result(visit):
    tab = visit("clt?draws=10", reduced_motion="reduce")
    tab.page.evaluate(_COUNT_PICTURES)
    tab.control("draws-add-1").get_by_role("button").click()
    tab.page.wait_for_url("**/clt?draws=11")
    tab.settle()
    assert tab.page.evaluate("seen.size") == 1


def test_many_draws_are_previewed_while_held_and_filled_in_on_release(visit):
    tab = visit("clt?n=300&draws=100000")
    tab.page.mouse.move(*tab.thumb("n"))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.track("n", 1))
    expect(tab.page.locator(".sw-note")).to_contain_text("the first 2,000 of 100,000")
    tab.page.mouse.up()
    expect(tab.page.get_by_text("100,000 sample means")).to_be_visible(timeout=60_000)


def test_an_example_overrides_a_slider_that_streamlit_has_not_heard_from(visit):
    tab = visit("clt")
    opening = tab.marks()
    tab.slider("n").press("End")
    tab.settle()
    tab.control("sw-part").get_by_text("Share").click()
    tab.control("sw-reset").get_by_role("button").click()
    expect(tab.slider("n")).to_have_attribute("aria-valuetext", "5")
    tab.settle()
    assert (tab.page.url, tab.marks()) == (f"{tab.root}/clt", opening)


def test_a_population_is_drawn_by_hand_and_undone(visit):
    tab = visit("clt?population=drawn")
    opening, mouse = tab.marks(), tab.page.mouse
    mouse.move(*tab.at(0.1, 0.5))
    mouse.down()
    mouse.move(*tab.at(9.9, 0.5), steps=4)
    mouse.up()
    tab.page.wait_for_url("**heights=*")
    tab.settle()
    assert "Population SD σ\n2.887" in tab.words()  # Uniform on 0 to 10: 10 / √12.
    flat = tab.marks()
    assert visit(tab.link).marks() == flat
    tab.control("sw-undo").get_by_role("button").click()
    assert wait_for_new_marks(tab, flat) == opening


def test_on_a_slow_link_requests_overlap_and_a_late_answer_is_not_shown(visit):
    tab, held = visit("clt"), []
    tab.page.route("**/live/picture", lambda route: held.append(route))
    tab.page.mouse.move(*tab.thumb("n"))
    tab.page.mouse.down()
    for share in 0.4, 0.6, 0.8:
        with tab.page.expect_request("**/live/picture"):
            tab.page.mouse.move(*tab.track("n", share))
    while len(held) < 3:
        tab.page.wait_for_timeout(50)
    newest = f"Latest sample: {held[-1].request.post_data_json['value']} values"
    for route in reversed(held):
        with tab.page.expect_response("**/live/picture"):
            route.continue_()
        tab.page.wait_for_timeout(200)
        expect(tab.page.locator(".sw-text")).to_contain_text(newest)


def test_opening_a_part_does_not_restart_a_study(visit):
    tab, asked = visit("bootstrap?view=coverage"), []
    words = tab.words()
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.page.get_by_text("Try this", exact=True).click()
    tab.control("sw-step-1").wait_for()
    tab.settle()
    assert not [url for url in asked if "live/picture" in url]
    assert tab.words() == words


def test_a_rerun_while_plotly_is_loading_leaves_a_live_chart(visit):
    tab, held = visit(None), []
    tab.page.route("**/plotly.min.js", lambda route: held.append(route))
    with tab.page.expect_request("**/plotly.min.js"):
        tab.page.goto(f"{tab.root}/clt?n=19", wait_until="commit")
    tab.page.get_by_text("Try this", exact=True).click()
    tab.control("sw-step-1").wait_for()
    tab.page.wait_for_timeout(500)
    held[0].continue_()
    expect(tab.page.locator(".sw-keys")).to_contain_text("0.2294")
    tab.slider("n").press("ArrowRight")
    expect(tab.page.locator(".sw-keys")).to_contain_text("0.2236")
    assert tab.marks()
