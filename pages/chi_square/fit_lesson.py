"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.chi_square.fit import Fit, fit
from pages.chi_square.words import mark_statistic, sum_tex

_AS_PERCENTAGES = "1,2,3,4,5,6:Observed,8,22,14,11,17,28:Claimed ratio,1,1,1,1,1,1"


def _usual_statistic(s: Fit) -> Answer:
    return Answer(
        s.test().df,
        "Larger counts miss by more, but dividing by the expected count allows for exactly that. "
        "If the claim is true, χ² averages its degrees of freedom at any sample size. The "
        "fair die is the pile; the bars are the lopsided 36 rolls, each counted 20 times.",
    )


def _maths(s: Fit) -> str:
    test = s.test()
    total, cells = test.observed.sum(), int((test.expected > 0).sum())
    fitted = ""
    if s.is_fitted:
        fitted = (
            "The shares $f^2$, $2f(1 - f)$ and $(1 - f)^2$ use an allele frequency $f$ that was "
            "fitted to these counts, which costs one more. Each simulated sample is fitted afresh."
        )
    return rf"""
This is the **goodness of fit** test.

**Expected counts** are the total times each claimed share. They need not be whole. For the first:

$$
E = {total} \times {tex(test.expected[0] / total)} = {tex(test.expected[0])}
$$

{sum_tex(test)}

**Degrees of freedom.** The total fixes the last count, so ${cells} - 1{" - 1" * s.is_fitted} =
{test.df}$. {fitted}

**Cohen's w** is the misfit with the sample size taken out. It is 0 for a perfect fit, and unlike V
it can pass 1.

$$
w = \sqrt{{\chi^2 / N}} = {tex(test.effect)}
$$

**It assumes** independent individuals, real counts (never percentages), and categories and a claim
that were chosen before the data were seen. A large p says that the counts could have come from the
claim, not that they did.

**The curve fails** with small expected counts. The simulated p draws samples of {total:,} from the
claim itself, and does not use the curve.
"""


def _script(s: Fit) -> str:
    s.test()  # Counts with no test have no script.
    seen, ratio = s.table.cells
    claim = f"""
        observed, ratio = np.array({list(seen)}), np.array({list(ratio)})
        observed, ratio = observed[ratio > 0], ratio[ratio > 0]


        def shares(counts):
            return ratio / ratio.sum()
        """
    fitted = f"""
        observed = np.array({list(seen)})


        def shares(counts):
            f = (counts[0] + counts[1] / 2) / counts.sum()  # The fitted allele frequency.
            return np.array([f**2, 2 * f * (1 - f), (1 - f) ** 2])
        """
    simulated = f"""
        samples = np.random.default_rng({s.seed}).multinomial(n, shares(observed), {s.draws})
        extreme = [chi2(sample) >= ours * (1 - 1e-7) - 1e-12 for sample in samples]  # Ties count.
        results["p_simulated"] = (sum(extreme) + 1) / (len(extreme) + 1)
        """
    return code(
        "import numpy as np\nfrom scipy import stats",
        fitted if s.is_fitted else claim,
        f"""
        def chi2(counts):
            expected = counts.sum() * shares(counts)
            return ((counts - expected)[expected > 0] ** 2 / expected[expected > 0]).sum()


        n, ours, df = observed.sum(), chi2(observed), len(observed) - {1 + s.is_fitted}
        results = {{"w": np.sqrt(ours / n), "chi2": ours, "df": df, "p": stats.chi2.sf(ours, df)}}
        """,
        simulated if s.draws else "",
    )


VIEW = View(
    slug="fit",
    title="Fit a claim",
    hint="Do the counts fit the claim? Slide or drag one. Edit the table to change the claim.",
    settings=Fit,
    draw=fit,
    examples={
        "Is this die fair? 36 rolls": {},
        "Real data: Mendel's peas against 9:3:3:1": {"data": "peas"},
        "Genotypes, with a fitted share": {"data": "genotypes"},
        "Real data: equally many of each penguin?": {"data": "penguins"},
    },
    prediction=Prediction(
        id="chi-square-usual",
        prompt=(
            "A perfectly **fair** die is rolled **720 times**, twenty times as often as here. "
            "Over many such samples, what will χ² be on average?"
        ),
        label="Average χ²",
        scale=(0, 20, 1),
        settings={"times": 20},
        answer=_usual_statistic,
        mark=mark_statistic,
        confronts="true-claim-gives-zero",
    ),
    steps=[
        Step(
            "Roll a fair die",
            {"draws": 0},
            "Ten sixes and three ones look suspicious. Press **+1** to watch a fair die rolled 36 "
            "times: its bars are ragged too. About a third of such samples miss by at least as "
            "much as yours.",
            confronts="true-claim-gives-zero",
        ),
        Step(
            "Type percentages by mistake",
            {"counts": _AS_PERCENTAGES},
            "These are the same 36 rolls as percentages. The test takes them for 100 rolls, and p "
            "falls from 0.34 to 0.006. Always give it the counts.",
            confronts="percentages-will-do",
        ),
        Step(
            "Test Mendel's ratio",
            {"data": "peas"},
            "Mendel's theory says 9:3:3:1, and p = 0.925. That does not prove it: under **Edit "
            "the table**, a ratio of 10, 3, 3, 1 passes too.",
            confronts="large-p-is-independent",
        ),
        Step(
            "Fit the claim to the data",
            {"data": "genotypes"},
            "Here one number in the claim was worked out from these same counts, which pulls the "
            "dotted lines towards the bars. So three categories leave only 1 df, not 2.",
            confronts="df-counts-everything",
        ),
    ],
    maths=_maths,
    script=_script,
)
