"""Undo for gestures, and a typed equivalent of each."""

from pathlib import Path
from typing import Any, Literal

import streamlit as st

from components.controls import CountTable, Gesture, Points, Sketch
from components.frame.count_editor import count_editor
from components.frame.visit import Visit
from components.scene import Scene
from components.wording import as_text, plain

_LOOK = (Path(__file__).parent / "look" / "typed.css").read_text(encoding="utf-8")


def drawn_tools(visit: Visit, scene: Scene) -> None:
    for control in visit.settings.shown().values():
        if not isinstance(control, Points | Sketch | CountTable):
            continue
        st.button(
            "Undo",
            key="sw-undo",
            icon=":material/undo:",
            width="stretch",
            disabled=not visit.undo,
            on_click=visit.take_back,
        )
        label = "Type points" if isinstance(control, Points) else "Type heights"
        label = "Edit the table" if isinstance(control, CountTable) else label
        panel = st.popover(label, key="sw-typed", width="stretch", on_change="rerun")
        if panel.open:
            with panel, st.container(key="sw-typed-panel"):
                st.html(f"<style>{_LOOK}</style>")
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.markdown(f"**{control.label}**", width="stretch")
                    st.button("Done", key="sw-typed-done", on_click=_close)
                if isinstance(control, Points):
                    _point_form(visit, control, scene)
                elif isinstance(control, CountTable):
                    count_editor(visit, control)
                else:
                    _sketch_form(visit, control)


def _close() -> None:
    st.session_state["sw-typed"] = False


def point_name(handle: int) -> str:
    return f"Row {handle}" if handle > 0 else f"Added point {-handle}"


def _point_form(visit: Visit, control: Points, scene: Scene) -> None:
    grips = [(panel, grip) for panel in scene.figure.panels for grip in panel.grips]
    found = [(panel, grip) for panel, grip in grips if grip["control"] == control.name]
    if not found:
        st.caption("There are no points to change here.")
        return
    panel, grip = found[0]
    points = dict(zip(grip["ids"].tolist(), zip(grip["x"], grip["y"], strict=True), strict=True))

    def describe(handle: int) -> str:
        name = point_name(handle)
        x, y = map(plain, points[handle])
        return f"{name}: ({x}; {y})" if panel.y.title else f"{name}: {x}"

    handle = st.selectbox(
        "Point", list(points), format_func=describe, key="sw-point", label_visibility="collapsed"
    )
    start = points.get(handle, (panel.x.at(0.5), panel.y.at(0.5)))
    keys = [f"sw-point-{name}-{handle}-{at}" for name, at in zip("xy", start, strict=True)]
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        for key, axis, at in zip(keys, (panel.x, panel.y), start, strict=True):
            shared: dict[str, Any] = {"format": "%g", "required": True, "on_change": "ignore"}
            if axis is panel.x or axis.title:  # Values on a line have no y to type.
                st.number_input(as_text(axis.title), value=float(at), key=key, **shared)

    def act(kind: Literal["move", "add", "remove"]) -> None:
        x, y = (st.session_state.get(key, float(at)) for key, at in zip(keys, start, strict=True))
        gesture = Gesture(kind, handle or 0, ((x, y),))
        if kind == "move":  # Or the box would go on showing the point's old place.
            st.session_state["sw-point"] = handle
        try:
            visit.change({control.name: control.after(gesture, visit.settings)})
        except ValueError as error:
            visit.notices = [f"That point was not changed: {error}"]

    with st.container(horizontal=True, gap="xsmall"):
        for label, kind in ("Move here", "move"), ("Add here", "add"), ("Remove", "remove"):
            lacking = kind != "add" and handle is None
            st.button(label, key=f"sw-point-{kind}", disabled=lacking, on_click=act, args=(kind,))
    st.button(
        "Put every point back",
        key="sw-points-back",
        type="tertiary",
        on_click=visit.change,
        args=({control.name: None},),
    )


def _sketch_form(visit: Visit, control: Sketch) -> None:
    text = visit.settings.text(control.name)
    key = f"sw-heights-{text}"

    def apply() -> None:
        try:
            visit.change({control.name: control.parse(st.session_state[key], visit.settings)})
        except ValueError as rule:
            visit.notices = [f"The heights were not changed: they must be {rule}."]

    st.text_input(f"{control.label}, left to right, each 0 to 100", text, key=key, on_change=apply)
