"""The data, each with a stem as tall as the probability that the learner's value gives it."""

import numpy as np

from components.figures import Axis, Colour, Figure
from components.figures.figure import Box
from components.figures.strip import evenly_ranked
from components.wording import number
from pages.likelihood.sample import Sampled

MOST_STEMS = 40
_MOST_BARS = 40


def draw_stems(figure: Figure, box: Box, s: Sampled, theta: float) -> None:
    if s.model == "coin":
        _tosses(figure, box, s, theta)
        return
    across, model = _values_axis(s), s.fit.model
    barred = s.kind.discrete and across.span < _MOST_BARS
    grid = np.arange(max(0, np.ceil(across.low)), across.high) if barred else across.grid()
    grid = grid[grid >= 0] if s.kind.discrete else grid
    peak = np.exp(model.log_density(np.append(grid, s.fit.tally.values[:1]), s.fit.best)).max()
    top = peak * {"mean": 1.2, "t": 1.3}.get(s.model, 1.7)
    edges = np.arange(np.ceil(across.low) - 0.5, across.high) if barred else across.grid(41)
    width, crowded = edges[1] - edges[0], s.values.size > MOST_STEMS
    seen = np.histogram(s.values, edges)[0] / (s.values.size * width) * crowded
    top = max(top, min(1.05 * seen.max(), 2 * top))
    height = "Probability" if s.kind.discrete else "Density"
    title = f"Your {height.lower()} for each observation"
    panel = figure.panel(across, Axis(height, -top / 12, top, ticks=False), title=title, box=box)

    panel.bars(edges[:-1] + width / 2, seen, width, Colour.SAMPLE, opacity=0.22)
    curve = np.exp(model.log_density(grid, theta))
    x = np.sort(s.values[evenly_ranked(s.values, MOST_STEMS)])
    stems = np.exp(model.log_density(x, theta))
    if barred:
        panel.bars(grid, curve, 0.86, Colour.GUESS, opacity=0.16)
        # Equal counts stand side by side within their bar.
        first, after = np.searchsorted(x, x), np.searchsorted(x, x, side="right")
        x = x + 0.8 * ((np.arange(x.size) - first + 0.5) / (after - first) - 0.5)
    else:
        panel.line(grid, curve, Colour.GUESS, width=2.5)
    panel.segments((x, x), (0, stems), Colour.GUESS, width=2 if x.size < 25 else 1)
    panel.points(x, 0, Colour.SAMPLE, size=10 if x.size < 25 else 6)
    panel.label(grid[curve.argmax()], min(curve.max(), top), "your model", Colour.GUESS)


def _values_axis(s: Sampled) -> Axis:
    if s.simulated:
        return s.kind.values
    label = s.rows.columns[0].label
    if s.kind.discrete:
        return Axis(label, max(s.values.min() - 3, 0) - 0.6, s.values.max() + 2.6)
    return Axis.around(label, s.values, [-4, 4] if s.model == "t" else [], margin=0.25)


def _tosses(figure: Figure, box: Box, s: Sampled, theta: float) -> None:
    heads = s.values[:: -(-s.values.size // MOST_STEMS)] == 1
    x, stems = np.arange(heads.size), np.where(heads, theta, 1 - theta)
    axes = (
        Axis("", -0.6, heads.size - 0.4, ticks=False),
        Axis("Probability", -0.3, 1.2, ticks={0: "0", 0.5: "0.5", 1: "1"}),
    )
    panel = figure.panel(*axes, title="The probability that your value gives to each toss", box=box)
    panel.bars(x, stems, 0.3, Colour.GUESS, opacity=0.7)
    for side, symbol, letter in (heads, "circle", "H"), (~heads, "circle-open", "T"):
        letter *= heads.size <= 20
        panel.points(
            x[side], -0.15, Colour.SAMPLE, size=24, symbol=symbol, cell=(1, 0.3), letter=letter
        )
    for place in x if heads.size <= 10 else np.unique(heads, return_index=True)[1]:
        panel.label(place, stems[place], number(stems[place], 2), Colour.GUESS)
