"""Takes a browser to where the teacher has sent it.

A request that the browser made before it heard of the move carries the old page and the old values,
and would undo it. So a move is repeated until a run has drawn it, and after any such request.
"""

from collections.abc import Mapping

import streamlit as st

from components.classroom.rounds import split_link
from components.data import OWN
from components.frame.classroom.seat import Seat
from components.frame.visit import Visitor

_KEY = "sw-moved-for"
_DATA_NOT_SENT = "Your teacher's own data were not sent. You are seeing the page's example instead."


def follow_teacher(seat: Seat, visitor: Visitor, pages: Mapping[str, st.Page]) -> None:
    seat.is_moving = seat.is_moving or is_from_before_the_move(seat)
    if not (seat.room and seat.is_behind):
        return
    path, parameters = split_link(seat.room.place)
    if parameters.get("data") == OWN and "table" not in parameters and not seat.room.is_teacher:
        del parameters["data"]
        seat.message = _DATA_NOT_SENT
    if visitor.visit is None or visitor.visit.concept.path != path:
        st.switch_page(pages[path], query_params=parameters)
    visitor.go_to(visitor.visit.concept, parameters)
    seat.is_moving = True
    st.session_state[_KEY] = seat.followed = seat.moved_for = seat.room.sendings


def is_from_before_the_move(seat: Seat) -> bool:
    return bool(st.session_state.get(_KEY, seat.moved_for) != seat.moved_for)


def note_arrival(seat: Seat) -> None:
    """Last on the page: a hidden field, which each later request echoes as the browser has it."""
    if not seat.has_cookie:
        return
    st.session_state[_KEY] = seat.moved_for
    st.number_input(_KEY, step=1, key=_KEY)
    seat.is_moving = False
