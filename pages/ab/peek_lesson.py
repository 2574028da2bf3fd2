"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.scene import Scene
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent, tex
from pages.ab.guess import mark_rate
from pages.ab.peek import ALPHA, BASE_RATE, BATCH, Peek
from pages.ab.peek_game import game_of, play
from pages.ab.peek_watch import EXPERIMENTS, watch
from pages.ab.pool import POOL
from stats_engine import NoAnswer
from stats_engine.sequential import chance_stopped
from stats_engine.tails import critical_value

# The z to expect from a lift that a single test at the end finds 80% of the time.
_PLANNED_Z = critical_value(1 - ALPHA) + critical_value(0.6)


def _draw(s: Peek) -> Scene:
    return play(s) if s.mode == "play" else watch(s)


def _hint(s: Peek) -> str:
    if s.mode == "watch":
        return "Each line is one test's p-value over time. Slide the number of looks."
    if s.stop:
        return "Press Run again for a new test with a new secret."
    return "Is there a real difference? Take up to ten looks, and stop when you like."


def _false_alarms(s: Peek) -> Answer:
    return Answer(
        100 * float(chance_stopped(s.limits)[-1]),
        "Every look is another chance to be fooled. Later looks add less, because they share "
        "most of their data with the look before, but the total never stops growing.",
    )


def _maths(s: Peek) -> str:
    limits, looks = s.limits, s.limits.size
    shape = rf"c\,\sqrt{{{looks}/k}}" if s.rule == "obf" else "c"
    power = float(chance_stopped(limits, final_z=_PLANNED_Z)[-1])
    rule = (
        "That is the limit for one look, used at every look."
        if s.rule == "naive"
        else "It is chosen to make the total 5%. The price is power: a lift that one test at the "
        f"end finds 80% of the time is found {percent(power)} of the time, though often sooner."
    )
    return rf"""
At look $k$ the z test uses all the data so far. With no true lift, $\sqrt k\,z_k$ wanders like a
sum of $k$ independent standard normal steps, so each $z_k$ alone is standard normal. You declare a
difference at the first look with

$$
|z_k| \ge {shape}, \quad c = {tex(float(limits[-1]))}
$$

{rule} The chance of a false alarm at some look, found by numerical integration, is

$$
P(\text{{any of {looks}}}) = {tex(float(chance_stopped(limits)[-1]))}
$$

It depends on the number of looks, not on how many visitors come between them. With a fixed limit
and no last look, it tends to 1.

**A boundary assumes** equally spaced looks whose number was fixed in advance, and enough data at
each for $z$ to be normal.

**It does not cure** the estimate. A test that stops early tends to do so on a lucky high, so its
lift is overstated and its plain interval covers less often than 95%.
"""


_LIMITS = {
    "naive": "limits = np.full(looks, stats.norm.isf(alpha / 2))",
    "pocock": "shape = np.ones(looks)",
    "obf": "shape = np.sqrt(looks / k)",
}
_FALSE_ALARMS = """
def false_alarms(limits):  # Follow the density of sqrt(k) z among the tests still running.
    nodes, weights = np.polynomial.legendre.leggauss(100)
    at, running = np.zeros(1), np.ones(1)
    for edge in limits * np.sqrt(k):
        running = edge * weights * (stats.norm.pdf(edge * nodes[:, None] - at) @ running)
        at = edge * nodes
    return 1 - running.sum()
"""
_SOLVE = "limits = shape * optimize.brentq(lambda c: false_alarms(c * shape) - alpha, 1, 4)"
_Z = """
pooled = (a + b) / (2 * n)
z = (b - a) / n / np.sqrt(pooled * (1 - pooled) * 2 / n)
"""


def _script(s: Peek) -> str:
    imports = "import numpy as np\nfrom scipy import "
    if s.mode == "play":
        if not s.look:
            raise NoAnswer("There are no data yet. Press Next look.")
        arms = game_of(s).arms[: s.look]
        a, b = ([pair[side].conversions for pair in arms] for side in (0, 1))
        return code(
            f"{imports}stats",
            f"a = np.array({a})  # Conversions so far, at each look.\nb = np.array({b})",
            f"n = {BATCH} * np.arange(1, a.size + 1){_Z}",
            'results = {"lift": 100 * (b - a)[-1] / n[-1], "p": 2 * stats.norm.sf(abs(z[-1]))}',
        )
    return code(
        imports + ("stats" if s.rule == "naive" else "optimize, stats"),
        f"rng = np.random.default_rng({s.seed})\nlooks, alpha = {s.looks}, {ALPHA}\n"
        "k = np.arange(1, looks + 1)",
        _FALSE_ALARMS,
        _LIMITS[s.rule] + ("" if s.rule == "naive" else f"\n{_SOLVE}"),
        f"a, b = rng.binomial({BATCH}, {BASE_RATE}, (2, {EXPERIMENTS}, looks)).cumsum(axis=2)\n"
        f"n = {BATCH} * k{_Z}",
        """
        results = {
            "false_alarms": false_alarms(limits),
            "p_needed_at_last_look": 2 * stats.norm.sf(limits[-1]),
            "simulated": (abs(z) >= limits).any(axis=1).mean(),
        }
        """,
    )


VIEW = View(
    slug="peek",
    title="Peek",
    hint=_hint,
    settings=Peek,
    draw=_draw,
    examples={
        "Play the game": {"mode": "play"},
        "Play with a boundary": {"mode": "play", "rule": "pocock"},
        "One look, as planned": {"looks": 1},
        "A look a day for two weeks": {"looks": 14},
        "Ten looks with Pocock's boundary": {"rule": "pocock"},
        "Ten looks with O'Brien–Fleming": {"rule": "obf"},
    },
    prediction=Prediction(
        id="ab-peeking",
        prompt=(
            "A and B are identical. You check the test **20** times, and stop as soon as "
            "p < 0.05. How often do you declare a difference?"
        ),
        label="False alarms",
        scale=(0, 40, 1),
        unit="%",
        settings={"looks": 20},
        answer=_false_alarms,
        mark=mark_rate,
        confronts="peeking-is-harmless",
    ),
    steps=[
        Step(
            "Look once",
            {"looks": 1},
            "One planned look gives 5% false alarms. Now slide **Number of looks** up: p wanders, "
            "and every look is another chance to catch it below the line.",
            confronts="peeking-is-harmless",
        ),
        Step(
            "Play the game",
            {"mode": "play"},
            "Press **Next look** until you are convinced, then stop. Play a few times with "
            "**Run again**. Can you tell a lucky dip from a real difference?",
            confronts="peeking-is-harmless",
        ),
        Step(
            "Use Pocock's boundary",
            {"rule": "pocock"},
            "Asking for p < 0.0106 at each of ten looks brings the total back to 5%. Slide the "
            "looks: the more you plan, the stricter each must be.",
        ),
        Step(
            "Use O'Brien and Fleming's",
            {"rule": "obf"},
            "This one saves most of its 5% for late looks. Only overwhelming evidence stops it "
            "early, and in return its last look is nearly an ordinary test.",
        ),
    ],
    maths=_maths,
    script=_script,
    pool=POOL,
)
