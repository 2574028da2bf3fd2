"""A real server and a real browser, for the browser tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from components.classroom.store import SETTING

ROOT = Path(__file__).resolve().parent.parent
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")
_START_SECONDS = 120


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]
    log: Path


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serve(
    command: Sequence[str] = (*STREAMLIT_RUN, "app.py", "--server.address=127.0.0.1"),
    *,
    folder: Path = ROOT,
    port: int | None = None,
    base: str = "",
    database: str = "",
) -> Iterator[Server]:
    """Start a server, and wait for it without opening any page. Its classes end with it, unless
    they are kept in `database`."""
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.headless=true", f"--server.baseUrlPath={base}"]
    flags.append("--browser.gatherUsageStats=false")
    url = f"http://127.0.0.1:{port}/{base}".rstrip("/")
    with tempfile.TemporaryDirectory() as scratch, open(Path(scratch, "log"), "wb") as log:
        environment = {**os.environ, "PYTHONUNBUFFERED": "1"}
        environment[SETTING] = database or f"sqlite:///{Path(scratch, 'classes.sqlite')}"
        process = subprocess.Popen(
            [*command, *flags], cwd=folder, stdout=log, stderr=log, env=environment
        )
        try:
            server = Server(url, process, Path(log.name))
            _wait_for(server)
            yield server
        finally:
            process.kill()
            process.wait()


def _wait_for(server: Server) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + _START_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(f"{server.url}/_stcore/health", timeout=5).close()
        except OSError:
            time.sleep(0.2)
        else:
            return
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")


def installed_chromium() -> str | None:
    """The system's own browser. Without one, Playwright uses the copy that it downloaded."""
    names = "chromium", "chromium-browser", "google-chrome"
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=flags)
        yield browser
        browser.close()
