"""Points are dragged, added and removed, with a mouse or a finger."""

import pytest
from playwright.sync_api import expect

from benchmarks.tab import PHONE
from components.catalogue import CATALOGUE

each_path = pytest.mark.parametrize("path", ["regression", "gp"])


def opening_points(path):
    """The panel, and the handle and place of its leftmost point."""
    view = CATALOGUE[path].lesson.views[0]
    for panel in view.first(view.settings()).figure.panels:
        for grip in panel.grips:
            if grip["kind"] == "points":
                first = grip["x"].argmin()
                return panel, grip["ids"][first], (grip["x"][first], grip["y"][first])
    raise AssertionError(f"/{path} has no points")


def edits(tab):
    tab.settle()
    query = dict(part.split("=") for part in tab.link.partition("?")[2].split("&") if part)
    return [entry.split(":") for entry in query.get("points", "").split(",") if entry]


def assert_near(panel, entry, place):
    assert float(entry[1]) == pytest.approx(place[0], abs=panel.x.span / 100)
    assert float(entry[2]) == pytest.approx(place[1], abs=panel.y.span / 100)


@each_path
def test_a_mouse_drags_adds_and_removes_and_each_is_undone(visit, path):
    panel, handle, start = opening_points(path)
    goal, empty = (panel.x.at(0.3), panel.y.at(0.93)), (panel.x.at(0.7), panel.y.at(0.04))
    tab = visit(path)
    mouse, opening = tab.page.mouse, (tab.words(), tab.marks())
    axes = tab.at(*goal)

    reading = tab.page.locator(".sw-reading").inner_text()
    mouse.move(*tab.at(*start))
    mouse.down()
    mouse.move(*tab.at(*goal), steps=5)
    tab.settle(1000)
    held = tab.words(), tab.marks()
    assert held[1] != opening[1]
    assert path == "gp" or tab.page.locator(".sw-reading").inner_text() != reading
    mouse.up()
    (moved,) = edits(tab)
    assert moved[0] == str(handle)
    assert_near(panel, moved, goal)
    assert (tab.words(), tab.marks()) == held
    assert tab.at(*goal) == axes

    mouse.click(*tab.at(*empty))
    assert_near(panel, edits(tab)[1], empty)
    mouse.dblclick(*tab.at(*goal))
    assert edits(tab)[0] == [str(handle), "gone"]
    twin = visit(tab.link)
    assert (twin.words(), twin.marks()) == (tab.words(), tab.marks())

    for _ in range(3):
        tab.control("sw-undo").get_by_role("button").click()
        tab.settle()
    assert (tab.words(), tab.marks()) == opening


@each_path
def test_a_finger_drags_a_point_and_a_swipe_elsewhere_scrolls(visit, path):
    panel, handle, start = opening_points(path)
    goal, empty = (panel.x.at(0.3), panel.y.at(0.93)), (panel.x.at(0.7), panel.y.at(0.04))
    tab = visit(path, PHONE)
    device = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *places):
        points = [{"x": x, "y": y} for x, y in places]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(origin, end):
        touch("touchStart", origin)
        for step in range(1, 9):
            touch("touchMove", [a + (b - a) * step / 8 for a, b in zip(origin, end, strict=True)])
        touch("touchEnd")

    def scrolled():
        return tab.page.get_by_test_id("stMain").evaluate("(main) => main.scrollTop")

    swipe(tab.at(*start), tab.at(*goal))
    (moved,) = edits(tab)
    assert_near(panel, moved, goal)
    assert scrolled() == 0

    at = tab.at(*goal)
    for _ in range(2):
        touch("touchStart", at)
        touch("touchEnd")
    assert edits(tab) == [[str(handle), "gone"]]

    x, y = tab.at(*empty)
    swipe((x, y), (x, y - 120))
    assert len(edits(tab)) == 1
    assert scrolled() > 50
    tab.page.touchscreen.tap(*tab.at(*empty))
    assert_near(panel, edits(tab)[1], empty)


def test_typing_does_what_dragging_does(visit):
    tab = visit("regression?data=study")
    tab.control("sw-typed").get_by_role("button").first.click()
    fields = tab.page.get_by_test_id("stPopoverBody").locator(
        "input[type=number], [role=spinbutton]"
    )
    expect(fields).to_have_count(2)
    for index, text in enumerate(["9.5", "55"]):
        fields.nth(index).fill(text)
    tab.page.get_by_role("button", name="Move here").click()
    assert edits(tab) == [["1", "9.5", "55"]]
    assert tab.words() == visit("regression?data=study&points=1:9.5:55").words()
