"""The Logs view: four forms of one line, how to read each, and how to undo a log."""

import math
from contextlib import suppress
from functools import cached_property

import numpy as np

from components.controls import Choice, Edits, Seed, Settings, Slider
from components.controls.steps import round_step, snapped
from components.data import OWN, Column, ColumnChoice, DataChoice, Table, rows_of
from components.figures import Axis, Colour, Figure, Panel
from components.figures.scatter import Scatter
from components.scene import Key, Scene
from components.wording import beside, counted, interval, number, plain, sentences
from stats_engine import NoAnswer
from stats_engine.log_models import LogModel, growth, log_model
from stats_engine.results import Array

# Each names y first, then x.
FORMS = {
    "linear": "y on x",
    "log-linear": "log y on x",
    "linear-log": "y on log x",
    "log-log": "log y on log x",
}
RISE = 0.1
_SIMULATED_ROWS = 200


def _textbook() -> Table:
    y = [3.51, 2.75, 4.58, 9.9, 8.66, 8.32, 10.04, 13.5, 7.9, 18.61, 43.23, 20.31, 36.5, 80.33]
    columns = {"time": Column("Time", np.arange(1.0, 15)), "size": Column("Size", np.array(y))}
    return Table("14 sizes over time", "A made-up example, in arbitrary units.", columns)


def _loss() -> Table:
    x, y = growth(40, 0.4, rng=1)
    columns = {"years": Column("Years trading", x), "profit": Column("Profit (thousands)", y - 12)}
    return Table("Profits and losses", "Simulated: 40 shops, some of which lose money.", columns)


def _scale(s: "Logs") -> tuple[float, float, float]:
    """Round bounds within the data's x, and a round step."""
    with suppress(NoAnswer):
        low, high = float(s.points[0].min()), float(s.points[0].max())
        if high - low > 1e-12 * abs(high):
            step = round_step((high - low) / 30)
            return snapped(low, step, math.ceil), snapped(high, step, math.floor), step
    return 1.0, 10.0, 0.1


def _opening_x(s: "Logs") -> float:
    low, high, step = _scale(s)
    return snapped(low + 0.75 * (high - low), step)


def _opening_form(s: "Logs") -> str:
    with suppress(NoAnswer):
        if s.data == OWN and s.points[1].min() <= 0:
            return "linear"
    return "log-linear"


class Logs(Settings):
    at = Slider(
        "Predict at x",
        lambda s: _scale(s)[0],
        lambda s: _scale(s)[1],
        default=_opening_x,
        step=lambda s: _scale(s)[2],
        resets_on=("data", "x"),
    )
    form = Choice("Fit a straight line of", FORMS, default=_opening_form, resets_on=("data",))
    spread = Slider(
        "Noise (SD of log y)", 0.1, 1.5, default=0.5, step=0.05, when=lambda s: s.data == "growth"
    )
    data = DataChoice(
        {
            "countries": {"x": "life", "y": "gdp"},
            "tips": {"x": "bill", "y": "tip"},
            "sizes": {"x": "time", "y": "size"},
            "profits": {"x": "years", "y": "profit"},
        },
        others={"growth": "Simulated growth"},
        loaders={"sizes": _textbook, "profits": _loss},
    )
    x = ColumnChoice("Predictor x")
    y = ColumnChoice("Outcome y", besides=("x",))
    seed = Seed(default=8, when=lambda s: s.data == "growth")

    @cached_property
    def points(self) -> tuple[Array, ...]:
        if self.data == "growth":
            return growth(_SIMULATED_ROWS, self.spread, rng=self.seed)
        return rows_of(self, "x", "y").values

    @cached_property
    def model(self) -> LogModel:
        log_x, log_y = self.form.endswith("log"), self.form.startswith("log")
        return log_model(*self.points, log_x=log_x, log_y=log_y)


def numbers_of(s: Logs) -> dict[str, float]:
    model, line = s.model, s.model.line
    numbers = {
        "intercept": line.fit.intercept,
        "slope": line.slope.estimate,
        "standard_error": line.slope.se,
        "r_squared": line.r_squared,
        "prediction": float(model.predict(s.at)[0]),
    }
    if model.log_y:
        numbers["mean_if_normal"] = numbers["prediction"] * model.normal_factor
        numbers["mean_by_smearing"] = numbers["prediction"] * model.smearing_factor
    return numbers


def _axes(s: Logs) -> tuple[Axis, Axis, Axis]:
    """For x, for y, and for y as it is fitted."""
    if s.data == "growth":
        up = Axis("Outcome y", -5, 160)
        return Axis("Predictor x", 0.5, 10.5), up, Axis("log y", -1, 7) if s.model.log_y else up
    (x, y), (x_column, y_column) = s.points, rows_of(s, "x", "y").columns
    up = Axis.around(f"y: {y_column.label}", y, s.model.predict([x.min(), x.max()]), margin=0.1)
    fitted = Axis.around("log y", np.log(y), margin=0.1) if s.model.log_y else up
    return Axis.around(f"x: {x_column.label}", x), up, fitted


def logs(s: Logs) -> Scene:
    (x, y), model, numbers, figure = s.points, s.model, numbers_of(s), Figure()
    across, up, fitted_up = _axes(s)
    drawn, grid = Scatter(x, y, Edits()).drawn, np.linspace(x.min(), x.max(), 120)
    ink, size = Colour.SAMPLE.faded(0.35 if x.size > 50 else 0.6), 5 if x.size > 50 else 8

    u, v = model.line.fit.predictors[:, 0], np.log(y) if model.log_y else y
    fitted_across = Axis.around("log x" if model.log_x else "Predictor x", u)
    straight = figure.panel(fitted_across, fitted_up, title="As fitted", box=(0, 0.42, 0, 1))
    straight.points(u[drawn], v[drawn], ink, size=size)
    ends, place = np.array([u.min(), u.max()]), math.log(s.at) if model.log_x else s.at
    straight.line(ends, model.line.fit.predict(ends), Colour.SAMPLE, width=3)
    straight.points(place, model.line.fit.predict(place), Colour.SAMPLE, size=13)

    panel = figure.panel(across, up, title="In the data's own units", box=(0.42, 1, 0, 1))
    panel.points(x[drawn], y[drawn], ink, size=size)
    _draw_curves(panel, s, grid, numbers)
    note = sentences(
        "Logs are natural logs.",
        model.log_y
        and "R² is for log y, so it cannot be set against an R² for y. The dashed mean uses "
        "smearing: it scales by the average of exp(residual).",
        s.data != "growth" and rows_of(s, "x", "y").note,
        drawn.size < x.size and f"{drawn.size:,} of the {x.size:,} rows are drawn; all are used.",
        y.max() > up.high
        and f"Above the chart, but still used: {counted(int(np.sum(y > up.high)), 'row')}.",
    )
    return Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, note)


def _draw_curves(panel: Panel, s: Logs, grid: Array, numbers: dict[str, float]) -> None:
    curve, height = s.model.predict(grid), numbers["prediction"]
    panel.vline(s.at, Colour.MUTED, width=1, dash="dot")
    panel.line(grid, curve, Colour.SAMPLE, width=3)
    panel.points(s.at, height, Colour.SAMPLE, size=13)
    panel.grip("at", s.at, height)
    name = "median: exp(line)" if s.model.log_y else "mean"
    if s.model.log_y:
        panel.line(grid, curve * s.model.smearing_factor, Colour.THEORY, dash="dash")
        panel.points(s.at, numbers["mean_by_smearing"], Colour.THEORY, size=12, symbol="diamond")
        panel.label(panel.x.low, panel.y.at(0.96), "◆ mean", Colour.THEORY, "right")
    panel.label(panel.x.low, panel.y.at(0.89), f"● {name}", Colour.SAMPLE, "right")


def _keys(s: Logs, numbers: dict[str, float]) -> list[Key]:
    spread = float(np.ptp(s.points[1])) / 10
    labels = {
        "prediction": ("Median y" if s.model.log_y else "Mean y", Colour.SAMPLE),
        "mean_by_smearing": ("Mean, by smearing", Colour.THEORY),
        "mean_if_normal": ("Mean, if normal", None),
    }
    return [
        Key("Slope", number(numbers["slope"]), Colour.SAMPLE),
        Key(f"R² for {'log y' if s.model.log_y else 'y'}", number(numbers["r_squared"])),
        *(
            Key(label, beside(numbers[name], spread), colour)
            for name, (label, colour) in labels.items()
            if name in numbers
        ),
    ]


def _reading(s: Logs, numbers: dict[str, float]) -> str:
    model, slope = s.model, s.model.line.slope
    # One unit can be far beyond the data, or too little to make any difference.
    finest = _scale(s)[2]
    step = RISE if model.log_x else min(max(1.0, finest), 100 * finest)
    scale, unit = (100, "%") if model.log_y else (1, "")
    change, low, high = (scale * model.change(b, step) for b in (slope.estimate, *slope.interval))
    cause = f"{RISE:.0%}" if model.log_x else f"{plain(step)} unit{'s' * (step != 1)}"
    effect = (
        f"Where x is {cause} higher, y is {number(abs(change))}{unit} "
        f"{'lower' if change < 0 else 'higher'} along the curve "
        f"(95% interval for the change: {interval(low, high)}{unit})."
    )
    if not model.log_y:
        return f"{effect} There is no log of y to undo, so the curve estimates the mean of y."
    return (
        f"{effect} At x = {plain(s.at)}, undoing the log gives {number(numbers['prediction'])}, "
        "which is a median if the noise in log y is symmetric. Smearing puts the mean "
        f"{number(100 * (model.smearing_factor - 1), 3)}% higher, as large values pull it up."
    )
