"""Numbers: what the chart shows, as tables that can be read without seeing it."""

from collections.abc import Iterator
from html import escape

import streamlit as st

from components.export import numbers_csv
from components.frame.drawn_tools import point_name
from components.frame.visit import Visit, Visitor
from components.scene import Grid, Scene
from components.wording import beside, number, plain, with_error
from stats_engine import Estimate

_DIGITS = 6
_MOST_POINTS = 500


def numbers(visitor: Visitor, visit: Visit) -> None:
    scene = visit.view.final(visit.settings)
    with st.container(horizontal=True):
        for grid in *_results(scene), *_points(scene):
            st.html(_table(grid), width="content")
    st.download_button(
        "Numbers as CSV",
        lambda: numbers_csv(scene),
        f"{visit.concept.path}-{visit.view.slug}.csv",
        mime="text/csv",
        disabled=not scene.numbers,
        on_click="ignore",
    )


def _results(scene: Scene) -> Iterator[Grid]:
    keys = [(key.label, key.text) for key in scene.keys]
    yield Grid(("Figure", "Value"), keys or [("None yet", "")], "Under the chart")
    if rows := [(name, _figure(value)) for name, value in scene.numbers.items()]:
        is_simulated = any(isinstance(value, Estimate) for value in scene.numbers.values())
        header = "Name in the Python script", "Value" + " ± Monte Carlo error" * is_simulated
        yield Grid(header, rows, "Every result")


def _figure(value: float | Estimate) -> str:
    if isinstance(value, Estimate):
        return with_error(value)
    return plain(value) if value == round(value, 3) else number(value, _DIGITS)


def _points(scene: Scene) -> Iterator[Grid]:
    for panel in scene.figure.panels:
        for grip in panel.grips:
            if grip["kind"] == "points" and (count := len(grip["ids"])):
                # Values on a line have no y.
                axes = [(panel.x, grip["x"])] + [(panel.y, grip["y"])] * bool(panel.y.title)
                columns = [[beside(v, axis.span) for v in at[:_MOST_POINTS]] for axis, at in axes]
                names = map(point_name, grip["ids"][:_MOST_POINTS])
                yield Grid(
                    ("Point", *(axis.title or "Value" for axis, _ in axes)),
                    list(zip(names, *columns, strict=True)),
                    "Points drawn" if count <= _MOST_POINTS else f"The first {_MOST_POINTS} points",
                )


def _table(grid: Grid) -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in grid.header)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        f"{''.join(f'<td>{escape(text)}</td>' for text in figures)}</tr>"
        for name, *figures in grid.rows
    )
    return (
        f'<div class="sw-table sw-numbers" tabindex="0" role="region" aria-label="{grid.title}">'
        f"<table><caption>{grid.title}</caption><thead><tr>{head}</tr></thead>"
        f"<tbody>{body}</tbody></table></div>"
    )
