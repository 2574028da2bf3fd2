"""The menu, made from the catalogue."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import streamlit as st

from components.catalogue import CATALOGUE, CORE, SECTIONS
from components.frame.classroom.bar import class_bar
from components.frame.classroom.following import note_arrival
from components.frame.classroom.lobby import follow_invitation, lobby
from components.frame.classroom.seat import Seat
from components.frame.home import home_page
from components.frame.page import concept_page
from components.frame.visit import Visitor

_LOOK = Path(__file__).parent / "look"
_ABOUT = "**Samplewise** teaches statistics with simulations that follow your hand."
_TURNS = threading.Semaphore(3)
_LONGEST_WAIT_SECONDS = 10


def run() -> None:
    st.set_page_config(page_icon=_look("icon.svg"), layout="wide", menu_items={"About": _ABOUT})
    pages: dict[str, st.Page] = {}
    home = st.Page(partial(home_page, pages), title="Samplewise", url_path="home", default=True)
    menu = {"": [home], **{section: list[st.Page]() for section in SECTIONS if section != CORE}}
    for path, concept in CATALOGUE.items():
        show = partial(concept_page, concept, pages)
        pages[path] = st.Page(show, title=concept.short or concept.title, url_path=path)
        menu["" if concept.section == CORE else concept.section].append(pages[path])
    classroom = pages["class"] = st.Page(partial(lobby, pages), title="Class", url_path="class")
    menu[""].append(classroom)
    page = st.navigation(menu, position="top")

    visitor = Visitor.current()
    visitor.arrive(CATALOGUE.get(page.url_path))
    in_lobby = page.url_path == classroom.url_path
    if in_lobby:
        follow_invitation()
    sheets = ["frame.css", "stage.css"]
    if in_lobby or Seat.current().has_cookie:
        sheets.append("classroom.css")
    if visitor.present and visitor.visit:
        sheets.append("projector.css")
    st.html(f"<style>{''.join(map(_look, sheets))}</style>")
    class_bar(visitor, pages, in_lobby=in_lobby)
    if in_lobby or not Seat.current().hides_page:
        with _in_turn():
            page.run()
    note_arrival(Seat.current())
    if visitor.visit and visitor.holding.token:  # Between runs, only the store holds own data.
        visitor.visit.settings.drop_workings()


@contextmanager
def _in_turn() -> Iterator[None]:
    """When a class reruns all at once, a thread for each would starve the sliders of the GIL."""
    has_turn = _TURNS.acquire(timeout=_LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if has_turn:
            _TURNS.release()


@cache
def _look(name: str) -> str:
    return (_LOOK / name).read_text(encoding="utf-8")
