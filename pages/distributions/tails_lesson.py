"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.distributions.tails import tails
from pages.distributions.tails_settings import Tails

_STANDARD = {"mean": 0, "sd": 1, "zoom": True}


def _hint(s: Tails) -> str:
    if s.find == "quantile":
        return "Slide the probability, or drag ↕ up and down the CDF."
    return "Drag ↔ on the chart, or slide the cut-off. How much is highlighted?"


def _top_mark(s: Tails) -> Answer:
    return Answer(
        s.region.cuts[0],
        "That is only 2.326 SDs above the mean. The normal's tails thin out quickly: 16% lie "
        "more than one SD above it, 2.3% more than two, and 0.13% more than three.",
    )


def _mark_cut_off(figure: Figure, s: Tails, guess: float) -> None:
    guess_upright(figure.panels[0], guess, f"your guess: {plain(guess)}", height=0.55)


def _maths(s: Tails) -> str:
    law, cut = s.law, s.region.cuts[0]
    total = r"\sum_{k \le x} p(k)" if s.is_count else r"\int_{-\infty}^x f(t)\,dt"
    under = "F(a - 1)" if s.is_count else "F(a)"
    at, mean = (s.written(x).replace(",", "{,}").replace("−", "-") for x in (cut, law.mean or 0))
    mean = f"({mean})" if mean.startswith("-") else mean
    score = (
        rf"= \frac{{{at} - {mean}}}{{{tex(law.sd)}}} "
        f"= {tex(round(law.z_score(cut), 12))}"
        if law.sd and law.mean is not None
        else r"\quad \text{needs a finite SD}"
    )
    return rf"""
The **cumulative distribution function** (CDF) adds up probability from the left:

$$
F(x) = P(X \le x) = {total}
$$

Here $F({at}) \approx {tex(float(law.cdf(cut)))}$. Every other probability follows from it:

$$
P(X \ge a) = 1 - {under}
$$

$$
P(a \le X \le b) = F(b) - {under}
$$

The **quantile** for a share $q$ reads the CDF backwards: it is the smallest $x$ with $F(x) \ge q$.
A **z-score** measures a value in SDs from the mean:

$$
z = \frac{{x - \mu}}{{\sigma}} {score}
$$

**It assumes** that the family is right, and the tails are where a model is most often wrong.

**It fails** if you look up a z-score in the normal table when $X$ is not normal. And a computer
rounds $1 - F(x)$ to 0 in a far tail, so ask it for the upper tail itself: SciPy's `sf`.
"""


def _script(s: Tails) -> str:
    cuts = f"[X.ppf({s.text('share')})]" if s.find == "quantile" else repr(list(s.region.cuts))
    under = "np.ceil(cuts[0]) - 1" if s.is_count else "cuts[0]"
    probability = {
        "above": f"X.sf({under})",
        "between": f"X.cdf(cuts[1]) - X.cdf({under})",
        "outside": f"X.cdf({under}) + X.sf(cuts[1])",
    }.get(s.find, "X.cdf(cuts[0])")
    return code(
        f"{s.preamble}\ncuts = {cuts}",
        f"""
        results = {{"probability": {probability}}}
        if np.isfinite(X.std()):
            for name, cut in zip(["z", "z_upper"], cuts):
                results[name] = (cut - X.mean()) / X.std()
        """,
        'results["quantile"] = cuts[0]' if s.find == "quantile" else "",
    )


VIEW = View(
    slug="tails",
    title="Tails",
    hint=_hint,
    settings=Tails,
    draw=tails,
    examples={
        "Exam marks: who reaches 67?": {"mean": 52, "sd": 16.3, "cut": 67},
        "Type your own: mean 500, SD 100": {"family": "typed", "cut": 650},
        "The standard normal table": {**_STANDARD, "find": "below", "cut": 1, "figures": True},
        "Where 1.645 comes from": {**_STANDARD, "find": "quantile", "share": 0.95},
        "Where 1.96 comes from": {**_STANDARD, "find": "quantile", "share": 0.975},
        "Ten tries at 30%: the table": {
            "family": "binomial",
            "n": 10,
            "p": 0.3,
            "zoom": True,
            "find": "below",
            "cut": 3,
            "figures": True,
        },
        "A critical value of χ²": {"family": "chi2", "df": 4, "find": "quantile", "share": 0.95},
    },
    prediction=Prediction(
        id="distributions-top",
        prompt=(
            "Marks are normal, with mean 50 and SD 10. What mark do only the top **1%** of "
            "students exceed?"
        ),
        label="The mark",
        scale=(50, 100, 1),
        settings={"find": "quantile", "share": 0.99},
        answer=_top_mark,
        mark=_mark_cut_off,
    ),
    steps=[
        Step(
            "Go two SDs out on each side",
            {"find": "outside", "cut": 30, "cut2": 70},
            "Of perfectly ordinary values, 4.55% land out here. Among 20 independent ones, at "
            "least one does so 61% of the time: one such value is no surprise.",
            confronts="two-sigma-is-special",
        ),
        Step(
            "Close the gap",
            {"find": "between", "cut": 48, "cut2": 52},
            "Drag the cut-offs together. The curve is at its highest here, yet the probability "
            "shrinks to 0 along with the width.",
            confronts="density-is-probability",
        ),
        Step(
            "Cut through a count",
            {"family": "binomial", "n": 10, "p": 0.3, "cut": 4, "zoom": True},
            "P(X ≥ 4) is 0.3504 and P(X ≤ 4) is 0.8497. They add up to more than 1, because the "
            "bar at 4 is in both. The opposite of “at least 4” is “at most 3”.",
            confronts="cut-off-counts-twice",
        ),
        Step(
            "Use a z-score on a wait",
            {"family": "exponential", "cut": 4},
            "The z-score is +3, for which the normal table gives 0.00135. The true tail is "
            "0.0183, over 13 times as much. A z-score rescales X; it does not make X normal.",
            confronts="z-makes-normal",
        ),
    ],
    maths=_maths,
    script=_script,
)
