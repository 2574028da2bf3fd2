"""What the page has made of a table: its first rows, and how many are in use."""

from html import escape

import numpy as np

from components.controls import Settings
from components.data import Column, Table
from components.data.choices import columns_in_use
from components.data.reader.report import listed, quoted
from components.wording import counted, shortened

_ROWS = 5


def rows_used(settings: Settings, table: Table) -> str:
    names = columns_in_use(settings)
    gaps = {table.columns[name].label: np.isnan(table.columns[name].values) for name in names}
    left_out = int(np.any(list(gaps.values()), axis=0).sum())
    if not left_out:
        return f"{counted(len(table), 'row')} used; none has a missing value."
    lacking = [f"{gap.sum():,} in {quoted(label)}" for label, gap in gaps.items() if gap.any()]
    return (
        f"{counted(len(table) - left_out, 'row')} used; {left_out:,} left out for a missing value "
        f"({listed(lacking, len(lacking))})."
    )


def preview(table: Table) -> str:
    """HTML. It shows the values as they were understood, not as they were written."""
    columns = table.columns.values()
    head = "".join(
        f'<th scope="col">{escape(each.label)}<small>{_kind(each)}</small></th>' for each in columns
    )
    body = "".join(
        f"<tr>{''.join(_cell(each, row) for each in columns)}</tr>"
        for row in range(min(_ROWS, len(table)))
    )
    return (
        '<div class="sw-table" tabindex="0" role="region" aria-label="The first rows">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _kind(column: Column) -> str:
    if column.levels:
        return "yes or no" if column.is_yes_no else counted(len(column.levels), "label")
    return "dates" if column.time else "row number or ID" if column.identifier else "numbers"


def _cell(column: Column, row: int) -> str:
    text = column.text(row)
    return f"<td>{escape(shortened(text))}</td>" if text else "<td><small>missing</small></td>"
