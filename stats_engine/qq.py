"""Reading a normal Q–Q plot: how far luck moves its dots, and which way they bend."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import special

from stats_engine.checks import check_fraction
from stats_engine.populations import normal_density
from stats_engine.results import Array
from stats_engine.summaries import normal_scores

Bend = Literal["right", "left", "heavy", "light"]


def qq_band(n: int, ranks: NDArray[np.intp], *, confidence: float = 0.95) -> tuple[Array, Array]:
    """About where a normal sample's value of each rank (from 0) falls, once standardised.

    The level holds for each rank on its own, not for all at once.
    """
    check_fraction("confidence", confidence)
    shares = np.array([[1 - confidence], [1], [1 + confidence]]) / 2
    low, middle, high = special.ndtri(special.betaincinv(ranks + 1, n - ranks, shares))
    # Those are exact for the true mean and SD. The sample's own follow the dots, and so take away
    # (1 + z²/2) / n of a dot's variance.
    variance = special.ndtr(middle) * special.ndtr(-middle) / normal_density(middle) ** 2
    kept = np.sqrt(1 - (1 + middle**2 / 2) / variance)
    return middle + kept * (low - middle), middle + kept * (high - middle)


def main_bend(ordered: Array) -> Bend:
    """Whichever fits better: a bow (one longer tail) or an S (heavy or light tails)."""
    z = normal_scores(ordered.size)
    curves = np.array([z**2 - np.mean(z**2), z**3 - z * np.mean(z**4) / np.mean(z**2)])
    bow, wave = curves @ (ordered - ordered[0]) / (np.linalg.norm(curves, axis=1) + 1e-9)
    if abs(bow) >= abs(wave):
        return "right" if bow > 0 else "left"
    return "heavy" if wave > 0 else "light"


def within_groups(values: Array, labels: Array) -> Array:
    """The residuals: each value less the mean of the values with its label."""
    _, first, group = np.unique(labels, return_index=True, return_inverse=True)
    shifted = values - values[first][group]  # A group of equal values then leaves exactly 0.
    return shifted - (np.bincount(group, shifted) / np.bincount(group))[group]
