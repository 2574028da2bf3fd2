"""A class room on one server process: `python -m benchmarks.classroom [--students 200]`.

Students join over 10 seconds, and answer over 5, while the teacher works a slider.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from typing import Any

import aiohttp
import psutil

from benchmarks.crowd import p95, spread_over
from benchmarks.harness import Server, serve
from benchmarks.student import Student, student
from components.catalogue import CATALOGUE
from components.classroom import rooms, store
from components.classroom.lectern import Lectern
from components.classroom.rounds import Round

JOINING_SECONDS = 10
ANSWERING_SECONDS = 5
WAITING_SECONDS = 10
_EAR = "sw-ear"


class Member:
    student: Student
    ear: aiohttp.ClientWebSocketResponse

    async def join(self, url: str, code: str, held: AsyncExitStack) -> None:
        self.student = await held.enter_async_context(student(url))
        await self.student.open("class", f"join={code}")
        address = f"/live/class?{self.student.data_of(_EAR)['query']}"
        self.ear = await held.enter_async_context(self.student.web.ws_connect(address))

    async def hear(self) -> None:
        while (signal := await self.ear.receive_str()) == self.student.data_of(_EAR)["signal"]:
            pass
        await self.student.work(_EAR, json_value=json.dumps({"news": {"signal": signal}}))

    async def press(self, key: str) -> None:
        await self.student.work(key, trigger_value=True)
        if not any("Sent" in alert for alert in self.student.alerts):
            raise RuntimeError(f"An answer was not acknowledged: {self.student.alerts}")


async def slide(teacher: Student, waits: list[float]) -> None:
    order: dict[str, Any] = {"page": "coin", "view": "test", "texts": {}, "control": "tosses"}
    while True:
        waits.append(await teacher.post("picture", {**order, "value": random.randint(1, 100)}))
        await asyncio.sleep(0.05)


async def lecture(server: Server, size: int) -> None:
    lectern = Lectern(rooms.open_room("teacher", ""), "teacher")
    members, coin = [Member() for _ in range(size)], CATALOGUE["coin"]

    async def step(name: str, seconds: float, act: Callable[[Member], Awaitable[None]]) -> None:
        slid: list[float] = []
        sliding, start = asyncio.create_task(slide(teacher, slid)), time.perf_counter()
        waits: Sequence[float] = await spread_over(seconds, act, members)
        total = time.perf_counter() - start
        sliding.cancel()
        slider = f"{statistics.median(slid):.0f} / {p95(slid):.0f} ms"
        print(f"| {name} | {total:.1f} s | {p95(waits):.0f} ms | {slider} |", flush=True)

    def check_count() -> None:
        room = rooms.look(lectern.code, lectern.secret)
        if not (room and room.members == room.answered == size):
            raise RuntimeError("An answer was lost, or counted twice.")

    print("| Step | Last done after | p95 wait | Teacher's slider, median / p95 |")
    print("| --- | --- | --- | --- |")
    async with AsyncExitStack() as held:
        teacher = await held.enter_async_context(student(server.url))
        await teacher.open("coin")
        lectern.send("coin")
        await step("Join", JOINING_SECONDS, lambda each: each.join(server.url, lectern.code, held))
        lectern.ask(Round.predict(coin, coin.lesson.views[0]))
        await step("A question arrives", 0, Member.hear)
        await step("Answer", ANSWERING_SECONDS, lambda each: each.press("sw-class-send-1"))
        check_count()
        lectern.ask(Round("pool", "coin"))
        await step("Everyone is sent to a page", 0, Member.hear)
        await step(
            "Draw and send", ANSWERING_SECONDS, lambda each: each.press("sw-class-move-2-0-0")
        )
        check_count()

        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        await asyncio.sleep(WAITING_SECONDS)
        print(f"\nWhile all wait, the server uses {process.cpu_percent():.1f}% of one core.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    size = parser.parse_args().students
    with tempfile.TemporaryDirectory() as folder:
        database = os.environ[store.SETTING] = f"sqlite:///{folder}/classes.sqlite"
        with serve(database=database) as server:
            asyncio.run(lecture(server, size))


if __name__ == "__main__":
    main()
