"""Simulated regressions whose true slopes are known, for judging a penalty."""

from dataclasses import dataclass

import numpy as np

from stats_engine.penalised import Path
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed


@dataclass(frozen=True, eq=False, repr=False)
class World(Result):
    """y = x · slopes + normal noise. The predictors are standard normals."""

    n: int
    slopes: Array
    noise: float
    # The correlation of the first two predictors. The rest are independent.
    overlap: float = 0

    def sample(self, *, rng: Seed = None) -> tuple[Array, Array]:
        normals = np.random.default_rng(rng).standard_normal((self.n, self.slopes.size + 1))
        x = normals[:, 1:] @ self._mixing
        return x, x @ self.slopes + self.noise * normals[:, 0]

    def true_error(self, path: Path) -> Array:
        """At each λ, the mean squared error over endless new rows."""
        wrong = (path.slopes - self.slopes) @ self._mixing.T
        return self.noise**2 + path.intercepts**2 + (wrong**2).sum(axis=1)

    @property
    def _mixing(self) -> Array:
        mixing = np.eye(self.slopes.size)
        mixing[:2, 1] = self.overlap, np.sqrt(1 - self.overlap**2)
        return mixing


WORLDS = {
    "sparse": World(50, np.append([3, -2, 1.5], np.zeros(17)), noise=3),
    "dense": World(50, np.resize([0.7, -0.7], 20), noise=3),
    "twins": World(50, np.array([1.5, 1.5, -2, 0, 0, 0]), noise=3, overlap=0.99),
    "wide": World(30, np.append([3, -2, 1.5], np.zeros(37)), noise=2),
}
