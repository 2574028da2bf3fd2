"""Controls that are worked by pressing: more draws, new luck, and a switch with no way back."""

import secrets

import streamlit as st

from components.controls import Draws, Seed, Switch
from components.controls.settings import follow
from components.frame.visit import Visit


def draw_buttons(visit: Visit, control: Draws) -> None:
    name = control.name
    full = getattr(visit.settings, name) >= control.most
    locked = not follow(control.enabled, visit.settings)

    def add(step: int) -> None:
        visit.add_draws(name, min(control.most, getattr(visit.settings, name) + step))

    def choose() -> None:
        if step := st.session_state[f"{name}-menu"]:
            add(step)
        else:
            visit.change({name: 0})

    def step_button(label: str, step: int) -> None:
        st.button(
            label,
            key=f"{name}-add-{step}",
            type="primary" if step == control.steps[0] else "secondary",
            width="stretch",
            disabled=full or locked,
            on_click=add,
            args=(step,),
        )

    if control.button:
        step_button(control.label, control.steps[0])
        return
    jumps = {0: "Clear them all", control.most // 10: f"+{control.most // 10:,}"}
    jumps[control.most] = f"Fill up to {control.most:,}"
    with st.container(key="sw-draws", gap="xxsmall"):
        st.markdown(control.label, help=control.help)
        with st.container(horizontal=True, gap="xxsmall", wrap=False):
            for step in control.steps:
                step_button(f"+{step:,}", step)
            st.menu_button(
                "More",
                list(jumps),
                format_func=jumps.__getitem__,
                key=f"{name}-menu",
                width="stretch",
                disabled=locked,
                on_click=choose,
            )


def switch_button(visit: Visit, control: Switch) -> None:
    st.button(
        control.label,
        key=f"{control.name}-press",
        help=control.help,
        width="stretch",
        disabled=getattr(visit.settings, control.name)
        or not follow(control.enabled, visit.settings),
        on_click=visit.change,
        args=({control.name: True},),
    )


def seed_button(visit: Visit) -> None:
    for name, control in visit.settings.shown().items():
        if isinstance(control, Seed):
            st.button(
                control.label,
                key=f"{name}-new",
                icon=":material/casino:",
                width="stretch",
                on_click=lambda name=name: visit.change({name: secrets.randbelow(1_000_000)}),
            )
