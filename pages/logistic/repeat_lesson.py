"""What goes with the Repeat view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent_with_error, plain
from pages.logistic.repeat import FEWEST_TO_JUDGE, Repeat, repeat
from stats_engine.simulation import simulated_share


def _share_separated(s: Repeat) -> Answer:
    *_, fits = s.experiment.accumulate(s.draws)
    share = simulated_share(~fits.exists)
    return Answer(
        100 * share.value,
        f"That is from this simulation ({percent_with_error(share)}). Only a few students lie "
        "where the result is in doubt, so a clean split is common. It is a sign of **few data**, "
        "and not of a perfect predictor.",
    )


def _mark_share(figure: Figure, s: Repeat, guess: float) -> None:
    guess_level(figure.panels[-1], guess / 100, f"you: {plain(guess)}%")


def _maths(s: Repeat) -> str:
    return rf"""
Each class has {s.n} students, evenly spread from 0 to 10 hours, who pass with chance

$$
p = \frac{{1}}{{1 + e^{{-{plain(s.truth)}\,(x - 5)}}}}
$$

The fitted slope is a maximum-likelihood estimate, so what the Likelihood page found holds here. In
large samples it is nearly normal about the truth, with the SD that the curvature gives:

$$
\text{{SE}} = \frac{{1}}{{\sqrt{{\sum w_i (x_i - \bar x_w)^2}}}} \qquad w_i = p_i (1 - p_i)
$$

Here $\bar x_w$ is the mean of $x$ with those weights. A student whose result is nearly certain has
a weight near 0, so a steep curve leaves few who tell us anything about its slope.

An interval **covers** when $b \pm 1.96\,\text{{SE}}$ holds the true slope.

**It assumes** the right model, and plenty of students whose result is in doubt.

**It fails** in small classes. Slopes tend to come out too steep, and the steepest have no finite
value at all. Leaving those out can make the rest look too flat.
"""


def _script(s: Repeat) -> str:
    return code(
        "import numpy as np\nfrom scipy import special",
        f"""
        rng = np.random.default_rng({s.seed})
        n, truth, classes = {s.n}, {s.truth}, {s.draws}
        x = (np.arange(n) + 0.5) * 10 / n - 5  # Hours, measured from 5.
        design = np.column_stack([np.ones(n), x])

        slopes, covered = [], []
        for y in rng.random((classes, n)) < special.expit(truth * x):
            if np.count_nonzero(np.diff(y)) < 2:  # The outcomes do not overlap.
                continue
            b, step = np.zeros(2), 1
            while np.abs(step).max() > 1e-8:  # Newton's method.
                p = special.expit(design @ b)
                covariance = np.linalg.inv(design.T @ (design * (p * (1 - p))[:, None]))
                b += (step := covariance @ design.T @ (y - p))
            slopes.append(b[1])
            covered.append(abs(b[1] - truth) <= special.ndtri(0.975) * np.sqrt(covariance[1, 1]))

        results = {{}}
        if classes >= {FEWEST_TO_JUDGE}:
            results["no_fit"] = 1 - len(slopes) / classes
        if len(slopes) >= {FEWEST_TO_JUDGE}:
            results |= {{"mean_slope": np.mean(slopes), "coverage": np.mean(covered)}}
        """,
    )


VIEW = View(
    slug="repeat",
    title="Repeat",
    hint="Slide the class size: how far can one class's curve be trusted?",
    settings=Repeat,
    draw=repeat,
    examples={
        "One class at a time": {"n": 20, "draws": 1},
        "No effect at all": {"truth": 0},
        "A steep curve": {"truth": 2.5},
    },
    prediction=Prediction(
        id="logistic-separation",
        prompt=(
            "Ten students study for 0 to 10 hours. With a true slope of 1, the chance of passing "
            "is 12% at 3 hours and 88% at 7. In what share of such classes does **every** pass "
            "come after more study than **every** fail?"
        ),
        label="Share of classes",
        scale=(0, 100, 1),
        unit="%",
        settings={"n": 10, "truth": 1},
        answer=_share_separated,
        mark=_mark_share,
        confronts="separation-is-success",
    ),
    steps=[
        Step(
            "Use classes of 400",
            {"n": 400},
            "The curves hug the truth, the slopes make a narrow bell, and about 95% of the "
            "intervals cover. This is maximum likelihood at its best.",
        ),
        Step(
            "Use classes of 25",
            {"n": 25},
            "The pile leans to the right: by luck some classes barely overlap, and get a very "
            "steep curve. On average the slope, and so the odds ratio, is **exaggerated**.",
        ),
        Step(
            "Make the effect strong",
            {"n": 20, "truth": 3},
            "A stronger effect is harder to measure. Most classes separate, and those with a fit "
            "all come out too flat.",
            confronts="separation-is-success",
        ),
    ],
    maths=_maths,
    script=_script,
)
