"""Which columns of a table hold the outcome and the groups, and which groups are A and B."""

from typing import Any

from components.controls import Choice, Settings
from components.data import Column, DataChoice, rows_of
from components.data.choices import table_of
from stats_engine import NoAnswer
from stats_engine.results import Array

_YES_OR_NO = {"yes", "no", "y", "n", "true", "false", "0", "1"}
_NAMES_OF_GROUPS = ("variant", "group", "arm", "version", "treat", "condition", "bucket")
_NAMES_OF_A = {"a", "control", "old", "baseline", "original", "before", "placebo"}
_TABLES = {
    "purchases": {"outcome": "amount", "group": "variant"},
    "emails": {"outcome": "amount", "group": "variant"},
    "tips": {"outcome": "tip", "group": "meal"},
    "penguins": {"outcome": "mass", "group": "sex"},
}


def has_table(s: Settings) -> bool:
    return table_of(s) is not None


def _columns(s: Settings) -> dict[str, Column]:
    return dict(table.columns) if (table := table_of(s)) else {}


def _is_yes_or_no(column: Column) -> bool:
    return bool(column.groups) and {name.lower() for name in column.groups.values()} <= _YES_OR_NO


def _group_columns(s: Settings) -> dict[str, str]:
    """The likeliest first: named like a group, not like an outcome, in words, with few groups."""

    def unsuitability(item: tuple[str, Column]) -> tuple[int, ...]:
        column = item[1]
        named = any(word in column.label.lower() for word in _NAMES_OF_GROUPS)
        in_words = bool(column.levels) and not _is_yes_or_no(column)
        return column.identifier, not named, not in_words, len(column.groups)

    ranked = sorted(_columns(s).items(), key=unsuitability)
    return {name: column.label for name, column in ranked if column.serves_as("group")}


def _outcome_columns(s: Any) -> dict[str, str]:
    """The likeliest first: yes or no, then numbers, then any other pair of words."""

    def unsuitability(item: tuple[str, Column]) -> tuple[int, ...]:
        column = item[1]
        return column.identifier, not _is_yes_or_no(column), bool(column.levels)

    return {
        name: column.label
        for name, column in sorted(_columns(s).items(), key=unsuitability)
        if name != s.group and (column.serves_as("number") or column.serves_as("outcome"))
    }


def _groups(s: Any) -> dict[str, str]:
    names = _columns(s)[s.group].groups.values() if s.group else ()
    return {name: name for name in sorted(names, key=lambda name: name.lower() not in _NAMES_OF_A)}


class Tabled(Settings):
    data = DataChoice(
        _TABLES, others={"simulated": "A simulated experiment", "counts": "Counts that you type"}
    )
    group = Choice(
        "Group column",
        _group_columns,
        default=lambda s: _TABLES.get(s.data, {}).get("group", ""),
        place="data",
        when=has_table,
        resets_on=("data",),
    )
    outcome = Choice(
        "Outcome column",
        _outcome_columns,
        default=lambda s: _TABLES.get(s.data, {}).get("outcome", ""),
        help="Yes/no or 0/1 is read as conversions; other numbers as amounts.",
        place="data",
        when=has_table,
        resets_on=("data",),
    )
    a = Choice("Group A", _groups, place="data", when=has_table, resets_on=("data", "group"))
    b = Choice(
        "Group B",
        lambda s: {name: name for name in _groups(s) if name != s.a},
        place="data",
        when=has_table,
        resets_on=("data", "group"),
    )


def outcomes_by_group(s: Tabled) -> tuple[Column, Array, Array, str]:
    """The outcome column, its values in A and in B, and a note on the rows left out."""
    if not (s.group and s.outcome):
        raise NoAnswer(
            "This view needs one column that names at least two groups, and another with each "
            "row's outcome: yes/no, 0/1 or an amount. Choose other data under Your data."
        )
    rows = rows_of(s, "outcome", "group")
    (outcome, group), (values, labels) = rows.columns, rows.values
    codes = {name: code for code, name in group.groups.items()}
    a, b = (values[labels == codes[name]] for name in (s.a, s.b))
    if not (a.size and b.size):
        raise NoAnswer(
            f"Group {'B' if a.size else 'A'} has no row with an outcome. "
            "Choose other groups or columns under Your data."
        )
    return outcome, a, b, rows.note
