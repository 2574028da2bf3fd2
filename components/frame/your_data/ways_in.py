"""Uploading, pasting and typing."""

import csv
import io
from string import ascii_uppercase

import pandas as pd
import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from components.data import OWN, Table
from components.data.choices import table_of
from components.data.reader import Source
from components.frame.visit import Visit, Visitor
from components.frame.your_data.intake import take_in

_SUFFIXES = "csv", "tsv", "txt", "xlsx", "xls", "ods"
_MOST_TYPED_ROWS, _MOST_TYPED_COLUMNS = 200, 12
_BLANK_ROWS = 8


def ways_in(visitor: Visitor, visit: Visit) -> None:
    ways = {"Upload": _upload, "Paste": _paste, "Type": _type}
    way = st.segmented_control(
        "Bring your own", list(ways), default="Upload", key="sw-way", required=True, width="stretch"
    )
    ways[way](visitor, visit)


def _upload(visitor: Visitor, visit: Visit) -> None:
    key = f"sw-upload-{visitor.holding.turn}"

    def take() -> None:
        # A rerun that follows closely may report the same file again, now deleted.
        if isinstance(file := st.session_state.get(key), UploadedFile):
            visitor.holding.turn += 1
            _release_upload(file.file_id)
            take_in(visitor, Source(file.name, file.getvalue()))

    st.file_uploader("A file", _SUFFIXES, key=key, on_change=take, label_visibility="collapsed")


def _release_upload(file_id: str) -> None:
    """Streamlit would keep its copy, outside our budget, until the session ends."""
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)


def _paste(visitor: Visitor, visit: Visit) -> None:
    key = f"sw-paste-{visitor.holding.turn}"
    with st.form("sw-paste-form", border=False):
        st.text_area(
            "Cells from a spreadsheet, or a list of numbers",
            key=key,
            placeholder="Cells from a spreadsheet, or a list such as 4.2, 5.1, 3.8",
            label_visibility="collapsed",
        )
        st.form_submit_button(
            "Use these data",
            type="primary",
            on_click=lambda: take_in(visitor, Source("Pasted data", st.session_state[key])),
        )


def _type(visitor: Visitor, visit: Visit) -> None:
    """The first row holds the names, as in a spreadsheet, so that they can be changed too."""
    settings = visit.settings
    table = settings.own if settings.given.get("data") == OWN else table_of(settings)
    is_small = (
        table and len(table) <= _MOST_TYPED_ROWS and len(table.columns) <= _MOST_TYPED_COLUMNS
    )
    is_copy = bool(is_small) and st.toggle("Start from the table in use", True, key="sw-copy")
    start = _cells_of(table) if table and is_copy else [["x", "y"]]
    width = max(3, len(start[0]) + 1)
    rows = [[*row, *[""] * (width - len(row))] for row in [*start, *[[]] * _BLANK_ROWS]]
    with st.form("sw-type-form", border=False):
        edited = st.data_editor(
            pd.DataFrame(rows, columns=list(ascii_uppercase[:width])),
            key=f"sw-type-{visitor.holding.turn}-{hash(repr(start))}",
            num_rows="add",
            hide_index=True,
            height=250,
            placeholder="",
            alt="Your table. The first row holds the names of the columns.",
        )
        if st.form_submit_button("Use this table", type="primary"):
            text = io.StringIO()
            csv.writer(text, delimiter="\t").writerows(edited.fillna("").to_numpy().tolist())
            # The numbers that were filled in have decimal points.
            answers = {"separator": "\t"} | ({"decimal": "."} if is_copy else {})
            take_in(visitor, Source("Typed data", text.getvalue()), answers)
            st.rerun()


def _cells_of(table: Table) -> list[list[str]]:
    columns = table.columns.values()
    rows = ([column.text(row) for column in columns] for row in range(len(table)))
    return [[column.label for column in columns], *rows]
