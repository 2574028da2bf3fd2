"""The teacher's bar: send everyone here, ask, pool, and reveal."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from components.classroom.codes import spelt
from components.classroom.limits import Refused
from components.classroom.rooms import Room
from components.classroom.rounds import Round
from components.data import OWN
from components.frame.classroom.desk import desk, invitation
from components.frame.classroom.outcome import lettered, outcome
from components.frame.classroom.seat import Seat
from components.frame.visit import Visit, Visitor
from components.frame.your_data import offer_data_in_link
from components.links import share_query
from components.teaching import pose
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
    if asked := room.round:
        with st.container(key="sw-class-round"):
            st.markdown(as_text(asked.prompt) if asked.kind == "pool" else asked.prompt)
            if room.stage == "revealed":
                outcome(room, asked)
            elif asked.kind == "check":
                for position, option in enumerate(asked.posed[1]):
                    st.markdown(lettered(position, option.text))


def _offers(seat: Seat, room: Room, visitor: Visitor, visit: Visit) -> None:
    def here() -> str:
        visit.absorb_widgets()
        query = share_query(visit.view, visit.settings, with_data=with_data)
        return f"{visit.concept.path}?{query}"

    def send() -> None:
        seat.lectern.send(here())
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

    uses_own, with_data = visit.settings.given.get("data") == OWN, False
    _button(seat, "Send everyone here", "send", send)
    # A new key for each round closes the list once something in it has been asked.
    menu = st.popover(
        "Ask", key=f"sw-class-ask-{room.round and room.round.number}", on_change="rerun"
    )
    if menu.open:
        with menu, st.container(key="sw-class-menu"):
            _questions(seat, visit)
    for view in visit.concept.lesson.views:
        if view.pool and not room.round:
            _button(seat, view.pool.name, f"pool-{view.slug}", partial(pool, view))
    if uses_own:
        with_data = offer_data_in_link(visitor, visit, for_class=True)


def _questions(seat: Seat, visit: Visit) -> None:
    def offer(asked: Round, label: str, prompt: str) -> None:
        ask = partial(seat.lectern.ask, asked)
        _button(
            seat, f"**{label}.** {_opening(prompt)}", f"offer-{asked.question}", ask, "tertiary"
        )

    lesson = visit.concept.lesson
    for view in sorted(lesson.views, key=lambda view: view is not visit.view):
        for each in view.asking.values():
            label = f"Predict ({view.title})" if each is view else "Opener"
            offer(Round.predict(visit.concept, each), label, each.prediction.prompt)
    for number, maker in enumerate(lesson.questions, start=1):
        asked = Round.check(visit.concept, maker.__name__)
        offer(asked, f"Question {number}", pose(maker, 0)[0].prompt)


def _round_buttons(seat: Seat, room: Room, asked: Round) -> None:
    verb = "in" if asked.kind == "pool" else "answered"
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
