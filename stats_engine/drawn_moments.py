"""The mean and SD of random draws, to set beside their distribution's."""

from typing import NamedTuple

import numpy as np

from stats_engine.distributions import Distribution
from stats_engine.results import Array, Estimate
from stats_engine.simulation import simulated_sd


class DrawnMoments(NamedTuple):
    """Without a finite variance there is no Monte Carlo error, and one draw has no SD."""

    mean: Estimate | float
    sd: Estimate | float | None


def drawn_moments(law: Distribution, draws: Array) -> DrawnMoments:
    mean = float(draws.mean())
    sd = simulated_sd(draws) if draws.size > 1 else None
    if law.sd is None:
        return DrawnMoments(mean, sd and sd.value)
    return DrawnMoments(Estimate(mean, law.sd / draws.size**0.5), sd)


def running_average(draws: Array) -> Array:
    return np.cumsum(draws) / np.arange(1, draws.size + 1)
