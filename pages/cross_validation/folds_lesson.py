"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.cross_validation.folds import Folds, errors_of, folds
from pages.cross_validation.points import points_code


def _worst(s: Folds) -> Answer:
    *_, errors = errors_of(s)
    return Answer(
        float(errors[:, 0].max()),
        "Three rows are far too few to judge by: the same method looks superb or dreadful by luck "
        "alone. Yet the average of all 20 such folds barely moves.",
    )


def _mark(figure: Figure, s: Folds, guess: float) -> None:
    guess_upright(figure.panels[-1], guess, f"your guess: {plain(guess)}", height=0.6)


def _maths(s: Folds) -> str:
    errors = next(errors_of(s))[0]
    terms = [tex(errors[0]), *[r"\dots"] * (s.k > 2), tex(errors[-1])]
    return rf"""
Shuffle the rows and deal them into $k = {s.k}$ folds. In round $j$, fit afresh to the other folds
and let $E_j$ be the mean squared error on fold $j$. The score is

$$
\frac{{1}}{{k}} \sum_j E_j = \frac{{{" + ".join(terms)}}}{{{s.k}}} = {tex(errors.mean())}
$$

It scores the **method**, not any one of the $k$ curves. The model to use afterwards is fitted to
all the rows.

**Choosing $k$.** Each round trains on $(k - 1)/k$ of the rows, so a small $k$ tends to overstate
the error, and a large one takes more fits. Five or ten is usual. With a fold for each row,
$k = n$, it is called **leave-one-out**.

**The luck that is left.** Reshuffling shows only the luck of the split. Every shuffle shares the
luck of the sample, so a tight cluster can still lie well away from the true error.

**It assumes** independent rows, like those to come.

**It fails** when a held-out row leaks into the fit: by a duplicate, by another visit of the same
patient, or by scaling, filling gaps or picking predictors on all the rows first. Keep related rows
in one fold, and redo every step of the fit inside each round.
"""


def _script(s: Folds) -> str:
    list(errors_of(s))  # Data with no answer get no script.
    return code(
        "import numpy as np\nfrom numpy.polynomial import Legendre",
        points_code(s),
        "x, y = np.tile(x, 2), np.tile(y, 2)  # The leak." if s.twins else "",
        f"""
        rng, k, degree = np.random.default_rng({s.seed}), {s.k}, {s.degree}

        def error(test):
            curve = Legendre.fit(x[~test], y[~test], degree)
            return np.mean((y[test] - curve(x[test])) ** 2)

        def cross_validate():
            fold = rng.permutation(x.size) % k
            return [error(fold == j) for j in range(k)]

        errors = np.array([cross_validate() for _ in range({s.shuffles})])
        results = {{
            "score": errors[0].mean(),
            "sd_one_split": errors[:, 0].std(ddof=1),
            "sd_k_folds": errors.mean(axis=1).std(ddof=1),
        }}
        """,
    )


_LEAK = {"n": 30, "degree": 9, "k": 10, "twins": True}

VIEW = View(
    slug="folds",
    title="Folds",
    hint="Slide the number of folds. Which row of orange dots would you rather rely on?",
    settings=Folds,
    draw=folds,
    examples={
        "Real: wealth and life expectancy": {"data": "countries", "degree": 3},
        "Real: diabetes": {"data": "diabetes", "degree": 1, "k": 10},
        "Duplicate rows hide overfitting": _LEAK,
    },
    prediction=Prediction(
        id="cv-worst-split",
        prompt=(
            "This curve's true error is about 43. A hundred students each hold out **3** of the "
            "60 rows at random, and score the curve on those. What is the highest error reported?"
        ),
        label="Highest error",
        scale=(0, 150, 1),
        settings={"k": 20},
        answer=_worst,
        mark=_mark,
        confronts="one-split-is-enough",
    ),
    steps=[
        Step(
            "Use ten folds",
            {"k": 10},
            "Each round's score is as chancy as any single split. But a row that is hard to "
            "predict is tested exactly once in every shuffle, so the average hardly changes.",
            confronts="one-split-is-enough",
        ),
        Step(
            "Use only two",
            {"k": 2},
            "Each curve now learns from half the rows, so it tends to do worse than the one fitted "
            "to them all, and the scores lean high.",
        ),
        Step(
            "Draw an unlucky sample",
            {"k": 10, "seed": 3},
            "The averages agree with each other, and all miss the true error. Reshuffling cannot "
            "remove the luck of which rows you collected.",
            confronts="shuffles-add-data",
        ),
        Step(
            "Let held-out rows leak",
            _LEAK,
            "Most scores look excellent, yet the true error is off the scale: the curve has seen "
            "the answers. Turn the leak off under More settings, and the scores leap.",
            confronts="leaks-are-harmless",
        ),
    ],
    maths=_maths,
    script=_script,
)
