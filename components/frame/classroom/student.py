"""A student's bar: what the teacher is asking, and the means to answer once."""

import streamlit as st

from components.classroom import rooms
from components.classroom.codes import spelt
from components.classroom.rooms import Room
from components.classroom.rounds import Round
from components.frame.classroom.outcome import lettered, outcome, posed
from components.frame.classroom.seat import Seat
from components.frame.parts.predict import guess_slider
from components.frame.visit import Visitor
from components.wording import as_text, plain

_WAIT = "Look up: the teacher will show everyone's."


def student_bar(seat: Seat, room: Room, visitor: Visitor | None = None) -> None:
    with st.container(key="sw-class-row", horizontal=True, vertical_alignment="center"):
        st.caption(f"Class {spelt(room.code)}", width="stretch")
        if room.place:
            back = seat, "followed", 0
            st.button("Back to the class", type="tertiary", on_click=setattr, args=back)
        st.button("Leave", key="sw-class-leave", type="tertiary", on_click=seat.leave)
    if not (asked := room.round):
        return
    with st.container(key="sw-class-round"):
        if asked.kind == "pool":
            _draw(seat, room, asked)
            return
        st.markdown(posed(asked))
        if room.stage == "revealed":
            outcome(room, asked)
        elif room.result is None:
            _answer(seat, room, asked)
        elif asked.kind == "check":
            position = int(room.result[0])
            st.success(f"Sent: {lettered(position, asked.posed[1][position].text)}")
        else:
            st.success(
                f"Sent: **{plain(room.result[0])}{asked.predicting.prediction.unit}**. {_WAIT}"
            )


def _answer(seat: Seat, room: Room, asked: Round) -> None:
    key = f"sw-class-answer-{room.code}-{asked.number}"

    def send() -> None:
        if (value := st.session_state.get(key)) is None:
            seat.message = "Choose an answer first."
        else:
            seat.attempt(lambda: rooms.answer(room, seat.secret, 0, asked.checked(value)))

    if asked.kind == "predict":
        guess_slider(asked.predicting.prediction, key)
    else:
        options = asked.posed[1]
        st.radio(
            "Your answer",
            range(len(options)),
            index=None,
            format_func=lambda position: lettered(position, options[position].text),
            key=key,
            label_visibility="collapsed",
            on_change="ignore",
        )
    st.button("Send my answer", key=f"sw-class-send-{asked.number}", type="primary", on_click=send)
    st.caption("You can send only one. Nobody sees whose it is.")


def _draw(seat: Seat, room: Room, asked: Round) -> None:
    turn = asked.turn(room.seed, room.moves)

    def choose(move: int) -> None:
        after = asked.turn_after(room.seed, room.moves, move)
        rooms.answer(room, seat.secret, move, None if after.choices else after.result)

    if room.result is not None:
        st.success(f"{as_text(turn.words)} {'Sent.' if room.stage == 'open' else ''}")
    elif room.stage == "revealed":
        st.markdown("The class's results are on the chart.")
    else:
        st.markdown(as_text(turn.words or asked.prompt))
        with st.container(horizontal=True, gap="xsmall"):
            for move, label in enumerate(turn.choices):
                # A second tap on a button that has been replaced must not make the next move.
                key = f"sw-class-move-{asked.number}-{len(room.moves)}-{move}"
                action = (lambda move=move: choose(move),)
                st.button(label, key=key, type="primary", on_click=seat.attempt, args=action)
