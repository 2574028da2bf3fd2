"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, percent, plain
from stats_engine.continuous_families import Exponential, Normal, Uniform
from stats_engine.discrete_families import Binomial, Die

MISCONCEPTIONS = {
    "no-weights": "The variance adds up squared distances without their probabilities.",
    "variance-is-sd": "The variance can stand where the SD is wanted.",
    "density-is-probability": "The height of a density is a probability.",
    "discrete-is-finite": "A discrete variable has finitely many values.",
    "mean-is-likeliest": "The expected value is the value to expect.",
    "mean-halves": "Half of the probability lies on each side of the mean.",
    "cut-off-counts-twice": "For a count, P(X ≥ k) is 1 − P(X ≤ k).",
    "two-sigma-is-special": "Any value beyond two SDs is a sign of something.",
    "z-makes-normal": "A z-score can always be looked up in the normal table.",
    "few-draws-match": "A few draws look like their distribution.",
    "large-n-is-enough": "A binomial is close to normal once n is 30 or so.",
    "small-p-is-poisson": "The binomial tends to a Poisson by p alone going to 0.",
}


def variance_of_a_spinner(rng: Generator) -> Question:
    sides = int(rng.choice([3, 4, 5, 7, 8]))
    die = Die(sides)
    squares = plain(round(sides * die.variance, 9))
    return Question(
        f"A fair spinner shows 1 to {sides}, so its mean is {plain(die.mean)}. The squared "
        f"distances of its numbers from that mean add up to {squares}. What is its variance?",
        Option(number(die.variance, 3), f"Each squared distance has weight 1/{sides}."),
        [
            Option(
                number(sides * die.variance, 3),
                "That is the plain sum. Each term must be weighted by its probability.",
                "no-weights",
            ),
            Option(
                number(die.variance**0.5, 3),
                "That is the SD, which is the square root of the variance.",
                "variance-is-sd",
            ),
        ],
    )


def a_tall_density(rng: Generator) -> Question:
    width = float(rng.choice([0.1, 0.2, 0.25, 0.4, 0.5]))
    law = Uniform(0, width)
    point, height = plain(law.mean), plain(round(float(law.density(law.mean)), 9))
    return Question(
        f"A delay is uniform between 0 and {width} seconds, so its density there is {height}. "
        f"What is the probability of a delay of exactly {point} seconds?",
        Option("0", "Probability is area, and a single point has no width."),
        [
            Option(
                height,
                "That is probability per second. No probability can exceed 1.",
                "density-is-probability",
            ),
            Option("0.5", f"That is the probability of **at most** {point} seconds."),
        ],
    )


def at_least_so_many(rng: Generator) -> Question:
    n = int(rng.integers(8, 16))
    law = Binomial(n, float(rng.choice([0.3, 0.4])))
    k = int(law.mean) + 2
    before, up_to = (f"{law.cdf(count):.3f}" for count in (k - 1, k))
    return Question(
        f"Of {n} seeds, X sprout. A table gives P(X ≤ {k - 1}) = {before} and P(X ≤ {k}) = "
        f"{up_to}. What is the probability that at least {k} sprout?",
        Option(f"{law.at_least(k):.3f}", f"The opposite of at least {k} is at most {k - 1}."),
        [
            Option(
                f"{law.sf(k):.3f}",
                f"That is more than {k}. It leaves out the bar at {k} itself.",
                "cut-off-counts-twice",
            ),
            Option(up_to, f"That is at most {k}: a CDF adds up from the left."),
        ],
    )


def a_normal_tail(rng: Generator) -> Question:
    mean, sd, z = 10 * int(rng.integers(20, 90)), int(rng.integers(3, 7)), int(rng.integers(1, 3))
    law, cut = Normal(mean, sd), mean + z * sd
    return Question(
        f"The weights of jars are normal, with mean {mean} g and variance {sd**2} g². What share "
        f"weigh more than {cut} g?",
        Option(
            percent(float(law.sf(cut)), 2),
            f"The SD is {sd}, so z = {z}, and this is the area above it.",
        ),
        [
            Option(
                percent(float(Normal(mean, sd**2).sf(cut)), 2),
                f"That divides by the variance. A z-score divides by the SD, {sd}.",
                "variance-is-sd",
            ),
            Option(
                percent(float(law.density(cut)), 2),
                f"That is the height of the curve at {cut}, not the area beyond it.",
                "density-is-probability",
            ),
        ],
    )


def a_short_wait(rng: Generator) -> Question:
    mean = int(rng.integers(4, 30))
    return Question(
        f"Waits for a call are exponential, with a mean of {mean} minutes and so an SD of {mean} "
        "too. A wait of 0 has z = −1. What share of waits have a z-score below −1?",
        Option(
            percent(float(Exponential(1 / mean).cdf(0))),
            "They would have to be negative. Only a normal variable follows the normal table.",
        ),
        [
            Option(
                percent(float(Normal().cdf(-1)), 2),
                "That is the normal table's answer, but these waits are far from normal.",
                "z-makes-normal",
            ),
            Option(
                percent(float(Exponential().density(1)), 2),
                "That is the share of waits **longer** than the mean, with a z-score above 0.",
            ),
        ],
    )


def which_stand_in(rng: Generator) -> Question:
    n, expected = 100 * int(rng.choice([4, 5, 10, 20, 40])), int(rng.integers(1, 3))
    p = plain(expected / n)
    return Question(
        f"Each of {n:,} parcels is lost with chance {p}, independently. Which distribution best "
        "stands in for the number lost?",
        Option(
            f"Poisson with mean {expected}",
            "There are many tries, each with a small chance, and its mean is np.",
        ),
        [
            Option(
                f"Normal with mean {expected}",
                f"n is large, but np is only {expected}, so the count is strongly skewed.",
                "large-n-is-enough",
            ),
            Option(
                f"Poisson with mean {p}",
                "The Poisson's mean is np. A small p alone does not say how many to expect.",
                "small-p-is-poisson",
            ),
        ],
    )


QUESTIONS = [
    variance_of_a_spinner,
    a_tall_density,
    at_least_so_many,
    a_normal_tail,
    a_short_wait,
    which_stand_in,
]
