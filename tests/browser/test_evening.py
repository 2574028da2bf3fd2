""" "How sure is my model?": one person's evening, on a phone, by keyboard, and in the dark."""

import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from scipy import stats

from benchmarks.tab import LAPTOP, PHONE
from pages.regression.fit import Fit
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.lecture import sees
from tests.browser.test_your_data import shown

WAYS = {
    # Streamlit closes its menu after a choice only for a browser that says it is mobile.
    "phone": (Finger, {**PHONE, "user_agent": "Mozilla/5.0 (Linux; Android 14) Mobile Safari"}),
    "keyboard": (Keyboard, LAPTOP),
    "dark": (Mouse, {**LAPTOP, "color_scheme": "dark", "reduced_motion": "reduce"}),
}
# By hand: Sxy = 19 and Sxx = 10, so the slope is 1.9.
DOSES = "Dose\tEffect\n2\t3,5\n1\t2,5\n3\t5,5\n6\t\n5\t9,5\n4\t8,5\n"


def key(hand, label):
    return hand.page.locator(".sw-keys > div").filter(has_text=label).locator("dd").first


def reads(hand, *texts):
    for text in texts:
        expect(hand.page.locator(".sw-stage")).to_contain_text(text, ignore_case=True)
    hand.tab.settle()


def figure(text):
    return float(re.search(r"-?[\d.]+", text.replace("−", "-").replace(",", ""))[0])


def pick(hand, group, label):
    hand.use(hand.tab.control(group).locator("button").filter(has_text=label))
    hand.tab.settle()


def switch(hand, name):
    hand.use(hand.tab.control(name).locator("label").first)


@contextmanager
def until_the_address_changes(hand):
    address = hand.page.url
    yield
    hand.page.wait_for_url(lambda url: url != address)
    hand.tab.settle()


def open_view(hand, title):
    with until_the_address_changes(hand):
        pick(hand, "view", title)


def example(hand, label):
    with until_the_address_changes(hand):
        hand.press("Examples")
        hand.press(label, "menuitem")


def go_to(hand, path):
    if isinstance(hand, Finger):
        hand.use(hand.page.get_by_test_id("stExpandSidebarButton"))
    hand.use(hand.page.locator(f"a[data-testid$=NavLink][href$='/{path}']:visible"))
    hand.page.wait_for_url(f"**/{path}*")


def arrive(hand):
    for selector in ".st-key-sw-title p", ".st-key-sw-hint p", ".sw-chart", ".st-key-slope":
        expect(hand.page.locator(selector)).to_be_in_viewport(ratio=0.95)
    expect(hand.page.locator(".sw-axis")).to_have_text(["Predictor x", "Response y"])


def fit_by_eye(hand):
    open_view(hand, "By eye")
    example(hand, "Study hours")
    reads(hand, "Study time")
    flat = figure(key(hand, "Your total").inner_text())
    for name, share in ("left", 0.2), ("right", 0.8):
        with until_the_address_changes(hand):
            hand.slide(name, share)
    switch(hand, "reveal")
    reads(hand, "3.571", "0.7671", "725.4")  # R's slope, R² and residual sum of squares.
    assert 725.4 < figure(key(hand, "Your total").inner_text()) < flat


def meet_an_interval_that_misses(hand):
    open_view(hand, "Fit")
    reads(hand, re.compile(r"2\.81\d to 4\.33\d"), "misses the true slope, 4.5")
    open_view(hand, "Repeat")
    example(hand, "Study hours")
    reads(hand, "4.5")
    pick(hand, "sw-part", "Numbers")
    row = hand.page.get_by_role("row", name="slope_coverage")
    assert figure(row.get_by_role("cell").inner_text()) == pytest.approx(0.95, abs=0.03)
    pick(hand, "sw-part", "Numbers")


def move_points(hand):
    open_view(hand, "Fit")
    example(hand, "Study hours")
    reads(hand, "3.571")
    x, y = Fit({"data": "study"}).source[:2]
    pulls = []
    for index in abs(x - x.mean()).argmin(), x.argmax():
        with until_the_address_changes(hand):
            hand.move_point(index + 1, (x[index], y[index]), (x[index], y[index] - 20))
        row, *place = parse_qs(urlsplit(hand.page.url).query)["points"][0].split(":")
        moved_x, moved_y = x.copy(), y.copy()
        moved_x[int(row) - 1], moved_y[int(row) - 1] = map(float, place)
        slope = stats.linregress(moved_x, moved_y).slope
        expect(key(hand, "Slope")).to_have_text(f"{slope:.3f}")
        pulls.append(abs(slope - 3.571))
        dragged = hand.tab.words()
        hand.press("Undo")
        reads(hand, "3.571")
    assert pulls[1] > 3 * pulls[0]
    hand.type_point(row, place)
    assert hand.tab.words() == dragged


def answer_wrongly(hand):
    pick(hand, "sw-part", "Check yourself")
    prompt = hand.page.get_by_text("A line fitted to")
    asked = prompt.inner_text()

    def width(option):
        low, high = map(figure, option.inner_text().split(" to "))
        return high - low

    options = hand.page.get_by_test_id("stRadio").locator("[role=radiogroup] label")
    expect(options).to_have_count(3)
    hand.use(min(options.all(), key=width))
    hand.use(hand.tab.control("sw-check").get_by_role("button"))
    sees(hand.tab, "That is the interval for the mean")
    if isinstance(hand, Keyboard):
        expect(hand.page.get_by_role("button", name="Again")).to_be_focused()
    hand.press("Again, with new numbers")
    expect(prompt).not_to_have_text(asked)
    pick(hand, "sw-part", "Check yourself")


def paste_data(hand):
    hand.press("Your data")
    pick(hand, "sw-way", "Paste")
    panel = hand.tab.control("sw-data-panel")
    for text, outcome in (
        ("x\ty\n2\t1\n2\t5\n2\t3\n", "needs points at different values of x"),
        ("x\ty\n1\t1\n2\t5\n", "Add at least one more point"),
        (DOSES, "1.900"),
    ):
        hand.write(panel.get_by_role("textbox"), text)
        hand.press("Use these data")
        reads(hand, outcome)
    expect(panel).to_contain_text(shown("5 rows used; 1 left out"))
    hand.press("Done")
    expect(panel).to_be_hidden()


def move_one_y(hand):
    go_to(hand, "gp")
    reads(hand, "Function SD", "Dose")
    mean, width = (key(hand, label).inner_text() for label in ("Mean at", "Function SD"))
    hand.type_point(3, (3, 8))
    expect(key(hand, "Mean at")).not_to_have_text(mean)
    expect(key(hand, "Function SD")).to_have_text(width)


def be_confidently_wrong(hand):
    open_view(hand, "Learn")
    example(hand, "Needlessly vague")
    reads(hand, "truth")
    with until_the_address_changes(hand):
        hand.slide("length", 0.85)
    reads(hand, "confidently wrong")
    switch(hand, "optimise")
    reads(hand, "clear of every bound")
    assert "confidently wrong" not in hand.tab.words()


def judge_a_classifier(hand):
    go_to(hand, "coin")
    reads(hand, "heads")
    example(hand, "24 right in 40")
    reads(hand, f"{stats.binom.sf(23, 40, 0.5):.4f}")


def compare_purchases(hand):
    go_to(hand, "ab")
    reads(hand, "lift")
    example(hand, "Purchase amounts")
    reads(hand, "3.196", "122.9", "0.00177", "0.5698")  # R's t, df, p and d.
    reading = hand.page.locator(".sw-reading").inner_text()
    assert reading.index("interval") < reading.index("p =")


def run_the_script(hand):
    pick(hand, "sw-part", "Python")
    with hand.page.expect_download() as arrival:
        hand.press("Download .py")
    script = arrival.value.path()

    def python(*arguments):
        command = [sys.executable, "-I", *arguments]
        return subprocess.run(command, cwd=script.parent, capture_output=True, text=True)

    assert "ModuleNotFoundError" in python("-c", "import stats_engine").stderr
    printed = dict(line.split(": ") for line in python(script).stdout.splitlines())
    pick(hand, "sw-part", "Numbers")
    results = hand.page.get_by_role("table", name="Every result")
    expect(results.get_by_role("rowheader")).to_have_count(len(printed))
    for name, value in printed.items():
        heading = hand.page.get_by_role("rowheader", name=name, exact=True)
        shown = results.get_by_role("row").filter(has=heading).get_by_role("cell").inner_text()
        assert figure(shown) == pytest.approx(float(value), rel=1e-5)


def spoil_the_link(hand):
    hand.page.reload()
    reads(hand, "3.196")
    hand.page.go_back()
    reads(hand, "0.1341")
    hand.tab.open("regression?view=repeat&n=-5&draws=1000000000")
    notice = hand.tab.control("sw-notices").inner_text().replace("\u2060", "")
    assert "n = -5" in notice
    assert "draws = 1000000000" in notice


STEPS = (
    arrive,
    fit_by_eye,
    meet_an_interval_that_misses,
    move_points,
    answer_wrongly,
    paste_data,
    move_one_y,
    be_confidently_wrong,
    judge_a_classifier,
    compare_purchases,
    run_the_script,
    spoil_the_link,
)


@pytest.mark.parametrize("way", WAYS)
def test_an_evening_alone(visit, server, way):
    kind, screen = WAYS[way]
    logged = len(server.log.read_text())
    hand = kind(visit("regression?seed=7", screen))
    for step in STEPS:
        step(hand)
    assert "Traceback" not in server.log.read_text()[logged:]
