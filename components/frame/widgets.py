"""Streamlit's own widgets for declared controls. A widget's key is its control's name."""

import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st

from components.controls import Choice, Control, Draws, Seed, Switch, Typed
from components.controls.basic import Ranged
from components.controls.settings import Place, follow
from components.frame.visit import Visit, Widget
from components.stage.picture import appearance
from components.wording import plain


def controls_at(visit: Visit, place: Place) -> list[Control[Any]]:
    shown = visit.settings.shown().values()
    kinds = Ranged, Typed, Choice, Switch, Draws
    return [c for c in shown if isinstance(c, kinds) and follow(c.place, visit.settings) == place]


def draw_controls(visit: Visit, place: Place) -> None:
    for control in controls_at(visit, place):
        if isinstance(control, Draws):
            _draw_buttons(visit, control)
        else:
            draw_widget(visit, control)


def draw_widget(visit: Visit, control: Control[Any]) -> None:
    settings, name = visit.settings, control.name
    value = getattr(settings, name)
    widget = Widget(appearance(control, settings), value)
    # Setting a widget that is already right would snatch back a slider that has moved since.
    if visit.widgets.get(name) != widget or name not in st.session_state:
        is_unchosen = isinstance(control, Choice) and not value
        st.session_state[name] = None if is_unchosen else value
        visit.widgets[name] = widget._replace(value=st.session_state[name])

    match control:
        case Ranged():
            _slider(visit, control)
        case Typed():
            low, high = follow(control.low, settings), follow(control.high, settings)
            st.number_input(control.label, low, high, key=name, help=control.help, required=True)
        case Switch():
            st.toggle(control.label, key=name, help=control.help)
        case Choice():
            options = follow(control.options, settings)
            shared: dict[str, Any] = {"format_func": options.get, "key": name, "help": control.help}
            if control.buttons:
                st.segmented_control(
                    control.label, list(options), required=True, width="stretch", **shared
                )
            else:
                # On a phone, a list that can be typed into would bring up the keyboard.
                st.selectbox(control.label, list(options), filter_mode=None, **shared)


def stop_label(control: Ranged[Any]) -> Callable[[float], str]:
    return lambda stop: f"{plain(stop)}{control.unit}"


def _slider(visit: Visit, control: Ranged[Any]) -> None:
    """The stage reports a slider's every move, so the slider itself needs no rerun."""
    settings = visit.settings
    label = follow(control.label, settings)
    shared: dict[str, Any] = {"key": control.name, "help": control.help, "on_change": "ignore"}
    if stops := control.stops(settings):
        st.select_slider(label, stops, format_func=stop_label(control), **shared)
        return
    kind = type(getattr(settings, control.name))
    low, high, step = map(kind, (*control.bounds(settings), follow(control.step, settings)))
    st.slider(label, low, high, step=step, format="%g" + control.unit.replace("%", "%%"), **shared)


def _draw_buttons(visit: Visit, control: Draws) -> None:
    name = control.name
    made = getattr(visit.settings, name)

    def add(step: int) -> None:
        visit.add_draws(name, min(control.most, getattr(visit.settings, name) + step))

    def choose() -> None:
        if step := st.session_state[f"{name}-menu"]:
            add(step)
        else:
            visit.change({name: 0})

    jumps = {0: "Clear them all", control.most // 10: f"+{control.most // 10:,}"}
    jumps[control.most] = f"Fill up to {control.most:,}"
    with st.container(key="sw-draws", gap="xxsmall"):
        st.markdown(control.label, help=control.help)
        with st.container(horizontal=True, gap="xxsmall", wrap=False):
            for step in control.steps:
                st.button(
                    f"+{step:,}",
                    key=f"{name}-add-{step}",
                    type="primary" if step == control.steps[0] else "secondary",
                    width="stretch",
                    disabled=made >= control.most,
                    on_click=add,
                    args=(step,),
                )
            st.menu_button(
                "More",
                list(jumps),
                format_func=jumps.__getitem__,
                key=f"{name}-menu",
                width="stretch",
                on_click=choose,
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
