"""View 2: the kernel as a curve, as a matrix, and as the joint distribution of two values."""

from dataclasses import replace

import numpy as np

from components.controls import Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.ellipse import draw_ellipses
from components.scene import Key, Scene
from components.wording import number, plain, sentences
from pages.gp.marks import draw_handles
from pages.gp.model import Modelled, data_note, in_data_units, points_of, posterior_of
from stats_engine.gp import Pair, Posterior

_CELLS = 26
_DOTS = 40
_CURVES = 4
# Correlations closer than this to 0 or 1 are described as being there.
_NEGLIGIBLE = 5e-5
_TOO_WEAK_TO_INFORM = 0.05


class Linking(Modelled):
    featured = ("length", "x2", "kernel")

    length = Modelled.length
    x2 = in_data_units(Slider, "Second input x₂", "x2")
    kernel = Modelled.kernel
    x1 = in_data_units(Slider, "First input x₁", "x1")
    curves = Switch("Show draws in place of the kernel", place="more")
    known = Switch("Suppose that f(x₁) is known", place="more")
    after = Switch("After the observations", place="more")

    @property
    def uses_data(self) -> bool:
        return self.after

    @property
    def has_probe(self) -> bool:
        return False


def linking(s: Linking) -> Scene:
    points = points_of(s)
    posterior = posterior_of(s, points)
    pair, figure = posterior.pair(s.x1, s.x2), Figure()
    if s.curves:
        top = figure.panel(
            s.units.x, replace(s.units.y, title="f(x)"), title="Draws", box=(0, 1, 0, 0.42)
        )
        _draw_curves(top, s, posterior)
    else:
        top = _draw_correlation(figure, s, posterior)
    draw_handles(top, s, {"x1": "x₁", "x2": "x₂"}, Colour.THEORY)
    if s.after and s.curves:
        points.draw(top)
    elif s.after:
        top.points(points.x, top.y.at(0.04), Colour.SAMPLE, size=6)
    _draw_matrix(figure, s, posterior)
    _draw_pair(figure, s, pair)

    numbers = {
        "correlation": pair.correlation,
        "covariance": pair.covariance,
        "sd_second": float(pair.sd[1]),
        "sd_second_given_first": float(pair.second_given(pair.mean[0]).sd[0]),
    }
    linked = abs(pair.correlation) >= _NEGLIGIBLE
    return Scene(
        figure,
        reading=_reading(s, pair, numbers["sd_second_given_first"]),
        keys=[
            Key("Correlation", number(pair.correlation) if linked else "≈ 0", Colour.THEORY),
            Key("Covariance", number(pair.covariance) if linked else "≈ 0"),
            Key("SD of f(x₂)", number(numbers["sd_second"])),
            Key("SD once f(x₁) is known", number(numbers["sd_second_given_first"]), Colour.SAMPLE),
        ],
        numbers=numbers,
        note=sentences(
            "Stronger colour in the matrix is more covariance.",
            "Each dot on the right is one random function, read at x₁ and x₂.",
            s.after and not s.curves and "Dots under the curve are the observed x values.",
            data_note(s),
        ),
    )


def _draw_correlation(figure: Figure, s: Linking, posterior: Posterior) -> Panel:
    lowest = -1 if s.after or "linear" in s.kernel else 0
    ticks = {value: plain(value) for value in (lowest, (lowest + 1) / 2, 1)}
    up = Axis("", lowest - 0.15 * (1 - lowest), 1 + 0.3 * (1 - lowest), ticks=ticks)
    title = f"{'After the data' if s.after else 'Kernel'}: correlation of f(x) with f(x₁)"
    panel = figure.panel(s.units.x, up, title=title, box=(0, 1, 0, 0.42))
    x = np.union1d(panel.x.grid(250), [s.x1])
    curve = posterior.correlation(s.x1, x)
    panel.band(x, 0, curve, Colour.SAMPLE, outline=1.5)
    height = posterior.correlation(s.x1, [s.x2])
    panel.points(s.x2, height, Colour.THEORY, size=11, symbol="diamond")
    return panel


def _draw_curves(panel: Panel, s: Linking, posterior: Posterior) -> None:
    x = panel.x.grid(150)
    curves = posterior.draws(x, _CURVES, rng=s.seed)
    panel.lines(x, curves, Colour.SIMULATED, width=1.3)
    crossings = np.ravel([np.interp([s.x1, s.x2], x, curve) for curve in curves])
    panel.points(np.tile([s.x1, s.x2], _CURVES), crossings, Colour.SIMULATED, size=7)


def _draw_matrix(figure: Figure, s: Linking, posterior: Posterior) -> None:
    axes = replace(s.units.x, title="x₂"), replace(s.units.x, title="x₁")
    panel = figure.panel(*axes, title="Covariance matrix", box=(0, 0.5, 0.42, 1))
    x = panel.x.grid(2 * _CELLS + 1)[1::2]
    covariance = posterior.covariance(x)
    share = covariance / max(np.abs(covariance).max(), np.finfo(float).tiny)
    # Among the data so little is left that it shows only through a square root.
    shade, negative = 0.7 * np.abs(share) ** (0.5 if s.after else 1), share < -1e-3
    panel.heatmap(x, x, np.where(negative, 0, shade), Colour.SAMPLE)
    if negative.any():
        panel.heatmap(x, x, np.where(negative, shade, np.nan), Colour.EXTREME)
        row, column = sorted(np.unravel_index(share.argmin(), share.shape), reverse=True)
        panel.label(x[column], x[row], "negative", Colour.EXTREME)
    panel.hline(s.x1, Colour.THEORY, width=1, dash="dot")
    panel.points(s.x2, s.x1, Colour.THEORY, size=11, symbol="diamond")


def _draw_pair(figure: Figure, s: Linking, pair: Pair) -> None:
    middle = s.units.prior_mean
    reach = max(s.units.y.high - middle, middle - s.units.y.low)
    axes = [Axis(title, middle - reach, middle + reach) for title in ("f(x₁)", "f(x₂)")]
    panel = figure.panel(*axes, title="95% ellipse", box=(0.5, 1, 0.42, 1))
    draw_ellipses(panel, pair.joint, Colour.SAMPLE)
    across, up = pair.draws(_DOTS, rng=s.seed)
    panel.points(across, up, Colour.SIMULATED, size=5)
    if s.known:
        first = pair.mean[0] + pair.sd[0]
        low, high = pair.second_given(first).band()
        panel.vline(first, Colour.MUTED, width=1)
        panel.segments((first, first), (low, high), Colour.SAMPLE, width=5)
        panel.label(first, panel.y.low, "95% given f(x₁)", Colour.SAMPLE)


def _reading(s: Linking, pair: Pair, remaining: float) -> str:
    opening = (
        f"{'After' if s.after else 'Before'} the data, the values of the function f at "
        f"x₁ = {plain(s.x1)} and x₂ = {plain(s.x2)}"
    )
    if abs(pair.correlation) < _TOO_WEAK_TO_INFORM:
        return (
            f"{opening} are all but uncorrelated. Knowing one tells the model next to nothing "
            "about the other."
        )
    if abs(pair.correlation) > 1 - _NEGLIGIBLE:
        return (
            f"{opening} move as one, so the ellipse closes up into a line. Knowing one value "
            "leaves next to no doubt about the other."
        )
    return (
        f"{opening} have correlation {number(pair.correlation)}. Knowing f(x₁) would take the SD "
        f"of f(x₂) from {number(pair.sd[1])} to {number(remaining)}: that is how an observation "
        "informs other places."
    )
