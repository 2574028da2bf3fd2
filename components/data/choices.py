"""The controls under "Your data": which table, and which of its columns."""

import itertools
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np

from components.controls import Choice, Control, Settings
from components.controls.settings import Place, Rule, follow
from components.data.builtin import built_in
from components.data.preselection import likeliest, likely_predictors
from components.data.table import Column, Kind, Rows, Table
from stats_engine import NoAnswer

OWN = "own"
# The error of a simulated variance takes fourth powers, which must still fit in a float.
_LARGEST_WORKABLE = 1e60
_NEEDS = {
    "number": "a column of numbers",
    "group": "a column that sorts the rows into groups",
    "outcome": "a column of yes/no or 0/1 outcomes",
}


class DataChoice(Choice):
    """Declare it under the name `data`.

    `tables` gives each built-in table on offer, with the columns that it opens on:
    {"penguins": {"x": "flipper", "y": "mass"}}. `others` are sources without a table. `loaders`
    make the tables that only this page uses.
    """

    def __init__(
        self,
        tables: Mapping[str, Mapping[str, str]],
        *,
        others: Mapping[str, str] | None = None,
        loaders: Mapping[str, Callable[[], Table]] | None = None,
        default: Rule[str] = "",
        when: Rule[bool] = True,
    ) -> None:
        self.tables = tables
        self._loaders = {name: cache(load) for name, load in (loaders or {}).items()}

        def options(settings: Settings) -> dict[str, str]:
            offered = {**(others or {}), **{name: self.table(name).title for name in tables}}
            return offered if settings.own is None else offered | {OWN: "Your own data"}

        super().__init__("Data set", options, default=default, place="data", when=when)

    def table(self, name: str) -> Table:
        return self._loaders[name]() if name in self._loaders else built_in(name)


def table_of(settings: Any) -> Table | None:
    """The table in use, if the view has one."""
    choice = settings.controls.get("data")
    if choice is None or not follow(choice.when, settings):
        return None
    if settings.data == OWN:
        own = settings.own
        return own.stacked if own.stacked is not None and compares_groups(settings) else own
    return choice.table(settings.data) if settings.data in choice.tables else None


def compares_groups(settings: Settings) -> bool:
    """Whether the view takes one measurement by group, which a table may give as a column each."""
    controls = settings.controls.values()
    if any(isinstance(each, ColumnsChoice) for each in controls):
        return False
    kinds = [each.kind for each in controls if isinstance(each, ColumnChoice)]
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
        return {name: each.label for name, each in columns.items() if self._offers(each)}

    def _offers(self, column: Column) -> bool:
        return column.serves_as(self.kind)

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
        roles = settings.controls.keys()
        return likeliest(free, self.kind, role=self.name, roles=roles, followers=followers)


class ColumnsChoice(Control[list[str]]):
    """Several columns, such as a model's predictors: `bill,depth` in a link, or `none`.

    Columns of words are offered if `labels` is true. Of own data it opens on the first few.
    """

    def __init__(
        self,
        label: str,
        *,
        most: int,
        labels: bool = True,
        besides: tuple[str, ...] = (),
        place: Rule[Place] = "data",
        when: Rule[bool] = True,
    ) -> None:
        self.label, self.most, self.labels, self.besides = label, most, labels, besides
        super().__init__(
            place=place,
            when=lambda settings: table_of(settings) is not None and follow(when, settings),
            resets_on=("data",),
        )

    def options(self, settings: Settings) -> dict[str, str]:
        table = table_of(settings)
        taken = {getattr(settings, name) for name in self.besides}
        return {
            name: column.label
            for name, column in (table.columns if table else {}).items()
            if name not in taken
            if column.serves_as("number") or (self.labels and column.serves_as("group"))
        }

    def initial(self, settings: Any) -> list[str]:
        table, options = table_of(settings), self.options(settings)
        if table is None:
            return []
        if named := settings.controls["data"].tables.get(settings.data, {}).get(self.name):
            return [name for name in named.split(",") if name in options]
        return likely_predictors({name: table.columns[name] for name in options})[: self.most]

    def parse(self, text: str, settings: Settings) -> list[str]:
        options = self.options(settings)
        taken = {"none", *(getattr(settings, name) for name in self.besides)}
        names = [name for name in dict.fromkeys(text.split(",")) if name not in taken]
        if len(names) > self.most or not options.keys() >= set(names):
            raise ValueError(f"up to {self.most} of {', '.join(options)}, with commas between")
        return names

    def format(self, value: list[str]) -> str:
        return ",".join(value) or "none"


def chosen_columns(settings: Settings) -> dict[str, list[str]]:
    """For each control in view that chooses columns, their names."""
    table = table_of(settings)
    labels = {name: each.label for name, each in table.columns.items()} if table else {}
    return {
        name: _names(settings, name)
        for name, control in settings.shown().items()
        if isinstance(control, ColumnsChoice)
        or (
            isinstance(control, Choice)
            and "data" in control.resets_on
            and settings.text(name) in labels
            and follow(control.options, settings).items() <= labels.items()
        )
    }


def columns_in_use(settings: Settings) -> list[str]:
    return list(dict.fromkeys(itertools.chain(*chosen_columns(settings).values())))


def rows_of(settings: Settings, *names: str) -> Rows:
    """The complete rows of the columns that these controls have chosen, in that order."""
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
    columns = tuple(table.columns[each] for name in names for each in _names(settings, name))
    complete = ~np.any([np.isnan(column.values) for column in columns], axis=0)
    if not complete.any():
        raise NoAnswer("No row has a value in all the chosen columns. Choose other columns.")
    values = tuple(column.values[complete] for column in columns)
    for column, size in zip(columns, (np.abs(each).max() for each in values), strict=True):
        if size and not 1 / _LARGEST_WORKABLE < size < _LARGEST_WORKABLE:
            raise NoAnswer(
                f"The values of “{column.label}” are too {'large' if size > 1 else 'small'} to "
                "work with. Change their units."
            )
    return Rows(columns, values, left_out=int(complete.size - complete.sum()))


def _names(settings: Settings, control: str) -> list[str]:
    chosen = getattr(settings, control)
    return [chosen] if isinstance(chosen, str) else chosen
