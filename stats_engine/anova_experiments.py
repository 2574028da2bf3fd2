"""Simulated experiments with several groups, and how often each analysis finds a difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.anova import Groups, critical_f
from stats_engine.checks import check_count, check_positive
from stats_engine.results import Array, Estimate, Result
from stats_engine.simulation import Repetitions, Seed, simulated_share
from stats_engine.tails import critical_value
from stats_engine.tukey import critical_range
from stats_engine.two_factors import block_squares

# Luck is laid out for the largest design, so that a change of size leaves it as it is.
MOST_GROUPS, MOST_IN_A_GROUP, MOST_BLOCKS = 10, 30, 20


def groups_with(means: Sequence[float], sd: float, n: int, *, rng: Seed = None) -> list[Array]:
    """Random groups of n, each moved and stretched to have exactly its mean and this SD."""
    check_count("n", n, least=2)
    check_positive("sd", sd)
    noise = [stream.standard_normal(n) for stream in np.random.default_rng(rng).spawn(len(means))]
    return [
        mean + sd * (z - z.mean()) / z.std(ddof=1) for mean, z in zip(means, noise, strict=True)
    ]


@dataclass(frozen=True, eq=False, repr=False)
class Verdicts(Result):
    """Each experiment's F, and whether each method found a difference in it."""

    f: Array
    found: dict[str, NDArray[np.bool_]]


class OneWayExperiments:
    """Normal groups with these true means, SDs and sizes, sampled again and again."""

    def __init__(
        self, means: ArrayLike, sds: ArrayLike, sizes: Sequence[int], *, rng: Seed = None
    ) -> None:
        check_count("the number of groups", len(sizes), least=2, most=MOST_GROUPS)
        for size in sizes:
            check_count("each size", size, least=2, most=MOST_IN_A_GROUP)
        self.means, self.sds, self.sizes = np.broadcast_arrays(means, sds, np.array(sizes))
        self.df = len(sizes) - 1, sum(sizes) - len(sizes)
        self._noise = Repetitions(
            lambda rng, count: rng.standard_normal((len(sizes), count, MOST_IN_A_GROUP)).swapaxes(
                0, 1
            ),
            cost=MOST_GROUPS * MOST_IN_A_GROUP,
            rng=rng,
        )

    def __getitem__(self, index: int) -> list[Array]:
        groups = zip(self.means, self.sds, self.sizes, self._noise[index], strict=True)
        return [mean + sd * noise[:size] for mean, sd, size, noise in groups]

    def accumulate(self, count: int, *, alpha: float = 0.05) -> Iterator[Verdicts]:
        """The verdicts so far of "f", "welch", "tukey" and uncorrected "t" tests of every pair."""
        critical = critical_f(*self.df, alpha=alpha)
        for_t = critical_value(1 - alpha, df=self.df[1])
        for_tukey = critical_range(self.sizes.size, self.df[1], 1 - alpha) / np.sqrt(2)
        for rows in self._noise.accumulate(self._statistics, count):
            f, welch_p, largest_t = rows.reshape(-1, 3).T
            found = {"f": f >= critical, "welch": welch_p <= alpha}
            yield Verdicts(f, found | {"t": largest_t >= for_t, "tukey": largest_t >= for_tukey})

    def _statistics(self, noise: Array) -> Array:
        sizes = self.sizes.astype(float)
        used = noise * (np.arange(MOST_IN_A_GROUP) < sizes[:, None])
        luck = used.sum(axis=-1) / sizes
        squares = self.sds**2 * (np.einsum("...i,...i", used, used) - sizes * luck**2)
        means = self.means + self.sds * luck
        groups = Groups(sizes, means - (means @ sizes / sizes.sum())[:, None], squares)
        i, j = np.triu_indices(sizes.size, 1)
        gaps = np.abs(means[:, i] - means[:, j]) / np.sqrt(1 / sizes[i] + 1 / sizes[j])
        largest_t = gaps.max(axis=-1) / np.sqrt(groups.within_ms())
        return np.column_stack([groups.f(), groups.welch()[2], largest_t])


def block_experiments(
    means: Sequence[float], blocks: int, *, block_sd: float, noise: float, rng: Seed = None
) -> Repetitions:
    """Tables of a treatment's true mean + a normal level for each block + normal noise."""
    check_count("blocks", blocks, least=2, most=MOST_BLOCKS)
    check_positive("noise", noise)

    def draw(rng: np.random.Generator, count: int) -> Array:
        luck = rng.standard_normal((blocks, count, 1 + len(means))).swapaxes(0, 1)
        return np.asarray(means) + block_sd * luck[..., :1] + noise * luck[..., 1:]

    return Repetitions(draw, cost=MOST_BLOCKS * (1 + len(means)), rng=rng)


def block_power(
    experiments: Repetitions, count: int, *, alpha: float = 0.05
) -> tuple[Estimate, Estimate]:
    """How often the treatments are found to differ: using the blocks, and ignoring them."""

    def found(tables: Array) -> NDArray[np.bool_]:
        _, blocks, k = tables.shape
        treatment, block, residual = block_squares(tables)
        noises = (residual, (blocks - 1) * (k - 1)), (residual + block, (blocks - 1) * k)
        return np.column_stack(
            [
                treatment / (k - 1) >= critical_f(k - 1, df, alpha=alpha) * ss / df
                for ss, df in noises
            ]
        )

    using, ignoring = experiments.statistics(found, count).T
    return simulated_share(using), simulated_share(ignoring)


def two_way_sample(
    means: ArrayLike, sizes: ArrayLike, *, noise: float, rng: Seed = None
) -> tuple[Array, Array, Array]:
    """Normal values about a table of true means, with the row and the column of each."""
    truth, counts = np.broadcast_arrays(means, sizes)
    streams = np.random.default_rng(rng).spawn(truth.size)
    luck = [stream.standard_normal(n) for stream, n in zip(streams, counts.flat, strict=True)]
    row, column = np.divmod(np.repeat(np.arange(truth.size), counts.ravel()), truth.shape[1])
    return truth[row, column] + noise * np.concatenate(luck), 1.0 * row, 1.0 * column
