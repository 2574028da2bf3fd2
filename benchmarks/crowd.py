"""A class on one server process: `python -m benchmarks.crowd [page…] [--soak MINUTES]`.

Each student has a Streamlit session and a seed, and asks for a new slider value every two seconds.
"""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from typing import Any, TypeVar

import numpy as np
import psutil

from benchmarks.browser import main_sliders
from benchmarks.harness import Server, serve
from benchmarks.student import Student, student
from components.catalogue import CATALOGUE, CORE, Concept

T = TypeVar("T")

STUDENTS = 200
SECONDS_BETWEEN_CHANGES = 2
SECONDS_IN_A_RUN = 10
DRAG_HERTZ = 30
# The most that one page may be asked for: 100,000 samples of 500.
HEAVIEST = {
    "page": "clt",
    "view": "sampling",
    "texts": {"n": 500, "draws": 100_000, "population": "drawn"},
}


def p95(waits: Sequence[float]) -> float:
    return float(np.quantile(waits, 0.95))


async def spread_over(
    seconds: float, act: Callable[[T], Awaitable[object]], actors: Sequence[T]
) -> list[float]:
    """Each acts at a moment of their own. Returns how many milliseconds each took."""

    async def timed(position: int) -> float:
        await asyncio.sleep(seconds * position / len(actors))
        start = time.perf_counter()
        await act(actors[position])
        return 1000 * (time.perf_counter() - start)

    return await asyncio.gather(*map(timed, range(len(actors))))


async def slide(each: Student, concept: Concept, seed: int, pause: float) -> list[float]:
    """Work the page's first slider for one run, starting a request every `pause` if possible."""
    view, luck = concept.lesson.views[0], random.Random(seed)
    name, settings = main_sliders(view)[0], view.settings()
    slider = settings.controls[name]
    low, high = slider.bounds(settings)
    order = {"page": concept.path, "view": view.slug, "texts": {"seed": seed}, "control": name}
    waits, end = [], time.monotonic() + SECONDS_IN_A_RUN
    await asyncio.sleep(pause * luck.random())
    while time.monotonic() < end:
        value = luck.choice(slider.stops(settings) or [type(low)(luck.uniform(low, high))])
        waits.append(await each.post("picture", {**order, "value": value}))
        await asyncio.sleep(pause * luck.uniform(0.8, 1.2) - waits[-1] / 1000)
    return waits


class Hall:
    """Students with their pages open."""

    def __init__(self, server: Server) -> None:
        self.server, self.students, self.held = server, list[Student](), AsyncExitStack()

    async def fill(self, pages: Sequence[Concept], seconds: float) -> list[float]:
        async def arrive(seed: int) -> None:
            self.students.append(
                each := await self.held.enter_async_context(student(self.server.url))
            )
            await each.open(pages[seed % len(pages)].path, f"seed={seed}")

        return await spread_over(seconds, arrive, range(STUDENTS))

    async def explore(self, pages: Sequence[Concept], size: int, *, dragging: int = 0) -> float:
        """The p95 wait of those who are not dragging."""
        pauses = [1 / DRAG_HERTZ] * dragging + [SECONDS_BETWEEN_CHANGES] * (size - dragging)
        runs = await asyncio.gather(
            *(
                slide(self.students[seed], pages[seed % len(pages)], seed, pause)
                for seed, pause in enumerate(pauses)
            )
        )
        return p95([wait for run in runs[dragging:] for wait in run])

    async def beside_the_heaviest(self, pages: Sequence[Concept]) -> float:
        async def toil() -> None:
            while True:
                await self.students[-1].post("pictures", HEAVIEST)

        heavy = asyncio.create_task(toil())
        wait = await self.explore(pages, STUDENTS)
        if heavy.done():
            heavy.result()
        heavy.cancel()
        return wait

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.server.process.pid).memory_info().rss / 1e6


async def add_a_thousand(each: Student) -> None:
    await each.work("draws-add-1000", trigger_value=True)
    sent: dict[str, Any] = each.data_of("sw-stage")
    order = {**sent["order"], "texts": sent["picture"]["texts"], "before": sent["before"]}
    await each.post("pictures", order)


async def measure(server: Server, pages: Sequence[Concept]) -> None:
    def row(name: str, figure: str) -> None:
        print(f"| {name} | {figure} |", flush=True)

    hall = Hall(server)
    async with hall.held:
        row(f"{STUDENTS} students", "Result |\n| --- | ---")
        row(
            "All open `/clt` at once",
            f"last after {max(await hall.fill([CATALOGUE['clt']], 0)) / 1000:.1f} s",
        )
        last = max(await spread_over(0, add_a_thousand, hall.students)) / 1000
        row("All press +1,000 at once", f"last after {last:.1f} s")
        row(
            "On all pages, one in ten dragging",
            f"p95 {await hall.explore(pages, STUDENTS, dragging=STUDENTS // 10):.0f} ms",
        )
        row(
            "On all pages, beside the heaviest work",
            f"p95 {await hall.beside_the_heaviest(pages):.0f} ms",
        )
        for concept in pages:
            size = STUDENTS if concept.section == CORE else STUDENTS // 2
            row(f"{size} on `/{concept.path}`", f"p95 {await hall.explore([concept], size):.0f} ms")
        row("Server memory", f"{hall.megabytes:.0f} MB")


async def soak(server: Server, pages: Sequence[Concept], minutes: float) -> None:
    """One class after another comes, works and leaves."""
    start = time.monotonic()
    while (elapsed := (time.monotonic() - start) / 60) < minutes:
        hall = Hall(server)
        async with hall.held:
            await hall.fill(pages, SECONDS_IN_A_RUN)
            waits = [await hall.explore(pages, STUDENTS) for _ in range(5)]
        print(f"{elapsed:.0f} min: p95 {max(waits):.0f} ms, {hall.megabytes:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--soak", type=float, default=0, help="minutes of classes coming and going")
    options = parser.parse_args()
    pages = [CATALOGUE[path] for path in options.pages]
    with serve() as server:
        asyncio.run(soak(server, pages, options.soak) if options.soak else measure(server, pages))


if __name__ == "__main__":
    main()
