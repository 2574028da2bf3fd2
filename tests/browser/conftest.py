"""A real server and browser. If either is missing these tests fail; they are never skipped."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness import chromium, serve
from benchmarks.tab import LAPTOP, Tab

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(server, browser):
    """Opens a link in a fresh browser. No page may raise an error or call on another host."""
    contexts, faults = [], []

    def open_link(link, screen=LAPTOP, root=server.url, **options):
        def note_stranger(request):
            if not request.url.startswith((root, "data:", "blob:")):
                faults.append(request.url)

        contexts.append(browser.new_context(**screen, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(45_000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", note_stranger)
        tab = Tab(page, root)
        return tab if link is None else tab.open(link)

    yield open_link
    for context in contexts:
        context.close()
    assert not faults
