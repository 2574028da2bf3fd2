"""Which columns of a table hold the outcome and the groups, and which groups are A and B."""

from typing import Any

from components.controls import Settings
from components.data import Column, ColumnChoice, DataChoice
from components.data.choices import table_of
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


def _columns(s: Settings) -> dict[str, Column]:
    return dict(table.columns) if (table := table_of(s)) else {}


class OutcomeChoice(ColumnChoice):
    """A column of amounts or of yes/no outcomes: its values decide which analysis follows."""

    def _suitable(self, settings: Any) -> dict[str, str]:
        """The likeliest first: yes or no, then amounts, then any other pair of words."""

        def unsuitability(item: tuple[str, Column]) -> tuple[bool, ...]:
            column = item[1]
            return column.identifier or column.time, not column.is_yes_no, bool(column.levels)

        return {
            name: column.label
            for name, column in sorted(_columns(settings).items(), key=unsuitability)
            if name != settings.group
            and (column.serves_as("number") or column.serves_as("outcome"))
        }

    def _preselected(self, settings: Any) -> str:
        named, suitable = _TABLES.get(settings.data, {}).get(self.name), self._suitable(settings)
        return named if named in suitable else next(iter(suitable), "")


class Tabled(Settings):
    data = DataChoice(
        _TABLES, others={"simulated": "A simulated experiment", "counts": "Counts that you type"}
    )
    group = ColumnChoice("Group column", "group")
    outcome = OutcomeChoice("Outcome column: yes/no, 0/1 or amounts")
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
