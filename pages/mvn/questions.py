"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import plain
from stats_engine.mvn import bivariate, reach

MISCONCEPTIONS = {
    "any-matrix": "Any symmetric matrix that can be inverted is a covariance matrix.",
    "fit-is-right": "If a normal can be fitted, it describes the data.",
    "marginals-decide": "Two normal variables are jointly normal, and their marginals say it all.",
    "nearer-is-likelier": "The point nearer the mean always has the higher density.",
    "equally-extreme": "Somebody extreme in x is expected to be just as extreme in y.",
    "spread-falls-by-rho": "A correlation of 0.5 halves the spread.",
    "narrow-at-the-ends": "The conditional spread depends on the value that is known.",
}


def a_possible_matrix(rng: Generator) -> Question:
    small, large = int(rng.integers(2, 5)), int(rng.integers(6, 10))
    limit = round(bivariate([0, 0], [small, large], 1).covariance[0, 1])
    inside, beyond = -int(rng.integers(small**2 + 1, limit)), limit + int(rng.integers(1, 4))
    return Question(
        f"Two variables have variances {small**2} and {large**2}. Which could be their covariance?",
        Option(
            plain(inside),
            f"The SDs are {small} and {large}, so anything from −{limit} to {limit} is possible.",
        ),
        [
            Option(
                plain(beyond),
                f"It lies between the variances, but the correlation would be {beyond}/{limit}, "
                "which is more than 1.",
                "any-matrix",
            ),
            Option(
                plain(-beyond - 2),
                f"A covariance may be negative, but not below −{limit}, minus the product of the "
                "SDs. The matrix could be inverted, but it implies a negative variance.",
                "any-matrix",
            ),
        ],
    )


def second_exam(rng: Generator) -> Question:
    mean, rho = int(rng.integers(50, 61)), int(rng.integers(4, 9)) / 10
    first = mean + 5 * int(rng.integers(3, 6))
    given = bivariate([mean, mean], [10, 10], rho).given([0], [first])
    centre, sd = plain(given.mean[0]), f"{given.sd[0]:.1f}"
    return Question(
        f"Marks in two exams are bivariate normal, each with mean {mean} and SD 10, and with "
        f"correlation {rho}. Among students who got {first} in the first, what is the second like?",
        Option(
            f"Mean {centre}, SD {sd}",
            f"The mean is {mean} + {rho} × {first - mean}, and the SD is 10 × √(1 − {rho}²).",
        ),
        [
            Option(
                f"Mean {first}, SD {sd}",
                f"Only a share ρ = {rho} of their lead is expected to carry over.",
                "equally-extreme",
            ),
            Option(
                f"Mean {centre}, SD {10 * (1 - rho):.1f}",
                "That takes a share ρ off the SD. What goes is a share ρ² of the variance.",
                "spread-falls-by-rho",
            ),
            Option(
                f"Mean {centre}, SD 10.0",
                "That is the SD of all students. Knowing the first mark removes some of the doubt.",
            ),
        ],
    )


def likelier_point(rng: Generator) -> Question:
    rho, near = int(rng.integers(80, 96)) / 100, int(rng.integers(7, 11)) / 10
    far = round(near + 0.5, 1)
    points = [[far, far], [near, -near], [0, far]]
    along, against, aside = bivariate([0, 0], [1, 1], rho).distance_squared(points)
    names = [f"({plain(x)}, {plain(y)})" for x, y in points]
    return Question(
        f"A bivariate normal has means 0, SDs 1 and correlation {rho}. At which point is its "
        "density highest?",
        Option(
            names[0],
            f"It is the furthest by ruler, but it follows the lean: its squared Mahalanobis "
            f"distance is only {along:.1f}.",
        ),
        [
            Option(
                names[1],
                f"It is nearer by ruler, but it goes right against the lean. Its squared "
                f"Mahalanobis distance is {against:.1f}, against {along:.1f} for {names[0]}.",
                "nearer-is-likelier",
            ),
            Option(
                names[2],
                f"An x of 0 is typical, but then y should be near 0 too. Its squared Mahalanobis "
                f"distance is {aside:.1f}, against {along:.1f} for {names[0]}.",
                "marginals-decide",
            ),
        ],
    )


def what_two_histograms_show(rng: Generator) -> Question:
    n, share = 100 * int(rng.integers(8, 40)), int(rng.choice([50, 80, 90]))
    return Question(
        f"In {n:,} pairs, x and y each have a bell-shaped histogram, and their correlation is 0. "
        f"You fit a normal and draw its {share}% ellipse. What can you be sure of?",
        Option(
            f"The ellipse reaches {reach(share / 100):.2f} SDs each way from the means",
            "That is only how it is drawn. What it holds, and whether x and y are independent, "
            "depend on the pair being jointly normal.",
        ),
        [
            Option(
                f"The ellipse holds close to {share}% of the pairs in the data",
                "Only if the pairs are jointly normal. Any points at all give a fit.",
                "fit-is-right",
            ),
            Option(
                "The value of x says nothing about the value of y",
                "Points in a cross have normal marginals and no correlation, yet x all but fixes "
                "the size of y.",
                "marginals-decide",
            ),
        ],
    )


QUESTIONS = [a_possible_matrix, second_exam, likelier_point, what_two_histograms_show]
