"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import number, tex
from pages.chi_square.table import Independence, TwoWay, two_way
from pages.chi_square.words import mark_statistic, sum_tex

_WITH_TOTALS = (
    "Frequent,No exercise,Some,Total:Heavy,7,1,3,11:Never,87,18,84,189:Occasional,12,3,4,19:"
    "Regular,9,1,7,17:Total,115,23,98,236"
)
_SAME_SHAPE = {"data": "typed", "counts": "Low,Middle,High:Group A,1,2,5:Group B,4,8,20"}


def _doubled(s: Independence) -> Answer:
    return Answer(
        round(s.test().statistic, 2),
        "Each miss doubles, so its square is four times as large, over an expected count twice as "
        "large. The bars and V have not moved, but the grey room for luck has shrunk: χ² and p "
        "measure **evidence**, not strength.",
    )


def _maths(s: Independence) -> str:
    test = s.test()
    counts = test.observed
    rows, columns = (int(counts.any(axis=axis).sum()) for axis in (1, 0))
    fraction = rf"\frac{{{counts[0].sum()} \times {counts[:, 0].sum()}}}{{{counts.sum()}}}"
    uncorrected = " It uses χ² without Yates's correction." * test.yates
    return rf"""
This is the **test of independence**. Its two-way table of counts is a **contingency table**.

**Expected counts.** If rows and columns are unrelated, each row splits as the whole table does.
For the top-left cell:

$$
\begin{{aligned}} E &= \frac{{\text{{row total}} \times \text{{column total}}}}{{N}} \\
&= {fraction} = {tex(test.expected[0, 0])} \end{{aligned}}
$$

**The statistic** squares each miss before adding, and divides by $E$, since larger counts vary
more.

{sum_tex(test)}

A cell's **Pearson residual** is $(O - E) / \sqrt E$. Its sign tells too many from too few, and
one beyond about ±2 marks a cell worth a look. The grey boxes reach two SDs of the count each side
of $E$, with the totals held. That SD grows like $\sqrt N$, so as a share of its row it shrinks.

**Degrees of freedom.** Given the totals, $({rows} - 1) \times ({columns} - 1) = {test.df}$ cells
are free. Under the null hypothesis χ² then averages about {test.df}, and p is the area under its
curve to the right of yours. Misses in either direction make χ² larger, so one tail covers them all.

**Cramér's V** is 0 for rows of one shape and 1 for a perfect link.{uncorrected} Luck alone lifts it
above 0 in a small table.

$$
V = \sqrt{{\frac{{\chi^2}}{{N \times ({min(rows, columns)} - 1)}}}} = {tex(test.effect)}
$$

**It assumes** that every individual is counted once, independently of the others. It ignores any
order among the categories, and a link is not a cause.

**The curve fails** when expected counts are small. The usual rule asks for at least 5 in each cell;
the least here is {number(test.expected[test.expected > 0].min(), 3)}. Shuffle needs no such rule.
"""


def table_code(s: TwoWay) -> str:
    rows = "".join(f"    {list(row)},\n" for row in s.shown_table().cells)
    return (
        f"import numpy as np\nfrom scipy import stats\n\ntable = np.array([\n{rows}])\n"
        "table = table[table.any(axis=1)][:, table.any(axis=0)]  # Without empty rows and columns."
    )


def _script(s: Independence) -> str:
    return code(
        table_code(s),
        f"""
        test = stats.chi2_contingency(table, correction={s.test().yates})
        residuals = (table - test.expected_freq) / np.sqrt(test.expected_freq)
        results = {{"chi2": test.statistic, "df": test.dof, "p": test.pvalue}}
        results["v"] = np.sqrt((residuals**2).sum() / (table.sum() * (min(table.shape) - 1)))
        """,
    )


VIEW = View(
    slug="table",
    title="Table",
    hint="Slide or drag a count, and watch the red misses. Or edit the table.",
    settings=Independence,
    draw=two_way,
    examples={
        "Coffee and sleep": {},
        "Real data: smoking and exercise": {"data": "smoking"},
        "Clicks on three headlines": {"data": "headlines"},
        "Real data: penguin species by island": {"data": "penguins"},
        "Real data: who pays the bill, by day": {"data": "tips"},
        "A 2 × 2 table to type over": {"data": "typed"},
        "The same with Yates's correction": {"data": "typed", "yates": True},
    },
    prediction=Prediction(
        id="chi-square-doubled",
        prompt=(
            "The coffee table has χ² = 4. Suppose that **twice as many** students had been "
            "asked, with exactly the same shares in every cell. What would χ² be?"
        ),
        label="χ² for the doubled table",
        scale=(0, 16, 0.5),
        settings={"times": 2},
        answer=_doubled,
        mark=mark_statistic,
        confronts="small-p-is-strong",
    ),
    steps=[
        Step(
            "Give both rows one shape",
            _SAME_SHAPE,
            "Group B is four times the size of A, and the columns differ too, yet χ² is 0. The "
            "test does not expect **equal** counts, only rows with the same shares. Drag one bar "
            "to break the pattern.",
            confronts="expected-is-equal",
        ),
        Step(
            "Make a faint link significant",
            {"data": "typed", "counts": "Yes,No:Group A,10300,9700:Group B,9700,10300"},
            "51.5% against 48.5% is hardly visible, and V is only 0.03. Yet with 40,000 people p "
            "is 2 in a thousand million. Read V for strength, and p for evidence.",
            confronts="small-p-is-strong",
        ),
        Step(
            "Look at smoking and exercise",
            {"data": "smoking"},
            "p = 0.483, but that does not show that they are unrelated: there are only 11 heavy "
            "smokers. Slide **Multiply every count by** to 3, and the very same shares give "
            "p = 0.011.",
            confronts="large-p-is-independent",
        ),
        Step(
            "Leave the totals in by mistake",
            {"data": "smoking", "counts": _WITH_TOTALS},
            "χ² is still 5.49, but the df have doubled to 12, and p is wrong: 0.940. Under **Edit "
            "the table**, remove the last row and the last column.",
            confronts="df-counts-everything",
        ),
    ],
    maths=_maths,
    script=_script,
)
