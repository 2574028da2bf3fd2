"""Check yourself."""

import numpy as np
from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.gp import condition
from stats_engine.kernels import RBF

MISCONCEPTIONS = {
    "narrow-is-right": "A narrow band means that the model is right.",
    "mean-is-typical": "The mean is a typical draw.",
    "width-depends-on-y": "At fixed hyperparameters, the band's width depends on the y values.",
    "trends-extrapolate": "A trend in the data carries on beyond them.",
    "noise-band-vanishes": "More data remove the band for a new observation too.",
}


def doubled_readings(rng: Generator) -> Question:
    amplitude, factor = int(rng.integers(2, 9)), int(rng.integers(2, 6))
    kernel, x, y = RBF(1, amplitude=amplitude), [0, rng.uniform(1.5, 3)], np.array([1, 2])
    before, after = (
        condition(kernel, x, scale * y, noise=0.1).function([1]).sd[0] for scale in (1, factor)
    )
    return Question(
        f"Between two observations, a model gives the function an SD of {number(before, 3)}. You "
        f"multiply both y values by {factor}, and keep the kernel, amplitude and noise as they "
        "are. What is the SD there now?",
        Option(
            number(after, 3),
            "The SD comes from the kernel, the noise and the observed x values. Only refitting the "
            "length-scale, amplitude or noise would let y change it.",
        ),
        [
            Option(
                number(factor * before, 3),
                "The mean scales with y, but y appears nowhere in the formula for the SD.",
                "width-depends-on-y",
            ),
            Option(
                number(before / factor, 3),
                "Larger values do not count as stronger evidence. Each observation removes the "
                "same variance, whatever it reads.",
                "width-depends-on-y",
            ),
        ],
    )


def far_beyond_the_data(rng: Generator) -> Question:
    slope, far = int(rng.integers(2, 9)), int(rng.integers(15, 30))
    x = np.arange(1, 5)
    posterior = condition(RBF(1, amplitude=3 * slope), x, slope * x, noise=0.1)
    mean = round(float(posterior.function([far]).mean[0]), 2)
    return Question(
        f"At x = 1, 2, 3 and 4 you read {slope}, {2 * slope}, {3 * slope} and {4 * slope}. With an "
        f"RBF kernel of length-scale 1 and a prior mean of 0, what is the mean at x = {far}?",
        Option(
            f"About {plain(mean)}",
            f"At {far - 4} length-scales from the nearest reading, the kernel sees no connection, "
            "so the model falls back on its prior.",
        ),
        [
            Option(
                f"About {slope * far}",
                "That continues the line, which takes a kernel with a linear part. The RBF only "
                "says that nearby values are alike.",
                "trends-extrapolate",
            ),
            Option(
                f"About {4 * slope}",
                "The last reading holds the mean up only within a few length-scales of itself.",
                "trends-extrapolate",
            ),
        ],
    )


def many_readings(rng: Generator) -> Question:
    count, noise = int(rng.choice([25, 50, 64, 100])), int(rng.integers(2, 10))
    posterior = condition(RBF(1, amplitude=50), np.zeros(count), np.zeros(count), noise=noise)
    return Question(
        f"A sensor has noise SD {noise}, and the prior has amplitude 50. You take {count} readings "
        "at the same x. What is the model's SD for the **next reading** there?",
        Option(
            number(posterior.observation([0]).sd[0], 3),
            "The function is now well known, but the next reading brings its own noise: the two "
            "variances add.",
        ),
        [
            Option(
                number(posterior.function([0]).sd[0], 3),
                "That is the SD of the function. A new reading can never be predicted more closely "
                f"than its noise SD, {noise}.",
                "noise-band-vanishes",
            ),
            Option(
                "0",
                "Even endless data leave the noise of the next reading. And with only "
                f"{count}, the function is not known exactly either.",
                "noise-band-vanishes",
            ),
        ],
    )


def one_draw(rng: Generator) -> Question:
    amplitude, mean = int(rng.integers(2, 10)), 10 * int(rng.integers(3, 10))
    prior = condition(RBF(1, amplitude=amplitude), [], [], noise=1, prior_mean=mean)
    low, high = (number(end[0], 3) for end in prior.function([0]).band())
    return Question(
        f"A prior has a flat mean of {mean}, and an RBF kernel with amplitude {amplitude} and "
        "length-scale 1. What does a typical function drawn from it do between x = 0 and 200?",
        Option(
            f"It lies between {low} and {high} for about 95% of x",
            "That is the 95% band, mean ± 1.96 amplitudes. Only the average of many draws is flat.",
        ),
        [
            Option(
                f"It stays almost flat at {mean}, much like the mean",
                "The mean is flat because the swings of different draws cancel. No one draw is.",
                "mean-is-typical",
            ),
            Option(
                f"It probably stays between {low} and {high} all the way",
                "The band holds at each x on its own. Over 200 length-scales a draw is all but "
                "sure to leave it, for about 5% of the way.",
            ),
        ],
    )


def two_models(rng: Generator) -> Question:
    x = np.linspace(0, 10, 20)
    y = 2 * np.sin(x) + rng.normal(0, 0.2, x.size)
    lengths = int(rng.integers(6, 12)), 1.5
    models = [condition(RBF(length, amplitude=2), x, y, noise=0.2) for length in lengths]
    sds = [number(model.function([5]).sd[0], 2) for model in models]
    scores = [number(model.log_marginal_likelihood, 3) for model in models]
    return Question(
        f"Two models are fitted to the same 20 readings. Model A (length-scale {lengths[0]}) has "
        f"SD {sds[0]} in the middle and log marginal likelihood {scores[0]}. Model B (length-scale "
        f"1.5) has SD {sds[1]} and {scores[1]}. Which do the data support?",
        Option(
            "B, whose log marginal likelihood is higher",
            "The readings were far more probable under B. A is surer of itself, and wrong.",
        ),
        [
            Option(
                "A, whose band is narrower",
                "A's band is narrow because it **assumes** a stiff curve. It would be as narrow "
                "for any y values at all.",
                "narrow-is-right",
            ),
            Option(
                "A, whose log marginal likelihood is further from 0",
                "Higher is better. A large negative log means that the model found these readings "
                "very improbable.",
            ),
        ],
    )


QUESTIONS = [doubled_readings, far_beyond_the_data, many_readings, one_draw, two_models]
