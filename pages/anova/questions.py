"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import chance, number, percent
from stats_engine.anova import FTest, one_way_anova
from stats_engine.anova_experiments import groups_with
from stats_engine.tails import critical_value
from stats_engine.tukey import range_tail

MISCONCEPTIONS = {
    "gaps-alone": "The gaps between the means are all that F measures.",
    "divisors": "The sums of squares need no divisors, or take them either way round.",
    "all-differ": "A significant F shows that every group differs from every other.",
    "p-is-null": "p is the chance that the true means are equal.",
    "small-p-big-effect": "A small p means large gaps.",
    "large-p-equal": "A large p shows that the true means are equal.",
    "many-t-tests": "A t test for every pair keeps false alarms to 5%.",
    "spread-is-harmless": "Unequal spreads do not affect the F test.",
    "ignore-blocks": "A block design can be analysed as a one-way ANOVA.",
    "no-main-effect": "A factor with no main effect does not matter.",
}


def f_from_the_table(rng: Generator) -> Question:
    k, n = int(rng.integers(3, 6)), int(rng.integers(5, 10))
    within_ms, df = int(rng.integers(2, 9)), (k - 1, k * (n - 1))
    test = FTest(int(rng.integers(2, 7)) * within_ms * df[0], df[0], within_ms * df[1], df[1])
    between, within = int(test.ss), int(test.residual_ss)
    return Question(
        f"An experiment has {k} groups of {n}. The sum of squares is {between} between the groups "
        f"and {within} within them. What is F?",
        Option(
            number(test.f, 3),
            f"Between has {k} − 1 degrees of freedom and within has {k * n} − {k}, so "
            f"F = ({between} ÷ {df[0]}) ÷ ({within} ÷ {df[1]}).",
        ),
        [
            Option(
                number(between / within, 3),
                "That compares the sums as they stand. The one within adds up many more "
                "independent pieces, so divide each by its degrees of freedom first.",
                "divisors",
            ),
            Option(
                number(FTest(between, df[1], within, df[0]).f, 3),
                f"The divisors are swapped. Between is divided by groups − 1 = {df[0]}, and "
                f"within by values − groups = {df[1]}.",
                "divisors",
            ),
            Option(
                number(test.ms, 3),
                f"That is the mean square between the groups. It means nothing until it is set "
                f"against the noise: divide it by {within_ms}, the mean square within.",
                "gaps-alone",
            ),
        ],
    )


def reading_a_small_p(rng: Generator) -> Question:
    n, gap = int(rng.integers(10, 16)), rng.uniform(1.4, 1.8)
    test = one_way_anova(groups_with([0, 0, 0, gap], 1, n, rng=rng))
    p = chance(test.p_value)
    return Question(
        f"Four diets are each given to {n} people, assigned at random. For weight lost, "
        f"F = {number(test.f, 3)} and p = {p}. What can you conclude?",
        Option(
            "At least one diet's true mean differs from another's",
            "That is all that F tests. Tukey's intervals would show which, and by how much.",
        ),
        [
            Option(
                "Each diet's true mean differs from all of the others",
                "One odd group is enough for a large F. In these very data, three of the four "
                "means are identical.",
                "all-differ",
            ),
            Option(
                f"The chance that the true means are equal is {p}",
                "p assumes that they are equal, and gives the chance of an F this large. It "
                "cannot also be the chance of that assumption.",
                "p-is-null",
            ),
            Option(
                "The gaps between the diets are large enough to matter",
                "With enough people, even a few grams give a tiny p. Only the gaps and their "
                "intervals say whether it matters.",
                "small-p-big-effect",
            ),
        ],
    )


def every_pair_tested(rng: Generator) -> Question:
    k, n = int(rng.integers(4, 7)), int(rng.integers(8, 30))
    pairs, df = k * (k - 1) // 2, k * (n - 1)
    rate = range_tail(2**0.5 * critical_value(0.95, df=df), k, df)
    return Question(
        f"You have {k} groups of {n}, all with the same true mean, and run a t test at the 5% "
        f"level on each of the {pairs} pairs. What is the chance of at least one false alarm?",
        Option(
            f"About {percent(rate, 2)}",
            f"Luck has {pairs} chances, though they overlap because the pairs share groups.",
        ),
        [
            Option(
                "About 5%",
                "That is the chance for one pair chosen beforehand. To keep it for all the pairs "
                "together, use Tukey's method.",
                "many-t-tests",
            ),
            Option(
                f"About {5 * pairs}%",
                f"Adding 5% {pairs} times counts an experiment again for each further false alarm "
                "in it, and one odd group often causes several.",
            ),
        ],
    )


def analysing_blocks(rng: Generator) -> Question:
    k, b = int(rng.integers(3, 5)), int(rng.integers(5, 9))
    noise_df, noise_ms = (k - 1) * (b - 1), int(rng.integers(2, 6))
    drinks, noise = int(rng.integers(5, 9)) * noise_ms * (k - 1), noise_ms * noise_df
    tasters = int(rng.integers(15, 25)) * noise_ms * (b - 1)
    return Question(
        f"Each of {b} tasters scores all {k} drinks. The sums of squares are {drinks} for drinks, "
        f"{tasters} for tasters and {noise} for noise. Which F tests whether the drinks differ?",
        Option(
            number(FTest(drinks, k - 1, noise, noise_df).f, 3),
            f"The tasters are blocks, so their differences are not noise: F = ({drinks} ÷ {k - 1}) "
            f"÷ ({noise} ÷ {noise_df}).",
        ),
        [
            Option(
                number(FTest(drinks, k - 1, noise + tasters, k * (b - 1)).f, 3),
                "That is one-way ANOVA, which counts a generous taster as noise. But every drink "
                "met the same tasters, so their generosity cancels.",
                "ignore-blocks",
            ),
            Option(
                number(FTest(tasters, b - 1, noise, noise_df).f, 3),
                "That F asks whether the tasters differ from each other, not the drinks.",
            ),
        ],
    )


def reading_a_large_p(rng: Generator) -> Question:
    n, gap = int(rng.integers(3, 6)), int(rng.integers(5, 10))
    test = one_way_anova(groups_with([50, 50, 50 + gap], 10, n, rng=rng))
    return Question(
        f"Three groups of {n} have means of 50, 50 and {50 + gap}, each with an SD of 10. ANOVA "
        f"gives p = {chance(test.p_value)}. What does that show?",
        Option(
            "The data cannot tell whether the true means differ",
            f"With {n} values a group, a gap of {gap} could be luck, and a real one is "
            "easily missed.",
        ),
        [
            Option(
                "The three groups have the same true mean",
                "A large p is a lack of evidence. These data fit a true gap of 0, and they fit a "
                f"true gap of {gap} better still.",
                "large-p-equal",
            ),
            Option(
                "The third true mean is higher, as its sample mean is",
                f"A gap must be judged against the noise. With an SD of 10, means of {n} values "
                "often differ this much by luck.",
                "gaps-alone",
            ),
        ],
    )


QUESTIONS = [
    f_from_the_table,
    reading_a_small_p,
    every_pair_tested,
    analysing_blocks,
    reading_a_large_p,
]
