"""A session's hold on its own data. The data themselves are in the store."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl

import streamlit as st

from components.data import OWN
from components.data.own import EXPIRED, STORE, Kept
from components.data.packed import unpack
from components.data.reader import Reading, Report, Unreadable
from components.links import DATA_NOT_IN_LINK, DATA_SPOILT

_KEY = "sw-tab"
_HIDDEN = f".st-key-{_KEY} {{ display: none; }}"
_SCRIPT = (Path(__file__).parent / "tab_memory.js").read_text(encoding="utf-8")


class Recalled(NamedTuple):
    """What a browser tab remembers from before this session."""

    token: str
    # The tab was reloaded or reconnected, as opposed to sent to a link.
    resumed: bool


@dataclass
class Holding:
    token: str = ""
    # New data that are not in use yet, because of a question or a refusal.
    pending: str = ""
    refusal: str = ""
    # Goes into the keys of widgets that must start afresh, and so let go of what they held.
    turn: int = 0
    # None until the tab has said.
    recalled: Recalled | None = None
    # Until the session's first page has been opened.
    is_new: bool = True

    @property
    def kept(self) -> Kept | None:
        return STORE.find(self.token) if self.token else None

    def take(self, reading: Reading) -> bool:
        """Whether it has taken the place of the earlier data."""
        self.drop_pending()
        self.refusal = reading.refusal
        try:
            if reading.table is not None:
                self.token = STORE.keep(reading, replacing=self.token)
            elif reading.report.questions:
                self.pending = STORE.keep(reading)
        except Unreadable as refusal:
            self.refusal = str(refusal)
            return False
        return reading.table is not None

    def drop_pending(self) -> None:
        STORE.forget(self.pending)
        self.pending, self.refusal = "", ""

    def forget(self) -> None:
        self.drop_pending()
        STORE.forget(self.token)
        self.token = ""

    def meant_by(self, link: Mapping[str, str]) -> tuple[Kept | None, str]:
        """The own data that a link means, and what to say if they are not to be had."""
        token, resumed = self.recalled or ("", False)
        is_ours = not self.is_new or bool(token and resumed)
        if "table" not in link:
            return (self.kept, EXPIRED) if is_ours else (None, DATA_NOT_IN_LINK)
        try:
            reading = Reading(unpack(link["table"]), Report({}))
        except ValueError:
            return None, DATA_SPOILT
        return (self.kept, "") if self.take(reading) else (None, self.refusal)

    def recall(self, token: str) -> None:
        """Take up the data of an earlier session in the same tab, if they are still kept."""
        if not self.token and (kept := STORE.find(token)):
            self.token = token
            kept.holders += 1

    def hear_from_tab(self, link: dict[str, str]) -> dict[str, str]:
        """The link to go by.

        Only the tab knows whether `data=own` is a reload or somebody else's link, so the page
        then waits for it.
        """
        is_unsure = self.is_new and link.get("data") == OWN and "table" not in link
        match st.session_state.get(_KEY, {}).get("recalled"):
            case {"token": str(token), "resumed": bool(resumed), "query": str(query)}:
                if self.recalled is None:
                    self.recalled = Recalled(token, resumed)
                    self.recall(token)
                # After a reconnection, Streamlit knows only an older address.
                return dict(parse_qsl(query)) if is_unsure else link
        if is_unsure:
            self.tell_tab(waiting=True)
            st.stop()
        return link

    def tell_tab(self, *, waiting: bool = False) -> None:
        """The tab keeps the token for the next session. A new session asks it for the last."""
        slot = st.empty()  # Always there, so that what follows keeps its place on the page.
        if not (self.is_new or self.token):
            return
        asking = self.recalled is None and not self.token
        component = st.components.v2.component(
            "tab_memory", js=_SCRIPT, css=_HIDDEN, isolate_styles=False
        )
        with slot:
            data = {"token": self.token, "asking": asking, "waiting": waiting}
            component(key=_KEY, data=data, on_recalled_change=lambda: None)
        self.is_new = waiting
