"""What the two views that compare groups share: which rows are A and B, and which tail counts."""

from typing import Any, NamedTuple, cast

from components.controls import Choice, Settings
from components.data import Column, rows_of
from components.data.choices import table_of
from components.figures import Colour
from components.scene import Key
from components.wording import with_error
from stats_engine import Estimate, Interval, NoAnswer
from stats_engine.results import Array
from stats_engine.tails import Alternative


class Groups(NamedTuple):
    a: Array
    b: Array
    names: tuple[str, str]
    column: Column
    note: str


def _names(s: Any) -> list[str]:
    table = table_of(s)
    return list(table.columns[s.group].groups.values()) if table and s.group else []


def _group_choice(label: str, besides: str = "") -> Choice:
    return Choice(
        label,
        lambda s: {name: name for name in _names(s) if not besides or name != getattr(s, besides)},
        place="data",
        when=lambda s: bool(_names(s)),
        resets_on=("data", "group"),
    )


def group_choices() -> tuple[Choice, Choice]:
    """Declare them as `a` and `b`, after a column of groups named `group`."""
    return _group_choice("Group A"), _group_choice("Group B", besides="a")


def groups_of(s: Any, outcome: str) -> Groups:
    rows = rows_of(s, outcome, "group")
    (column, group), (values, labels) = rows.columns, rows.values
    codes = {name: code for code, name in group.groups.items()}
    a, b = (values[labels == codes[name]] for name in (s.a, s.b))
    if min(a.size, b.size) < 2:
        raise NoAnswer(
            "Each group needs at least two rows. Choose other groups or columns under Your data."
        )
    return Groups(a, b, (s.a, s.b), column, rows.note)


class Sided(Settings):
    alternative = Choice(
        "Which gaps count as extreme",
        {
            "two-sided": "Either way (two-sided)",
            "greater": "Only upwards",
            "less": "Only downwards",
        },
        help="Choose before you see the data.",
        place="more",
    )

    @property
    def sides(self) -> Alternative:
        return cast(Alternative, self.alternative)

    @property
    def as_extreme(self) -> str:
        return {
            "two-sided": "at least as large, either way",
            "greater": "at least as high",
            "less": "at least as low",
        }[self.alternative]

    def extreme_code(self, slack: str) -> str:
        return {
            "two-sided": f"np.abs(gaps) >= abs(observed) - {slack}",
            "greater": f"gaps >= observed - {slack}",
            "less": f"gaps <= observed + {slack}",
        }[self.alternative]


def disagreement(s: Sided, interval: Interval, p: float) -> str:
    """A word for when the interval and p fall on different sides of the usual cut-off."""
    if s.sides != "two-sided" or interval.covers(0) == (p > 0.05):
        return ""
    return "The interval comes from an approximate formula, so it need not agree with p."


def simulated_key(p: Estimate | None) -> Key:
    return Key("Simulated p", with_error(p) if p else "none yet", Colour.SIMULATED)


def simulated_note(extreme: int, shuffles: int) -> str:
    floor = "" if extreme else ", its least possible value"
    return (
        f"Simulated p counts the real labels too: {extreme + 1:,}/{shuffles + 1:,}{floor}; "
        "± is the luck of the simulation."
    )
