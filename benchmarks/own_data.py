"""Time and peak memory of reading own data, and of every view on them.

    python -m benchmarks.own_data [--rows 1000 20000 200000] [--pages regression gp]

Each measurement runs in a process of its own, and counts the memory of its children too.
"""

import argparse
import contextlib
import gc
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import psutil
from threadpoolctl import threadpool_limits

from components.catalogue import CATALOGUE
from components.data import OWN, Table
from components.data.reader import Source, read
from components.data.reader.limits import MEGABYTE
from components.stage.picture import encode, picture


class Cost(NamedTuple):
    milliseconds: float
    # The most that resident memory rose above its level at the start.
    megabytes: float

    def __str__(self) -> str:
        return f"{self.milliseconds:,.0f} ms, {self.megabytes:,.0f} MB"


def measure(work: Callable[[], object]) -> Cost:
    gc.freeze()  # As the server does, once its libraries are loaded.
    process, done = psutil.Process(), threading.Event()
    levels = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.005):
            with contextlib.suppress(psutil.Error):
                levels.append(
                    sum(each.memory_info().rss for each in (process, *process.children()))
                )

    watcher = threading.Thread(target=watch)
    watcher.start()
    start = time.perf_counter()
    try:
        work()
    finally:
        seconds = time.perf_counter() - start
        done.set()
        watcher.join()
    levels.append(process.memory_info().rss)
    return Cost(1000 * seconds, (max(levels) - levels[0]) / MEGABYTE)


def sample(rows: int) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    x = rng.uniform(0, 10, rows)
    columns = {
        "id": np.arange(1, rows + 1),
        "x": x.round(4),
        "y": (1000 + 30 * x + rng.normal(0, 50, rows)).round(2),
        "group": rng.choice(["Old", "New"], rows),
        "bought": rng.choice(["yes", "no"], rows),
    }
    return pd.DataFrame(columns)


def files(frame: pd.DataFrame) -> dict[str, bytes]:
    untidy = frame.assign(
        y=[f"{y:_.2f} €".replace(".", ",").replace("_", ".") for y in frame["y"]],
        when=pd.date_range("2020-01-13", periods=len(frame), freq="h").strftime("%d.%m.%Y %H:%M"),
    )
    book = BytesIO()
    frame.to_excel(book, index=False)
    return {
        "CSV": frame.to_csv(index=False).encode(),
        "CSV with dates, € and decimal commas": untidy.to_csv(
            index=False, sep=";", decimal=","
        ).encode("cp1252"),
        "XLSX": book.getvalue(),
    }


def table_from(content: bytes) -> Table:
    reading = read(Source("sample", content))
    if reading.table is None:
        raise RuntimeError(reading.refusal or "The reader has a question.")
    return reading.table


def reading_cost(content: bytes) -> str:
    table_from(b"warm,up\n1,2\n3,5")
    return str(measure(lambda: table_from(content)))


def view_cost(page: str, slug: str, table: Table) -> str:
    """From the settings' texts to the bytes for the browser, as the live route does it."""
    lesson = CATALOGUE[page].lesson
    view = lesson.view(slug)
    assert view is not None
    view.first(view.settings())
    texts = view.settings(own=table).change({"data": OWN}).given

    def show(scene_of: Callable[[Any], Any]) -> None:
        settings = view.settings(texts, own=table)
        encode(picture(lesson, view, settings, scene_of(settings)))

    with threadpool_limits(1):
        return f"{measure(lambda: show(view.first))} / {measure(lambda: show(view.final))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000, 20_000, 200_000])
    parser.add_argument("--pages", nargs="*", choices=list(CATALOGUE), default=list(CATALOGUE))
    arguments = parser.parse_args()
    samples = [files(sample(rows)) for rows in arguments.rows]
    tables = [table_from(each["CSV"]) for each in samples]
    # Where there is a fork server, it spares each new process the imports.
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(["components.data.reader", "components.stage.picture"])

    def line(*cells: str) -> None:
        print("|", " | ".join(cells), "|", flush=True)

    def heading(title: str) -> None:
        print()
        line(title, *(f"{rows:,} rows" for rows in arguments.rows))
        line(*["---"] * (1 + len(samples)))

    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        heading("Reading")
        for form in samples[0]:
            line(form, *pool.map(reading_cost, [each[form] for each in samples]))
        heading("View: first scene / final scene")
        for page in arguments.pages:
            for view in CATALOGUE[page].lesson.views:
                if "data" in view.settings.controls:
                    costs = (pool.submit(view_cost, page, view.slug, each) for each in tables)
                    line(f"/{page} {view.slug}", *(cost.result() for cost in costs))


if __name__ == "__main__":
    main()
