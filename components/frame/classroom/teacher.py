"""The teacher's bar: send everyone here, ask, pool, and reveal."""

import re
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from components.classroom.codes import spelt
from components.classroom.limits import Refused
from components.classroom.rooms import Room
from components.classroom.rounds import Round
from components.data import OWN
from components.data.choices import table_of
from components.frame.classroom.board import board
from components.frame.classroom.desk import desk, invitation
from components.frame.classroom.seat import Seat
from components.frame.visit import Visit, Visitor
from components.frame.your_data import offer_data_in_link
from components.links import share_query
from components.views import View
from components.wording import as_text
from stats_engine import NoAnswer

_LONGEST_OFFER = 110
_NEEDS_DATA = "The class can draw from your own data only if you send those data along."


def teacher_bar(seat: Seat, room: Room, visitor: Visitor) -> None:
    visit = visitor.visit
    with st.container(key="sw-class-row", horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{spelt(room.code)}** · {room.members} joined", width="content")
        panel = st.popover("Class", key="sw-class-desk", on_change="rerun")
        if panel.open:
            with panel:
                invitation(room)
                desk(seat, room)
        if visit:
            _offers(seat, room, visitor, visit)
        if room.round:
            st.space("stretch")
            _round_buttons(seat, room, room.round)
    if room.round:
        board(room, room.round)
    if st.session_state.pop("sw-class-has-sent", False):
        st.toast("Everyone is on their way here.", duration=2)


def _offers(seat: Seat, room: Room, visitor: Visitor, visit: Visit) -> None:
    def here() -> str:
        visit.absorb_widgets()
        query = share_query(visit.view, visit.settings, with_data=with_data)
        return f"{visit.concept.path}?{query}"

    def send() -> None:
        seat.lectern.send(here())
        st.session_state["sw-class-has-sent"] = True
        seat.followed = room.sendings + 1

    def pool(view: View[Any]) -> None:
        if view is not visit.view:  # The teacher goes there with the class, and gives nothing away.
            query = share_query(view, view.settings())
            seat.lectern.ask(Round("pool", f"{visit.concept.path}?{query}"))
            return
        if uses_own and not with_data:
            raise Refused(_NEEDS_DATA)
        asked = Round("pool", here())
        try:
            asked.turn(0, "0")
        except NoAnswer as advice:
            raise Refused(as_text(str(advice))) from None
        seat.lectern.ask(asked)
        seat.followed = room.sendings + 1

    uses_own = visit.settings.given.get("data") == OWN and table_of(visit.settings) is not None
    with_data = False
    _button(seat, "Send everyone here", "send", send)
    # A new key for each round closes the list once something in it has been asked.
    menu = st.popover(
        "Ask", key=f"sw-class-ask-{room.round and room.round.number}", on_change="rerun"
    )
    if menu.open:
        with menu, st.container(key="sw-class-menu"):
            _questions(seat, room, visit)
    for view in visit.concept.lesson.views:
        if view.pool and room.stage != "open":
            _button(seat, view.pool.name, f"pool-{view.slug}", partial(pool, view))
    if uses_own:
        with_data = offer_data_in_link(visitor, visit, for_class=True)


def _questions(seat: Seat, room: Room, visit: Visit) -> None:
    def offer(asked: Round, label: str) -> None:
        text, ask = f"**{label}.** {_opening(asked.prompt)}", partial(seat.lectern.ask, asked)
        _button(seat, text, f"offer-{asked.question}", ask, "tertiary")

    lesson = visit.concept.lesson
    for view in sorted(lesson.views, key=lambda view: view is not visit.view):
        for each in view.asking.values():
            label = f"Predict ({view.title})" if each is view else "Opener"
            offer(Round.predict(visit.concept, each), label)
    # The numbers on offer are the ones that get asked, and hold still while people join.
    seed = zlib.crc32(f"{room.channel} {room.steps}".encode())
    for number, maker in enumerate(lesson.questions, start=1):
        offer(Round.check(visit.concept, maker.__name__, seed), f"Question {number}")


def _round_buttons(seat: Seat, room: Room, asked: Round) -> None:
    verb = "sent" if asked.kind == "pool" else "answered"
    st.markdown(f"**{room.answered} {verb}**", width="content")
    if room.stage == "open":
        _button(seat, "Reveal", "reveal", lambda: seat.lectern.reveal(asked), "primary")
    if asked.kind != "pool":
        _button(seat, "Ask again", "again", lambda: seat.lectern.ask(asked.again()))
    _button(seat, "Close", "close", seat.lectern.put_away)


def _button(
    seat: Seat, label: str, key: str, action: Callable[[], object], look: str = "secondary"
) -> None:
    st.button(label, key=f"sw-class-{key}", type=look, on_click=seat.attempt, args=(action,))  # type: ignore[arg-type]


def _opening(prompt: str) -> str:
    """Without its emphasis, and cut where no formula is left open."""
    text = " ".join(prompt.replace("*", "").split())
    if len(text) <= _LONGEST_OFFER:
        return text
    text = text[:_LONGEST_OFFER].rpartition(" ")[0].rstrip(".,")
    return (re.sub(r"\$[^$]*$", "", text) if text.count("$") % 2 else text) + "…"
