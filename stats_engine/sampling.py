"""The sampling distribution of the mean: simulated, exact, and by the central limit theorem."""

from dataclasses import dataclass

import numpy as np
from scipy import fft, special

from stats_engine.checks import NoAnswer, check_count
from stats_engine.populations import Discrete, Population, normal_density
from stats_engine.results import Array, Estimate, Interval, Result
from stats_engine.simulation import Repetitions, Seed, simulated_mean, simulated_sd

_MOST_EXACT_OUTCOMES = 1_000_000


@dataclass(frozen=True, eq=False, repr=False)
class NormalApproximation(Result):
    """The normal curve that a statistic's distribution approaches as n grows."""

    centre: float
    se: float

    def density(self, x: Array) -> Array:
        return normal_density(x, self.centre, self.se)

    def cdf(self, x: float) -> float:
        return float(special.ndtr((x - self.centre) / self.se))

    def standardised(self, x: Array) -> Array:
        """How many standard errors each value lies from the centre."""
        return (x - self.centre) / self.se

    def within(self, errors: float) -> Interval:
        """The centre, give or take this many standard errors."""
        return Interval(self.centre - errors * self.se, self.centre + errors * self.se)


def samples(population: Population, n: int, *, rng: Seed = None) -> Repetitions:
    """Samples of size n, one to a row. With the same seed, a larger n extends each sample."""
    check_count("n", n, least=1)
    return Repetitions(lambda block, count: population.draw(block, (n, count)).T, cost=n, rng=rng)


def central_limit(population: Population, n: int) -> NormalApproximation:
    """The mean of n draws is centred on μ, with standard error σ / √n."""
    check_count("n", n, least=1)
    if population.mean is None or population.sd is None:
        raise NoAnswer("This population has no mean or SD, so the theorem does not apply.")
    check_varies(population)
    return NormalApproximation(population.mean, population.sd / float(np.sqrt(n)))


def centre_and_spread(
    population: Population, n: int, sample_means: Array
) -> tuple[Estimate, Estimate]:
    """The mean and SD of simulated sample means, with errors from the population's own moments.

    Errors estimated from the simulation are far too small until a rare large value turns up.
    """
    centre, spread = simulated_mean(sample_means).value, simulated_sd(sample_means).value
    se, count = central_limit(population, n).se, sample_means.size
    assert population.kurtosis is not None
    kurtosis = 3 + (population.kurtosis - 3) / n
    # s² is taken as the gamma with its true mean and variance. Unlike the delta method, this is
    # exact for a normal population and never gives an error larger than the SD being estimated.
    shape = count / (kurtosis - (count - 3) / (count - 1))
    error = se * float(np.sqrt(1 - special.poch(shape, 0.5) ** 2 / shape))
    return Estimate(centre, se / float(np.sqrt(count))), Estimate(spread, error)


def check_varies(population: Population) -> None:
    if population.sd == 0:
        raise NoAnswer(
            "Every value in this population is the same, so every sample is too. "
            "Choose values that vary."
        )


def spacing(values: Array) -> float:
    """The step of the even grid that these distinct, ascending values lie on, or 0 if none."""
    if values.size < 2:
        return 0.0
    step = float(np.diff(values).min())
    positions = (values - values[0]) / step
    return step if np.abs(positions - positions.round()).max() <= 1e-6 else 0.0


def exact_mean_distribution(population: Discrete, n: int) -> tuple[Array, Array]:
    """Every possible mean of n draws and its chance, for values on an even grid."""
    check_count("n", n, least=1)
    step = spacing(population.values)
    if step == 0 or n * population.bulk.width / step > _MOST_EXACT_OUTCOMES:
        raise NoAnswer("These values have too many possible means to list. Simulate instead.")
    positions = np.rint((population.values - population.values[0]) / step).astype(int)
    one, outcomes = np.bincount(positions, population.chances), n * positions[-1] + 1
    # The nth power of the Fourier transform is n convolutions, each chance good to about 1e-15.
    size = fft.next_fast_len(int(outcomes), real=True)
    total = fft.irfft(fft.rfft(one, size) ** n, size)[:outcomes]
    return population.values[0] + step * np.arange(outcomes) / n, np.maximum(total, 0)
