"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import plain
from stats_engine.naive_bayes import bayes_rule

MISCONCEPTIONS = {
    "base-rate": "The chance of being ill if positive is the chance of a positive if ill.",
    "likelihood-decides": "The class with the highest likelihood is the most probable.",
    "sure-means-typical": "A high posterior means that the case is typical of its class.",
    "independent-overall": "Naive Bayes assumes that the features are independent overall.",
    "posterior-is-honest": "A posterior of 99% is right 99% of the time, whatever the features.",
}


def flagged_mail(rng: Generator) -> Question:
    spam, caught = int(rng.integers(2, 6)), 10 * int(rng.integers(8, 10))
    alarms = int(rng.integers(6, 10))
    update = bayes_rule([spam / 100, 1 - spam / 100], [caught / 100, alarms / 100])
    true, false = plain(spam * caught / 10), plain((100 - spam) * alarms / 10)
    return Question(
        f"{spam}% of e-mails are scams. A filter flags {caught}% of scams and {alarms}% of the "
        "rest. About what share of flagged e-mails are scams?",
        Option(
            f"{update.posterior[0]:.0%}",
            f"Of 1,000 e-mails, it flags {true} scams and {false} others on average.",
        ),
        [
            Option(
                f"{caught}%",
                "That is the share of scams that are flagged, not of flags that are scams.",
                "base-rate",
            ),
            Option(
                f"{100 - alarms}%",
                "That is the share of honest e-mails that get through. It ignores how rare scams "
                "are.",
                "base-rate",
            ),
            Option(f"{spam}%", "That is the prior. A flag is evidence, so it raises the chance."),
        ],
    )


def two_clues(rng: Generator) -> Question:
    first, second = int(rng.integers(2, 4)), int(rng.integers(4, 7))
    common = first * second * int(rng.integers(2, 5))
    return Question(
        f"Gulls outnumber terns {common} to 1. A bird's size is {first} times as likely for a "
        f"tern, and its call {second} times. What odds of tern to gull does naive Bayes give?",
        Option(
            f"{first * second} to {common}",
            f"The prior odds of 1 to {common} are multiplied by {first} and by {second}. Both "
            "clues point to a tern, but a gull is still more probable.",
        ),
        [
            Option(
                f"{first * second} to 1",
                "That is the likelihood ratio alone. It leaves out how rare terns are.",
                "likelihood-decides",
            ),
            Option(
                f"{first + second} to {common}",
                "Likelihoods of independent clues are multiplied, not added.",
            ),
        ],
    )


def a_copied_column(rng: Generator) -> Question:
    odds = int(rng.integers(3, 10))
    return Question(
        f"With equal priors, height in cm gives odds of {odds} to 1 for a class. The same height "
        "in inches is added as a second feature. What odds does naive Bayes now give?",
        Option(
            f"{odds**2} to 1",
            f"It multiplies by {odds} again, though the true odds are still {odds} to 1.",
        ),
        [
            Option(
                f"{odds} to 1",
                "Those are the true odds, but the model cannot see that one column is a copy.",
                "posterior-is-honest",
            ),
            Option(f"{2 * odds} to 1", "It is the log odds that double, so the odds are squared."),
        ],
    )


def what_is_assumed(rng: Generator) -> Question:
    correlation = int(rng.integers(70, 91)) / 100
    return Question(
        f"Across a mixed set of cats and horses, weight and tail length have a correlation of "
        f"{correlation}. Does that break the assumption of a naive Bayes model of the species?",
        Option(
            "Not by itself: look within each species",
            "Horses are heavier and have longer tails, which alone can make that correlation.",
        ),
        [
            Option(
                "Yes: the features must be uncorrelated",
                "Only within each class. Two features that both separate the classes will usually "
                "be correlated overall.",
                "independent-overall",
            ),
            Option(
                "No: the model allows for any correlation",
                "It has no term for correlation within a class, and would count that twice.",
            ),
        ],
    )


def a_stranger(rng: Generator) -> Question:
    mass = 100 * int(rng.integers(20, 60))
    return Question(
        f"A model trained on cherries and plums is shown a {mass:,} g melon. It says “plum”, with "
        "a posterior over 99.9%. What does that tell you?",
        Option(
            "It fits plums far better than cherries",
            "A posterior compares the classes on offer. Both likelihoods can be tiny.",
        ),
        [
            Option(
                "It is much like the plums in the data",
                "The posteriors add up to 100% however badly every class fits.",
                "sure-means-typical",
            ),
            Option(
                "Plums were far commoner in the data",
                "Not necessarily: so far out, the likelihood ratio swamps any ordinary prior.",
            ),
        ],
    )


QUESTIONS = [flagged_mail, two_clues, a_copied_column, what_is_assumed, a_stranger]
