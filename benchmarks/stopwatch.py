"""Times a chart in a browser: after a key press, and during a drag."""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from benchmarks.harness import chromium, free_port
from benchmarks.pointer import HERTZ, Pointer, pointer_on
from benchmarks.tab import LAPTOP, MARKS, Pixel, Tab

KEY_PRESSES = 9
DRAG_SECONDS = 1.6
SWEEP_SECONDS = 0.8
_LONGEST_WAIT_MS = 1500

# Notes the time of each key press, and the time just after each changed picture is painted.
_STOPWATCH = f"""() => {{
  const others = () => [...document.querySelectorAll(".vega-embed path, .stImage img")]
    .map((mark) => ["d", "transform", "src"].map((name) => mark.getAttribute(name))).join();
  const marks = () => ({MARKS})() || others();
  const log = (window.stopwatch = {{ presses: [], pictures: [] }});
  let last = marks();
  addEventListener("keydown", (event) => log.presses.push(event.timeStamp), true);
  const painted = new MessageChannel();
  painted.port1.onmessage = () => log.pictures.push(performance.now());
  (function eachFrame() {{
    requestAnimationFrame(eachFrame);
    const now = marks();
    if (now && now !== last) painted.port2.postMessage(0);
    last = now || last;
  }})();
}}"""
_PAINTED = f"""() => new Promise((resolve) => {{
  const end = performance.now() + {_LONGEST_WAIT_MS};
  const timer = setInterval(() => {{
    if (!stopwatch.pictures.length && performance.now() < end) return;
    clearInterval(timer);
    resolve(stopwatch.pictures.length ? stopwatch.pictures[0] - stopwatch.presses[0] : null);
  }}, 25);
}})"""


@dataclass
class Stopwatch:
    tab: Tab
    pointer: Pointer

    def open(self, link: str) -> "Stopwatch":
        self.tab.open(link)
        return self.start()

    def start(self) -> "Stopwatch":
        self.tab.page.evaluate(_STOPWATCH)
        return self

    def key_press_ms(self, slider: str, *, rest_ms: int = 100) -> float:
        """The median time from an arrow key to the changed picture, each at a new value."""
        field, page = self.tab.slider(slider), self.tab.page
        field.focus()
        left, right = self._room(slider)
        key = "ArrowRight" if right >= min(left, KEY_PRESSES) else "ArrowLeft"
        times = []
        for _ in range(min(KEY_PRESSES, max(left, right))):
            self._reset()
            page.keyboard.press(key)
            # Not every step changes the marks, for instance on a discrete scale.
            if (taken := page.evaluate(_PAINTED)) is not None:
                times.append(taken)
            self.tab.settle(rest_ms)
        return statistics.median(times)

    def slider_rate(self, name: str) -> float:
        ends = (self.tab.track(name, share) for share in (0.05, 0.95))
        return self.drag_rate(self.tab.thumb(name), *ends, steps=0.9 * sum(self._room(name)))

    def drag_rate(self, grab: Pixel, *ends: Pixel, steps: float) -> float:
        """Pictures painted a second while something is held. It is put back before letting go.

        A range with few steps is crossed faster, or its steps would cap the rate.
        """
        page, each = self.tab.page, max(4 / HERTZ, min(SWEEP_SECONDS, steps / HERTZ))
        page.mouse.move(*grab)
        page.mouse.down()
        self._reset()
        start = time.perf_counter()
        self.pointer.sweep(ends[0], ends[1], each=each, seconds=DRAG_SECONDS)
        count, seconds = page.evaluate("stopwatch.pictures.length"), time.perf_counter() - start
        page.mouse.move(*grab)
        page.mouse.up()
        self.tab.settle(250)
        return count / seconds

    def _room(self, slider: str) -> list[int]:
        """The steps to the left and to the right."""
        return self.tab.slider(slider).evaluate(
            "(e) => [(e.value - e.min) / e.step, (e.max - e.value) / e.step].map(Math.round)"
        )

    def _reset(self) -> None:
        self.tab.page.evaluate("stopwatch.presses.length = stopwatch.pictures.length = 0")


@contextmanager
def stopwatch(root: str = "") -> Iterator[Stopwatch]:
    """In a new browser, at laptop size."""
    port = free_port()
    screen: dict[str, Any] = LAPTOP
    with (
        chromium(f"--remote-debugging-port={port}") as browser,
        pointer_on(page := browser.new_page(**screen), port) as pointer,
    ):
        yield Stopwatch(Tab(page, root), pointer)
