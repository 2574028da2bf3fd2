"""Each view's script runs without Samplewise and finds the numbers on screen."""

import ast
import subprocess
import sys

import numpy as np
import pytest

from components.controls import Choice, Switch
from components.controls.basic import Ranged
from components.controls.settings import follow
from components.export import python_script
from stats_engine import Estimate, NoAnswer
from tests.views import corners, each_view, own_table, presets

_ALLOWED_IMPORTS = {"math", "numpy", "scipy", "sklearn"}
# Script and screen each have their own Monte Carlo error; this is 4.5 of their difference's.
_ERRORS_APART = 4.5 * 2**0.5
HOSTILE = "=\"'''<b>$x$\\\nraise SystemExit #"


def assert_agree(results, scene, settings):
    assert results.keys() == scene.numbers.keys(), settings.given
    for name, shown in scene.numbers.items():
        if isinstance(shown, Estimate):
            expected = pytest.approx(shown.value, rel=1e-9, abs=_ERRORS_APART * shown.error)
        else:
            # The floor is only for figures that are zero but for rounding; tiny p-values count.
            is_p = name == "p" or name.startswith("p_")
            expected = pytest.approx(shown, rel=1e-6, abs=1e-300 if is_p else 1e-9)
        assert results[name] == expected, (name, settings.given)


def check_in_process(concept, view, settings):
    scene = view.final(settings)
    try:
        script = python_script(concept.title, view, settings)
    except NoAnswer:
        assert not scene.numbers, settings.given
        return
    for node in ast.walk(ast.parse(script)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [node.names[0].name]
            assert {name.split(".")[0] for name in names} <= _ALLOWED_IMPORTS
    namespace = {}
    exec(script, namespace)
    assert_agree(namespace["results"], scene, settings)


@each_view
def test_the_script_prints_the_numbers_on_screen(concept, view, tmp_path):
    settings = view.settings()
    script = python_script(concept.title, view, settings)
    assert "Monte Carlo error" in script
    (tmp_path / "lesson.py").write_text(script, encoding="utf-8")
    # Isolated, and far from the checkout, so that Samplewise cannot be imported.
    command = [sys.executable, "-I", "lesson.py"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    lines = (line.rpartition(": ") for line in printed.stdout.splitlines())
    results = {name: float(value) for name, _, value in lines}
    assert results
    assert_agree(results, view.final(settings), settings)


@each_view
def test_the_script_follows_presets_and_options(concept, view):
    for preset in presets(view):
        check_in_process(concept, view, view.settings(preset))
    for _, name, settings in corners(view):
        if isinstance(settings.controls[name], Choice | Switch):
            check_in_process(concept, view, settings)


@each_view
def test_the_script_follows_the_sliders(concept, view):
    settings = view.settings({"seed": 7})
    for name, control in settings.shown().items():
        if isinstance(control, Ranged):
            low, high = control.bounds(settings)
            stops = control.stops(settings) or np.arange(low, high, follow(control.step, settings))
            settings = settings.change({name: stops[2 * len(stops) // 5]})
    check_in_process(concept, view, settings)


@each_view
def test_own_data_and_their_labels_stay_data(concept, view):
    rng = np.random.default_rng(3)
    columns = {f"{HOSTILE}{name}": 50 + 9 * rng.normal(size=40) for name in "xy"}
    table = own_table(**columns, **{HOSTILE: [HOSTILE, f"{HOSTILE}b"] * 20})
    check_in_process(concept, view, view.settings({"data": "own"}, own=table))
