"""View 1: a covariance matrix, and the contours, draws and marginals that it makes."""

import numpy as np

from components.controls import Points, Seed, Settings, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.figures.ellipse import draw_ellipses
from components.figures.panel import Side
from components.scene import Grid, Key, Scene
from components.wording import chance, number, percent_with_error, plain, sentences
from pages.mvn.marks import bell, joined, placed
from stats_engine import Estimate, NoAnswer
from stats_engine.mvn import MultivariateNormal, multivariate_normal, principal_variances
from stats_engine.results import Array
from stats_engine.simulation import simulated_share

DOTS = 200
_MOST_LISTED = 8
# Room on the left and below for the marginals, at this density to the panel.
_X, _Y = Axis("x", -9, 7), Axis("y", -9, 7)
_FULL = 2.4


class Shaping(Settings):
    cov = Slider(
        "Covariance of x and y",
        -4.0,
        4.0,
        default=2.4,
        step=0.1,
        help="Positive if x and y tend to be high together, negative if one is high when the other "
        "is low.",
    )
    var_x = Slider("Variance of x", 0.5, 6.0, default=4.0, step=0.1, help="The square of its SD.")
    var_y = Slider("Variance of y", 0.5, 6.0, default=4.0, step=0.1)
    points = Points()
    seed = Seed("New draws", default=391)

    @property
    def matrix(self) -> Array:
        return np.array([[self.var_x, self.cov], [self.cov, self.var_y]])

    @property
    def probes(self) -> Array:
        return np.reshape(self.points.added, (-1, 2))


def shaping(s: Shaping) -> Scene:
    figure, sds = Figure(), np.sqrt(s.matrix.diagonal())
    panel, rho = figure.panel(_X, _Y), s.cov / float(sds.prod())
    _draw_marginals(panel, sds)
    longest, shortest = principal_variances(s.matrix)
    numbers: dict[str, float | Estimate] = {
        "largest_eigenvalue": longest,
        "smallest_eigenvalue": shortest,
    }
    keys = [Key("SD of x", number(sds[0])), Key("SD of y", number(sds[1]))]
    rows = [[name, *map(plain, row)] for name, row in zip("xy", s.matrix, strict=True)]
    grid = Grid(["", "x", "y"], rows, "Covariance matrix Σ")
    try:
        normal = multivariate_normal([0, 0], s.matrix)
    except NoAnswer:
        panel.label(0, 0, "No cloud has this matrix", Colour.EXTREME, "centre")
        keys.insert(0, Key("Correlation it would need", number(rho), Colour.EXTREME))
        reading = (
            "These three numbers are not a covariance matrix: they ask for a correlation of "
            f"{number(rho)}, and none lies beyond −1 or 1. With these variances, the covariance "
            f"has to be within ±{number(sds.prod())}, the product of the SDs."
        )
        return Scene(figure, reading, keys, numbers, grid=grid)

    draws = normal.draws(DOTS, rng=s.seed)
    panel.points(draws[:, 0], draws[:, 1], Colour.SIMULATED.faded(0.8), size=5)
    numbers["correlation"] = rho
    keys.insert(0, Key("Correlation ρ", number(rho), Colour.TRUTH))
    if normal.singular:
        draw_ellipses(panel, normal, Colour.TRUTH, [0.95])
        reading = (
            f"The correlation is {plain(round(rho))}, so x fixes y and every draw lies on a line. "
            "Such a matrix is called singular: each variable alone is still normal, but the pair "
            "has no density, because a line has no area."
        )
        return Scene(figure, reading, keys, numbers, grid=grid)

    draw_ellipses(panel, normal, Colour.TRUTH, [0.95, 0.5], opacity=0.1, labelled=True)
    numbers["inside_95"] = inside = simulated_share(normal.level(draws) <= 0.95)
    keys.append(Key("Draws in the 95% ellipse", percent_with_error(inside), Colour.SIMULATED))
    _draw_probes(panel, s, normal)
    note = sentences(
        f"Dots: {DOTS} random draws (± is their Monte Carlo error).",
        "Density is how thickly they fall. It is the same all round an ellipse, which holds the "
        "stated share in the long run.",
    )
    if s.probes.size:
        numbers |= {f"density_{i}": value for i, value in enumerate(normal.density(s.probes), 1)}
        grid = _probes_grid(s, normal)
    return Scene(figure, _reading(s, rho), keys, numbers, note, grid=grid)


def _draw_marginals(panel: Panel, sds: Array) -> None:
    below = placed(panel, "bottom", bell(panel.x, 0, sds[0]), _FULL)
    beside = placed(panel, "left", bell(panel.y, 0, sds[1]), _FULL)
    panel.shape(*joined(below, beside), Colour.MUTED, opacity=0.2, outline=1.5)
    panel.label(2 * sds[0], panel.y.at(0.07), "x alone", Colour.MUTED, "right")
    panel.label(panel.x.at(0.03), 2.3 * sds[1], "y alone", Colour.MUTED, "right")


def _draw_probes(panel: Panel, s: Shaping, normal: MultivariateNormal) -> None:
    x, y, handles = s.points.apply(np.empty(0), np.empty(0))
    panel.points(x, y, Colour.GUESS, size=12, symbol="diamond")
    panel.grip("points", x, y, handles=handles)
    for point in s.probes[-_MOST_LISTED:]:
        side: Side = "right" if 0 <= point[0] < 3 else "left"
        panel.label(point[0], point[1], f"  {_density_text(normal, point)}  ", Colour.GUESS, side)


def _probes_grid(s: Shaping, normal: MultivariateNormal) -> Grid:
    rows = [
        [
            f"({plain(point[0])}, {plain(point[1])})",
            number(normal.distance_squared(point)[0]),
            _density_text(normal, point),
        ]
        for point in s.probes[-_MOST_LISTED:]
    ]
    return Grid(["Point", "Distance² in SDs", "Density"], rows, "The latest marked points")


def _density_text(normal: MultivariateNormal, point: Array) -> str:
    density = float(normal.density(point)[0])
    return chance(density) if density < 1e-300 else number(density)


def _reading(s: Shaping, rho: float) -> str:
    if s.cov == 0:
        link = (
            "With no covariance the ellipses do not lean, and for a bivariate normal that makes x "
            "and y independent."
        )
    else:
        link = (
            f"A covariance of {plain(s.cov)} is a correlation of {number(rho)}: when x is above "
            f"its mean, y tends to be {'above' if rho > 0 else 'below'} its own."
        )
    return (
        f"A bivariate (two-variable) normal is shaped by its covariance matrix. {link} The "
        "grey curves, each variable alone, are its marginals: the covariance does not touch them."
    )
