"""Analysis of variance with two factors: randomised blocks, and two-way with interaction."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.anova import FTest, Groups, check_squarable, summarise_groups
from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import ROUNDING, centred
from stats_engine.results import Array, Result
from stats_engine.tails import critical_value


@dataclass(frozen=True, eq=False, repr=False)
class BlockAnova(Result):
    treatment: FTest
    block: FTest
    # The one-way test, in which the blocks' variation counts as noise.
    ignoring_blocks: FTest
    treatments: Groups
    # The table with every block moved to the grand mean.
    levelled: Array


@dataclass(frozen=True, eq=False, repr=False)
class TwoWayAnova(Result):
    """Type II tests: each factor allowing for the other, and the interaction allowing for both."""

    a: FTest
    b: FTest
    interaction: FTest
    # Type I, with `a` entered first: it is credited with whatever it shares with `b`.
    a_ignoring_b: FTest
    # A row for each level of a and a column for each of b, in sorted order. Empty cells have NaN.
    sizes: Array
    means: Array
    # The means that fit best with no interaction.
    additive: Array

    def margins(self, confidence: float = 0.95) -> Array:
        """Half the width of each cell's interval, from the variance pooled over all the cells."""
        errors = np.sqrt(self.a.residual_ms / np.where(self.sizes > 0, self.sizes, np.nan))
        return critical_value(confidence, df=self.a.residual_df) * errors


def block_anova(table: ArrayLike) -> BlockAnova:
    """Each row is a block, with one value for each treatment."""
    values = np.asarray(table, dtype=float)
    if values.ndim != 2:
        raise ValueError(f"table must have rows and columns, got shape {values.shape}")
    blocks, k = values.shape
    if min(blocks, k) < 2:
        raise NoAnswer("A block design needs at least two treatments and two blocks.")
    treatments = summarise_groups(list(values.T))
    deviations = centred(values.ravel())[1].reshape(blocks, k)
    treatment_ss, block_ss, residual_ss = map(float, block_squares(deviations))
    _check_noise(
        residual_ss, values, "The treatments differ in exactly the same way in every block"
    )
    residual = residual_ss, (blocks - 1) * (k - 1)
    return BlockAnova(
        treatment=FTest(treatment_ss, k - 1, *residual),
        block=FTest(block_ss, blocks - 1, *residual),
        ignoring_blocks=treatments.test(),
        treatments=treatments,
        levelled=values - deviations.mean(axis=1, keepdims=True),
    )


def block_squares(tables: Array) -> tuple[Array, Array, Array]:
    """The treatment, block and residual sums of squares of one table, or of each in a stack."""
    both = (-2, -1)
    total = tables - tables.mean(axis=both, keepdims=True)
    treatment, block = (total.mean(axis=axis, keepdims=True) for axis in both)
    return (
        tables.shape[-2] * (treatment**2).sum(axis=both),
        tables.shape[-1] * (block**2).sum(axis=both),
        ((total - treatment - block) ** 2).sum(axis=both),
    )


def block_table(y: ArrayLike, block: ArrayLike, treatment: ArrayLike) -> Array:
    """A list of values as a table, with a row for each block. Labels are put in sorted order."""
    values, cells, sizes = _cells(y, block, treatment)
    if (sizes != 1).any():
        raise NoAnswer(
            "A block design has exactly one value for each treatment in each block, and these "
            "data do not. With several values in each, use a two-way analysis."
        )
    return values[np.argsort(cells)].reshape(sizes.shape)


def two_way_anova(y: ArrayLike, a: ArrayLike, b: ArrayLike) -> TwoWayAnova:
    """`a` and `b` label each value. Cells may differ in size, and some may be empty."""
    values, cells, sizes = _cells(y, a, b)
    if min(sizes.shape) < 2:
        raise NoAnswer("Each factor needs at least two groups. Choose other columns.")
    filled = sizes > 0
    if values.size == filled.sum():
        raise NoAnswer(
            "No combination of the two factors has more than one value, so an interaction cannot "
            "be told from noise. Add more data, or analyse it as a block design."
        )
    check_squarable(values)
    grand_mean, deviations = centred(values)
    totals = np.bincount(cells, deviations, sizes.size).reshape(sizes.shape)
    means = totals / np.where(filled, sizes, np.nan)
    residuals = deviations - means.ravel()[cells]
    residual = float(residuals @ residuals), int(values.size - filled.sum())
    _check_noise(residual[0], values, "Values with the same two labels never differ")

    # Every model gives one value to a whole cell, so it can be fitted to the cells' means.
    weights, (rows, columns) = sizes[filled], np.nonzero(filled)
    for_a, for_b = np.eye(sizes.shape[0])[rows], np.eye(sizes.shape[1])[columns]
    only_a, only_b, both = (
        _fit(design, means[filled], weights) for design in (for_a, for_b, np.hstack([for_a, for_b]))
    )
    if both[1] == weights.size:
        raise NoAnswer(
            "Too few combinations of the two factors occur to tell their effects from an "
            "interaction. Choose factors that cross each other."
        )

    def gain(larger: tuple[Array, int], smaller: tuple[Array, int]) -> FTest:
        ss = float(weights @ (larger[0] - smaller[0]) ** 2)
        return FTest(ss, larger[1] - smaller[1], *residual)

    additive = np.full(sizes.shape, np.nan)
    additive[filled] = both[0]
    return TwoWayAnova(
        a=gain(both, only_b),
        b=gain(both, only_a),
        interaction=gain((means[filled], weights.size), both),
        a_ignoring_b=gain(only_a, (np.zeros(weights.size), 1)),
        sizes=sizes,
        means=grand_mean + means,
        additive=grand_mean + additive,
    )


def _fit(design: Array, means: Array, sizes: Array) -> tuple[Array, int]:
    """The weighted least-squares fit to the cells' means, and how many parameters it really has."""
    root = np.sqrt(sizes)
    effects, _, rank, _ = np.linalg.lstsq(design * root[:, None], means * root, rcond=1e-10)
    return design @ effects, int(rank)


def _cells(y: ArrayLike, a: ArrayLike, b: ArrayLike) -> tuple[Array, NDArray[np.intp], Array]:
    """The values, the cell of each, and the table of the cells' sizes."""
    values = finite_values("y", y)
    if not np.shape(a) == np.shape(b) == values.shape:
        raise ValueError("y and its two lists of labels must be equally long")
    (rows, row), (columns, column) = (np.unique(each, return_inverse=True) for each in (a, b))
    cells = row * columns.size + column
    sizes = np.bincount(cells, minlength=rows.size * columns.size).astype(float)
    return values, cells, sizes.reshape(rows.size, columns.size)


def _check_noise(residual_ss: float, values: Array, fault: str) -> None:
    if np.sqrt(residual_ss / values.size) <= ROUNDING * np.abs(values).max():
        raise NoAnswer(f"{fault}, so there is no noise to judge an effect against.")
