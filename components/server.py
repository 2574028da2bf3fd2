"""What the server adds to Streamlit: the live routes, compressed assets and a warm start."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Route, WebSocketRoute
from threadpoolctl import threadpool_limits

from components.catalogue import CATALOGUE
from components.classroom.signals import keep_watch, listen
from components.network import EVERY_INTERFACE, lan_addresses
from components.stage.assets import Assets, compress_ahead
from components.stage.entrance import entrances
from components.stage.live import MOST_REQUEST_BYTES, many_pictures, one_picture


def _base() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def routes() -> list[BaseRoute]:
    pictures = [
        Route(f"{_base()}/live/{name}", answer, methods=["POST"], max_body_size=MOST_REQUEST_BYTES)
        for name, answer in (("picture", one_picture), ("pictures", many_pictures))
    ]
    return [*entrances(_base()), *pictures, WebSocketRoute(f"{_base()}/live/class", listen)]


def middleware() -> list[Middleware]:
    return [Middleware(Assets, base=_base())]


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    for concept in CATALOGUE.values():
        view = concept.lesson.views[0]
        view.first(view.settings())
    compress_ahead()
    # The libraries' objects live for good; frozen, they are spared every later collection.
    gc.freeze()
    announce()
    # The matrices are small and the visitors many, so BLAS threads would only get in the way.
    with threadpool_limits(1):
        watch = asyncio.create_task(keep_watch())
        yield
        watch.cancel()


def announce() -> None:
    """Printed from here because Streamlit may have moved on to another free port."""
    if st.get_option("server.address") not in EVERY_INTERFACE:
        return
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    for host in lan_addresses():
        address = f"{scheme}://{host}:{st.get_option('server.port')}{_base()}"
        print(f"  Students on this network can open: {address}", flush=True)


def apologise(error: Exception) -> bool:
    st.error("Something went wrong on this page. Choose it again from the menu, or reload.")
    return True
