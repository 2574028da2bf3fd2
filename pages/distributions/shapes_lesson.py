"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.distributions.families import FORMULAS
from pages.distributions.marks import places
from pages.distributions.shapes import Shapes, shapes


def _hint(s: Shapes) -> str:
    if s.family == "binomial":
        return "Try something n times: how many successes might you get? Slide p, then n."
    if s.family == "typed":
        return "Type any mean and SD. The axis changes, but the bell is always the same."
    return "Slide the parameters, and watch the shape, the mean and the SD."


def _likeliest(s: Shapes) -> Answer:
    x = places(s.law, s.axis)
    return Answer(
        float(x[s.law.density(x).argmax()]),
        "Succeeding at once has probability 0.1. Every later try needs a failure first, so each "
        "bar is 0.9 times the last. The mean is 10 because of the long tail.",
    )


def _mark_value(figure: Figure, s: Shapes, guess: float) -> None:
    guess_upright(figure.panels[0], guess, f"your guess: {plain(guess)}")


def _maths(s: Shapes) -> str:
    law, (height, mean, variance) = s.law, FORMULAS[s.family]
    if s.is_count:
        name, total, weight = "p(x)", r"\sum_x", "p(x)"
        meaning = "Its **probability mass function** gives the probability of each"
    else:
        name, total, weight = "f(x)", r"\int", r"f(x)\,dx"
        meaning = "Its **density** gives the probability per unit of $x$ near each"
    constant = "The constant $c$ makes the area 1. " if height.startswith(r"c\,") else ""
    of_mean, of_variance = (
        r"\text{ is not finite}" if value is None else f"= {formula} = {tex(value)}"
        for formula, value in ((mean, law.mean), (variance, law.variance))
    )
    return rf"""
A **random variable** $X$ is a number that chance decides. Its **support** is the set of values that
it can take. {meaning}:

$$
{name} = {height}
$$

{constant}The **mean**, or **expected value**, weights each value by how likely it is, and the
**variance** does the same for its squared distance from the mean.
The SD is the root of the variance.

$$
E[X] = {total} x\,{weight} {of_mean}
$$

$$
\mathrm{{Var}}(X) = {total} (x - \mu)^2\,{weight} {of_variance}
$$

**It assumes** its story: $X$ {s.filled(s.kind.story)}. A family is a model, which real data follow
only roughly.

**It fails** when the story does. Tries that influence each other are not binomial, and events that
come in clusters vary more than a Poisson count.
"""


def _script(s: Shapes) -> str:
    return code(
        s.preamble,
        """
        moments = {"mean": X.mean(), "variance": X.var(), "sd": X.std()}
        results = {name: value for name, value in moments.items() if np.isfinite(value)}
        """,
    )


VIEW = View(
    slug="shapes",
    title="Shapes",
    hint=_hint,
    settings=Shapes,
    draw=shapes,
    examples={
        "Ten tries at 30%, with the sums": {"n": 10, "p": 0.3, "sums": True, "zoom": True},
        "Calls to a help desk in an hour": {"family": "poisson", "rate": 3.5},
        "Aces in a hand of five cards": {
            "family": "hypergeometric",
            "winners": 4,
            "dealt": 5,
            "zoom": True,
        },
        "The standard normal": {"family": "normal", "mean": 0, "sd": 1, "zoom": True},
        "t has heavier tails than the normal": {"family": "t", "df": 3},
        "A beta with two peaks": {"family": "beta", "a": 0.5, "b": 0.5},
    },
    prediction=Prediction(
        id="distributions-likeliest",
        prompt=(
            "Each try has a 1 in 10 chance, and you stop at your first success. On average that "
            "takes 10 tries. Which **single** number of tries is the most likely?"
        ),
        label="Most likely number of tries",
        scale=(1, 20, 1),
        settings={"family": "geometric", "p": 0.1, "zoom": True},
        answer=_likeliest,
        mark=_mark_value,
        confronts="mean-is-likeliest",
    ),
    steps=[
        Step(
            "Weigh the faces of a die",
            {"family": "die", "sums": True},
            "Each term carries its weight, 1/6. The squared distances alone add up to 17.5; "
            "weighted, they give the variance, 35/12 = 2.917.",
            confronts="no-weights",
        ),
        Step(
            "Count without a limit",
            {"family": "poisson", "rate": 8},
            "The bars fade but never end: any whole number is possible. **Discrete** means that "
            "the values can be listed, not that the list stops.",
            confronts="discrete-is-finite",
        ),
        Step(
            "Squeeze a density",
            {"family": "uniform", "width": 0.5},
            "The height is 2, which no probability can be. It is the **area**, 0.5 × 2, that "
            "stays at 1 as you slide the width.",
            confronts="density-is-probability",
        ),
        Step(
            "Lose the mean",
            {"family": "t", "df": 1},
            "This looks like a bell, but its tails are too heavy for a mean. Slide **ν** up: a "
            "mean appears at 2 and a finite variance at 3, and the curve closes on the normal.",
        ),
    ],
    maths=_maths,
    script=_script,
)
