"""Bringing one's own data, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.harness import STREAMLIT_RUN, free_port, serve
from benchmarks.tab import LAPTOP, PHONE
from tests.data.reading import workbook

# By hand: Sxy = 19 and Sxx = 10, so the slope is 1.9. The other way round it would be 0.5.
DOSES = "Dose;Effect\n2;3,5\n1;2,5\n3;5,5\n5;9,5\n4;8,5\n6;\n"
SLOPE = "1.900"


def open_panel(tab):
    tab.control("sw-data").get_by_role("button").first.click()
    panel = tab.control("sw-data-panel")
    expect(panel.get_by_text("Up to 20 MB")).to_be_attached()
    tab.settle()
    return panel


def close_panel(tab):
    tab.control("sw-data-done").get_by_role("button").click()
    expect(tab.control("sw-data-panel")).to_be_hidden()
    tab.settle()


def upload(tab, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    tab.control("sw-data-panel").locator("input[type=file]").set_input_files(file)


def paste(tab, text):
    panel = open_panel(tab)
    tab.control("sw-way").get_by_text("Paste").click()
    panel.get_by_role("textbox").fill(text)
    panel.get_by_role("button", name="Use these data").click()
    expect(tab.control("sw-tools")).to_contain_text("Pasted data")
    tab.settle()
    return panel


def shown(text):
    """Somebody's own words have invisible joiners among them."""
    return re.compile("\u2060?".join(map(re.escape, text)))


def expect_slope(tab):
    expect(tab.page.locator(".sw-keys")).to_contain_text(SLOPE, timeout=45_000)
    tab.settle()


def test_an_upload_is_preselected_as_x_then_y_and_outlasts_a_failed_one(visit, server):
    tab = visit("regression")
    panel = open_panel(tab)
    upload(tab, "doses.csv", DOSES.encode("utf-16"))
    expect_slope(tab)
    expect(tab.page.locator(".sw-axis")).to_have_text(["Dose", "Effect"])
    expect(panel).to_contain_text(shown("5 rows used; 1 left out"))
    assert tab.link == "regression?data=own"

    upload(tab, "broken.xlsx", b"PK\x03\x04 cut short")
    expect(panel.get_by_role("alert")).to_contain_text("cannot be opened as a workbook")
    expect_slope(tab)
    upload(tab, "huge.csv", b"1\n" * 11_000_000)
    refusal = panel.get_by_text("or smaller")
    expect(refusal).to_be_in_viewport()
    assert refusal.bounding_box()["width"] > 100
    assert "Dose" not in server.log.read_text()


def test_a_sheet_is_chosen(visit):
    tab = visit("bootstrap")
    panel = open_panel(tab)
    upload(
        tab, "two.xlsx", workbook("xlsx", One=[["a"], [1], [7], [4]], Two=[["b"], [10], [90], [20]])
    )
    expect(panel.get_by_role("cell")).to_have_text(["1", "7", "4"])
    panel.get_by_role("combobox", name="Sheet").click()
    tab.page.get_by_role("option", name="Two").click()
    expect(panel.get_by_role("cell")).to_have_text(["10", "90", "20"])


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_paste_is_read_in_a_panel_that_fits_the_screen(visit, screen):
    tab = visit("regression", screen)
    paste(tab, DOSES.replace(";", "\t"))
    box, size = tab.page.get_by_test_id("stPopoverBody").bounding_box(), screen["viewport"]
    assert 0 <= box["x"] <= size["width"] - box["width"]
    assert 0 <= box["y"] <= size["height"] - box["height"] + 1
    close_panel(tab)
    expect_slope(tab)


def test_a_table_is_typed(visit):
    tab = visit("bootstrap")
    panel = open_panel(tab)
    tab.control("sw-way").get_by_text("Type").click()
    panel.get_by_text("Start from the table in use").click()
    tab.settle(1000)
    panel.get_by_test_id("stDataFrame").click(position={"x": 50, "y": 90})
    for cell in "4", "9", "2":
        tab.page.keyboard.press("Enter", delay=200)
        tab.page.locator(".gdg-input").fill(cell)
        tab.page.keyboard.press("Enter", delay=300)
    panel.get_by_role("button", name="Use this table").click()
    expect(tab.control("sw-data-read").get_by_role("cell")).to_have_text(["4", "9", "2"])


def test_the_table_follows_to_other_pages_even_by_way_of_the_home_page(visit):
    tab = visit("regression")
    paste(tab, DOSES)
    close_panel(tab)
    tab.page.get_by_role("link", name="Samplewise", exact=True).click()
    tab.page.get_by_role("link", name="What does the model not know?").click()
    expect(tab.page.get_by_role("heading", name="Gaussian processes")).to_be_visible()
    expect(tab.page.locator(".sw-axis")).to_have_text(["Dose", "Effect"])
    expect(tab.page).to_have_url(f"{tab.root}/gp?data=own")


def test_data_and_edits_outlast_a_reload_but_are_not_passed_off_as_a_links(visit):
    tab = visit("regression")
    paste(tab, DOSES)
    close_panel(tab)
    tab.page.mouse.click(*tab.at(2, 8))
    expect(tab.page.locator(".sw-keys")).not_to_contain_text(SLOPE)
    tab.settle()
    words = tab.words()
    assert tab.link == "regression?data=own"
    tab.page.reload()
    tab.page.wait_for_selector(".main-svg")
    tab.settle()
    assert tab.words() == words

    for other in visit(tab.link), tab.open("regression?data=own&seed=5"):
        expect(other.control("sw-notices")).to_contain_text("which it does not carry")
        assert other.words() != words


def test_small_data_travel_in_a_link_by_choice(visit):
    tab = visit("regression")
    paste(tab, DOSES)
    close_panel(tab)
    tab.control("sw-part").get_by_text("Share").click()
    tab.page.get_by_text("Put my data into the link").click()
    link = tab.control("sw-link").locator("pre")
    expect(link).to_contain_text("table=")
    twin = visit(link.inner_text().removeprefix(f"{tab.root}/"))
    assert twin.words() == tab.words()
    twin.page.reload()
    expect_slope(twin)
    assert "table=" not in tab.link + twin.link


def test_data_outlast_a_disconnection_after_which_the_session_is_gone(visit):
    command = (*STREAMLIT_RUN, "app.py", "--server.disconnectedSessionTTL=0")
    with serve((*command, "--server.address=127.0.0.1")) as forgetful:
        tab = visit(None, root=forgetful.url)
        tab.page.add_init_script(
            """WebSocket = class extends WebSocket {
              constructor(...all) { super(...all); window.line = this; }
            }"""
        )
        paste(tab.open("regression"), DOSES)
        close_panel(tab)
        tab.page.mouse.click(*tab.at(2, 8))
        expect(tab.page.locator(".sw-keys")).not_to_contain_text(SLOPE)
        tab.settle()
        words = tab.words()
        tab.page.evaluate("(window.dropped = line).close()")
        tab.page.wait_for_function("line !== dropped && line.readyState === 1")
        tab.settle(1500)
        tab.control("sw-part").get_by_text("The maths").click()
        tab.settle(1500)
        expect(tab.control("sw-undo").get_by_role("button")).to_be_visible()
        assert (tab.link, tab.words()) == ("regression?data=own", words)
        expect(tab.control("sw-tools")).to_contain_text("Pasted data")


def test_after_a_restart_the_page_says_that_the_data_have_expired(visit):
    port = free_port()
    with serve(port=port) as first:
        tab = visit("regression", root=first.url)
        paste(tab, DOSES)
        close_panel(tab)
    with serve(port=port):
        tab.page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
        tab.control("sw-part").get_by_text("The maths").click()
        expect(tab.control("sw-notices")).to_contain_text("have expired")


NAMES = [
    "**a** $x^2$ <i>b</i> `c`",
    "[d](e) ![f](g) :red[h]",
    "www.example.com a@b.co",
    ":smile: :material/home:",
    "a -> b -- c <= d &amp; \\",
    '# 1. ~~z~~ _y_ =A1 "q"',
]


def test_names_stay_text_in_markdown(visit):
    tab = visit("regression")
    quoted = "\t".join('"{}"'.format(name.replace('"', '""')) for name in NAMES)
    rows = ["\t".join([cell] * len(NAMES)) for cell in ("1", "oops", "7", "3")]
    panel = paste(tab, "\n".join([quoted, *rows]))
    warning = panel.get_by_role("alert")
    for name in NAMES:
        assert f"“{name}” has" in warning.inner_text().replace("\u2060", "")
    assert warning.locator("li").count() == len(NAMES)
    assert warning.locator("li *:not(p)").count() == 0
    expect(panel.get_by_role("columnheader")).to_contain_text(NAMES)
    expect(tab.page.locator(".sw-axis")).to_have_text(NAMES[:2])
