"""What a session remembers: the visitor, and their visit to the page that is open."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st

from components.catalogue import Concept
from components.controls import CountTable, Points, Settings, Sketch
from components.controls.basic import Ranged
from components.data import OWN, ColumnChoice, ColumnsChoice, DataChoice, Table
from components.data.choices import chosen_columns
from components.data.own import EXPIRED, STORE
from components.data.reader import Reading
from components.frame.holding import Holding
from components.links import private_texts, read_link, without_own_data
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
    # The visitor's: the settings by which their own data follow them from view to view.
    following: dict[str, str] = field(default_factory=dict)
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
        self.start_from({**self.own_choices(), **shared})

    def own_choices(self) -> dict[str, str]:
        controls = self.view.settings.controls
        return {
            name: text
            for name, text in self.following.items()
            if isinstance(controls.get(name), DataChoice | ColumnChoice | ColumnsChoice)
        }

    def swap_own(self, table: Table | None) -> None:
        """Put another own table on offer, and let go of all that hung on the last."""
        texts = self.settings.given
        if texts.get("data") == OWN:
            texts, self.undo = without_own_data(self.view.settings, texts), []
        self.settings = self.view.settings(texts, own=table, clamp=True)

    def _apply(self, changes: Mapping[str, object]) -> None:
        before, self.settings = self.settings, self.settings.change(changes)
        self.notices = []
        for name, control in before.controls.items():
            if not isinstance(control, Points | Sketch | CountTable):
                continue
            if not changes.keys().isdisjoint(control.resets_on):
                self.undo = []
                continue
            was = _as_seen(before, name)
            is_slid = isinstance(control, CountTable) and name not in changes
            if not is_slid and was != _as_seen(self.settings, name):
                self.undo = [*self.undo, (name, was)][-_MOST_UNDO_STEPS:]


def _as_seen(settings: Settings, name: str) -> str:
    """Undo brings back a table as it was on the chart, with whatever sliders had done to it."""
    control = settings.controls[name]
    if isinstance(control, CountTable):
        return control.format(control.current(settings))
    return settings.text(name)


@dataclass
class Visitor:
    # Tells the stage when the server has forgotten it and started afresh.
    session: str = field(default_factory=secrets.token_hex)
    visit: Visit | None = None
    present: bool = False
    holding: Holding = field(default_factory=Holding)
    following: dict[str, str] = field(default_factory=dict)
    answers: list[Given] = field(default_factory=list)

    @staticmethod
    def current() -> "Visitor":
        if "sw-visitor" not in st.session_state:
            st.session_state["sw-visitor"] = Visitor()
        return st.session_state["sw-visitor"]

    def arrive(self, concept: Concept | None) -> None:
        """On a new page, start from its link and its own defaults."""
        parameters = self.holding.hear_from_tab(st.query_params.to_dict())
        if self.visit and self.visit.concept == concept:
            self.visit.absorb_widgets()
            self._check_own(self.visit)
        else:
            self.present = self.present or parameters.get("present") == "1"
            self.go_to(concept, parameters)
        self.holding.tell_tab()

    def go_to(self, concept: Concept | None, parameters: dict[str, str]) -> None:
        st.session_state["sw-part"] = None
        self.visit = self._open(concept, parameters) if concept else None

    def _open(self, concept: Concept, parameters: dict[str, str]) -> Visit:
        kept, lacking = self.holding.meant_by(parameters)
        place = concept.path, parameters.get("view", concept.lesson.views[0].slug)
        if kept and kept.place == place and parameters.get("data") == OWN:
            parameters = {**kept.private, **parameters}
        own = kept.reading.table if kept else None
        visit = Visit(concept, *read_link(concept.lesson, parameters, own, lacking), self.following)
        if not parameters and (choices := visit.own_choices()):
            visit.start_from(choices)
            visit.notices = [] if kept else [EXPIRED]
        self._check_own(visit)
        return visit

    def _check_own(self, visit: Visit) -> None:
        """Own data may have expired since the last run, or have been found again."""
        kept = self.holding.kept
        if kept is None:
            self.holding.token = ""
            self.following.clear()
        own = kept.reading.table if kept else None
        if visit.settings.own is not own:
            if visit.settings.given.get("data") == OWN:
                visit.notices = [EXPIRED]
            visit.swap_own(own)

    def resume_own(self, token: str) -> None:
        """The stage of a forgotten session knows which data it was showing."""
        if token != self.holding.token and STORE.find(token):
            self.holding.forget()  # At most a second copy of the data in the link.
            self.holding.recall(token)
            if self.visit:
                self._check_own(self.visit)

    def use_own(self, reading: Reading) -> bool:
        """Whether it could be used. If not, the earlier data stay."""
        if self.visit:
            self.visit.absorb_widgets()
        if not self.holding.take(reading):
            return False
        self.following.clear()
        self.following["data"] = OWN
        if self.visit:
            self.visit.swap_own(reading.table)
            self.visit.change({"data": OWN})
        return True

    def forget_own(self) -> None:
        if self.visit:
            self.visit.absorb_widgets()
            self.visit.swap_own(None)
        self.holding.forget()

    def mark_place(self) -> None:
        """Note how own data are being used, for the next page and for a reload."""
        visit = self.visit
        if not visit or not (kept := self.holding.kept) or "data" not in visit.settings.shown():
            return
        self.following.clear()
        if visit.settings.given.get("data") == OWN:
            chosen = chosen_columns(visit.settings).keys() & visit.settings.given.keys()
            self.following.update({name: visit.settings.given[name] for name in ("data", *chosen)})
            kept.place = visit.concept.path, visit.view.slug
            kept.private = private_texts(visit.settings)

    def record(self, given: Given) -> None:
        self.answers = [*self.answers, given][-_MOST_ANSWERS:]
