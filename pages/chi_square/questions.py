"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.chi_square import independence_test

MISCONCEPTIONS = {
    "expected-is-equal": "An expected count is the mean of its row, or of the table.",
    "df-counts-everything": "The df are the number of cells, or count the totals too.",
    "small-p-is-strong": "A small p means a strong link.",
    "large-p-is-independent": "A large p shows that the null hypothesis is true.",
    "p-is-null": "p is the probability that the null hypothesis is true.",
    "link-is-cause": "A link in a table shows that one thing affects the other.",
    "curve-is-exact": "The χ² curve gives the right p for any table.",
    "rule-is-about-n": "The curve is safe if the total is large, or every observed count is.",
    "true-claim-gives-zero": "If the claim is true, χ² is near 0.",
    "percentages-will-do": "Percentages can stand in for counts.",
}


def expected_count(rng: Generator) -> Question:
    cyclists, late = 20 * int(rng.integers(2, 5)), 10 * int(rng.integers(2, 5))
    table = [[late // 2, cyclists - late // 2], [late // 2, 200 - cyclists - late // 2]]
    expected = independence_test(table).expected[0, 0]
    return Question(
        f"Of 200 workers, {cyclists} cycle to work and {late} were late today. If cycling and "
        "lateness are unrelated, how many late cyclists do you expect?",
        Option(plain(expected), f"Row total × column total ÷ N: {cyclists} × {late} ÷ 200."),
        [
            Option(
                plain(cyclists / 2),
                f"That splits the cyclists evenly, but only {late / 2:g}% of workers were late.",
                "expected-is-equal",
            ),
            Option(
                "50",
                "That spreads the 200 evenly over four cells. Unrelated does not mean equal: the "
                "totals stay as they are.",
                "expected-is-equal",
            ),
        ],
    )


def degrees_of_freedom(rng: Generator) -> Question:
    rows, columns = int(rng.integers(3, 7)), int(rng.integers(3, 6))
    return Question(
        f"A survey sorts people by {rows} regions and {columns} ways of travelling. How many "
        "degrees of freedom has the test of independence?",
        Option(
            str((rows - 1) * (columns - 1)),
            f"({rows} − 1) × ({columns} − 1): the totals then fix the last row and column.",
        ),
        [
            Option(
                str(rows * columns),
                "That is every cell, and is what you get by leaving the totals in the table.",
                "df-counts-everything",
            ),
            Option(
                str(rows * columns - 1),
                "That allows only for the grand total. The expected counts also use every row "
                "total and column total.",
                "df-counts-everything",
            ),
        ],
    )


def huge_survey(rng: Generator) -> Question:
    half, lead = 10_000 * int(rng.integers(3, 9)), 100 * int(rng.integers(6, 10))
    test = independence_test([[half + lead, half - lead], [half - lead, half + lead]])
    return Question(
        f"In a survey of {4 * half:,} people, owning a dog and sleeping well give p < 0.001 and "
        f"Cramér's V = {number(test.effect, 2)}. What does that show?",
        Option(
            "Clear evidence of a very weak link",
            "p says that luck is a poor explanation, and V says that the link is slight.",
        ),
        [
            Option(
                "Clear evidence of a very strong link",
                "With this many people even a faint link has a tiny p. Strength is V, out of 1.",
                "small-p-is-strong",
            ),
            Option(
                "Clear evidence that dogs affect sleep",
                "Nobody was given a dog at random. Age or income could lie behind both.",
                "link-is-cause",
            ),
        ],
    )


def large_p(rng: Generator) -> Question:
    people, p = int(rng.integers(60, 120)), int(rng.integers(35, 80))
    return Question(
        f"For {people} students, a test of subject against favourite sport gives p = 0.{p}. What "
        "may you conclude?",
        Option(
            "These counts give little evidence of a link",
            "Unrelated variables often give such a table, but so would a modest link.",
        ),
        [
            Option(
                "Subject and favourite sport are unrelated",
                f"A real link can easily hide among {people} students.",
                "large-p-is-independent",
            ),
            Option(
                f"There is a {p}% chance that they are unrelated",
                "p is worked out by **supposing** that they are, so it cannot say how probable "
                "that is.",
                "p-is-null",
            ),
        ],
    )


def trust_the_curve(rng: Generator) -> Question:
    few, many = int(rng.integers(10, 21)), 100 * int(rng.integers(8, 20))
    test = independence_test([[1, few - 1], [3, many - 3]])
    return Question(
        f"A fault shows in 1 of {few} new machines and 3 of {many:,} old ones. The χ² curve gives "
        "p < 0.01. Can you rely on that p?",
        Option(
            "No: an expected count is far below 5",
            f"Only {number(test.expected[0, 0], 2)} faulty new machines are expected. Use the "
            "exact or the simulated p.",
        ),
        [
            Option(
                "Yes: the total count is far above 30",
                "The total is not what matters. The curve needs a fair expected count in **each** "
                "cell.",
                "rule-is-about-n",
            ),
            Option(
                "Yes: the curve suits any 2 × 2 table",
                "The curve is an approximation for large counts. Here it makes p much too small.",
                "curve-is-exact",
            ),
        ],
    )


QUESTIONS = [expected_count, degrees_of_freedom, huge_survey, large_p, trust_the_curve]
