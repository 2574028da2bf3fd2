"""How the outcomes are named, and how an odds ratio is quoted."""

from typing import NamedTuple

from components.controls.steps import round_step
from components.data import Rows
from components.data.classes import yes_of
from components.data.table import NO_AND_YES
from components.figures.hill import from_log
from stats_engine.logistic import Wald
from stats_engine.results import Array


class Names(NamedTuple):
    """Of the two outcomes on a chart, and of a yes in "the chance of …"."""

    yes: str
    no: str
    event: str


PASSING = Names("passed", "failed", "passing")


def outcomes_of(rows: Rows, yes: str) -> tuple[Array, Names]:
    """The first column as 0 and 1. Every value but the chosen one counts as no."""
    column = rows.columns[0]
    code, name = yes_of(column, yes)
    others = [label for value, label in column.groups.items() if value != code]
    rest = others[0] if len(others) == 1 else f"not {name}"
    if column.levels in ((), NO_AND_YES):
        name, rest = f"{column.label}: {name}", f"{column.label}: {rest}"
    names = PASSING if name == "Passed: Yes" else Names(name, rest, f"“{name}”")
    return 1.0 * (rows.values[0] == code), names


def quoted_step(x: Array) -> float:
    """How much of x to quote an odds ratio for: the greatest power of ten within its SD."""
    step = round_step(float(x.std())) if x.min() < x.max() else 1.0
    return max(step, 1.0) if (x == x.round()).all() else step  # Counts move by whole steps.


def odds_ratio_texts(slope: Wald, step: float, digits: int = 4) -> tuple[str, str]:
    """The odds ratio for one step of a predictor, and its interval."""
    ratio, low, high = (from_log(step * end, digits) for end in (slope.estimate, *slope.interval))
    return ratio, f"{low} to {high}"
