"""Times `stats_engine` beside the usual library call: `python -m benchmarks.engine`."""

import timeit
from collections.abc import Callable, Iterator

import numpy as np
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from threadpoolctl import threadpool_limits

from stats_engine import populations, summaries
from stats_engine.bootstrap import bootstrap
from stats_engine.coin import coin_test
from stats_engine.gp import condition
from stats_engine.kernels import RBF
from stats_engine.permutation import permutation_test
from stats_engine.regression import regress
from stats_engine.results import Array
from stats_engine.sampling import samples
from stats_engine.two_means import t_test

Job = Callable[[], object]
_RNG = np.random.default_rng(0)


def sample_means(n: int) -> tuple[Job, Job]:
    return (
        lambda: samples(populations.exponential(), n).statistics(summaries.mean, 10_000),
        lambda: _RNG.exponential(size=(10_000, n)).mean(axis=1),
    )


def binomial_test(n: int) -> tuple[Job, Job]:
    heads = n // 2 + round(n**0.5)
    return lambda: coin_test(heads, n).p_value, lambda: stats.binomtest(heads, n).pvalue


def percentile_bootstrap(n: int) -> tuple[Job, Job]:
    x = _RNG.exponential(size=n)
    return (
        lambda: bootstrap(x, resamples=10_000).interval(),
        lambda: stats.bootstrap((x,), np.mean, n_resamples=10_000, method="percentile"),
    )


def shuffled_means(n: int) -> tuple[Job, Job]:
    """n values in each group. SciPy works in batches too, or it would need a gigabyte."""
    a, b = _RNG.normal(size=(2, n))

    def gap(a: Array, b: Array, axis: int) -> Array:
        return b.mean(axis=axis) - a.mean(axis=axis)

    return (
        lambda: permutation_test(a, b, shuffles=10_000).p_value,
        lambda: stats.permutation_test((a, b), gap, n_resamples=10_000, batch=500).pvalue,
    )


def welch_test(n: int) -> tuple[Job, Job]:
    a, b = _RNG.normal(size=(2, n))
    return lambda: t_test(a, b), lambda: stats.ttest_ind(a, b, equal_var=False)


def straight_line(n: int) -> tuple[Job, Job]:
    x, y = _RNG.normal(size=(2, n))
    return lambda: regress(x, y), lambda: stats.linregress(x, y)


def gp_posterior(n: int) -> tuple[Job, Job]:
    x, y = _RNG.normal(size=(2, n))
    grid = np.linspace(-3, 3, 200)
    theirs = GaussianProcessRegressor(kernels.RBF(1.0), alpha=0.01, optimizer=None)
    return (
        lambda: condition(RBF(amplitude=1, length_scale=1), x, y, noise=0.1).function(grid),
        lambda: theirs.fit(x[:, None], y).predict(grid[:, None], return_std=True),
    )


RACES = (
    ("10,000 sample means", "NumPy, one matrix", sample_means, (7, 450)),
    ("Exact binomial test", "`binomtest`", binomial_test, (33, 150_000)),
    ("Bootstrap, 10,000 resamples", "`bootstrap`", percentile_bootstrap, (15, 200, 2000)),
    ("Permutation test, 10,000 shuffles", "`permutation_test`", shuffled_means, (15, 200, 2000)),
    ("Welch's test", "`ttest_ind`", welch_test, (33, 150_000)),
    ("Regression line", "`linregress`", straight_line, (33, 150_000)),
    ("GP posterior at 200 inputs", "scikit-learn", gp_posterior, (9, 350)),
)


def rows() -> Iterator[str]:
    for name, other, race, sizes in RACES:
        for n in sizes:
            ours, theirs = (1000 * min(timeit.repeat(job, number=1, repeat=9)) for job in race(n))
            times = f"{ours:.2f} ms | {other} {theirs:.2f} ms | {theirs / ours:.1f}×"
            yield f"| {name} | {n:,} | {times} |"


if __name__ == "__main__":
    print("| Job | n | `stats_engine` | Usual call | Ratio |\n| --- | --- | --- | --- | --- |")
    with threadpool_limits(1):
        print(*rows(), sep="\n")
