"""The class bar. An answer reruns it alone, unless that shows elsewhere on the page."""

from collections.abc import Mapping

import streamlit as st

from components.classroom.rounds import split_link
from components.data import OWN
from components.frame.classroom.seat import STORE_DOWN, Seat
from components.frame.classroom.student import student_bar
from components.frame.classroom.teacher import teacher_bar
from components.frame.visit import Visitor

_DATA_NOT_SENT = "Your teacher's own data were not sent. You are seeing the page's example instead."


def class_bar(visitor: Visitor, pages: Mapping[str, st.Page], *, in_lobby: bool) -> None:
    seat = Seat.current()
    seat.refresh()
    room = seat.room
    if room and room.place and room.sendings != seat.followed:
        seat.followed, visitor.visit = room.sendings, None
        path, parameters = split_link(room.place)
        if parameters.get("data") == OWN and "table" not in parameters and not room.is_teacher:
            del parameters["data"]
            seat.message = _DATA_NOT_SENT
        st.switch_page(pages[path], query_params=parameters)
    seat.drawn_for = _elsewhere(seat, visitor)
    with st.container(key="sw-class"):  # Always there, so that the page keeps its place.
        if seat.has_cookie:
            seat.listen()
            if not in_lobby:
                _bar(seat, visitor)


@st.fragment
def _bar(seat: Seat, visitor: Visitor) -> None:
    seat.refresh()
    if _elsewhere(seat, visitor) != seat.drawn_for:
        st.rerun()
    if seat.room:
        (teacher_bar if seat.room.is_teacher else student_bar)(seat, seat.room, visitor)
    trouble(seat)


def trouble(seat: Seat) -> None:
    if seat.is_down:
        st.warning(f"{STORE_DOWN} {seat.message}")
        st.button("Try again", key="sw-class-retry", on_click=seat.attempt, args=(lambda: None,))
    elif seat.message:
        st.info(seat.message)


def _elsewhere(seat: Seat, visitor: Visitor) -> object:
    """What the rest of the page, and the cookie, depend on."""
    room = seat.room
    is_behind = room is not None and room.sendings != seat.followed
    standing = seat.code, seat.followed, seat.is_down, is_behind, room and room.signal.split(".")[0]
    return standing, seat.marks(visitor.visit)
