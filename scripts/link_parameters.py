"""Write docs/parameters.md from the views' controls: `python -m scripts.link_parameters`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.catalogue import CATALOGUE, Concept
from components.controls import Choice, Control, CountTable, Points, Settings, Sketch, Switch
from components.controls.settings import follow
from components.data import ColumnChoice, ColumnsChoice, DataChoice
from components.views import View

TARGET = Path(__file__).parents[1] / "docs/parameters.md"
_INTRODUCTION = """\
# Link parameters

Generated from the controls by `python -m scripts.link_parameters`. See also [Links](links.md).

A † marks a parameter that applies only with certain other settings. Labels, bounds and defaults can
follow the data and the other settings; they are given for the first case in which each applies.
"""


def reference() -> str:
    sections = [_INTRODUCTION, *map(_page, CATALOGUE.values()), _tables()]
    return "\n".join(sections)


def _page(concept: Concept) -> str:
    views, slugs_by_row = concept.lesson.views, defaultdict(list)
    for view in views:
        for row in _rows(view):
            slugs_by_row[row].append(view.slug)
    lines = [
        f"## `/{concept.path}` {concept.title}\n",
        f"`view`: {', '.join(f'`{view.slug}` ({view.title})' for view in views)}.\n",
        "| Parameter | Control | Values | Default | Views |",
        "| --- | --- | --- | --- | --- |",
    ]
    for row, slugs in slugs_by_row.items():
        cells = (*row, "all" if len(slugs) == len(views) else ", ".join(slugs))
        lines.append(f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |")
    return "\n".join(lines) + "\n"


def _rows(view: View[Any]) -> Iterator[tuple[str, ...]]:
    cases = list(_cases(view))
    for name, control in view.settings.controls.items():
        settings = next((each for each in cases if follow(control.when, each)), None)
        if settings is not None:
            label = follow(getattr(control, "label", ""), settings).replace("\u2060", "")
            unit = getattr(control, "unit", "").strip()
            default = control.format(control.initial(settings))
            is_short = default and not isinstance(control, Sketch | CountTable)
            yield (
                f"`{name}`{'' if settings is cases[0] else ' †'}",
                f"{label} ({unit})" if unit else label,
                _values(control, settings),
                f"`{default}`" if is_short else "",
            )


def _cases(view: View[Any]) -> Iterator[Settings]:
    """The defaults, each other choice in turn, and the lesson's own settings."""
    yield (defaults := view.settings())
    for name, control in defaults.controls.items():
        if isinstance(control, Choice):
            yield from (defaults.change({name: each}) for each in follow(control.options, defaults))
        elif isinstance(control, Switch):
            yield defaults.change({name: not control.initial(defaults)})
    yield from map(view.settings, [*view.examples.values(), *(s.settings for s in view.steps)])


def _values(control: Control[Any], settings: Settings) -> str:
    match control:
        case ColumnChoice():
            return "a [column](#tables)"
        case ColumnsChoice():
            return f"up to {control.most} [columns](#tables)"
        case Points() | CountTable():
            return "see [Links](links.md)"
        case Choice():
            return ", ".join(f"`{name}`" for name in follow(control.options, settings))
    rule = type(settings)({**settings.given, control.name: "?"}).problems[control.name]
    return re.sub(r"^a (whole )?number from (.*)", lambda m: m[2] + ", whole" * bool(m[1]), rule)


def _tables() -> str:
    rows = {
        f"| `{name}` | {', '.join(f'`{column}`' for column in choice.table(name).columns)} |\n"
        for concept in CATALOGUE.values()
        for view in concept.lesson.views
        if isinstance(choice := view.settings.controls.get("data"), DataChoice)
        for name in choice.tables
    }
    return "## Tables\n\n| `data` | Columns |\n| --- | --- |\n" + "".join(sorted(rows))


if __name__ == "__main__":
    TARGET.write_text(reference(), encoding="utf-8")
