"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number
from stats_engine.model_comparison import widening

MISCONCEPTIONS = {
    "closer-fit-is-better": "The model that fits its own rows best will predict best.",
    "one-split-is-enough": "One held-out score is the model's true error.",
    "shuffles-add-data": "Repeating cross-validation adds evidence, as new rows would.",
    "leaks-are-harmless": "Cross-validation is honest whatever was done to the rows beforehand.",
    "folds-are-independent": "Fold scores are independent, so the plain paired t test applies.",
    "random-split-sees-future": "Rows held out at random show how a model will do next year.",
}


def which_model(rng: Generator) -> Question:
    training = rng.integers([70, 30, 2], [90, 40, 10]).tolist()
    held_out = [a + b for a, b in zip(training, rng.integers([1, 8, 55], [4, 15, 65]), strict=True)]
    scores = [f"{a} and {b}" for a, b in zip(training, held_out, strict=True)]
    return Question(
        f"Three models have training and cross-validated errors of {scores[0]}; {scores[1]}; and "
        f"{scores[2]}. Which should predict new rows best?",
        Option(f"The one with {scores[1]}", "It has the lowest error on rows that it did not see."),
        [
            Option(
                f"The one with {scores[2]}",
                "Its low training error comes from fitting noise, which new rows do not share.",
                "closer-fit-is-better",
            ),
            Option(
                f"The one with {scores[0]}",
                "Its two errors agree, but both are high: it underfits.",
            ),
        ],
    )


def a_lucky_split(rng: Generator) -> Question:
    rows, right, more = rng.integers([20, 12, 1], [31, 17, 3]).tolist()
    return Question(
        f"On one test set of {rows} rows, model A gets {right} right and model B gets "
        f"{right + more}. What should you do next?",
        Option(
            "Cross-validate both on the same folds",
            "A gap this small is well within one split's luck. Folds test every row, and sharing "
            "them makes the scores paired.",
        ),
        [
            Option(
                "Choose B, as it won on unseen rows",
                "Unseen rows remove the flattery, not the luck. Another split could favour A.",
                "one-split-is-enough",
            ),
            Option(
                "Score both on their training rows",
                "There are more of those, but they reward whichever model memorises more.",
                "closer-fit-is-better",
            ),
        ],
    )


def picking_first(rng: Generator) -> Question:
    rows, genes, kept = (rng.integers([4, 3, 2], [8, 9, 6]) * [10, 1000, 10]).tolist()
    return Question(
        f"Of {genes:,} genes measured in {rows} patients, you keep the {kept} most correlated with "
        "an illness, then cross-validate a model on those. The score is excellent. What follows?",
        Option(
            "Little: pure noise could score well this way",
            "The held-out patients helped to pick the genes. Pick them afresh inside each round.",
        ),
        [
            Option(
                "The genes matter: each patient was held out",
                "They were held out of the last step only. Among thousands of genes, some match "
                "these patients by chance, the held-out ones included.",
                "leaks-are-harmless",
            ),
            Option(
                "The genes matter if new shuffles score as well",
                "Every shuffle uses the same genes, picked with the same patients, so every one "
                "has the same leak.",
                "shuffles-add-data",
            ),
        ],
    )


def corrected_t(rng: Generator) -> Question:
    k, repeats = int(rng.choice([5, 10])), int(rng.integers(2, 11))
    t = int(rng.integers(30, 70)) / 10
    factor = widening(k * repeats, 1 / (k - 1))
    return Question(
        f"Two models are compared by {k}-fold cross-validation, run {repeats} times. The paired t "
        f"test on the {k * repeats} differences gives t = {t}. What is t once corrected?",
        Option(
            f"About {number(t / factor, 2)}",
            rf"The standard error grows by $\sqrt{{1 + {k * repeats}/{k - 1}}} = {factor:.2f}$.",
        ),
        [
            Option(
                f"Still {t}",
                "Pairing removes what the models share within a fold. It does nothing about the "
                "rows that one fold shares with another.",
                "folds-are-independent",
            ),
            Option(
                f"About {number(t * factor, 2)}",
                "Shared rows carry less information than fresh ones, so the standard error is "
                "larger and t is smaller.",
                "shuffles-add-data",
            ),
        ],
    )


def last_usable_month(rng: Generator) -> Question:
    today, window = int(rng.integers(30, 49)), int(rng.choice([6, 9, 12]))
    observed = int(rng.integers(3, 6))
    return Question(
        f"A lender uses the {observed} months before a loan to predict default in the {window} "
        f"months after it. It is now the end of month {today}. Which loans best show how a model "
        "trained on older ones will hold up?",
        Option(
            f"The latest made by month {today - window}",
            "They come after the training loans, and their performance window has closed.",
        ),
        [
            Option(
                f"The latest made by month {today}",
                f"Those have not had {window} months in which to default, so some bad loans "
                "would be counted as good.",
            ),
            Option(
                f"A random few made by month {today - window}",
                "That mixes them in with the training months, so it cannot show ageing.",
                "random-split-sees-future",
            ),
        ],
    )


QUESTIONS = [which_model, a_lucky_split, picking_first, corrected_t, last_usable_month]
