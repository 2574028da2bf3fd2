"""The Slopes view: the coefficient table, and what "holding the others fixed" does to a slope."""

from contextlib import suppress
from functools import cached_property

import numpy as np

from components.controls import Choice, Edits, Slider
from components.data import DataChoice
from components.figures import Axis, Colour, Figure, Panel
from components.figures.scatter import Scatter
from components.scene import Grid, Key, Scene
from components.wording import chance, interval, number, p_text, sentences
from pages.multiple_regression.model import TABLES, Modelled, column_choices
from stats_engine import NoAnswer
from stats_engine.diagnostics import left_over, variance_inflation
from stats_engine.least_squares import Line, least_squares
from stats_engine.regression import Regression, regress
from stats_engine.results import Array

_SYMBOLS = {"circle": "●", "diamond-open": "◇", "cross": "✚", "square-open": "□"}
_COLOURS = Colour.SAMPLE, Colour.THEORY, Colour.MUTED, Colour.SAMPLE
_TITLES = {0.0: "The data as they are", 100.0: "What the others leave unexplained"}


def _terms(s: Modelled) -> dict[str, str]:
    with suppress(NoAnswer):
        return {str(place): name for place, name in enumerate(s.model[1].names, start=1)}
    return {"1": "The first predictor"}


class Slopes(Modelled):
    held = Slider(
        "Take out what the other predictors explain",
        0.0,
        100.0,
        default=0.0,
        step=2,
        unit="%",
        enabled=lambda s: len(_terms(s)) > 1,
    )
    term = Choice("Predictor to draw", _terms, resets_on=("data", "y", "predictors"))
    data = DataChoice(TABLES | {"advertising": {"y": "sales", "predictors": "budget"}})
    y, predictors = column_choices()

    @property
    def column(self) -> int:
        return int(self.term) - 1

    @cached_property
    def result(self) -> Regression:
        y, design = self.model
        try:
            return regress(design.matrix, y)
        except NoAnswer:
            design.name_the_redundant()
            raise


def numbers_of(s: Slopes) -> dict[str, float]:
    (y, design), result = s.model, s.result
    slope = result.coefficients[1 + s.column]
    return {
        "slope_alone": least_squares(design.matrix[:, s.column], y).slope,
        "slope": slope.estimate,
        "standard_error": slope.se,
        "slope_low": slope.interval.low,
        "slope_high": slope.interval.high,
        "t": slope.t,
        "p": slope.p_value,
        "variance_inflation": float(variance_inflation(result.fit)[s.column]),
        "r_squared": result.r_squared,
        "adjusted_r_squared": result.adjusted_r_squared,
        "aic": result.aic,
    }


def slopes(s: Slopes) -> Scene:
    (y, design), fit, numbers = s.model, s.result.fit, numbers_of(s)
    x, centre = design.matrix[:, s.column], (fit.x_means[s.column], fit.y_mean)
    # Moved back to the means, the residuals fit on the data's own axes.
    x_left, y_left = np.array(left_over(fit, s.column)) + np.array(centre)[:, None]
    figure, share, drawn = Figure(), s.held / 100, Scatter(x, y, Edits()).drawn
    panel = figure.panel(
        Axis.around(design.names[s.column], x, x_left),
        Axis.around(s.rows.columns[0].label, y, y_left, margin=0.14),
        title=_TITLES.get(s.held, "Taking the others out…"),
    )
    across, up = x + share * (x_left - x), y + share * (y_left - y)
    _draw_points(panel, s, across[drawn], up[drawn], drawn, rising=numbers["slope_alone"] > 0)
    ends = np.array([panel.x.low, panel.x.high])
    if share:
        alone = Line(*centre, numbers["slope_alone"])
        panel.line(ends, alone.predict(ends), Colour.MUTED, dash="dash")
        _label_line(panel, alone, "alone", Colour.MUTED, 0.08)
    now = Line(*centre, least_squares(across, up).slope)
    panel.line(ends, now.predict(ends), Colour.SAMPLE, width=3.5)
    _label_line(panel, now, f"slope {number(now.slope)}", Colour.SAMPLE, 0.9)
    keys = [
        Key("Slope alone", number(numbers["slope_alone"]), Colour.MUTED),
        Key("Others held fixed", number(numbers["slope"]), Colour.SAMPLE),
        Key("R²", number(numbers["r_squared"])),
        Key("Adjusted R²", number(numbers["adjusted_r_squared"])),
        Key("AIC", number(numbers["aic"], 5)),
    ]
    note = sentences(
        "Each t is an estimate over its standard error (SE), and p tests a true value of 0.",
        design.note,
        numbers["variance_inflation"] >= 5
        and "This predictor overlaps the others, which multiplies its slope's variance by "
        f"{number(numbers['variance_inflation'], 3)}.",
        s.rows.note,
        drawn.size < y.size and f"{drawn.size:,} of the {y.size:,} rows are drawn; all are used.",
    )
    return Scene(figure, _reading(s, numbers), keys, numbers, note, grid=_table(s))


def _label_line(panel: Panel, line: Line, text: str, colour: Colour, along: float) -> None:
    x = panel.x.at(along)
    y = float(np.clip(line.predict(x), panel.y.at(0.1), panel.y.at(0.85)))
    y += panel.y.span * (0.03 if y > line.y else -0.03)
    panel.label(x, y, text, colour, "above" if y > line.y else "below")


def _draw_points(
    panel: Panel, s: Slopes, x: Array, y: Array, drawn: np.ndarray, *, rising: bool
) -> None:
    """The first category among the predictors gives each of its groups a symbol."""
    for column, values in zip(s.rows.columns[1:], s.rows.values[1:], strict=True):
        if column.levels and len(column.groups) <= len(_SYMBOLS):
            styles = zip(column.groups.items(), _SYMBOLS, _COLOURS, strict=False)
            for place, ((code, name), symbol, colour) in enumerate(styles):
                mine = values[drawn] == code
                panel.points(x[mine], y[mine], colour.faded(0.6), size=6, symbol=symbol)
                corner = panel.x.low if rising else panel.x.high, panel.y.at(0.97 - 0.06 * place)
                panel.label(
                    *corner, f"{_SYMBOLS[symbol]} {name}", colour, "right" if rising else "left"
                )
            return
    panel.points(x, y, Colour.SAMPLE.faded(0.6), size=6 if x.size > 50 else 9)


def _table(s: Slopes) -> Grid:
    rows = [
        [
            name,
            number(b.estimate),
            interval(*b.interval),
            number(b.se, 3),
            number(b.t, 3),
            chance(b.p_value),
        ]
        for name, b in zip(["Intercept", *s.model[1].names], s.result.coefficients, strict=True)
    ]
    header = "Term", "Estimate", "95% interval", "SE", "t", "p"
    return Grid(header, rows, "Each with the others held fixed")


def _reading(s: Slopes, numbers: dict[str, float]) -> str:
    term, outcome = s.model[1].terms[s.column], s.rows.columns[0].label
    step = (
        f"for “{term.level}” than for “{term.baseline}”"
        if term.is_dummy
        else f"for each extra unit of “{term.label}”"
    )
    alone, held = (
        f"{number(abs(numbers[name]))} {'lower' if numbers[name] < 0 else 'higher'}"
        for name in ("slope_alone", "slope")
    )
    doubt = (
        f"(95% interval for the change: {interval(numbers['slope_low'], numbers['slope_high'])}; "
        f"{p_text(numbers['p'])})"
    )
    if len(s.model[1].terms) == 1:
        return f"On average “{outcome}” is {held} {step} {doubt}. Nothing else is held fixed."
    # Alone, a dummy column sets its category against all the other rows.
    first = f"for “{term.level}” than for the rest" if term.is_dummy else step
    return sentences(
        f"Ignoring the other predictors, “{outcome}” averages {alone} {first}.",
        f"With the others held fixed, it is {held}{f' {step}' * term.is_dummy} {doubt}.",
        "The line now has the table's slope."
        if s.held == 100
        else "Slide to 100% to turn the first slope into the second.",
    )
