"""Check yourself."""

import numpy as np
from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import number, plain
from stats_engine.least_squares import Line, least_squares
from stats_engine.linear_model import LinearModel, simulate
from stats_engine.regression import regress

MISCONCEPTIONS = {
    "high-r2-is-right": "A high R² means that the model is right, and a low one that it is wrong.",
    "high-r2-is-causal": "A close fit shows that x causes y.",
    "perpendicular": "Residuals are measured at right angles to the line.",
    "mean-band-holds-points": "The band for the mean holds the points.",
    "swap-freely": "Regressing x on y gives the same line.",
}


def band_for_one_student(rng: Generator) -> Question:
    n, hours = int(rng.integers(30, 90)), int(rng.integers(3, 8))
    x, y, _ = simulate(LinearModel(45, 4, noise=6), n, rng=rng)
    result = regress(x, y)
    mean, new = result.mean_band(hours).at(0), result.prediction_band(hours).at(0)
    centre = float(result.fit.predict(hours)[0])
    return Question(
        f"A line fitted to {n} students predicts {centre:.1f} points after {hours} hours of study, "
        f"and the residuals have SD {result.residual_sd:.1f}. Which range is the 95% interval for "
        f"the score of **one new student** who studies for {hours} hours?",
        Option(
            f"{new.low:.1f} to {new.high:.1f}",
            "One student scatters about the line as the others did, so the interval reaches about "
            "two residual SDs each way, and a little more for doubt about the line.",
        ),
        [
            Option(
                f"{mean.low:.1f} to {mean.high:.1f}",
                f"That is the interval for the **mean** score of all who study for {hours} hours. "
                "It leaves out one student's own scatter, so most students fall outside it.",
                "mean-band-holds-points",
            ),
            Option(
                f"{centre - result.residual_sd:.1f} to {centre + result.residual_sd:.1f}",
                "That is one residual SD each way, which holds only about two students in three.",
            ),
        ],
    )


def size_of_a_residual(rng: Generator) -> Question:
    intercept, slope = int(rng.integers(1, 9)), int(rng.integers(2, 5))
    x, miss = int(rng.integers(2, 9)), int(rng.integers(3, 10))
    predicted = float(Line(0, intercept, slope).predict(x))
    return Question(
        f"The fitted line is $y = {intercept} + {slope}x$. What is the residual of the point "
        f"({x}, {plain(predicted + miss)})?",
        Option(
            number(miss, 3),
            f"It is observed minus predicted y: {plain(predicted + miss)} − {plain(predicted)}.",
        ),
        [
            Option(
                number(miss / np.hypot(1, slope), 3),
                "That is the shortest distance to the line. Least squares predicts y at a known "
                "x, so it measures each miss straight up or down.",
                "perpendicular",
            ),
            Option(
                number(-miss / slope, 3),
                "That is the sideways miss, which would count if x were being predicted from y.",
                "swap-freely",
            ),
        ],
    )


def slope_the_other_way(rng: Generator) -> Question:
    model = LinearModel(20, float(rng.uniform(2, 4)), noise=7)
    x, y, _ = simulate(model, 200, rng=rng)
    result, reverse = regress(x, y), least_squares(y, x)
    slope = result.slope.estimate
    return Question(
        f"Predicting a seedling's height (cm) from its age (weeks) gives a slope of {number(slope)}"
        f" and R² = {number(result.r_squared)}. What is the slope for predicting age from height?",
        Option(
            f"About {number(reverse.slope, 2)}",
            "The two slopes multiply to R², so it is R² divided by the first slope.",
        ),
        [
            Option(
                f"About {number(1 / slope, 2)}",
                "That is the same line, rearranged. Predicting age makes the misses in age small, "
                "not those in height, and that gives another line unless R² is 1.",
                "swap-freely",
            ),
            Option(
                f"About {number(slope, 2)}",
                "The correlation is the same both ways, but a slope has units: cm per week one "
                "way, and weeks per cm the other.",
                "swap-freely",
            ),
        ],
    )


def what_a_close_fit_shows(rng: Generator) -> Question:
    n = int(rng.integers(40, 200))
    x, y, _ = simulate(LinearModel(10, 4, noise=float(rng.uniform(2.5, 4))), n, rng=rng)
    r_squared = regress(x, y).r_squared
    share = f"{100 * r_squared:.0f}%"
    return Question(
        f"Across {n} fires, a line that predicts the damage from the number of firefighters sent "
        f"has R² = {r_squared:.2f}. What does that figure show?",
        Option(
            f"The line accounts for {share} of the variance in damage",
            "That is all that R² says: how much smaller the squared misses are than a flat line's.",
        ),
        [
            Option(
                "Sending fewer firefighters would reduce the damage",
                "Big fires bring both more firefighters and more damage. No R², however high, "
                "rules out a lurking variable like that.",
                "high-r2-is-causal",
            ),
            Option(
                "The true relation is a straight line rather than a curve",
                "A curve can score as high: a straight line through x² for x = 1 to 10 has "
                "R² = 0.95. Only the residuals show whether the shape is right.",
                "high-r2-is-right",
            ),
            Option(
                f"{share} of the fires lie inside the band for the mean",
                "R² is a share of variance, not of points, and that band is not meant to hold "
                "the points.",
                "mean-band-holds-points",
            ),
        ],
    )


QUESTIONS = [band_for_one_student, size_of_a_residual, slope_the_other_way, what_a_close_fit_shows]
