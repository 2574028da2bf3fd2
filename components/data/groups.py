"""Which two groups of a table are compared, as A and B."""

from typing import Any, NamedTuple

from components.controls import Choice
from components.data.choices import rows_of, table_of
from components.data.table import Column
from stats_engine.results import Array

_NAMES_OF_A = {"a", "control", "old", "baseline", "original", "before", "placebo"}
_NAMES_OF_B = {"b", "treatment", "treated", "new", "variant", "after", "drug"}


class TwoGroups(NamedTuple):
    a: Array
    b: Array
    names: tuple[str, str]
    column: Column
    # On the rows that were left out.
    note: str


def group_choices() -> tuple[Choice, Choice]:
    """Declare them as `a` and `b`, after a column of groups named `group`."""
    shared: dict[str, Any] = {
        "place": "data",
        "when": lambda s: bool(_names(s)),
        "resets_on": ("data", "group"),
    }
    return (
        Choice("Group A", _names, **shared),
        Choice("Group B", _names_besides_a, **shared),
    )


def two_groups(s: Any, outcome: str = "outcome") -> TwoGroups:
    """The values of the column that the control `outcome` has chosen."""
    rows = rows_of(s, "group", outcome)
    (group, column), (labels, values) = rows.columns, rows.values
    codes = {name: code for code, name in group.groups.items()}
    a, b = (values[labels == codes[name]] for name in (s.a, s.b))
    return TwoGroups(a, b, (s.a, s.b), column, rows.note)


def _names(s: Any) -> dict[str, str]:
    """A control group comes first, so that B − A is the effect of the treatment."""
    table = table_of(s)
    names = table.columns[s.group].groups.values() if table and s.group else ()
    return {name: name for name in sorted(names, key=lambda name: name.lower() not in _NAMES_OF_A)}


def _names_besides_a(s: Any) -> dict[str, str]:
    names = sorted(_names(s), key=lambda name: name.lower() not in _NAMES_OF_B)
    return {name: name for name in names if name != s.a}
