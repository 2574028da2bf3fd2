"""The home page: what each concept asks, and two routes through them."""

import base64
from collections.abc import Mapping
from functools import cache

import streamlit as st

from components.catalogue import CATALOGUE, CORE, ROUTES, SECTIONS
from components.figures.thumbnail import thumbnail


def home_page(pages: Mapping[str, st.Page]) -> None:
    st.set_page_config(page_title="Samplewise")
    with st.container(key="sw-home"):
        with st.container(key="sw-title", gap=None):
            st.title("Statistics you can take hold of", anchor=False)
            st.markdown("Pick a question, move a slider, and watch the answer change.")
        _cards(CORE, pages, abreast=3)
        for name, route in ROUTES.items():
            st.subheader(name, anchor=False)
            with st.container(horizontal=True, gap="xxsmall"):
                for position, path in enumerate(route, start=1):
                    st.page_link(pages[path], label=f"{position}\\. {CATALOGUE[path].title}")
        for section in SECTIONS[1:]:
            st.subheader(section, anchor=False)
            _cards(section, pages, abreast=4)


def _cards(section: str, pages: Mapping[str, st.Page], *, abreast: int) -> None:
    with st.grid(abreast, min_column_width=240):
        for path, concept in CATALOGUE.items():
            if concept.section == section:
                with st.container(key=f"sw-card-{path}", border=True, gap=None, height="stretch"):
                    st.html(_preview(path))
                    st.page_link(pages[path], label=f"**{concept.question}**")
                    st.caption(concept.title)


@cache
def _preview(path: str) -> str:
    view = CATALOGUE[path].lesson.views[0]
    drawing = base64.b64encode(thumbnail(view.first(view.settings()).figure).encode()).decode()
    return f'<img class="sw-preview" alt="" src="data:image/svg+xml;base64,{drawing}">'
