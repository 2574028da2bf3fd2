"""View 3: two models on the same folds, by the paired t test and by its correction."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings, Switch, Typed
from components.data import OWN, Column, ColumnChoice, ColumnsChoice, DataChoice, Table, rows_of
from components.data.design import Design, outcome_and_design
from components.figures import Axis, Colour, Figure
from components.figures.strip import jitter
from components.scene import Key, Scene
from components.wording import chance, interval, number, p_text, sentences, signed
from pages.cross_validation.points import naming_the_column
from stats_engine.linear_fits import least_squares_against_ridge, textbook_regression
from stats_engine.model_comparison import MOST_REPEATS, Comparison, compare_scores
from stats_engine.results import Array
from stats_engine.splits import assign_folds

ALPHA = 0.05
# Up to this many numbers in all the fits, the work is quick enough to show at once.
_QUICK = 1_000_000
_SPLIT = 0.45
_TEXTBOOK_COLUMNS = [f"x{place}" for place in range(1, 16)]


def _textbook() -> Table:
    x, y = textbook_regression()
    columns = {name: Column(name, each) for name, each in zip(_TEXTBOOK_COLUMNS, x.T, strict=True)}
    source = "Simulated by scikit-learn's make_regression: 200 rows; 8 of 15 predictors matter."
    return Table("15 predictors", source, {"y": Column("y", y), **columns})


class Compare(Settings):
    repeats = IntSlider(
        "Repeats of the cross-validation",
        1,
        MOST_REPEATS,
        default=1,
        help="Each repeat shuffles the same rows into new folds.",
    )
    show = Choice("Show", {"test": "One comparison", "alarms": "False alarms"}, buttons=True)
    learner = Choice(
        "Both models are",
        {"neighbour": "Jumpy: copy the nearest row", "line": "Steady: a straight line"},
        when=lambda s: not s.testing,
    )
    k = Choice("Folds k", {k: k for k in ("2", "5", "10", "20")}, default="10", place="more")
    penalty = Typed(
        "Ridge penalty λ", 0.001, 1e9, default=10.0, place="more", when=lambda s: s.testing
    )
    scale = Switch(
        "Standardise inside each fold",
        default=lambda s: s.data != "textbook",
        place="more",
        when=lambda s: s.testing,
        resets_on=("data",),
    )
    data = DataChoice(
        {
            "textbook": {"y": "y", "predictors": ",".join(_TEXTBOOK_COLUMNS)},
            "diabetes": {
                "y": "progression",
                "predictors": "bmi,age,pressure,sex,cholesterol,ldl,hdl,ratio,triglycerides,sugar",
            },
            "penguins": {"y": "mass", "predictors": "flipper,bill,depth,species,sex"},
        },
        loaders={"textbook": _textbook},
        when=lambda s: s.testing,
    )
    y = ColumnChoice("Outcome")
    predictors = ColumnsChoice("Predictors", most=30, besides=("y",))
    seed = Seed("Draw again", default=42)

    @property
    def testing(self) -> bool:
        return self.show == "test"

    @property
    def folds(self) -> int:
        return int(self.k)

    @cached_property
    def model(self) -> tuple[Array, Design]:
        return outcome_and_design(rows_of(self, "y", "predictors"))


def _one_run(s: Compare, seed: int) -> Array:
    y, design = s.model
    fold = assign_folds(y.size, s.folds, rng=seed)
    with naming_the_column(design):
        return least_squares_against_ridge(
            design.matrix, y, fold, penalty=s.penalty, standardise=s.scale
        )


@lru_cache(maxsize=200)
def _built_in_run(given: frozenset[tuple[str, str]], seed: int) -> Array:
    """Kept, so that the slider only adds repeats to those already made."""
    return _one_run(Compare(dict(given)), seed)


def errors_of(s: Compare) -> Iterator[Array]:
    """The fold errors so far: a row for least squares, and one for ridge."""
    given = frozenset(item for item in s.given.items() if item[0] != "repeats")
    is_slow, runs = s.model[1].matrix.size * s.folds * s.repeats > _QUICK, []
    for seed in range(s.seed, s.seed + s.repeats):
        runs.append(_one_run(s, seed) if s.data == OWN else _built_in_run(given, seed))
        if is_slow or len(runs) == s.repeats:
            yield np.hstack(runs)


def comparison_of(s: Compare, errors: Array) -> Comparison:
    return compare_scores(errors[0], errors[1], test_over_train=1 / (s.folds - 1))


def one_comparison(s: Compare) -> Iterator[Scene]:
    for errors in errors_of(s):
        found, figure = comparison_of(s, errors), Figure()
        plain, corrected = found.plain, found.corrected
        _draw_pairs(figure, errors[:, : s.folds], s.repeats)
        _draw_differences(figure, found, comparison_of(s, errors[:, : s.folds]))
        ols, ridge = errors.mean(axis=1).tolist()
        yield Scene(
            figure,
            reading=_reading(s, found),
            keys=[
                Key("Least squares' error", number(ols), Colour.SAMPLE),
                Key("Ridge's error", number(ridge), Colour.SAMPLE),
                Key("Plain p", chance(plain.p_value), Colour.EXTREME),
                Key("Corrected p", chance(corrected.p_value), Colour.THEORY),
            ],
            numbers={
                "error_least_squares": ols,
                "error_ridge": ridge,
                "t_plain": plain.t,
                "p_plain": plain.p_value,
                "t_corrected": corrected.t,
                "p_corrected": corrected.p_value,
            },
            note=sentences(
                "Errors are mean squared errors. Ridge is least squares with its slopes shrunk "
                "towards 0.",
                np.abs(found.differences).max() > figure.panels[1].x.high
                and "Some differences are off the scale.",
                rows_of(s, "y", "predictors").note,
            ),
            progress=errors.shape[1] / (s.folds * s.repeats),
        )


def _draw_pairs(figure: Figure, errors: Array, repeats: int) -> None:
    folds = np.arange(errors.shape[1]) + 1
    ticks = {float(fold): str(fold) for fold in folds[:: 1 + (folds.size > 10)]}
    across = Axis("Fold" + " (first repeat)" * (repeats > 1), 0.4, folds.size + 0.6, ticks=ticks)
    title = "Both models face the same folds"
    panel = figure.panel(
        across, Axis("Error", 0, 1.35 * errors.max()), title=title, box=(0, 1, 0, _SPLIT)
    )
    panel.segments((folds, folds), (errors[0], errors[1]), Colour.MUTED, width=1.5)
    panel.points(folds, errors[0], Colour.SAMPLE, size=9)
    panel.points(folds, errors[1], Colour.SAMPLE, size=10, symbol="diamond-open")
    panel.label(across.low, panel.y.at(0.9), "● least squares", Colour.SAMPLE, "right")
    panel.label(across.high, panel.y.at(0.9), "◇ ridge", Colour.SAMPLE, "left")


def _draw_differences(figure: Figure, found: Comparison, first: Comparison) -> None:
    """The axis comes from the first repeat, so that it holds still as more are added."""
    reach = 1.25 * float(np.abs([*first.differences, *first.corrected.interval]).max())
    axis = Axis("← least squares better · difference · ridge better →", -reach, reach)
    title = f"The {found.differences.size} differences, and 95% intervals"
    panel = figure.panel(axis, title=title, box=(0, 1, _SPLIT, 1))
    panel.vline(0, Colour.MUTED)
    y = 0.66 + 0.28 * jitter(np.arange(found.differences.size))
    panel.points(found.differences, y, Colour.MUTED, size=7)
    for test, height, name, colour in (
        (found.plain, 0.43, "plain", Colour.EXTREME),
        (found.corrected, 0.16, "corrected", Colour.THEORY),
    ):
        panel.bracket(*test.interval, height, colour, width=3)
        panel.points(test.gap, height, colour, size=9)
        if first.plain.gap < 0:
            panel.label(max(test.interval.high, 0), height, f" {name}", colour, "right")
        else:
            panel.label(min(test.interval.low, 0), height, f"{name} ", colour, "left")


def _reading(s: Compare, found: Comparison) -> str:
    plain, corrected = found.plain, found.corrected
    verdict = "Neither test finds a clear difference, which does not show that there is none."
    if corrected.p_value <= ALPHA:
        verdict = f"Even so, the evidence favours {'ridge' if plain.gap > 0 else 'least squares'}."
    elif plain.p_value <= ALPHA:
        verdict = "So the plain test's “significant” result is not to be trusted."
    return sentences(
        f"The mean difference in error, least squares − ridge, is {signed(plain.gap)} (95% "
        f"interval {interval(*plain.interval)}; paired t test, {p_text(plain.p_value)}).",
        f"But the {found.differences.size} differences share rows, so are not independent: "
        f"corrected, it is {interval(*corrected.interval)} ({p_text(corrected.p_value)}).",
        verdict,
    )
