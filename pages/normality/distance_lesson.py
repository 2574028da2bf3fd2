"""What goes with the Widest gap view: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import chance, plain, tex
from pages.normality.distance import FEWEST_TO_JUDGE, Distances, distances
from pages.normality.sample import simulated
from stats_engine.normality_tests import LARGEST_SIMULATED, critical_distance

_FITTED_SKEW = {"curve": "fitted", "skew": 1, "n": 50}


def _rejected_when_fitted(s: Distances) -> Answer:
    *_, nulls = s.nulls()
    rejected = nulls >= critical_distance(s.sample.n)
    return Answer(
        100 * float(rejected.mean()),
        f"Here it is {rejected.sum()} of {nulls.size:,}; in the long run, about 1 in 10,000. Each "
        "fitted curve hugs its own sample, so D is far smaller than the usual p assumes. A test "
        "that hardly ever rejects also misses real faults.",
    )


def _mark_cut_off(figure: Figure, s: Distances, guess: float) -> None:
    *_, nulls = s.nulls()
    if nulls.size:
        panel, cut = figure.panels[1], float(np.quantile(nulls, 1 - guess / 100))
        guess_upright(panel, cut, f"your guess: {plain(guess)}% →", height=0.8)


def _maths(s: Distances) -> str:
    gap, (mean, sd) = s.gap, s.normal
    return rf"""
The staircase $F_n(x)$ is the share of the sample at or below $x$; it climbs by $1/n$ at each
value. The curve is the same share for a normal population with mean $\mu = {tex(mean)}$ and SD
$\sigma = {tex(sd)}$:

$$
F(x) = \Phi\!\left(\frac{{x - \mu}}{{\sigma}}\right)
$$

The widest gap is always at the top or the foot of a step, here at $x = {tex(gap.at)}$, where the
staircase is at ${tex(gap.staircase)}$ and the curve at ${tex(gap.curve)}$:

$$
D = \max_x |F_n(x) - F(x)| = {tex(gap.d)}
$$

If the values do come from $F$, the distribution of $D$ depends only on $n$. That gives the usual
$p$, here {chance(gap.p_value)}. With $n = {tex(gap.n, 1)}$, the 5% test rejects from
$D = {tex(critical_distance(gap.n))}$; for a large $n$ that is about $1.36/\sqrt n$.

**It assumes** independent values with no ties, and a curve chosen **before** seeing them.

**It fails** if $\mu$ and $\sigma$ come from the same sample. The 5% cut-off should then be only
about $0.9/\sqrt n$. **Lilliefors' test** finds the right $p$ by treating $B$ simulated normal
samples just as the data were treated:

$$
p = \frac{{1 + \text{{samples with a }} D \text{{ this large}}}}{{1 + B}}
$$

Even so, $D$ pays little heed to the tails, where every staircase is near 0 or 1. To test for
normality of any mean and SD, Shapiro–Wilk is usually the more powerful.
"""


def _script(s: Distances) -> str:
    fitted = s.curve == "fitted"
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"x = {array_code(s.source.values)}",
        "mean, sd = x.mean(), x.std(ddof=1)" if fitted else f"mean, sd = {s.normal}",
        f"""
        test = stats.kstest(x, stats.norm(mean, sd).cdf, method="exact")
        results = {{"d": test.statistic, "p": test.pvalue}}{"  # This p is not valid." * fitted}
        """,
        f"""
        n, size, null = len(x), min(len(x), {LARGEST_SIMULATED}), np.empty({s.draws})
        rng, tops = np.random.default_rng({s.seed}), np.arange(1, size + 1) / size
        for draw in range(len(null)):
            z = np.sort(rng.standard_normal(size))
            curve = stats.norm.cdf({"(z - z.mean()) / z.std(ddof=1)" if fitted else "z"})
            null[draw] = max((tops - curve).max(), (curve - tops).max() + 1 / size)
        results["normal_samples_rejected"] = np.mean(null >= stats.kstwo.isf(0.05, size))
        null = (size**0.5 * null + (size**-0.5 - n**-0.5) / 6) / n**0.5  # From size to n.
        results["simulated_p"] = (1 + np.sum(null >= test.statistic)) / (1 + len(null))
        """
        * (s.draws >= FEWEST_TO_JUDGE),
    )


VIEW = View(
    slug="ks",
    title="Widest gap",
    hint=lambda s: (
        "Drag the curve ↔ on to the staircase. Kolmogorov–Smirnov measures their widest gap."
        if s.curve == "stated" and simulated(s)
        else "Compare the pile of simulated gaps with the curve that the usual p assumes."
    ),
    settings=Distances,
    draw=distances,
    examples={
        "The true curve: mean 50, SD 8": {"mean": 50},
        "The right mean, the wrong SD": {"mean": 50, "sd": 3},
        "Left at mean 0 and SD 1": {"curve": "standard"},
        "A fitted curve hides a skew": _FITTED_SKEW,
        "15 heights against mean 175 and SD 7": {
            "data": "heights",
            "curve": "stated",
            "centre": 175,
            "spread": 7,
        },
        "Real data: penguins' mass": {"data": "penguins", "column": "mass"},
        "Real data: sepal widths, coarsely rounded": {"data": "iris"},
    },
    prediction=Prediction(
        id="normality-fitted",
        prompt=(
            "You **fit** the curve to each sample's own mean and SD, then reject if the usual p "
            "is at most 0.05. What share of truly normal samples will you reject?"
        ),
        label="Normal samples rejected",
        scale=(0, 20, 0.5),
        unit="%",
        settings={"curve": "fitted"},
        answer=_rejected_when_fitted,
        mark=_mark_cut_off,
        confronts="fitted-is-fine",
    ),
    steps=[
        Step(
            "State the true curve",
            {"mean": 50},
            "Even the true curve leaves a gap. The pile shows how large such gaps are by luck, and "
            "ours is an ordinary one. Slide the **mean**: a whole range of wrong curves pass too.",
            confronts="large-p-normal",
        ),
        Step(
            "Tell the software nothing",
            {"curve": "standard"},
            '`kstest(x, "norm")` compares the values with mean 0 and SD 1. These are normal, but '
            "near 50, so D = 1 and p is tiny. That says nothing about their shape.",
            confronts="ks-tests-shape",
        ),
        Step(
            "Fit the curve to skewed values",
            _FITTED_SKEW,
            "The whole pile has moved left of the curve that the usual p assumes. So the usual p "
            "lets these skewed values pass, while the simulated p rejects them.",
            confronts="fitted-is-fine",
        ),
    ],
    maths=_maths,
    script=_script,
)
