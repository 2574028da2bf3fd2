"""The class bar. An answer reruns it alone, unless that shows elsewhere on the page."""

from collections.abc import Mapping

import streamlit as st

from components.frame.classroom.following import follow_teacher, is_from_before_the_move
from components.frame.classroom.seat import STORE_DOWN, Seat
from components.frame.classroom.student import student_bar
from components.frame.classroom.teacher import teacher_bar
from components.frame.visit import Visitor


def class_bar(visitor: Visitor, pages: Mapping[str, st.Page], *, in_lobby: bool) -> None:
    seat = Seat.current()
    seat.refresh()
    follow_teacher(seat, visitor, pages)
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
    steps = seat.room and seat.room.steps
    standing = seat.code, seat.followed, seat.is_down, steps, is_from_before_the_move(seat)
    return standing, seat.marks(visitor.visit)
