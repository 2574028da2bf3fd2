"""Typing a table of counts: its cells, its names, and its rows and columns."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from components.controls import CountTable, Tally
from components.controls.counts import LONGEST_NAME
from components.frame.visit import Visit
from components.wording import as_text

# Every cell is a widget, and more than this many are slow to draw.
MOST_TYPED_LINES = 10
_LOOK = (Path(__file__).parent / "look" / "count_editor.css").read_text(encoding="utf-8")


def count_editor(visit: Visit, control: CountTable) -> None:
    table = control.current(visit.settings)
    editor = _Editor(visit, control, table)
    st.html(f"<style>{_LOOK}</style>")
    if max(map(len, table.names)) > MOST_TYPED_LINES:
        st.caption(f"Up to {MOST_TYPED_LINES} rows and columns can be typed. This has more.")
        return
    with st.container(key="sw-counts"):
        editor.lines()
    editor.tools()
    st.caption(control.help)


class _Editor:
    def __init__(self, visit: Visit, control: CountTable, table: Tally) -> None:
        self.visit, self.control, self.table = visit, control, table
        # A table with fixed rows is long and thin, so it is typed on its side.
        self.down, self.across = (1, 0) if control.fixed_rows else (0, 1)

    def lines(self) -> None:
        places = range(len(self.table.names[self.across]))
        with st.container(key="sw-counts-line-top", horizontal=True):
            st.html("<span></span>")
            for place in places:
                self._name(self.across, place)
        for line in range(len(self.table.names[self.down])):
            with st.container(key=f"sw-counts-line-{line}", horizontal=True):
                self._name(self.down, line)
                for place in places:
                    self._count(*((place, line) if self.down else (line, place)))
                self._remove(self.down, line)
        if not self.control.fixed_rows:
            with st.container(key="sw-counts-line-foot", horizontal=True):
                st.html("<span></span>")
                for place in places:
                    self._remove(self.across, place)

    def _noun(self, axis: int) -> str:
        return "row" if axis == self.down else "column"

    def tools(self) -> None:
        with st.container(horizontal=True, gap="xsmall"):
            for axis in (1,) if self.control.fixed_rows else (0, 1):
                st.button(
                    f"Add a {self._noun(axis)}",
                    key=f"sw-counts-add-{axis}",
                    disabled=len(self.table.names[axis]) >= MOST_TYPED_LINES,
                    on_click=self._edit,
                    args=(lambda table, axis=axis: table.extended(axis, self._noun(axis).title()),),
                )
            undo = self.visit.take_back
            st.button("Undo", key="sw-counts-undo", disabled=not self.visit.undo, on_click=undo)
        back = {self.control.name: None}
        st.button(
            "Put the table back",
            key="sw-counts-back",
            type="tertiary",
            on_click=self.visit.change,
            args=(back,),
        )

    def _name(self, axis: int, place: int) -> None:
        if self.control.fixed_rows and axis == 0:
            st.caption(as_text(self.table.rows[place]))
            return
        box = self._box(
            f"sw-counts-name-{axis}-{place}",
            self.table.names[axis][place],
            lambda table, name: table.renamed(axis, place, name),
        )
        st.text_input(f"Name of {self._noun(axis)} {place + 1}", max_chars=LONGEST_NAME, **box)

    def _count(self, row: int, column: int) -> None:
        box = self._box(
            f"sw-counts-cell-{row}-{column}",
            self.table.cells[row][column],
            lambda table, count: table.with_count(row, column, count),
        )
        line, place = (column, row) if self.down else (row, column)
        label = f"Count in row {line + 1}, column {place + 1}"
        st.number_input(label, min_value=0, step=1, required=True, **box)

    def _remove(self, axis: int, place: int) -> None:
        st.button(
            f"Remove {self._noun(axis)} {place + 1}",
            icon=":material/close:",
            key=f"sw-counts-remove-{axis}-{place}",
            type="tertiary",
            disabled=len(self.table.names[axis]) <= 2,
            on_click=self._edit,
            args=(lambda table: table.without(axis, place),),
        )

    def _box(self, key: str, value: object, edit: Callable[[Tally, Any], Tally]) -> dict[str, Any]:
        """A box keeps its key, and so the focus, and is set only when it is out of date."""
        if st.session_state.get(key) != value:
            st.session_state[key] = value

        def typed() -> None:
            self._edit(lambda table: edit(table, st.session_state[key]))

        return {"key": key, "label_visibility": "collapsed", "on_change": typed}

    def _edit(self, edit: Callable[[Tally], Tally]) -> None:
        visit, control = self.visit, self.control
        visit.absorb_widgets()
        try:
            edited = control.checked(edit(control.current(visit.settings)), visit.settings)
        except ValueError as refusal:
            visit.notices = [str(refusal)]
        else:
            visit.change({control.name: edited})
