"""What goes with the Repeat view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.correlation.coefficient import mark_r
from pages.correlation.repeat import FEWEST, Repeating, repeating
from stats_engine import NoAnswer
from stats_engine.correlation import critical_r, fisher_interval
from stats_engine.correlation_samples import LOG_SD


def _by_luck(s: Repeating) -> Answer:
    return Answer(
        critical_r(s.n),
        "Ten unrelated pairs often look related: see the samples beyond the dotted lines. Slide "
        "**n** up to 100, and those lines close in to ±0.20.",
    )


def _maths(s: Repeating) -> str:
    low, high = (tex(float(end)) for end in fisher_interval(s.rho, s.n))
    return rf"""
A sample's $r$ estimates the population's correlation $\rho$ (rho). It cannot pass −1 or 1, so its
distribution is lopsided near them. Fisher's $z = \operatorname{{artanh}} r$ stretches the ends out,
and is nearly normal about $\operatorname{{artanh}} \rho$ with standard error

$$
\frac{{1}}{{\sqrt{{n - 3}}}} = {tex((s.n - 3) ** -0.5)}
$$

That is Fisher's curve in the picture. A 95% interval reaches 1.96 of these errors each way from
$z$. So it holds $\rho$ = {plain(s.rho)} just when $r$ lands between the dotted lines, at
${low}$ and ${high}$.

The test of no correlation gives $p \le 0.05$ when

$$
|r| \ge \frac{{t^*}}{{\sqrt{{n - 2 + t^{{*2}}}}}} = {tex(critical_r(s.n))}
$$

where $t^*$ is the two-sided 5% critical value on {s.n - 2} degrees of freedom.

**It assumes** independent pairs from a [bivariate normal](mvn) population. Even then $r$ is a
little too near 0 on average, by about $\rho(1 - \rho^2) / 2n$.

**It fails** when $x$ and $y$ tend to be far out together, as share prices' daily changes do. The
heavy-tailed population multiplies both values of each normal pair by one random factor. That leaves
$\rho$ alone but makes $r$ more variable than the formula allows, and a larger $n$ is no cure.
"""


def _script(s: Repeating) -> str:
    if s.draws < FEWEST:
        raise NoAnswer(f"Draw at least {FEWEST} samples first.")
    heavy = f"    pairs *= rng.lognormal(0, {LOG_SD}, size=(n, 1))  # One factor for both values.\n"
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"rho, n, draws = {s.rho}, {s.n}, {s.draws}\nrng = np.random.default_rng({s.seed})",
        "r = np.empty(draws)\nfor draw in range(draws):\n"
        "    pairs = rng.standard_normal((n, 2)) @ [[1, rho], [0, np.sqrt(1 - rho**2)]]\n"
        + heavy * (s.tails == "heavy")
        + "    r[draw] = np.corrcoef(pairs.T)[0, 1]",
        """
        margin = stats.norm.ppf(0.975) / np.sqrt(n - 3)
        t = r * np.sqrt((n - 2) / (1 - r**2))
        results = {
            "mean_r": r.mean(),
            "sd_r": r.std(ddof=1),
            "coverage": np.mean(np.abs(np.arctanh(r) - np.arctanh(rho)) <= margin),
            "significant": np.mean(2 * stats.t.sf(np.abs(t), n - 2) <= 0.05),
        }
        """,
    )


VIEW = View(
    slug="repeat",
    title="Repeat",
    hint="Every sample comes from one population. Slide n, and see how far r strays.",
    settings=Repeating,
    draw=repeating,
    examples={
        "One sample at a time": {"draws": 4},
        "Tiny samples, no link": {"n": 5, "rho": 0},
        "A strong link: a lopsided pile": {"n": 10, "rho": 0.85},
        "A weak link in large samples": {"n": 500, "rho": 0.15},
        "Heavy tails": {"n": 100, "tails": "heavy"},
    },
    prediction=Prediction(
        id="correlation-luck",
        prompt=(
            "Two normal variables are **completely unrelated**, and you measure 10 pairs. By luck "
            "alone, one sample in twenty has an r further from 0 than what?"
        ),
        label="Size of r",
        scale=(0, 1, 0.01),
        settings={"n": 10, "rho": 0},
        answer=_by_luck,
        mark=mark_r,
        confronts="sample-is-truth",
    ),
    steps=[
        Step(
            "Draw them one by one",
            {"draws": 4},
            "These four clouds come from the same population, yet their correlations differ. Press "
            "**+1**: each new sample drops its r into the pile.",
            confronts="sample-is-truth",
        ),
        Step(
            "Miss a real link",
            {"n": 10, "rho": 0.4},
            "The correlation really is 0.4, but only about one sample in five reaches p ≤ 0.05. A "
            "large p from a small sample does not show that there is no link.",
            confronts="zero-is-independent",
        ),
        Step(
            "Detect a feeble one",
            {"n": 500, "rho": 0.15},
            "Now about nine samples in ten are significant, though a line accounts for only 2% of "
            "the variance. A small p is evidence of some link, not of a strong one.",
            confronts="small-p-is-strong",
        ),
        Step(
            "Break the assumption",
            {"n": 100, "rho": 0, "tails": "heavy"},
            "The true correlation is 0, but x and y are sometimes far out together, so they are "
            "not independent. The pile is wider than Fisher's curve, and about one test in five is "
            "a false alarm. Raising **n** does not mend it.",
        ),
    ],
    maths=_maths,
    script=_script,
)
