"""The closed row under the reading. Only the part that is open costs anything."""

import streamlit as st

from components.frame.parts.check import check_yourself
from components.frame.parts.guide import the_maths, try_this
from components.frame.parts.numbers import numbers
from components.frame.parts.predict import predict
from components.frame.parts.take_away import python, share
from components.frame.visit import Visit, Visitor

PARTS = {
    "Predict": predict,
    "Try this": try_this,
    "Check yourself": check_yourself,
    "The maths": the_maths,
    "Numbers": numbers,
    "Python": python,
    "Share": share,
}
# These show the current numbers, so they have to hear of a released slider.
FOLLOW_THE_SETTINGS = "The maths", "Numbers", "Python", "Share"


def lesson_parts(visitor: Visitor, visit: Visit) -> None:
    name = st.pills("Go further", list(PARTS), key="sw-part", label_visibility="collapsed")
    if name:
        with st.container(key=f"sw-open-{PARTS[name].__name__}", border=True):
            PARTS[name](visitor, visit)


def open_part() -> str:
    return st.session_state.get("sw-part") or ""
