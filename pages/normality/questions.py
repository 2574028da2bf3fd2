"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.normality_tests import critical_distance

MISCONCEPTIONS = {
    "large-p-normal": "A large p shows that the population is normal.",
    "small-p-matters": "A small p shows that the data are too far from normal to use.",
    "p-is-null": "p is the chance that the population is normal.",
    "wiggles": "Normal data lie exactly on the line, with no value beyond 2 or 3 SDs.",
    "ks-tests-shape": "Kolmogorov–Smirnov with its default curve is a test of normality.",
    "fitted-is-fine": "The sample's own mean and SD can go into the usual Kolmogorov–Smirnov test.",
    "test-all-together": "A comparison of groups needs all the values together to be normal.",
    "test-differences": "Two independent groups can be checked through their differences.",
}


def reading_the_plot(rng: Generator) -> Question:
    mean, sd = 10 * int(rng.integers(5, 12)), int(rng.integers(4, 9))
    shapes = {
        "A longer right tail": (1, 1),
        "A longer left tail": (-1, -1),
        "Two heavy tails": (-1, 1),
        "Two light tails": (1, -1),
    }

    def ends(name: str) -> str:
        low, high = ("above" if side > 0 else "below" for side in shapes[name])
        return f"the lowest dots {low} the line, and the highest {high} it"

    right = str(rng.choice(list(shapes)))
    low, high = (mean + sd * (z + side) for z, side in zip((-3, 3), shapes[right], strict=True))
    return Question(
        f"A large sample has mean {mean} and SD {sd}. On its Q–Q plot, the dots at normal scores "
        f"−3 and +3 have values {low} and {high}. What shape does that suggest?",
        Option(
            right, f"The line is at {mean - 3 * sd} and {mean + 3 * sd}, so we have {ends(right)}."
        ),
        [
            Option(name, f"That would put {ends(name)}. The line is at mean ± 3 SDs there.")
            for name in shapes
            if name != right
        ],
    )


def passing_with_few(rng: Generator) -> Question:
    n, p = int(rng.integers(6, 13)), int(rng.integers(30, 80))
    return Question(
        f"For {n} reaction times, Shapiro–Wilk gives p = {p / 100:.2f}. What does that show?",
        Option(
            "The test found no fault, but would often miss one",
            f"With {n} values, even a plainly skewed population passes most of the time.",
        ),
        [
            Option(
                "The population is normal, or very close to it",
                f"A large p is only a lack of evidence, and {n} values carry very little.",
                "large-p-normal",
            ),
            Option(
                f"There is a {p}% chance that the population is normal",
                f"p assumes a normal population: {p}% of its samples would look at least this "
                "crooked. It is not the chance of that assumption.",
                "p-is-null",
            ),
        ],
    )


def failing_with_many(rng: Generator) -> Question:
    n, skewness = 100 * int(rng.integers(35, 50)), int(rng.integers(16, 22)) / 100
    return Question(
        f"You want a t interval for the mean of {n:,} weights. Their skewness is {skewness}, the "
        "Q–Q plot is nearly straight, and Shapiro–Wilk gives p < 0.01. What should you do?",
        Option(
            "Use the interval: the skew is real but harmless",
            f"The mean's skewness is only {skewness} ÷ √{n:,} = {number(skewness / n**0.5, 2)}.",
        ),
        [
            Option(
                "Drop the interval: its assumption has failed",
                "With so many values, the test notices faults far too small to harm an interval "
                "for the mean. p does not measure their size.",
                "small-p-matters",
            ),
            Option(
                "Remove the values beyond 3 SDs, and test again",
                f"Even a normal sample of {n:,} has about {n / 370:.0f} values out there. They "
                "are part of the population whose mean you want.",
                "wiggles",
            ),
        ],
    )


def a_fitted_curve(rng: Generator) -> Question:
    n, mean = int(rng.integers(30, 90)), int(rng.integers(40, 90))
    cut = critical_distance(n)
    return Question(
        f"You compare {n} values with a normal curve of their own mean, {mean}, and their own SD. "
        f"D = {0.85 * cut:.3f}, and the usual 5% cut-off is {cut:.3f}. What next?",
        Option(
            "Simulate normal samples, and fit a curve to each",
            "That is Lilliefors' test. Its cut-off is about two-thirds of the usual one, so this "
            "D is in fact significant.",
        ),
        [
            Option(
                "Report no evidence, since D is under the cut-off",
                "That cut-off is for a curve stated beforehand. A fitted curve hugs the sample, "
                "so normal samples seldom have a D even this large.",
                "fitted-is-fine",
            ),
            Option(
                "Test again, against the curve of mean 0 and SD 1",
                f"Values near {plain(mean)} would fail that test whatever their shape.",
                "ks-tests-shape",
            ),
        ],
    )


def what_to_check(rng: Generator) -> Question:
    n, gap = int(rng.integers(15, 40)), int(rng.integers(15, 30))
    return Question(
        f"Two independent groups of {n} have means {gap} apart, and SDs of about 5. Before a t "
        "test, which values should go on a Q–Q plot?",
        Option(
            "Each value minus its own group's mean",
            "The test assumes normal values **within** each group. Plot these residuals, or each "
            "group on its own.",
        ),
        [
            Option(
                f"All {2 * n} values together, as they stand",
                f"Two normal groups {gap} apart make two humps, and would look far from normal.",
                "test-all-together",
            ),
            Option(
                "One group minus the other, row by row",
                "The rows are not real pairs, and subtracting cancels any skew that the groups "
                "share.",
                "test-differences",
            ),
        ],
    )


QUESTIONS = [reading_the_plot, passing_with_few, failing_with_many, a_fitted_curve, what_to_check]
