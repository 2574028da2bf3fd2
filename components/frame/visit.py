"""What a session remembers: the visitor, and their visit to the page that is open."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st

from components.catalogue import Concept
from components.controls import Points, Settings, Sketch
from components.controls.basic import Ranged
from components.data import OWN, Table
from components.data.own import register
from components.links import read_link
from components.teaching import Preset
from components.views import View

_MOST_UNDO_STEPS = 100
_MOST_ANSWERS = 1000


class Widget(NamedTuple):
    """A control's widget as the browser last had it."""

    appearance: object
    value: object


class Given(NamedTuple):
    """One answer by the learner."""

    page: str
    question: str
    prompt: str
    answer: str
    right_answer: str
    verdict: str


@dataclass
class Visit:
    concept: Concept
    view: View[Any]
    settings: Settings
    notices: list[str]
    widgets: dict[str, Widget] = field(default_factory=dict)
    undo: list[tuple[str, str]] = field(default_factory=list)
    guess: float | None = None
    step: int | None = None
    # Set for one rerun, when draws have been added to this many.
    draws_before: int | None = None
    # The last batch of changes that the stage has handed in.
    receipt: int = 0

    def absorb_widgets(self) -> None:
        """Take in what was done to the widgets. Sliders cause no rerun, so they came first."""
        moved = {}
        for name, widget in self.widgets.items():
            value = st.session_state.get(name, widget.value)
            if value != widget.value and name in self.settings.controls:
                self.widgets[name] = widget._replace(value=value)
                moved[name] = value
        slid = {name for name in moved if isinstance(self.settings.controls[name], Ranged)}
        for names in slid, moved.keys() - slid:
            if names:
                self._apply({name: moved[name] for name in names})

    def change(self, changes: Mapping[str, object]) -> None:
        self.absorb_widgets()
        self._apply(changes)

    def add_draws(self, name: str, total: int) -> None:
        self.draws_before = getattr(self.settings, name)
        self.change({name: total})

    def take_back(self) -> None:
        self.absorb_widgets()
        if self.undo:
            self.settings = self.settings.change(dict([self.undo.pop()]))

    def start_from(self, preset: Preset) -> None:
        """Set everything at once; what the preset leaves out takes its default."""
        self.absorb_widgets()
        self.settings = self.view.settings(preset, own=self.settings.own)
        self.notices, self.undo, self.step = [], [], None

    def open_view(self, view: View[Any]) -> None:
        """Controls that the two views share keep their values."""
        self.absorb_widgets()
        shared = {
            name: text
            for name, text in self.settings.given.items()
            if view.settings.controls.get(name) is self.settings.controls[name]
        }
        self.view, self.guess, self.widgets = view, None, {}
        self.start_from(_with_own_data(view, shared, self.settings))

    def _apply(self, changes: Mapping[str, object]) -> None:
        before, self.settings = self.settings, self.settings.change(changes)
        self.notices = []
        for name, control in before.controls.items():
            if not isinstance(control, Points | Sketch):
                continue
            if not changes.keys().isdisjoint(control.resets_on):
                self.undo = []
            elif before.text(name) != self.settings.text(name):
                self.undo = [*self.undo, (name, before.text(name))][-_MOST_UNDO_STEPS:]


def _with_own_data(view: View[Any], texts: Mapping[str, str], before: Settings) -> Preset:
    """Somebody's own table follows them to a view that takes data."""
    if before.given.get("data") == OWN and "data" in view.settings.controls:
        return {"data": OWN, **texts}
    return texts


@dataclass
class Visitor:
    # Tells the stage when the server has forgotten it and started afresh.
    session: str = field(default_factory=secrets.token_hex)
    visit: Visit | None = None
    present: bool = False
    own: Table | None = None
    own_token: str = ""
    answers: list[Given] = field(default_factory=list)

    @staticmethod
    def current() -> "Visitor":
        if "sw-visitor" not in st.session_state:
            st.session_state["sw-visitor"] = Visitor()
        return st.session_state["sw-visitor"]

    def arrive(self, concept: Concept | None) -> None:
        """On a new page, start from its link and its own defaults."""
        if self.visit and self.visit.concept == concept:
            self.visit.absorb_widgets()
            return
        parameters = st.query_params.to_dict()
        self.present = self.present or parameters.get("present") == "1"
        left, self.visit = self.visit, None
        st.session_state["sw-part"] = None
        if concept is None:
            return
        self.visit = Visit(concept, *read_link(concept.lesson, parameters, self.own))
        if left and not parameters:
            self.visit.start_from(_with_own_data(self.visit.view, {}, left.settings))

    def use_own(self, table: Table) -> None:
        self.own, self.own_token = table, register(table)
        if self.visit:
            self.visit.settings.own = table
            self.visit.change({"data": OWN})

    def record(self, given: Given) -> None:
        self.answers = [*self.answers, given][-_MOST_ANSWERS:]
