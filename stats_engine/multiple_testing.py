"""Many tests at once: adjusted p-values, the family-wise error rate and the winner's curse."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_count, check_fraction, check_option, check_positive
from stats_engine.results import Array
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value

Correction = Literal["none", "holm", "bonferroni", "bh"]

_CONTROL_ERRORS, _CONTROL_WEIGHTS = special.roots_hermitenorm(80)


def two_sided_p(z: ArrayLike) -> Array:
    """The p-value of each of many z statistics."""
    return 2 * special.ndtr(-np.abs(z))


def adjust_p_values(p: ArrayLike, method: Correction = "holm") -> Array:
    """Adjust one family of p-values, or one in each row. "bh" is Benjamini and Hochberg's."""
    check_option("method", method, get_args(Correction))
    values = np.atleast_1d(np.asarray(p, dtype=float))
    if not np.all((values >= 0) & (values <= 1)):
        raise ValueError("p must hold only numbers between 0 and 1")
    m = values.shape[-1]
    if method in ("none", "bonferroni"):
        return np.minimum(values * (m if method == "bonferroni" else 1), 1)
    order, rank = np.argsort(values, axis=-1), np.arange(1, m + 1)
    ascending = np.take_along_axis(values, order, axis=-1)
    if method == "holm":
        ranked = np.maximum.accumulate(ascending * (m - rank + 1), axis=-1)
    else:
        ranked = np.minimum.accumulate((ascending * m / rank)[..., ::-1], axis=-1)[..., ::-1]
    adjusted = np.empty_like(values)
    np.put_along_axis(adjusted, order, np.minimum(ranked, 1), axis=-1)
    return adjusted


def familywise_rate(
    nulls: ArrayLike, *, alpha: float = 0.05, shared_control: bool = False
) -> Array:
    """The chance of at least one false alarm among this many uncorrected two-sided z tests.

    They are independent, or each compares a variant with one control group of the same size.
    """
    check_fraction("alpha", alpha)
    counts = np.asarray(nulls, dtype=float)
    if not np.all(counts >= 0):
        raise ValueError(f"nulls must be at least 0, got {counts}")
    if not shared_control:
        return 1 - (1 - alpha) ** counts
    # Given the control group's error, the tests are independent again.
    reach = np.sqrt(2) * critical_value(1 - alpha)
    quiet = special.ndtr(_CONTROL_ERRORS + reach) - special.ndtr(_CONTROL_ERRORS - reach)
    return (1 - quiet ** counts[..., None]) @ _CONTROL_WEIGHTS / _CONTROL_WEIGHTS.sum()


def observed_lifts(
    true_lifts: ArrayLike,
    se: float,
    *,
    experiments: int,
    shared_control: bool = False,
    rng: Seed = None,
) -> Array:
    """Normal estimates, a row for each experiment. More lifts extend the same experiments."""
    check_positive("se", se)
    check_count("experiments", experiments, least=1)
    truth = np.atleast_1d(np.asarray(true_lifts, dtype=float))
    noise = np.random.default_rng(rng).standard_normal((truth.size + 1, experiments)).T
    control, own = noise[:, :1], noise[:, 1:]
    return truth + se * ((own - control) / np.sqrt(2) if shared_control else own)


def winners_excess(observed: Array, true_lifts: Array) -> Array:
    """In each experiment, how far the highest observed lift lies above its own true value."""
    return observed.max(axis=-1) - true_lifts[observed.argmax(axis=-1)]
