"""The Predictors view: add them one at a time, and watch the odds ratios and AIC."""

import math

import numpy as np

from components.figures import Axis, Colour, Figure
from components.figures.strip import evenly_ranked, jitter
from components.scene import Grid, Key, Scene
from components.wording import beside, chance, number, percent, sentences
from pages.logistic.model import Model, Predictors, terms_in
from pages.logistic.outcome import odds_ratio_texts
from stats_engine.diagnostics import variance_inflation
from stats_engine.least_squares import least_squares
from stats_engine.logistic import sigmoid

_MOST_DOTS = 100
_MOST_INTERVALS = 10
_RATIOS = Axis(
    "Odds ratio, with its 95% interval (1 is no effect)",
    -math.log(200),
    math.log(200),
    ticks={math.log(ratio): f"{ratio:g}" for ratio in (0.01, 0.1, 1, 10, 100)},
)


def predictors(s: Predictors) -> Scene:
    figure, (count, model, advice) = Figure(), s.furthest()
    if advice:
        _draw_chances(figure, s, model, f"The model before “{s.label(count + 1)}”", bottom=1)
        warning = f"No fit once “{s.label(count + 1)}” is added"
        figure.panels[0].label(0.5, 1, warning, Colour.EXTREME, "centre")
        return Scene(figure, advice, note=s.note)
    fit, y = model.fit, s.outcomes[0]
    split = 0.38 if terms_in(s.rows) > 5 else 0.52
    _draw_chances(figure, s, model, "", bottom=split)
    off_chart = _draw_ratios(figure, s, model, top=split)
    numbers = {"log_likelihood": fit.log_likelihood, "aic": fit.aic, "log_loss": fit.log_loss}
    numbers["training_accuracy"] = fit.training_accuracy
    numbers |= {f"slope_{i}": b.estimate for i, b in enumerate(fit.coefficients) if i}
    keys = [
        Key("Log-likelihood", beside(fit.log_likelihood, 1)),
        Key("AIC", beside(fit.aic, 1)),
        Key("Log loss", number(fit.log_loss)),
        Key("Right on these same rows", percent(fit.training_accuracy)),
    ]
    note = sentences(
        "An odds ratio is what the step beside its name multiplies the odds by. Lower AIC and log "
        "loss are better.",
        model.design.note,
        _crowding(model),
        off_chart and "An arrowhead is off the chart.",
        max(y.sum(), y.size - y.sum()) > _MOST_DOTS and "Only some rows are drawn.",
        len(model.names) > _MOST_INTERVALS and f"The first {_MOST_INTERVALS} ratios are drawn.",
        s.note,
    )
    return Scene(figure, _reading(s, model), keys, numbers, note, grid=_grid(s, model))


def _draw_chances(figure: Figure, s: Predictors, model: Model, title: str, bottom: float) -> None:
    (y, names), chances = s.outcomes, sigmoid(model.fit.fitted_log_odds)
    across = Axis(f"Each row's fitted chance of {names.event}", -0.02, 1.02, percent=True)
    up = Axis("", -0.1, 2.1, ticks={0.45: "no", 1.55: "yes"})
    panel = figure.panel(across, up, title=title, box=(0, 1, 0, bottom))
    panel.vline(0.5, Colour.MUTED, width=1)
    for label, symbol in (1, "circle"), (0, "circle-open"):
        rows = np.flatnonzero(y == label)
        # Rows chosen by their place in the table, so that the same dots move as predictors enter.
        rows = rows[evenly_ranked(rows.astype(float), _MOST_DOTS)]
        heights = 1.1 * label + 0.9 * jitter(np.arange(rows.size))
        panel.points(chances[rows], heights, Colour.SAMPLE.faded(0.6), size=5, symbol=symbol)


def _draw_ratios(figure: Figure, s: Predictors, model: Model, top: float) -> bool:
    """Returns whether any lies beyond the axis."""
    names = model.names[:_MOST_INTERVALS]
    # Room for the terms still to come, so that each keeps its row.
    room = terms_in(s.rows)
    rows = Axis("", 0.5 - min(max(room, 4), _MOST_INTERVALS), 0.9, ticks=False)
    panel = figure.panel(_RATIOS, rows, box=(0, 1, top, 1))
    panel.vline(0, Colour.MUTED, width=1)
    waiting = range(s.entered + 1, len(s.predictors) + 1)
    for place, count in zip(range(len(names), _MOST_INTERVALS), waiting, strict=False):
        name = _short(s.label(count).partition(" (")[0])
        panel.label(0.1, -place, f"to come: {name}", Colour.MUTED, "right")
    if not names:
        return False
    slopes = zip(model.fit.coefficients[1 : len(names) + 1], model.steps, strict=False)
    logs = np.array([step * np.array([b.estimate, *b.interval]) for b, step in slopes])
    (middle, low, high), y = (
        np.clip(logs.T, panel.x.at(0.015), panel.x.at(0.985)),
        -np.arange(len(names), dtype=float),
    )
    panel.segments((low, high), (y, y), Colour.SAMPLE, width=2.5)
    for drawn, symbol in (
        (middle == logs[:, 0], "square"),
        (middle > logs[:, 0], "triangle-left"),
        (middle < logs[:, 0], "triangle-right"),
    ):
        panel.points(middle[drawn], y[drawn], Colour.SAMPLE, size=9, symbol=symbol)
    for name, start, end, row in zip(names, low, high, y, strict=True):
        # On whichever side has more room.
        if start + end > 0:
            panel.label(min(start, 0) - 0.1, row, _short(name), Colour.THEORY, "left")
        else:
            panel.label(max(end, 0) + 0.1, row, _short(name), Colour.THEORY, "right")
    return bool((middle != logs[:, 0]).any())


def _short(name: str) -> str:
    """On a phone, a longer name would cover its own interval. The table has it in full."""
    return name if len(name) <= 25 else f"{name[:16].rstrip()}…{name[-6:]}"


def _grid(s: Predictors, model: Model) -> Grid:
    rows = [
        (name, *odds_ratio_texts(slope, step, 3), chance(slope.p_value))
        for name, slope, step in zip(
            model.names, model.fit.coefficients[1:], model.steps, strict=True
        )
    ]
    header = "Predictor", "Odds ratio", "95% interval", "p"
    return Grid(header, rows, "With the other predictors held still" if s.entered > 1 else "")


def _crowding(model: Model) -> str:
    design, y = model.design, model.fit.outcomes
    if len(design.terms) < 2:
        return ""
    inflation = variance_inflation(least_squares(design.matrix, y))
    return sentences(
        inflation.max() > 20
        and f"Collinearity: the others all but determine “{design.names[inflation.argmax()]}”, so "
        "its own odds ratio is hard to pin down.",
        min(y.sum(), y.size - y.sum()) < 5 * len(design.terms)
        and "The rarer outcome has few rows for this many terms, so the intervals are rough.",
    )


def _reading(s: Predictors, model: Model) -> str:
    fit, (y, names) = model.fit, s.outcomes
    if not s.entered:
        return (
            f"With no predictors, every row is a toss of one coin, whose best chance of "
            f"{names.event} is the share in the data: {percent(y.mean(), 4)}. This is the model "
            "that each predictor has to beat."
        )
    before = s.model(s.entered - 1).fit
    gain, change = max(0, fit.log_likelihood - before.log_likelihood), fit.aic - before.aic
    gained = f"{gain:,.2f}" if gain >= 0.01 else "under 0.01"
    verdict = "it earns its place" if change < 0 else "it does not earn its place"
    if abs(change) < 1:
        verdict = "it is too close to call"
    return sentences(
        f"Adding “{s.label(s.entered)}” raises the log-likelihood by {gained}. After a charge of "
        f"2 for each new coefficient, AIC {'falls' if change < 0 else 'rises'} by "
        f"{abs(change):,.2f}, so {verdict}.",
        s.entered > 1 and "An odds ratio compares rows that are alike in the other predictors.",
    )
