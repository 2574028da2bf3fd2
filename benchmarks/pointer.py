"""A mouse that, like a real one, does not wait for the page before it moves again.

Playwright's own waits for each move to be handled, which would cap the rate being measured.
"""

import itertools
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page
from websockets.sync.client import ClientConnection, connect

from benchmarks.tab import Pixel

HERTZ = 60


class Pointer:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, itertools.count(1)

    def sweep(self, one_end: Pixel, other_end: Pixel, *, each: float, seconds: float) -> None:
        """To and fro with the button held, taking `each` seconds to cross."""
        start = time.perf_counter()
        for tick in range(round(seconds * HERTZ)):
            share = abs(tick / HERTZ / each % 2 - 1)
            x, y = (a + share * (b - a) for a, b in zip(one_end, other_end, strict=True))
            move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
            command = {"id": next(self._ids), "method": "Input.dispatchMouseEvent", "params": move}
            self._socket.send(json.dumps(command))
            time.sleep(max(0, start + (tick + 1) / HERTZ - time.perf_counter()))


@contextmanager
def pointer_on(page: Page, debugging_port: int) -> Iterator[Pointer]:
    target = page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]
    address = f"ws://127.0.0.1:{debugging_port}/devtools/page/{target['targetId']}"
    with connect(address, proxy=None, max_queue=None) as socket:
        yield Pointer(socket)
