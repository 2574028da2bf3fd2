"""Streamlit's own widgets for declared controls. A widget's key is its control's name."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from components.controls import Choice, Control, Draws, Settings, Switch, Typed
from components.controls.basic import Ranged
from components.controls.settings import Place, follow
from components.data import ColumnsChoice
from components.frame.buttons import draw_buttons, switch_button
from components.frame.visit import Visit, Widget
from components.stage.picture import appearance
from components.wording import plain


def controls_at(visit: Visit, place: Place) -> list[Control[Any]]:
    shown = visit.settings.shown().values()
    kinds = Ranged, Typed, Choice, Switch, Draws, ColumnsChoice
    return [c for c in shown if isinstance(c, kinds) and follow(c.place, visit.settings) == place]


def draw_controls(visit: Visit, place: Place) -> None:
    for control in controls_at(visit, place):
        match control:
            case Draws():
                draw_buttons(visit, control)
            case Switch(button=True):
                switch_button(visit, control)
            case _:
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

    common = {"key": name, "help": control.help, "disabled": not follow(control.enabled, settings)}
    _create(control, settings, common)


def _create(control: Control[Any], settings: Settings, common: dict[str, Any]) -> None:
    # Also the widget's default: a rerun may overtake the one that set it, before the browser hears.
    value = st.session_state[control.name]
    match control:
        case Ranged():
            # The stage reports a slider's every move, so the slider itself needs no rerun.
            _slider(control, settings, {**common, "value": value, "on_change": "ignore"})
        case Typed():
            low, high = control.low, follow(control.high, settings)
            digits = "%d" if isinstance(low, int) else "%.12g"
            st.number_input(control.label, low, type(low)(high), value, format=digits, **common)
        case ColumnsChoice():
            columns = control.options(settings)
            common |= {"format_func": columns.get, "max_selections": control.most}
            st.multiselect(control.label, list(columns), value, filter_mode=None, **common)
        case Switch():
            st.toggle(control.label, value, **common)
        case Choice():
            options = follow(control.options, settings)
            common["format_func"] = options.get
            if control.buttons:
                common |= {"default": value, "required": True, "width": "stretch"}
                st.segmented_control(control.label, list(options), **common)
            else:
                # On a phone, a list that can be typed into would bring up the keyboard.
                common["index"] = list(options).index(value) if value in options else 0
                st.selectbox(control.label, list(options), filter_mode=None, **common)


def stop_label(control: Ranged[Any]) -> Callable[[float], str]:
    return lambda stop: f"{plain(stop)}{control.unit}"


def _slider(control: Ranged[Any], settings: Settings, common: dict[str, Any]) -> None:
    label = follow(control.label, settings)
    if stops := control.stops(settings):
        st.select_slider(label, stops, format_func=stop_label(control), **common)
        return
    kind = type(getattr(settings, control.name))
    low, high, step = map(kind, (*control.bounds(settings), follow(control.step, settings)))
    st.slider(label, low, high, step=step, format="%g" + control.unit.replace("%", "%%"), **common)
