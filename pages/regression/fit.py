"""The first view: the least-squares line, and how sure it is."""

import numpy as np

from components.controls import Choice, Slider, Switch
from components.controls.settings import Place
from components.figures import Colour, Figure, Panel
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
from pages.regression.marks import draw_line, label_curve, r_squared_text, unanswered
from pages.regression.sample import NEW_DATA, STUDY, Sampled, level_slider
from stats_engine import NoAnswer
from stats_engine.least_squares import LeastSquares, Line, least_squares
from stats_engine.linear_model import LinearModel
from stats_engine.regression import Regression, regress


def _main_for_tables(s: Sampled) -> Place:
    """A table has no sliders for the truth, which leaves room for other controls."""
    return "more" if s.simulated else "main"


class Fit(Sampled):
    leading = ("slope", "noise", "n")
    slope, noise, n = Sampled.slope, Sampled.noise, Sampled.n
    level = level_slider(_main_for_tables)
    bands = Choice(
        "Bands",
        {"mean": "Mean", "both": "+ New point", "none": "None"},
        buttons=True,
        place=_main_for_tables,
        help="The narrow confidence band is for the mean of y at each x. The wide prediction band "
        "is for one new point.",
    )
    predict = Switch("Predict at a chosen x", place=_main_for_tables)
    at = Slider(
        "Predict at x",
        lambda s: s.rulers[0].low,
        lambda s: s.rulers[0].high,
        default=lambda s: s.rulers[0].near(s.rulers[0].at(0.68)),
        step=lambda s: s.rulers[0].step,
        when=lambda s: s.predict,
        resets_on=NEW_DATA,
    )
    residuals = Switch("Residuals", place="more")
    swap = Switch("Also predict x from y", place="more")
    truth = Switch(
        "True line", default=True, place="more", when=lambda s: s.data in ("simulated", "study")
    )


def regression_of(s: Fit) -> Regression:
    return regress(s.scatter.x, s.scatter.y, confidence=s.level / 100)


def fit(s: Fit) -> Scene:
    figure, points = Figure(), s.scatter
    panel = figure.panel(s.source.across, s.source.up)
    try:
        result = regression_of(s)
    except NoAnswer as advice:
        return unanswered(figure, s, advice)

    numbers = _numbers(s, result)
    _draw_bands(panel, s, result)
    if s.residuals:
        x, y = points.x[points.drawn], points.y[points.drawn]
        panel.segments((x, x), (y, result.fit.predict(x)), Colour.MUTED, width=1.2)
    _draw_lines(panel, s, result.fit, numbers)
    points.draw(panel)
    if s.predict:
        _draw_prediction(panel, s, result)
    note = sentences(_small_print(s, result, numbers), s.note(panel))
    return Scene(figure, _reading(s, result, numbers), _keys(s, result), numbers, note)


def _truth(s: Fit) -> LinearModel | None:
    if not s.truth:
        return None
    return s.true_line(s.slope) if s.simulated else STUDY if _is_study(s) else None


def _is_study(s: Fit) -> bool:
    return (s.data, s.x, s.y) == ("study", "hours", "score")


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


def _draw_bands(panel: Panel, s: Fit, result: Regression) -> None:
    x, sure = panel.x.grid(61), level(result.confidence)
    captions = [] if s.bands == "none" else [f"shaded: {sure} band for the mean"]
    if s.bands == "both":
        band = result.prediction_band(x)
        panel.band(x, *band, Colour.SAMPLE, opacity=0.06)
        panel.lines(x, np.array(band), Colour.SAMPLE.faded(0.7), width=1.2, dash="dot")
        captions = [f"outer: {sure} band for a new point", f"inner: {sure} band for the mean"]
    if s.bands != "none":
        panel.band(x, *result.mean_band(x), Colour.SAMPLE)
    # In the top corner that the line leaves empty: beside the bands they would hide points.
    rising = result.slope.estimate >= 0
    for row, text in enumerate(captions):
        corner = panel.x.low if rising else panel.x.high, panel.y.at(0.96 - 0.07 * row)
        panel.label(*corner, text, Colour.SAMPLE, "right" if rising else "left")


def _draw_lines(panel: Panel, s: Fit, line: LeastSquares, numbers: dict[str, float]) -> None:
    truth = _truth(s)
    true_line = truth and Line(0, truth.intercept, truth.slope)
    end = panel.x.high
    under = bool(true_line and true_line.predict(end) > line.predict(end)[0])
    draw_line(panel, line, Colour.SAMPLE, "least squares", below=under)
    if true_line:
        draw_line(panel, true_line, Colour.TRUTH, "true line", below=not under, dashed=True)
    if s.swap:
        y = panel.y.grid(201)
        x = line.x_means[0] + numbers["slope_of_x_on_y"] * (y - line.y_mean)
        panel.line(x, y, Colour.THEORY, dash="dot")
        within = (x > panel.x.low) & (x < panel.x.high)
        label_curve(panel, x[within], y[within], "x from y", Colour.THEORY, at=0.75)


def _draw_prediction(panel: Panel, s: Fit, result: Regression) -> None:
    centre, foot = result.fit.predict(s.at), panel.y.at(0.04)
    panel.vline(s.at, Colour.MUTED, width=1, dash="dot")
    for band, width in (result.prediction_band(s.at), 2), (result.mean_band(s.at), 7):
        panel.segments((s.at, s.at), band, Colour.THEORY, width=width)
    panel.points(s.at, foot, Colour.THEORY, size=16, symbol="triangle-up")
    panel.grip("at", s.at, foot)
    text = f"\u2002predicts {beside(centre[0], result.residual_sd)}\u2002"
    panel.label(s.at, foot, text, Colour.THEORY, "left" if s.at > panel.x.at(0.5) else "right")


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
    truth = _truth(s)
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
