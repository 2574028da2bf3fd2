"""The Predictors view's settings, and the models that they name."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import IntSlider, Settings, Switch
from components.data import ColumnsChoice, DataChoice, Rows, rows_of
from components.data.choices import table_of
from components.data.classes import OutcomeChoice, yes_choice
from components.data.design import Design, design_of
from components.wording import plain, sentences
from pages.logistic.outcome import Names, outcomes_of, quoted_step
from pages.logistic.tables import LOADERS
from stats_engine import NoAnswer
from stats_engine.bootstrap import subsample
from stats_engine.logistic import Logistic, Separated, logistic
from stats_engine.results import Array

SUBSAMPLE = 20_000
# Rows times terms: about a second's work.
_MOST_CELLS = 3_000_000
_OPENING = ["mass", "species", "depth", "bill", "flipper", "island"]


def terms_in(rows: Rows) -> int:
    """The most that the predictors can make, with a term for each category but the first."""
    return sum(len(column.levels[1:]) or 1 for column in rows.columns[1:])


class Model(NamedTuple):
    design: Design
    fit: Logistic

    @property
    def steps(self) -> list[float]:
        """How much of each term its odds ratio is quoted for."""
        return [quoted_step(x) for x in self.design.matrix.T]

    @property
    def names(self) -> list[str]:
        return [
            term.name if term.is_dummy else f"{term.name} +{plain(step)}"
            for term, step in zip(self.design.terms, self.steps, strict=True)
        ]


class Predictors(Settings):
    count = IntSlider(
        "Predictors in the model",
        0,
        lambda s: max(1, len(s.predictors)),
        # The view opens on one predictor, but a learner who chooses columns gets them all.
        default=lambda s: 1 if s.predictors == _OPENING else len(s.predictors),
        resets_on=("data", "predictors"),
    )
    fewer = Switch(
        f"Use a random {SUBSAMPLE:,} rows",
        when=lambda s: len(table_of(s) or ()) > SUBSAMPLE,
        resets_on=("data",),
    )
    data = DataChoice(
        {
            "penguins": {"outcome": "sex", "predictors": ",".join(_OPENING)},
            "tumours": {"predictors": "radius,texture,smoothness,perimeter"},
            "tips": {"outcome": "smoker", "predictors": "day,party,bill,tip,sex"},
            "iris": {"predictors": "sepal-length,sepal-width,petal-length,petal-width"},
            "passes": {},
            "awkward": {"outcome": "passed", "predictors": "hours,tutor"},
        },
        loaders=LOADERS,
    )
    outcome = OutcomeChoice("Outcome", "outcome")
    yes = yes_choice("Counts as yes")
    predictors = ColumnsChoice("Predictors, in the order they enter", most=8, besides=("outcome",))

    @cached_property
    def rows(self) -> Rows:
        """Complete in every chosen column, so that all the models' AICs can be compared."""
        rows = rows_of(self, "outcome", "predictors")
        n = rows.values[0].size
        if self.fewer and n > SUBSAMPLE:
            kept = subsample(np.arange(n, dtype=float), SUBSAMPLE, rng=0).astype(int)
            return replace(rows, values=tuple(column[kept] for column in rows.values))
        if n * terms_in(rows) > _MOST_CELLS and n > SUBSAMPLE:
            raise NoAnswer(
                f"With {n:,} rows, this many predictors and categories are too slow to fit here. "
                f"Switch on “Use a random {SUBSAMPLE:,} rows”, or choose fewer."
            )
        return rows

    @cached_property
    def outcomes(self) -> tuple[Array, Names]:
        return outcomes_of(self.rows, self.yes)

    @property
    def note(self) -> str:
        sampled = self.fewer and self.rows.values[0].size == SUBSAMPLE
        return sentences(sampled and f"A random {SUBSAMPLE:,} rows are fitted.", self.rows.note)

    @property
    def entered(self) -> int:
        return min(self.count, len(self.predictors))

    def label(self, count: int) -> str:
        """Of the predictor that enters at this count."""
        return self.rows.columns[count].label

    def model(self, count: int) -> Model:
        y, used = self.outcomes[0], slice(1, count + 1)
        design = Design(np.empty((y.size, 0)), ())
        if count:
            design = design_of(self.rows.columns[used], self.rows.values[used])
        return Model(design, logistic(design.matrix, y))

    def furthest(self) -> tuple[int, Model, str]:
        """The largest model that has an answer, with advice if that is not the one asked for."""
        advice = ""
        for count in range(self.entered, 0, -1):
            try:
                return count, self.model(count), advice
            except Separated:
                advice = self._separation(count)
            except NoAnswer as reason:
                name = f"“{self.label(count)}”"
                advice = sentences(
                    name not in str(reason) and f"{name} cannot be added.", str(reason)
                )
        return 0, self.model(0), advice

    def _separation(self, count: int) -> str:
        column, values, y = self.rows.columns[count], self.rows.values[count], self.outcomes[0]
        for code, level in column.groups.items() if column.is_label else ():
            if np.unique(inside := y[values == code]).size == 1:
                rows = "The only row" if inside.size == 1 else f"Each of the {inside.size:,} rows"
                return (
                    f"{rows} with “{column.label}: {level}” is a {'yes' if inside[0] else 'no'}, "
                    "which is called separation. A more extreme odds ratio always fits better, so "
                    "there is no best one. Merge that category with another, or leave it out."
                )
        return (
            f"With “{column.label}” added, a boundary splits the outcomes with no row on the wrong "
            "side, which is called separation. Larger coefficients then always fit better, so "
            "there are no best ones. Use more rows, fewer predictors, or a penalty such as ridge."
        )
