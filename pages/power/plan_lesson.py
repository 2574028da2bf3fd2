"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.power.plan import Plan, plan
from stats_engine.power import rough_size
from stats_engine.tails import cut_off


def _size(s: Plan) -> Answer:
    return Answer(
        s.study.n,
        "Noise shrinks with √n, so half the effect takes about **four** times the people.",
    )


def _mark_size(figure: Figure, s: Plan, guess: float) -> None:
    panel, power = figure.panels[0], 100 * float(s.power_at(s.d, guess))
    guess_point(panel, guess, power, f"your guess: {plain(guess)}, power {power:.0f}%")


def _maths(s: Plan) -> str:
    study, wanted = s.study, s.power / 100
    z_alpha = cut_off(s.alpha, alternative=study.alternative)
    z_power = cut_off(wanted, alternative="less")
    rough = rough_size(study.d, wanted, alpha=s.alpha, design=study.design, sides=study.sides)
    times = "2" if s.groups == 2 else ""
    return rf"""
The true effect, in standard errors, must clear the critical value with enough to spare that luck
seldom drags it back. With normal curves in place of t, that gives

$$
n \approx {times}\left(\frac{{z_{{\text{{critical}}}} + z_{{\text{{power}}}}}}{{d}}\right)^2
$$

$$
= {times}\left(\frac{{{tex(z_alpha)} + {tex(z_power + 0)}}}{{{tex(study.d)}}}\right)^2
= {tex(rough)}
$$

So halving $d$ takes about four times the people. The answer on screen, $n = {study.n}$ at
$d = {tex(study.d)}$, comes from the exact power of the t test, which also pays for estimating the
SD. A sample size is always rounded up.

**Choosing d.** Divide the smallest gap that would matter by the SD that you expect. For pairs, that
is the SD of the differences. Cohen's rough labels are 0.2 for small, 0.5 for medium, 0.8 for large.

**It assumes** independent, normal values, groups of equal size and SD, and that nobody drops out.

**It fails** if $d$ is wishful. An effect taken from a small, significant study is probably too
large (see Repeat), and the plan then has less power than it claims.
"""


def _script(s: Plan) -> str:
    if s.solve == "n":
        search = f"""
            d, low, n = {s.d}, 1, 2
            while power(d, n) < wanted:  # Double until there are enough,
                low, n = n, 2 * n
            while n - low > 1:  # then close in on the fewest that are.
                middle = (low + n) // 2
                low, n = (middle, n) if power(d, middle) < wanted else (low, middle)
            """
    else:
        search = f"""
            n, high = {s.n}, 0.01
            while power(high, n) < wanted:
                high *= 2
            d = optimize.brentq(lambda d: power(d, n) - wanted, 0, high)
            """
    return code(
        f"import numpy as np\nfrom scipy import {'optimize, ' * (s.solve == 'd')}stats",
        s.power_code,
        f"wanted = {s.power / 100}",
        search,
        'results = {"n": n, "d": d, "power": power(d, n)}',
    )


VIEW = View(
    slug="plan",
    title="Plan",
    hint="Follow the dashed line from the power you want to the answer.",
    settings=Plan,
    draw=plan,
    examples={
        "A medium effect, 80% power": {},
        "Pairs: 90% power at α = 0.01": {"d": 0.8, "power": 90, "alpha": 0.01, "design": "paired"},
        "A small effect": {"d": 0.2},
        "What can 20 a group find?": {"solve": "d", "n": 20},
    },
    prediction=Prediction(
        id="power-half-the-effect",
        prompt=(
            "An effect of 0.5 SD needs **64** people a group for 80% power. How many does an "
            "effect **half** that size need?"
        ),
        label="People a group",
        scale=(20, 500, 5),
        settings={"d": 0.25},
        answer=_size,
        mark=_mark_size,
        confronts="half-effect-twice-n",
    ),
    steps=[
        Step(
            "Plan for a small effect",
            {"d": 0.1},
            "A fifth of the effect takes about 25 times the people: 1,571 a group, not 64.",
            confronts="half-effect-twice-n",
        ),
        Step(
            "Ask for 99% power",
            {"power": 99},
            "The curve flattens at the top, so the last few points of power are dear: 148 a group, "
            "more than twice the 64 that give 80%.",
        ),
        Step(
            "Cut both errors at once",
            {"alpha": 0.005, "power": 95},
            "A tenth of the false alarms **and** a quarter of the misses can be had together. They "
            "cost people: 161 a group.",
            confronts="strict-alpha-is-free",
        ),
        Step(
            "Start from the people you have",
            {"solve": "d", "n": 10},
            "Ten a group reach 80% power only at 1.3 SD, a huge effect. Ask this before a study. "
            "Afterwards, read its interval: power at the effect it saw only restates p.",
            confronts="observed-power",
        ),
    ],
    maths=_maths,
    script=_script,
)
