"""Bayes' rule, and the classifier that multiplies one likelihood for each feature."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from stats_engine.checks import NoAnswer, check_positive, finite_values
from stats_engine.results import Array, Result

Classes = NDArray[np.intp]
# Beyond these spreads, a variance leaves the range of a float.
_LEAST_SPREAD, _MOST_SPREAD = 1e-140, 1e140


class Update(NamedTuple):
    # The chance of what was seen, over all the hypotheses together.
    evidence: float
    posterior: Array


def bayes_rule(prior: ArrayLike, likelihood: ArrayLike) -> Update:
    """Posterior = prior × likelihood ÷ evidence, for each of some rival hypotheses."""
    before, fit = finite_values("prior", prior), finite_values("likelihood", likelihood)
    if (before < 0).any() or not np.isclose(before.sum(), 1):
        raise ValueError(f"prior must be probabilities that sum to 1, got {before}")
    if fit.shape != before.shape or (fit < 0).any():
        raise ValueError(f"likelihood must be 0 or more for each hypothesis, got {fit}")
    evidence = float(before @ fit)
    if evidence == 0:
        raise NoAnswer("What was seen is impossible under every hypothesis that has any prior.")
    return Update(evidence, before * fit / evidence)


class Measured(NamedTuple):
    """A feature of numbers: a normal curve for each class."""

    means: Array
    variances: Array

    def log_likelihood(self, values: Array) -> Array:
        squares = (values[:, None] - self.means) ** 2 / self.variances
        return -(squares + np.log(2 * np.pi * self.variances)) / 2


class Counted(NamedTuple):
    """A feature of categories: `shares[class, category]`."""

    shares: Array

    def log_likelihood(self, values: Array) -> Array:
        if not np.isin(values, np.arange(self.shares.shape[1])).all():
            raise ValueError(f"a category must be a whole number below {self.shares.shape[1]}")
        return np.log(self.shares.T)[values.astype(np.intp)]


@dataclass(frozen=True, eq=False, repr=False)
class NaiveBayes(Result):
    """Classes count from 0. Points are rows, and so are the answers, with a column per class."""

    priors: Array
    features: tuple[Measured | Counted, ...]
    # What was added to every variance.
    smoothing: float = 0.0

    def log_joint(self, points: ArrayLike) -> Array:
        """ln(prior × each likelihood). The product itself can be too small for a float."""
        columns = np.atleast_2d(np.asarray(points, dtype=np.float64)).T
        if len(columns) != len(self.features) or not np.isfinite(columns).all():
            raise ValueError(f"points must be rows of {len(self.features)} finite numbers")
        pairs = zip(self.features, columns, strict=True)
        return np.log(self.priors) + sum(each.log_likelihood(values) for each, values in pairs)

    def posterior(self, points: ArrayLike) -> Array:
        return special.softmax(self.log_joint(points), axis=1)

    def predict(self, points: ArrayLike) -> Classes:
        return self.log_joint(points).argmax(axis=1)

    def predict_grid(self, values: Sequence[Array]) -> Classes:
        """At every combination of these values of each feature, with an axis for each."""
        log_joint = np.log(self.priors)
        for feature, along in zip(self.features, values, strict=True):
            log_joint = log_joint[..., None, :] + feature.log_likelihood(along)
        return log_joint.argmax(axis=-1)

    def first(self, count: int) -> Self:
        """The model for when the later features are unknown: their factors just drop out."""
        return replace(self, features=self.features[:count])

    def favouring(self, which: int, factor: float) -> Self:
        """The same likelihoods, with the prior odds of one class multiplied."""
        check_positive("factor", factor)
        weights = self.priors * np.where(np.arange(self.priors.size) == which, factor, 1)
        return replace(self, priors=weights / weights.sum())


def fit_naive_bayes(
    points: ArrayLike,
    classes: ArrayLike,
    *,
    categories: Sequence[int] = (),
    names: Sequence[str] = (),
    var_smoothing: float = 1e-9,
) -> NaiveBayes:
    """Variances divide by the class size. Every category starts with one imaginary member.

    `categories` has, for each feature, how many it has, or 0 for a measurement.
    """
    rows, labels = np.asarray(points, dtype=np.float64), np.asarray(classes)
    if rows.ndim != 2 or labels.shape != (len(rows),) or not np.isfinite(rows).all():
        raise ValueError("points must be rows of finite numbers, with one class for each")
    _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if sizes.size < 2:
        raise NoAnswer("There is nothing to classify without at least two classes.")
    if sizes.min() < 2:
        raise NoAnswer("A class with one member has no spread, so no curve can be fitted to it.")
    counts = np.array(categories or [0] * rows.shape[1])
    measured, smoothing = np.flatnonzero(counts == 0), 0.0
    for j, values in enumerate(rows.T):
        name = f"“{names[j]}”" if names else f"Feature {j + 1}"
        _check_varies(name, values, labels, measured=j in measured)

    features: dict[int, Measured | Counted] = {}
    if measured.size:
        fit = GaussianNB(var_smoothing=var_smoothing).fit(rows[:, measured], labels)
        features |= zip(measured.tolist(), map(Measured, fit.theta_.T, fit.var_.T), strict=True)
        smoothing = float(fit.epsilon_)
    for j in np.flatnonzero(counts).tolist():
        tally = CategoricalNB(alpha=1, min_categories=counts[j]).fit(rows[:, [j]], labels)
        features[j] = Counted(np.exp(tally.feature_log_prob_[0]))
    return NaiveBayes(sizes / sizes.sum(), tuple(features[j] for j in sorted(features)), smoothing)


def _check_varies(name: str, values: Array, labels: Classes, *, measured: bool) -> None:
    if np.ptp(values) == 0:
        raise NoAnswer(
            f"{name} is the same in every training row, so it cannot tell the classes apart. "
            "Leave it out."
        )
    if not measured:
        return
    spreads = np.array([np.ptp(values[labels == each]) for each in range(labels.max() + 1)])
    if not spreads.all():
        raise NoAnswer(
            f"{name} is the same in every training row of one class. Its curve there would have no "
            "width, and would overrule every other feature. Leave it out."
        )
    if spreads.min() < _LEAST_SPREAD or np.ptp(values) > _MOST_SPREAD:
        raise NoAnswer(f"{name} has values too large or too small to square. Change its units.")


@dataclass(frozen=True, eq=False, repr=False)
class Verdicts(Result):
    """For each case: whether the likeliest class was the true one, and the posterior it had."""

    right: NDArray[np.bool_]
    claimed: Array

    @property
    def accuracy(self) -> float:
        return float(self.right.mean())

    @property
    def mean_claim(self) -> float:
        """The accuracy that the model expects of itself."""
        return float(self.claimed.mean())


def judge(model: NaiveBayes, points: ArrayLike, classes: ArrayLike) -> Verdicts:
    posterior = model.posterior(points)
    return Verdicts(posterior.argmax(axis=1) == np.asarray(classes), posterior.max(axis=1))
