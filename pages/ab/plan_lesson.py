"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

import math

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.ab.experiment import POINTS
from pages.ab.plan import Plan, plan
from stats_engine.power import power_arcsine, size_for
from stats_engine.tails import critical_value
from stats_engine.two_proportions import cohens_h

_ASSUMPTIONS = """
**It assumes** independent visitors, equal groups, and one look at the end (see Peek). The days are
the visitors in both groups over the visitors a day, rounded up.

**It fails** if the lift you enter is a hope: use the smallest that would matter. The smallest
detectable lift is no threshold; smaller ones are found too, only less often. And power is for
planning. Worked out afterwards from the observed lift, it only restates the p-value.
"""


def _hint(s: Plan) -> str:
    if s.find == "size":
        return "Before you test, choose the lift that matters. Slide it down and watch the cost."
    return "Set the visitors that you can afford, and see which lifts you would find."


def _size(s: Plan) -> Answer:
    return Answer(
        s.size_needed(s.effect),
        "Half the lift needs half the standard error, and that takes about four times the "
        "visitors.",
    )


def _mark_size(figure: Figure, s: Plan, guess: float) -> None:
    guess_upright(figure.panels[0], guess, f"your guess: {plain(guess)}", height=0.6)


def _maths(s: Plan) -> str:
    n = s.size_needed(s.effect) if s.find == "size" else s.n
    return (_conversion_maths if s.converts else _amount_maths)(s, n) + _ASSUMPTIONS


def _conversion_maths(s: Plan, n: int) -> str:
    a, b, wanted = s.base / POINTS, (s.base + s.lift) / POINTS, s.power / 100
    by_h = math.ceil(size_for(lambda n: power_arcsine(cohens_h(a, b), n, alpha=s.alpha), wanted))
    return rf"""
This is **Fleiss's formula** without continuity correction, as in R's `power.prop.test`. With
$p_A = {plain(a)}$, $p_B = {plain(b)}$, their average $\bar p$ and $q = 1 - p$, one visitor from
each group differs with SD $\sigma_0$ if the rates are equal, and $\sigma_1$ if not:

$$
\sigma_0 = \sqrt{{2\bar p\bar q}} \qquad \sigma_1 = \sqrt{{p_A q_A + p_B q_B}}
$$

$$
\text{{power}} \approx \Phi\left(\frac{{\delta\sqrt n - z^*\sigma_0}}{{\sigma_1}}\right)
$$

Here the lift is $\delta = {tex(s.lift / POINTS)}$ and $z^* = {tex(critical_value(1 - s.alpha))}$,
so $n = {tex(n, 1)}$ gives ${tex(float(s.power_at(s.lift, n)))}$. The chart adds the other tail,
which is usually tiny. Solved for $n$:

$$
n \approx \left(\frac{{z^*\sigma_0 + z_\text{{power}}\,\sigma_1}}{{\delta}}\right)^2
$$

Calculators differ a little. For {s.power}% power this formula gives {s.size_needed(s.lift):,} in
each group, and the one with Cohen's $h$ gives {by_h:,}.
"""


def _amount_maths(s: Plan, n: int) -> str:
    return rf"""
If the means differ by $d$ SDs, the $t$ statistic follows a **noncentral t** distribution on
$2n - 2$ degrees of freedom, with noncentrality

$$
d\sqrt{{n/2}} = {plain(s.d)}\sqrt{{{tex(n, 1)}/2}}
$$

The power is its chance of lying beyond either critical value:
${tex(float(s.power_at(s.d, n)))}$. That is exact for normal amounts with equal SDs. As a rule of
thumb, 80% power at $\alpha = 0.05$ takes $n \approx 16/d^2$.
"""


def _script(s: Plan) -> str:
    conversions = f"""
        base, lift, largest = {s.base}, {s.lift}, {POINTS - s.base}  # In percentage points.


        def power(lift, n):
            a, b = base / 100, (base + lift) / 100
            hurdle = stats.norm.isf(alpha / 2) * np.sqrt((a + b) * (1 - (a + b) / 2))
            signal, sd = (b - a) * np.sqrt(n), np.sqrt(a * (1 - a) + b * (1 - b))
            return stats.norm.sf(hurdle, signal, sd) + stats.norm.sf(hurdle, -signal, sd)
        """
    amounts = f"""
        lift, largest = {s.d}, 10 / np.sqrt({s.n} / 2)  # In SDs.


        def power(lift, n):
            df, shift = 2 * n - 2, lift * np.sqrt(n / 2)
            hurdle = stats.t.isf(alpha / 2, df)
            return stats.nct.sf(hurdle, df, shift) + stats.nct.sf(hurdle, df, -shift)
        """
    size = """
        def size(lift):
            return np.ceil(optimize.brentq(lambda n: power(lift, n) - wanted, 2, 1e9))


        results = {"n": size(lift), "days": np.ceil(2 * size(lift) / daily)}
        """
    power = f"""
        n = {s.n}
        results = {{"power": power(lift, n), "days": np.ceil(2 * n / daily)}}
        if power(largest, n) >= wanted:
            shortfall = lambda lift: wanted - power(lift, n)
            results["smallest_lift"] = optimize.brentq(shortfall, 0, largest)
        """
    return code(
        "import numpy as np\nfrom scipy import optimize, stats",
        f"alpha, wanted, daily = {s.alpha}, {s.power / 100}, {s.daily}",
        conversions if s.converts else amounts,
        size if s.find == "size" else power,
        'results["n_for_half"] = size(lift / 2)' if s.half and s.find == "size" else "",
    )


VIEW = View(
    slug="plan",
    title="Plan",
    hint=_hint,
    settings=Plan,
    draw=plan,
    examples={
        "From 10% to 15%": {"lift": 5},
        "A rare conversion: 2% to 2.2%": {"base": 2, "lift": 0.2},
        "A stricter test: α = 0.01, power 90%": {"alpha": 0.01, "power": 90},
        "What can one week find?": {"find": "power", "n": 3500},
        "Amounts: half an SD": {"metric": "amounts", "d": 0.5},
    },
    prediction=Prediction(
        id="ab-size",
        prompt=(
            "Detecting a rise from 10% to 12% takes 3,841 visitors in each group. How many does "
            "a rise from 10% to **11%** take?"
        ),
        label="Visitors in each group",
        scale=(1000, 20_000, 250),
        settings={"lift": 1},
        answer=_size,
        mark=_mark_size,
        confronts="size-is-proportional",
    ),
    steps=[
        Step(
            "Halve the lift",
            {"lift": 4, "half": True},
            "The dashed curve is for half the lift, and it needs nearly four times the visitors. "
            "Slide the lift: the two curves move together.",
            confronts="size-is-proportional",
        ),
        Step(
            "Plan for “5% better”",
            {"lift": 0.5},
            "5 **per cent** better than 10% is 10.5%, which takes about 58,000 visitors a group. "
            "Slide to 5 **points**, and it takes 686. Always say which you mean.",
            confronts="percent-is-points",
        ),
        Step(
            "Run it with 1,000 anyway",
            {"find": "power", "n": 1000},
            "A real lift of 2 points is now missed 70% of the time. From a test like this, “not "
            "significant” says very little about whether B is better.",
            confronts="not-significant-is-equal",
        ),
        Step(
            "Follow the curve down to zero",
            {"find": "power", "n": 20_000, "lift": 0.2},
            "With no lift at all, the curve meets α, however you slide the visitors. More data "
            "bring fewer misses, but never fewer false alarms.",
        ),
    ],
    maths=_maths,
    script=_script,
)
