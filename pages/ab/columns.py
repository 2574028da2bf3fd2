"""Which columns of a table hold the outcome and the groups, and which groups are A and B."""

from components.controls import Settings
from components.data import Column, ColumnChoice, DataChoice
from components.data.choices import table_of
from components.data.classes import OutcomeChoice
from components.data.groups import group_choices, two_groups
from stats_engine import NoAnswer
from stats_engine.results import Array

_TABLES = {
    "purchases": {"outcome": "amount", "group": "variant"},
    "emails": {"outcome": "amount", "group": "variant"},
    "tips": {"outcome": "tip", "group": "meal"},
    "penguins": {"outcome": "mass", "group": "sex"},
}


def has_table(s: Settings) -> bool:
    return table_of(s) is not None


class Tabled(Settings):
    data = DataChoice(
        _TABLES, others={"simulated": "A simulated experiment", "counts": "Counts that you type"}
    )
    group = ColumnChoice("Group column", "group")
    outcome = OutcomeChoice("Outcome column: yes/no, 0/1 or amounts", besides=("group",))
    a, b = group_choices()


def outcomes_by_group(s: Tabled) -> tuple[Column, Array, Array, str]:
    """The outcome column, its values in A and in B, and a note on the rows left out."""
    if not (s.group and s.outcome):
        raise NoAnswer(
            "This view needs one column that names at least two groups, and another with each "
            "row's outcome: yes/no, 0/1 or an amount. Choose other data under Your data."
        )
    a, b, _, outcome, note = two_groups(s)
    if not (a.size and b.size):
        raise NoAnswer(
            f"Group {'B' if a.size else 'A'} has no row with an outcome. "
            "Choose other groups or columns under Your data."
        )
    if a.size == b.size == 1:
        raise NoAnswer(
            "Each group has a single row, and this view needs one row for each visitor. If these "
            "rows are totals, choose “Counts that you type” under Your data."
        )
    return outcome, a, b, note
