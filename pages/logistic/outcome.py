"""Which column is the outcome, and which of its values counts as yes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from components.controls import Choice, Settings
from components.controls.steps import round_step
from components.data import Column, ColumnChoice, Rows
from components.data.choices import table_of
from components.data.table import NO_AND_YES
from components.figures.hill import from_log
from stats_engine.logistic import Wald
from stats_engine.results import Array

FIT_CODE = """
def fit(X, y):
    '''The coefficients, their covariance and the log-likelihood. X is centred and scaled.'''
    design = np.column_stack([np.ones(y.size), X])
    # C=np.inf turns off the penalty, which is on by default; the default tol stops too soon.
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-13, fit_intercept=False)
    b = model.fit(design, y).coef_[0]
    p = special.expit(design @ b)
    curvature = design.T @ (design * (p * (1 - p))[:, None])
    return b, np.linalg.inv(curvature), special.log_expit((2 * y - 1) * (design @ b)).sum()
""".replace("'''", '"""')
IMPORTS = """
import numpy as np
from scipy import special
from sklearn.linear_model import LogisticRegression
"""


class OutcomeChoice(ColumnChoice):
    """Any column of groups will do, but it opens on one that has two."""

    def __init__(self) -> None:
        super().__init__("Outcome", "outcome")

    def _suitable(self, settings: Settings) -> dict[str, str]:
        table = table_of(settings)
        columns = table.columns if table else {}
        return {
            name: column.label
            for name, column in columns.items()
            if column.serves_as("outcome") or column.is_label or len(column.groups) == 2
        }

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        # The outcome usually comes after its predictors.
        return min(
            reversed(list(free)),
            key=lambda name: (len(free[name].groups) != 2, not free[name].is_yes_no),
            default="",
        )


def _levels(s: Any) -> dict[str, str]:
    table = table_of(s)
    groups = table.columns[s.outcome].groups if table and s.outcome else {}
    return {str(place): name for place, name in enumerate(groups.values(), start=1)}


def yes_choice() -> Choice:
    return Choice(
        "Counts as yes",
        _levels,
        default=lambda s: str(len(_levels(s))),
        place="data",
        when=lambda s: bool(_levels(s)),
        resets_on=("data", "outcome"),
    )


class Names(NamedTuple):
    """Of the two outcomes on a chart, and of a yes in "the chance of …"."""

    yes: str
    no: str
    event: str


PASSING = Names("passed", "failed", "passing")


def outcomes_of(rows: Rows, yes: str) -> tuple[Array, Names]:
    """The first column as 0 and 1. Every value but the chosen one counts as no."""
    column = rows.columns[0]
    others = list(column.groups.items())
    code, name = others.pop(int(yes) - 1)
    rest = others[0][1] if len(others) == 1 else f"not {name}"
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
