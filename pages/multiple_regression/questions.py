"""Check yourself."""

import math

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number
from stats_engine.collinearity import inflation
from stats_engine.regression import adjust_r_squared

MISCONCEPTIONS = {
    "higher-r2-is-better": "A model with a higher R² predicts better.",
    "r2-never-negative": "R² cannot be negative.",
    "adjusted-threshold": "An adjusted R² above some threshold makes a model good.",
    "slope-stands-alone": "A predictor has one slope, whatever else is in the model.",
    "slope-is-cause": "A coefficient is the effect of changing its predictor.",
    "large-p-is-useless": "A predictor with a large p-value is unrelated to the outcome.",
    "collinearity-biases": "Collinearity biases the slopes.",
    "aic-counts-predictors": "The k in AIC counts only the predictors.",
    "exp-gives-mean": "Undoing a log with exp gives the mean.",
    "log-slope-in-units": "A slope reads the same way after taking logs.",
}


def adjust_for_predictors(rng: Generator) -> Question:
    n, p, r2 = int(rng.integers(24, 36)), int(rng.integers(8, 14)), int(rng.integers(68, 80)) / 100
    adjusted = adjust_r_squared(r2, n, p)
    return Question(
        f"A model with {p} predictors has R² = {r2:.2f} on its {n} training rows, and an adjusted "
        f"R² of {adjusted:.2f}. What should you expect of R² on new rows?",
        Option(
            f"Probably below {adjusted:.2f}",
            "Adjusted R² estimates what the **true** coefficients would score. Yours were fitted "
            "to few rows, and their errors cost more on new ones.",
        ),
        [
            Option(
                f"Probably close to {r2:.2f}",
                "The fit has used those rows' luck, and new rows have their own.",
                "higher-r2-is-better",
            ),
            Option(
                f"Certainly between 0 and {r2:.2f}",
                "Nothing is certain. Predictions can do worse than the mean, for an R² below 0.",
                "r2-never-negative",
            ),
        ],
    )


def read_a_category(rng: Generator) -> Question:
    area, gap = int(rng.integers(8, 20)), 10 * int(rng.integers(9, 30))
    return Question(
        f"Flats are in the centre or the suburbs. A fit gives rent = 200 + {area} × area + {gap} × "
        f"centre, where centre is 1 or 0. What does the {gap} say?",
        Option(
            f"At equal area, central flats average {gap} more",
            "A dummy's coefficient is the gap from the baseline, with the others held fixed.",
        ),
        [
            Option(
                f"Over all the flats, central ones average {gap} more",
                "That is the slope with area left out. If central flats are smaller, the overall "
                "gap is less, and could even be negative.",
                "slope-stands-alone",
            ),
            Option(
                f"The location itself causes {gap} of a central rent",
                "Only area is held fixed. Central flats may also be newer or better kept.",
                "slope-is-cause",
            ),
        ],
    )


def two_legs(rng: Generator) -> Question:
    r, n = int(rng.integers(960, 996)) / 1000, int(rng.integers(30, 60))
    return Question(
        f"The lengths of {n} people's left and right legs have correlation {r}. Together they "
        "predict height well, yet each slope has p above 0.2. Why?",
        Option(
            "Each leg adds little once the other is known",
            f"Each test holds the other leg fixed. The overlap multiplies each slope's variance "
            f"by {inflation(r):.0f}, though their sum is well known.",
        ),
        [
            Option(
                "Neither leg's length is related to height",
                "Either leg alone would have a tiny p-value. A large one here shows only that a "
                "leg is not clearly needed beside the other.",
                "large-p-is-useless",
            ),
            Option(
                "The overlap biases both slopes towards 0",
                "The slopes are unbiased. It is their standard errors that are large.",
                "collinearity-biases",
            ),
        ],
    )


def count_for_aic(rng: Generator) -> Question:
    numbers, groups, size = (
        int(rng.integers(2, 6)),
        int(rng.integers(3, 6)),
        int(rng.integers(40, 99)),
    )
    k = numbers + groups
    return Question(
        f"A model has an intercept, {numbers} numeric predictors and a category with {groups} "
        f"groups. Its log-likelihood is −{size}. If k counts the coefficients, what is AIC?",
        Option(
            str(2 * k + 2 * size),
            f"k = 1 + {numbers} + {groups - 1} dummies = {k}, and AIC = 2k + 2 × {size}.",
        ),
        [
            Option(
                str(2 * (k - 1) + 2 * size),
                "That leaves out the intercept, which is fitted too.",
                "aic-counts-predictors",
            ),
            Option(
                str(2 * (k + 1) + 2 * size),
                "That gives every group a coefficient. The baseline group needs none.",
            ),
        ],
    )


def undo_a_log(rng: Generator) -> Question:
    height, sd = int(rng.integers(30, 50)) / 10, int(rng.integers(7, 13)) / 10
    return Question(
        f"A model of the natural log of spending predicts {height} for some customers, with normal "
        f"noise of SD {sd}. What is their **mean** spending?",
        Option(
            f"About {number(math.exp(height + sd**2 / 2), 3)}",
            f"With normal noise in the logs, the mean is exp({height} + {sd}²/2).",
        ),
        [
            Option(
                f"About {number(math.exp(height), 3)}",
                f"exp({height}) is the median. A few big spenders pull the mean above it.",
                "exp-gives-mean",
            ),
            Option(
                f"About {number(height, 3)}",
                "That is the mean of the log, which is not in money at all.",
                "log-slope-in-units",
            ),
        ],
    )


QUESTIONS = [adjust_for_predictors, read_a_category, two_legs, count_for_aic, undo_a_log]
