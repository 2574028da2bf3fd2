"""A student without a browser: a real Streamlit session, and the requests that the stage makes."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Delta_pb2 import Delta
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

_PATIENCE = aiohttp.ClientTimeout(total=180)


@dataclass
class Student:
    web: aiohttp.ClientSession
    socket: aiohttp.ClientWebSocketResponse
    page_hash: str = ""
    # The page's buttons and components, by their key.
    widgets: dict[str, Delta] = field(default_factory=dict)
    alerts: list[str] = field(default_factory=list)

    async def open(self, path: str, query: str = "") -> None:
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = path, query
        await self._rerun(request)

    async def work(self, key: str, **value: Any) -> None:
        """Set one widget, as `trigger_value=True` presses a button."""
        request, delta = BackMsg(), self.widgets[key]
        state = request.rerun_script
        state.page_script_hash, state.fragment_id = self.page_hash, delta.fragment_id
        state.widget_states.widgets.add(id=_part(delta).id, **value)
        await self._rerun(request)

    def data_of(self, key: str) -> dict[str, Any]:
        component = _part(self.widgets[key])
        return json.loads(component.json or component.bytes)

    async def post(self, route: str, order: dict[str, Any]) -> float:
        """Milliseconds until the whole answer has come."""
        start = time.perf_counter()
        async with self.web.post(f"/live/{route}", json=order) as response:
            if not await response.read():
                raise RuntimeError(f"{route} sent no picture")
        return 1000 * (time.perf_counter() - start)

    async def _rerun(self, request: BackMsg) -> None:
        await self.socket.send_bytes(request.SerializeToString())
        self.alerts = []
        while True:
            message = ForwardMsg.FromString(await self.socket.receive_bytes())
            match message.WhichOneof("type"):
                case "navigation":
                    self.page_hash = message.navigation.page_script_hash
                case "delta":
                    self._note(message.delta)
                case "script_finished":
                    if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                        return

    def _note(self, delta: Delta) -> None:
        kind = delta.new_element.WhichOneof("type")
        if kind in ("button", "bidi_component"):
            self.widgets[_part(delta).id.split("-", 2)[-1]] = delta
        elif kind == "alert":
            self.alerts.append(delta.new_element.alert.body)
            if "went wrong" in self.alerts[-1]:
                raise RuntimeError(self.alerts[-1])


@asynccontextmanager
async def student(url: str) -> AsyncIterator[Student]:
    # The server closes a connection after 5 idle seconds. A browser resends what was just going
    # into it, and aiohttp does not, so it has to let go first.
    pool = aiohttp.TCPConnector(keepalive_timeout=4)
    async with (
        aiohttp.ClientSession(url, connector=pool, timeout=_PATIENCE, raise_for_status=True) as web,
        web.ws_connect("/_stcore/stream") as socket,
    ):
        yield Student(web, socket)


def _part(delta: Delta) -> Any:
    return getattr(delta.new_element, delta.new_element.WhichOneof("type") or "")
