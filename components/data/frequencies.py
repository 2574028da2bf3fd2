"""A frequency list, such as `sex,vote,count`, in which a row stands for many individuals."""

import numpy as np

from components.controls import Settings, Switch
from components.controls.settings import Rule
from components.data.choices import table_of
from components.data.table import MOST_LEVELS
from stats_engine.results import Array

_NAMES = {"count", "counts", "freq", "frequency", "n"}


def are_counts(values: Array) -> bool:
    """Whether all but the missing are whole numbers, none negative."""
    known = values[~np.isnan(values)]
    return bool(((known >= 0) & (known == np.floor(known))).all())


def frequency_column(settings: Settings) -> str:
    """The column of counts, if the others hold categories and no combination of them comes twice.

    Unless its name says what it is, it must be the last, and the others must look like labels.
    """
    table = table_of(settings)
    if table is None or not 2 < len(table.columns) <= len(table) <= MOST_LEVELS**2:
        return ""
    named = [name for name, each in table.columns.items() if each.label.lower() in _NAMES]
    name = (named or list(table.columns))[-1]
    counts = table.columns[name]
    others = [each for each in table.columns.values() if each is not counts]
    if named:
        fits = all(each.groups and not each.identifier for each in others)
    else:
        fits = are_counts(counts.values) and not counts.is_label
        fits = fits and all(each.is_label for each in others)
    if counts.levels or not fits:
        return ""
    combinations = set(zip(*(each.values for each in others), strict=True))
    return name if len(combinations) == len(table) else ""


def counted_switch(default: Rule[bool] = lambda s: bool(frequency_column(s))) -> Switch:
    """Declare it as `counted`. It overrules what the table looks like."""
    return Switch(
        "The rows hold counts, not individuals",
        default=default,
        place="data",
        when=lambda s: table_of(s) is not None,
        resets_on=("data",),
    )
