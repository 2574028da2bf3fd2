""" "Your data": which table, which columns, and the ways to bring one's own."""

from pathlib import Path

import streamlit as st

from components.controls.settings import follow
from components.data import OWN
from components.data.choices import columns_in_use, table_of
from components.data.own import BUDGET, KEPT_SECONDS, SAFE_SECONDS
from components.data.reader import LIMITS
from components.data.reader.limits import MEGABYTE
from components.frame.visit import Visit, Visitor
from components.frame.widgets import draw_controls
from components.frame.your_data.preview import preview, rows_used
from components.frame.your_data.report import bullets, pending_data, reading_report
from components.frame.your_data.ways_in import ways_in
from components.links import packed_data
from components.wording import as_text

_LOOK = (Path(__file__).parent.parent / "look" / "your_data.css").read_text(encoding="utf-8")
_TERMS = (
    f"Up to {LIMITS}. Your data stay in the server's memory, for you alone, and are never saved. "
    f"They expire {KEPT_SECONDS // 60} minutes after you last use them, or {SAFE_SECONDS // 60} "
    f"if the {BUDGET // MEGABYTE} MB that all visitors share runs short."
)


def your_data(visitor: Visitor, visit: Visit) -> None:
    if "data" not in visit.settings.controls:
        return
    panel = st.popover("Your data", key="sw-data", width="stretch", on_change="rerun")
    if not panel.open:
        if not visitor.holding.pending:
            visitor.holding.refusal = ""
        return
    with panel, st.container(key="sw-data-panel"):
        st.html(f"<style>{_LOOK}</style>")
        with st.container(key="sw-data-top", horizontal=True, vertical_alignment="center"):
            st.markdown("**Your data**", width="stretch")
            st.button("Done", key="sw-data-done", on_click=_close)
        with st.container(key="sw-data-choices"):
            if "data" not in visit.settings.shown():
                _offer_tables(visit)
            draw_controls(visit, "data")
        with st.container(key="sw-data-pending"):
            pending_data(visitor)
        with st.container(key="sw-data-in"):
            ways_in(visitor, visit)
        with st.container(key="sw-data-read"):
            _in_use(visitor, visit)
        st.caption(_TERMS)
        if visitor.holding.token:
            st.button("Forget my data now", key="sw-forget", on_click=visitor.forget_own)


def data_credit(visit: Visit) -> None:
    if Visitor.current().holding.pending:
        st.caption("**Your new data are not in use yet.** See why under Your data.")
    if table := table_of(visit.settings):
        st.caption(f"**{as_text(table.title)}.** {as_text(table.source)}")


def offer_data_in_link(visitor: Visitor, visit: Visit, *, for_class: bool = False) -> bool:
    """Whether the person chooses to put these own data into the link that they share or send."""
    settings = visit.settings
    if settings.given.get("data") != OWN or table_of(settings) is None:
        return False
    if not columns_in_use(settings):
        return False
    if packed_data(settings) is None:
        st.caption(
            "Your own data are too many to send."
            if for_class
            else "Your own data are not in this link, and are too many to be put into one."
        )
        return False
    # Consent is for this table and these columns, so with others the switch starts off again.
    subject = visitor.holding.token, sorted(columns_in_use(settings)), for_class
    key = f"sw-with-data-{hash(repr(subject))}"
    if for_class:
        terms = "Students can then read the columns in use. They are stored until the class ends."
        return st.toggle("Send my data too", key=key, help=terms)
    if st.toggle("Put my data into the link", key=key):
        st.caption("Anyone who gets this link can read the columns in use, and your changes.")
        return True
    st.caption("Your own data, and your changes to them, are not in this link.")
    return False


def _close() -> None:
    st.session_state["sw-data"] = False


def _in_use(visitor: Visitor, visit: Visit) -> None:
    table = table_of(visit.settings)
    if not table:
        return
    st.markdown(as_text(rows_used(visit.settings, table)))
    kept = visitor.holding.kept if visit.settings.given.get("data") == OWN else None
    if kept and kept.reading.report.warnings:
        st.warning(bullets(kept.reading.report.warnings))
    st.html(preview(table))
    if kept and not visitor.holding.pending:
        reading_report(visitor, visit, kept.reading)


def _offer_tables(visit: Visit) -> None:
    """For a view that is not using a table just now."""
    options = follow(type(visit.settings).data.options, visit.settings)  # type: ignore[attr-defined]

    def choose() -> None:
        visit.change({"data": None})  # So that the view sees a change, even to the same table.
        visit.change({"data": st.session_state["sw-table"]})

    st.selectbox(
        "Data set",
        list(options),
        index=None,
        format_func=options.__getitem__,
        key="sw-table",
        filter_mode=None,
        on_change=choose,
    )
