"""The Curve view: each x has its own coin, and an S-shaped curve gives that coin's chance."""

import numpy as np

from components.controls import Choice, Slider, Switch
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.hill import from_log
from components.scene import Key, Scene
from components.wording import p_text, percent, plain, sentences, signed
from pages.logistic.outcome import PASSING, odds_ratio_texts
from pages.logistic.sample import CHANCE, NEW_DATA, Sampled, draw_points
from pages.logistic.tables import HOURS
from stats_engine import NoAnswer
from stats_engine.least_squares import least_squares
from stats_engine.logistic import Separated, sigmoid
from stats_engine.results import Array

_COINS = 20
# Log-odds are drawn on the chance's own axis, so that the points keep their rows at 0 and 1.
_LOG_ODDS_SPAN = 12
_LOG_ODDS = Axis(
    "Log-odds",
    CHANCE.low,
    CHANCE.high,
    ticks={0.5 + z / _LOG_ODDS_SPAN: plain(z) for z in range(-4, 5, 2)},
)


class Curve(Sampled):
    at = Slider(
        lambda s: "Hours of study" if s.scale.axis.title == HOURS else "Predict at x",
        lambda s: s.scale.ruler.low,
        lambda s: s.scale.ruler.high,
        default=lambda s: s.scale.centre,
        step=lambda s: s.scale.ruler.step,
        resets_on=NEW_DATA,
    )
    show = Choice("Show as", {"chance": "Chance", "log-odds": "Log-odds"}, buttons=True)
    line = Switch("Try a straight line", when=lambda s: s.show == "chance")

    @property
    def lined(self) -> bool:
        return self.line and self.show == "chance"


def curve(s: Curve) -> Scene:
    figure = Figure()
    up = CHANCE if s.show == "chance" else _LOG_ODDS
    panel = figure.panel(s.scale.axis, up, box=(0, 1, 0, 0.85))
    try:
        fit = s.fit
    except NoAnswer as advice:
        return _unanswered(figure, s, advice)
    slope, step, grid = fit.coefficients[1], s.scale.step, panel.x.grid(120)
    low, high = (_height(s, end) for end in fit.log_odds_band(grid))
    panel.band(grid, low, high, Colour.SAMPLE)
    panel.line(grid, _height(s, fit.log_odds(grid)), Colour.SAMPLE, width=3)
    chance, ends = float(fit.probability(s.at)[0]), sigmoid(fit.log_odds_band(s.at).at(0))
    ratio, ratios = odds_ratio_texts(slope, step)
    numbers = {"chance": chance, "chance_low": ends[0], "chance_high": ends[1]}
    numbers |= {"intercept": fit.coefficients[0].estimate, "slope": slope.estimate}
    numbers |= {"slope_se": slope.se, "p": slope.p_value, "log_likelihood": fit.log_likelihood}
    if s.lined:
        numbers["line"] = _draw_line(panel, s)
    _draw_step(panel, s)
    draw_points(panel, s, rising=slope.estimate >= 0)
    _draw_coins(figure, s, chance)

    between = " to ".join(dict.fromkeys(map(_share, ends)))  # Both may be “over 99.9%”.
    keys = [
        Key(f"Chance at {s.place(s.at)}", _share(chance, 4), Colour.GUESS),
        Key("Its 95% interval", between),
        Key(f"Odds ratio for +{plain(step)}", ratio, Colour.SAMPLE),
        Key("Its 95% interval", ratios),
    ]
    reading = sentences(
        f"At {s.place(s.at)}, the fitted chance of {s.source.names.event} is "
        f"{_share(chance, 4)}, so the odds (yes ÷ no) are {from_log(fit.log_odds(s.at)[0])}.",
        f"Each extra {s.one_step} multiplies the odds by {ratio} (95% interval {ratios}; "
        f"{p_text(slope.p_value)}).",
        s.lined and _line_verdict(numbers["line"]),
    )
    outside = not s.scatter.x.min() <= s.at <= s.scatter.x.max()
    note = sentences(
        "Shaded: the 95% interval at each x. Tap to add a point; drag one across to flip it.",
        s.show == "log-odds"
        and "Log-odds are the natural log of the odds; the rows of points stand for ± infinity.",
        outside and "This prediction lies beyond the data.",
        s.note(panel),
    )
    return Scene(figure, reading, keys, numbers, note)


def _share(chance: float, digits: int = 3) -> str:
    """The curve never reaches 0 or 1, though a float may."""
    return "under 0.001%" if chance < 1e-5 else percent(min(chance, 1 - 1e-9), digits)


def _height(s: Curve, log_odds: Array) -> Array:
    return sigmoid(log_odds) if s.show == "chance" else 0.5 + log_odds / _LOG_ODDS_SPAN


def _draw_step(panel: Panel, s: Curve) -> None:
    """The prediction, and what one more step of x does to it."""
    x = np.array([s.at, s.at + s.scale.step])
    log_odds, rising = s.fit.log_odds(x), s.fit.odds_ratios[0] >= 1
    y = np.clip(_height(s, log_odds), panel.y.at(0.02), panel.y.at(0.98))
    panel.line(x[[0, 1, 1]], y[[0, 0, 1]], Colour.THEORY, width=1.5)
    panel.vline(s.at, Colour.GUESS, dash="dot")
    panel.points(s.at, y[0], Colour.GUESS, size=20, symbol="diamond")
    panel.grip("at", s.at, y[0])
    change = log_odds[1] - log_odds[0]
    text = (
        f"odds × {from_log(change, 3)}" if s.show == "chance" else f"log-odds {signed(change, 3)}"
    )
    # Both labels keep clear of the rows of points.
    inside, nudge = np.clip(y, 0.13, 0.87), 0.07 if rising else -0.07
    here = _share(float(sigmoid(log_odds[0])))
    panel.label(s.at - panel.x.span / 80, inside[0] + nudge / 2, here, Colour.GUESS, "left")
    if x[1] < panel.x.high:
        text = f"+{plain(s.scale.step)}: {text}"
        panel.label(x[1], inside.mean() - nudge / 2, text, Colour.THEORY, "right")


def _draw_line(panel: Panel, s: Curve) -> float:
    """Returns its prediction."""
    line, grid = least_squares(s.scatter.x, s.scatter.y), panel.x.grid(200)
    heights, mine = line.predict(grid), float(line.predict(s.at)[0])
    impossible = (heights < 0) | (heights > 1)
    panel.line(grid, heights, Colour.MUTED, width=2.5, dash="dash")
    panel.line(grid, np.where(impossible, heights, np.nan), Colour.EXTREME, width=4)
    panel.points(s.at, mine, Colour.MUTED if 0 <= mine <= 1 else Colour.EXTREME, symbol="square")
    named = np.abs(heights - 0.2).argmin()
    panel.label(grid[named], heights[named] + 0.04, "straight line", Colour.MUTED)
    if heights.max() > 1:
        panel.label(grid[heights.argmax()], panel.y.high, "over 100%", Colour.EXTREME, "below")
    if heights.min() < 0:
        panel.label(grid[heights.argmin()], panel.y.low, "under 0%", Colour.EXTREME)
    return mine


def _line_verdict(prediction: float) -> str:
    said = f"A straight line says {100 * prediction:,.1f}% here".replace("-", "−")
    if 0 <= prediction <= 1:
        return f"{said}, but nothing keeps a sloping line between 0% and 100%."
    return f"{said}, which no chance can be."


def _draw_coins(figure: Figure, s: Curve, chance: float) -> None:
    places, heads = np.arange(_COINS), round(_COINS * chance)
    who, what = ("students", "to pass") if s.source.names is PASSING else ("rows", "yes")
    title = f"Of {_COINS} {who} at {s.place(s.at)}, expect about {heads} {what}"
    across = Axis("", -0.6, _COINS - 0.4, ticks=False)
    panel = figure.panel(across, HEIGHT, title=title, box=(0, 1, 0.85, 1))
    for row, symbol in (places[:heads], "circle"), (places[heads:], "circle-open"):
        panel.points(row, 0.55, Colour.GUESS, size=18, symbol=symbol, cell=(0.85, 1))


def _unanswered(figure: Figure, s: Curve, advice: NoAnswer) -> Scene:
    """The points stay on the chart, to be edited."""
    panel, x, y = figure.panels[0], s.scatter.x, s.scatter.y
    rising, reading = True, str(advice)
    if isinstance(advice, Separated):
        rising = x[y == 1].mean() > x[y == 0].mean()
        gap = (x[y != rising].max() + x[y == rising].min()) / 2
        grid, slopes = panel.x.grid(240), np.array([[12], [30], [150]]) / panel.x.span
        curves = _height(s, (1 if rising else -1) * slopes * (grid - gap))
        panel.lines(grid, curves, Colour.EXTREME.faded(0.7), dash="dash")
        panel.label(gap, 0.5, "steeper is always better", Colour.EXTREME, "right")
        reading += " Drag a point across, so that the outcomes overlap."
    else:
        panel.label(panel.x.at(0.5), 0.5, "No fit: add or flip points", Colour.MUTED, "centre")
    draw_points(panel, s, rising=rising)
    return Scene(figure, reading, note=s.note(panel))
