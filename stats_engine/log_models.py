"""A straight line after taking the natural log of y, of x, or of both, and the way back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.regression import Regression, regress
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed

# exp() of more than about twice this is too large for a float.
_LARGEST_LOG = 345


@dataclass(frozen=True, eq=False, repr=False)
class LogModel(Result):
    line: Regression  # On the scale of the logs.
    log_x: bool
    log_y: bool

    @property
    def normal_factor(self) -> float:
        """Mean over median of y, if the noise in log y is normal with equal spread."""
        return float(_exp(self.line.residual_sd**2 / 2)) if self.log_y else 1.0

    @property
    def smearing_factor(self) -> float:
        """Duan's factor, which needs the equal spread but not the normality."""
        residuals = self.line.fit.residuals
        return float(_exp(special.logsumexp(residuals)) / residuals.size) if self.log_y else 1.0

    def predict(self, x: ArrayLike) -> Array:
        """The line in the units of y. After a log of y that is a median, not a mean."""
        height = self.line.fit.predict(logged("x", np.ravel(x)) if self.log_x else x)
        return _exp(height) if self.log_y else height

    def change(self, slope: float, step: float) -> float:
        """What a slope means for y when x rises by `step`.

        On a logged side a change is a share, such as 0.1 for 10%; on the other it is in units.
        """
        rise = slope * (np.log1p(step) if self.log_x else step)
        return float(np.expm1(_checked(rise)) if self.log_y else rise)


def log_model(x: ArrayLike, y: ArrayLike, *, log_x: bool, log_y: bool) -> LogModel:
    line = regress(logged("x", x) if log_x else x, logged("y", y) if log_y else y)
    return LogModel(line, log_x, log_y)


def logged(name: str, values: ArrayLike) -> Array:
    array = finite_values(name, values)
    if count := int(np.sum(array <= 0)):
        raise NoAnswer(
            f"Only a number above 0 has a log, and {name} is 0 or less in {count:,} of "
            f"{array.size:,} rows. Choose a form that leaves {name} as it is: dropping those rows "
            "or adding a constant would change the question."
        )
    return np.log(array)


def growth(n: int, noise: float, *, rng: Seed = None) -> tuple[Array, Array]:
    """log y = 2 + 0.2 x + normal noise of this SD, for x from 1 to 10."""
    for_x, for_noise = np.random.default_rng(rng).spawn(2)
    x = for_x.uniform(1, 10, n)
    return x, np.exp(2 + 0.2 * x + noise * for_noise.standard_normal(n))


def _exp(logs: ArrayLike) -> Array:
    return np.exp(_checked(logs))


def _checked(logs: ArrayLike) -> Array:
    if np.max(logs) > _LARGEST_LOG:
        raise NoAnswer("Undoing the log gives numbers too large to work with. Try another form.")
    return np.asarray(logs, dtype=np.float64)
