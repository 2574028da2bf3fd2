"""What goes with the Too sure view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent, plain, tex
from pages.naive_bayes.overconfidence import CASES, SURE, Repeating, repeating

_COPIES = {"correlation": 1, "features": 30}


def _right_when_sure(s: Repeating) -> Answer:
    return Answer(
        100 * float(s.world.deserved(SURE)),
        "The ten features mostly say the same thing. Naive Bayes hears ten separate witnesses, "
        "where there is little more than one.",
    )


def _mark_guess(figure: Figure, s: Repeating, guess: float) -> None:
    panel, truth = figure.panels[-1], float(s.world.deserved(SURE))
    panel.points(SURE, truth, Colour.THEORY, size=11, symbol="diamond")
    panel.label(SURE - 0.01, truth, f"answer: {percent(truth)}", Colour.THEORY, "left")
    panel.points(SURE, guess / 100, Colour.GUESS, size=14, symbol="diamond-open")
    panel.label(SURE - 0.01, guess / 100, f"your guess: {plain(guess)}%", Colour.GUESS, "left")


def _maths(s: Repeating) -> str:
    world = s.world
    return rf"""
Two classes are equally common. Each of $k$ = {s.features} normal features has SD 1, and means
$\pm d/2$, where $d$ = {plain(s.gap)}. Within a class, any two have correlation
$\rho$ = {plain(s.correlation)}. The model is given the true means and SDs, so nothing but its
independence can be wrong.

Multiplying likelihoods adds their logarithms, which here gives a logistic curve:

$$
\text{{claimed log odds}} = d \sum_j x_j
$$

Correlation makes that sum $m$ times as variable within a class, so it is weaker evidence:

$$
m = 1 + (k - 1)\rho = {tex(world.overcount)}
$$

$$
\text{{true log odds}} = \frac{{d}}{{m}} \sum_j x_j
$$

The features are worth $k/m = {tex(world.worth, 3)}$ independent ones, and the exact accuracy is
$\Phi(d\sqrt{{k/m}}/2)$, or {percent(min(world.accuracy, 1 - 1e-9))}. Logistic regression fits its
weights together, so with enough data it finds the true log odds.

**It assumes** independence within each class. With the classes mixed, the features are correlated
even at $\rho = 0$, and that does no harm.

**It fails** here only in its probabilities: dividing by $m$ never changes a sign, so it picks the
same class as the true model. With unequal priors, or only some features repeated, it can pick worse
too.
"""


def _script(s: Repeating) -> str:
    return code(
        f"""
        import numpy as np
        from scipy import special, stats

        rng = np.random.default_rng({s.seed})
        n, k, rho, gap = {CASES}, {s.features}, {s.correlation}, {s.gap}
        y = rng.integers(2, size=n)
        shared, own = rng.normal(size=(n, 1)), rng.normal(size=(n, k))
        X = gap * (y[:, None] - 0.5) + np.sqrt(rho) * shared + np.sqrt(1 - rho) * own

        log_odds = (stats.norm.logpdf(X, gap / 2) - stats.norm.logpdf(X, -gap / 2)).sum(axis=1)
        results = {{
            "average_claim": special.expit(np.abs(log_odds)).mean(),
            "accuracy": np.mean((log_odds > 0) == y),
            "right_at_99": special.expit(special.logit({SURE}) / (1 + (k - 1) * rho)),
        }}
        """
    )


VIEW = View(
    slug="overconfidence",
    title="Too sure",
    hint="Is it right as often as it claims? Make the features correlated.",
    settings=Repeating,
    draw=repeating,
    examples={
        "One feature, entered twice": {"correlation": 1, "features": 2},
        "One feature, entered 30 times": _COPIES,
        "Many weak, slightly correlated features": {"correlation": 0.1, "features": 30, "gap": 0.5},
    },
    prediction=Prediction(
        id="naive-bayes-too-sure",
        prompt=(
            "Ten features have a correlation of 0.8 within each of two classes. Take the cases "
            "where naive Bayes gives a posterior of exactly 99%. How often is it right?"
        ),
        label="Really right",
        scale=(50, 100, 1),
        unit="%",
        settings={"correlation": 0.8, "features": 10},
        answer=_right_when_sure,
        mark=_mark_guess,
        confronts="posterior-is-honest",
    ),
    steps=[
        Step(
            "Keep its assumption true",
            {"features": 4},
            "The dots follow the diagonal: of the cases where it claims 75%, about 75% are "
            "right. Add **features**, and claims and results rise together.",
        ),
        Step(
            "Pull the classes apart",
            {"features": 2, "gap": 3},
            "With the classes mixed, the two features have a correlation of 0.69, yet the claims "
            "stay honest. Only independence *within* each class is assumed.",
            confronts="independent-overall",
        ),
        Step(
            "Enter one feature twice",
            {"correlation": 1, "features": 2},
            "The copy adds nothing, but its likelihood is multiplied in again. True odds of 3 to 1 "
            "are reported as 9 to 1.",
        ),
        Step(
            "Enter it 30 times",
            _COPIES,
            "The average claim is now 98%, and it is right 69% of the time, just as with one "
            "feature. Its choices are no worse; its probabilities are.",
            confronts="posterior-is-honest",
        ),
    ],
    maths=_maths,
    script=_script,
)
