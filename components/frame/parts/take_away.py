"""Python, and Share."""

from urllib.parse import urlsplit

import segno
import streamlit as st

from components.catalogue import CATALOGUE
from components.export import notebook, python_script
from components.frame.visit import Visit, Visitor
from components.frame.your_data import offer_data_in_link
from components.links import share_query
from components.network import EVERY_INTERFACE, is_loopback, lan_addresses
from components.wording import as_text
from stats_engine import NoAnswer

THIS_COMPUTER_ONLY = (
    "Samplewise is listening on this computer only, so other devices cannot open this link. "
    "For a class, start it with `--lan`."
)

_LONGEST_LISTING = 30_000
# A denser code than this cannot be read off a screen.
_LONGEST_QR_LINK = 1_200


def python(visitor: Visitor, visit: Visit) -> None:
    try:
        script = python_script(visit.concept.title, visit.view, visit.settings)
    except NoAnswer as advice:
        st.markdown(as_text(str(advice)))
        return
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        for label, suffix, content in (
            ("Download .py", "py", lambda: script),
            ("Download notebook", "ipynb", lambda: notebook(script)),
        ):
            name = f"{visit.concept.path}-{visit.view.slug}.{suffix}"
            st.download_button(label, content, name, on_click="ignore")
        st.caption("It holds the current settings and data, and runs without Samplewise.")
    if len(script) > _LONGEST_LISTING:
        st.caption("With this much data, the script is too long to list here.")
    else:
        # The block's own scroller holds nothing that takes the focus; this one holds its button.
        st.container(height=360, border=False).code(script, wrap_lines=True)


def share(visitor: Visitor, visit: Visit) -> None:
    view, settings = visit.view, visit.settings
    page, is_reachable = reachable_page(visit.concept.path)
    with st.container(horizontal=True):
        with st.container(key="sw-link"):
            query = share_query(view, settings, with_data=offer_data_in_link(visitor, visit))
            link = f"{page}?{query}"
            st.code(link, language=None, wrap_lines=True)
            if not is_reachable:
                st.info(THIS_COMPUTER_ONLY)
            st.button("Reset this view", key="sw-reset", on_click=visit.start_from, args=({},))
        if len(link) > _LONGEST_QR_LINK:
            st.caption("This link is too long for a QR code.")
        else:
            st.html(qr_code(link), width="content")


def qr_code(link: str) -> str:
    code = segno.make_qr(link, error="l").svg_data_uri(scale=4, light="#fff", omitsize=True)
    return f'<img class="sw-qr" alt="QR code of the link" src="{code}">'


def reachable_page(path: str) -> tuple[str, bool]:
    """The address of one of our pages, and whether other devices can open it."""
    here = urlsplit(st.context.url or "http://localhost")
    folder, _, name = here.path.rstrip("/").rpartition("/")
    if name not in (*CATALOGUE, "class", "home"):
        folder = here.path.rstrip("/")
    # Streamlit takes /multiple-regression to end with the page "regression", and leaves a stump.
    stump = folder.rpartition("/")[2]
    if stump and any(stump + other in CATALOGUE for other in CATALOGUE):
        folder = folder.removesuffix(f"/{stump}")
    page = here._replace(path=f"{folder}/{path}").geturl()
    address = reachable_address(page, st.get_option("server.address"))
    return address or page, address is not None


def reachable_address(page: str, listening_on: str | None) -> str | None:
    """The page's address as another device would write it, if one can reach the server at all."""
    parts = urlsplit(page)
    host = parts.hostname or ""
    if not is_loopback(host) and host not in EVERY_INTERFACE:
        return page
    if listening_on and listening_on not in EVERY_INTERFACE:
        return None
    port = f":{parts.port}" if parts.port else ""
    return next((parts._replace(netloc=lan + port).geturl() for lan in lan_addresses()), None)
