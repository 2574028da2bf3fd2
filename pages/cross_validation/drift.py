"""View 4: a model that passes on rows from its own period can fail on the months after."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import IntSlider, Seed, Settings
from components.data import Column, ColumnChoice, ColumnsChoice, DataChoice, rows_of
from components.data.design import Design, Term, design_of
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import interval, number, sentences, signed
from pages.cross_validation.points import draw_errors, flat_error, naming_the_column
from stats_engine import NoAnswer
from stats_engine.drift import LAST_MONTH, Backtest, backtest, drifting_customers
from stats_engine.results import Array
from stats_engine.two_means import t_test

OBSERVED_MONTHS = 6
_PERIODS = 20
_MOST_DOTS = 200


class History(NamedTuple):
    time: Array
    design: Design
    y: Array
    axis: Axis
    ceiling: float
    title: str = "What is known when"
    note: str = ""


class _TimeChoice(ColumnChoice):
    """It opens on dates or else on numbers that never fall, such as months 1, 2, 3."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        def unsuitability(name: str) -> tuple[bool, ...]:
            column = free[name]
            return not column.time, column.is_label, bool(np.any(np.diff(column.values) < 0))

        return min(free, key=unsuitability, default="")


class Drift(Settings):
    drift = IntSlider(
        "Drift",
        0,
        100,
        default=50,
        step=2,
        unit="%",
        when=lambda s: s.simulated,
        help="How far a second predictor takes over from the first in the course of 40 months.",
    )
    today = IntSlider(
        "“Today”, as a share of the time span",
        35,
        90,
        default=60,
        step=5,
        unit="%",
        place=lambda s: "more" if s.simulated else "main",
    )
    window = IntSlider(
        lambda s: f"Performance window ({'months' if s.simulated else '% of span'})",
        0,
        lambda s: 12 if s.simulated else 25,
        default=lambda s: 6 if s.simulated else 0,
        resets_on=("data",),
        help="How long it takes to learn a row's outcome.",
    )
    data = DataChoice(
        {"shares": {"time": "week", "y": "apple", "predictors": "microsoft,netflix"}},
        others={"simulated": "Simulated customers"},
    )
    time = _TimeChoice("Time")
    y = ColumnChoice("Outcome", besides=("time",))
    predictors = ColumnsChoice("Predictors", most=30, besides=("time", "y"))
    seed = Seed("Draw again")

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @cached_property
    def history(self) -> History:
        if self.simulated:
            axis = Axis("Month in which the prediction is made", -1, LAST_MONTH + 1)
            time, x, y = drifting_customers(self.drift / 100, rng=self.seed)
            return History(time, Design(x, (Term("x1"), Term("x2"))), y, axis, 760)
        rows = rows_of(self, "time", "y", "predictors")
        time, y, *values = rows.values
        if np.ptp(time) == 0:
            raise NoAnswer("Every row has the same time, so none comes later than the others.")
        axis = Axis.around(rows.columns[0].label, time, margin=0.02)
        design = design_of(rows.columns[2:], values)
        return History(time, design, y, axis, 3 * flat_error(y), rows.columns[1].label, rows.note)

    @property
    def dates(self) -> tuple[float, float]:
        """Today and the performance window, in the units of time."""
        first, span = float(self.history.time.min()), float(np.ptp(self.history.time))
        window = self.window if self.simulated else span * self.window / 100
        return first + span * self.today / 100, window


def backtest_of(s: Drift) -> Backtest:
    (today, window), history = s.dates, s.history
    with naming_the_column(history.design):
        x = history.design.matrix
        return backtest(history.time, x, history.y, today=today, window=window, rng=s.seed)


def drift(s: Drift) -> Scene:
    found, figure = backtest_of(s), Figure()
    inside, later = found.in_time.error, found.out_of_time.error
    history = s.history
    up = HEIGHT if s.simulated else Axis.around("", history.y)
    top, errors = figure.stack(
        history.axis,
        [
            (history.title, 0.34, up),
            ("Mean squared error on held-out rows", 0.66, Axis("", 0, history.ceiling)),
        ],
    )
    (_draw_windows if s.simulated else _draw_outcomes)(top, s)
    off_scale = _draw_periods(errors, s, found)
    return Scene(
        figure,
        reading=_reading(s, found),
        keys=[
            Key("In-time error", number(inside), Colour.SAMPLE),
            Key("Out-of-time error", number(later), Colour.EXTREME),
        ],
        numbers={"in_time_error": inside, "out_of_time_error": later},
        note=sentences(
            s.simulated
            and "The model predicts a customer's spending in the performance window from their "
            f"behaviour in the observation window, the {OBSERVED_MONTHS} months before.",
            s.window and "Rows in the grey gap have no outcome yet, so go unused.",
            off_scale and "▲ is off the scale.",
            not s.simulated
            and history.y.size > _MOST_DOTS
            and "Only some rows are drawn; all count.",
            history.note,
        ),
    )


def _draw_windows(panel: Panel, s: Drift) -> None:
    """The last row that can be learned from, and the first that is really new."""
    today, window = s.dates
    for at, y, name, colour in (
        (today - window, 0.5, "last row known", Colour.SAMPLE),
        (today, 0.17, "first new row", Colour.EXTREME),
    ):
        panel.band([at - OBSERVED_MONTHS, at], y - 0.11, y + 0.11, colour, opacity=0.15, outline=1)
        panel.band([at, at + window], y - 0.11, y + 0.11, colour, opacity=0.75)
        panel.points(at, y, Colour.THEORY, size=7)
        panel.label(at - OBSERVED_MONTHS, y, f"{name} ", colour, "left")
    panel.segments((today, today), (0, 0.68), Colour.THEORY)
    panel.label(today - window, 0.84, "observation", Colour.MUTED, "left")
    if window:
        panel.label(today - window, 0.84, "performance window", Colour.SAMPLE, "right")


def _draw_outcomes(panel: Panel, s: Drift) -> None:
    drawn, today = evenly_ranked(s.history.time, _MOST_DOTS), s.dates[0]
    time, y = s.history.time[drawn], s.history.y[drawn]
    panel.vline(today, Colour.THEORY, width=2, dash="solid")
    panel.points(time[time <= today], y[time <= today], Colour.SAMPLE, size=5)
    panel.points(time[time > today], y[time > today], Colour.EXTREME, size=5, symbol="square")


def _draw_periods(panel: Panel, s: Drift, found: Backtest) -> bool:
    (today, window), time, off_scale = s.dates, s.history.time, False
    edges = np.linspace(time.min(), time.max(), _PERIODS + 1)
    panel.band([today - window, today], 0, panel.y.high, Colour.MUTED, opacity=0.15)
    panel.vline(today, Colour.THEORY, width=2, dash="solid")
    panel.label(today, panel.y.at(0.93), "today ", Colour.THEORY, "left")
    for scored, ends, name, colour, symbol in (
        (found.in_time, (edges[0], today - window), "in time", Colour.SAMPLE, "circle"),
        (found.out_of_time, (today, edges[-1]), "out of time", Colour.EXTREME, "square"),
    ):
        panel.line(ends, [scored.error] * 2, colour, width=2.5)
        off_scale |= draw_errors(panel, *scored.by_period(edges), colour, symbol, 8)
        height = min(scored.error + 0.05 * panel.y.span, panel.y.at(0.75))
        panel.label(ends[0], height + 0.05 * panel.y.span, f" {name}", colour, "right")
    return off_scale


def _reading(s: Drift, found: Backtest) -> str:
    inside, later = found.in_time, found.out_of_time
    verdict = "Rows close in time tend to be alike, so for a forecast go by the second."
    if s.simulated:
        gap = t_test(inside.squares, later.squares).lift
        meaning = "no clear sign of drift"
        if gap.interval.low > 0:
            meaning = "the model has gone stale, and a random split could not show it"
        if not s.drift and not gap.interval.covers(0):
            meaning = "with no drift, that is a fluke"
        change = f"{signed(gap.estimate)} (95% interval {interval(*gap.interval)})"
        verdict = f"The change is {change}: {meaning}."
    return sentences(
        f"On {inside.time.size:,} rows held out at random from the training period (in time), the "
        f"error is {number(inside.error)}.",
        f"On the {later.time.size:,} rows after today (out of time), the same model's error is "
        f"{number(later.error)}.",
        verdict,
    )
