"""From a text file or a paste to a grid of cells."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from components.data.reader.grid import Grid, gather
from components.data.reader.lists import bracketed_rows, items
from components.data.reader.numerals import is_number
from components.data.reader.report import Report, Unreadable, quoted, rows_named
from components.data.reader.words import NO_VALUE, is_value

# The fence round a table that was copied from a chat, and the rule under its names.
_MARKDOWN = re.compile(r"^(?:```\w*|[ |:]*+---[-|: ]*+)$", re.MULTILINE)
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 100_000

COLUMN, LIST = "column", "list"
# A separator that is rarer in ordinary text comes first, and wins a tie.
_SEPARATORS = {"\t": "Tabs", ";": "Semicolons", "|": "Bars", ",": "Commas", " ": "Spaces"}
_WHOLE = {COLUMN: "Nothing: each line is one value", LIST: "Nothing: it is all one list of values"}


def text_grid(text: str, report: Report) -> Grid:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _MARKDOWN.sub("", text).rstrip("\x1a \n")
    if re.match(
        r'\s*(<(\?xml|!doctype|html|head|meta|table)|\{\\rtf|%PDF|\[?\s*\{\s*")',
        text[:1000],
        re.IGNORECASE,
    ):
        raise Unreadable("This is a web page, a document or JSON. Save the table as CSV or XLSX.")
    if (rows := bracketed_rows(text, report)) is not None:
        return gather(rows, LIST)
    if declared := re.match(r'"?sep=([\t;|,])"?[\t;|,]*(?=\n)', text):  # Excel's own hint.
        return gather(records(text[declared.end() :], declared[1], report), declared[1])
    separator = _choose_separator(text, report)
    if separator == LIST:
        return gather(([item] for item in items(text, report)), LIST)
    return gather(records(text, separator, report), separator)


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (re.sub("^# .*", "", line.replace("\t", " ").strip()) for line in lines)
    delimiter = "\x1f" if separator == COLUMN else separator
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def records(text: str, separator: str, report: Report) -> Iterator[list[str]]:
    """An unclosed quotation mark swallows the rows after it, which must not go unsaid."""
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    reader = _reader(lines, separator)
    number, last_line, spanning = 0, 0, []
    try:
        for number, row in enumerate(reader, start=1):
            line = reader.line_num  # type: ignore[attr-defined]
            if line > last_line + 1:
                spanning.append(number)
            last_line = line
            yield row
    except csv.Error:
        raise Unreadable(
            f"Row {number + 1} has a very long cell, or a quotation mark that is never closed."
        ) from None
    if spanning and text.count('"') % 2:
        raise Unreadable(f"Row {spanning[-1]} has a quotation mark that is never closed.")
    if spanning:
        report.warnings.append(
            f"{rows_named(spanning)}: text in quotation marks runs over several lines, "
            "and is read as one cell."
        )


def _choose_separator(text: str, report: Report) -> str:
    start = text.lstrip("\n")[:_SAMPLE_CHARACTERS].split("\n")
    filled = (line for line in start if line.strip() and not line.startswith("# "))
    lines = list(itertools.islice(filled, _SAMPLE_LINES))
    likeliest, rival = _likely_separators(lines)
    if rival is None:
        return report.ask("separator", "Between the columns", _SEPARATORS | _WHOLE, likeliest)
    example = next(line for line in lines if likeliest in line.strip())
    options = {rival: "One list of values" if rival == LIST else "One number on each line"}
    options[likeliest] = f"Columns with {_SEPARATORS[likeliest].lower()} between them"
    prompt = f"Lines such as {quoted(example)} can be read in two ways. What do they hold?"
    return report.ask("separator", prompt, options, None)


def _likely_separators(lines: Sequence[str]) -> tuple[str, str | None]:
    """The likeliest separator, and another reading if that is about as likely."""
    if len(lines) == 1:
        values = re.split(r"[,;\s]+", lines[0].strip())
        is_list = any(map(is_value, values)) or len(set(values)) < len(values)
        return (LIST if is_list else COLUMN), None
    tables = {each: [next(_reader([line], each), []) for line in lines] for each in _SEPARATORS}
    fits = {each: _fit(rows, each) for each, rows in tables.items()}
    best = max(fits.values(), default=0)
    if best < 0.5:
        return COLUMN, None
    separator = next(each for each in fits if fits[each] >= max(0.5, 0.7 * best))
    if separator in "\t;|":
        # In a table with commas, one column's text may hold this sign. Its name does not.
        widths = set(map(len, tables[","]))
        is_inside = len(tables[separator][0]) == 1 < min(widths) == max(widths)
        return ("," if is_inside else separator), None
    return _comma_or_space(separator, [line.strip() for line in lines], tables[separator])


def _fit(rows: Sequence[Sequence[str]], separator: str) -> float:
    """The share of the lines, from the first that it splits, that this separator splits."""
    splits = [len(row) > 1 for row in rows]
    if not any(splits):
        return 0
    body = rows[min(splits.index(True), len(rows) - 2) :]
    if separator == " ":  # Labels and dates hold spaces too, so it has to set a number free.
        return sum(len(row) > 1 and any(map(is_number, row)) for row in body) / len(body)
    if separator == "\t" and sum(splits) > 1:  # Some editors trim the tabs after a short column.
        return 1
    widths = Counter(len(row) for row in body if len(row) > 1)
    return widths.total() / len(body) if widths.total() > 1 or len(rows) == 2 else 0


def _comma_or_space(
    separator: str, lines: Sequence[str], rows: Sequence[Sequence[str]]
) -> tuple[str, str | None]:
    """These two also stand inside numbers and dates, and between the items of a list."""
    split = [line for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    whole = [is_value(line) for line in split]
    if all(whole):
        is_digits = all(re.fullmatch(r"-?\d+[, ][-\d,. ]+", line) for line in split)
        return (separator, COLUMN) if is_digits and len(split) == len(lines) else (COLUMN, None)
    if all(whole[1:]) and whole[1:] and (separator == " " or ", " in split[0]):
        return separator, COLUMN  # The name may be "Height, cm".
    are_labels = all(any(map(is_number, row)) and not all(map(is_number, row)) for row in rows[1:])
    if separator == " " and len(rows[0]) == 1 and are_labels:
        return COLUMN, None  # One name above such as "Group 1".
    cells = [cell.strip(", ") for row in rows for cell in row]
    if all(cell.lower() in NO_VALUE or is_number(cell) for cell in cells):
        if all(line.endswith(",") for line in lines[:-1]) and not lines[-1].endswith(","):
            return LIST, None
        if len(set(map(len, rows))) > 1 or all(re.search(", .*,$", line) for line in lines):
            return separator, LIST
    return separator, None
