"""Points to fit a bivariate normal to, and how well a normal describes them."""

from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_count, check_option, check_positive, finite_values
from stats_engine.mvn import MultivariateNormal, bivariate, multivariate_normal
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed

Cloud = Literal["normal", "rectangle", "cross", "clumps", "line"]
BOX = (0.0, 0.0), (2.0, 1.0)
# How far each clump's centre is from the mean, in SDs; and the correlation in each arm of a cross.
_APART, _ARM = 0.92, 0.98
# Two-sided, 1 in 1,000. A count is allowed one point more, since a small one is skewed.
_SURPRISING_Z = 3.29
_CORRELATIONS = {"normal": 0.6, "rectangle": 0, "cross": 0, "clumps": _APART**2, "line": 1}


@dataclass(frozen=True, eq=False, repr=False)
class Containment(Result):
    """For each point, the level of the contour through it. For normal data these are uniform."""

    levels: Array
    ordered: Array = field(repr=False)

    def inside(self, level: ArrayLike) -> Array:
        """The share of the points inside the contour of each level."""
        return np.searchsorted(self.ordered, np.asarray(level), side="right") / self.levels.size

    def surprising(self, level: float) -> bool:
        """Whether normal points would hardly ever miss the claim of their own fit by so much."""
        n, count = self.levels.size, np.count_nonzero(self.levels <= level)
        # A fitted ellipse grows and shrinks with its points, so it misses by less than a binomial.
        variance = level * (1 - level) - ((1 - level) * np.log1p(-level)) ** 2
        return bool(abs(count - n * level) - 1 > _SURPRISING_Z * np.sqrt(n * variance))


def containment(normal: MultivariateNormal, points: ArrayLike) -> Containment:
    levels = normal.level(points)
    return Containment(levels, np.sort(levels))


def slice_of(points: Array, at: float, half_width: float) -> Array:
    """The y of each point whose x is this near: conditioning, by throwing the rest away."""
    check_positive("half_width", half_width)
    return points[np.abs(points[:, 0] - at) <= half_width, 1]


def uniform_moments(low: ArrayLike, high: ArrayLike) -> MultivariateNormal:
    """The normal that a fit to uniform points in this box approaches."""
    start, end = finite_values("low", low), finite_values("high", high)
    if start.size != end.size or (start >= end).any():
        raise ValueError(f"low must be below high in every coordinate, got {start} and {end}")
    return multivariate_normal((start + end) / 2, np.diag((end - start) ** 2 / 12))


def mean_errors(population: MultivariateNormal, n: int) -> Array:
    """The standard error of each coordinate's mean in a sample of n."""
    check_count("n", n, least=1)
    return population.sd / np.sqrt(n)


def cloud_moments(cloud: Cloud) -> MultivariateNormal:
    """The normal with a cloud's true mean and covariance. All share the box's means and SDs."""
    check_option("cloud", cloud, get_args(Cloud))
    box = uniform_moments(*BOX)
    return bivariate(box.mean, box.sd, _CORRELATIONS[cloud])


def cloud_points(cloud: Cloud, n: int, *, rng: Seed = None) -> Array:
    """More points extend the earlier ones. The cross has exactly normal margins."""
    check_count("n", n)
    moments, luck = cloud_moments(cloud), np.random.default_rng(rng).standard_normal((n, 3))
    z, side = luck[:, :2], np.sign(luck[:, 2:])
    if cloud == "rectangle":
        z = np.sqrt(12) * (special.ndtr(z) - 0.5)
    elif cloud == "cross":
        z = bivariate([0, 0], [1, 1], _ARM).from_standard(z)
        z[:, 1:] *= side
    elif cloud == "clumps":
        z = _APART * side + np.sqrt(1 - _APART**2) * z
    else:
        return moments.from_standard(z)
    return moments.mean + moments.sd * z
