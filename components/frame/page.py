"""The frame of a concept page: question, controls, stage, and the lesson's parts."""

from collections.abc import Mapping

import streamlit as st

from components.catalogue import CATALOGUE, Concept
from components.controls.settings import follow
from components.frame.buttons import seed_button
from components.frame.classroom.seat import Seat
from components.frame.drawn_tools import drawn_tools
from components.frame.parts import lesson_parts
from components.frame.stage import stage
from components.frame.visit import Visit, Visitor
from components.frame.widgets import controls_at, draw_controls
from components.frame.your_data import data_credit, your_data
from components.scene import Scene
from components.wording import as_text


def concept_page(concept: Concept, pages: Mapping[str, st.Page]) -> None:
    visitor = Visitor.current()
    visit = visitor.visit
    assert visit is not None
    st.set_page_config(page_title=f"{concept.title} · Samplewise")
    scene = visit.view.first(visit.settings)

    _heading(visitor, visit, pages)
    with st.container(key="sw-notices"):
        if visit.notices:
            st.warning("  \n".join(map(as_text, visit.notices)))
    with st.container(key="sw-frame"):
        seat = Seat.current()
        is_secret = seat.keeps_a_secret(visit)
        with st.container(key="sw-side"):
            if not is_secret:
                _side(visitor, visit, scene)
        with st.container(key="sw-main"):
            stage(visitor, visit, scene)
            if not (visitor.present or is_secret or seat.open_question):
                with st.container(key="sw-lesson"):
                    lesson_parts(visitor, visit)
                    _neighbours(concept, pages)


def _side(visitor: Visitor, visit: Visit, scene: Scene) -> None:
    with st.container(key="sw-hint"):
        st.markdown(follow(visit.view.hint, visit.settings))
    with st.container(key="sw-controls"):
        draw_controls(visit, "main")
    with st.container(key="sw-tools"):
        _tools(visitor, visit, scene)


def _heading(visitor: Visitor, visit: Visit, pages: Mapping[str, st.Page]) -> None:
    concept = visit.concept
    views = {view.slug: view for view in concept.lesson.views}
    st.session_state["view"] = visit.view.slug
    st.session_state["present"] = visitor.present
    with st.container(key="sw-heading", horizontal=True, vertical_alignment="center"):
        with st.container(key="sw-title", gap=None):
            st.title(concept.title, anchor=False)
            st.markdown(concept.question)
        st.segmented_control(
            "View",
            list(views),
            format_func=lambda slug: views[slug].title,
            key="view",
            required=True,
            label_visibility="collapsed",
            on_change=lambda: visit.open_view(views[st.session_state["view"]]),
        )
        if visitor.present:
            others = {"class": "Class"} | {p: c.title for p, c in CATALOGUE.items() if c != concept}
            if path := st.menu_button(
                "Page", [*others], format_func=others.__getitem__, key="sw-page"
            ):
                st.switch_page(pages[path])
        st.toggle(
            "Projector",
            key="present",
            on_change=lambda: setattr(visitor, "present", st.session_state["present"]),
        )


def _tools(visitor: Visitor, visit: Visit, scene: Scene) -> None:
    examples = visit.view.examples
    with st.container(key="sw-buttons"):
        seed_button(visit)
        st.menu_button(
            "Examples",
            list(examples),
            key="sw-examples",
            width="stretch",
            on_click=lambda: visit.start_from(examples[st.session_state["sw-examples"]]),
        )
        drawn_tools(visit, scene)
        your_data(visitor, visit)
    if controls_at(visit, "more"):
        more = st.expander("More settings", key="sw-more", on_change="rerun")
        if more.open:
            with more:
                draw_controls(visit, "more")
    data_credit(visit)


def _neighbours(concept: Concept, pages: Mapping[str, st.Page]) -> None:
    order = list(CATALOGUE.values())
    place = order.index(concept)
    with st.container(key="sw-neighbours", horizontal=True, horizontal_alignment="distribute"):
        for offset, wording in (-1, "← Before: {}"), (1, "Next: {} →"):
            if 0 <= place + offset < len(order):
                other = order[place + offset]
                st.page_link(pages[other.path], label=wording.format(other.title))
            else:
                st.space("small")
