"""How students get in, and the teacher's housekeeping: lock, download and end."""

import streamlit as st

from components.classroom.codes import spelt
from components.classroom.limits import IDLE_HOURS
from components.classroom.rooms import Room
from components.frame.classroom.seat import Seat
from components.frame.parts.take_away import THIS_COMPUTER_ONLY, qr_code, reachable_page


def invitation(room: Room) -> None:
    link, is_reachable = _joining_link(room)
    with st.container(key="sw-invitation", horizontal=True, vertical_alignment="center"):
        st.html(qr_code(link), width="content")
        with st.container(key="sw-invitation-words", gap="xsmall"):
            st.markdown("Scan the QR code, or open")
            st.code(link, language=None, wrap_lines=True)
            st.html(f'<p class="sw-code">{spelt(room.code)}</p>')
            st.html(f'<p class="sw-joined" role="status">{room.members} joined</p>')
    if not is_reachable:
        st.info(THIS_COMPUTER_ONLY)


def late_invitation(room: Room) -> None:
    with st.container(key="sw-late", width="content", gap="xsmall", horizontal_alignment="center"):
        st.html(qr_code(_joining_link(room)[0]), width="content")
        st.caption("Just arrived? Scan to join.", width="content")


def _joining_link(room: Room) -> tuple[str, bool]:
    page, is_reachable = reachable_page("class")
    return f"{page}?join={room.code}", is_reachable


def desk(seat: Seat, room: Room) -> None:
    def lock() -> None:
        seat.attempt(lambda: seat.lectern.lock(st.session_state["sw-class-lock"]))

    st.session_state["sw-class-lock"] = room.locked
    with st.container(horizontal=True, vertical_alignment="center"):
        st.toggle("Lock to newcomers", key="sw-class-lock", on_change=lock)
        st.download_button(
            "Results as CSV",
            seat.lectern.results_csv,
            "samplewise-class.csv",
            mime="text/csv",
            key="sw-class-csv",
            on_click="ignore",
        )
        if st.button("End the class…", key="sw-class-end"):
            st.session_state["sw-ending"] = room.code
    if st.session_state.get("sw-ending") == room.code:
        st.warning("Ending the class deletes it, with all its answers. Download them first.")
        with st.container(horizontal=True):
            ending = (seat.lectern.end,)
            st.button("End and delete", key="sw-class-delete", on_click=seat.attempt, args=ending)
            st.button("Keep it", on_click=st.session_state.pop, args=("sw-ending", None))
    st.caption(
        f"Only this browser controls the class. It is deleted after {IDLE_HOURS} idle hours."
    )
