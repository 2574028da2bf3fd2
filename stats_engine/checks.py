"""Checks on arguments. Each error names the argument and the rule."""

from collections.abc import Collection

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.results import Array


class NoAnswer(ValueError):
    """The data admit no valid answer. The message says why, in words fit for a learner."""


def finite_values(name: str, values: ArrayLike) -> Array:
    """The values as a one-dimensional float array with nothing missing."""
    try:
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must hold only numbers") from None
    if array.ndim != 1:
        raise ValueError(f"{name} must be one-dimensional, got shape {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must hold only finite numbers, with none missing")
    return array


def check_count(name: str, value: int, *, least: int = 0, most: float = np.inf) -> None:
    if not (least <= value <= most and float(value).is_integer()):
        rule = f"at least {least}" if most == np.inf else f"between {least} and {most}"
        raise ValueError(f"{name} must be a whole number {rule}, got {value}")


def check_fraction(name: str, value: float) -> None:
    if not 0 < value < 1:
        raise ValueError(f"{name} must be strictly between 0 and 1, got {value}")


def check_positive(name: str, value: float) -> None:
    if not 0 < value < np.inf:
        raise ValueError(f"{name} must be a positive number, got {value}")


def check_option(name: str, value: object, options: Collection[object]) -> None:
    if value not in options:
        raise ValueError(f"{name} must be one of {tuple(options)}, got {value!r}")
