"""A round as the projector shows it, under the teacher's buttons."""

import streamlit as st

from components.classroom.rooms import Room
from components.classroom.rounds import Round
from components.frame.classroom.desk import late_invitation
from components.frame.classroom.outcome import lettered, posed, verdict, votes


def board(room: Room, asked: Round) -> None:
    with st.container(key="sw-class-round"):
        if room.stage == "open" and asked.stands_alone:
            _waiting(room, asked)
        elif room.stage == "revealed" and asked.kind == "predict":
            st.markdown(f"{posed(asked)} &ensp;{verdict(room, asked)}")
        else:
            st.markdown(posed(asked))
            if asked.kind == "check":
                votes(room, asked)


def _waiting(room: Room, asked: Round) -> None:
    st.markdown(posed(asked))
    with st.container(horizontal=True, vertical_alignment="center", gap="large"):
        with st.container():
            if asked.kind == "check":
                for position, option in enumerate(asked.posed[1]):
                    st.markdown(lettered(position, option.text))
            else:
                st.markdown("Make your guess on your own screen.")
            st.progress(min(1.0, room.answered / max(1, room.members)))
        if not room.locked:
            late_invitation(room)
