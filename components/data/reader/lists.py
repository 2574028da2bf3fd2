"""Values typed as a list: `1, 2, 3`, `[1 2 3]`, `x <- c(1, 2, 3)` or `(1, 2), (3, 4)`."""

import itertools
import re
from collections.abc import Iterator, Sequence

from components.data.reader.limits import MOST_COLUMNS, MOST_ROWS, check_shape
from components.data.reader.numerals import SUFFIX, is_number
from components.data.reader.report import Report, quoted

_NAME = r"(?:([^\W\d][\w .()]{0,60}?) *(?:=|<-|:) *)"
_OPEN, _CLOSE, _INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}]*+"
_BRACKETED = re.compile(rf"\s*+{_NAME}?(?:c|(?:np\.)?array)?{_OPEN}++({_INSIDE}){_CLOSE}++[\s,;]*+")
_NAMED_LINE = re.compile(rf"\s*+{_NAME}([-+.\d][^\n:=]*+)(?:\n\s*+|$)")
_NESTED = re.compile(rf"\s*+{_NAME}?(?:(?:np\.)?array\()?{_OPEN}\s*+(?={_OPEN})")
_TITLED = re.compile(r"\s*+([^\W\d][^\n\t,;=]{0,80})\n++([-+.\d][^\n]*+)")
_GAP = r"[;\s]++(?:,\s*+)?|,\s++"
_SAMPLE = 200


def bracketed_rows(text: str, report: Report) -> Iterator[Sequence[str]] | None:
    """The rows of a text that is nothing but lists. A list with a name is a column."""
    titled = _TITLED.fullmatch(text)
    if titled and len(_split(r"[,;\s]+", titled[2])) > len(titled[1].split()) + 1:
        return ([cell] for cell in [titled[1], *items(titled[2], report)])
    if outer := _NESTED.match(text):
        text = text[outer.end() :].rstrip("])};, \n")
        text += "]"
    found = _all_of(_BRACKETED, text) or _all_of(_NAMED_LINE, text)
    if not found:
        return None
    names, lists = zip(*found, strict=True)
    # Many short lists are points, and a few long ones are columns.
    are_short = len(lists[0].replace(",", " ").split(maxsplit=len(found))) <= len(found)
    if len(found) > 1 and not any(names) and (outer or are_short):
        if all(map(is_number, lists[:_SAMPLE])) and "\n" in text and "," not in lists[0]:
            return None  # A column of negative amounts.
        rows = (re.split(r"\s*[,;]\s*|\s+", each.strip(), maxsplit=MOST_COLUMNS) for each in lists)
        return ([cell.strip("'\"") for cell in row] for row in rows)
    check_shape(0, len(found))
    columns = [[name, *items(each, report)][not name :] for name, each in found]
    return itertools.zip_longest(*columns, fillvalue="")


def _all_of(pattern: re.Pattern[str], text: str) -> list[tuple[str, str]]:
    found, position = [], 0
    while match := pattern.match(text, position):
        found.append((match[1] or "", match[2]))
        position = match.end()
        check_shape(len(found), 0)
    return found if position == len(text) else []


def items(text: str, report: Report) -> list[str]:
    """A comma between digits separates two values, unless something else does that job."""
    text = re.sub(rf"(?<=\d) ({SUFFIX})(?![\w.])", r"\1", text.strip(" \t\n,;"))
    text = re.sub("(?<=\\d)[\xa0\u2009\u202f](?=\\d{3})", "'", text)
    if ";" in text or "\t" in text:
        parts = _split(r"[;\t\n]|,\s", text)
    elif "," in text and re.search(r"[^\W\d] \w", text[:2000]):
        parts = _split("[,\n]", text)  # Labels, which may hold spaces.
    elif re.search(r"\d \d{3}\b.*, ", text[:2000]) and not re.search(r"\d (?!\d{3}\b)", text):
        parts = _split(r",\s|\n", text)  # The spaces mark thousands.
    else:
        parts = _split(_GAP, text)
    inner = [part for part in parts[:_SAMPLE] if "," in part]
    commas_are_inside = len(parts) > 1 and all(
        is_number(part) and part[-1] != "," for part in inner
    )
    if inner and commas_are_inside and re.search(r",\s", text):
        prompt = f"Is {quoted(inner[0])} one number or more?"
        options = {"one": "One number", "more": "Every comma separates two numbers"}
        commas_are_inside = report.ask("commas", prompt, options, None) == "one"
    if inner and not commas_are_inside:
        parts = _split(",", ",".join(parts))
    return [part.strip(" '\"") for part in parts]


def _split(pattern: str, text: str) -> list[str]:
    parts = re.split(pattern, text, maxsplit=MOST_ROWS + 1)
    check_shape(len(parts), 1, spare_rows=1)
    return [part.strip() for part in parts]
