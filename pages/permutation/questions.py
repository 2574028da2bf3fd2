"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, percent
from stats_engine.fisher import tasting_ways

MISCONCEPTIONS = {
    "values-change": "A shuffle draws new values, or draws with replacement as the bootstrap does.",
    "p-is-null": "p is the probability that the labels make no difference.",
    "big-gap-small-p": "A large gap must have a small p.",
    "large-p-no-effect": "A large p shows that there is no effect.",
    "p-can-be-zero": "If no shuffle is as extreme, p is 0.",
    "ties-do-not-count": "Only shuffles strictly beyond the real result count.",
    "p-is-this-result": "p is the probability of exactly this result.",
    "tail-afterwards": "The tail may be chosen after seeing the result.",
    "shuffles-are-data": "More shuffles are more evidence.",
    "needs-normal": "A permutation test needs normal data.",
    "no-assumptions": "A permutation test assumes nothing.",
}


def count_the_shuffles(rng: Generator) -> Question:
    shuffles = int(rng.choice([99, 199, 499]))
    beyond, tied = int(rng.integers(2, 9)), int(rng.integers(3, 7))
    return Question(
        f"Of {shuffles} random shuffles, {beyond} make a gap larger in size than the real one, and "
        f"{tied} make one of exactly the same size. What is the two-sided p?",
        Option(
            f"{beyond + tied + 1}/{shuffles + 1}",
            "Ties count, and the real labels join both the count and the total.",
        ),
        [
            Option(
                f"{beyond + 1}/{shuffles + 1}",
                "That leaves out the ties. p counts gaps **at least** as extreme as the real one.",
                "ties-do-not-count",
            ),
            Option(
                f"{beyond + tied}/{shuffles}",
                "That leaves out the real labels, which are one of the possible shuffles. It "
                "could make p zero, and raises slightly too many false alarms.",
                "p-can-be-zero",
            ),
        ],
    )


def more_shuffles(rng: Generator) -> Question:
    p, n = int(rng.integers(12, 31)) / 100, int(rng.integers(15, 40))
    return Question(
        f"With {n} patients in each group, 1,000 shuffles give p = {p:.2f}. What will 100,000 "
        "shuffles give?",
        Option(
            "About the same p, known more precisely",
            "The data fix the exact p. More shuffles only shrink the error of simulating it.",
        ),
        [
            Option(
                "A much smaller p, from more evidence",
                f"Every shuffle reuses the same {2 * n} patients. Only more patients add evidence.",
                "shuffles-are-data",
            ),
            Option(
                "A much larger p, from more lucky gaps",
                "There are more lucky gaps, but out of more shuffles. p is their **share**.",
            ),
        ],
    )


def meaning_of_p(rng: Generator) -> Question:
    gap, p = int(rng.integers(3, 10)), int(rng.integers(11, 45)) / 1000
    return Question(
        f"Pupils given a new textbook at random score {gap} points more on average. A two-sided "
        f"permutation test gives p = {p:.3f}. What is {percent(p, 2)}?",
        Option(
            "How often a book with no effect leaves a gap this large",
            "Shuffles show what the random split alone can do, if the book changes no score.",
        ),
        [
            Option(
                "How probable it is that the book has no effect at all",
                "The shuffles **suppose** that it has none, so they cannot say how probable that "
                "is.",
                "p-is-null",
            ),
            Option(
                f"How often shuffling makes a gap of exactly {gap} points",
                "p also counts every larger gap, in both directions.",
                "p-is-this-result",
            ),
        ],
    )


def tasting(rng: Generator) -> Question:
    cups, drink = int(rng.integers(3, 8)), rng.choice(["colas", "coffees", "waters"])
    ways = tasting_ways(cups)
    total, exactly = sum(ways), ways[-2]
    return Question(
        f"A taster must pick the {cups} branded {drink} out of {2 * cups}, and finds {cups - 1}. "
        f"Of the {total:,} ways to pick, {exactly} find exactly {cups - 1} and one finds them "
        "all. What is the one-sided p?",
        Option(
            f"{exactly + 1}/{total:,}",
            f"The taster's score or a better one: p = {number((exactly + 1) / total, 3)}.",
        ),
        [
            Option(
                f"{exactly}/{total:,}",
                "That is the chance of exactly this score. A better one counts too.",
                "p-is-this-result",
            ),
            Option(
                f"1/{total:,}",
                "That counts only better scores. The ways that tie with the taster count too.",
                "ties-do-not-count",
            ),
        ],
    )


def when_to_worry(rng: Generator) -> Question:
    few, many = int(rng.integers(6, 13)), int(rng.integers(5, 10)) * 10
    return Question(
        f"You shuffle the gap in means between a group of {few} and a group of {many}. The "
        "population means are equal. What would push false alarms well above 5%?",
        Option(
            "The smaller group's population is much more spread out",
            "Its mean swings widely, but shuffling dilutes its values, so the pile is too narrow.",
        ),
        [
            Option(
                "Both groups come from one strongly skewed population",
                "With one population the labels are free to swap, so the test holds its level "
                "whatever the shape.",
                "needs-normal",
            ),
            Option(
                "Nothing could, since shuffling makes no assumptions",
                "It assumes that the labels are free to swap. Unequal spreads break that.",
                "no-assumptions",
            ),
        ],
    )


QUESTIONS = [meaning_of_p, count_the_shuffles, more_shuffles, tasting, when_to_worry]
