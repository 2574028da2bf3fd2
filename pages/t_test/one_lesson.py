"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.t_test import marks, reporting
from pages.t_test.one import One, one
from stats_engine.tails import cut_off

_CHOCOLATE = {
    "data": "summary",
    "claim": 1000,
    "mean": 990,
    "sd": 12.5,
    "n": 30,
    "alternative": "less",
}


def _hint(s: One) -> str:
    if s.typing:
        return "Type the population mean that you want to test."
    return "Drag the claim. A two-sided test rejects it just as it leaves the interval."


def _share_beyond_two(s: One) -> Answer:
    return Answer(
        100 * s.test.p_value,
        "Five values often underestimate the SD, which inflates t. So the t curve has heavier "
        "tails than the normal, and its critical value is 2.776, not 1.96.",
    )


def _mark_share(figure: Figure, s: One, guess: float) -> None:
    """Where the tails would have to start, for the guess to be right."""
    marks.mark_guess(figure.panels[-1], cut_off(guess / 100, df=s.test.df), guess, "%")


def _maths(s: One) -> str:
    test, n = s.test, s.test.sample.n
    if s.method == "z":
        symbol, sd = r"\sigma", s.sigma
        source = r"The population's SD, $\sigma$, is taken as known, so this is a **z test**."
    else:
        symbol, sd = "s", test.sample.sd
        source = (
            "The sample's SD, $s$, stands in for the population's. It has luck of its own, which "
            "the heavier tails of the **t** curve allow for, on $n - 1$ degrees of freedom."
        )
    return rf"""
The **null hypothesis** is that the population's mean is $\mu_0 = {s.claimed:.12g}$. {source}

$$
SE = \frac{{{symbol}}}{{\sqrt n}} = \frac{{{tex(sd)}}}{{\sqrt{{{n}}}}} = {tex(test.se)}
$$

$$
{s.method} = \frac{{\bar x - \mu_0}}{{SE}} = \frac{{{tex(test.gap)}}}{{{tex(test.se)}}}
= {tex(test.t)}
$$
{reporting.tail_maths(s, test)}
The interval, $\bar x$ ± the two-sided critical value × SE, holds exactly those claims that a
two-sided test does not reject. It is about the mean, not about single values.

**t or z?** That depends on whether the SD is known, not on whether $n$ is over 30. With normal
values both tests are exact at any size; with a large $n$ the two curves all but coincide.

**It assumes** independent values, sampled at random, that are roughly normal or else numerous.

**It fails** with linked values, and with a small sample that is skewed or has outliers.
"""


def _script(s: One) -> str:
    if s.rows:
        data = f"x = {array_code(s.rows.values[0])}\nestimate, n = x.mean(), x.size"
    else:
        data = f"estimate, n = {s.mean}, {s.n}"
    if s.method == "z":
        noise = f"se = {s.sigma} / np.sqrt(n)  # The SD is known."
    else:
        noise = f"se, df = {'x.std(ddof=1)' if s.rows else s.sd} / np.sqrt(n), n - 1"
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"{data}\nclaim = {s.claimed}\n{noise}",
        reporting.tail_code(s, s.test, null="claim"),
    )


VIEW = View(
    slug="one",
    title="One mean",
    hint=_hint,
    settings=One,
    draw=one,
    examples={
        "Chocolate bars: short of 1,000 g?": _CHOCOLATE,
        "15 heights: a 90% interval": {"alpha": 0.1},
        "15 heights: z test, σ known to be 7": {"method": "z", "sigma": 7, "null": 175},
        "Penguins: a mean of 4,000 g?": {"data": "penguins", "null": 4000},
        "Type summary numbers": {"data": "summary", "claim": 21, "mean": 23.4, "sd": 4.1, "n": 16},
    },
    prediction=Prediction(
        id="t-test-beyond-two",
        prompt=(
            "You take **5** normal values and test a claim that is true. How often is their mean "
            "at least **2** estimated standard errors from the claim, so that |t| ≥ 2?"
        ),
        label="How often",
        scale=(1, 30, 0.5),
        unit="%",
        settings={"data": "summary", "claim": 100, "mean": 104.472, "sd": 5, "n": 5},
        answer=_share_beyond_two,
        mark=_mark_share,
        confronts="two-is-significant",
    ),
    steps=[
        Step(
            "Claim the end of the interval",
            {"null": 173.2},
            "t sits on the critical value, and p is all but 0.05. The interval is simply the set "
            "of claims that this test does not reject.",
        ),
        Step(
            "Claim 175 cm",
            {"null": 175},
            "175 cm is less than one SD from the mean, an ordinary height for **one** man. As the "
            "**mean** it is 3.3 standard errors away, and is rejected.",
            confronts="sd-is-se",
        ),
        Step(
            "Suppose the SD is known",
            {"null": 173.1, "method": "z", "sigma": 6.157},
            "With the same SD taken as exact, the critical value is 1.96 and p = 0.037. Switch to "
            "**t**, which admits that the SD is an estimate: 2.145, and p = 0.056.",
        ),
        Step(
            "Weigh 30 chocolate bars",
            _CHOCOLATE,
            "On 29 degrees of freedom t = −4.38, far past −1.699: the **mean** weight is short. "
            "Yet with an SD of 12.5 g, about one bar in five would still be over 1,000 g.",
            confronts="mean-is-every-item",
        ),
    ],
    maths=_maths,
    script=_script,
)
