"""Which gaps count as extreme, for the two views that compare groups."""

from typing import cast

from components.controls import Choice, Settings
from stats_engine import Interval
from stats_engine.tails import Alternative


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
