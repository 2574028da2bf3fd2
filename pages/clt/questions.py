"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number
from stats_engine.populations import normal
from stats_engine.sampling import central_limit

MISCONCEPTIONS = {
    "data-become-normal": "The data become normal as n grows.",
    "repetitions-are-n": "More repetitions do what a larger n does.",
    "sd-is-se": "The SD of the data is the standard error of their mean.",
    "thirty-is-enough": "n = 30 is always enough.",
    "centre-drifts": "The centre of the means moves as n grows.",
}


def spread_of_means(rng: Generator) -> Question:
    sd, n = int(rng.integers(6, 30)), int(rng.choice([9, 16, 25, 36, 64]))
    repeats = int(rng.choice([400, 900, 2500]))
    se = central_limit(normal(sd=sd), n).se
    return Question(
        f"Journey times have SD {sd} minutes. Each of {repeats:,} surveys times {n} random "
        "journeys and reports their mean. About what SD do the reported means have?",
        Option(f"{number(se, 3)} minutes", rf"That is $\sigma/\sqrt n = {sd}/\sqrt{{{n}}}$."),
        [
            Option(
                f"{number(sd, 3)} minutes",
                "That is the SD of single journeys. In a mean, long and short ones partly cancel.",
                "sd-is-se",
            ),
            Option(
                f"{number(central_limit(normal(sd=sd), repeats).se, 3)} minutes",
                f"That divides by the root of the number of surveys. Each mean rests on only {n} "
                "journeys, however many surveys there are.",
                "repetitions-are-n",
            ),
        ],
    )


def shape_of_one_sample(rng: Generator) -> Question:
    n = 100 * int(rng.integers(5, 50))
    return Question(
        f"Incomes in a town are strongly skewed to the right. You sample {n:,} of them at random "
        "and draw a histogram of those incomes. What does it look like?",
        Option(
            "Skewed to the right, like the town",
            "A large sample is a good likeness of its population. Only the distribution of the "
            "sample **mean** becomes normal.",
        ),
        [
            Option(
                "Close to a normal curve",
                "The theorem is about means of many samples, not the values in one sample.",
                "data-become-normal",
            ),
            Option(
                "A narrow spike at the mean income",
                "That describes the means of such samples. The incomes are as spread out as ever.",
                "sd-is-se",
            ),
        ],
    )


def centre_of_means(rng: Generator) -> Question:
    median = int(rng.integers(4, 12))
    mean, n = median + int(rng.integers(2, 6)), int(rng.integers(3, 7))
    return Question(
        f"Waiting times are skewed, with median {median} and mean {mean} minutes. You take a great "
        f"many random samples of {n} waits. What is the average of their sample means?",
        Option(
            f"{mean} minutes",
            "Sample means average out to the population mean at every n, however small.",
        ),
        [
            Option(
                f"Below {mean} minutes, creeping up to it as n grows",
                f"With small n most means fall below {mean}, but a few large ones balance them "
                "exactly. The peak moves as n grows; the average does not.",
                "centre-drifts",
            ),
            Option(
                f"{median} minutes",
                "That is the typical single wait. Means take in the long waits at full weight.",
            ),
        ],
    )


QUESTIONS = [spread_of_means, shape_of_one_sample, centre_of_means]
