"""The data of the Paths and Choose λ views, and their path, which is computed only once."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

import numpy as np

from components.controls import Seed
from components.data import ColumnChoice, ColumnsChoice, DataChoice, rows_of
from components.data.choices import table_of
from components.data.design import Design, Term, outcome_and_design
from components.export import array_code
from components.wording import sentences
from pages.regularization.memory import once
from pages.regularization.penalty import Penalised, Penalty
from stats_engine import NoAnswer
from stats_engine.penalised import Path, Problem, fit_path, pose
from stats_engine.results import Array
from stats_engine.sparse_worlds import WORLDS, World

_SIMULATED = {
    "sparse": "Simulated: 3 of 20 predictors matter",
    "dense": "Simulated: all 20 matter a little",
    "twins": "Simulated: two near copies",
    "wide": "Simulated: 40 predictors, 30 rows",
}
_DIABETES = "age,sex,bmi,pressure,cholesterol,ldl,hdl,ratio,triglycerides,sugar"


@dataclass(frozen=True, eq=False)
class Sample:
    y: Array
    design: Design


class Summary(NamedTuple):
    """What the pictures need of the rows."""

    problem: Problem
    terms: tuple[Term, ...]
    note: str

    @property
    def names(self) -> list[str]:
        """A coefficient per SD has no units, so they are left off unless that makes two alike."""
        short = [term._replace(label=term.label.partition(" (")[0]).name for term in self.terms]
        return short if len(set(short)) == len(short) else [term.name for term in self.terms]


@lru_cache(maxsize=32)
def _simulated(name: str, seed: int) -> Sample:
    x, y = WORLDS[name].sample(rng=seed)
    return Sample(y, Design(x, tuple(Term(f"x{j + 1}") for j in range(x.shape[1]))))


def _bounds(s: "Modelled") -> tuple[float, float]:
    with suppress(NoAnswer):  # A slider needs bounds even when there is nothing to fit.
        return s.summary.problem.penalty_range(ridge=s.method == "ridge")
    return 0.1, 1000.0


def _opening_penalty(s: "Modelled") -> float:
    low, high = _bounds(s)
    return float(f"{low * (high / low) ** s.opens_at:.0e}")


class Modelled(Penalised):
    # The data that the view opens on, and how far along its path.
    opens_on: ClassVar[str] = "diabetes"
    opens_at: ClassVar[float] = 0.6

    penalty = Penalty(
        "Penalty λ",
        lambda s: _bounds(s)[0],
        lambda s: _bounds(s)[1],
        default=_opening_penalty,
        resets_on=("data",),
    )
    method, share = Penalised.method, Penalised.share
    data = DataChoice(
        {
            "diabetes": {"y": "progression", "predictors": _DIABETES},
            "penguins": {"y": "flipper", "predictors": "mass,bill,depth,species,sex,island"},
            "tips": {"y": "tip", "predictors": "bill,party,meal,smoker,sex,day"},
        },
        others=_SIMULATED,
        default=lambda s: s.opens_on,
    )
    y = ColumnChoice("Outcome y")
    predictors = ColumnsChoice("Predictors", most=40, besides=("y",))
    seed = Seed(when=lambda s: s.world is not None)

    @property
    def world(self) -> World | None:
        return WORLDS.get(self.data)

    @property
    def scaled(self) -> str:
        """Which columns are standardised: all, numbers or none."""
        return "all"

    @property
    def owner(self) -> object:
        """What the remembered work lives and dies with."""
        table = table_of(self)
        if table is None:
            return _simulated(self.data, self.seed)
        return table.columns.get(self.y) or table

    @property
    def question(self) -> tuple[object, ...]:
        return self.y, *self.predictors, self.scaled

    def sample(self) -> tuple[Sample, str]:
        if self.world:
            return _simulated(self.data, self.seed), ""
        rows = rows_of(self, "y", "predictors")
        y, design = outcome_and_design(rows)
        return Sample(y, design), sentences(design.note, rows.note)

    def standardised(self, terms: tuple[Term, ...]) -> list[bool]:
        return [
            self.scaled == "all" or (self.scaled == "numbers" and not t.is_dummy) for t in terms
        ]

    @cached_property
    def summary(self) -> Summary:
        def summarise() -> Summary:
            sample, note = self.sample()
            terms = sample.design.terms
            problem = pose(sample.design.matrix, sample.y, standardise=self.standardised(terms))
            return Summary(problem, terms, note)

        return once(self.owner, self.question, summarise)

    @cached_property
    def path(self) -> Path:
        problem, stops = self.summary.problem, tuple(Modelled.penalty.stops(self))
        key = self.question, self.mix, stops
        return once(self.owner, key, lambda: fit_path(problem, stops, mix=self.mix))

    @property
    def at(self) -> int:
        """The slider's place on the path."""
        return int(np.searchsorted(self.path.penalties, self.penalty))


def no_single_answer(s: Modelled) -> str:
    """Why least squares has no answer here, if it has none, and what the penalty makes of that."""
    problem = s.summary.problem
    if problem.unique:
        return ""
    cause = (
        "With more coefficients than rows"
        if problem.x_means.size >= problem.n
        else "As one predictor is a combination of the others (collinearity)"
    )
    if s.method == "lasso" and problem.x_means.size < problem.n:
        return f"{cause}, least squares has no single answer, and the lasso's may be one of many."
    return f"{cause}, least squares has no single answer: it is the penalty that picks one."


def data_code(s: Modelled) -> str:
    sample, _ = s.sample()
    return (
        f"y = {array_code(sample.y)}\n# Categories are 0/1 columns.\n"
        f"X = {array_code(sample.design.matrix.ravel())}.reshape(len(y), -1)"
    )


def solver_code(s: Modelled) -> str:
    """A function that fits centred columns, and gives a row of coefficients for each λ."""
    if s.method == "ridge":
        return """
            def solve(X, y, penalties):  # Minimises RSS + penalty × Σ b², at each penalty.
                copies = np.tile(y[:, None], len(penalties))
                b = ridge_regression(X, copies, alpha=penalties, solver="svd")
                return b.reshape(len(penalties), -1)
            """
    return f"""
        mix = {s.mix!r}

        def solve(X, y, penalties):  # Minimises RSS + penalty × Σ (mix |b| + (1 − mix) b²).
            alphas, l1_ratio = penalties * (1 - mix / 2) / len(y), mix / (2 - mix)
            path = enet_path(X, y, alphas=alphas, l1_ratio=l1_ratio, tol=1e-12, max_iter=10**6)
            return path[1].T[::-1]  # It works from the largest penalty down.
        """


def solver_import(s: Modelled) -> str:
    name = "ridge_regression" if s.method == "ridge" else "enet_path"
    return f"import numpy as np\nfrom sklearn.linear_model import {name}"
