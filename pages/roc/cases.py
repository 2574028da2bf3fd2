"""The scored cases that every view shares: simulated patients, or two columns of a table."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.controls.steps import snapped
from components.data import Column, ColumnChoice, DataChoice, Table, rows_of
from components.data.classes import OutcomeChoice, yes_choice, yes_of
from components.data.table import NO_AND_YES
from components.export import array_code, code
from components.figures import Axis
from components.figures.ruler import Ruler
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


def _textbook(title: str, labels: list[int], scores: list[float]) -> Table:
    columns = {
        "score": Column("Model score", np.array(scores)),
        "outcome": Column("Outcome", np.array(labels, dtype=float), NO_AND_YES),
    }
    return Table(title, "A made-up example, small enough to work by hand.", columns)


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
    outcome = OutcomeChoice("True class", "group")
    score = _ScoreChoice("Score", besides=("outcome",))
    positive = yes_choice("Class that counts as positive")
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
        value, name = yes_of(outcome, self.positive)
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
    def ruler(self) -> Ruler:
        """For the threshold. On a table, it runs from flagging all to flagging none."""
        with suppress(NoAnswer):
            if not self.simulated:
                return Ruler.beyond(self.cases.scores, steps=60)
        return Ruler(0.0, 100.0, 1.0)

    @property
    def middle(self) -> float:
        with suppress(NoAnswer):
            if not self.simulated:
                return snapped(float(np.median(self.cases.scores)), self.ruler.step)
        return 45.0

    @property
    def axis(self) -> Axis:
        title = "Test score (points)" if self.simulated else self.cases.score_name
        return Axis.around(title, [self.ruler.low, self.ruler.high], margin=0.045)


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
        lambda s: s.ruler.low,
        lambda s: s.ruler.high,
        default=lambda s: s.middle,
        step=lambda s: s.ruler.step,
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
