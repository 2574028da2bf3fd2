"""The scored cases that every view shares: simulated patients, or two columns of a table."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.controls import Choice, IntSlider, Seed, Settings, Slider, Switch
from components.controls.steps import round_step, snapped
from components.data import Column, ColumnChoice, DataChoice, Table, rows_of
from components.data.choices import table_of
from components.data.table import NO_AND_YES
from components.export import array_code, code
from components.figures import Axis
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.results import Array
from stats_engine.roc import RocCurve, both_classes, roc_curve
from stats_engine.screening import NormalScores


class Cases(NamedTuple):
    labels: NDArray[np.bool_]
    scores: Array
    score_name: str = "Test score (points)"
    title: str = ""
    note: str = ""


class Scale(NamedTuple):
    """The stops of the threshold slider. On a table, they run from flagging all to none."""

    low: float = 0.0
    high: float = 100.0
    step: float = 1.0
    middle: float = 45.0

    @property
    def stops(self) -> Array:
        count = round((self.high - self.low) / self.step) + 1
        return np.array([snapped(self.low + i * self.step, self.step) for i in range(count)])


def _textbook(title: str, labels: list[int], scores: list[float]) -> Table:
    columns = {
        "score": Column("Model score", np.array(scores)),
        "outcome": Column("Outcome", np.array(labels, dtype=float), NO_AND_YES),
    }
    return Table(title, "A made-up example, small enough to work by hand.", columns)


def _outcomes(s: "Scored") -> dict[str, str]:
    table = table_of(s)
    groups = table.columns[s.outcome].groups if table and s.outcome else {}
    return {str(place): label for place, label in enumerate(groups.values(), start=1)}


class _ClassChoice(ColumnChoice):
    """It opens on a column with two classes. The truth usually follows the other columns."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        def unsuitability(name: str) -> tuple[bool, ...]:
            column = free[name]
            is_verdict = "pred" in column.label.lower()
            return not column.is_label, len(column.groups) != 2, is_verdict, not column.is_yes_no

        pairs = [name for name in reversed(list(free)) if len(free[name].groups) == 2]
        return min(pairs, key=unsuitability) if pairs else super()._likeliest(free, settings)


class _ScoreChoice(ColumnChoice):
    """It opens on a column that is named as a model's output, if there is one."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        named = {
            name: column
            for name, column in free.items()
            if not column.is_label and re.search("score|prob|pred|risk", column.label.lower())
        }
        return super()._likeliest(named or free, settings)


class Scored(Settings):
    separation = Slider(
        "Gap between ill and healthy (SDs)",
        0.0,
        3.5,
        default=2.0,
        step=0.05,
        when=lambda s: s.simulated,
        place=lambda s: "more" if "cost" in s.controls else "main",
        help="How much higher the ill score on average, in standard deviations.",
    )
    data = DataChoice(
        {
            "tumours": {"score": "radius", "outcome": "malignant"},
            "penguins": {"score": "mass", "outcome": "sex"},
            "ties": {},
            "backwards": {},
        },
        others={"simulated": "Simulated patients"},
        loaders={
            "ties": lambda: _textbook(
                "12 cases with tied scores",
                [1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0],
                [0.9, 0.8, 0.8, 0.7, 0.6, 0.6, 0.6, 0.4, 0.3, 0.3, 0.2, 0.1],
            ),
            "backwards": lambda: _textbook(
                "6 cases ranked backwards", [0, 0, 1, 0, 1, 1], [0.9, 0.7, 0.6, 0.5, 0.3, 0.1]
            ),
        },
    )
    outcome = _ClassChoice("True class", "group")
    score = _ScoreChoice("Score", besides=("outcome",))
    positive = Choice(
        "Class that counts as positive",
        _outcomes,
        default=lambda s: str(len(_outcomes(s))),
        place="data",
        when=lambda s: bool(_outcomes(s)),
        resets_on=("data", "outcome"),
    )
    flip = Switch(
        "Low scores point to positive",
        place="data",
        when=lambda s: not s.simulated,
        resets_on=("data", "score"),
    )

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @property
    def nouns(self) -> tuple[str, str]:
        return ("ill", "healthy") if self.simulated else ("positives", "negatives")

    @cached_property
    def cases(self) -> Cases:
        rows = rows_of(self, "score", "outcome")
        (score, outcome), (scores, classes) = rows.columns, rows.values
        value, name = list(outcome.groups.items())[int(self.positive) - 1]
        labels = classes == value
        smaller = min(each.size for each in both_classes(labels, scores))
        note = sentences(
            rows.note,
            smaller == 1 and "One class has a single member, so its rate can only be 0% or 100%.",
            np.ptp(scores) == 0 and "Every score is the same, so no threshold can sort the cases.",
        )
        label = f"Minus: {score.label}" if self.flip else score.label
        title = f"Positives: “{outcome.label}” is {name}"
        return Cases(labels, -scores if self.flip else scores, label, title, note)

    @cached_property
    def curve(self) -> RocCurve:
        return roc_curve(self.cases.labels, self.cases.scores)

    @cached_property
    def scale(self) -> Scale:
        with suppress(NoAnswer):
            if not self.simulated:
                return _scale_of(self.cases.scores)
        return Scale()

    @property
    def axis(self) -> Axis:
        title = "Test score (points)" if self.simulated else self.cases.score_name
        return Axis.around(title, [self.scale.low, self.scale.high], margin=0.02)


def _scale_of(scores: Array) -> Scale:
    low, high = float(scores.min()), float(scores.max())
    rough = max((high - low or abs(high) or 1) / 60, 3e-13 * max(abs(low), abs(high)))
    step = round_step(rough, (1, 2, 5))
    first, last = snapped(low - step, step, math.floor), snapped(high + step, step, math.ceil)
    return Scale(first, last, step, snapped(float(np.median(scores)), step))


class Sampled(Scored):
    n = IntSlider(
        "Patients", 20, 2000, default=100, log=True, place="more", when=lambda s: s.simulated
    )
    ill = IntSlider(
        "Share who are ill", 1, 90, default=40, unit="%", place="more", when=lambda s: s.simulated
    )
    seed = Seed(default=8, when=lambda s: s.simulated or "pairs" in s.controls)

    @cached_property
    def cases(self) -> Cases:
        if not self.simulated:
            return super().cases
        ill = max(1, round(self.n * self.ill / 100))
        labels, scores = NormalScores(self.separation).sample(ill, self.n - ill, rng=self.seed)
        return Cases(labels, scores, title=f"{self.n:,} simulated patients, one mark each")


class Cut(Scored):
    threshold = Slider(
        "Threshold",
        lambda s: s.scale.low,
        lambda s: s.scale.high,
        default=lambda s: s.scale.middle,
        step=lambda s: s.scale.step,
        resets_on=("data", "score", "flip"),
        help="A score at or above it is flagged as positive.",
    )

    @property
    def cut(self) -> float:
        """0.6, not 0.6000000000000001, which would clear a score of exactly 0.6."""
        return float(f"{self.threshold:.15g}")


def cases_code(s: Scored, imports: str) -> str:
    positives, negatives = both_classes(s.cases.labels, s.cases.scores)
    return code(
        f"import numpy as np\n{imports}",
        f"positives = {array_code(positives)}\nnegatives = {array_code(negatives)}",
        """
        scores = np.append(positives, negatives)
        labels = np.arange(scores.size) < positives.size
        """,
    )
