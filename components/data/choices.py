"""The controls under "Your data": which table, and which of its columns."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from components.controls import Choice, Settings
from components.controls.settings import Rule, follow
from components.data.builtin import built_in
from components.data.table import Column, Kind, Rows, Table
from stats_engine import NoAnswer

OWN = "own"

_NEEDS = {
    "number": "a column of numbers",
    "group": "a column that sorts the rows into groups",
    "outcome": "a column of yes/no or 0/1 outcomes",
}


class DataChoice(Choice):
    """Declare it under the name `data`.

    `tables` gives each built-in table on offer, with the columns that it opens on:
    {"penguins": {"x": "flipper", "y": "mass"}}. `others` are sources without a table.
    """

    def __init__(
        self,
        tables: Mapping[str, Mapping[str, str]],
        *,
        others: Mapping[str, str] | None = None,
        default: Rule[str] = "",
        when: Rule[bool] = True,
    ) -> None:
        self.tables = tables

        def options(settings: Settings) -> dict[str, str]:
            offered = {**(others or {}), **{name: built_in(name).title for name in tables}}
            return offered if settings.own is None else offered | {OWN: "Your own data"}

        super().__init__("Data set", options, default=default, place="data", when=when)


def table_of(settings: Any) -> Table | None:
    """The table in use, if the view has one."""
    choice = settings.controls.get("data")
    if choice is None or not follow(choice.when, settings):
        return None
    if settings.data == OWN:
        own = settings.own
        return own.stacked if own.stacked is not None and compares_groups(settings) else own
    return built_in(settings.data) if settings.data in choice.tables else None


def compares_groups(settings: Settings) -> bool:
    """Whether the view takes one measurement by group, which a table may give as a column each."""
    kinds = [each.kind for each in settings.controls.values() if isinstance(each, ColumnChoice)]
    return ("group" in kinds or "group" in settings.controls) and kinds.count("number") <= 1


class ColumnChoice(Choice):
    """A column of the table in use. It opens on the first that suits and is not taken."""

    def __init__(
        self,
        label: str,
        kind: Kind = "number",
        *,
        besides: tuple[str, ...] = (),
        when: Rule[bool] = True,
    ) -> None:
        self.kind, self.besides = kind, besides
        super().__init__(
            label,
            self._suitable,
            default=self._preselected,
            place="data",
            when=lambda settings: table_of(settings) is not None and follow(when, settings),
            resets_on=("data",),
        )

    def initial(self, settings: Settings) -> str:
        return self._preselected(settings)

    def _suitable(self, settings: Settings) -> dict[str, str]:
        table = table_of(settings)
        columns = {} if table is None else table.columns
        return {name: each.label for name, each in columns.items() if each.serves_as(self.kind)}

    def _preselected(self, settings: Any) -> str:
        table = table_of(settings)
        if table is None:
            return ""
        taken = {getattr(settings, name) for name in self.besides}
        named = settings.controls["data"].tables.get(settings.data, {}).get(self.name)
        free = [name for name in self._suitable(settings) if name not in taken]
        if named in free:
            return named

        return self._likeliest({name: table.columns[name] for name in free}, settings)

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        followers = sum(
            isinstance(other, ColumnChoice)
            and other.kind == self.kind
            and self.name in other.besides
            for other in settings.controls.values()
        )

        def unsuitability(name: str) -> tuple[bool, ...]:
            column = free[name]
            if self.kind == "group":
                return column.identifier, not column.is_label, not column.levels, column.is_yes_no
            if self.kind == "outcome":
                # In a table of 0s and 1s, the group usually comes before the outcome.
                return not column.is_yes_no, not column.levels and name == next(iter(free))
            if followers and column.time:
                return ()
            # With no column to spare, even 1, 2, 3 is an x, and they are taken in order.
            is_spare = len(free) > followers + 1 or not followers
            return is_spare and column.identifier, column.time, is_spare and column.is_label

        return min(free, key=unsuitability, default="")


def chosen_columns(settings: Settings) -> dict[str, str]:
    """For each control in view that chooses a column, the name of that column."""
    table = table_of(settings)
    labels = {name: each.label for name, each in table.columns.items()} if table else {}
    return {
        name: settings.text(name)
        for name, control in settings.shown().items()
        if isinstance(control, Choice) and "data" in control.resets_on
        if settings.text(name) in labels
        and follow(control.options, settings).items() <= labels.items()
    }


def rows_of(settings: Settings, *names: str) -> Rows:
    """The complete rows of the columns that these controls have chosen."""
    table = table_of(settings)
    if table is None:
        raise ValueError("no table is in use")
    for name in names:
        control = settings.controls[name]
        if isinstance(control, ColumnChoice) and not getattr(settings, name):
            raise NoAnswer(
                f"This view needs {_NEEDS[control.kind]} for “{control.label}”, and the table has "
                "none to spare. Choose other data under Your data."
            )
    columns = tuple(table.columns[getattr(settings, name)] for name in names)
    complete = ~np.any([np.isnan(column.values) for column in columns], axis=0)
    if not complete.any():
        raise NoAnswer("No row has a value in all the chosen columns. Choose other columns.")
    values = tuple(column.values[complete] for column in columns)
    return Rows(columns, values, left_out=int(complete.size - complete.sum()))
