"""The sampling distribution of the mean: simulated, exact, and by the central limit theorem."""

from dataclasses import dataclass

import numpy as np
from scipy import signal, special

from stats_engine.checks import NoAnswer, check_count
from stats_engine.populations import Discrete, Population, normal_density
from stats_engine.results import Array, Result
from stats_engine.simulation import Repetitions, Seed

_MOST_EXACT_OUTCOMES = 1_000_000


@dataclass(frozen=True, eq=False, repr=False)
class NormalApproximation(Result):
    """The normal curve with a statistic's exact centre and standard error."""

    centre: float
    se: float

    def density(self, x: Array) -> Array:
        return normal_density(x, self.centre, self.se)

    def cdf(self, x: float) -> float:
        return float(special.ndtr((x - self.centre) / self.se))


def samples(population: Population, n: int, *, rng: Seed = None) -> Repetitions:
    """Samples of size n, one to a row. With the same seed, a larger n extends each sample."""
    check_count("n", n, least=1)
    return Repetitions(lambda block, count: population.draw(block, (n, count)).T, cost=n, rng=rng)


def central_limit(population: Population, n: int) -> NormalApproximation:
    """The mean of n draws is centred on μ, with standard error σ / √n."""
    check_count("n", n, least=1)
    if population.mean is None or population.sd is None:
        raise NoAnswer("This population has no mean or SD, so the theorem does not apply.")
    if population.sd == 0:
        raise NoAnswer(
            "Every value in this population is the same, so every sample mean is too. "
            "Choose values that vary."
        )
    return NormalApproximation(population.mean, population.sd / float(np.sqrt(n)))


def spacing(values: Array) -> float:
    """The step of the even grid that these distinct, ascending values lie on, or 0 if none."""
    if values.size < 2:
        return 0.0
    step = float(np.diff(values).min())
    positions = (values - values[0]) / step
    return step if np.allclose(positions, positions.round(), rtol=0, atol=1e-6) else 0.0


def exact_mean_distribution(population: Discrete, n: int) -> tuple[Array, Array]:
    """Every possible mean of n draws and its chance, for values on an even grid."""
    check_count("n", n, least=1)
    step = spacing(population.values)
    if step == 0 or n * population.bulk.width / step > _MOST_EXACT_OUTCOMES:
        raise NoAnswer("These values have too many possible means to list. Simulate instead.")
    positions = np.rint((population.values - population.values[0]) / step).astype(int)
    one = np.bincount(positions, population.chances)
    total = one
    for binary_digit in f"{n:b}"[1:]:  # Square and multiply: about log n convolutions.
        total = signal.convolve(total, total)
        if binary_digit == "1":
            total = signal.convolve(total, one)
    return population.values[0] + step * np.arange(total.size) / n, np.maximum(total, 0)
