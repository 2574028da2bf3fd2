"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import interval, number, percent
from stats_engine.one_mean import one_sample_from_summary
from stats_engine.two_means import Group, t_test_from_summary

MISCONCEPTIONS = {
    "sd-is-se": "A mean is judged against the SD of single values.",
    "t-grows-with-n": "The noise in a mean shrinks in proportion to n.",
    "not-significant-is-equal": "A gap that is not significant shows that the means are equal.",
    "p-is-null": "p is the probability that the null is true.",
    "small-p-is-big-gap": "A small p means a large gap.",
    "two-is-significant": "Anything beyond 2 standard errors is significant, at any sample size.",
    "mean-is-every-item": "A test of the mean says something about every item.",
    "pairing-is-a-detail": "Paired and unpaired tests give about the same answer.",
    "same-size-is-paired": "Two samples of one size, or from one place, are paired.",
    "pooled-is-safe": "The pooled test keeps its level whatever the SDs.",
    "needs-equal-sizes": "A two-sample test needs groups of equal size.",
    "levene-should-choose": "Levene's test should choose between pooled and Welch.",
    "normality-is-the-worry": "If the values are normal, the t test is valid.",
}


def work_out_t(rng: Generator) -> Question:
    root, se, gap = int(rng.integers(3, 9)), int(rng.choice([2, 4])), int(rng.integers(5, 13))
    n, sd = root**2, root * se
    t = one_sample_from_summary(Group(n, 500 + gap, sd), 500).t
    return Question(
        f"Bags of rice should weigh 500 g on average. A sample of {n} has a mean of {500 + gap} g "
        f"and an SD of {sd} g. What is t?",
        Option(number(t, 3), f"The SE is {sd} ÷ √{n} = {se} g, and t is {gap} ÷ {se}."),
        [
            Option(
                number(t / root, 3),
                "That is the gap in SDs, Cohen's d. A mean varies less than single bags do, so "
                "divide by the standard error, SD ÷ √n.",
                "sd-is-se",
            ),
            Option(
                number(t * root, 3),
                f"That divides the SD by n. The noise in a mean shrinks only with √n, here {root}.",
                "t-grows-with-n",
            ),
        ],
    )


def not_significant(rng: Generator) -> Question:
    n, gap = int(rng.integers(6, 11)), int(rng.integers(5, 9))
    test = t_test_from_summary(Group(n, 60, 10), Group(n, 60 + gap, 10))
    return Question(
        f"{n} students taught a new way score {gap} points more, on average, than {n} taught the "
        f"old way. Welch's test gives p = {number(test.p_value, 2)}. What follows?",
        Option(
            "The new way could still be much better",
            f"The 95% interval for the gap, {interval(*test.lift.interval)}, holds 0 and large "
            "gains alike. The study is too small to tell them apart.",
        ),
        [
            Option(
                "The two ways are shown to be equally good",
                f"A true gap of {gap} fits these data better than 0 does. A large p is a lack of "
                "evidence, not evidence of no gap.",
                "not-significant-is-equal",
            ),
            Option(
                f"There is a {percent(test.p_value, 2)} chance that they are equal",
                "p supposes that they are equal, and asks how often t would be this far from 0.",
                "p-is-null",
            ),
        ],
    )


def tiny_p(rng: Generator) -> Question:
    n, short = 100 * int(rng.integers(8, 21)), int(rng.integers(2, 4))
    test = one_sample_from_summary(Group(n, 1000 - short, 15), 1000)
    return Question(
        f"{n:,} chocolate bars have a mean of {1000 - short} g and an SD of 15 g. Against the "
        f"1,000 g on the label, p = {number(test.p_value, 2)}. What is that strong evidence of?",
        Option(
            "The mean weight is short, if only slightly",
            f"The 95% interval for the mean is {interval(*test.interval)} g.",
        ),
        [
            Option(
                "The mean weight is short by a long way",
                f"The gap is {short} g in 1,000. p is tiny because so many bars were weighed.",
                "small-p-is-big-gap",
            ),
            Option(
                "Nearly every single bar is short in weight",
                f"The test is about the mean. With an SD of 15 g, a gap of {short} g leaves room "
                "for plenty of bars over 1,000 g.",
                "mean-is-every-item",
            ),
        ],
    )


def which_is_paired(rng: Generator) -> Question:
    n = int(rng.integers(12, 41))
    return Question(
        f"Each study gives two columns of {n} blood pressures. Which needs a paired test?",
        Option(
            f"{n} people, each measured before and after a drug",
            "Each value in one column belongs with one particular value in the other.",
        ),
        [
            Option(
                f"{n} men and {n} women, all from the same town",
                "A shared town does not link any one man to any one woman. Use Welch's test.",
                "same-size-is-paired",
            ),
            Option(
                f"{2 * n} people, split at random between two drugs",
                "The columns are equally long, but either could be shuffled with no loss.",
                "same-size-is-paired",
            ),
        ],
    )


def which_test(rng: Generator) -> Question:
    few, many = int(rng.integers(7, 13)), int(rng.integers(30, 51))
    return Question(
        f"You plan to compare {few} patients with {many} unrelated healthy people. The patients "
        "may well vary more. Which plan keeps false alarms near 5% and uses all the data?",
        Option(
            "Use Welch's test, whatever the SDs look like",
            "It allows unequal SDs and sizes, and loses little when the SDs are equal.",
        ),
        [
            Option(
                "Pool, unless Levene's test finds unequal SDs",
                f"With {few} patients Levene's test often misses a real difference in spread, and "
                "the pooled test then raises too many false alarms.",
                "levene-should-choose",
            ),
            Option(
                "Pool, since one SD is estimated better than two",
                "Only if there really is one SD. When the small group is the noisier, pooling "
                "makes the standard error too small.",
                "pooled-is-safe",
            ),
            Option(
                f"Keep just {few} healthy people, so the sizes match",
                "That throws data away for nothing: a two-sample test does not need equal sizes.",
                "needs-equal-sizes",
            ),
        ],
    )


QUESTIONS = [work_out_t, not_significant, tiny_p, which_is_paired, which_test]
