"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from collections.abc import Iterator

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_level
from components.scene import Scene
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.cross_validation.alarms import STUDIES, alarms, rejections
from pages.cross_validation.compare import Compare, comparison_of, errors_of, one_comparison
from pages.cross_validation.points import table_code
from stats_engine.model_comparison import NULL_ROWS


def compare(s: Compare) -> Iterator[Scene]:
    return one_comparison(s) if s.testing else alarms(s)


def _rate(s: Compare) -> Answer:
    *_, rejected = rejections(s)
    return Answer(
        100 * float(rejected[:, s.repeats - 1, 0].mean()),
        "Whichever model was luckier on these 60 rows wins again in every repeat, and the plain "
        "test counts each win as new evidence.",
    )


def _mark(figure: Figure, s: Compare, guess: float) -> None:
    guess_level(figure.panels[0], guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Compare) -> str:
    splits, plain_t, corrected_t = s.folds * s.repeats, "", ""
    if s.testing:
        *_, errors = errors_of(s)
        found = comparison_of(s, errors)
        plain_t, corrected_t = (
            rf"= \frac{{{tex(test.gap)}}}{{{tex(test.se)}}} = {tex(test.t)}"
            for test in (found.plain, found.corrected)
        )
    return rf"""
Both models are scored on the same $J = {splits}$ held-out folds, so the scores come in pairs. With
$\bar d$ and $s$ the mean and SD of the differences, the **paired t test** has

$$
t = \frac{{\bar d}}{{s \sqrt{{1/J}}}} {plain_t}
$$

The $1/J$ is right for independent differences. These are not: rounds share training rows, and
repeats test the same rows again. Nadeau and Bengio's **correction** adds the ratio of test rows to
training rows, here $1/(k - 1) = 1/{s.folds - 1}$:

$$
t = \frac{{\bar d}}{{s \sqrt{{1/J + 1/(k - 1)}}}} {corrected_t}
$$

Both have $J - 1 = {splits - 1}$ degrees of freedom. Repeats shrink $1/J$ towards 0. They leave
the second term alone, because they add no rows.

**The null** is that the two methods are equally good on average, over training sets of this size.

**It assumes** independent rows, and two models chosen beforehand. Ridge minimises
$\text{{RSS}} + \lambda \sum b^2$; any standardising uses each round's training rows alone.

**It is approximate.** For one run of a steady model the plain test is about right, and the
correction is too cautious. For a jumpy model and many repeats, the correction is too weak.
"""


_TESTS = """
    def t_tests(differences):
        splits = differences.size
        for name, share in ("plain", 1 / splits), ("corrected", 1 / splits + 1 / (k - 1)):
            t = differences.mean() / np.sqrt(share * differences.var(ddof=1))
            yield name, t, 2 * special.stdtr(splits - 1, -abs(t))
    """
_PREDICT = {
    "neighbour": """
        def predict(x, y, fold):
            distance = np.where(fold[:, None] == fold, np.inf, abs(x[:, None] - x))
            return y[distance.argmin(axis=1)]
        """,
    "line": """
        def predict(x, y, fold):
            train = fold[:, None] != fold
            mx, my, mxx, mxy = np.array([x, y, x * x, x * y]) @ train / train.sum(axis=0)
            return my + (mxy - mx * my) / (mxx - mx**2) * (x - mx)
        """,
}


def _alarms_script(s: Compare) -> str:
    return code(
        "import numpy as np\nfrom scipy import special",
        f"rng = np.random.default_rng({s.seed})",
        f"n, k, repeats = {NULL_ROWS}, {s.folds}, {s.repeats}",
        _TESTS,
        _PREDICT[s.learner],
        f"""
        def study():
            x1, x2, noise = rng.normal(size=(3, n))
            y, differences = x1 + x2 + noise, []
            for _ in range(repeats):
                fold = rng.permutation(n) % k
                gaps = (y - predict(x1, y, fold)) ** 2 - (y - predict(x2, y, fold)) ** 2
                differences.extend(np.bincount(fold, gaps) / np.bincount(fold))
            return [p <= 0.05 for _, _, p in t_tests(np.array(differences))]

        plain, corrected = np.mean([study() for _ in range({STUDIES})], axis=0)
        results = {{"plain_false_alarms": plain, "corrected_false_alarms": corrected}}
        """,
    )


def _script(s: Compare) -> str:
    if not s.testing:
        return _alarms_script(s)
    comparison_of(s, next(errors_of(s)))  # Data with no answer get no script.
    y, design = s.model
    return code(
        """
        import numpy as np
        from scipy import special
        from sklearn.linear_model import LinearRegression, Ridge
        from sklearn.model_selection import KFold, cross_val_score
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler
        """,
        table_code(design.matrix, y),
        f"k, repeats, seed = {s.folds}, {s.repeats}, {s.seed}",
        _TESTS,
        f"""
        def errors(model, standardise):
            # In a pipeline, the scaler sees only each round's training rows.
            model = make_pipeline(StandardScaler(with_std=standardise), model)
            runs = (KFold(k, shuffle=True, random_state=(seed + r) % 2**32) for r in range(repeats))
            splits = [split for run in runs for split in run.split(X)]
            return -cross_val_score(model, X, y, cv=splits, scoring="neg_mean_squared_error")

        ols, ridge = errors(LinearRegression(), True), errors(Ridge({s.penalty}), {s.scale})
        results = {{"error_least_squares": ols.mean(), "error_ridge": ridge.mean()}}
        for name, t, p in t_tests(ols - ridge):
            results |= {{f"t_{{name}}": t, f"p_{{name}}": p}}
        """,
    )


VIEW = View(
    slug="compare",
    title="Compare",
    hint=lambda s: (
        "Slide the repeats. No rows are added, yet watch the plain interval shrink."
        if s.testing
        else "Slide the repeats. An honest test would stay on the 5% line."
    ),
    settings=Compare,
    draw=compare,
    examples={
        "Least squares against ridge, 10 folds": {"data": "textbook"},
        "Real: diabetes": {"data": "diabetes", "penalty": 150, "repeats": 10},
        "Real: penguins, with categories": {"data": "penguins", "penalty": 100},
        "Two equally good models": {"show": "alarms"},
    },
    prediction=Prediction(
        id="cv-false-alarms",
        prompt=(
            "Two straight-line models are **equally good**. You run 10-fold cross-validation **10 "
            "times**, and put the 100 differences in a paired t test at α = 0.05. How often does "
            "it call one of them better?"
        ),
        label="How often",
        scale=(0, 80, 1),
        unit="%",
        settings={"show": "alarms", "learner": "line", "repeats": 10},
        answer=_rate,
        mark=_mark,
        confronts="folds-are-independent",
    ),
    steps=[
        Step(
            "Compare on ten folds",
            {},
            "The plain paired t test says p = 0.024. Any two rounds share 8 of their 9 training "
            "folds, though, and corrected for that it is 0.094.",
            confronts="folds-are-independent",
        ),
        Step(
            "Repeat it ten times",
            {"repeats": 10},
            "From the same 200 rows, the plain p is now about $10^{-18}$. The corrected one falls "
            "only to 0.003: repeats average away the luck of the shuffle, not that of the sample.",
            confronts="shuffles-add-data",
        ),
        Step(
            "Count the false alarms",
            {"show": "alarms"},
            "These two models are equally good. In a single run the plain test calls one better in "
            "about 1 study in 7, not 1 in 20. With many repeats, even the correction slips.",
        ),
        Step(
            "Use steady models",
            {"show": "alarms", "learner": "line"},
            "A line hardly changes when a few rows do, so one run of the plain test is near 5%, "
            "and the correction is too cautious. Repeats still ruin the plain test.",
        ),
    ],
    maths=_maths,
    script=_script,
)
