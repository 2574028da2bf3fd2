"""Visitors' own data: in memory only, under one budget, each found by a secret token.

They are kept here and not in the session, since Streamlit keeps only 128 disconnected sessions and
starts a new one at each reload, and since the live routes have no session at all.
"""

import secrets
import sys
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from components.data.reader import Reading, Unreadable
from components.data.reader.limits import MEGABYTE
from components.data.table import Table

BUDGET = 512 * MEGABYTE
# Since the last use. After the shorter time, data give way if somebody else needs the room.
KEPT_SECONDS = 60 * 60
SAFE_SECONDS = 20 * 60
# A few big files must not shut out a class with small tables.
_SMALL = MEGABYTE // 4
_SHARE_FOR_BIG = 0.9
_OVERHEAD = 4_000
_SWEEP_SECONDS = 60

EXPIRED = (
    "Your own data have expired: the server keeps them only for a while. You are seeing the "
    "page's example instead. Add them again under Your data."
)
_FULL = "The server has no room for more data just now. Try a smaller table, or try again later."


@dataclass(eq=False)
class Kept:
    reading: Reading
    size: int
    used: float
    # A duplicated tab holds the same token.
    holders: int = 1
    # The page and view last seen with them, and the settings that the address leaves out.
    place: tuple[str, str] = ("", "")
    private: Mapping[str, str] = field(default_factory=dict)


class Store:
    def __init__(self, budget: int = BUDGET, clock: Callable[[], float] = time.monotonic) -> None:
        self._budget, self._clock = budget, clock
        self._kept: dict[str, Kept] = {}
        self._lock = threading.RLock()
        self._sweeper: threading.Timer | None = None

    @property
    def size(self) -> int:
        with self._lock:
            return sum(kept.size for kept in self._kept.values())

    def keep(self, reading: Reading, *, replacing: str = "") -> str:
        """The new token. If there is no room, nothing changes."""
        size = _size(reading)
        allowed = self._budget * (1 if size <= _SMALL else _SHARE_FOR_BIG)
        with self._lock:
            old = self.find(replacing)
            excess = self.size + size - allowed - (old.size if old and old.holders == 1 else 0)
            idle = self._idle_for(SAFE_SECONDS)
            if excess > sum(self._kept[token].size for token in idle):
                raise Unreadable(_FULL)
            while excess > 0:
                excess -= self._kept[idle[0]].size
                self.forget(idle.pop(0))
            self.release(replacing)
            token = secrets.token_urlsafe()
            self._kept[token] = Kept(reading, size, self._clock())
            self._sweep_later()
            return token

    def find(self, token: str) -> Kept | None:
        """Finding them counts as using them."""
        with self._lock:
            kept = self._kept.get(token)
            if kept and self._clock() - kept.used > KEPT_SECONDS:
                self.forget(token)
                return None
            if kept:
                kept.used = self._clock()
            return kept

    def release(self, token: str) -> None:
        with self._lock:
            if kept := self._kept.get(token):
                kept.holders -= 1
                if not kept.holders:
                    self.forget(token)

    def forget(self, token: str) -> None:
        """Sleeping sessions still hold the table through their settings, so it is emptied."""
        with self._lock:
            if kept := self._kept.pop(token, None):
                for table in _tables(kept.reading):
                    table.columns.clear()

    def sweep(self) -> None:
        with self._lock:
            for token in self._idle_for(KEPT_SECONDS):
                self.forget(token)
            self._sweeper = None
            self._sweep_later()

    def _idle_for(self, seconds: float) -> list[str]:
        """Longest unused first."""
        since = self._clock() - seconds
        idle = [token for token, kept in self._kept.items() if kept.used < since]
        return sorted(idle, key=lambda token: self._kept[token].used)

    def _sweep_later(self) -> None:
        if self._kept and self._sweeper is None:
            self._sweeper = threading.Timer(_SWEEP_SECONDS, self.sweep)
            self._sweeper.daemon = True
            self._sweeper.start()


def _tables(reading: Reading) -> list[Table]:
    table = reading.table
    return [] if table is None else [each for each in (table, table.stacked) if each is not None]


def _size(reading: Reading) -> int:
    columns = [column for table in _tables(reading) for column in table.columns.values()]
    size = sys.getsizeof(reading.source.content) if reading.source else 0
    for column in columns:
        size += column.values.nbytes + sys.getsizeof(column.levels) + _OVERHEAD
        size += sum(map(sys.getsizeof, column.levels))
    return size + _OVERHEAD


STORE = Store()


def own_table(token: str) -> Table | None:
    kept = STORE.find(token) if token else None
    return kept.reading.table if kept else None
