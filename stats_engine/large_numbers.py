"""The law of large numbers: running means, from a fair sampler or a biased one."""

import numpy as np

from stats_engine.checks import NoAnswer, check_count
from stats_engine.populations import Population
from stats_engine.results import Array
from stats_engine.sampling import central_limit
from stats_engine.simulation import Seed


def running_means(
    population: Population, n: int, *, runs: int = 1, bias: float = 0.0, rng: Seed = None
) -> Array:
    """For each run, a row with the mean of its first 1, 2, … n values.

    With chance `bias`, the sampler looks at two values and keeps the larger. With the same seed,
    a larger n extends each run, and a larger bias changes only the values that it newly affects.
    """
    check_count("n", n, least=1)
    check_count("runs", runs, least=1)
    _check_bias(bias)
    first, second, tempted = np.random.default_rng(rng).spawn(3)
    values = population.draw(first, (n, runs))
    if bias:
        larger = np.maximum(values, population.draw(second, (n, runs)))
        values = np.where(tempted.random((n, runs)) < bias, larger, values)
    offsets = values.T - population.median  # Keeps the digits of values such as 1e9 + noise.
    return population.median + offsets.cumsum(axis=1) / np.arange(1, n + 1)


def funnel(population: Population, sizes: Array, *, errors: float = 1.96) -> tuple[Array, Array]:
    """The lower and upper edge of μ ± `errors` × σ / √n at each n."""
    one = central_limit(population, 1)
    reach = errors * one.se / np.sqrt(sizes)
    return one.centre - reach, one.centre + reach


def sampler_mean(population: Population, *, bias: float = 0.0) -> float:
    """Where running means settle. The larger of two values is their mean plus half their gap."""
    _check_bias(bias)
    if population.mean is None or population.mean_difference is None:
        raise NoAnswer("This population has no mean, so running means never settle.")
    return population.mean + bias * population.mean_difference / 2


def _check_bias(bias: float) -> None:
    if not 0 <= bias <= 1:
        raise ValueError(f"bias must be between 0 and 1, got {bias}")
