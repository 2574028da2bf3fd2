"""axe on what lies beyond each view's opening screen, which test_every_view.py covers."""

import pytest
from playwright.sync_api import expect

from benchmarks.tab import LAPTOP, PHONE
from components.frame.parts import PARTS
from tests.browser.axe import serious_faults
from tests.browser.lecture import join, press, start_class

each_look = pytest.mark.parametrize(
    "screen", [PHONE, {**LAPTOP, "color_scheme": "dark"}], ids=["light-phone", "dark-laptop"]
)


def faults_once_open(tab, selector):
    expect(tab.page.locator(selector).first).to_be_visible()
    tab.settle()
    return serious_faults(tab)


@each_look
def test_each_part_and_panel(visit, screen):
    tab, faults = visit("regression?data=study&level=spoiled", screen), []
    tab.control("sw-more").locator("summary").click()
    for name, part in PARTS.items():
        tab.control("sw-part").get_by_text(name).click()
        faults += faults_once_open(tab, f".st-key-sw-open-{part.__name__}")
        if name == "Check yourself":
            tab.page.get_by_test_id("stRadio").locator("label").last.click()
            press(tab, "Check")
            faults += faults_once_open(tab, ".st-key-sw-open-check_yourself .stAlert")
    for name, inside in ("Type points", ".st-key-sw-point"), ("Your data", ".sw-table"):
        press(tab, name)
        faults += faults_once_open(tab, inside)
        tab.page.keyboard.press("Escape")
        expect(tab.page.get_by_test_id("stPopoverBody")).to_be_hidden()
    assert not faults


@each_look
def test_the_home_page_and_the_way_into_a_class(visit, screen):
    tab = visit(None, screen)
    for path, selector in ("", ".st-key-sw-card-entropy"), ("class", "text=Start a class"):
        tab.page.goto(f"{tab.root}/{path}")
        assert not faults_once_open(tab, selector)


def test_a_class_from_both_sides(visit):
    teacher, code = start_class(visit)
    assert not faults_once_open(join(visit, code), ".st-key-sw-class > *")
    assert not faults_once_open(teacher, ".st-key-sw-invitation")


def test_projector_mode_with_a_table_of_counts_open(visit):
    tab = visit("chi-square?view=table&present=1")
    press(tab, "Edit the table")
    assert not faults_once_open(tab, "[data-testid=stPopoverBody] input")
