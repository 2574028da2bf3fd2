""" "Your data": a built-in table or an upload, and the columns to use."""

import streamlit as st

from components.controls.settings import follow
from components.data.choices import table_of
from components.data.reader import Unreadable, read_table
from components.frame.visit import Visit, Visitor
from components.frame.widgets import draw_controls
from components.wording import as_text


def your_data(visitor: Visitor, visit: Visit) -> None:
    if "data" not in visit.settings.controls:
        return
    panel = st.popover("Your data", key="sw-data", width="stretch", on_change="rerun")
    if not panel.open:
        return
    with panel:
        if "data" not in visit.settings.shown():
            _offer_tables(visit)
        draw_controls(visit, "data")
        st.file_uploader("Upload a CSV file", key="sw-upload", on_change=_upload, args=(visitor,))
        if problem := st.session_state.pop("sw-upload-problem", ""):
            st.error(as_text(problem))


def data_credit(visit: Visit) -> None:
    if table := table_of(visit.settings):
        st.caption(f"**{as_text(table.title)}.** {as_text(table.source)}")


def _offer_tables(visit: Visit) -> None:
    """For a view that is not using a table just now."""
    options = follow(type(visit.settings).data.options, visit.settings)  # type: ignore[attr-defined]
    st.selectbox(
        "Data set",
        list(options),
        index=None,
        format_func=options.__getitem__,
        key="sw-table",
        filter_mode=None,
        on_change=lambda: visit.change({"data": st.session_state["sw-table"]}),
    )


def _upload(visitor: Visitor) -> None:
    if file := st.session_state["sw-upload"]:
        try:
            visitor.use_own(read_table(file.name, file.getvalue()))
        except Unreadable as problem:
            st.session_state["sw-upload-problem"] = str(problem)
