"""View 3: any points have a mean and a covariance. Do the fitted ellipses hold what they claim?"""

from typing import cast

import numpy as np

from components.controls import Choice, IntSlider, Seed, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.figures.ellipse import draw_ellipses
from components.scene import Grid, Key, Scene
from components.two_columns import Source, is_simulated
from components.wording import beside, level, number, percent, sentences
from pages.mvn.marks import Edge, bell, histogram, joined, placed
from pages.mvn.tables import Tabled
from stats_engine.mvn import MultivariateNormal
from stats_engine.mvn_data import Cloud, Containment, cloud_moments, cloud_points, containment

_CLOUDS = {
    "normal": "A bivariate normal",
    "rectangle": "A uniform rectangle",
    "cross": "A cross with normal marginals",
    "clumps": "Two clumps",
    "line": "A line (singular)",
}
_X, _Y = Axis("x", -1.4, 2.9), Axis("y", -0.7, 1.45)
_CLAIMED = Axis("Share that the ellipse claims", 0, 1.01, percent=True)
_GAP = Axis("", -0.27, 0.27, ticks={-0.2: "−20", 0: "0", 0.2: "+20"})
_SPLIT = 0.65
_OTHER_LEVELS = (0.25, 0.5, 0.9)
_EDGES: tuple[Edge, Edge] = ("bottom", "left")


class Fitting(Tabled):
    level = Slider("Share the ellipse should hold", 5.0, 99.0, default=80.0, unit="%")
    cloud = Choice("Points come from", _CLOUDS, when=is_simulated)
    n = IntSlider("Number of points n", 5, 10_000, default=120, log=True, when=is_simulated)
    seed = Seed(default=76, when=is_simulated)

    @property
    def truth(self) -> MultivariateNormal:
        return cloud_moments(cast(Cloud, self.cloud))

    def simulation(self) -> Source:
        x, y = cloud_points(cast(Cloud, self.cloud), self.n, rng=self.seed).T
        return Source(x, y, _X, _Y)


def fitting(s: Fitting) -> Scene:
    figure, cloud, claimed = Figure(), s.source, s.level / 100
    normal, (x, y), n = s.normal, s.pairs[s.drawn].T, len(s.pairs)
    panel = figure.panel(cloud.across, cloud.up, box=(0, 1, 0, 1 if normal.singular else _SPLIT))
    _draw_marginals(panel, s)
    rho, size = float(normal.correlation[0, 1]), 7 if x.size < 60 else 6
    keys = [Key("Fitted correlation", number(rho), Colour.THEORY)]
    (var_x, covariance), (_, var_y) = normal.covariance
    numbers = {"mean_x": normal.mean[0], "mean_y": normal.mean[1]}
    numbers |= {"variance_x": var_x, "variance_y": var_y, "covariance": covariance}
    note = sentences("Along the edges: each variable alone, with its fitted curve.", s.left_out)
    if normal.singular:
        panel.points(x, y, Colour.SAMPLE.faded(0.7), size=size)
        draw_ellipses(panel, normal, Colour.THEORY, [claimed])
        reading = (
            "These points lie on one line, so the fitted covariance matrix is singular and its "
            "ellipses have no width. There is no density: either variable says all that the other "
            "does, so one of them can go."
        )
        return Scene(figure, reading, keys, numbers, note, grid=_grid(s))

    found = containment(normal, s.pairs)
    inside = found.levels[s.drawn] <= claimed
    panel.points(x[inside], y[inside], Colour.SAMPLE.faded(0.7), size=size)
    panel.points(x[~inside], y[~inside], Colour.EXTREME.faded(0.7), size=size, symbol="x")
    draw_ellipses(panel, normal, Colour.THEORY, [claimed], opacity=0.05, labelled=True)
    note = sentences("Crosses lie outside the ellipse.", note)
    numbers["inside"] = share = float(found.inside(claimed))
    _draw_check(figure, found, claimed, share)
    keys = [
        Key("The ellipse claims", level(claimed), Colour.THEORY),
        Key("Points inside it", percent(share), Colour.SAMPLE),
        *keys,
    ]
    reading = (
        "The fitted normal takes the points' own means, variances and covariance, whatever their "
        f"shape. Its {level(claimed)} ellipse holds {round(share * n):,} of the {n:,} points, or "
        f"{percent(share)}. {_verdict(found, claimed)}"
    )
    return Scene(figure, reading, keys, numbers, note, grid=_grid(s))


def _verdict(found: Containment, claimed: float) -> str:
    if found.surprising(claimed):
        return "That gap is too big for luck: it is strong evidence against a bivariate normal."
    if any(map(found.surprising, _OTHER_LEVELS)):
        return "Luck could explain that gap, but not the gaps at some other levels."
    return "Luck could explain that gap; a good fit keeps it near 0 at every level."


def _draw_marginals(panel: Panel, s: Fitting) -> None:
    bars, curves = [], []
    for i, (edge, axis) in enumerate(zip(_EDGES, (panel.x, panel.y), strict=True)):
        mean, sd = s.normal.mean[i], s.normal.sd[i]
        full = 3.2 / sd  # The fitted curve's peak reaches an eighth of the way across.
        bars.append(placed(panel, edge, histogram(axis, s.pairs[:, i]), full))
        curves.append(placed(panel, edge, bell(axis, mean, sd), full))
    panel.shape(*joined(*bars), Colour.SAMPLE, opacity=0.3)
    panel.line(*joined(*curves), Colour.THEORY, width=1.2)


def _draw_check(figure: Figure, found: Containment, claimed: float, share: float) -> None:
    title = "Gap: % inside minus % claimed"
    panel = figure.panel(_CLAIMED, _GAP, title=title, box=(0, 1, _SPLIT, 1))
    levels = np.linspace(0, 1, 101)
    panel.band(levels, 0, found.inside(levels) - levels, Colour.SAMPLE, opacity=0.3, outline=1.5)
    panel.hline(0, Colour.THEORY)
    gap = np.clip(share - claimed, _GAP.low, _GAP.high)
    panel.points(claimed, gap, Colour.SAMPLE, size=13, symbol="diamond")


def _grid(s: Fitting) -> Grid:
    def figures(normal: MultivariateNormal) -> list[str]:
        (var_x, covariance), (_, var_y) = normal.covariance
        return [*map(beside, normal.mean, normal.sd), *map(number, (var_x, var_y, covariance))]

    names = ["Mean of x", "Mean of y", "Variance of x", "Variance of y", "Covariance"]
    columns = {"Fitted": figures(s.normal)}
    if s.simulated:
        columns["True"] = figures(s.truth)
    return Grid(["", *columns], list(zip(names, *columns.values(), strict=True)))
