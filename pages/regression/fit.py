"""The first view: the least-squares line, and how sure it is."""

import numpy as np

from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import (
    beside,
    chance,
    interval,
    level,
    number,
    percent,
    plain,
    sentences,
)
from pages.regression.fit_figure import draw_fit
from pages.regression.fit_settings import Fit, regression_of, truth_of
from pages.regression.marks import r_squared_text, unanswered
from stats_engine import NoAnswer
from stats_engine.least_squares import least_squares
from stats_engine.regression import Regression


def fit(s: Fit) -> Scene:
    figure = Figure()
    panel = figure.panel(s.source.across, s.source.up)
    try:
        result = regression_of(s)
    except NoAnswer as advice:
        return unanswered(figure, s, advice, lost=("Interval", "p-value"))

    numbers = _numbers(s, result)
    draw_fit(panel, s, result, numbers)
    note = sentences(_small_print(s, result, numbers), s.note(panel))
    return Scene(figure, _reading(s, result, numbers), _keys(s, result), numbers, note)


def _numbers(s: Fit, result: Regression) -> dict[str, float]:
    slope, x, y = result.slope, s.scatter.x, s.scatter.y
    numbers = {
        "slope": slope.estimate,
        "intercept": result.fit.intercept,
        "standard_error": slope.se,
        "slope_low": slope.interval.low,
        "slope_high": slope.interval.high,
        "t": slope.t,
        "p": slope.p_value,
        "r_squared": result.r_squared,
        "residual_sd": result.residual_sd,
    }
    if s.bands == "both":
        numbers["share_in_mean_band"] = float(result.mean_band(x).covers(y).mean())
        numbers["share_in_new_point_band"] = float(result.prediction_band(x).covers(y).mean())
    if s.predict:
        numbers["prediction"] = float(result.fit.predict(s.at)[0])
        numbers["mean_low"], numbers["mean_high"] = result.mean_band(s.at).at(0)
        numbers["new_low"], numbers["new_high"] = result.prediction_band(s.at).at(0)
    if s.swap:
        numbers["slope_of_x_on_y"] = least_squares(y, x).slope
    return numbers


def _keys(s: Fit, result: Regression) -> list[Key]:
    slope, sure = result.slope, level(result.confidence)
    keys = [
        Key("Slope", number(slope.estimate), Colour.SAMPLE),
        Key(f"{sure} interval", interval(*slope.interval), Colour.SAMPLE),
        Key("R²", r_squared_text(result.r_squared)),
        Key("p-value", chance(slope.p_value)),
    ]
    if s.predict:
        for name, band in ("Mean", result.mean_band), ("New point", result.prediction_band):
            ends = interval(*band(s.at).at(0))
            keys.append(Key(f"{name} at x = {plain(s.at)}", ends, Colour.THEORY))
    return keys


def _reading(s: Fit, result: Regression, numbers: dict[str, float]) -> str:
    slope, sure = result.slope, level(result.confidence)
    x, y = ("x", "y") if s.simulated else (f"“{axis.title}”" for axis in s.source[2:4])
    way = "lower" if slope.estimate < 0 else "higher"
    effect = (
        f"On average {y} is {number(abs(slope.estimate))} {way} for each extra unit of {x} "
        f"({sure} interval for the slope: {interval(*slope.interval)})."
    )
    return sentences(effect, _verdict(s, result), _layer_reading(s, result, numbers))


def _layer_reading(s: Fit, result: Regression, numbers: dict[str, float]) -> str:
    if s.swap:
        return (
            f"Predicting x from y gives another line, of {number(numbers['slope_of_x_on_y'])} x "
            "per unit of y: the two slopes multiply to R², not to 1."
        )
    if s.predict:
        return "A new point (thin bar) is less certain than the mean (thick bar)."
    if s.bands == "both":
        return (
            f"The inner band holds {percent(numbers['share_in_mean_band'])} of the points, "
            f"and the outer {percent(numbers['share_in_new_point_band'])}."
        )
    return f"The line accounts for {percent(result.r_squared)} of the variance of y (R²)."


def _verdict(s: Fit, result: Regression) -> str:
    truth = truth_of(s)
    if truth is None:
        return ""
    true_slope = f"the true slope, {plain(truth.slope)}"
    if result.slope.interval.covers(truth.slope):
        return f"That interval holds {true_slope}."
    if s.points:
        return f"With your changes, that interval misses {true_slope}."
    return f"That interval misses {true_slope}, as {level(1 - result.confidence)} of them do."


def _small_print(s: Fit, result: Regression, numbers: dict[str, float]) -> str:
    sign = "−" if numbers["slope"] < 0 else "+"
    intercept = beside(numbers["intercept"], result.residual_sd)
    slope = beside(abs(numbers["slope"]), result.residual_sd / max(np.abs(s.scatter.x)))
    return sentences(
        f"The line with the least squared misses is y = {intercept} (the intercept) {sign} {slope} "
        f"x. The slope's standard error is {number(result.slope.se)}, so t = "
        f"{number(result.slope.t)}; p is the chance of a t this extreme if the true slope were 0.",
        s.simulated and s.bands == "mean" and "More settings has a band for new points.",
        s.predict
        and not s.scatter.x.min() <= s.at <= s.scatter.x.max()
        and "This x is outside the data, where nothing shows that the line still holds.",
    )
