"""The core six in the system's Firefox, which Playwright cannot drive. Needs geckodriver."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.browser import main_sliders
from benchmarks.tab import MARKS
from components.catalogue import CATALOGUE, CORE

_PATIENCE_SECONDS = 90
# Streamlit loads sliders, and our style sheet, only after the page has first appeared.
_IS_DRAWN = """(selector) =>
  [selector, "[data-test-script-state=notRunning]", ".sw-chart[aria-busy=false]"]
  .every((each) => document.querySelector(each))
  && !document.querySelector("[data-testid=stSkeleton]")
  && getComputedStyle(document.querySelector(".st-key-sw-frame")).display === 'grid'"""
_CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}"""


# One each, because Streamlit may log an error while a page is being left.
@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    driver = shutil.which("geckodriver")
    assert driver, "geckodriver is not on the PATH"
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as running:
        running.set_window_size(1366, 860)
        running.errors = []
        running.script.add_javascript_error_handler(lambda error: running.errors.append(error.text))
        running.script.add_console_message_handler(
            lambda line: line.level == "error" and running.errors.append(line.text)
        )
        yield running


def call(firefox, function, *arguments):
    return firefox.execute_script(f"return ({function})(...arguments)", *arguments)


def wait(firefox, condition):
    WebDriverWait(firefox, _PATIENCE_SECONDS, 0.1).until(lambda _: condition())


def check_drag(firefox, selector, shift, name):
    """The picture follows while the button is held, and the address once it is let go."""
    wait(firefox, lambda: call(firefox, _IS_DRAWN, selector))
    marks, (x, y) = call(firefox, MARKS), call(firefox, _CENTRE, selector)
    mouse = ActionBuilder(firefox)
    mouse.pointer_action.move_to_location(x, y).pointer_down()
    mouse.pointer_action.move_to_location(x + shift[0], y + shift[1])
    mouse.perform()
    wait(firefox, lambda: call(firefox, MARKS) != marks)
    assert f"{name}=" not in firefox.current_url
    mouse.pointer_action.pointer_up()
    mouse.perform()
    wait(firefox, lambda: f"{name}=" in firefox.current_url)


@pytest.mark.parametrize("path", [path for path in CATALOGUE if CATALOGUE[path].section == CORE])
def test_the_chart_follows_the_hand(server, firefox, path):
    firefox.get(f"{server.url}/{path}")
    name = main_sliders(CATALOGUE[path].lesson.views[0])[0]
    check_drag(firefox, f".st-key-{name} [style*='translate(-50%, -50%)']", (40, 0), name)
    if path in ("regression", "gp"):
        check_drag(firefox, ".js-plotly-plot .point:nth-child(3)", (20, -40), "points")
    assert not firefox.errors
