"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number
from stats_engine.impurity import error_rate, impurity, split_gain

MISCONCEPTIONS = {
    "entropy-peaks-at-one": "Entropy is at most 1.",
    "gini-is-error": "Gini impurity is the misclassification rate.",
    "column-entropy-decides": "A tree splits on the most varied column, or on the least varied.",
    "purest-side-wins": "The best split is the one with the purest side, whatever its size.",
    "greedy-is-best": "Taking the best split at each step makes the best tree.",
    "gain-is-real": "A gain above 0 shows that a split is useful.",
}


def most_entropy(rng: Generator) -> Question:
    classes = int(rng.integers(3, 13))
    even = [1] * classes
    return Question(
        f"A group holds animals of {classes} species. What is the most entropy that it can have?",
        Option(
            f"{number(float(impurity(even)), 3)} bits",
            f"It peaks when the species are equally common, at log₂ {classes}.",
        ),
        [
            Option(
                "1.00 bits",
                "That is the peak for two classes. More classes take more questions to tell apart.",
                "entropy-peaks-at-one",
            ),
            Option(
                f"{number(float(impurity(even, 'gini')), 3)} bits",
                f"That is the peak of Gini impurity, 1 − 1/{classes}, which is a probability.",
            ),
        ],
    )


def gini_of_a_group(rng: Generator) -> Question:
    few, many = counts = rng.integers([3, 12], [9, 25]).tolist()
    total = few + many
    return Question(
        f"A group holds {few} spam messages and {many} good ones. What is its Gini impurity?",
        Option(
            number(float(impurity(counts, "gini")), 3),
            f"1 − ({few}/{total})² − ({many}/{total})²: the chance that two draws differ.",
        ),
        [
            Option(
                number(float(error_rate(counts)), 3),
                f"That is the error rate, {few}/{total}, of always saying “good”. Gini is the "
                "error of guessing at random in the group's proportions.",
                "gini-is-error",
            ),
            Option(
                number(float(impurity(counts)), 3),
                "That is the entropy in bits. With two classes, Gini never passes 0.5.",
            ),
        ],
    )


def gain_of_a_split(rng: Generator) -> Question:
    pure, each = rng.integers([2, 15], [6, 30]).tolist()
    result = split_gain([[pure, 0], [each - pure, each]])
    mixed = number(result.children[1], 4)
    return Question(
        f"Of {2 * each} loans, half were repaid: 1 bit. A split sends {pure} repaid loans left. "
        f"The rest go right, with an entropy of {mixed} bits. What is the information gain?",
        Option(
            f"{result.gain:.3f} bits",
            f"Weight each side by its size: 1 − {2 * each - pure}/{2 * each} × {mixed}.",
        ),
        [
            Option(
                f"{result.parent - result.children.mean():.3f} bits",
                f"That counts both sides equally, but the pure one holds only {pure} loans.",
                "purest-side-wins",
            ),
            Option(
                f"{result.remaining:.3f} bits",
                "That is the entropy that remains. The gain is the part that has gone.",
            ),
        ],
    )


def which_column(rng: Generator) -> Question:
    towns, rare, high = rng.integers([8, 2, 70], [20, 6, 90]).tolist()
    return Question(
        f"Half of a shop's customers return. So do half in each of {towns} equally large towns, "
        f"and half of the {rare}% who pay cash. Of those with a loyalty card, {high}% return. "
        "Which column does a tree split on?",
        Option("Loyalty card", "Only this one makes sides whose class shares differ."),
        [
            Option(
                "Home town",
                "It is the most varied column, but any set of towns is still half and half.",
                "column-entropy-decides",
            ),
            Option(
                "Way of paying",
                "The column's own entropy is low, but the classes are as mixed on both sides.",
                "column-entropy-decides",
            ),
        ],
    )


def a_small_gain(rng: Generator) -> Question:
    rows, gain = 10 * int(rng.integers(6, 13)), int(rng.integers(2, 5)) / 100
    return Question(
        f"Among {rows} patients, the best cut of age gains {gain} bits about recovery, and no "
        "other column gains more. What follows?",
        Option(
            "Little: it may be luck, or age may matter jointly",
            "The best of many cuts of noise gains about this much, and so may a column that "
            "matters only together with another. Held-out rows can tell.",
        ),
        [
            Option(
                "Age predicts recovery, since its gain is above 0",
                "Gain is never negative, and the best of many cuts is nearly always positive.",
                "gain-is-real",
            ),
            Option(
                "The most accurate tree must begin with this cut",
                "A cut that gains less now may open the way to far better second cuts.",
                "greedy-is-best",
            ),
        ],
    )


QUESTIONS = [most_entropy, gini_of_a_group, gain_of_a_split, which_column, a_small_gain]
