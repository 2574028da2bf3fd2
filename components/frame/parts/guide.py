"""Try this, and The maths."""

import streamlit as st

from components.frame.visit import Visit, Visitor
from components.wording import as_text
from stats_engine import NoAnswer


def try_this(visitor: Visitor, visit: Visit) -> None:
    steps = visit.view.steps

    def take(index: int) -> None:
        visit.start_from(steps[index].settings)
        visit.step = index

    with st.container(horizontal=True, gap="xsmall"):
        for index, step in enumerate(steps):
            st.button(
                f"{index + 1}\\. {step.action}",
                key=f"sw-step-{index + 1}",
                type="primary" if index == visit.step else "secondary",
                wrap=True,
                on_click=take,
                args=(index,),
            )
    if visit.step is None:
        st.caption("Each step sets the controls for you, then says what to look for.")
    else:
        st.markdown(steps[visit.step].notice)


def the_maths(visitor: Visitor, visit: Visit) -> None:
    try:
        st.markdown(visit.view.maths(visit.settings))
    except NoAnswer as advice:
        st.markdown(as_text(str(advice)))
