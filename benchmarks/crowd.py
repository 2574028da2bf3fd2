"""A class on one server process: `python -m benchmarks.crowd [--students 200] [--soak MINUTES]`.

Each student opens a real Streamlit session, then asks for a new slider value every two seconds.
"""

import argparse
import http.client
import json
import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from benchmarks.browser import main_sliders
from benchmarks.harness import Server, serve
from components.catalogue import CATALOGUE, Concept

SECONDS_BETWEEN_CHANGES = 2
SECONDS_IN_A_RUN = 20
# The most that one page may be asked for: 100,000 samples of 500.
HEAVIEST = {
    "page": "clt",
    "view": "sampling",
    "texts": {"n": 500, "draws": 100_000, "population": "drawn"},
}


@contextmanager
def session(host: str, path: str, seed: int) -> Iterator[None]:
    with connect(f"ws://{host}/_stcore/stream", proxy=None, open_timeout=60) as socket:
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = path, f"seed={seed}"
        socket.send(request.SerializeToString())
        while not ForwardMsg.FromString(socket.recv(60, decode=False)).HasField("script_finished"):
            pass
        yield


def post(connection: http.client.HTTPConnection, route: str, order: dict[str, Any]) -> float:
    """Milliseconds until the whole answer has come."""
    start = time.perf_counter()
    connection.request("POST", f"/live/{route}", json.dumps(order), {"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    response.read()
    if response.status != 200:
        raise RuntimeError(f"{route} answered {response.status}")
    return 1000 * (time.perf_counter() - start)


def student(host: str, concept: Concept, seed: int) -> list[float]:
    view, luck = concept.lesson.views[0], random.Random(seed)
    name, settings = main_sliders(view)[0], view.settings()
    slider = settings.controls[name]
    low, high = slider.bounds(settings)
    order = {"page": concept.path, "view": view.slug, "texts": {"seed": seed}, "control": name}
    connection, waits = http.client.HTTPConnection(host, timeout=60), []
    time.sleep(luck.uniform(0, 3 * SECONDS_BETWEEN_CHANGES))
    with session(host, concept.path, seed):
        for _ in range(SECONDS_IN_A_RUN // SECONDS_BETWEEN_CHANGES):
            time.sleep(SECONDS_BETWEEN_CHANGES * luck.uniform(0.8, 1.2))
            value = luck.choice(slider.stops(settings) or [type(low)(luck.uniform(low, high))])
            waits.append(post(connection, "picture", {**order, "value": value}))
    return waits


def heavy_work(host: str) -> None:
    connection, end = http.client.HTTPConnection(host, timeout=120), time.time() + SECONDS_IN_A_RUN
    while time.time() < end + 3 * SECONDS_BETWEEN_CHANGES:
        post(connection, "pictures", HEAVIEST)


def p95_ms(server: Server, concepts: list[Concept], students: int, *, heavy: bool = False) -> float:
    host = urlsplit(server.url).netloc
    with ThreadPoolExecutor(students + 1) as pool:
        extra = pool.submit(heavy_work, host) if heavy else None
        runs = [pool.submit(student, host, concepts[n % len(concepts)], n) for n in range(students)]
        waits = [wait for run in runs for wait in run.result()]
        if extra:
            extra.result()
    return statistics.quantiles(waits, n=20)[-1]


def megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--soak", type=float, default=0, help="minutes of classes coming and going")
    options = parser.parse_args()
    everything = list(CATALOGUE.values())
    with serve() as server:
        if options.soak:
            start = time.monotonic()
            while (minutes := (time.monotonic() - start) / 60) < options.soak:
                p95 = p95_ms(server, everything, options.students)
                print(
                    f"{minutes:.1f} min: p95 {p95:.0f} ms, {megabytes(server):.0f} MB", flush=True
                )
            return
        print("| Class | p95 | Server memory |\n| --- | --- | --- |")
        for concept in everything:
            p95 = p95_ms(server, [concept], options.students)
            print(f"| `/{concept.path}` | {p95:.0f} ms | {megabytes(server):.0f} MB |", flush=True)
        p95 = p95_ms(server, everything, options.students, heavy=True)
        print(
            f"| All pages, beside the heaviest work | {p95:.0f} ms | {megabytes(server):.0f} MB |"
        )


if __name__ == "__main__":
    main()
