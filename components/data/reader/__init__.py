"""Reading somebody's own data: text or workbook → grid of cells → body → columns → table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from components.data.reader.columns import read_columns
from components.data.reader.decoding import decode
from components.data.reader.groups import stack_groups
from components.data.reader.layout import find_body
from components.data.reader.limits import LIMITS, MOST_BYTES, too_large
from components.data.reader.report import Question, Report, Unreadable
from components.data.reader.text import text_grid
from components.data.reader.workbook import is_workbook, workbook_grid
from components.data.table import Table
from components.wording import counted, sentences, shortened

__all__ = ["LIMITS", "Question", "Reading", "Report", "Source", "Unreadable", "read"]


@dataclass(frozen=True)
class Source:
    """A file's bytes, or text that was pasted or typed."""

    name: str
    content: bytes | str = field(repr=False)


@dataclass(frozen=True, eq=False)
class Reading:
    """It has a table unless a question is waiting or there is a refusal."""

    table: Table | None
    report: Report
    # Kept so that it can be read again with other answers.
    source: Source | None = None
    refusal: str = ""


def read(source: Source, answers: Mapping[str, str] | None = None) -> Reading:
    """A refusal keeps its questions, since another sheet or separator may well be readable."""
    report = Report(answers or {})
    try:
        table = _table(source, report)
    except Unreadable as refusal:
        return Reading(None, report, source, "" if report.waiting else str(refusal))
    return Reading(None if report.waiting else table, report, source)


def _table(source: Source, report: Report) -> Table:
    content = source.content
    if len(content) > MOST_BYTES:
        raise too_large("This is too large.")
    if isinstance(content, str):
        grid = text_grid(content, report)
    elif is_workbook(content):
        grid = workbook_grid(content, report)
    else:
        grid = text_grid(decode(content, report), report)
    body = find_body(grid, report)
    columns = read_columns(body, grid.separator, report)

    title = shortened(source.name, 60)
    about = sentences(
        f"Your own data: {counted(len(body.cells), 'row')}",
        body.left_out and f"read and {body.left_out:,} left out",
    )
    check = report.warnings and f"See {counted(len(report.warnings), 'warning')} under Your data."
    stacked = None
    if groups := stack_groups(columns, report):
        stacked = Table(title, sentences(f"{about}, each column a group.", check), groups)
    return Table(title, sentences(f"{about}.", check), columns, stacked)
