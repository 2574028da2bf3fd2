"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import plain
from stats_engine.shrinkage import shrink

MISCONCEPTIONS = {
    "best-fit-predicts-best": "The closest fit to the training rows predicts best.",
    "unbiased-is-best": "An unbiased fit always beats a biased one.",
    "lambda-is-universal": "There is one right λ, whatever the data or the library.",
    "ridge-selects": "A large enough ridge penalty drops predictors.",
    "lasso-finds-truth": "The lasso keeps the predictors that matter, and drops those that do not.",
    "units-do-not-matter": "As in least squares, a predictor's units make no difference.",
    "scale-before-splitting": "Standardising before making the folds leaks nothing.",
}


def shrink_by_ridge(rng: Generator) -> Question:
    n, times = 10 * int(rng.integers(2, 9)), int(rng.choice([1, 3, 4]))
    estimate = int(rng.integers(1, 5)) / 10
    after = float(shrink(estimate, times * n, mix=0, n=n))
    return Question(
        f"With {n} rows and uncorrelated, standardised predictors, least squares gives a "
        f"coefficient of {estimate}. What does ridge give at λ = {times * n}?",
        Option(plain(after), f"Ridge divides it by 1 + λ/n = {1 + times}."),
        [
            Option(
                "0",
                "That is the lasso's answer. Ridge divides, so it never arrives at 0.",
                "ridge-selects",
            ),
            Option(
                plain(estimate),
                "That fits the training rows best, but ridge gives up some fit for a smaller "
                "coefficient.",
                "best-fit-predicts-best",
            ),
        ],
    )


def penalty_from_a_prior(rng: Generator) -> Question:
    prior, ratio = int(rng.integers(1, 6)), int(rng.choice([2, 4, 5, 10]))
    return Question(
        f"The noise has SD {prior * ratio}. Before any data, you believe that each coefficient is "
        f"normal about 0 with SD {prior}. Which λ makes ridge give the posterior mean?",
        Option(str(ratio**2), f"λ is the noise's variance over the prior's: {ratio}²."),
        [
            Option(
                plain(1 / ratio**2),
                "That is upside down. Noisier data, or a tighter prior, call for more shrinking.",
            ),
            Option(str(ratio), "That is the ratio of the SDs. λ is the ratio of the variances."),
            Option(
                "0",
                "That is least squares, which is unbiased but ignores the prior. If the prior is "
                "right, ridge has the smaller error on average.",
                "unbiased-is-best",
            ),
        ],
    )


def change_of_units(rng: Generator) -> Question:
    count, kept = int(rng.integers(8, 20)), int(rng.integers(3, 7))
    return Question(
        f"A lasso on {count} unscaled predictors keeps {kept}, and drops height in metres. You "
        "refit at the same λ with height in millimetres. What happens to height?",
        Option(
            "It is now far more likely to be kept",
            "The same effect needs a coefficient 1,000 times smaller, so it is almost free.",
        ),
        [
            Option(
                "It is dropped again, as the data are the same",
                "Least squares would not care, but a penalty charges for the coefficient's size, "
                "and that hangs on the units.",
                "units-do-not-matter",
            ),
            Option(
                "It is now charged far more for its effect",
                "The charge is on the coefficient, not on the values. Larger values need a "
                "smaller coefficient.",
            ),
        ],
    )


def choose_honestly(rng: Generator) -> Question:
    n, count, k = 10 * int(rng.integers(8, 30)), int(rng.integers(20, 60)), int(rng.choice([5, 10]))
    return Question(
        f"You have {n} rows and {count} predictors. Which way of choosing λ keeps the held-out "
        "rows wholly out of each fit?",
        Option(
            f"Make {k} folds, then standardise and fit without each",
            "The means and SDs are learned from data, so they belong inside the fold.",
        ),
        [
            Option(
                f"Standardise, then make {k} folds and fit without each",
                "The held-out rows then help to set the means and SDs. The leak is often small "
                "for scaling, and can be huge for steps such as picking predictors.",
                "scale-before-splitting",
            ),
            Option(
                "Standardise and fit, then take the λ with the best R²",
                "Nothing is held out, so this always picks the smallest λ.",
                "best-fit-predicts-best",
            ),
        ],
    )


def lambda_in_a_library(rng: Generator) -> Question:
    n, alpha = int(rng.choice([50, 100, 200, 250])), int(rng.integers(1, 9)) / 10
    return Question(
        f"You want the lasso that minimises RSS + {plain(2 * n * alpha)} Σ|b| on {n} rows. "
        "scikit-learn's `Lasso` minimises RSS/(2n) + alpha Σ|b|. Which alpha gives your fit?",
        Option(
            plain(alpha), f"Divide your whole total by 2n = {2 * n}, and its minimum stays put."
        ),
        [
            Option(
                plain(2 * n * alpha),
                f"That is {2 * n} times too strong. A λ means nothing without its formula.",
                "lambda-is-universal",
            ),
            Option(plain(2 * alpha), "That divides by n alone, and is twice too strong."),
        ],
    )


QUESTIONS = [
    shrink_by_ridge,
    penalty_from_a_prior,
    change_of_units,
    choose_honestly,
    lambda_in_a_library,
]
