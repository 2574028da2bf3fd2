"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

import numpy as np

from components.export import code
from components.scene import Scene
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import chance, tex
from pages.ab.guess import mark_rate
from pages.ab.many import ALPHA, EXPERIMENTS, SE, Many, family_of
from pages.ab.many_alarms import false_alarms
from pages.ab.many_curse import curse
from stats_engine.multiple_testing import adjust_p_values, familywise_rate

_ROWS_SHOWN = 4
_MODEL = f"""
**The simulation** draws each observed lift from a normal distribution round its true lift, with
standard error {SE} points: about that of 5,000 visitors a group and rates near 10%.
"""


def _draw(s: Many) -> Scene:
    return curse(s) if s.show == "curse" else false_alarms(s)


def _hint(s: Many) -> str:
    if s.show == "curse":
        return "You ship whichever looks best. Slide the number that you choose from."
    return "One experiment measures many things. Slide their number, then try a correction."


def _any_alarm(s: Many) -> Answer:
    return Answer(
        100 * float(familywise_rate(s.tests, alpha=ALPHA)),
        f"All {s.tests} stay quiet with probability $0.95^{{{s.tests}}}$, so more often than not "
        "there is something to report.",
    )


def _maths(s: Many) -> str:
    return (_alarm_maths(s) if s.show == "alarms" else _CURSE_MATHS) + _MODEL


def _alarm_maths(s: Many) -> str:
    nulls, p = int(np.sum(s.truth == 0)), np.sort(family_of(s).p[0])
    ranked = enumerate(zip(p, adjust_p_values(p, "holm"), strict=True))
    rows = [f"| {chance(raw)} | {s.tests - i} | {chance(holm)} |" for i, (raw, holm) in ranked]
    table = "\n".join(rows[:_ROWS_SHOWN])
    return rf"""
Among $m_0$ independent tests with no real lift, the chance of at least one false alarm is

$$
1 - (1 - \alpha)^{{m_0}} = 1 - 0.95^{{{nulls}}} = {tex(float(familywise_rate(nulls, alpha=ALPHA)))}
$$

Variants that share one control group share its luck, so their rate is somewhat lower.

**Bonferroni** multiplies all $m$ p-values by $m$. **Holm** multiplies the smallest by $m$, the
next by $m - 1$, and so on, never letting one fall below the one before or rise above 1. For the
smallest in this experiment:

| p | times | Holm's p |
| --- | --- | --- |
{table}

Both hold the family-wise rate to $\alpha$ however the tests depend on each other.
**Benjamini–Hochberg** holds the expected share of false finds to $\alpha$, for independent or
positively dependent tests. It finds more, and lets more false alarms through.

**They assume** that you count every comparison you made, not only those you report.
"""


_CURSE_MATHS = r"""
Each observed lift is its true lift plus an error that averages 0. But the highest of several is
more likely to be one whose error is positive:

$$
E[\text{error} \mid \text{it won}] > 0
$$

The bias is largest when the true lifts are close together compared with the standard error, and
it fades when one is far ahead. Correcting the p-values does not remove it. A fresh test of the
winner alone has none.
"""

_ADJUST = {
    "none": "declared = p <= alpha",
    "bonferroni": "declared = m * p <= alpha",
    "holm": """
        ordered = np.sort(p, axis=1)
        passes = np.logical_and.accumulate(ordered * np.arange(m, 0, -1) <= alpha, axis=1)
        declared = p <= np.where(passes, ordered, -1).max(axis=1, keepdims=True)  # Holm.
        """,
    "bh": "declared = stats.false_discovery_control(p, axis=1) <= alpha",
}
_ALL_QUIET = {
    "metrics": "all_quiet = (1 - alpha) ** null.sum()",
    "variants": """
        reach = np.sqrt(2) * stats.norm.isf(alpha / 2)
        quiet = lambda control: stats.norm.cdf(control + reach) - stats.norm.cdf(control - reach)
        all_quiet = stats.norm.expect(lambda control: quiet(control) ** null.sum())
        """,
}


def _script(s: Many) -> str:
    shared = "\nnoise = (noise - rng.normal(size=(runs, 1))) / np.sqrt(2)  # One shared control."
    simulate = (
        f"rng = np.random.default_rng({s.seed})\n"
        f"m, runs, se, alpha = {s.tests}, {EXPERIMENTS}, {SE}, {ALPHA}\n"
        f"truth = np.where(np.arange(m) < {s.real}, {s.lift}, 0)\n"
        f"noise = rng.normal(size=(runs, m)){shared if s.kind == 'variants' else ''}\n"
        "observed = truth + se * noise"
    )
    if s.show == "curse":
        return code(
            "import numpy as np",
            simulate,
            """
            excess = observed.max(axis=1) - truth[observed.argmax(axis=1)]
            results = {"average_overstatement": excess.mean()}
            results["share_overstated"] = np.mean(excess > 0)
            """,
        )
    return code(
        "import numpy as np\nfrom scipy import stats",
        simulate,
        "p, null = 2 * stats.norm.sf(abs(observed / se)), truth == 0",
        _ADJUST[s.correction],
        _ALL_QUIET[s.kind],
        """
        results = {"uncorrected": 1 - all_quiet}
        results["any_false_alarm"] = declared[:, null].any(axis=1).mean()
        """,
        'results["real_lifts_found"] = declared[:, ~null].mean()' if s.real else "",
    )


VIEW = View(
    slug="many",
    title="Many tests",
    hint=_hint,
    settings=Many,
    draw=_draw,
    examples={
        "A dashboard of 20 metrics": {"tests": 20},
        "Five variants, one control": {"tests": 5, "kind": "variants"},
        "Holm, with five real lifts in 20": {"tests": 20, "real": 5, "correction": "holm"},
        "The same with Benjamini–Hochberg": {"tests": 20, "real": 5, "correction": "bh"},
        "The best of ten equal variants": {"show": "curse", "real": 10, "lift": 0.5},
        "One variant far ahead": {"show": "curse", "real": 1, "lift": 2.5},
    },
    prediction=Prediction(
        id="ab-many",
        prompt=(
            "B changes nothing, but you check **20** independent metrics, each at the 5% level. "
            "How often is at least one of them significant?"
        ),
        label="At least one false alarm",
        scale=(0, 100, 1),
        unit="%",
        settings={"tests": 20},
        answer=_any_alarm,
        mark=mark_rate,
        confronts="each-test-stands-alone",
    ),
    steps=[
        Step(
            "Check 20 metrics",
            {"tests": 20},
            "Nothing has a real lift, yet nearly two experiments in three have a result to "
            "report. Press **Run again**: the “findings” come and go.",
            confronts="each-test-stands-alone",
        ),
        Step(
            "Apply Holm's correction",
            {"tests": 20, "correction": "holm"},
            "The data are the same, but each test now needs stronger evidence. Slide the number "
            "of comparisons: the simulated dot stays near 5%.",
        ),
        Step(
            "See what it costs",
            {"tests": 20, "real": 5, "correction": "holm"},
            "Five lifts are real, and Holm finds about 30% of them. Set the correction to "
            "**None** to find 70%, with the false alarms. It pays to name one main metric in "
            "advance.",
        ),
        Step(
            "Ship the best of ten",
            {"show": "curse", "real": 10, "lift": 0.5},
            "All ten variants truly lift conversions by 0.5 points. On average the winner "
            "appears to lift them by more than twice that, so its launch will disappoint.",
            confronts="winner-is-as-measured",
        ),
    ],
    maths=_maths,
    script=_script,
)
