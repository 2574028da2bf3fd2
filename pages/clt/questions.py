"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, percent, plain
from stats_engine.normality import normal_limit
from stats_engine.populations import normal, rare_event
from stats_engine.sampling import central_limit, exact_mean_distribution

MISCONCEPTIONS = {
    "data-become-normal": "The data become normal as n grows.",
    "repetitions-are-n": "More repetitions do what a larger n does.",
    "sd-is-se": "The SD of the data is the standard error of their mean.",
    "thirty-is-enough": "n = 30 is always enough.",
    "centre-drifts": "The centre of the means moves as n grows.",
    "mean-is-typical": "Sample means centre on the typical value, even if the data are skewed.",
    "every-statistic": "Every statistic becomes normal, with standard error σ/√n.",
    "size-cures-bias": "A large enough sample makes up for biased sampling.",
    "luck-evens-out": "Later values make up for earlier luck.",
    "luck-lasts": "A lucky start will carry on.",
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
            "Skewed to the right",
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
            f"{mean} minutes, whatever the sample size",
            "Sample means average out to the population mean at every n, however small.",
        ),
        [
            Option(
                f"Below {mean} minutes, but nearer with larger samples",
                f"With small n most means fall below {mean}, but a few large ones balance them "
                "exactly. The peak moves as n grows; the average does not.",
                "centre-drifts",
            ),
            Option(
                f"{median} minutes, whatever the sample size",
                "That is the typical single wait. Means take in the long waits at full weight.",
                "mean-is-typical",
            ),
        ],
    )


def rare_faults(rng: Generator) -> Question:
    chance, n = int(rng.integers(1, 4)) / 100, int(rng.integers(31, 46))
    population = rare_event(chance)
    _, chances = exact_mean_distribution(population, n)
    below_zero = central_limit(population, n).cdf(0)
    return Question(
        f"At a factory, {plain(100 * chance)}% of parts are faulty. Each day {n} random parts are "
        "tested, and the share that are faulty is recorded. What shape do these daily shares have?",
        Option(
            "Skewed, with a large pile at 0",
            f"On {percent(chances[0], 2)} of days no part is faulty. A rare event needs a sample "
            "large enough to hold a good many of them.",
        ),
        [
            Option(
                f"Close to normal, since {n} is over 30",
                f"The normal curve would put {percent(below_zero, 2)} of days below 0, which "
                "cannot happen. How large n must be depends on the population.",
                "thirty-is-enough",
            ),
            Option(
                "Close to normal, once enough days are recorded",
                f"More days only show the same skewed shape more clearly. Each share rests on {n} "
                "parts.",
                "repetitions-are-n",
            ),
        ],
    )


def spread_of_totals(rng: Generator) -> Question:
    sd, n = int(rng.integers(6, 10)), int(rng.choice([16, 25, 100, 144]))
    of_sum, of_mean = (normal_limit(normal(sd=sd), n, statistic=x).se for x in ("sum", "mean"))
    return Question(
        f"Suitcases have weights with SD {sd} kg. Each flight carries {n} of them, independently "
        "chosen. What is the SD of the **total** weight from flight to flight?",
        Option(f"{plain(of_sum)} kg", rf"A sum has its own: $\sigma\sqrt n = {sd}\sqrt{{{n}}}$."),
        [
            Option(
                f"{number(of_mean, 3)} kg",
                rf"That is $\sigma/\sqrt n$, which is for the mean only. The total is {n} times "
                f"the mean, so it varies {n} times as much.",
                "every-statistic",
            ),
            Option(
                f"{sd} kg",
                "That is the SD of one suitcase. Each further one adds variation of its own.",
                "sd-is-se",
            ),
        ],
    )


def a_bigger_biased_poll(rng: Generator) -> Question:
    error, n = int(rng.choice([4, 6, 8, 12])), 100 * int(rng.integers(4, 13))
    return Question(
        f"A poll reaches only people who answer unknown callers. Its samples of {n:,} overstate "
        f"a party's support by {error} points on average. By how much will samples of "
        f"{100 * n:,}, gathered the same way, overstate it on average?",
        Option(
            f"{error} points",
            "The same people are left out at any size. The polls just agree more with each other.",
        ),
        [
            Option(
                f"{plain(error / 10)} points",
                "A hundred times the sample cuts the **standard error** to a tenth. That is the "
                "luck; the bias is untouched.",
                "size-cures-bias",
            ),
            Option(
                "0 points",
                "The law of large numbers brings the poll close to the mean of those it can reach, "
                "not of everyone.",
                "size-cures-bias",
            ),
        ],
    )


def after_a_lucky_start(rng: Generator) -> Question:
    heads, more = int(rng.integers(14, 19)), 100 * int(rng.integers(2, 11))
    expected, half = heads + more // 2, (20 + more) // 2
    return Question(
        f"A fair coin gives {heads} heads in its first 20 tosses. You toss it {more:,} more times. "
        f"How many heads do you now expect in all {20 + more:,} tosses?",
        Option(
            f"{expected}",
            f"{heads} plus half of {more:,}. The surplus stays, but it is diluted: the share of "
            f"heads is expected to fall to {percent(expected / (20 + more))}.",
        ),
        [
            Option(
                f"{half}",
                "That needs the coin to make up for its start with extra tails. It has no memory.",
                "luck-evens-out",
            ),
            Option(
                f"{heads * (20 + more) // 20}",
                "That carries the lucky start forward. The next toss is always even odds.",
                "luck-lasts",
            ),
        ],
    )


QUESTIONS = [
    spread_of_means,
    shape_of_one_sample,
    centre_of_means,
    rare_faults,
    spread_of_totals,
    a_bigger_biased_poll,
    after_a_lucky_start,
]
