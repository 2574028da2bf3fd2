"""What goes with the Climb view: examples, a prediction, steps, the maths and the script."""

import math

from components.export import code
from components.figures import Colour, Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import beside, plain, tex
from pages.likelihood.climb import Climb, climb


def _hint(s: Climb) -> str:
    if s.reveal:
        return "Try to beat the optimiser: can any value climb above the top?"
    return "Slide your value, or drag the diamond, to the top of the hill."


def _best_probability(s: Climb) -> Answer:
    return Answer(
        math.exp(s.fit.top),
        "It is 0.8 × 0.8 × 0.8 × 0.8 × 0.2. The best value need not make the data probable, only "
        "**more probable than any other value does**.",
    )


def _mark_height(figure: Figure, s: Climb, guess: float) -> None:
    panel = figure.panels[-1]
    height = guess / math.exp(s.fit.top)
    text = f"your guess: {plain(guess)}"
    if height > panel.y.high:
        panel.label(panel.x.low, panel.y.high, f"↑ {text}, off the chart", Colour.GUESS, "below")
    else:
        guess_level(panel, height, text)


def _maths(s: Climb) -> str:
    fit = s.fit
    best = r"\infty" if fit.best == math.inf else s.text_of(fit.best).replace(",", "{,}")
    found = rf"$\hat\theta = {s.kind.best}$, which here is ${best}$."
    return rf"""
Call the {s.kind.name} $\theta$. The model gives one observation $x$ the
{"probability" if s.kind.discrete else "density"}

$$
f(x \mid \theta) = {s.kind.density}
$$

Independent observations multiply. With the data held still and $\theta$ moving, the product is
the **likelihood**, $L(\theta)$. It is soon too small for a computer, so we add logs instead. That
leaves the top in the same place:

$$
\log L({tex(s.guess)}) = \sum_i \log f(x_i \mid {tex(s.guess)})
= {beside(fit.log_at(s.guess), 1).replace(",", "{,}")}
$$

The **maximum-likelihood estimate** $\hat\theta$ is the top of the hill. An optimiser follows the
slope until it is level. That needs a continuous *parameter*; the data may be counts or tosses.
Logistic regression climbs this same hill, with a different coin for each row.

{found if s.reveal else "Let the optimiser try, to see its answer here."}

**It assumes** that the observations are independent and that the model has the right form. The
hill is not a probability distribution for $\theta$: its area need not be 1, and only ratios of its
heights mean anything.

**It misleads** with few data, when the top may be an extreme such as a chance of 1, and with the
wrong model, whose hill has a top all the same.
"""


def _script(s: Climb) -> str:
    return code(
        s.script,
        f'results = {{"your_log_likelihood": log_likelihood({s.guess}, x)}}',
        """
        results["top_log_likelihood"] = log_likelihood(best, x)
        if best < np.inf:
            results["best"] = best
        """
        * s.reveal,
    )


VIEW = View(
    slug="climb",
    title="Climb",
    hint=_hint,
    settings=Climb,
    draw=climb,
    examples={
        "Degrees of freedom from 1,000 draws": {"data": "draws", "reveal": True, "log": True},
        "The mean of 15 heights": {"data": "heights"},
        "The SD of 15 heights": {"data": "heights", "model": "sd"},
        "Goals in 20 matches": {"model": "poisson", "n": 20},
        "Real data: malignant tumours": {"data": "tumours"},
        "Real data: penguins' bills": {"data": "penguins"},
    },
    prediction=Prediction(
        id="likelihood-top",
        prompt=(
            "A coin lands heads 4 times in 5, so the best value for its chance of heads is 0.8. "
            "What probability does that best value give to exactly those five tosses, in order?"
        ),
        label="Probability",
        scale=(0, 1, 0.01),
        settings={"n": 5, "seed": 4, "guess": 0.8, "reveal": True},
        answer=_best_probability,
        mark=_mark_height,
        confronts="sample-is-probable",
    ),
    steps=[
        Step(
            "Toss 500 times, and take logs",
            {"n": 500, "log": True, "reveal": True},
            "Even at the top, the likelihood has over a hundred zeros after the point, and the "
            "estimate is **better** than before. Only the comparison between values matters. "
            "Switch the logs off: the top stays where it is.",
            confronts="sample-is-probable",
        ),
        Step(
            "Count goals instead",
            {"model": "poisson", "n": 20},
            "Counts jump from 2 to 3, but the rate slides smoothly, so the hill is smooth. "
            "The same recipe works for any model that gives each observation a probability.",
            confronts="needs-continuous-data",
        ),
        Step(
            "Fit a normal curve's width",
            {"data": "heights", "model": "sd"},
            "Too wide, and every stem is short. Too narrow, and the outer stems all but vanish, "
            "which ruins the product. The top is the best compromise.",
        ),
        Step(
            "See three heads in three",
            {"n": 3, "seed": 3, "reveal": True},
            "The best value is 1, which says that tails can **never** happen. The coin's real "
            "chance is 0.6. The top is only the best explanation of these data, and not the truth.",
            confronts="likelihood-is-belief",
        ),
        Step(
            "Use the wrong model",
            {"data": "tips", "reveal": True, "guess": 2.57},
            "The hill has a sharp top, yet the model is poor: it expects parties of 0, and far too "
            "few of 2. A likelihood ranks the values **within** a model, and does not check it.",
        ),
    ],
    maths=_maths,
    script=_script,
)
