"""Check yourself."""

import math

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, percent, plain
from stats_engine.likelihood import aic
from stats_engine.logistic import log_chances, logit

MISCONCEPTIONS = {
    "line-will-do": "A straight line will do for a chance.",
    "odds-are-chances": "An odds ratio multiplies the chance.",
    "constant-effect": "Each unit of x adds the same amount to the chance.",
    "point-predictions-only": "Logistic regression gives only point predictions.",
    "fits-accuracy": "The fit maximises the number of right answers.",
    "separation-is-success": "Separated outcomes show a perfect predictor, with a huge slope.",
    "ratio-is-fixed": "A predictor has one odds ratio, whatever else is in the model.",
    "training-accuracy": "Accuracy on the fitted rows says how well the model predicts.",
    "k-counts-predictors": "The k in AIC counts the predictors.",
}


def chance_after_a_step(rng: Generator) -> Question:
    against, ratio = int(rng.choice([4, 7, 9])), int(rng.choice([2, 3]))
    before, after = 1 / (1 + against), ratio / (ratio + against)
    return Question(
        f"A patient's odds of recovery are 1 to {against}, a chance of {percent(before)}. A "
        f"treatment has an odds ratio of {ratio}. What is the chance with the treatment?",
        Option(
            percent(after),
            f"The odds become {ratio} to {against}, which is {ratio} out of {ratio + against}.",
        ),
        [
            Option(
                percent(ratio * before),
                "That multiplies the chance. The two agree closely only when the outcome is rare.",
                "odds-are-chances",
            ),
            Option(
                percent(ratio / against),
                f"That is the new odds, {ratio} ÷ {against}. A chance divides by the total.",
            ),
        ],
    )


def meaning_of_a_slope(rng: Generator) -> Question:
    slope = int(rng.integers(12, 45)) / 100
    odds = math.exp(slope)
    return Question(
        f"A logistic regression of passing on hours of study has slope {slope}. What does the "
        "model say about one more hour?",
        Option(
            f"It multiplies the odds by {number(odds, 3)}",
            f"It adds {slope} to the log-odds, so it multiplies the odds by $e^{{{slope}}}$.",
        ),
        [
            Option(
                f"It adds {round(100 * slope)} points to the chance",
                "That is how a straight line's slope reads. The curve adds most near 50%, about "
                "a quarter of the slope, and almost nothing near the ends.",
                "constant-effect",
            ),
            Option(
                f"It multiplies the chance by {number(odds, 3)}",
                "A chance of 90% would then go above 100%. Odds have no such ceiling.",
                "odds-are-chances",
            ),
        ],
    )


def better_forecaster(rng: Generator) -> Question:
    days, sure, calm = int(rng.integers(4, 8)), float(rng.choice([0.99, 0.999])), 0.8
    rain = [1] * (days - 1) + [0]
    bold, mild = (number(-log_chances(logit(p), rain).mean(), 3) for p in (sure, calm))
    return Question(
        f"It rains on {days - 1} days out of {days}. Every day, Ann gave rain a chance of "
        f"{plain(sure)} and Ben gave it {calm}. Who has the better (lower) log loss?",
        Option(
            "Ben, who was less sure on the dry day",
            f"His log loss is {mild}, and hers {bold}. She gave the dry day almost no probability.",
        ),
        [
            Option(
                "Ann, who was surer on the wet days",
                f"She gains a little on each wet day, and loses far more on the dry one: {bold} "
                f"against {mild}.",
            ),
            Option(
                "Neither, as they were right equally often",
                "Log loss scores the probabilities, and not just which side of 50% they fall.",
                "fits-accuracy",
            ),
        ],
    )


def a_clean_split(rng: Generator) -> Question:
    n, slope = int(rng.integers(8, 16)), int(rng.integers(90, 400)) / 10
    return Question(
        f"Among {n} students, all who passed studied longer than all who failed. A program with "
        f"its penalty turned off reports a slope of {slope}. What should you conclude?",
        Option(
            "No slope is best; that is where it stopped",
            "Under separation a steeper curve always has a greater likelihood. With another "
            "tolerance, the program would report another slope.",
        ),
        [
            Option(
                "The effect is huge, and has been measured well",
                "Even a moderate slope often splits a small class cleanly. These data put no "
                "upper limit on the slope, so they have not measured it.",
                "separation-is-success",
            ),
            Option(
                "It will be right about every new student too",
                "It is right about the rows that it was fitted to. New students can fall on the "
                "wrong side.",
                "training-accuracy",
            ),
        ],
    )


def aic_with_categories(rng: Generator) -> Question:
    regions, log_likelihood = int(rng.integers(3, 7)), -int(rng.integers(30, 120))
    right, too_few, deviance = (plain(float(aic(log_likelihood, k))) for k in (regions + 1, 2, 0))
    return Question(
        f"A logistic regression on age and region ({regions} categories) has log-likelihood "
        f"{plain(log_likelihood)}. What is its AIC?",
        Option(right, f"k is {regions + 1}: the intercept, age, and {regions - 1} for region."),
        [
            Option(
                too_few,
                "That takes k as the two predictors. It counts coefficients: the intercept, and "
                "one for each category but the first.",
                "k-counts-predictors",
            ),
            Option(
                deviance, "That is the deviance, −2 log L, with no charge for the coefficients."
            ),
        ],
    )


QUESTIONS = [
    chance_after_a_step,
    meaning_of_a_slope,
    better_forecaster,
    a_clean_split,
    aic_with_categories,
]
