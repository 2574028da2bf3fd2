"""Looking at a running experiment: what it does to false alarms, and boundaries that allow it.

Looks are equally spaced and two-sided. A boundary gives the |z| that stops the test at each look.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import optimize, special

from stats_engine.checks import check_count, check_fraction, check_option, finite_values
from stats_engine.populations import normal_density
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value
from stats_engine.two_proportions import pooled_z

Rule = Literal["naive", "pocock", "obf"]

MOST_LOOKS = 100


@dataclass(frozen=True, eq=False, repr=False)
class Monitored(Result):
    """Experiments as they run: one row for each, one column for each look."""

    visitors: NDArray[np.int64]  # In each group, so far.
    conversions_a: NDArray[np.int64]
    conversions_b: NDArray[np.int64]
    z: Array


def monitor(
    rate_a: float, rate_b: float, *, batch: int, looks: int, experiments: int = 1, rng: Seed = None
) -> Monitored:
    """Add `batch` visitors to each group between looks. More looks extend the same experiments."""
    check_fraction("rate_a", rate_a)
    check_fraction("rate_b", rate_b)
    check_count("batch", batch, least=1)
    check_count("looks", looks, least=1)
    check_count("experiments", experiments, least=1)
    a, b = (
        stream.binomial(batch, rate, (looks, experiments)).cumsum(axis=0).T
        for stream, rate in zip(np.random.default_rng(rng).spawn(2), (rate_a, rate_b), strict=True)
    )
    visitors = batch * np.arange(1, looks + 1)
    return Monitored(visitors, a, b, pooled_z(a, visitors, b, visitors))


def has_stopped(z: Array, limits: Array) -> NDArray[np.bool_]:
    """For each experiment and look, whether |z| has reached the boundary by then."""
    return np.logical_or.accumulate(np.abs(z) >= limits, axis=-1)


def chance_stopped(limits: ArrayLike, *, final_z: float = 0.0) -> Array:
    """The chance of having reached the boundary by each look, for normal data.

    `final_z` is the z that the true effect leads us to expect at the last look: 0 if there is
    none. The running total √k·z takes one normal step a look, so the density of the experiments
    that are still running can be carried from each look to the next.
    """
    heights = finite_values("limits", limits)
    check_count("the number of limits", heights.size, least=1, most=MOST_LOOKS)
    edges, drift = heights * np.sqrt(np.arange(1, heights.size + 1)), final_z / heights.size**0.5
    nodes, weights = _quadrature(16 * int(1.5 + edges.max() / 4))
    totals, running, stops = np.zeros(1), np.ones(1), []
    for edge in edges:
        centres = totals + drift
        stops.append(running @ (special.ndtr(centres - edge) + special.ndtr(-centres - edge)))
        totals = edge * nodes
        running = edge * weights * (normal_density(totals[:, None] - centres) @ running)
    return np.cumsum(stops)


def boundary(looks: int, rule: Rule = "naive", *, alpha: float = 0.05) -> Array:
    """Naive uses the one-look limit every time. The other two hold all false alarms to `alpha`.

    Pocock's is equally strict at every look; O'Brien and Fleming's starts very strict and eases.
    """
    check_count("looks", looks, least=1, most=MOST_LOOKS)
    check_option("rule", rule, get_args(Rule))
    check_fraction("alpha", alpha)
    return _last_limit(looks, rule, alpha) * _shape(looks, rule)


def _shape(looks: int, rule: Rule) -> Array:
    return np.sqrt(looks / np.arange(1, looks + 1)) if rule == "obf" else np.ones(looks)


@lru_cache(maxsize=256)
def _last_limit(looks: int, rule: Rule, alpha: float) -> float:
    single, shape = critical_value(1 - alpha), _shape(looks, rule)
    if rule == "naive" or looks == 1:
        return single

    def excess(limit: float) -> float:
        return float(np.log(chance_stopped(limit * shape)[-1] / alpha))

    return optimize.brentq(excess, single, critical_value(1 - alpha / looks), xtol=1e-10)


@lru_cache(maxsize=32)
def _quadrature(count: int) -> tuple[Array, Array]:
    return special.roots_legendre(count)
