"""A classifier of one or two features as a map: regions, rows, ellipses and edge curves."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.figures import Colour, Panel
from components.figures.panel import Side
from components.figures.rectangles import draw_rectangles
from components.figures.strip import jitter
from components.wording import counted
from pages.naive_bayes.marks import colour_of, symbol_of
from pages.naive_bayes.training import Scale, Training
from stats_engine.mvn import MultivariateNormal, multivariate_normal
from stats_engine.naive_bayes import Measured, NaiveBayes
from stats_engine.results import Array

_MOST_DRAWN = 150
_CELLS = 150
# The tallest curve on an edge reaches this share of the way across the panel.
_CURVE = 0.13
_FAR = 0.999


def draw_regions(panel: Panel, model: NaiveBayes, scales: Sequence[Scale]) -> None:
    """Each class's region, as one rectangle for each run of cells along a row."""
    across, up = (each.axis.grid((len(each.categories) or _CELLS) + 1) for each in scales)
    middles = [(edges[1:] + edges[:-1]) / 2 for edges in (across, up)]
    winner = np.broadcast_to(
        model.predict_grid(middles[: len(model.features)]).T, (up.size - 1, across.size - 1)
    )
    for which in range(model.priors.size):
        change = np.diff((winner == which).astype(int), prepend=0, append=0)
        (row, start), (_, stop) = np.nonzero(change == 1), np.nonzero(change == -1)
        sides = across[start], across[stop]
        draw_rectangles(panel, sides, (up[row], up[row + 1]), colour_of(which), 0.11)


def draw_rows(panel: Panel, fit: Training, right: NDArray[np.bool_] | None) -> str:
    """The training rows or, given which were right, the test rows. Returns what it drew."""
    rows = fit.split.train if right is None else fit.split.test
    drawn = rows[:_MOST_DRAWN]  # The split has shuffled them.
    x, y = _places(fit, drawn)
    for which in range(len(fit.names)):
        own, ink = fit.classes[drawn] == which, colour_of(which).faded(0.75)
        panel.points(x[own], y[own], ink, size=6, symbol=symbol_of(which))
    some = f"{drawn.size} of the " * (drawn.size < rows.size)
    if right is None:
        return f"Dots: {some}{counted(rows.size, 'training row')}."
    wrong = ~right[: drawn.size]
    panel.points(x[wrong], y[wrong], Colour.EXTREME, size=15, symbol="circle-open")
    return f"Dots: {some}{counted(rows.size, 'test row')}, with the mistakes ringed."


def _places(fit: Training, rows: NDArray[np.intp]) -> list[Array]:
    """Rows in one category are spread about it, as are those with no second feature."""
    turns = np.arange(rows.size)
    spreads = 0.6 * (jitter(turns) - 0.5), 0.6 * (jitter(turns**2) - 0.5)
    places = [
        fit.points[rows, j] + spreads[j] * bool(count) for j, count in enumerate(fit.categories[:2])
    ]
    return [*places, 0.5 + spreads[1]][:2]


def draw_classes(panel: Panel, model: NaiveBayes, names: Sequence[str]) -> None:
    """Each class's name, its curve for each measurement, and the ellipse that two curves make."""
    measured = {j: each for j, each in enumerate(model.features) if isinstance(each, Measured)}
    curves = [_edge_curves(panel, j, feature) for j, feature in measured.items()]
    for which, name in enumerate(names):
        strokes = [each[which] for each in curves]
        x, y = (
            each.means[which] if isinstance(each, Measured) else each.shares[which].argmax()
            for each in (model.features * 2)[:2]
        )
        side: Side = "above"
        if len(model.features) == 1:
            y = 0.82 + 0.08 * (which % 2)
        elif 1 not in measured:
            y += 0.3
        if len(measured) == 2:
            strokes.append(_normal(list(measured.values()), which).ellipse().T)
            # On the side that faces away from the other classes.
            side = "above" if y > measured[1].means.mean() else "below"
            y = (np.max if side == "above" else np.min)(strokes[-1][1])
        if strokes:  # One trace, with the pen lifted after each.
            lift = np.full((2, 1), np.nan)
            joined = np.hstack([part for stroke in strokes for part in (stroke, lift)])
            panel.line(joined[0], joined[1], colour_of(which), width=1.5)
        panel.label(x, y, name, colour_of(which), side)


def _edge_curves(panel: Panel, j: int, feature: Measured) -> list[Array]:
    """For each class, the x and y of its likelihood along the edge for feature j."""
    own, other = (panel.y, panel.x) if j else (panel.x, panel.y)
    along, peak = own.grid(100), feature.log_likelihood(feature.means).max()
    heights = other.low + _CURVE * other.span * np.exp(feature.log_likelihood(along) - peak)
    return [np.array((height, along) if j else (along, height)) for height in heights.T]


def _normal(features: Sequence[Measured], which: int) -> MultivariateNormal:
    means, variances = np.array(features)[:, :, which].T
    return multivariate_normal(means, np.diag(variances))


def is_stranger(model: NaiveBayes, point: Sequence[float]) -> bool:
    """Whether its measurements lie outside the central 99.9% of every class."""
    measured = {j: each for j, each in enumerate(model.features) if isinstance(each, Measured)}
    return bool(measured) and all(
        _normal(list(measured.values()), which).level([point[j] for j in measured])[0] > _FAR
        for which in range(model.priors.size)
    )
