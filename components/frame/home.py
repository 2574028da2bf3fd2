"""The home page: a search by term, what each concept asks, and two routes through them."""

import base64
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from components.catalogue import CATALOGUE, CORE, ROUTES, SECTIONS
from components.figures.thumbnail import thumbnail
from components.links import read_link
from components.search import nearest, search
from components.wording import as_text, counted, shortened

_LOOK = (Path(__file__).parent / "look/home.css").read_text(encoding="utf-8")
_LONGEST_QUERY = 80
_MOST_RESULTS = 9


def home_page(pages: Mapping[str, st.Page]) -> None:
    st.set_page_config(page_title="Samplewise")
    st.html(f"<style>{_LOOK}</style>")
    with st.container(key="sw-home"):
        with st.container(key="sw-title", gap=None):
            st.title("Statistics you can take hold of", anchor=False)
            st.markdown("Pick a question, move a slider, and watch the answer change.")
        text = st.text_input(
            "Find a term",
            key="sw-search",
            type="search",
            live=True,
            placeholder="Find a term: p-value, Welch, AUC…",
            label_visibility="collapsed",
        )
        if not (text.strip() and _results(text[:_LONGEST_QUERY], pages)):
            _catalogue(pages)


def _results(text: str, pages: Mapping[str, st.Page]) -> bool:
    """Whether there were any."""
    found = search(text)
    if found:
        more = f" Here are the first {_MOST_RESULTS}." * (len(found) > _MOST_RESULTS)
        st.markdown(f"Found in {counted(len(found), 'view')}.{more}")
    elif term := nearest(text):
        st.markdown(f"The nearest term is **{as_text(term)}**.")
        found = search(term)
    else:
        st.markdown(
            f"No page lists “{as_text(shortened(text))}”. Try a shorter or broader term, such as "
            "*interval* or *regression*, or pick a question below."
        )
        return False
    with _grid():
        for name, concept, view, query in found[:_MOST_RESULTS]:
            _card(pages, concept.path, as_text(name), f"{concept.title} › {view.title}", query)
    return True


def _catalogue(pages: Mapping[str, st.Page]) -> None:
    _section(CORE, pages)
    for number, (name, route) in enumerate(ROUTES.items()):
        st.subheader(name, anchor=False)
        with st.container(key=f"sw-route-{number}", horizontal=True):
            for position, path in enumerate(route, start=1):
                st.page_link(pages[path], label=f"{position}\\. {CATALOGUE[path].title}")
    for section in SECTIONS[1:]:
        st.subheader(section, anchor=False)
        _section(section, pages)


def _section(section: str, pages: Mapping[str, st.Page]) -> None:
    with _grid():
        for path, concept in CATALOGUE.items():
            if concept.section == section:
                _card(pages, path, concept.question, concept.title)


def _grid() -> DeltaGenerator:
    """Three abreast, or two on a phone."""
    return st.grid(3, min_column_width=150)


def _card(
    pages: Mapping[str, st.Page], path: str, heading: str, caption: str, query: str = ""
) -> None:
    with st.container(key=f"sw-card-{path}{query}", border=True, gap=None, height="stretch"):
        st.html(_preview(path, query))
        st.page_link(pages[path], label=f"**{heading}**", query_params=parse_qsl(query))
        st.caption(caption)


@cache
def _preview(path: str, query: str) -> str:
    view, settings, _ = read_link(CATALOGUE[path].lesson, dict(parse_qsl(query)))
    drawing = base64.b64encode(thumbnail(view.first(settings).figure).encode()).decode()
    return f'<img class="sw-preview" alt="" src="data:image/svg+xml;base64,{drawing}">'
