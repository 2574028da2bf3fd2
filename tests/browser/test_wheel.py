"""The installed package, run far from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from benchmarks.harness import ROOT, serve
from components.catalogue import CATALOGUE

_SHIPPED = "stats_engine", "components", "pages", ".streamlit"


def test_the_wheel_is_whole_and_its_command_runs_from_any_folder(visit, tmp_path, monkeypatch):
    source, site, elsewhere = (tmp_path / name for name in ("source", "site", "elsewhere"))
    litter = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build", "*-info")
    shutil.copytree(ROOT, source, ignore=litter)
    # By way of a source archive, as an index would build it.
    subprocess.run([sys.executable, "-m", "build", "-o", tmp_path, source], check=True)
    (wheel,) = tmp_path.glob("*.whl")

    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    files = [file for part in _SHIPPED for file in (source / part).rglob("*") if file.is_file()]
    names = {file.relative_to(source).as_posix() for file in files} | {"app.py"}
    assert packed == {n if n.startswith("stats_engine/") else f"samplewise/{n}" for n in names}

    shutil.rmtree(source)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, wheel]
    subprocess.run(install, check=True)
    elsewhere.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(site))
    command = shutil.which("samplewise", path=os.pathsep.join(map(str, site.glob("*/"))))
    with serve([command], folder=elsewhere) as server:
        assert "URL: http://127.0.0.1:" in server.log.read_text()
        for concept in CATALOGUE.values():
            tab = visit(concept.path, root=server.url)
            view = concept.lesson.views[0]
            expect(tab.page.locator(".sw-reading")).to_have_text(
                view.first(view.settings()).reading
            )
        expect(tab.page.get_by_text("Deploy")).to_have_count(0)  # The packed configuration is read.
