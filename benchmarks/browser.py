"""Times every view against the baseline: `python -m benchmarks.browser [page…]`."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import ROOT, STREAMLIT_RUN, chromium, serve
from benchmarks.tab import LAPTOP, MARKS, Pixel, Tab
from components.catalogue import CATALOGUE
from components.controls.basic import Ranged
from components.controls.settings import follow
from components.views import View

KEY_PRESSES = 15
DRAG_SECONDS = 2.5
SWEEP_SECONDS = 0.8
POINTER_HERTZ = 60

# Notes the time of each key press, and the time just after each changed picture is painted.
_STOPWATCH = f"""() => {{
  const marks = {MARKS};
  const log = (window.stopwatch = {{ presses: [], pictures: [] }});
  let last = marks(), touched = false;
  addEventListener("keydown", (event) => log.presses.push(event.timeStamp), true);
  const observer = new MutationObserver(() => (touched = true));
  observer.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
  const painted = new MessageChannel();
  painted.port1.onmessage = () => log.pictures.push(performance.now());
  (function eachFrame() {{
    requestAnimationFrame(eachFrame);
    const now = touched ? marks() : last;
    if (now && now !== last) painted.port2.postMessage(0);
    [last, touched] = [now || last, false];
  }})();
}}"""


def key_press_ms(tab: Tab, slider: str) -> float:
    """The median time from an arrow key to the changed picture, each at a value not seen before."""
    field = tab.slider(slider)
    field.focus()
    room_left, room_right = field.evaluate(
        "(e) => [(e.value - e.min) / e.step, (e.max - e.value) / e.step].map(Math.round)"
    )
    key = "ArrowRight" if room_right >= min(room_left, KEY_PRESSES) else "ArrowLeft"
    times = []
    for _ in range(min(KEY_PRESSES, max(room_left, room_right))):
        _reset(tab)
        tab.page.keyboard.press(key)
        tab.page.wait_for_timeout(600)
        tab.settle(0)
        log = tab.page.evaluate("stopwatch")
        if log["pictures"]:  # Not every step changes the marks, for instance on a discrete scale.
            times.append(log["pictures"][0] - log["presses"][0])
    return statistics.median(times)


def pictures_a_second(tab: Tab, grab: Pixel, one_end: Pixel, other_end: Pixel) -> float:
    """Hold something and sweep it to and fro, counting the pictures painted before letting go."""
    mouse = tab.page.mouse
    mouse.move(*grab)
    mouse.down()
    _reset(tab)
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < DRAG_SECONDS:
        share = abs(elapsed / SWEEP_SECONDS % 2 - 1)
        x, y = (a + share * (b - a) for a, b in zip(one_end, other_end, strict=True))
        mouse.move(x, y)
        time.sleep(max(0, start + elapsed + 1 / POINTER_HERTZ - time.perf_counter()))
    count = tab.page.evaluate("stopwatch.pictures.length")
    seconds = time.perf_counter() - start
    mouse.up()
    tab.settle()
    return count / seconds


def slider_rate(tab: Tab, name: str) -> float:
    return pictures_a_second(tab, tab.thumb(name), tab.track(name, 0.05), tab.track(name, 0.95))


def drag_rates(tab: Tab, link: str, view: View[Any]) -> Iterator[tuple[str, float]]:
    """For each main slider, and each thing on the chart that can be dragged."""
    for name in main_sliders(view):
        yield name, slider_rate(_timed(tab, link), name)
    for panel in view.first(view.settings()).figure.panels:
        for grip in (grip for grip in panel.grips if len(grip.get("x", ()))):
            _timed(tab, link)
            grab = tab.at(grip["x"][0], grip["y"][0], panel.suffix)
            ends = [tab.at(panel.x.at(end), panel.y.at(end), panel.suffix) for end in (0.2, 0.8)]
            yield f"{grip['control']} (on the chart)", pictures_a_second(tab, grab, *ends)


def main_sliders(view: View[Any]) -> list[str]:
    settings = view.settings()
    return [
        name
        for name, control in settings.shown().items()
        if isinstance(control, Ranged) and follow(control.place, settings) == "main"
    ]


def _timed(tab: Tab, link: str) -> Tab:
    tab.open(link).page.evaluate(_STOPWATCH)
    return tab


def _reset(tab: Tab) -> None:
    tab.page.evaluate("stopwatch.presses.length = stopwatch.pictures.length = 0")


def main(paths: list[str]) -> None:
    baseline = [*STREAMLIT_RUN, str(ROOT / "benchmarks/baseline.py"), "--server.address=127.0.0.1"]
    screen: dict[str, Any] = LAPTOP
    with chromium() as browser, tempfile.TemporaryDirectory() as no_config:
        page = browser.new_page(**screen)
        with serve(baseline, folder=Path(no_config)) as server:
            tab = _timed(Tab(page, server.url), "")
            yardstick, rate = key_press_ms(tab, "n"), slider_rate(tab, "n")
        print("| View | Kind | Key press to picture | Against baseline | Pictures a second |")
        print("| --- | --- | --- | --- | --- |")
        print(f"| Baseline | | {yardstick:.0f} ms | 1× | n {rate:.0f} |")
        with serve() as server:
            tab = Tab(page, server.url)
            for path in paths or CATALOGUE:
                for view in CATALOGUE[path].lesson.views:
                    link = f"{path}?view={view.slug}"
                    delay = key_press_ms(_timed(tab, link), main_sliders(view)[0])
                    rates = ", ".join(f"{n} {rate:.0f}" for n, rate in drag_rates(tab, link, view))
                    kind = "study" if view.study else "live"
                    row = f"{kind} | {delay:.0f} ms | {yardstick / delay:.1f}× | {rates}"
                    print(f"| `/{path}` {view.title} | {row} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
