"""What the manual shows must work."""

import re
import subprocess
import sys
from urllib.parse import parse_qsl

import pytest

from benchmarks.harness import ROOT
from components.catalogue import CATALOGUE
from components.links import read_link
from tests.views import each_page

LINKS = (ROOT / "docs/links.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("link", re.findall(r"^/\S+\?\S+$", LINKS, re.MULTILINE))
def test_its_links_open_without_a_notice(link):
    path, _, query = link[1:].partition("?")
    assert read_link(CATALOGUE[path].lesson, dict(parse_qsl(query)))[2] == []


@each_page
def test_it_lists_every_view(concept):
    slugs = ", ".join(f"`{view.slug}`" for view in concept.lesson.views)
    assert f"| `/{concept.path}` | {slugs} |" in LINKS


def test_the_engine_runs_in_a_notebook_without_the_app():
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/methods.md").read_text("utf-8"), re.S
    )
    check = "import sys; print({'streamlit', 'plotly', 'components'} & set(sys.modules))"
    command = [sys.executable, "-c", example + check]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == "set()"


@each_page
def test_it_states_every_pages_methods(concept):
    assert f"(methods/{concept.path}.md)" in (ROOT / "docs/methods.md").read_text("utf-8")
    assert (ROOT / f"docs/methods/{concept.path}.md").exists()
