"""Being sent somewhere, over a link so slow that a student's own press crosses the move."""

import pytest
from playwright.sync_api import expect

from benchmarks.tab import PHONE
from tests.browser.lecture import press, sees, start_class


class SlowLink:
    """Holds back what Streamlit sends to a page, while `held` is a list."""

    def __init__(self, page):
        self.page, self.held = page, None
        page.route_web_socket("**/_stcore/stream", self.connect)

    def connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self.receive)

    def receive(self, message):
        (self.socket.send if self.held is None else self.held.append)(message)

    def wait_for_stages(self, count):
        for _ in range(900):
            if sum(b'"rerunOnRelease"' in message for message in self.held) >= count:
                return
            self.page.wait_for_timeout(50)
        pytest.fail("The server did not draw the page.")

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.socket.send(message)


@pytest.mark.parametrize("before", ["coin", "clt?view=shape", "clt?n=3"])
def test_a_press_on_the_old_page_does_not_undo_a_sending(visit, before):
    teacher, code = start_class(visit)
    press(teacher.open(before), "Send everyone here")
    student = visit(None, PHONE)
    link = SlowLink(student.page)
    student.open(f"class?join={code}")

    teacher.open("clt?n=20")
    link.held = []
    press(teacher, "Send everyone here")
    link.wait_for_stages(1)
    student.control("present").locator("label").dispatch_event("click")
    link.wait_for_stages(2)
    link.release()

    student.settle()
    sees(student, "0.2236")
    expect(student.slider("n")).to_have_attribute("aria-valuetext", "20")
    press(student, "+1,000")
    sees(student, "1,200")
