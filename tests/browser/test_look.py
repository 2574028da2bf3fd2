"""Projector mode, the themes and downloads."""

import csv

from playwright.sync_api import expect

from components.figures.palette import DARK, Colour
from tests.browser.lecture import PROJECTOR


def test_projector_mode_survives_a_change_of_page(visit):
    tab = visit("clt?present=1", PROJECTOR)
    expect(tab.page.get_by_test_id("stHeader")).to_be_hidden()
    tab.control("sw-page").get_by_role("button").click()
    tab.page.get_by_text("Testing a coin").click()
    tab.page.wait_for_url("**/coin?present=1")
    expect(tab.control("sw-part")).to_have_count(0)


def test_the_chart_follows_the_theme(visit):
    tab = visit("clt", color_scheme="dark")
    colours = "JSON.stringify(document.querySelector('.js-plotly-plot').data)"
    assert DARK[Colour.SIMULATED] in tab.page.evaluate(colours)
    tab.page.get_by_test_id("stMainMenu").get_by_role("button").click()
    expect(tab.page.get_by_text("Rerun")).to_have_count(0)
    tab.page.get_by_role("menuitemradio", name="Light").click()
    tab.page.wait_for_function(f"{colours}.includes('{Colour.SIMULATED}')")


def test_numbers_and_answers_can_be_downloaded(visit):
    tab = visit("clt?n=16")

    def download(label):
        with tab.page.expect_download() as arrival:
            tab.page.get_by_role("button", name=label).click()
        return list(csv.reader(arrival.value.path().read_text("utf-8-sig").splitlines()))

    tab.control("sw-part").get_by_text("Numbers").click()
    assert ["standard_error", "0.25", ""] in download("Numbers as CSV")
    tab.control("sw-part").get_by_text("Check yourself").click()
    option = tab.page.get_by_test_id("stRadio").locator("label").last
    chosen = option.inner_text().strip()
    option.click()
    tab.page.get_by_role("button", name="Check", exact=True).click()
    header, row = download("Download my answers")
    assert dict(zip(header, row, strict=True))["answer"] == chosen
