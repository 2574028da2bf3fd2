"""Why the lasso reaches 0 and ridge does not: as a budget with corners, and as a prior."""

import numpy as np

from components.controls import Slider
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import number, plain, sentences
from pages.regularization.penalty import CHARGES, Penalised
from stats_engine.results import Array
from stats_engine.shrinkage import beliefs, charge, equal_charge, shrink

ROWS, NOISE, FIRST = 10, 2.0, 2.0


class Zero(Penalised):
    penalty = Slider("Penalty λ", 0.0, 50.0, default=8.0, step=0.5)
    method, share = Penalised.method, Penalised.share
    second = Slider("Least-squares value of b₂", -2.0, 2.0, default=0.8, step=0.05, along="y")

    @property
    def estimate(self) -> Array:
        return np.array([FIRST, self.second])

    @property
    def fitted(self) -> Array:
        return shrink(self.estimate, self.penalty, mix=self.mix, n=ROWS)


def zero(s: Zero) -> Scene:
    figure, (b1, b2) = Figure(), s.fitted.tolist()
    across, up = Axis("Coefficient b₁", -2.1, 3.1), Axis("Coefficient b₂", -2.6, 2.6)
    budget = figure.panel(across, up, title="As a budget", box=(0, 0.62, 0, 1))
    budget.square = True  # With one span on both axes, a circle looks round.
    _draw_budget(budget, s)
    prior = figure.panel(Axis("Coefficient b₂", -2.6, 2.6), title="As a prior", box=(0.62, 1, 0, 1))
    _draw_beliefs(prior, s)
    keys = [
        Key(f"{name} (least squares: {plain(before)})", number(after), Colour.SAMPLE)
        for name, before, after in (("b₁", FIRST, b1), ("b₂", s.second, b2))
    ]
    note = (
        f"{CHARGES[s.method]} The budget holds every pair that is charged no more than the fit. "
        "Each ring joins pairs that fit equally well. The three curves are scaled to one height."
    )
    return Scene(figure, _reading(s), keys, {"b1": b1, "b2": b2}, note)


def _draw_budget(panel: Panel, s: Zero) -> None:
    fitted, estimate = s.fitted, s.estimate
    panel.segments(
        ([0, panel.x.low], [0, panel.x.high]),
        ([panel.y.low, 0], [panel.y.high, 0]),
        Colour.MUTED,
        width=1,
    )
    edge = equal_charge(float(charge(fitted, s.mix).sum()), s.mix)
    panel.shape(*edge, Colour.SIMULATED, opacity=0.2, outline=2)
    # With uncorrelated predictors the RSS grows with the squared distance, so its rings are round.
    ring = np.array(equal_charge(float(np.sum((fitted - estimate) ** 2)), 0))
    x, y = estimate[:, None, None] + ring[:, None] * np.array([1 / 3, 2 / 3, 1])[:, None]
    panel.lines(x, y, Colour.THEORY.faded(0.6), width=1.3, dash="dot")
    trail = np.array(
        [shrink(estimate, each, mix=s.mix, n=ROWS) for each in np.linspace(0, s.penalty, 40)]
    )
    panel.line(trail[:, 0], trail[:, 1], Colour.SAMPLE, width=2)
    panel.points(FIRST, s.second, Colour.THEORY, size=17, symbol="star")
    panel.grip("second", FIRST, s.second)
    panel.points(fitted[0], fitted[1], Colour.SAMPLE, size=13)
    above = 0 <= s.second < 1.7 or s.second < -1.7  # Away from the fit, while there is room.
    panel.label(
        FIRST + 0.5,
        s.second + (0.15 if above else -0.15),
        "least squares",
        Colour.THEORY,
        "above" if above else "below",
    )
    panel.label(fitted[0] - 0.2, fitted[1], "fit", Colour.SAMPLE, "left")
    panel.label(min(edge[0]) / 2, min(edge[1]) / 2 - 0.35, "budget", Colour.SIMULATED, "left")


def _draw_beliefs(panel: Panel, s: Zero) -> None:
    peak, top = float(s.fitted[1]), 0.72
    b = np.union1d(panel.x.grid(131), [0, peak])
    curves = beliefs(b, s.second, s.penalty, mix=s.mix, n=ROWS, noise=NOISE)
    panel.vline(0, Colour.MUTED, width=1, dash="solid")
    panel.band(b, 0, top * curves.prior, Colour.SIMULATED, opacity=0.15, outline=2)
    panel.line(b, top * curves.likelihood, Colour.THEORY, dash="dot")
    panel.line(b, top * curves.posterior, Colour.SAMPLE, width=3)
    panel.points(peak, top, Colour.SAMPLE, size=13)
    for height, text, colour in (
        (0.96, "prior (shaded)", Colour.SIMULATED),
        (0.89, "× likelihood ···", Colour.THEORY),
        (0.82, "= posterior ―", Colour.SAMPLE),
    ):
        panel.label(panel.x.low, height, text, colour, "right")


def _reading(s: Zero) -> str:
    if not s.penalty:
        return "With no penalty the prior is flat, so the fit is least squares itself. Slide λ up."
    if s.method == "ridge":
        return (
            f"Ridge divides each coefficient by {plain(1 + s.penalty / ROWS)}, which cannot turn "
            "one into 0. Its budget is round and its prior is a smooth bell, so nothing at 0 "
            "catches the fit."
        )
    cut = plain(s.penalty * s.mix / (2 * ROWS))
    return sentences(
        f"The lasso moves each coefficient {cut} towards 0, and stops there."
        if s.method == "lasso"
        else f"The elastic net moves each coefficient {cut} towards 0, stopping there, then "
        "shrinks the rest as ridge does.",
        "Both are 0: the budget has shrunk to a point."
        if not s.fitted.any()
        else "Now b₂ is exactly 0: the rings touch a corner, and the posterior peaks on the "
        "prior's spike."
        if not s.fitted[1]
        else "The fit is where the rings first touch the budget, and where the posterior peaks. "
        "A large enough λ sets b₂ to 0.",
    )
