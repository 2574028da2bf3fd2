"""Scripts and styles from this server alone, each compressed once and not for every student."""

import gzip
import zlib
from functools import cache
from pathlib import Path

import plotly
import streamlit
from anyio import CapacityLimiter, to_thread
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

STAGE_FILES = sorted((Path(__file__).parent / "static").glob("*.js"))
_PLOTLY = Path(plotly.__file__).parent / "package_data" / "plotly.min.js"
STREAMLIT_FILES = Path(streamlit.__file__).parent / "static"

_VERSION = zlib.crc32(b"".join([plotly.__version__.encode(), *map(Path.read_bytes, STAGE_FILES)]))
# The address changes with the contents, so browsers may keep these files for good.
STAGE_FOLDER = f"live/{_VERSION:x}"

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
_HEADERS = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}


@cache  # Bounded by the installed files: about 7 MB if all are ever asked for.
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


def compress_ahead() -> None:
    for file in _PLOTLY, *STREAMLIT_FILES.glob("static/js/index.*.js"):
        _compressed(file)


class Assets:
    """Middleware that answers for the stage's files and Streamlit's bundles."""

    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app = app
        self._one_at_a_time = CapacityLimiter(1)
        self._files = {
            f"{base}/{STAGE_FOLDER}/{file.name}": file for file in (*STAGE_FILES, _PLOTLY)
        }
        for file in STREAMLIT_FILES.glob("static/*/*"):
            if file.suffix in _MEDIA_TYPES:
                self._files[f"{base}/{file.relative_to(STREAMLIT_FILES).as_posix()}"] = file

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope["type"] == "http" else None
        if file is None:
            return await self._app(scope, receive, send)
        media_type = _MEDIA_TYPES[file.suffix]
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            body = await to_thread.run_sync(_compressed, file, limiter=self._one_at_a_time)
            headers = {**_HEADERS, "Content-Encoding": "gzip"}
            response = Response(body, headers=headers, media_type=media_type)
        else:
            response = FileResponse(file, headers=_HEADERS, media_type=media_type)
        return await response(scope, receive, send)
