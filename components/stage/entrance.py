"""The HTML that a link opens: Streamlit's own, with our title and a list of what will be needed.

Left to itself, a browser finds each script only once the one before has run, and Plotly last.
"""

import html
import re
from functools import cache, partial
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from components.catalogue import CATALOGUE
from components.stage.assets import STAGE_FILES, STAGE_FOLDER, STREAMLIT_FILES

# Streamlit keeps each kind of element in a file of its own. A name that it drops only costs time.
_ELEMENTS = "BidiComponent Button ButtonGroup Checkbox Html MenuButton PageLink Selectbox Slider"
_IMPORT = re.compile(r'(?:from|import)"\./([^"/]+\.js)"')
_ABOUT = "Statistics you can take hold of: move a slider, and watch the answer change."


def entrances(base: str) -> list[Route]:
    pages = {"": _page("Samplewise", _ABOUT, "")}
    pages["class"] = _page("Class · Samplewise", _ABOUT, _ahead())
    for path, concept in CATALOGUE.items():
        pages[path] = _page(f"{concept.title} · Samplewise", concept.question, _ahead())
    return [Route(f"{base}/{path}", partial(_answer, page)) for path, page in pages.items()]


async def _answer(page: str, request: Request) -> HTMLResponse:
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


def _page(title: str, about: str, ahead: str) -> str:
    """The title and description are for previews of a shared link, which run no scripts."""
    shell = (STREAMLIT_FILES / "index.html").read_text(encoding="utf-8")
    shell = shell.replace("<title>Streamlit<", f"<title>{html.escape(title)}<")
    head = f'<meta name="description" content="{html.escape(about)}">{ahead}</head>'
    return shell.replace("</head>", head)


@cache
def _ahead() -> str:
    modules = [f"static/js/{file.name}" for file in _element_files()]
    modules += [f"{STAGE_FOLDER}/{file.name}" for file in STAGE_FILES]
    low = 'fetchpriority="low"'
    return "".join(
        [
            *(f'<link rel="modulepreload" href="./{module}" {low}>' for module in modules),
            f'<link rel="preload" as="script" href="./{STAGE_FOLDER}/plotly.min.js" {low}>',
            f'<script type="module" src="./{STAGE_FOLDER}/stage.js"></script>',
        ]
    )


def _element_files() -> list[Path]:
    """With all that they import."""
    folder = STREAMLIT_FILES / "static" / "js"
    files = [file for name in _ELEMENTS.split() for file in folder.glob(f"{name}.*.js")]
    for file in files:
        imported = dict.fromkeys(_IMPORT.findall(file.read_text(encoding="utf-8")))
        files.extend(folder / name for name in imported if folder / name not in files)
    return files
