"""Learning a Gaussian process's length-scale, amplitude and noise by marginal likelihood."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize

from stats_engine.checks import NoAnswer
from stats_engine.gp import observations
from stats_engine.kernels import Kernel
from stats_engine.results import Array, Result

# The kernel of amplitude 1 for each length-scale, such as the class `RBF` itself.
Family = Callable[[float], Kernel]

_LENGTH_SCALES_TRIED = 25
_PEAKS_REFINED = 3
_REFINEMENTS = 20
_GOLDEN_SECTION = (3 - 5**0.5) / 2
# Log likelihoods this close are a tie, which goes to the bound so that it is reported.
_TIE = 1e-8


class Hyperparameters(NamedTuple):
    """The amplitude and the noise are SDs."""

    length_scale: float
    amplitude: float
    noise: float


@dataclass(frozen=True, eq=False, repr=False)
class Spectrum(Result):
    """The data along the eigenvectors of one length-scale's kernel matrix.

    There the observations are independent, so any amplitude and noise cost only a sum.
    """

    length_scale: float
    eigenvalues: Array
    projections: Array

    def log_marginal_likelihood(self, amplitude: ArrayLike, noise: ArrayLike) -> Array:
        """For amplitudes and noises that are broadcast against each other."""
        signal = np.square(amplitude)[..., None] * self.eigenvalues
        variances = signal + np.square(noise)[..., None]
        return -(self.projections**2 / variances + np.log(2 * np.pi * variances)).sum(axis=-1) / 2


@dataclass(frozen=True, eq=False, repr=False)
class Optimum(Result):
    """The best that a search has found. It is final once `progress` is 1."""

    best: Hyperparameters
    log_marginal_likelihood: float
    # Each free hyperparameter that lies on a bound, with "lower" or "upper".
    at_bound: dict[str, str]
    progress: float


def spectrum(family: Family, length_scale: float, x: ArrayLike, y: ArrayLike) -> Spectrum:
    """For observations y from which the prior mean has been subtracted."""
    x, y = observations(x, y)
    eigenvalues, vectors = np.linalg.eigh(family(length_scale)(x, x))
    return Spectrum(length_scale, np.maximum(eigenvalues, 0), y @ vectors)


def fit(
    family: Family, x: ArrayLike, y: ArrayLike, *, low: Hyperparameters, high: Hyperparameters
) -> Optimum:
    """Maximise the marginal likelihood, for a prior mean of 0. Equal bounds fix a value."""
    return deque(search(family, x, y, low=low, high=high), maxlen=1).pop()


def search(
    family: Family, x: ArrayLike, y: ArrayLike, *, low: Hyperparameters, high: Hyperparameters
) -> Iterator[Optimum]:
    """The work of `fit`, one length-scale at a time: a grid, then a close look at its peaks."""
    x, y = observations(x, y)
    for name, least, most in zip(low._fields, low, high, strict=True):
        if not 0 < least <= most < np.inf:
            raise ValueError(f"{name} needs bounds with 0 < low <= high, got {least}, {most}")
    if not x.size:
        raise NoAnswer("With no observations there is nothing to learn from. Add some.")
    tried: dict[Hyperparameters, float] = {}

    def height(length_scale: float) -> float:
        point, value = _best_at(spectrum(family, length_scale, x, y), low, high)
        tried[point] = value
        return value

    def so_far(progress: float) -> Optimum:
        best = max(tried, key=lambda point: tried[point] + _TIE * len(_hits(point, low, high)))
        return Optimum(best, tried[best], _hits(best, low, high), progress)

    grid, heights = _grid(low.length_scale, high.length_scale, _LENGTH_SCALES_TRIED), []
    for length_scale in grid.tolist():
        heights.append(height(length_scale))
        yield so_far(len(heights) / grid.size / 2)
    peaks = _peaks(np.array(heights)) if grid.size > 1 else []
    for number, peak in enumerate(peaks):
        around = grid[np.clip([peak - 1, peak, peak + 1], 0, grid.size - 1)]
        for step in _close_in(height, around, heights[peak]):
            yield so_far(0.5 + (number + step / (_REFINEMENTS + 1)) / len(peaks) / 2)
    yield so_far(1.0)


def _grid(low: float, high: float, count: int) -> Array:
    return np.geomspace(low, high, count if low < high else 1)


def _hits(point: Hyperparameters, low: Hyperparameters, high: Hyperparameters) -> dict[str, str]:
    return {
        name: "lower" if value == least else "upper"
        for name, value, least, most in zip(point._fields, point, low, high, strict=True)
        if least < most and value in (least, most)
    }


def _peaks(heights: Array) -> list[int]:
    padded = np.pad(heights, 1, constant_values=-np.inf)
    peaks = np.flatnonzero((heights > padded[:-2]) & (heights >= padded[2:]))
    return sorted(peaks.tolist(), key=lambda peak: -heights[peak])[:_PEAKS_REFINED]


def _close_in(height: Callable[[float], float], around: Array, top: float) -> Iterator[int]:
    """Golden-section search on the log scale, pausing after each step as SciPy's cannot."""
    left, middle, right = np.log(around)
    for step in range(1, _REFINEMENTS + 1):
        far = right if right - middle > middle - left else left
        trial = middle + _GOLDEN_SECTION * (far - middle)
        if (value := height(float(np.exp(trial)))) > top:
            left, right = sorted((middle, far))
            middle, top = trial, value
        else:
            left, right = (left, trial) if trial > middle else (trial, right)
        yield step


def _best_at(
    data: Spectrum, low: Hyperparameters, high: Hyperparameters
) -> tuple[Hyperparameters, float]:
    """The best amplitude and noise at one length-scale: a climb from the best of a grid."""
    least, most = np.array(low[1:]), np.array(high[1:])
    amplitudes, noises = (_grid(*ends, 12) for ends in zip(least, most, strict=True))
    coarse = data.log_marginal_likelihood(amplitudes[:, None], noises)
    row, column = np.unravel_index(coarse.argmax(), coarse.shape)

    def depth(logs: Array) -> tuple[float, Array]:
        amplitude, noise = np.exp(logs)
        signal = amplitude**2 * data.eigenvalues
        variances = signal + noise**2
        slopes = (1 - data.projections**2 / variances) / variances
        gradient = np.array([slopes @ signal, slopes.sum() * noise**2])
        return -float(data.log_marginal_likelihood(amplitude, noise)), gradient

    bounds = np.log([least, most])
    start = np.log([amplitudes[row], noises[column]])
    logs = optimize.minimize(
        depth,
        start,
        jac=True,
        method="L-BFGS-B",
        bounds=optimize.Bounds(*bounds),
        options={"ftol": 1e-13, "gtol": 1e-7},
    ).x
    # exp(log(bound)) need not be the bound itself.
    amplitude, noise = np.select(
        [logs <= bounds[0], logs >= bounds[1]], [least, most], np.exp(logs)
    )
    point = Hyperparameters(data.length_scale, float(amplitude), float(noise))
    return point, float(data.log_marginal_likelihood(amplitude, noise))
