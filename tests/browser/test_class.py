"""What a class meets beyond the lecture: own data, outages and a secret."""

import re

from playwright.sync_api import expect

from benchmarks.harness import free_port, serve
from tests.browser.lecture import ask, choose, join, press, sees, start_class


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
