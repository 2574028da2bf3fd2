"""A session's place in a class. It asks the store only when it has heard of a change."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from components.classroom import rooms, store
from components.classroom.codes import new_secret
from components.classroom.lectern import Lectern
from components.classroom.limits import Refused
from components.classroom.rooms import Room
from components.classroom.rounds import Round
from components.classroom.signals import DOWN
from components.frame.visit import Visit
from components.stage.class_marks import ClassMarks

_KEY = "sw-ear"
_COOKIE = "samplewise-class"
_REMEMBERED = re.compile(r"([0-9a-f]{32})\.([A-Z0-9]{0,8})\.([0-9]{1,9})")
_SCRIPT = (Path(__file__).parent / "listener.js").read_text(encoding="utf-8")

STORE_DOWN = "The class store cannot be reached just now. The lessons still work."
ENDED = "The class has ended."


@dataclass
class Seat:
    secret: str = field(default_factory=new_secret)
    code: str = ""
    # How many of the teacher's sendings this browser has followed.
    followed: int = 0
    # The last sending for which it had to move, and whether it may still be on its way.
    moved_for: int = 0
    is_moving: bool = False
    room: Room | None = None
    # What that room draws on the view that its round is about.
    room_marks: ClassMarks | None = None
    is_stale: bool = True
    is_down: bool = False
    message: str = ""
    # Nobody gets a cookie until they start or join a class.
    has_cookie: bool = False
    news: object = None
    # What the page around the bar was last drawn for.
    drawn_for: object = None

    @staticmethod
    def current() -> "Seat":
        if "sw-seat" not in st.session_state:
            found = _REMEMBERED.fullmatch(str(st.context.cookies.get(_COOKIE, "")))
            st.session_state["sw-seat"] = (
                Seat(found[1], found[2], int(found[3]), has_cookie=True) if found else Seat()
            )
        return st.session_state["sw-seat"]

    @property
    def lectern(self) -> Lectern:
        return Lectern(self.code, self.secret)

    @property
    def is_behind(self) -> bool:
        room = self.room
        return bool(room and room.place and (self.is_moving or room.sendings != self.followed))

    def attempt(self, action: Callable[[], object]) -> None:
        """If it does not work, the bar says why."""
        self.message, self.is_stale, self.is_down = "", True, False
        try:
            action()
        except Refused as refusal:
            self.message = str(refusal)
        except store.FAULTS as error:
            self._fault(error)
            self.message = "That was not saved. Try again in a moment."

    def enter(self, code: str) -> None:
        self.code, self.followed, self.room, self.has_cookie = code, 0, None, True
        self.is_stale = True

    def leave(self) -> None:
        self.code, self.room, self.is_down, self.message = "", None, False, ""

    def refresh(self) -> None:
        news = st.session_state.get(_KEY, {}).get("news")
        if news != self.news and isinstance(news, dict):
            self.news, self.message = news, ""
            self.is_down = news.get("signal") == DOWN
            self.is_stale = not self.is_down
        if not (self.code and self.is_stale):
            return
        self.is_stale = False
        try:
            room = rooms.look(self.code, self.secret)
        except store.FAULTS as error:
            self._fault(error)
            return
        if room is None:
            was_in = self.room is not None
            self.leave()
            self.message = ENDED if was_in else ""
        self.room, self.room_marks, self.is_down = room, _marks(room), False

    def listen(self) -> None:
        if not self.has_cookie:
            return
        room = self.room
        query = f"channel={room.channel}{'&teacher' if room.is_teacher else ''}" if room else ""
        data = {
            "cookie": f"{_COOKIE}={self.secret}.{self.code}.{self.followed}",
            "query": query,
            "round": room and room.round and room.round.number,
            "signal": DOWN if self.is_down else room and room.signal,
        }
        ear = st.components.v2.component("class_ear", js=_SCRIPT, isolate_styles=False)
        ear(key=_KEY, data=data, on_news_change=lambda: None)

    @property
    def open_question(self) -> Round | None:
        """While there is one, the lesson's own parts would give its answer away."""
        asked = self.room.round if self.room and self.room.stage == "open" else None
        return asked if asked and asked.kind != "pool" else None

    @property
    def hides_page(self) -> bool:
        """On the projector, a question's votes keep the screen until it is closed."""
        room = self.room
        if room and room.is_teacher and room.round and room.round.kind == "check":
            return True
        return bool((asked := self.open_question) and asked.stands_alone)

    def keeps_a_secret(self, visit: Visit) -> bool:
        marks = self.marks(visit)
        return bool(marks and not marks.prediction and visit.view.pool and visit.view.pool.secret)

    def marks(self, visit: Visit | None) -> ClassMarks | None:
        asked = self.room.round if self.room else None
        is_here = visit and asked and asked.kind != "check" and asked.view is visit.view
        return self.room_marks if is_here else None

    def _fault(self, error: Exception) -> None:
        store.log_trouble(error)
        self.is_down = True


def _marks(room: Room | None) -> ClassMarks | None:
    if not (room and (asked := room.round)) or asked.kind == "check":
        return None
    revealed = room.stage == "revealed"
    if asked.kind == "predict":
        guesses = room.results, room.earlier, room.result or []
        return ClassMarks(asked.question, asked.fixed, True, *guesses) if revealed else None
    turn = asked.turn(room.seed, room.moves)
    mine = [float(value) for value in turn.seen or turn.result]
    return ClassMarks("", asked.fixed, revealed, room.results, mine=mine)
