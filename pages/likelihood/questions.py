"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.likelihood import aic, maximise
from stats_engine.likelihood_models import Coin, Poisson

MISCONCEPTIONS = {
    "sample-is-probable": "Maximum likelihood assumes that the sample is probable.",
    "needs-continuous-data": "Maximum likelihood needs continuous data.",
    "likelihood-is-belief": "A likelihood says how probable it is that a value is the true one.",
    "always-unbiased": "A maximum-likelihood estimate is unbiased.",
    "bias-sign": "Bias is the truth minus the estimate.",
    "k-counts-predictors": "The k in AIC counts the predictors.",
    "aic-shrinks": "AIC shrinks a model's coefficients.",
    "aic-finds-truth": "The model with the lowest AIC is the true one.",
    "aic-is-logistic": "AIC and maximum likelihood belong to logistic regression.",
}


def meaning_of_a_likelihood(rng: Generator) -> Question:
    heads, tails = int(rng.integers(4, 8)), int(rng.integers(1, 4))
    fit = maximise(Coin(), [1] * heads + [0] * tails)
    best, height = number(fit.best, 2), number(fit.best**heads * (1 - fit.best) ** tails, 2)
    return Question(
        f"A coin lands heads {heads} times in {heads + tails}. The likelihood is greatest at a "
        f"chance of {best}, where it is {height}. What does {height} tell you?",
        Option(
            f"How probable that run of tosses is, if the chance is {best}",
            "A likelihood is the probability of the data, worked out for one value of the "
            "parameter. No other value gives these tosses more.",
        ),
        [
            Option(
                f"How probable a chance of {best} is, given that run of tosses",
                "That turns the condition round. A probability for the parameter needs a prior "
                "as well, as in the Bayes view of Testing a coin.",
                "likelihood-is-belief",
            ),
            Option(
                f"How poorly the model fits, since {height} is so far below 1",
                "Any one run of tosses is improbable, even under the true chance. A likelihood "
                "means something only beside another value's.",
                "sample-is-probable",
            ),
        ],
    )


def best_rate(rng: Generator) -> Question:
    common = int(rng.integers(1, 4))
    counts = [common, common + int(rng.choice([2, 4, 5])), common, common - 1, common]
    return Question(
        f"Five matches have {', '.join(map(str, counts))} goals. Which Poisson rate has the "
        "greatest likelihood?",
        Option(
            f"{plain(maximise(Poisson(), counts).best)}, the mean of the counts",
            "The log-likelihood's slope is (total ÷ rate) − n, which is 0 at the mean. A rate need "
            "not be a whole number.",
        ),
        [
            Option(
                f"{common}, the commonest count",
                "That suits three matches, but the likelihood multiplies all five, and the high "
                "count pulls the top upwards.",
            ),
            Option(
                "No rate, as counts are discrete",
                "The hill runs over the rate, which is continuous. The data may be of any kind.",
                "needs-continuous-data",
            ),
        ],
    )


def size_of_a_bias(rng: Generator) -> Question:
    n = int(rng.integers(3, 9))
    gap = int(rng.integers(2, 10))
    truth, mean = n * gap, (n - 1) * gap
    return Question(
        f"A population has variance {truth}. Over very many samples of {n}, the maximum-likelihood "
        f"estimates of it average {mean}. What is the estimator's bias?",
        Option(f"−{gap}", f"Bias is the mean estimate minus the truth: {mean} − {truth}."),
        [
            Option(
                f"+{gap}",
                "That is the truth minus the estimate. An estimator that runs low has a negative "
                "bias.",
                "bias-sign",
            ),
            Option(
                "0",
                "Maximum likelihood does not promise that. Here it divides by n, and runs low by "
                f"one part in {n}.",
                "always-unbiased",
            ),
        ],
    )


def aic_of_a_model(rng: Generator) -> Question:
    predictors, log_likelihood = int(rng.integers(2, 6)), -int(rng.integers(20, 90))

    def with_k(k: int) -> str:
        return plain(float(aic(log_likelihood, k)))

    return Question(
        f"A model for counts fits an intercept and {predictors} slopes, and nothing else. Its top "
        f"log-likelihood is {plain(log_likelihood)}. What is its AIC?",
        Option(
            with_k(predictors + 1),
            f"It is −2 × ({plain(log_likelihood)}) + 2 × {predictors + 1}, counting the intercept.",
        ),
        [
            Option(
                with_k(predictors),
                "That leaves out the intercept, which was fitted to the data like the slopes.",
                "k-counts-predictors",
            ),
            Option(with_k(0), "That is the misfit alone, before the charge for the parameters."),
        ],
    )


def what_aic_says(rng: Generator) -> Question:
    low, gap, degree = (int(rng.integers(*ends)) for ends in ((150, 400), (6, 15), (2, 5)))
    return Question(
        f"For the same exam scores, a straight line has AIC {low + gap} and a curve of degree "
        f"{degree} has AIC {low}. What follows?",
        Option(
            "The curve is expected to predict new scores better",
            "AIC estimates the misfit on new data, and the lower one is better.",
        ),
        [
            Option(
                f"The true relationship is a curve of degree {degree}",
                "AIC ranks only the candidates. All of them may be wrong.",
                "aic-finds-truth",
            ),
            Option(
                "The curve's coefficients have been shrunk towards 0",
                "The charge is added after fitting, and changes no coefficient. Shrinking is what "
                "ridge and lasso do.",
                "aic-shrinks",
            ),
            Option(
                "Nothing, because AIC is only for logistic regression",
                "Any model with a likelihood has an AIC. Least squares is maximum likelihood with "
                "normal noise.",
                "aic-is-logistic",
            ),
        ],
    )


QUESTIONS = [meaning_of_a_likelihood, best_rate, size_of_a_bias, aic_of_a_model, what_aic_says]
