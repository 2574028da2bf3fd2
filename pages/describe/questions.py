"""Check yourself."""

import numpy as np
from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.descriptives import describe

MISCONCEPTIONS = {
    "mean-halves": "Half of the values lie on each side of the mean.",
    "median-follows": "The median follows a far value, as the mean does.",
    "skew-is-peak": "Skew is named after the side that the peak is on.",
    "skew-rule": "Right skew always puts the mean above the median.",
    "all-spreads-alike": "Every measure of spread reacts to a far value.",
    "percentile-is-percentage": "A percentile is a percentage.",
    "outliers-are-errors": "An outlier is a mistake, to be deleted.",
    "statistic-is-parameter": "A sample's statistic is the population's parameter.",
    "sample-mirrors-population": "Every statistic centres on its parameter.",
    "divide-by-n": "A sample's variance should divide by n.",
    "variance-is-sd": "The variance and the SD are the same thing.",
    "unbiased-is-exact": "An unbiased estimate is right in every sample.",
}


def a_slipped_digit(rng: Generator) -> Question:
    times = np.sort(rng.choice(np.arange(11, 40), 5, replace=False))
    typed = np.append(times[:-1], 10 * times[-1])
    right, wrong = describe(times), describe(typed)
    rise = plain(wrong.mean - right.mean)
    return Question(
        f"Five journeys took {', '.join(map(str, times))} minutes. The last is typed as "
        f"{typed[-1]} by mistake. What happens to the mean and the median?",
        Option(
            f"The mean rises by {rise}; the median stays",
            f"The extra {typed[-1] - times[-1]} minutes are shared among 5. The middle journey is "
            f"still {plain(wrong.median)}.",
        ),
        [
            Option(
                f"The mean rises by {rise}; so does the median",
                "The longest journey is still the longest, so the middle one is the same.",
                "median-follows",
            ),
            Option(
                f"The median rises by {rise}; the mean stays",
                "That swaps them. The mean uses every value's size; the median, only their order.",
                "mean-halves",
            ),
        ],
    )


def which_way_is_the_skew(rng: Generator) -> Question:
    low, few = int(rng.integers(78, 88)), int(rng.integers(15, 35))
    return Question(
        f"In an exam, most marks lie between {low} and {low + 10}, and the rest trail away as low "
        f"as {few}. How are the marks skewed?",
        Option(
            "To the left, with negative skewness",
            "The long tail points to the low marks, and their cubed deviations are negative.",
        ),
        [
            Option(
                "To the right, with positive skewness",
                "The peak is on the right, but skew is named after the tail.",
                "skew-is-peak",
            ),
            Option(
                "To the left, with positive skewness",
                "The tail is on the left, but values far below the mean make skewness negative.",
            ),
        ],
    )


def sd_by_hand(rng: Generator) -> Question:
    middle, gap = int(rng.integers(12, 40)), int(rng.integers(3, 10))
    d = describe([middle - gap, middle, middle + gap])
    assert d.sd is not None
    assert d.variance is not None
    return Question(
        f"A random sample of three seedlings measures {middle - gap}, {middle} and {middle + gap} "
        "mm. What is the sample SD, s?",
        Option(
            f"{number(d.sd, 3)} mm",
            f"The squared deviations add up to {plain(d.sum_of_squares)}. Divide by n − 1 = 2, "
            "and take the root.",
        ),
        [
            Option(
                f"{number(d.population_sd, 3)} mm",
                "That divides by n = 3, which suits a whole population. A sample lies closer to "
                "its own mean than to the true one.",
                "divide-by-n",
            ),
            Option(
                f"{number(d.variance, 3)} mm",
                "That is the variance, in mm². Its square root is the SD.",
                "variance-is-sd",
            ),
        ],
    )


def reading_a_percentile(rng: Generator) -> Question:
    share = int(rng.choice([60, 65, 70, 80, 85, 90]))
    return Question(
        f"Your mark is at the {share}th percentile of a large class. What does that tell you?",
        Option(
            f"About {share}% of the class scored less",
            "A percentile is the mark that has this share of the class below it.",
        ),
        [
            Option(
                f"About {share}% of your answers were right",
                f"On a hard paper, the {share}th percentile might be a mark of 30%.",
                "percentile-is-percentage",
            ),
            Option(
                f"About {share}% of the class scored more",
                "Percentiles count up from the lowest mark, not down from the highest.",
            ),
        ],
    )


def beyond_the_fence(rng: Generator) -> Question:
    q1, iqr = 10 * int(rng.integers(15, 30)), 20 * int(rng.integers(3, 8))
    fence = describe([q1, q1, q1, q1 + iqr, q1 + iqr]).fences.high
    price = plain(fence + 10 * int(rng.integers(2, 9)))
    return Question(
        f"House prices in a town have quartiles {q1} and {q1 + iqr} (£ thousand). One house sold "
        f"for {price}. What should you do with it?",
        Option(
            "It is beyond the fence: check it, and keep it if it is real",
            f"The fence is at {q1 + iqr} + 1.5 × {iqr} = {plain(fence)}. Dear houses do exist.",
        ),
        [
            Option(
                "It is beyond the fence: delete it, since it is an error",
                "The fence only flags a value. Skewed data have real values beyond it.",
                "outliers-are-errors",
            ),
            Option(
                "It is inside the fence: keep it, with no need to check",
                f"The fence is 1.5 IQRs above the upper quartile, at {plain(fence)}.",
            ),
        ],
    )


def parameter_or_statistic(rng: Generator) -> Question:
    size, n = 1000 * int(rng.integers(8, 30)), 10 * int(rng.integers(4, 20))
    hours = plain(int(rng.integers(61, 79)) / 10)
    return Question(
        f"Of a university's {size:,} students, {n} are picked at random. They sleep a mean of "
        f"{hours} hours. What can you say about the mean of all {size:,}?",
        Option(
            f"It is fixed, and probably near {hours} hours",
            "It is the parameter. The sample's mean is a statistic that estimates it.",
        ),
        [
            Option(
                f"It is fixed, and exactly {hours} hours",
                "The sample mean is unbiased, but that is about its average over many samples.",
                "unbiased-is-exact",
            ),
            Option(
                f"It is {hours} hours until the next sample",
                "Another sample changes the statistic. The population stays as it is.",
                "statistic-is-parameter",
            ),
        ],
    )


QUESTIONS = [
    a_slipped_digit,
    which_way_is_the_skew,
    sd_by_hand,
    reading_a_percentile,
    beyond_the_fence,
    parameter_or_statistic,
]
