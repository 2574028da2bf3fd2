"""Which column of a table holds the classes or the outcomes, and which of them counts as yes."""

from collections.abc import Mapping
from typing import Any

from components.controls import Choice, Settings
from components.data.choices import ColumnChoice, table_of
from components.data.table import Column

_CLASS_NAMES = {"class", "label", "species", "target", "outcome", "y"}


class ClassChoice(ColumnChoice):
    """It opens on a column that is named as the class, or else on the last column of labels."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        labels = [name for name, column in free.items() if column.is_label]
        named = [name for name in labels if free[name].label.lower() in _CLASS_NAMES]
        return (named or labels)[-1] if labels else super()._likeliest(free, settings)


class OutcomeChoice(ColumnChoice):
    """It opens on the last column with two values, as an outcome follows what led to it.

    Any column of its `kind` is offered too. Amounts come before a pair of words that is not yes/no.
    """

    def _suitable(self, settings: Settings) -> dict[str, str]:
        taken = {getattr(settings, name) for name in self.besides}
        offered = super()._suitable(settings)
        return {name: label for name, label in offered.items() if name not in taken}

    def _offers(self, column: Column) -> bool:
        if self.kind == "number":
            return column.serves_as("number") or column.serves_as("outcome")
        return super()._offers(column) or column.is_label or len(column.groups) == 2

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        def unsuitability(name: str) -> tuple[bool, ...]:
            column = free[name]
            is_verdict = "pred" in column.label.lower()
            return not column.is_label, is_verdict, not column.is_yes_no

        pairs = [
            name
            for name, column in reversed(list(free.items()))
            if (column.is_yes_no if self.kind == "number" else len(column.groups) == 2)
        ]
        return min(pairs, key=unsuitability) if pairs else super()._likeliest(free, settings)


def yes_choice(label: str) -> Choice:
    """Declare it after a column named `outcome`. It opens on that column's last value."""
    return Choice(
        label,
        _values,
        default=lambda s: str(len(_values(s))),
        place="data",
        when=lambda s: bool(_values(s)),
        resets_on=("data", "outcome"),
    )


def yes_of(column: Column, chosen: str) -> tuple[float, str]:
    """The value that a `yes_choice` names, and its label."""
    return list(column.groups.items())[int(chosen) - 1]


def _values(s: Any) -> dict[str, str]:
    table = table_of(s)
    groups = table.columns[s.outcome].groups if table and s.outcome else {}
    return {str(place): name for place, name in enumerate(groups.values(), start=1)}
