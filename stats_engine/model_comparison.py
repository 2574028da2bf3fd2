"""Is one model better than another? The paired t test on shared splits, and its correction."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import check_count, check_option, check_positive
from stats_engine.mean_interval import standard_error
from stats_engine.one_mean import MeanTest, paired_test
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import critical_value, p_value

Learner = Literal["neighbour", "line"]

NULL_ROWS = 60
MOST_REPEATS = 10
STUDIES_IN_A_BLOCK = 100


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Result):
    """Two tests that the differences a − b have a mean of 0."""

    differences: Array
    plain: MeanTest
    corrected: MeanTest


def widening(splits: int, test_over_train: float) -> float:
    """Nadeau and Bengio's standard error over the plain one: 1/J becomes 1/J + n_test/n_train."""
    return sqrt(1 + splits * test_over_train)


def compare_scores(
    a: ArrayLike, b: ArrayLike, *, test_over_train: float, confidence: float = 0.95
) -> Comparison:
    """Two models' scores on the same splits. For k folds, `test_over_train` is 1 / (k − 1)."""
    check_positive("test_over_train", test_over_train)
    plain = paired_test(b, a, confidence=confidence)
    se = plain.se * widening(plain.sample.n, test_over_train)
    t, margin = plain.gap / se, critical_value(confidence, df=plain.df) * se
    interval = Interval(plain.gap - margin, plain.gap + margin)
    corrected = replace(plain, interval=interval, se=se, t=t, p_value=p_value(t, df=plain.df))
    return Comparison(np.subtract(a, b, dtype=np.float64), plain, corrected)


@lru_cache(maxsize=400)
def false_alarms(learner: Learner, k: int, *, rng: int, block: int) -> NDArray[np.bool_]:
    """Whether each test rejects at 5%, as [study, repeats − 1, plain or corrected].

    In each study y depends equally on two predictors, and each model sees one of them. So neither
    method is better, though either may be luckier on the rows in hand.
    """
    check_option("learner", learner, get_args(Learner))
    check_count("k", k, least=2, most=NULL_ROWS // 2)
    generator = np.random.default_rng([rng, block])
    x = generator.standard_normal((2, STUDIES_IN_A_BLOCK, NULL_ROWS))
    y = x.sum(axis=0) + generator.standard_normal(x.shape[1:])
    # The rows are independent and in no order, so the studies can share their shuffles.
    folds = np.array([generator.permutation(NULL_ROWS) % k for _ in range(MOST_REPEATS)])
    predict = neighbour_predictions if learner == "neighbour" else line_predictions
    differences = np.empty((STUDIES_IN_A_BLOCK, 0))
    rejected = np.empty((STUDIES_IN_A_BLOCK, MOST_REPEATS, 2), dtype=bool)
    for repeat, (fold, predicted) in enumerate(zip(folds, predict(x, y, folds), strict=True)):
        held_out = fold[:, None] == np.arange(k)
        a, b = (y - predicted) ** 2 @ (held_out / held_out.sum(axis=0))
        differences = np.hstack([differences, a - b])
        splits = differences.shape[1]
        t = np.abs(differences.mean(axis=1)) / standard_error(differences)
        limits = critical_value(0.95, df=splits - 1) * np.array([1, widening(splits, 1 / (k - 1))])
        rejected[:, repeat] = t[:, None] >= limits
    rejected.flags.writeable = False
    return rejected


def neighbour_predictions(x: Array, y: Array, folds: NDArray[np.intp]) -> list[Array]:
    """For each row of `folds`: every row's y as copied from the nearest x in another fold."""
    distances = np.abs(x[..., :, None] - x[..., None, :]).astype(np.float32)
    barred = (np.where(fold[:, None] == fold, np.inf, 0).astype(np.float32) for fold in folds)
    outcomes = np.broadcast_to(y, x.shape)
    return [np.take_along_axis(outcomes, (distances + bar).argmin(-1), -1) for bar in barred]


def line_predictions(x: Array, y: Array, folds: NDArray[np.intp]) -> list[Array]:
    """For each row of `folds`: every row's y from the least-squares line of the other folds."""
    predictions = []
    for fold in folds:
        train = fold[:, None] != np.arange(fold.max() + 1)
        mx, my, mxx, mxy = (each @ (train / train.sum(axis=0)) for each in (x, y, x * x, x * y))
        slope = (mxy - mx * my) / (mxx - mx**2)
        predictions.append(my[..., fold] + slope[..., fold] * (x - mx[..., fold]))
    return predictions
