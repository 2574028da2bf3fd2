"""A teacher and students, each in a browser of their own."""

import re

from playwright.sync_api import expect

from benchmarks.tab import PHONE

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def start_class(visit, **where):
    teacher = visit(None, PROJECTOR, **where)
    teacher.page.goto(f"{teacher.root}/class")
    press(teacher, "Start a class")
    return teacher, shown_code(teacher)


def shown_code(teacher):
    link = teacher.page.locator(".st-key-sw-invitation code:visible", has_text="join=").inner_text()
    return re.fullmatch(r".*/class\?join=(\w{8})", link)[1]


def join(visit, code, **where):
    student = visit(None, PHONE, **where)
    student.page.goto(f"{student.root}/class?join={code}")
    return student


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def sees(tab, text):
    expect(tab.page.locator(".stApp")).to_contain_text(text)


def ask(teacher, label):
    teacher.page.locator("[class*=st-key-sw-class-ask] button").first.click()
    press(teacher, re.compile(re.escape(label)))


def choose(student, letter):
    student.page.locator(".st-key-sw-class-round [role=radiogroup]").get_by_text(
        letter, exact=True
    ).click()
    press(student, "Send my answer")
    sees(student, "Sent:")
