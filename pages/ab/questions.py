"""Check yourself."""

import math

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import counted, p_text, percent, plain, signed
from stats_engine.multiple_testing import familywise_rate
from stats_engine.power import power_two_proportions, size_for
from stats_engine.sequential import boundary, chance_stopped
from stats_engine.two_proportions import Arm, absolute_lift, relative_lift, z_test

MISCONCEPTIONS = {
    "peeking-is-harmless": "Peeking at a running test is harmless.",
    "significant-is-valuable": "A significant lift is a valuable one.",
    "not-significant-is-equal": "Not significant means that A and B are equal.",
    "one-minus-p": "1 − p is the chance that B is better.",
    "percent-is-points": "Per cent and percentage points are the same.",
    "size-is-proportional": "The sample size goes in simple proportion to the lift.",
    "each-test-stands-alone": "Many tests at 5% each still risk only 5%.",
    "winner-is-as-measured": "The best of many variants is as good as it measured.",
    "chances-add-up": "The chances of a false alarm simply add up.",
    "looks-are-independent": "Looks at one test are independent tests.",
}


def _result(a: Arm, b: Arm) -> tuple[str, float]:
    lift, p = absolute_lift(a, b), z_test(a, b).p_value
    estimate, low, high = (signed(100 * x, 2) for x in (lift.estimate, *lift.interval))
    return f"a lift of {estimate} points (95% interval {low} to {high}), {p_text(p)}", p


def an_open_result(rng: Generator) -> Question:
    n = 50 * int(rng.integers(6, 13))
    a = Arm(n // 10, n)
    result, p = _result(a, Arm(a.conversions + int(rng.integers(4, 10)), n))
    return Question(
        f"With {n} visitors in each group, B shows {result}. A lift of 1 point would be worth "
        "shipping. What can you conclude?",
        Option(
            "The test was too small to tell",
            "The interval holds a loss, no difference and a valuable gain alike.",
        ),
        [
            Option(
                "B is probably the same as A, since p is large",
                "A large p shows a lack of evidence, not a lack of effect. Large gains lie inside "
                "the interval too.",
                "not-significant-is-equal",
            ),
            Option(
                f"The chance that B is better is {percent(1 - p)}",
                "That is 1 − p. The p-value is worked out by **assuming** that A and B are equal. "
                "The chance that B is better is a different quantity, and it needs a prior.",
                "one-minus-p",
            ),
        ],
    )


def a_tiny_sure_lift(rng: Generator) -> Question:
    n = 100_000 * int(rng.integers(8, 13))
    a = Arm(n // 10, n)
    b = Arm(a.conversions + round(n * rng.uniform(0.0011, 0.0013)), n)
    result, _ = _result(a, b)
    return Question(
        f"A converts 10%. With {n:,} visitors in each group, B shows {result}. It would take a "
        "lift of 0.5 points to repay the change. What can you conclude?",
        Option(
            "Keep A: the gain is too small to repay the change",
            "The whole interval lies above 0 and below 0.5.",
        ),
        [
            Option(
                "Ship B: such a small p points to a substantial gain",
                "p mixes the size of a lift with the size of the test. Read the size from the "
                "interval.",
                "significant-is-valuable",
            ),
            Option(
                f"Ship B: it is {percent(relative_lift(a, b).estimate, 2)} better, well over the "
                "0.5 needed",
                "That figure is in per cent of A's rate, and the 0.5 is in points. From 10%, a "
                "lift of 0.5 points is 5 per cent.",
                "percent-is-points",
            ),
        ],
    )


def points_or_per_cent(rng: Generator) -> Question:
    base, points = int(rng.choice([4, 5, 8, 10, 20])), int(rng.integers(1, 4))
    relative = plain(100 * relative_lift(Arm(base, 100), Arm(base + points, 100)).estimate)
    in_points = counted(points, "percentage point")
    return Question(
        f"A converts {base}% of its visitors and B converts {base + points}%. How much better "
        "is B?",
        Option(
            f"{in_points}, which is {relative} per cent",
            f"Points subtract: {base + points} − {base}. Per cent divides that by A's {base}.",
        ),
        [
            Option(
                f"{in_points}, which is {points} per cent",
                f"That would be {base}% × 1.0{points}, or {plain(base * (1 + points / 100))}%.",
                "percent-is-points",
            ),
            Option(
                f"{relative} percentage points, which is {points} per cent",
                f"Points add to the rate: B would convert {plain(base + float(relative))}%.",
                "percent-is-points",
            ),
        ],
    )


def half_the_lift(rng: Generator) -> Question:
    base, lift = int(rng.integers(10, 41)), int(rng.choice([2, 4]))

    def size(points: float) -> int:
        rates = base / 100, (base + points) / 100
        return math.ceil(size_for(lambda n: power_two_proportions(*rates, n), 0.8))

    n = size(lift)
    return Question(
        f"Detecting a rise from {base}% to {base + lift}% with 80% power takes {n:,} visitors in "
        f"each group. How many does a rise to {base + lift // 2}% take?",
        Option(
            f"{size(lift / 2):,}",
            "The standard error must halve, and it falls only with the square root of n.",
        ),
        [
            Option(
                f"{2 * n:,}",
                "Twice the visitors cut the standard error by only 29%, and it has to halve.",
                "size-is-proportional",
            ),
            Option(
                f"{n // 2:,}",
                "A smaller lift is harder to tell from noise, so it takes more visitors.",
                "size-is-proportional",
            ),
        ],
    )


def daily_looks(rng: Generator) -> Question:
    looks = int(rng.integers(5, 20))
    return Question(
        f"A and B are identical. You check the p-value on each of {looks} equally busy days, and "
        "stop as soon as it is below 0.05. How often do you declare a difference?",
        Option(
            percent(float(chance_stopped(boundary(looks))[-1]), 2),
            "Each look adds to the risk, but by less and less, as the looks share their data.",
        ),
        [
            Option(
                "5%",
                "That holds for one look, fixed in advance. Here you keep the luckiest of many.",
                "peeking-is-harmless",
            ),
            Option(
                percent(float(familywise_rate(looks)), 2),
                f"That would be right for {looks} separate tests. Each look reuses all the "
                "earlier data, so it tends to agree with the one before.",
                "looks-are-independent",
            ),
        ],
    )


def many_metrics(rng: Generator) -> Question:
    tests = int(rng.integers(8, 19))
    return Question(
        f"B changes nothing. You test {tests} independent metrics, each at the 5% level. What is "
        "the chance that at least one is significant?",
        Option(percent(float(familywise_rate(tests)), 2), f"That is $1 - 0.95^{{{tests}}}$."),
        [
            Option(
                "5%",
                f"That is the risk for each metric, and you run it {tests} times.",
                "each-test-stands-alone",
            ),
            Option(
                f"{5 * tests}%",
                "Adding counts an experiment twice if it has two false alarms. The sum is only "
                "an upper limit, the one that Bonferroni's correction uses.",
                "chances-add-up",
            ),
        ],
    )


QUESTIONS = [
    an_open_result,
    a_tiny_sure_lift,
    points_or_per_cent,
    half_the_lift,
    daily_looks,
    many_metrics,
]
