"""Tells browsers that their room has changed, so that those who are only waiting cost nothing.

A signal is a count of changes and says nothing else. One query serves all of a process's rooms.
"""

import asyncio
from collections import Counter

from anyio import CapacityLimiter, create_task_group, move_on_after, to_thread
from starlette.websockets import WebSocket, WebSocketDisconnect

from components.classroom import rooms, store

DOWN, GONE = "down", "gone"

_POLL_SECONDS = 0.3
_REPEAT_SECONDS = 20
# Each student who hears reruns their page. Told all at once, a class would choke the event loop,
# and the teacher's slider with it. The busier the loop, the longer this pause really is.
_SECONDS_BETWEEN_STUDENTS = 0.01
_SWEEP_SECONDS = 600
_MOST_LISTENERS = 5000
_OWN_THREAD = CapacityLimiter(1)


class _Board:
    """The latest counters of every room that somebody is listening to."""

    def __init__(self) -> None:
        self.listeners: Counter[str] = Counter()
        self.counters: dict[str, tuple[int, int] | str] = {}
        self.changed = asyncio.Event()
        self.queue = asyncio.Lock()

    def signal(self, channel: str, *, teacher: bool) -> str | None:
        known = self.counters.get(channel)
        return rooms.signal_of(*known, teacher=teacher) if isinstance(known, tuple) else known

    async def poll(self) -> None:
        channels = list(+self.listeners)
        counters: dict[str, tuple[int, int] | str] = dict.fromkeys(channels, GONE)
        try:
            counters |= await to_thread.run_sync(rooms.counters, channels, limiter=_OWN_THREAD)
        except store.FAULTS:
            counters = dict.fromkeys(channels, DOWN)
        if counters != self.counters:
            self.counters, changed, self.changed = counters, self.changed, asyncio.Event()
            changed.set()


_BOARD = _Board()


async def keep_watch() -> None:
    """Runs for as long as the server does."""
    async with create_task_group() as group:
        group.start_soon(_sweep)
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if _BOARD.listeners:
                await _BOARD.poll()


async def listen(socket: WebSocket) -> None:
    channel, teacher = socket.query_params.get("channel", "")[:64], "teacher" in socket.query_params
    if _BOARD.listeners.total() >= _MOST_LISTENERS:
        await socket.close()
        return
    await socket.accept()
    _BOARD.listeners[channel] += 1
    try:
        async with create_task_group() as group:
            group.start_soon(_speak, socket, channel, teacher)
            await socket.receive()  # Browsers say nothing, so this is the end.
            group.cancel_scope.cancel()
    finally:
        _BOARD.listeners -= Counter([channel])


async def _speak(socket: WebSocket, channel: str, teacher: bool) -> None:
    said = None
    try:
        while said != GONE:
            changed, signal = _BOARD.changed, _BOARD.signal(channel, teacher=teacher)
            if signal and signal != said:
                if not teacher:
                    async with _BOARD.queue:
                        await asyncio.sleep(_SECONDS_BETWEEN_STUDENTS)
                await socket.send_text(said := signal)
            with move_on_after(_REPEAT_SECONDS) as waiting:
                await changed.wait()
            if waiting.cancelled_caught:  # Said again, for a page that missed it.
                said = None
        await socket.close()
    except (WebSocketDisconnect, RuntimeError):
        return


async def _sweep() -> None:
    while True:
        try:
            await to_thread.run_sync(rooms.delete_idle)
        except store.FAULTS as error:
            store.log_trouble(error)
        await asyncio.sleep(_SWEEP_SECONDS)
