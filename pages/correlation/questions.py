"""Check yourself."""

import numpy as np
from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import p_text, plain
from stats_engine.correlation import pearson, spearman
from stats_engine.correlation_samples import cloud_with
from stats_engine.mvn import bivariate

MISCONCEPTIONS = {
    "r-is-slope": "A steeper line means a higher correlation.",
    "covariance-is-strength": "A large covariance means a strong link.",
    "r-is-share": "An r of 0.6 means that 60% is explained.",
    "r-is-monotonic": "Pearson's r measures any steady rise or fall.",
    "zero-is-independent": "No correlation, or a large p, means no link.",
    "outliers-wash-out": "One point among many cannot matter.",
    "r-is-cause": "A correlation shows that one thing causes the other.",
    "small-p-is-strong": "A tiny p means a strong correlation.",
    "sample-is-truth": "A sample's r is the population's.",
}


def change_of_units(rng: Generator) -> Question:
    r, sds = int(rng.integers(4, 9)) / 10, [int(rng.integers(7, 11)), int(rng.integers(11, 16))]
    in_cm = bivariate([0, 0], sds, r).covariance[0, 1]
    was, now, small_r = plain(in_cm), plain(in_cm / 100), plain(r / 100)
    return Question(
        f"Height (cm) and weight (kg) have covariance {was} and correlation {r}. The heights are "
        "rewritten in metres. What are the two figures now?",
        Option(
            f"Covariance {now}, correlation {r}",
            "Every rectangle is a hundredth as wide, and so is the SD of height that r divides by.",
        ),
        [
            Option(
                f"Covariance {now}, correlation {small_r}",
                "The covariance does shrink, but the link is no weaker. Dividing by the SDs takes "
                "the units out of r.",
                "covariance-is-strength",
            ),
            Option(
                f"Covariance {was}, correlation {r}",
                "Only r is free of units. The covariance was in cm × kg, and is now in m × kg.",
            ),
            Option(
                f"Covariance {now}, correlation near 1",
                "The line is a hundred times as steep in kg per metre, but the points follow it no "
                "more closely than before.",
                "r-is-slope",
            ),
        ],
    )


def share_of_variance(rng: Generator) -> Question:
    r = int(rng.integers(30, 56)) / 100
    return Question(
        f"Hours of sleep and reaction time have r = {plain(-r)}. What share of the variance in "
        "reaction time does the least-squares line account for?",
        Option(f"About {r**2:.0%}", f"The share is r²: {plain(-r)} squared is {plain(r**2)}."),
        [
            Option(
                f"About {r:.0%}",
                "That is the size of r itself. Variance is in squared units, so the share is r².",
                "r-is-share",
            ),
            Option(
                f"About {1 - r**2:.0%}",
                "That is 1 − r², the share that is left in the scatter about the line.",
            ),
        ],
    )


def steady_growth(rng: Generator) -> Question:
    days, factor = np.arange(int(rng.integers(7, 13))), int(rng.integers(2, 6))
    counts = float(factor) ** days
    r, rank_r = f"{pearson(days, counts).r:.2f}", plain(spearman(days, counts).r)
    return Question(
        f"A colony of bacteria is counted on {days.size} days running, and each day it is exactly "
        f"{factor} times as large. What are the correlations of day and count?",
        Option(
            f"Pearson {r}, Spearman {rank_r}",
            "The ranks agree perfectly, but the counts curve away from any straight line.",
        ),
        [
            Option(
                f"Pearson {rank_r}, Spearman {rank_r}",
                "An exact rule is not enough for Pearson's r to be 1. The rule must be a line.",
                "r-is-monotonic",
            ),
            Option(
                f"Pearson {r}, Spearman {r}",
                "Spearman's sees only the order. The last count is huge, but its rank is just one "
                "more than the day before's.",
            ),
        ],
    )


def a_large_survey(rng: Generator) -> Question:
    n, r = 1000 * int(rng.integers(8, 20)), int(rng.integers(5, 10)) / 100
    result = pearson(*cloud_with(r, n, rng=rng).T)
    assert result.p_value is not None
    return Question(
        f"In a random sample of {n:,} adults, cups of coffee and hours of work have r = {r}, with "
        f"{p_text(result.p_value)}. What does that show?",
        Option(
            "Clear evidence of a weak straight-line link",
            f"Luck would hardly ever give this r in so large a sample, but r² is only {r**2:.2%}.",
        ),
        [
            Option(
                "Clear evidence of a strong straight-line link",
                "The p-value is tiny because the sample is huge. The strength is in r.",
                "small-p-is-strong",
            ),
            Option(
                "Clear evidence that coffee lengthens work",
                "Long hours may lead to coffee, or some jobs to both. A survey's r cannot say.",
                "r-is-cause",
            ),
            Option(
                "Clear evidence that the two are independent",
                "The small p is evidence against independence. Even an r of 0 would not show it.",
                "zero-is-independent",
            ),
        ],
    )


QUESTIONS = [change_of_units, share_of_variance, steady_growth, a_large_survey]
