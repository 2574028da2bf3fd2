"""Guessing, from names and values, which columns of somebody's table a view should open on."""

from collections.abc import Collection, Mapping

from components.data.table import Column, Kind

_MOST_PREDICTORS = 6
_OUTCOME_NAMES = {"y", "outcome", "response", "target"}
# By the name of a control, the names of columns that are meant for it.
_NAMED_FOR = {
    "x": {"x"},
    "y": _OUTCOME_NAMES,
    "outcome": _OUTCOME_NAMES,
    "block": {"block", "rep", "replicate", "subject", "participant"},
}


def likeliest(
    free: Mapping[str, Column], kind: Kind, *, role: str, roles: Collection[str], followers: int
) -> str:
    """The column for the control `role`, one of a view's `roles`. A tie goes to the first.

    `followers` counts the controls that will choose the same kind of column from what is left.
    """

    def by_name(label: str) -> tuple[bool, bool]:
        """A name that says what the column is for outweighs its place in the table."""
        meant = {each for each, names in _NAMED_FOR.items() if label in names} & {*roles, "block"}
        return bool(meant) and role not in meant, role not in meant

    def by_values(column: Column) -> tuple[bool, ...]:
        if kind == "group":
            looks = column.identifier, not column.is_label, not column.levels, column.is_yes_no
            return *looks, 2 * len(column.groups) > column.values.size
        if kind == "outcome":
            # In a table of 0s and 1s, the group usually comes before the outcome.
            return not column.is_yes_no, not column.levels and column is next(iter(free.values()))
        if followers and column.time:
            return ()
        # With no column to spare, even 1, 2, 3 is an x, and they are taken in order.
        is_spare = len(free) > followers + 1 or not followers
        return is_spare and column.identifier, column.time, is_spare and column.is_label

    def unsuitability(name: str) -> tuple[bool, ...]:
        return *by_name(free[name].label.lower()), *by_values(free[name])

    return min(free, key=unsuitability, default="")


def likely_predictors(columns: Mapping[str, Column]) -> list[str]:
    """The first few that are neither IDs nor free text, if there are any such."""
    likely = [
        name
        for name, column in columns.items()
        if not column.identifier and (column.is_label or not column.levels)
    ]
    return (likely or list(columns))[:_MOST_PREDICTORS]
