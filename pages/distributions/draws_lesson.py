"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.distributions.draws import Drawing, drawing


def _share_under_the_mean(s: Drawing) -> Answer:
    return Answer(
        100 * float(s.law.cdf(1)),
        "That is $1 - e^{-1}$. A few long waits pull the mean up, above most of the values. "
        "The median wait is only 0.693 hours.",
    )


def _mark_share(figure: Figure, s: Drawing, guess: float) -> None:
    pile, at = figure.panels[0], float(s.law.quantile(guess / 100))
    pile.vline(1, Colour.TRUTH)
    pile.label(1, 0.9, "the mean", Colour.TRUTH, "right")
    guess_upright(pile, at, f"your {plain(guess)}% ends here")


def _maths(s: Drawing) -> str:
    law = s.law
    error = (
        rf"Its standard error is $\sigma/\sqrt m = {tex(law.sd)}/\sqrt{{{s.draws}}}$, so each "
        "extra digit costs 100 times the draws."
        if law.sd
        else "This distribution has no finite SD, so that average has no standard error."
    )
    return rf"""
Each draw reads the CDF backwards from a random number $U$ between 0 and 1, which gives every value
its proper share:

$$
X = F^{{-1}}(U)
$$

If a count $x$ turns up $m_x$ times in $m$ draws, their average is a weighted sum:

$$
\bar x = \sum_x x\,\frac{{m_x}}{{m}} \;\longrightarrow\; \sum_x x\,p(x) = \mu
$$

The shares $m_x/m$ approach the probabilities, so the average approaches the mean. This is the
**law of large numbers**, and it holds for measurements too. {error}

**It assumes** independent draws from one distribution with a finite mean.

**It fails** for t with 1 degree of freedom, and for F with 1 or 2 at the bottom.
"""


def _script(s: Drawing) -> str:
    return code(
        s.preamble,
        f"""
        rng = np.random.default_rng({s.seed})
        draws = X.ppf(rng.random({s.draws}))  # X.rvs is quicker, but its luck differs.

        results = {{"average_of_draws": draws.mean()}}
        if draws.size > 1:
            results["sd_of_draws"] = draws.std(ddof=1)
        """,
    )


VIEW = View(
    slug="draws",
    title="Draws",
    hint="Slide to more and more draws. Where does their average end up?",
    settings=Drawing,
    draw=drawing,
    examples={
        "10,000 rolls of a die": {"draws": 10_000},
        "300 normal values": {"family": "normal", "draws": 300, "seed": 1},
        "A year of hours at a help desk": {"family": "poisson", "rate": 3.5, "draws": 8760},
        "An average that never settles": {"family": "t", "df": 1, "draws": 10_000, "seed": 2},
    },
    prediction=Prediction(
        id="distributions-under-mean",
        prompt=(
            "Events come at random, and the mean wait for the next is one hour. In the long run, "
            "what share of waits are **shorter** than that mean?"
        ),
        label="Share of waits",
        scale=(5, 95, 1),
        unit="%",
        settings={"family": "exponential", "draws": 2000},
        answer=_share_under_the_mean,
        mark=_mark_share,
        confronts="mean-halves",
    ),
    steps=[
        Step(
            "Roll a die 12 times",
            {"draws": 12},
            "Each face is expected twice, yet that almost never happens to all six at once. Press "
            "**New draws**: a fair die looks unfair in a small sample.",
            confronts="few-draws-match",
        ),
        Step(
            "Roll it 10,000 times",
            {"draws": 10_000},
            "The shares are nearly level, and the average is close to 3.5, a value that no roll "
            "can give. The “expected value” is a long-run average, not a value to expect.",
            confronts="mean-is-likeliest",
        ),
        Step(
            "Draw from heavy tails",
            {"family": "t", "df": 1, "draws": 10_000, "seed": 2},
            "The pile matches the curve, but the average keeps jumping. Press **New draws** a few "
            "times, then slide **ν** to 5 and see it settle.",
        ),
    ],
    maths=_maths,
    script=_script,
)
