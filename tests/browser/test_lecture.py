"""A whole lecture, "Could it be luck?", on a projector and phones.

Two of its 120 students have a browser; the rest act on the same store. Exact figures are from R.
"""

import io
import re
from contextlib import ExitStack

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.harness import free_port, serve
from components.classroom import limits, store
from tests.browser.lecture import PROJECTOR, ask, choose, join, press, sees, shown_code
from tests.browser.test_your_data import close_panel, paste
from tests.classroom.classes import GUESS, Student, seen_by, start

SIZE = 120
HEIGHTS = (
    "169.94 173.12 166.3 162.79 174.34 185.83 169.63 173.41 172.92 165 169.29 160.28 168.38 "
    "171.87 163.66"
)
# The number of marks that the chart draws with this symbol.
_MARKS = """(symbol) => document.querySelector(".js-plotly-plot")?._fullData
  ?.filter((trace) => trace.marker?.symbol === symbol).reduce((sum, { x }) => sum + x.length, 0)"""
_POINTS = "document.querySelector('.js-plotly-plot').data.map(({ x, y }) => [x, y])"
_SIDE_AT_REST = "!document.querySelector('.st-key-sw-side').getAnimations({ subtree: true }).length"
_AXIS = "document.querySelector('.js-plotly-plot')._fullLayout.xaxis3.range"


class Hall:
    """The server, and everyone in the class."""

    def __init__(self, visit, database):
        self.place, self.running = {"port": free_port(), "database": database}, ExitStack()
        self.root = self.running.enter_context(serve(**self.place)).url
        self.visit = visit

    def restart(self):
        self.running.close()
        self.running.enter_context(serve(**self.place))

    def everyone_draws(self, action):
        for phone in self.phones:
            press(phone, action)
            sees(phone, "Sent.")
        for student in self.others:
            student.move(0)
        sees(self.teacher, f"{SIZE} sent")

    def results(self):
        """Once they have been revealed."""
        return np.array(self.others[0].look().results)


@pytest.fixture
def hall(visit, tmp_path, monkeypatch):
    database = f"sqlite:///{tmp_path}/classes.sqlite"
    monkeypatch.setenv(store.SETTING, database)
    limits.RATES.storage.reset()
    made = Hall(visit, database)
    with made.running:
        yield made


def test_could_it_be_luck(hall):
    start_the_class(hall)
    neighbours, (neighbour,) = start(1)
    neighbours.ask(GUESS)
    neighbour.answer(50)

    guess_how_often(hall)
    toss(hall)
    change_the_test(hall.teacher)
    predict_the_standard_error(hall)
    try_other_populations(hall.teacher)
    paste_the_heights(hall.teacher)
    send_intervals(hall)
    peek(hall)
    ask_twice_across_a_restart(hall)
    share(hall)
    download_and_end(hall)

    untouched = seen_by(neighbours)
    assert (untouched.members, untouched.answered, untouched.place) == (1, 1, "")


def start_the_class(hall):
    teacher = hall.teacher = hall.visit("coin?present=1", PROJECTOR, root=hall.root)
    turn_to(teacher, "Class")
    press(teacher, "Start a class")
    hall.code = shown_code(teacher)
    expect(teacher.page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    sees(teacher, f"{hall.code[:4]}-{hall.code[4:]}")
    hall.phones = [join(hall.visit, hall.code, root=hall.root)]
    hall.others = [Student(hall.code, f"seat {n}").join() for n in range(SIZE - 2)]
    sees(teacher, f"{SIZE - 1} joined")
    cookies = {each["name"]: each["value"] for each in teacher.page.context.cookies()}
    secret = cookies["samplewise-class"].partition(".")[0]
    assert secret not in teacher.page.content() + teacher.page.url
    turn_to(teacher, "Testing a coin", menu="Open a page to teach from")


def guess_how_often(hall):
    teacher, (phone,) = hall.teacher, hall.phones
    ask(teacher, "Opener")
    sees(phone, "at least 5 heads in 7")
    phone.page.locator(".st-key-sw-class-round input").press("End")
    press(phone, "Send my answer")
    for student in hall.others:
        student.answer(30)
    sees(teacher, f"{SIZE - 1} answered")

    phone.page.reload()  # After a long sleep, all that a phone has left is its cookie.
    sees(phone, "Sent: 100%")
    expect(phone.page.get_by_role("button", name="Send my answer")).to_have_count(0)
    assert not re.search("22.66|0.2266|median", words(phone) + words(teacher))
    press(teacher, "Reveal")
    for tab in teacher, phone:
        sees(tab, f"The class: {SIZE - 1} guesses, median 30%")
        sees(tab, "0.2266")
        has_marks(tab, "square", SIZE - 1)
    assert ("present" in teacher.link, "present" in phone.link) == (True, False)


def toss(hall):
    teacher = hall.teacher
    press(teacher, "Everyone tosses")
    sees(teacher, "0 sent")
    hall.phones.append(join(hall.visit, hall.code, root=hall.root))  # Late.
    hall.everyone_draws("Toss")
    for button, total in ("+1", 201), ("+10", 211), ("+1,000", 1211):
        press(teacher, button)
        has_simulated(teacher, total)
        has_marks(teacher, "square", SIZE)
    for phone in hall.phones:
        press(phone, "+1,000")
    for phone in hall.phones:
        has_simulated(phone, 1200)
    teacher.page.reload()
    has_simulated(teacher, 1211)
    has_marks(teacher, "square", SIZE)


def change_the_test(teacher):
    teacher.control("sw-more").get_by_text("More settings").click()
    select(teacher, "alternative", "Either way")
    sees(teacher, "0.4531")
    sees(teacher, "neither rejected nor confirmed")
    slide(teacher, "tosses", 70)
    select(teacher, "alternative", "More heads")
    sees(teacher, re.compile(r"50 heads in 70.*p = 0\.000220"))

    slide(teacher, "tosses", 7)
    teacher.control("view").get_by_text("Errors").click()
    sees(teacher, re.compile(r"0\.00781.*Power0\.08235.*Rejects at7 heads"))


def predict_the_standard_error(hall):
    teacher, phone = hall.teacher, hall.phones[0]
    turn_to(teacher, "The central limit theorem")
    sees(teacher, "0.4472")
    press(teacher, "Send everyone here")
    sees(phone, "0.4472")
    ask(teacher, "Predict (Sampling)")
    press(phone, "Send my answer")
    sees(teacher, "1 answered")
    press(teacher, "Reveal")
    sees(teacher, "The answer is 0.2236")
    press(teacher, "Close")
    sees(teacher, "Latest sample: 20 values")

    slide(teacher, "n", 5)
    sees(teacher, "σ/√n0.4472")
    axis = teacher.page.evaluate(_AXIS)
    teacher.control("sw-more").get_by_text("More settings").click()
    teacher.control("pin").get_by_text("Pin").click()
    sees(teacher, "Pinned n")
    slide(teacher, "n", 20)
    sees(teacher, re.compile(r"σ/√n0\.2236.*n = 5.?0\.4472"))
    press(teacher, "+1,000")
    sees(teacher, "2,000 sample means")
    assert figures(teacher, "SD of the means")[0] == pytest.approx(20**-0.5, abs=0.015)
    assert teacher.page.evaluate(_AXIS) == axis


def try_other_populations(teacher):
    slide(teacher, "n", 30)
    teacher.control("view").get_by_text("How normal?").click()
    sees(teacher, re.compile(r"Below −1\.96 SE1\.40%Above \+1\.96 SE3\.40%"))
    select(teacher, "population", "Drawn by hand")
    sees(teacher, "drag here to draw")
    teacher.settle()
    teacher.page.mouse.move(*teacher.at(0.1, 0.5))
    teacher.page.mouse.down()
    teacher.page.mouse.move(*teacher.at(9.9, 0.5), steps=4)
    teacher.page.mouse.up()
    sees(teacher, "0.5270")  # Uniform on 0 to 10: 10 / √(12 × 30).
    select(teacher, "population", "Cauchy")
    expect(teacher.page.locator(".sw-keys")).to_contain_text("no mean or SD")


def paste_the_heights(teacher):
    turn_to(teacher, "The bootstrap")
    sees(teacher, "90% t interval")
    paste(teacher, HEIGHTS.replace(" ", "\n"))
    close_panel(teacher)
    assert figures(teacher, "Sample mean") == [169.78]
    assert figures(teacher, "90% t interval") == [166.98, 172.58]
    assert figures(teacher, "90% percentile interval") == pytest.approx([167.4, 172.4], abs=0.3)


def send_intervals(hall):
    teacher = hall.teacher
    teacher.control("view").get_by_text("Coverage").click()
    select(teacher, "population", "Exponential")
    slide(teacher, "n", 10)
    press(teacher, "Everyone makes an interval")
    hall.everyone_draws("Draw my sample")
    press(teacher, "Reveal")
    sees(hall.phones[0], "Class covers")
    means, low, high = hall.results().T
    covering = int(((low <= 1) & (high >= 1)).sum())
    assert len(set(means)) == SIZE
    sees(teacher, f"{covering} of {SIZE}")
    has_marks(teacher, "x", SIZE - covering)
    sees(teacher, "Misses in 10,000")
    assert figures(teacher, "Percentile covers")[0] == pytest.approx(86.5, abs=1.5)
    assert figures(teacher, "t covers")[0] == pytest.approx(90, abs=1.5)


def peek(hall):
    teacher, phone = hall.teacher, hall.phones[0]
    turn_to(teacher, "A/B testing")
    press(teacher, "Everyone runs a test")
    press(phone, "Take the first look")
    sees(phone, "Look 1 of 10")
    for student in hall.others:
        turn = student.move(0)
        while turn.choices:  # The last choice declares a winner, whenever that is allowed.
            turn = student.move(len(turn.choices) - 1)
    sees(teacher, f"{SIZE - 2} sent")
    assert not re.search("identical|same as|false alarm", words(teacher) + words(phone))
    press(teacher, "Reveal")
    sees(phone, "B is the same as A")
    sees(teacher, "19.3%")  # Armitage, McPherson and Rowe (1969).
    # A class's luck cannot be seeded, so the rates themselves are left to test_pools.py.
    _, winners, guarded = hall.results().T
    counts = {
        "Declared a winner": winners != 0,
        "Chose B": winners > 0,
        "With a stricter cut-off": guarded,
    }
    for name, members in counts.items():
        assert figures(teacher, name)[:2] == [members.sum(), SIZE - 2]


def ask_twice_across_a_restart(hall):
    teacher, phone = hall.teacher, hall.phones[0]
    teacher.open("coin?tosses=20&heads=12&present=1")
    ask(teacher, "Question 1")
    choose(phone, "A")
    for student in hall.others:
        student.answer(0)
    sees(teacher, f"{SIZE - 1} answered")
    hall.restart()
    choose(join(hall.visit, hall.code, root=hall.root), "A")
    sees(teacher, f"{SIZE} answered")

    press(teacher, "Ask again")
    sees(phone, "Once more")
    choose(phone, "B")
    press(teacher, "Reveal")
    first_option = teacher.page.locator(".st-key-sw-votes-0")
    expect(first_option).to_contain_text(f"First time: {SIZE} of {SIZE}")
    expect(first_option).to_contain_text("Asked again: 0 of 1")
    press(teacher, "Close")
    sees(teacher, "12 heads in 20")


def share(hall):
    teacher = hall.teacher
    press(teacher, "+10")
    has_simulated(teacher, 210)
    teacher.control("present").get_by_text("Projector").click()
    teacher.control("sw-part").get_by_text("Share").click()
    link = teacher.control("sw-link").locator("code:visible", has_text="draws=210").inner_text()
    fresh = hall.visit(link.removeprefix(f"{hall.root}/"), PROJECTOR, root=hall.root)
    assert fresh.words() == teacher.words()
    assert fresh.page.evaluate(_POINTS) == teacher.page.evaluate(_POINTS)


def download_and_end(hall):
    teacher = hall.teacher
    teacher.control("sw-class-desk").get_by_role("button").first.click()
    with teacher.page.expect_download() as download:
        press(teacher, "Results as CSV")
    text = download.value.path().read_text(encoding="utf-8-sig")
    table = pd.read_csv(io.StringIO(text))
    assert table.groupby("round").size().tolist() == [119, 120, 1, 120, 118, 120, 1]
    assert set(table["participant"]) == set(range(1, SIZE + 2))
    assert not re.search(r"seat \d|127\.0\.0\.1|[0-9a-f]{32}", text)
    press(teacher, "End the class…")
    press(teacher, "End and delete")
    sees(hall.phones[0], "The class has ended")


def turn_to(teacher, title, menu="Page"):
    press(teacher, menu)
    teacher.page.get_by_role("menuitem", name=title, exact=True).click()
    if title != "Class":
        expect(teacher.page.get_by_role("heading", name=title)).to_be_visible()
    teacher.settle()


def select(tab, name, label):
    """Scrolling closes a list, so its box must be in view and at rest before the click."""
    box = tab.control(name).get_by_role("combobox")
    box.wait_for()
    tab.page.wait_for_function(_SIDE_AT_REST)
    box.evaluate("(box) => box.scrollIntoView({ block: 'center' })")
    tab.settle()
    box.click()
    tab.page.get_by_role("option", name=label).click()
    tab.settle()


def slide(tab, name, value):
    slider = tab.slider(name)
    while (now := int(slider.get_attribute("aria-valuetext"))) != value:
        slider.press("ArrowRight" if now < value else "ArrowLeft")
        expect(slider).not_to_have_attribute("aria-valuetext", str(now))
    expect(tab.page).to_have_url(re.compile(rf"\b{name}={value}\b"))


def words(tab):
    return tab.page.inner_text(".stApp")


def figures(tab, name):
    """The numbers that one of the keys under the chart gives."""
    key = tab.page.locator(f".sw-keys dt:text-is('{name}') + dd")
    return [float(each) for each in re.findall(r"[\d.]+", key.inner_text())]


def has_simulated(tab, sets):
    sees(tab, f"/{sets + 1:,}")  # A simulated p counts the observed set too.


def has_marks(tab, symbol, count):
    tab.page.wait_for_function(f"(symbol) => ({_MARKS})(symbol) === {count}", arg=symbol)
