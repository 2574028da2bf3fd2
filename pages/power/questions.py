"""Check yourself."""

import math

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import level, number, percent, plain
from stats_engine.power import power_t, size_for
from stats_engine.studies import Study, verdicts

MISCONCEPTIONS = {
    "power-is-one-minus-alpha": "A test at α = 0.05 finds a real effect 95% of the time.",
    "strict-alpha-is-free": "A smaller α makes both errors rarer.",
    "data-shrink-both-errors": "More data make false alarms rarer, as they do misses.",
    "data-breed-false-alarms": "A large study is more likely to raise a false alarm.",
    "not-significant-is-none": "A result that is not significant shows that there is no effect.",
    "no-effect-gives-large-p": "With no effect, p is usually near 1.",
    "p-repeats": "A repeat of a study gives about the same p.",
    "significant-is-accurate": "A significant estimate is a fair estimate of the effect.",
    "half-effect-twice-n": "Half the effect needs twice the sample.",
    "root-the-wrong-way": "The sample size grows with the square root of the precision wanted.",
    "observed-power": "Power at the observed effect says something that p did not.",
    "alpha-is-false-share": "α is the share of significant results that are false.",
    "power-is-true-share": "Power is the share of significant results that are real.",
    "low-power-only-misses": "Low power causes misses, but leaves significant results sound.",
}


def _needed(d: float) -> int:
    return math.ceil(size_for(lambda n: power_t(d, n), 0.8))


def more_people(rng: Generator) -> Question:
    n, d = 5 * int(rng.integers(4, 11)), float(rng.choice([0.3, 0.35, 0.4]))
    few, many = (percent(Study(d, size).power(0.05), 2) for size in (n, 4 * n))
    return Question(
        f"You plan a t test at α = 0.05, hoping for an effect of {d} SD. What happens to the two "
        f"error rates if you go from {n} people a group to {4 * n}?",
        Option(
            "Misses get rarer, and false alarms stay at 5%",
            f"The power goes from {few} to {many}. The critical value is set to keep α at 5%.",
        ),
        [
            Option(
                "Misses get rarer, and false alarms do too",
                "With no effect, t follows nearly the same curve at any size, and the critical "
                "value always cuts off 5% of it.",
                "data-shrink-both-errors",
            ),
            Option(
                "Misses get rarer, but false alarms increase",
                "A large study can detect tiny **real** effects. With none at all, it is "
                "significant 5% of the time, like any other.",
                "data-breed-false-alarms",
            ),
            Option(
                "Misses stay at 5%, and false alarms do too",
                f"α is only about false alarms. The power is {few} at first, and then {many}.",
                "power-is-one-minus-alpha",
            ),
        ],
    )


def nothing_found(rng: Generator) -> Question:
    n, p = int(rng.integers(10, 21)), int(rng.integers(15, 40)) / 100
    power = percent(Study(0.4, n).power(0.05), 2)
    return Question(
        f"A trial with {n} people a group gives p = {p}. An effect of 0.4 SD would matter, and its "
        f"power against that was {power}. What should its authors say?",
        Option(
            "The trial was too small to rule out an effect that matters",
            f"With an effect of 0.4 SD, only {power} of such trials would be significant.",
        ),
        [
            Option(
                "The trial has shown that there is no effect that matters",
                "A result like this is the usual one both with no effect and with 0.4 SD, so it "
                "hardly tells them apart.",
                "not-significant-is-none",
            ),
            Option(
                "The power at the observed effect will settle the matter",
                "That is worked out from p alone: a large p always gives a low observed power. "
                "The confidence interval shows which effects are still plausible.",
                "observed-power",
            ),
        ],
    )


def smaller_effect(rng: Generator) -> Question:
    d, times = int(rng.integers(5, 11)) * 6 / 100, int(rng.integers(2, 4))
    n, smaller = _needed(d), round(d / times, 2)
    return Question(
        f"An effect of {plain(d)} SD needs {n} people a group for 80% power. About how many does "
        f"an effect of {plain(smaller)} SD need?",
        Option(
            f"{round(_needed(smaller), -1):,}",
            f"The standard error must be {times} times smaller, which takes about {times}² times "
            "the people.",
        ),
        [
            Option(
                f"{round(times * n, -1):,}",
                f"{times} times the people make the standard error only √{times} times smaller.",
                "half-effect-twice-n",
            ),
            Option(
                f"{round(round(times**0.5 * n), -1):,}",
                "The square root goes the other way: noise falls with √n, so n grows with the "
                "square of the precision.",
                "root-the-wrong-way",
            ),
        ],
    )


def lucky_pilot(rng: Generator) -> Question:
    n = int(rng.integers(8, 16))
    study = Study(0, n)
    seen = number(1.1 * study.critical(0.05) * study.se, 2)
    return Question(
        f"In a field where effects are mostly small, a study of {n} people a group is published "
        f"because it was significant, with an effect of {seen} SD. What should you expect of an "
        "exact repeat?",
        Option(
            "A smaller effect, and probably a larger p",
            "So small a study is significant only when it measures a large effect, which here "
            "mostly means that it was lucky. The repeat gets fresh luck.",
        ),
        [
            Option(
                "The same effect, give or take, either way",
                "That would hold for an ordinary study. This one was picked for being large, so "
                "its luck was probably upward.",
                "significant-is-accurate",
            ),
            Option(
                "About the same p, as the design is the same",
                "p varies enormously between identical studies. Even if this effect were exactly "
                "right, about four repeats in ten would not be significant.",
                "p-repeats",
            ),
        ],
    )


def share_real(rng: Generator) -> Question:
    real, power = int(rng.integers(2, 6)) / 100, int(rng.integers(7, 10)) / 10
    ends = verdicts(real, power=power, alpha=0.05)
    found, alarms = (plain(round(1000 * each, 1)) for each in (ends.found, ends.false_alarms))
    return Question(
        f"Of the ideas that a lab tests, {level(real)} are true. Its studies have {level(power)} "
        "power, at α = 0.05. What share of its significant results are real?",
        Option(
            percent(ends.true_share, 2),
            f"In 1,000 ideas it finds {found} true ones, and raises {alarms} false alarms.",
        ),
        [
            Option(
                "95%",
                "α is the share of **false** ideas that come out significant. Here they so "
                "outnumber the true ones that their 5% is most of the significant results.",
                "alpha-is-false-share",
            ),
            Option(
                level(power),
                "That is the share of true ideas that come out significant: the reverse question.",
                "power-is-true-share",
            ),
        ],
    )


QUESTIONS = [more_people, nothing_found, smaller_effect, lucky_pilot, share_real]
