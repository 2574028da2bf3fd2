"""What goes with the Repeat view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex, with_error
from pages.likelihood.repeat import FEWEST_TO_JUDGE, Repeat, repeat
from stats_engine.simulation import simulated_mean

_DRAW = {
    "coin": "rng.binomial(1, truth, size)",
    "mean": "rng.normal(truth, 10, size)",
    "sd": "rng.normal(170, truth, size)",
    "poisson": "rng.poisson(truth, size)",
    "t": "rng.standard_t(truth, size)",
}


def _mean_estimate(s: Repeat) -> Answer:
    *_, found = s.experiment.accumulate(s.draws)
    mean = simulated_mean(found.estimates)
    return Answer(
        mean.value,
        f"That is from this simulation ({with_error(mean)}). Three heights lie closer to their own "
        "mean than to the true one, so the best-fitting curve is too narrow. Maximum likelihood "
        "does not promise to be unbiased.",
    )


def _mark_mean(figure: Figure, s: Repeat, guess: float) -> None:
    guess_upright(figure.panels[-1], guess, f"your guess: {plain(guess)}")


def _maths(s: Repeat) -> str:
    information = s.kind.model.information(s.truth)
    return rf"""
An **estimator** is a rule, such as "take the top of the hill". It is judged by what it does over
many samples:

$$
\text{{bias}} = E[\hat\theta] - \theta \qquad \text{{variance}} = \text{{SD}}(\hat\theta)^2
$$

Both count towards its error: $E[(\hat\theta - \theta)^2] = \text{{bias}}^2 + \text{{variance}}$.

The curvature that one observation adds on average is the **Fisher information**, $I(\theta)$. In
large samples, maximum-likelihood estimates follow the dashed normal curve. It is centred on the
truth, and no unbiased estimator has a smaller SD:

$$
\frac{{1}}{{\sqrt{{n\,I(\theta)}}}} = \frac{{1}}{{\sqrt{{{s.n} \times {tex(information)}}}}}
= {tex(s.experiment.predicted_sd)}
$$

An interval **covers** when it holds the truth. These are the likelihood intervals of the Curvature
view.

**It assumes** the right model, independent observations and a truth that is not at an edge.

**It fails** in small samples. The estimate of a normal variance divides by $n$, so on average it
is only $(n - 1)/n$ of the truth. Intervals can then cover much less often than they claim.
"""


def _script(s: Repeat) -> str:
    spread = """
        errors = estimates - truth
        results |= {"bias": errors.mean(), "sd": estimates.std(ddof=1)}
        """
    return code(
        s.kind.script,
        f"""
        rng = np.random.default_rng({s.seed})
        truth, size = {s.truth}, ({s.draws}, {s.n})
        samples = {_DRAW[s.model]}
        estimates = np.array([best_for(x) for x in samples])
        tops = np.array([log_likelihood(best, x) for best, x in zip(estimates, samples)])
        drops = tops - [log_likelihood(truth, x) for x in samples]
        """,
        code(
            'results = {"coverage": np.mean(drops <= stats.norm.ppf(0.975) ** 2 / 2)}',
            'results["no_top"] = np.isinf(estimates).mean()' if s.model == "t" else spread,
        )
        if s.draws >= FEWEST_TO_JUDGE
        else "results = {}  # Too few samples to judge by.",
    )


VIEW = View(
    slug="repeat",
    title="Repeat",
    hint="Slide n: the tops close in on the truth.",
    settings=Repeat,
    draw=repeat,
    examples={
        "One sample at a time": {"model": "mean", "n": 10, "draws": 1},
        "A biased SD": {"model": "sd", "n": 5},
        "Goals in 30 matches": {"model": "poisson", "n": 30},
        "Degrees of freedom from 40 values": {"model": "t", "n": 40},
    },
    prediction=Prediction(
        id="likelihood-bias",
        prompt=(
            "Heights have SD 10 cm. You measure **three** people and take the SD with the greatest "
            "likelihood. Over many such samples, what is the mean of your estimates?"
        ),
        label="Mean estimate",
        scale=(4, 16, 0.1),
        unit=" cm",
        settings={"model": "sd", "n": 3},
        answer=_mean_estimate,
        mark=_mark_mean,
        confronts="always-unbiased",
    ),
    steps=[
        Step(
            "Draw samples one at a time",
            {"model": "mean", "n": 10, "draws": 1},
            "Press **+1** a few times. Each sample's hill has its top somewhere else, and that top "
            "drops into the pile. The pile grows about as wide as a single hill, which is why one "
            "hill's curvature can tell you the standard error.",
        ),
        Step(
            "Estimate an SD from four people",
            {"model": "sd", "n": 4},
            "The pile's mean lies to the left of the truth. Bias is estimate minus truth, so it is "
            "**negative**. The intervals miss far more often than 5% of the time, too.",
            confronts="bias-sign",
        ),
        Step(
            "Now from 200",
            {"model": "sd", "n": 200},
            "The bias shrinks like 1/n and the scatter only like 1/√n, so the bias is soon lost in "
            "the scatter. The pile fills the dashed curve, and about 95% of the intervals cover.",
            confronts="always-unbiased",
        ),
        Step(
            "Estimate degrees of freedom from 20 values",
            {"model": "t", "n": 20},
            "Some samples happen to hold no far-out value, and their hills never turn down. The "
            "dashed curve is a promise about large samples, and 20 is not large here.",
        ),
    ],
    maths=_maths,
    script=_script,
)
