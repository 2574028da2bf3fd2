"""Dates, with or without a time of day."""

import re

import pandas as pd

from components.data.reader.report import Report, quoted

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_YEAR = "(?:[0-9]{4}|[0-9]{2})"
_EITHER_ORDER = rf"[0-9]{{1,2}}[-/.] ?[0-9]{{1,2}}[-/.] ?{_YEAR}"
_DAYS = (
    "[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}",
    "[0-9]{4}[-/][0-9]{2}",
    "[0-9]{1,2}/[0-9]{4}",
    _EITHER_ORDER,
    rf"[0-9]{{1,2}}[-. ]+{_MONTH}[-., ]+{_YEAR}",
    rf"{_MONTH}(?:-[0-9]{{2}}|[-., ]+[0-9]{{4}})",  # But not "Jan 15", which has no year.
    rf"{_MONTH}[. ]+[0-9]{{1,2}},? [0-9]{{4}}",
)
_CLOCK = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?(?: ?[ap]m)?"
_ZONE = "z|utc|[-+][0-9]{2}:?[0-9]{2}"
_DATE = rf"^({'|'.join(_DAYS)})(?:(?:t|,? +)({_CLOCK}) ?({_ZONE})?)?$"

# For the day's parts with single spaces between them, and months cut to three letters.
_CLEAR_FORMATS = "%Y %m %d", "%Y %m", "%m %Y", "%d %b %Y", "%d %b %y", "%b %d %Y", "%b %Y", "%b %y"
_ORDERS = {"day": ("%d %m %Y", "%d %m %y"), "month": ("%m %d %Y", "%m %d %y")}
_CLOCK_FORMATS = "%H:%M:%S", "%H:%M", "%H:%M:%S.%f", "%I:%M%p", "%I:%M:%S%p", "%I:%M:%S.%f%p"


def is_date(text: str) -> bool:
    return bool(re.match(_DATE, text.lower()))


def count_dates(cells: pd.Series) -> int:
    return int(cells.str.lower().str.match(_DATE).sum())


def read_dates(cells: pd.Series, name: str, key: str, report: Report) -> pd.Series:
    """Moments in time, NaT where there is none. Those with a time zone are put in UTC."""
    text = cells.str.lower()
    text = text[text.str.match(_DATE)]
    day, clock, zone = (text.str.replace(_DATE, rf"\{part}", regex=True) for part in (1, 2, 3))
    spaced = day.str.replace("[-/., ]+", " ", regex=True)
    spaced = spaced.str.replace("([a-z]{3})[a-z]+", r"\1", regex=True)

    unordered = day.str.fullmatch(_EITHER_ORDER)
    readings = {order: _parsed(spaced[unordered], formats) for order, formats in _ORDERS.items()}
    order = _order(readings, cells, name, key, report)
    days = pd.concat([_parsed(spaced[~unordered], _CLEAR_FORMATS), readings[order]])

    timed = _parsed(clock[clock != ""].str.replace(" ", ""), _CLOCK_FORMATS)
    offsets = zone[zone.str.contains("[0-9]")].str.replace(":", "")
    ahead = offsets.map({each: _offset(each) for each in offsets.unique()}).astype("m8[us]")
    for shift in timed - timed.dt.normalize(), -ahead:
        days += shift.reindex(days.index, fill_value=pd.Timedelta(0))
    return days.reindex(cells.index)


def _order(
    readings: dict[str, pd.Series], cells: pd.Series, name: str, key: str, report: Report
) -> str:
    day, month = readings["day"], readings["month"]
    differing = day.index[day.notna() & month.notna() & (day != month)]
    likelier = max(readings, key=lambda order: readings[order].count())
    if differing.empty:
        return likelier
    row = differing[0]
    only_one_fits = (day.notna() & month.isna()).any() != (month.notna() & day.isna()).any()
    # Nobody writes the month first with full stops.
    dotted = re.match(r"\d+\.", cells[row]) and likelier == "day"
    return report.ask(
        key,
        f"In {quoted(name)}, row {row}, is the day or the month first in {quoted(cells[row])}?",
        {order: f"The {order}: {spelt(readings[order][row])}" for order in readings},
        likelier if only_one_fits or dotted else None,
    )


def spelt(moment: pd.Timestamp) -> str:
    return f"{moment.day} {moment:%b} {moment.year}"


def _parsed(texts: pd.Series, formats: tuple[str, ...]) -> pd.Series:
    moments = pd.Series(pd.NaT, index=texts.index, dtype="M8[us]")
    for form in formats:
        unread = texts[moments.isna()]
        found = pd.to_datetime(unread, format=form, errors="coerce")
        moments = moments.fillna(found.astype("M8[us]"))
    return moments


def _offset(zone: str) -> pd.Timedelta:
    return pd.Timedelta(hours=int(zone[:3]), minutes=int(zone[0] + zone[3:]))
