"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.crowd import CROWD, mark_false_alarms
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.roc.cases import cases_code
from pages.roc.costs import Costs, costs, outcome_of
from stats_engine.screening import HEALTHY_MEAN, SD

# The threshold is 1.645 SDs from each mean, so recall and specificity are both 95%.
_SCREENING = {"prevalence": 1, "separation": 3.28971, "threshold": 51.44854}


def _precision(s: Costs) -> Answer:
    return Answer(
        100 * (outcome_of(s).crowd.precision or 0),
        "Of 1,000 people about 10 are ill, and nearly all are caught. But 5% of the other 990 is "
        "about 50 false alarms. For the same reason, a significant result is not 95% sure.",
    )


def _mark(figure: Figure, s: Costs, guess: float) -> None:
    crowd = outcome_of(s).crowd
    false = (1 - guess / 100) * (crowd.tp + crowd.fp)
    text = f"your guess, {plain(guess)}%, leaves {false:.0f} false"
    mark_false_alarms(figure.panels[0], crowd, false, text)


def _maths(s: Costs) -> str:
    found = outcome_of(s)
    real, false = tex(found.crowd.tp / CROWD), tex(found.crowd.fp / CROWD)
    precision = found.crowd.precision
    value = r"\text{ (undefined)}" if precision is None else f"= {tex(precision)}"
    return rf"""
With prevalence $\pi = {s.prevalence / 100:g}$, recall $r$ and false positive rate $f$, precision is
**Bayes' rule**:

$$
\frac{{\pi r}}{{\pi r + (1 - \pi) f}} = \frac{{{real}}}{{{real} + {false}}} {value}
$$

Read $r$ as power, $f$ as $\alpha$ and $\pi$ as the share of tested effects that are real, and this
is the share of significant results that are right.

**Costs.** If a false alarm costs 1 and a miss costs $c = {s.cost:g}$, the cost per case, relative
to flagging nobody ($c\pi$) or everybody ($1 - \pi$), is

$$
\frac{{c \pi (1 - r) + (1 - \pi) f}}{{\min(c \pi,\ 1 - \pi)}} = {tex(found.cost)}
$$

It pays to flag a case when its probability $p$ of being positive makes $cp > 1 - p$:

$$
p > \frac{{1}}{{1 + c}} = {tex(1 / (1 + s.cost))}
$$

So a cut-off at a probability of 0.5 is right only when the two mistakes cost the same.

**It assumes** that right decisions cost nothing, and that each class scores the same way wherever
the test is used.

**It fails** if screening meets milder cases than the clinic where the test was tried: then recall
and the AUC fall too.
"""


def _script(s: Costs) -> str:
    if s.simulated:
        start = f"""
            import numpy as np
            from scipy import stats

            gap = {s.separation}
            healthy = stats.norm({HEALTHY_MEAN}, {SD})
            ill = stats.norm({HEALTHY_MEAN} + {SD} * gap, {SD})
            results = {{"auc": stats.norm.cdf(gap / np.sqrt(2))}}

            def rates(threshold):
                return ill.sf(threshold), healthy.sf(threshold)
            """
    else:
        start = code(
            cases_code(s, "from sklearn import metrics"),
            """
            results = {"auc": metrics.roc_auc_score(labels, scores)}

            def rates(threshold):
                return np.mean(positives >= threshold), np.mean(negatives >= threshold)
            """,
        )
    first, last = (round(end / s.ruler.step) for end in (s.ruler.low, s.ruler.high))
    return code(
        start,
        f"""
        prevalence, miss_cost, threshold = {s.prevalence} / 100, {s.cost}, {s.cut!r}

        def relative_cost(threshold):
            recall, fpr = rates(threshold)
            flag_none, flag_all = miss_cost * prevalence, 1 - prevalence
            return (flag_none * (1 - recall) + flag_all * fpr) / min(flag_none, flag_all)

        stops = [float(f"{{i * {s.ruler.step!r}:.15g}}") for i in range({first}, {last + 1})]
        results["relative_cost"] = relative_cost(threshold)
        results["least_cost"] = min(map(relative_cost, stops))
        recall, fpr = rates(threshold)
        if flagged := prevalence * recall + (1 - prevalence) * fpr:
            results["precision"] = prevalence * recall / flagged
        """,
    )


VIEW = View(
    slug="costs",
    title="Costs",
    hint="Make the condition rarer, and watch false alarms outnumber the real ones.",
    settings=Costs,
    draw=costs,
    examples={
        "Screening: 1% ill, a 95% test": _SCREENING,
        "Fraud: rare, and dear to miss": {"prevalence": 0.5, "cost": 100, "separation": 3},
        "Spam: a lost e-mail is worse": {"prevalence": 50, "cost": 0.1, "separation": 3},
        "Real: tumour biopsies": {"data": "tumours", "prevalence": 37, "cost": 10},
    },
    prediction=Prediction(
        id="roc-screening",
        prompt=(
            "**1%** of people have an illness. A test catches **95%** of the ill and clears "
            "**95%** of the healthy. You test positive. What is the chance that you are ill?"
        ),
        label="Chance of being ill",
        scale=(0, 100, 1),
        unit="%",
        settings=_SCREENING,
        answer=_precision,
        mark=_mark,
        confronts="good-test-sure-alarm",
    ),
    steps=[
        Step(
            "Test in a clinic, where half are ill",
            {"prevalence": 50},
            "84% of the alarms are real. With equal classes and equal costs, the cheapest "
            "threshold is 45, midway between the healthy mean and the ill one.",
        ),
        Step(
            "Screen everybody, of whom 1% are ill",
            {"prevalence": 1},
            "The same test has the same recall and AUC, but only 5% of its alarms are real. At "
            "this threshold it makes 16 times as many mistakes as flagging nobody.",
            confronts="good-test-sure-alarm",
        ),
        Step(
            "Make a miss 100 times as costly",
            {"prevalence": 1, "cost": 100},
            "Now 45 is the cheapest threshold again, false alarms and all. The AUC never moved: "
            "prevalence and costs choose the threshold.",
            confronts="auc-sets-threshold",
        ),
    ],
    maths=_maths,
    script=_script,
)
