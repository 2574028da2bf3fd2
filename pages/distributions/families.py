"""The families on offer. In their texts, {name} stands for the value of that control."""

from collections.abc import Callable
from typing import NamedTuple

from stats_engine.continuous_families import Beta, Exponential, Normal, Uniform
from stats_engine.discrete_families import Binomial, Die, Geometric, Hypergeometric, Poisson
from stats_engine.distributions import Distribution
from stats_engine.normal_relatives import ChiSquare, F, StudentT


class Family(NamedTuple):
    label: str
    make: Callable[..., Distribution]
    # The controls that give `make` its arguments.
    parameters: tuple[str, ...]
    # What X is: as an axis title, and in full.
    quantity: str
    story: str
    # The ends of the x axis and the top of the y axis, which suit most of the sliders' range.
    # The typed normal gives its window and its cut-offs in SDs from the mean.
    window: tuple[float, float, float]
    cut_offs: tuple[float, float]
    scipy: str


FAMILIES = {
    "binomial": Family(
        "Binomial: successes in n tries",
        Binomial,
        ("n", "p"),
        "Successes",
        "counts the successes in n independent tries (here {n}), each with chance {p}",
        (-0.8, 30.8, 0.3),
        (10, 14),
        "binom({n}, {p})",
    ),
    "die": Family(
        "A fair die",
        Die,
        ("sides",),
        "Face rolled",
        "is one roll of a fair die with {sides} sides",
        (0.2, 12.8, 0.3),
        (3, 5),
        "randint(1, {sides} + 1)",
    ),
    "poisson": Family(
        "Poisson: events in an hour",
        Poisson,
        ("rate",),
        "Events in the hour",
        "counts an hour's events, if they come independently at an average rate of {rate}",
        (-0.8, 30.8, 0.3),
        (6, 9),
        "poisson({rate})",
    ),
    "geometric": Family(
        "Geometric: tries to a success",
        Geometric,
        ("p",),
        "Tries needed",
        "counts the tries up to and including the first success, each with chance {p}",
        (0.2, 30.8, 0.55),
        (3, 6),
        "geom({p})",
    ),
    "hypergeometric": Family(
        "Hypergeometric: dealing cards",
        Hypergeometric,
        ("cards", "winners", "dealt"),
        "Winning cards in the hand",
        "counts the winning cards in a hand of {dealt}, dealt from {cards} with {winners} winning",
        (-0.8, 20.8, 0.4),
        (8, 10),
        "hypergeom({cards}, {winners}, {dealt})",
    ),
    "normal": Family(
        "Normal: the bell curve",
        Normal,
        ("mean", "sd"),
        "Value",
        "is a measurement that many small, independent influences add up to",
        (-5, 105, 0.055),
        (60, 70),
        "norm({mean}, {sd})",
    ),
    "typed": Family(
        "Normal: type a mean and SD",
        Normal,
        ("mu", "sigma"),
        "Value",
        "is a measurement that many small, independent influences add up to",
        (-4.5, 4.5, 0),
        (1, 2),
        "norm({mu}, {sigma})",
    ),
    "uniform": Family(
        "Uniform: anywhere in a range",
        lambda start, width: Uniform(start, start + width),
        ("start", "width"),
        "Value",
        "is a point picked at random in a range, with no part of it favoured",
        (-0.5, 10.5, 1.2),
        (4, 5),
        "uniform({start}, {width})",
    ),
    "exponential": Family(
        "Exponential: a wait",
        Exponential,
        ("rate",),
        "Wait (hours)",
        "is the wait for the next event, if they come independently at a rate of {rate} an hour",
        (-0.3, 6, 2.2),
        (1, 2),
        "expon(scale=1 / {rate})",
    ),
    "t": Family(
        "t: a heavy-tailed bell",
        StudentT,
        ("df",),
        "Value of t",
        "is a normal sample mean's distance from the truth, in estimated standard errors",
        (-6, 6, 0.5),
        (2, -2),
        "t({df})",
    ),
    "chi2": Family(
        "χ²: a sum of squares",
        ChiSquare,
        ("df",),
        "Value of χ²",
        "adds up the squares of independent standard normal values, {df} in all",
        (-1, 40, 0.3),
        (8, 12),
        "chi2({df})",
    ),
    "f": Family(
        "F: a ratio of variances",
        F,
        ("df1", "df2"),
        "Value of F",
        "is the ratio of the variances of two independent samples from one normal population",
        (-0.2, 6, 1.3),
        (2, 3),
        "f({df1}, {df2})",
    ),
    "beta": Family(
        "Beta: a proportion",
        Beta,
        ("a", "b"),
        "Proportion",
        "is an uncertain proportion: a larger a pulls it up, and a larger b pulls it down",
        (-0.05, 1.05, 4.5),
        (0.5, 0.7),
        "beta({a}, {b})",
    ),
}

# The probability or density, the mean and the variance, in TeX.
FORMULAS = {
    "binomial": (r"\binom nx p^x (1-p)^{n-x}", "np", "np(1-p)"),
    "die": (r"1/k \quad \text{for } k \text{ sides}", r"\frac{k+1}2", r"\frac{k^2-1}{12}"),
    "poisson": (r"e^{-\lambda} \lambda^x / x!", r"\lambda", r"\lambda"),
    "geometric": ("(1-p)^{x-1} p", "1/p", "(1-p)/p^2"),
    "hypergeometric": (
        r"\binom Kx \binom{N-K}{n-x} \Big/ \binom Nn",
        "nK/N",
        r"n \frac KN \frac{N-K}N \frac{N-n}{N-1}",
    ),
    "normal": (r"\frac{e^{-(x-\mu)^2/(2\sigma^2)}}{\sigma\sqrt{2\pi}}", r"\mu", r"\sigma^2"),
    "uniform": (r"1/w \quad \text{from } a \text{ to } a + w", "a + w/2", "w^2/12"),
    "exponential": (r"\lambda e^{-\lambda x}", r"1/\lambda", r"1/\lambda^2"),
    "t": (r"c\,(1 + x^2/\nu)^{-(\nu+1)/2}", "0", r"\nu/(\nu-2)"),
    "chi2": (r"c\,x^{\nu/2-1} e^{-x/2}", r"\nu", r"2\nu"),
    "f": (
        r"c\,x^{\nu_1/2-1} (1 + \nu_1 x/\nu_2)^{-(\nu_1+\nu_2)/2}",
        r"\nu_2/(\nu_2-2)",
        r"\frac{2\nu_2^2(\nu_1+\nu_2-2)}{\nu_1(\nu_2-2)^2(\nu_2-4)}",
    ),
    "beta": (r"c\,x^{a-1} (1-x)^{b-1}", "a/(a+b)", r"\frac{ab}{(a+b)^2(a+b+1)}"),
}
FORMULAS["typed"] = FORMULAS["normal"]
