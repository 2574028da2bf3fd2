"""The page /class: start a class, or join one."""

from collections.abc import Mapping

import streamlit as st

from components.catalogue import CATALOGUE
from components.classroom import rooms
from components.classroom.codes import read_code
from components.frame.classroom.bar import trouble
from components.frame.classroom.desk import desk, invitation
from components.frame.classroom.seat import Seat
from components.frame.classroom.student import student_bar


def follow_invitation() -> None:
    """Before anything is drawn, so that a latecomer goes straight to the class's page."""
    if typed := st.query_params.get("join"):
        seat = Seat.current()
        if st.session_state.get("sw-invited-to") != typed:
            st.session_state["sw-invited-to"] = typed
            _join(seat, typed)


def lobby(pages: Mapping[str, st.Page]) -> None:
    st.set_page_config(page_title="Class · Samplewise")
    seat = Seat.current()
    with st.container(key="sw-lobby"):
        trouble(seat)
        if seat.room is None:
            _doors(seat)
        elif seat.room.is_teacher:
            st.title("Join this class", anchor=False)
            invitation(seat.room)
            if path := st.menu_button(
                "Open a page to teach from",
                list(CATALOGUE),
                format_func=lambda path: CATALOGUE[path].title,
                key="sw-class-page",
                type="primary",
            ):
                st.switch_page(pages[path])
            desk(seat, seat.room)
        else:
            if not seat.room.round:
                st.title("You have joined", anchor=False)
                st.markdown("Keep this open. It follows your teacher, and shows what they ask.")
            student_bar(seat, seat.room)


def _doors(seat: Seat) -> None:
    def start() -> None:
        seat.enter(rooms.open_room(seat.secret, _address()))

    st.title("The whole class becomes the simulation", anchor=False)
    with st.grid(2, min_column_width=300):
        with st.container(border=True, height="stretch"):
            st.subheader("Students", anchor=False)
            with st.form("sw-join", border=False):
                st.text_input(
                    "The code on the screen", key="sw-code", max_chars=20, autocomplete="off"
                )
                st.form_submit_button(
                    "Join",
                    type="primary",
                    on_click=lambda: _join(seat, st.session_state["sw-code"]),
                )
        with st.container(border=True, height="stretch"):
            st.subheader("Teachers", anchor=False)
            st.markdown(
                "Send every phone to the page that you are on. Ask for predictions. Let each "
                "student draw a sample, and watch them pile up on the projector."
            )
            st.button("Start a class", key="sw-start", on_click=seat.attempt, args=(start,))
    st.caption("Nobody needs an account, and no names or addresses are kept.")


def _join(seat: Seat, typed: str) -> None:
    def join() -> None:
        rooms.join(code := read_code(typed), seat.secret, _address())
        seat.enter(code)

    seat.attempt(join)


def _address() -> str:
    return str(st.context.ip_address)
