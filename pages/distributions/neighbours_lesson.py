"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.distributions.neighbours import Neighbours, neighbours

_HINTS = {
    "normal": "Slide p towards 0 or 1. When does the curve stop fitting the bars?",
    "poisson": "Slide p and n. When do the dots sit on top of the bars?",
    "hypergeometric": "Slide the population N. When do the dots sit on top of the bars?",
}
_RARE = {"n": 40, "p": 0.05, "k": 1, "zoom": True}


def _normal_answer(s: Neighbours) -> Answer:
    return Answer(
        float(s.neighbour.at_most(s.k)),
        "The curve misses half of the bar at 1, and cannot follow the skew. Only 2 faults are "
        "expected, so 40 items are too few for the normal.",
    )


def _mark_gap(figure: Figure, s: Neighbours, guess: float) -> None:
    panel, gap = figure.panels[1], guess - float(s.binomial.cdf(s.k))
    guess_point(panel, s.k, gap, f"your guess: {plain(guess)}")


def _maths(s: Neighbours) -> str:
    mean, variance = s.binomial.mean, s.binomial.variance
    top = rf"{s.k} + \tfrac12" if s.corrected else s.k
    return rf"""
The binomial has mean $np = {tex(mean)}$ and variance $np(1-p) = {tex(variance)}$.

**The normal approximation.** As $n$ grows with $p$ fixed, the shape becomes normal. Divide by the
SD, not the variance. The bar at $k$ reaches to $k + \tfrac12$, and going that far is the
**continuity correction**. With $\Phi$ the standard normal CDF:

$$
P(X \le {s.k}) \approx \Phi\left(\frac{{{top} - {tex(mean)}}}{{\sqrt{{{tex(variance)}}}}}\right)
$$

**Poisson.** As $n$ grows and $p$ shrinks with $np = \lambda$ fixed, the variance
$\lambda(1 - p)$ rises to $\lambda$:

$$
\binom nx p^x (1-p)^{{n-x}} \longrightarrow \frac{{e^{{-\lambda}} \lambda^x}}{{x!}}
$$

**Hypergeometric.** This one is the truth when you sample without replacement, and the binomial
stands in for it. With $Np$ successes among $N$ (rounded, if need be), its variance is the
binomial's times $(N - n)/(N - 1)$, which tends to 1 as $N$ grows.

**The rules of thumb** are conventions, and books differ. They keep the gap small, but a small gap
can still be a large **share** of a far tail's probability. The exact answer is always available.
"""


def _script(s: Neighbours) -> str:
    other = {
        "normal": "stats.norm(n * p, np.sqrt(n * p * (1 - p)))  # It takes the SD.",
        "poisson": "stats.poisson(n * p)",
        "hypergeometric": f"stats.hypergeom({s.population}, round({s.population} * p), n)",
    }[s.beside]
    return code(
        f"""
        import numpy as np
        from scipy import stats

        n, p, k = {s.n}, {s.text("p")}, {s.k}
        neighbour = {other}

        counts = np.arange(n + 1)
        exact = stats.binom(n, p).cdf(counts)
        nearly = neighbour.cdf(counts{" + 0.5" if s.neighbour.shift else ""})

        results = {{
            "binomial": exact[k],
            "{s.beside}": nearly[k],
            "largest_gap": abs(nearly - exact).max(),
        }}
        """
    )


VIEW = View(
    slug="neighbours",
    title="Stand-ins",
    hint=lambda s: _HINTS[s.beside],
    settings=Neighbours,
    draw=neighbours,
    examples={
        "A rare event: Poisson does well": {
            **_RARE,
            "beside": "poisson",
            "figures": True,
            "population": 1000,
        },
        "A common event: the normal does well": {"n": 40, "p": 0.4, "k": 14, "figures": True},
        "A large share of a small population": {
            "n": 40,
            "p": 0.4,
            "k": 14,
            "beside": "hypergeometric",
        },
        "Rule met, but a far tail is far off": {"n": 50, "p": 0.2, "k": 1},
    },
    prediction=Prediction(
        id="distributions-rare",
        prompt=(
            "Each of 40 items is faulty with chance 0.05, so the probability of at most one fault "
            "is 0.399. What does a normal curve with the same mean and SD give, up to 1?"
        ),
        label="The normal's answer",
        scale=(0.2, 0.6, 0.01),
        settings={**_RARE, "corrected": False},
        answer=_normal_answer,
        mark=_mark_gap,
        confronts="large-n-is-enough",
    ),
    steps=[
        Step(
            "Leave out the half",
            {"corrected": False},
            "The curve fits, yet across the middle its answers are too small: stopping at k leaves "
            "out half of the bar at k. Turn the correction back on, under **More settings**.",
        ),
        Step(
            "Make successes rare",
            {"n": 50, "p": 0.02, "k": 0, "zoom": True},
            "Even with 50 tries the bars are skewed, and the curve spills below 0. What counts is "
            "the expected number of successes, not n alone.",
            confronts="large-n-is-enough",
        ),
        Step(
            "Head for the Poisson",
            {"n": 5, "p": 0.6, "k": 2, "beside": "poisson", "hold": True, "zoom": True},
            "Slide **n** up: p falls to hold the mean at 3, and the bars close on the dots. Now "
            "slide only **p** down: there is no shape to close on, as all the weight goes to 0.",
            confronts="small-p-is-poisson",
        ),
        Step(
            "Stop putting them back",
            {"n": 50, "p": 0.5, "k": 22, "beside": "hypergeometric"},
            "Taking half of the population leaves less to chance, so the dots are narrower than "
            "the bars. Slide **N** up, and replacement stops mattering.",
        ),
    ],
    maths=_maths,
    script=_script,
)
