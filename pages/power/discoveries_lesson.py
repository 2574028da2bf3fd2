"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.power.discoveries import IDEAS, Discoveries, discoveries

_LONG_SHOTS = {"real": 1, "power": 95}


def _share(s: Discoveries) -> Answer:
    return Answer(
        100 * s.verdicts.true_share,
        "Of 1,000 compounds, 10 work and 9.5 of those are found. But 5% of the other 990 is 49.5 "
        "false alarms. α is a share of the duds, not of the significant results.",
    )


def _mark_share(figure: Figure, s: Discoveries, guess: float) -> None:
    cells, bar = figure.panels
    bar.points(guess / 100, 0.55, Colour.GUESS, size=14, symbol="triangle-down")
    cells.label(guess, 20, f"your guess: {plain(guess)}% ↓", Colour.GUESS)


def _maths(s: Discoveries) -> str:
    real, power, ends = s.real / 100, s.power / 100, s.verdicts
    return rf"""
Power and $\alpha$ start from the truth, and give the chance of a significant result:

$$
P(\text{{significant}} \mid \text{{real}}) = {power:g}
$$

$$
P(\text{{significant}} \mid \text{{no effect}}) = {s.alpha:g}
$$

A reader wants the reverse. **Bayes' rule** gives it, but needs the share of ideas that are real:

$$
P(\text{{real}} \mid \text{{significant}}) = \frac{{\text{{found}}}}{{\text{{all significant}}}}
$$

$$
= \frac{{{real:g} \times {power:g}}}{{{real:g} \times {power:g} + {1 - real:g} \times {s.alpha:g}}}
= {tex(ends.true_share)}
$$

This is the **positive predictive value**. One minus it is the **false discovery rate**.

**It assumes** that an idea has either no effect or one that gives this power, and that each gets
one honest test. It treats all significant results alike, though p = 0.0001 is far stronger evidence
than p = 0.04.

**It fails** to give a firm number in practice, since nobody knows the share of real ideas. And
trying several analyses on each idea raises the true $\alpha$, and with it the false discoveries.
"""


def _script(s: Discoveries) -> str:
    return code(
        f"""
        ideas, real, power, alpha = {IDEAS}, {s.real / 100}, {s.power / 100}, {s.alpha}

        found = ideas * real * power
        false_alarms = ideas * (1 - real) * alpha
        results = {{
            "found": found,
            "false_alarms": false_alarms,
            "share_real": found / (found + false_alarms),
        }}
        """
    )


VIEW = View(
    slug="discoveries",
    title="Discoveries",
    hint="Is a significant result real? Make true ideas rarer, and watch the bottom bar.",
    settings=Discoveries,
    draw=discoveries,
    examples={
        "Long shots: 1% real, 95% power": _LONG_SHOTS,
        "Well-founded ideas, well tested": {"real": 50, "power": 80},
        "Bold ideas, small studies": {"real": 10, "power": 20},
    },
    prediction=Prediction(
        id="power-true-discoveries",
        prompt=(
            "A lab screens compounds, of which **1%** really work. Each test has **95%** power, at "
            "α = **0.05**. What share of the significant compounds really work?"
        ),
        label="Share",
        scale=(0, 100, 1),
        unit="%",
        settings=_LONG_SHOTS,
        answer=_share,
        mark=_mark_share,
        confronts="alpha-is-false-share",
    ),
    steps=[
        Step(
            "Test well-founded ideas",
            {"real": 50, "power": 80},
            "When half the ideas are true and the studies are strong, 94% of significant results "
            "are real. That it is near 95% is a coincidence of these numbers.",
        ),
        Step(
            "Test long shots",
            {"real": 5, "power": 80},
            "The same power and the same α, but now over half of the significant results are "
            "false. 5% of the 950 duds is more than 80% of the 50 true ideas.",
            confronts="alpha-is-false-share",
        ),
        Step(
            "Shrink the studies",
            {"power": 15},
            "The red strip is as it was, but the green has shrunk: false alarms go from 29% of the "
            "significant results to 57%. Low power weakens the finds as well as causing misses.",
            confronts="low-power-only-misses",
        ),
        Step(
            "Ask more of long shots",
            {"real": 5, "power": 80, "alpha": 0.005},
            "At α = 0.005, 89% are real. But the power does not stay at 80% for free: each study "
            "needs about 70% more people, as Plan shows.",
        ),
    ],
    maths=_maths,
    script=_script,
)
