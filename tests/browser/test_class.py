"""A lecture, with a projector and phones."""

import io
import re

import pandas as pd
from playwright.sync_api import expect

from benchmarks.harness import free_port, serve
from tests.browser.lecture import ask, choose, join, press, sees, start_class


def secret_of(tab):
    (cookie,) = (each for each in tab.page.context.cookies() if each["name"] == "samplewise-class")
    return cookie["value"].partition(".")[0]


def test_a_lecture(visit):
    teacher, code = start_class(visit)
    first = join(visit, code)
    sees(teacher, "1 joined")
    teacher.open("coin?present=1")
    assert secret_of(teacher) not in teacher.page.content() + teacher.page.url

    ask(teacher, "Opener")
    sees(first, "at least 5 heads in 7")
    first.page.locator(".st-key-sw-class-round input").press("End")
    press(first, "Send my answer")
    sees(teacher, "1 answered")
    first.page.reload()
    sees(first, "Sent: 100%")
    assert "22.66" not in first.page.content() + teacher.page.content()
    press(teacher, "Reveal")
    for tab in teacher, first:
        sees(tab, "The class: 1 guess, median 100%")
        sees(tab, "0.2266")
    assert ("present" in teacher.link, "present" in first.link) == (True, False)

    press(teacher, "Close")
    press(teacher, "Everyone tosses")
    late = join(visit, code)
    for student in first, late:
        press(student, "Toss")
        sees(student, re.compile(r"[HT ]{13}:. \d heads? in 7.. Sent"))
    sees(teacher, "The class: 2 sets of tosses")
    press(teacher, "+1,000")
    sees(teacher, "of 1,200")
    sees(teacher, "The class: 2 sets of tosses")

    teacher.open("clt?n=19&seed=4&present=1").slider("n").press("ArrowRight")
    sees(teacher, "0.2236")
    press(teacher, "Send everyone here")
    sees(late, "0.2236")
    late.slider("n").press("ArrowLeft")
    sees(late, "0.2294")
    late.page.reload()
    sees(late, "0.2294")

    ask(teacher, "Question 1")
    choose(first, "A")
    press(teacher, "Ask again")
    choose(first, "B")
    press(teacher, "Reveal")
    sees(teacher, re.compile("First time: 1 of 1.*Asked again: 0 of 1", re.S))

    teacher.page.locator(".st-key-sw-class-desk button").first.click()
    with teacher.page.expect_download() as download:
        press(teacher, "Results as CSV")
    table = pd.read_csv(io.BytesIO(download.value.path().read_bytes()))
    assert table["round"].tolist() == [1, 2, 2, 3, 4]
    press(teacher, "End the class…")
    press(teacher, "End and delete")
    sees(first, "The class has ended")


def test_own_data_go_along_only_by_choice(visit):
    teacher, code = start_class(visit)
    student = join(visit, code)
    teacher.open("bootstrap")
    teacher.page.locator(".st-key-sw-data button").first.click()
    teacher.page.locator("input[type=file]").set_input_files(
        {"name": "own.csv", "mimeType": "text/csv", "buffer": b"v\n70\n73\n71\n79\n90\n"}
    )
    sees(teacher, "76.60")
    press(teacher, "Done")
    press(teacher, "Send everyone here")
    sees(student, "own data were not sent")
    teacher.page.get_by_text("Send my data too").click()
    teacher.settle()
    press(teacher, "Send everyone here")
    sees(student, "76.60")


def test_a_class_outlasts_a_killed_server_and_a_sleeping_phone(visit, tmp_path):
    place = {"port": free_port(), "base": "stats", "database": f"sqlite:///{tmp_path}/db.sqlite"}
    with serve(**place) as server:
        teacher, code = start_class(visit, root=server.url)
        student = join(visit, code, root=server.url)
        ask(teacher.open("coin"), "Question 1")
        choose(student, "B")
        waiting = join(visit, code, root=server.url)
        sees(teacher, "2 joined")
        waiting.page.get_by_role("button", name="Send my answer").wait_for()
    address = student.page.url
    student.page.goto("about:blank")
    with serve(**place):
        student.page.goto(address)
        sees(student, "Sent: B")
        expect(student.page.get_by_role("button", name="Send my answer")).to_have_count(0)
        join(visit, code, root=server.url)
        sees(teacher, "3 joined")
        sees(teacher, "1 answered")
        press(teacher, "Ask again")
        choose(student, "C")
        expect(waiting.page.locator(".st-key-sw-class-send-2")).to_be_visible()
        choose(waiting, "A")
        sees(teacher, "2 answered")


def test_without_its_store_a_class_says_so_and_the_lessons_go_on(visit):
    with serve(database=f"postgresql://127.0.0.1:{free_port()}/none") as server:
        tab = visit(None, root=server.url)
        tab.page.goto(f"{server.url}/class")
        press(tab, "Start a class")
        sees(tab, "The class store cannot be reached")
        sees(tab.open("coin"), "0.4531")
        assert not any("samplewise" in each["name"] for each in tab.page.context.cookies())


def test_a_secret_test_starts_from_another_view_and_is_told_only_at_the_reveal(visit):
    teacher, code = start_class(visit)
    student = join(visit, code)
    press(teacher.open("ab?present=1"), "Everyone runs a test")
    press(student, "Take the first look")
    for look in range(1, 11):
        sees(student, f"Look {look} of 10")
        press(student, "Look again" if look < 10 else re.compile("no difference"))
    sees(teacher, "0 of 1 (0%)")
    for tab in teacher, student:
        assert not re.search("identical|A/A|false alarm", tab.page.inner_text(".stApp"))
    press(teacher, "Reveal")
    for tab in teacher, student:
        sees(tab, "B is the same as A")
