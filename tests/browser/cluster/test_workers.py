"""Two workers behind nginx, sharing PostgreSQL."""

import secrets
import time
from urllib.parse import urlsplit

import psutil
from websockets.sync.client import connect

from tests.browser.lecture import ask, choose, join, press, sees, start_class


def connections(worker):
    found = psutil.Process(worker.process.pid).net_connections()
    port = urlsplit(worker.url).port
    return {each.raddr for each in found if each.raddr and each.laddr.port == port}


def cookie_for(cluster, worker):
    """A value of the sticky cookie that nginx sends to this worker."""
    address = cluster.url.replace("http", "ws") + "/live/class"
    for _ in range(40):
        value, before = secrets.token_hex(16), connections(worker)
        with connect(
            address, additional_headers={"Cookie": f"samplewise_worker={value}"}, proxy=None
        ):
            time.sleep(0.1)
            if connections(worker) - before:
                return {"name": "samplewise_worker", "value": value, "url": cluster.url}
    raise AssertionError("nginx sends nobody to this worker")


def on(cluster, worker, visit):
    cookie = cookie_for(cluster, worker)

    def pinned(link, screen, **_):
        tab = visit(link, screen, root=cluster.url)
        tab.page.context.add_cookies([cookie])
        return tab

    return pinned


def test_a_class_spans_workers_and_outlasts_one(cluster, visit):
    here, there = (on(cluster, worker, visit) for worker in cluster.workers)
    teacher, code = start_class(here)
    near, far = join(here, code), join(there, code)
    ask(teacher.open("coin"), "Question 1")
    choose(far, "A")
    assert connections(cluster.workers[1])

    cluster.workers[1].process.kill()
    choose(near, "B")
    sees(teacher, "2 answered")
    press(teacher, "Ask again")
    choose(far, "C")
    sees(teacher, "1 answered")
    sees(teacher, "2 joined")


def test_a_newcomer_sticks_to_the_worker_that_has_their_upload(cluster, visit):
    tab = visit("bootstrap", root=cluster.url)
    tab.page.locator(".st-key-sw-data button").first.click()
    rows = b"v\n" + b"70.123456789012\n83.076543210988\n" * 50_000  # Past nginx's default of 1 MB.
    tab.page.locator("input[type=file]").set_input_files(
        {"name": "own.csv", "mimeType": "text/csv", "buffer": rows}
    )
    sees(tab, "76.60")
    for _ in range(3):
        tab.page.reload()
        sees(tab, "76.60")


def test_while_the_store_is_down_the_bar_says_so_and_the_lesson_goes_on(cluster, postgres, visit):
    teacher, code = start_class(visit, root=cluster.url)
    student = join(visit, code, root=cluster.url)
    press(teacher.open("clt?n=19"), "Send everyone here")
    sees(student, "0.2294")
    postgres.stop()
    try:
        sees(student, "The class store cannot be reached")
        student.slider("n").press("ArrowRight")
        sees(student, "0.2236")
    finally:
        postgres.start()
    ask(teacher, "Question 1")
    choose(student, "A")
    assert "cannot be reached" not in student.page.inner_text(".stApp")
