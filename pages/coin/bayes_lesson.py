"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import interval, level, plain, tex
from pages.coin.bayes import Bayes, bayes, exactly_null
from pages.coin.phrases import tex_equals
from pages.coin.tosses import seen_in


def _hint(s: Bayes) -> str:
    if s.exact:
        return "Change the prior: the probability of the null follows, but p does not."
    return "Weigh the tosses against the prior. Drag the purple dot to move the prior."


def _posterior_mean(s: Bayes) -> Answer:
    return Answer(
        s.prior.after(s.heads, s.tosses).mean,
        "Pool the two: 50 + 9 heads in 100 + 10 tosses. Ten tosses move a belief that is worth a "
        "hundred only an eleventh of the way.",
    )


def _mark_mean(figure: Figure, s: Bayes, guess: float) -> None:
    guess_upright(figure.panels[0], guess, f"your guess: {plain(guess)}", height=1)


def _maths(s: Bayes) -> str:
    seen, prior = seen_in(s), s.prior
    k, n = seen.heads, seen.tosses
    posterior = prior.after(k, n)
    exact = ""
    if s.exact:
        exact = rf"""
**Exactly {s.null:g}.** Give that chance a prior probability $w = {s.before:g}$, and the Beta prior
the rest. With $L_0$ the likelihood there, and $\bar L$ its average over the Beta prior:

$$
\frac{{w L_0}}{{w L_0 + (1 - w) \bar L}} {tex_equals(exactly_null(s, seen))}
$$

This depends on the prior's width even after many tosses: a wide one tends to favour the null.
"""
    return rf"""
**Bayes' rule:** the posterior is the prior times the likelihood, scaled to an area of 1. For a
chance $\theta$, a $\mathrm{{Beta}}(a, b)$ prior and $k$ heads in $n$ tosses:

$$
\underbrace{{\theta^{{a - 1}} (1 - \theta)^{{b - 1}}}}_\text{{prior}} \times
\underbrace{{\theta^k (1 - \theta)^{{n - k}}}}_\text{{likelihood}}
$$

That is a Beta again, with the heads added to $a$ and the tails to $b$. The prior's weight is
$a + b$, and its mean is $a / (a + b)$:

$$
\begin{{aligned}} \text{{prior}} &= \mathrm{{Beta}}({prior.a:.6g},\ {prior.b:.6g}) \\
\text{{posterior}} &= \mathrm{{Beta}}({posterior.a:.9g},\ {posterior.b:.9g}) \end{{aligned}}
$$

$$
\text{{mean}} = \frac{{a + k}}{{a + b + n}} = {tex(posterior.mean)}
$$

The {level(s.level / 100)} **credible interval**, {interval(*posterior.interval(s.level / 100))},
leaves equal areas on its two sides. Unlike a confidence interval it is a probability statement
about this coin, and it is only as good as the prior. A Beta prior gives no probability to any one
exact chance.
{exact}
**It assumes** independent tosses with one chance of heads, and a prior chosen without looking at
them.

**It fails** when a heavy prior is wrong: the posterior is then narrow, and far from the truth,
until the tosses outweigh it.
"""


def _script(s: Bayes) -> str:
    exact = f"""
        before = {s.before}  # The prior probability that the chance is exactly the null.
        if_null = np.log(before) + stats.binom.logpmf(heads, tosses, null)
        if_not = np.log(1 - before) + stats.betabinom.logpmf(heads, tosses, a, b)
        results["exactly_null"] = np.exp(if_null - np.logaddexp(if_null, if_not))
        results["p"] = stats.binomtest(heads, tosses, null).pvalue
        """
    return code(
        "import numpy as np\nfrom scipy import stats" if s.exact else "from scipy import stats",
        seen_in(s).code,
        f"""
        weight, prior_mean, null = {s.weight}, {s.belief}, {s.null}
        a, b = weight * prior_mean, weight * (1 - prior_mean)
        posterior = stats.beta(a + heads, b + tosses - heads)

        results["posterior_mean"] = posterior.mean()
        results["credible_low"], results["credible_high"] = posterior.interval({s.level / 100:.10g})
        results["above"] = posterior.sf(null)
        """,
        exact if s.exact else "",
    )


VIEW = View(
    slug="bayes",
    title="Bayes",
    hint=_hint,
    settings=Bayes,
    draw=bayes,
    examples={
        "A flat prior": {"weight": 2},
        "A coin from your pocket": {"weight": 500},
        "Jeffreys' prior, no heads in 10": {"weight": 1, "tosses": 10, "heads": 0, "null": 0.1},
        "How probable is exactly 0.5?": {"weight": 2, "exact": True},
        "Test rejects, yet 0.5 is favoured": {
            "data": "typed",
            "n": 10_000,
            "k": 5110,
            "weight": 2,
            "exact": True,
        },
        "A mystery coin": {"data": "mystery", "tosses": 10},
        "Real data: are half the penguins male?": {"data": "penguins"},
    },
    prediction=Prediction(
        id="coin-posterior",
        prompt=(
            "Your prior has mean 0.5 and weighs as much as **100** tosses. Then you see **9 heads "
            "in 10**. What is your posterior mean for the chance of heads?"
        ),
        label="Posterior mean",
        scale=(0.4, 1, 0.01),
        settings={"tosses": 10, "heads": 9, "weight": 100},
        answer=_posterior_mean,
        mark=_mark_mean,
        confronts="prior-is-ignored",
    ),
    steps=[
        Step(
            "Start with a flat prior",
            {"weight": 2},
            "Every chance starts out equally believable, so the posterior lies exactly on the "
            "likelihood. Slide **Prior weight** up: the posterior is pulled towards 0.5.",
        ),
        Step(
            "Be confident and wrong",
            {"tosses": 20, "heads": 15, "weight": 100, "belief": 0.2},
            "Three quarters of the tosses are heads, yet the whole credible interval is below 0.4. "
            "A narrow posterior is not a right one. When prior and likelihood hardly overlap, "
            "doubt the prior.",
        ),
        Step(
            "Let the tosses outweigh it",
            {"tosses": 500, "heads": 375, "weight": 10, "belief": 0.2},
            "The same wrong mean, now worth 10 tosses against 500. Drag the purple dot anywhere: "
            "the posterior mean moves by less than 0.02.",
            confronts="prior-is-fixed",
        ),
        Step(
            "Ask how probable the null is",
            {"weight": 2, "exact": True},
            "With even odds on exactly 0.5 against a flat prior, 5 heads in 7 leave it at 0.568, "
            "while p is 0.453. Slide the **prior probability**: the first moves all the way from "
            "near 0 to near 1, and p does not move at all.",
            confronts="p-is-null",
        ),
    ],
    maths=_maths,
    script=_script,
)
