"""A view as something to take away: a script, a notebook, or its numbers as CSV."""

import csv
import io
import json
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from components.controls import Settings
from components.scene import Scene
from components.views import View
from stats_engine import Estimate

_HEADER = """\
# {title}
# Exact figures equal those on screen. Simulated ones use other random numbers,
# so they agree only within Monte Carlo error.
"""
_FOOTER = """
for name, value in results.items():
    print(f"{name}: {value:.10g}")
"""


def array_code(values: ArrayLike) -> str:
    """Data for a script, to the last digit."""
    numbers = np.asarray(values, dtype=float).tolist()
    rows = (numbers[start : start + 8] for start in range(0, len(numbers), 8))
    listed = "".join(f"    {', '.join(map(repr, row))},\n" for row in rows)
    return f"np.array([\n{listed}])" if listed else "np.array([])"


def code(*blocks: str) -> str:
    """Join indented blocks of source into one script, a blank line between them."""
    return "\n\n".join(textwrap.dedent(block).strip("\n") for block in blocks if block) + "\n"


def python_script(title: str, view: View[Any], settings: Settings) -> str:
    return _HEADER.format(title=f"{title}: {view.title}") + view.script(settings) + _FOOTER


def notebook(script: str) -> str:
    cell: dict[str, object] = {"cell_type": "code", "id": "lesson", "source": script}
    cell |= {"metadata": {}, "execution_count": None, "outputs": []}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}}
    return json.dumps({**document, "cells": [cell]}, indent=1)


def numbers_csv(scene: Scene) -> bytes:
    rows = [
        (name, *value) if isinstance(value, Estimate) else (name, value, "")
        for name, value in scene.numbers.items()
    ]
    return csv_file(("figure", "value", "Monte Carlo error"), rows)


def csv_file(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs, and no text that a spreadsheet would run."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    starts_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if starts_formula else cell
