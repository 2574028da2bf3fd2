"""Check yourself."""

import numpy as np
from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import interval, level, number, percent
from stats_engine import summaries
from stats_engine.bootstrap import bootstrap
from stats_engine.bootstrap_rules import quantiles, tail_shares
from stats_engine.populations import normal
from stats_engine.sampling import central_limit

MISCONCEPTIONS = {
    "adds-information": "Resampling adds information.",
    "more-resamples-narrow": "More resamples narrow the interval.",
    "assumes-nothing": "The bootstrap assumes nothing.",
    "this-interval-has-a-chance": "This interval has a 95% chance of holding the truth.",
    "holds-the-data": "95% of the data lie inside the interval.",
    "one-tail": "A 90% interval leaves 10% in each tail.",
}


def what_the_level_means(rng: Generator) -> Question:
    n, confidence = int(rng.integers(60, 150)), float(rng.choice([0.9, 0.95, 0.99]))
    journeys = rng.normal(rng.integers(30, 50), 9, n)
    ends = bootstrap(journeys, resamples=1999, rng=rng).interval(confidence=confidence).interval
    span, share = interval(*ends), level(confidence)
    inside = percent(float(np.mean([ends.covers(journey) for journey in journeys])), 2)
    return Question(
        f"From {n} random journeys, a {share} bootstrap interval for the mean journey time is "
        f"{span} minutes. What does {share} mean?",
        Option(
            f"About {share} of intervals made this way hold the true mean",
            "The level is the long-run record of the **method**. This one interval either holds "
            "the true mean or does not.",
        ),
        [
            Option(
                f"There is a {share} chance that the true mean is in the range {span}",
                "The true mean is fixed, and so is this interval: the luck was in drawing the "
                "sample. A probability for the mean itself would need a prior.",
                "this-interval-has-a-chance",
            ),
            Option(
                f"About {share} of journeys take {span} minutes",
                f"Only {inside} of these journeys did. The interval is for the mean, which varies "
                "far less than single journeys do.",
                "holds-the-data",
            ),
        ],
    )


def more_resamples(rng: Generator) -> Question:
    n, factor = int(rng.integers(20, 80)), int(rng.choice([25, 100]))
    se = bootstrap(rng.normal(500, rng.integers(20, 90), n), resamples=1000, rng=rng)
    shown = float(number(se.standard_error().value, 2))
    return Question(
        f"You weigh {n} loaves. With 1,000 resamples, the bootstrap standard error of their mean "
        f"is {number(shown, 2)} g. About what will it be with {1000 * factor:,} resamples?",
        Option(
            f"{number(shown, 2)} g",
            f"It reflects the {n} loaves. More resamples only pin the same figure down better.",
        ),
        [
            Option(
                f"{number(central_limit(normal(sd=shown), factor).se, 2)} g",
                f"That would take {factor} times as many **loaves**. Resamples are not data.",
                "more-resamples-narrow",
            ),
            Option(
                "Nearly 0 g: so many resamples find the true mean",
                f"They find the mean of these {n} loaves, which you knew already. How far that "
                "is from the true mean does not change.",
                "adds-information",
            ),
        ],
    )


def reading_the_pile(rng: Generator) -> Question:
    confidence, n = float(rng.choice([0.8, 0.9])), int(rng.integers(25, 60))
    made = bootstrap(rng.normal(rng.integers(50, 80), 12, n), resamples=1999, rng=rng)
    tail = 1 - confidence
    shares = np.array([tail / 2, tail, 1 - tail, 1 - tail / 2])
    cuts = quantiles(np.sort(made.replicates), shares)
    listed = ", ".join(
        f"{level(share)} below {number(cut)}" for share, cut in zip(shares, cuts, strict=True)
    )
    scores = quantiles(np.sort(made.sample), tail_shares(confidence))
    low, inner_low, inner_high, high, least, most = map(number, (*cuts, *scores))
    return Question(
        f"The middle {level(confidence)} of {n} test scores run from {least} to {most}. The "
        f"pile of their resampled means has {listed}. What is the {level(confidence)} "
        "percentile interval for the mean score?",
        Option(
            f"{low} to {high}",
            f"The {level(tail)} left out is split: {level(tail / 2)} in each tail.",
        ),
        [
            Option(
                f"{inner_low} to {inner_high}",
                f"That leaves {level(tail)} in **each** tail, so it keeps only "
                f"{level(1 - 2 * tail)} of the resamples.",
                "one-tail",
            ),
            Option(
                f"{least} to {most}",
                "That is where single scores lie. An interval for the mean is read from the "
                "resamples' means.",
                "holds-the-data",
            ),
        ],
    )


def the_largest_value(rng: Generator) -> Question:
    n = int(rng.integers(10, 40))
    serials = rng.choice(int(rng.integers(400, 900)), n, replace=False) + 1.0
    made = bootstrap(serials, summaries.maximum, resamples=999, rng=rng)
    low, high = (f"{end:.0f}" for end in made.interval().interval)
    return Question(
        f"A city's taxis are numbered from 1 up. The highest number on {n} random taxis is "
        f"{made.estimate:.0f}, and a 95% percentile interval for the highest of all is {low} to "
        f"{high}. Can you trust it?",
        Option(
            "No: it is very likely to be too low",
            f"No resample can exceed {high}, but the highest number of all is at least that, and "
            "most likely more.",
        ),
        [
            Option(
                "Yes: the bootstrap needs no assumptions",
                "It assumes that the sample can stand in for the population. At its very edge, "
                "a sample cannot.",
                "assumes-nothing",
            ),
            Option(
                "Only with more resamples, which would reach higher",
                f"A resample holds only values that you have seen, so a million would stop at "
                f"{high} too.",
                "adds-information",
            ),
        ],
    )


def a_biased_sample(rng: Generator) -> Question:
    n = 100 * int(rng.integers(4, 12))
    hours = rng.exponential(rng.uniform(4, 7), n)
    span = interval(*bootstrap(hours, resamples=999, rng=rng).interval().interval)
    return Question(
        f"To learn how much a town exercises, you ask {n:,} people leaving its gym. A 95% "
        f"bootstrap interval for their mean is {span} hours a week. Does it hold the mean for the "
        "whole town?",
        Option(
            "Probably not, and more resamples would not help",
            "The bootstrap measures the luck of the draw, not a bias in who could be drawn. "
            "Every resample is of gym-goers too.",
        ),
        [
            Option(
                "Probably, since the bootstrap makes no assumptions",
                "It assumes no particular shape, but it does assume a sample that represents the "
                "population.",
                "assumes-nothing",
            ),
            Option(
                "Probably not yet, but more resamples would remove the bias",
                "Resampling reshuffles what you have. It can tell you nothing about people whom "
                "you had no chance of asking.",
                "adds-information",
            ),
        ],
    )


QUESTIONS = [
    what_the_level_means,
    more_resamples,
    reading_the_pile,
    the_largest_value,
    a_biased_sample,
]
