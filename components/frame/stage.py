"""Puts the stage on the page, with its first picture."""

import time
from typing import Any

import streamlit as st

from components.controls.basic import Ranged
from components.controls.settings import follow
from components.data import OWN
from components.data.own import EXPIRED
from components.figures.palette import DARK
from components.frame.classroom.seat import Seat
from components.frame.parts import FOLLOW_THE_SETTINGS, open_part
from components.frame.visit import Visit, Visitor
from components.frame.widgets import stop_label
from components.links import without_own_data
from components.scene import Scene
from components.stage.assets import STAGE_FOLDER
from components.stage.picture import encode, picture

_HTML = """
<div class="sw-stage">
  <div class="sw-chart" role="img"><div class="sw-plot"></div><div class="sw-text"></div></div>
  <div class="sw-grid" tabindex="0" hidden></div>
  <dl class="sw-keys"></dl>
  <div class="sw-words"><p class="sw-reading" aria-live="polite"></p><p class="sw-note"></p></div>
</div>
"""
# Inline code travels with every rerun, so it only loads the real module.
_LOADER = f"""
const stage = import(new URL("{STAGE_FOLDER}/stage.js", document.baseURI));
export default async (component) => (await stage).default(component);
"""


def stage(visitor: Visitor, visit: Visit, scene: Scene) -> None:
    part = "" if visitor.present else open_part()
    lesson, settings = visit.concept.lesson, visit.settings
    seat = Seat.current()
    marks = seat.marks(visit)
    message = {
        "run": str(time.monotonic()),  # Streamlit passes on only data that differ.
        "session": visitor.session,
        "receipt": visit.receipt,
        "sendings": seat.followed,
        "order": {
            "page": visit.concept.path,
            "view": visit.view.slug,
            "own": visitor.holding.token,
            "present": visitor.present,
            "guess": visit.guess,
            "marks": marks,
        },
        "picture": picture(
            lesson,
            visit.view,
            settings,
            scene,
            present=visitor.present,
            guess=visit.guess,
            marks=marks,
        ),
        "scales": {
            name: _scale(control, visit)
            for name, control in settings.shown().items()
            if isinstance(control, Ranged)
        },
        "before": visit.draws_before,
        "part": part,
        "rerunOnRelease": part in FOLLOW_THE_SETTINGS,
        "dark": DARK,
    }
    visit.draws_before = None
    visitor.mark_place()
    # Declared on each run, because the registry belongs to the runtime and not to this module.
    component = st.components.v2.component("stage", html=_HTML, js=_LOADER, isolate_styles=False)
    component(
        key="sw-stage", data=encode(message), on_changes_change=lambda: _take_changes(visitor)
    )


def _scale(control: Ranged[Any], visit: Visit) -> dict[str, object]:
    """How the stage turns a slider's position into its value."""
    stops = control.stops(visit.settings)
    if stops is None:
        return {"step": follow(control.step, visit.settings)}
    return {"stops": {stop_label(control)(stop): stop for stop in stops}}


def _take_changes(visitor: Visitor) -> None:
    """The stage hands in what Streamlit's widgets do not know: gestures and their effects."""
    visit = visitor.visit
    changes = st.session_state["sw-stage"].get("changes")
    match changes:
        case {"receipt": int(receipt), "view": str(slug), "texts": dict(texts)} if visit:
            if "formerOwn" in changes:  # The stage is restoring a session that was forgotten.
                visitor.resume_own(str(changes["formerOwn"]))
                visit.open_view(visit.concept.lesson.view(slug) or visit.view)
            elif slug != visit.view.slug:  # Overtaken by a change of view.
                return
            is_lost = texts.get("data") == OWN and not visit.settings.own
            if is_lost:
                texts = without_own_data(visit.view.settings, texts)
            visit.change({name: text and str(text) for name, text in texts.items()})
            visit.notices = [EXPIRED] if is_lost else visit.notices
            visit.receipt = receipt
