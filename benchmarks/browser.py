"""Times every view against the baseline: `python -m benchmarks.browser [page[/view]…]`."""

import math
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.harness import ROOT, STREAMLIT_RUN, Server, serve
from benchmarks.stopwatch import Stopwatch, stopwatch
from components.catalogue import CATALOGUE
from components.controls import Control, Settings
from components.controls.basic import Ranged
from components.controls.settings import follow
from components.views import View

# Between key presses on an ordinary page, so that its collection after a rerun is not counted.
RERUN_REST_MS = 600
# A shared machine's speed drifts, so the baseline is timed afresh this often.
_VIEWS_FOR_A_BASELINE = 15
_BASELINE = [*STREAMLIT_RUN, str(ROOT / "benchmarks/baseline.py"), "--server.address=127.0.0.1"]


def main_sliders(view: View[Any]) -> list[str]:
    settings = view.settings()
    return [
        name
        for name, control in settings.shown().items()
        if isinstance(control, Ranged) and follow(control.place, settings) == "main"
    ]


def chart_rates(watch: Stopwatch, view: View[Any]) -> Iterator[tuple[str, float]]:
    """For the first thing on the chart that can be dragged, of each kind of control."""
    tab, settings, kinds = watch.tab, view.settings(), set()
    for panel in view.first(settings).figure.panels:
        for grip in (grip for grip in panel.grips if len(grip.get("x", ()))):
            control = settings.controls[grip["control"].split()[0]]
            if type(control) not in kinds:
                kinds.add(type(control))
                grab = tab.at(grip["x"][0], grip["y"][0], panel.suffix)
                ends = [tab.at(panel.x.at(to), panel.y.at(to), panel.suffix) for to in (0.2, 0.8)]
                rate = watch.drag_rate(grab, *ends, steps=0.6 * _steps(control, settings))
                yield f"{grip['control']} (on the chart)", rate


def _steps(control: Control[Any], settings: Settings) -> float:
    if not isinstance(control, Ranged):
        return math.inf
    low, high = control.bounds(settings)
    return len(control.stops(settings) or ()) or (high - low) / follow(control.step, settings)


def measure(watch: Stopwatch, view: View[Any]) -> tuple[float, str]:
    """Each drag puts back what it moved, so the key presses come last."""
    sliders = main_sliders(view)
    rates = [*chart_rates(watch, view), *((name, watch.slider_rate(name)) for name in sliders)]
    return watch.key_press_ms(sliders[0]), ", ".join(f"{name} {rate:.0f}" for name, rate in rates)


@contextmanager
def serve_baseline() -> Iterator[Server]:
    """From an empty folder, so that it has Streamlit's default settings."""
    with tempfile.TemporaryDirectory() as bare, serve(_BASELINE, folder=Path(bare)) as server:
        yield server


def time_baseline(watch: Stopwatch) -> tuple[float, float]:
    with serve_baseline() as server:
        watch.tab.root = server.url
        rate = watch.open("").slider_rate("n")
        return watch.key_press_ms("n", rest_ms=RERUN_REST_MS), rate


def main(chosen: list[str]) -> None:
    views = [
        (path, view)
        for path, concept in CATALOGUE.items()
        for view in concept.lesson.views
        if not chosen or {path, f"{path}/{view.slug}"} & {*chosen}
    ]
    print("| View | Kind | Key press to picture | Against baseline | Pictures a second |")
    print("| --- | --- | --- | --- | --- |")
    with stopwatch() as watch, serve() as server:
        for number, (path, view) in enumerate(views):
            if number % _VIEWS_FOR_A_BASELINE == 0:
                yardstick, rate = time_baseline(watch)
                print(f"| Baseline | | {yardstick:.0f} ms | 1× | n {rate:.0f} |")
            watch.tab.root = server.url
            delay, rates = measure(watch.open(f"{path}?view={view.slug}"), view)
            kind = "study" if view.study else "live"
            row = f"{kind} | {delay:.0f} ms | {yardstick / delay:.1f}× | {rates}"
            print(f"| `/{path}` {view.title} | {row} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
