"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.roc.area import Area, area
from pages.roc.cases import cases_code
from pages.roc.marks import mark_guess
from pages.roc.threshold_lesson import TABLES


def _in_order(s: Area) -> Answer:
    return Answer(
        100 * s.curve.auc,
        "The two rows overlap a great deal, yet a pair is in the right order about three times "
        "in four. A respectable AUC does not mean that the classes are cleanly apart.",
    )


def _maths(s: Area) -> str:
    curve = s.curve
    positives, negatives = int(curve.tp[-1]), int(curve.fp[-1])
    in_order = round(2 * curve.auc * positives * negatives) / 2
    return rf"""
Lay the $P$ positives up the side of the square and the $N$ negatives along its foot, highest score
first. That makes one cell for each pair. The ROC curve runs between the cells in the right order
and the rest, and cuts ties in half, so

$$
\text{{AUC}} = \frac{{\text{{right}} + \frac12\,\text{{tied}}}}{{P \times N}}
= \frac{{{in_order:.15g}}}{{{positives} \times {negatives}}} = {tex(curve.auc)}
$$

The top line is the Mann–Whitney statistic $U$. For normal scores with equal SDs whose means are
$d$ SDs apart, the true AUC is $\Phi(d / \sqrt 2)$.

**The interval** is DeLong's. Give each case the share of its own pairs that are in order. With
$s_P^2$ and $s_N^2$ the variances of those shares in the two classes,

$$
SE^2 = \frac{{s_P^2}}{{P}} + \frac{{s_N^2}}{{N}}
$$

It is applied on the log-odds scale, so the interval stays between 0 and 1.

**It assumes** independent cases, and scores that were not fitted to them. With fewer than about 20
in either class the interval is rough, and with one there is none.

**It misleads** if read as an accuracy, or as a sign that the scores are good probabilities: it
sees only their order. Two curves that cross can have one area and suit quite different uses.
"""


def _script(s: Area) -> str:
    return code(
        cases_code(s, "from scipy import special, stats\nfrom sklearn import metrics"),
        f"""
        auc = metrics.roc_auc_score(labels, scores)
        results = {{"auc": auc}}

        # DeLong: the share of the other class that each case outscores, a tie counting half.
        ranks = stats.rankdata(scores)
        shares = [
            (ranks[labels] - stats.rankdata(positives)) / negatives.size,
            (ranks[~labels] - stats.rankdata(negatives)) / positives.size,
        ]
        if min(positives.size, negatives.size) > 1 and any(np.ptp(each) for each in shares):
            se = np.sqrt(sum(each.var(ddof=1) / each.size for each in shares))
            margin = stats.norm.ppf(0.975) * se / (auc * (1 - auc))
            results["auc_low"] = special.expit(special.logit(auc) - margin)
            results["auc_high"] = special.expit(special.logit(auc) + margin)

        rng, pairs = np.random.default_rng({s.seed}), {s.pairs}
        gaps = rng.choice(positives, pairs) - rng.choice(negatives, pairs)
        results["pairs_in_order"] = np.mean((gaps > 0) + (gaps == 0) / 2)
        """,
    )


VIEW = View(
    slug="area",
    title="Area",
    hint="Slide to pick more pairs. Which side of the curve do the crosses land on?",
    settings=Area,
    draw=area,
    examples={
        **{name: {**preset, "pairs": 300} for name, preset in TABLES.items()},
        "6 cases ranked backwards": {"data": "backwards", "pairs": 300},
    },
    prediction=Prediction(
        id="roc-pairs",
        prompt=(
            "The ill score only **1 SD** above the healthy, on average. Pick one of each at "
            "random. How often does the ill one score higher?"
        ),
        label="How often",
        scale=(0, 100, 1),
        unit="%",
        settings={"separation": 1, "n": 2000, "pairs": 400},
        answer=_in_order,
        mark=lambda figure, s, guess: mark_guess(figure.panels[1], guess / 100, f"{plain(guess)}%"),
        confronts="auc-is-accuracy",
    ),
    steps=[
        Step(
            "Pick one pair",
            {"pairs": 1},
            "The line joins one ill and one healthy patient. Add pairs one at a time: each lands "
            "under the curve if the ill one is further right, and above it if not.",
        ),
        Step(
            "Pick 10,000 pairs",
            {"pairs": 10_000},
            "The share in the right order has all but met the area. No threshold was used, so the "
            "AUC is not the share of patients classified rightly.",
            confronts="auc-is-accuracy",
        ),
        Step(
            "Test only 20 patients",
            {"n": 20, "separation": 1, "pairs": 300},
            "Press **New sample** a few times. The true AUC stays 0.76, but the sample's jumps "
            "about, and its interval is very wide. An AUC is an estimate like any other.",
        ),
        Step(
            "Rank backwards",
            {"data": "backwards", "pairs": 300},
            "An AUC of 0.111 is far from no information. Turn on **Low scores point to positive** "
            "under Your data, and it is 0.889. Decide the direction before you look, though.",
        ),
    ],
    maths=_maths,
    script=_script,
)
