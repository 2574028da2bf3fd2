"""What the manual shows must work."""

import re
import subprocess
import sys
from urllib.parse import parse_qsl

import pytest

from benchmarks.harness import ROOT
from components.catalogue import CATALOGUE, CORE
from components.links import read_link
from scripts.link_parameters import reference
from tests.views import each_page


def doc(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


LECTURE_LINKS = re.findall(r"`(/\S+\?\S+)`", doc("teaching"))


@pytest.mark.parametrize("link", re.findall(r"^/\S+\?\S+$", doc("links"), re.M) + LECTURE_LINKS)
def test_its_links_open_without_a_notice(link):
    path, _, query = link[1:].partition("?")
    view, settings, notices = read_link(CATALOGUE[path].lesson, dict(parse_qsl(query)))
    assert notices == []
    assert settings.given.keys() <= settings.shown().keys()
    assert view.first(settings).figure.panels


def test_every_core_concept_has_a_lecture():
    core = {f"/{path}" for path, concept in CATALOGUE.items() if concept.section == CORE}
    assert {link.partition("?")[0] for link in LECTURE_LINKS} == core


def test_the_link_parameters_are_those_of_the_controls():
    is_current = doc("parameters") == reference()
    assert is_current, "Run: python -m scripts.link_parameters"


def test_the_notebooks_examples_run_without_the_app():
    program = (
        "import doctest, sys\n"
        "tried = doctest.testfile('docs/notebook.md', False, optionflags=doctest.ELLIPSIS)\n"
        "print(tried.attempted > 0, {'streamlit', 'plotly', 'components'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.strip() == "True set()"


@each_page
def test_it_states_every_pages_methods(concept):
    assert f"(methods/{concept.path}.md)" in doc("methods")


def test_its_pages_link_only_to_files_and_headings_that_exist():
    for page in ROOT / "README.md", *(ROOT / "docs").rglob("*.md"):
        links = re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
                slugs = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in slugs, (page.name, name, anchor)
