"""What goes with the Shapes view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import interval, level, p_text, plain, tex
from pages.correlation.coefficient import r_tex
from pages.correlation.pairs import points_code
from pages.correlation.ranks import Ranking, both, ranking
from stats_engine.correlation import MOST_ENUMERATED, rectangles
from stats_engine.mvn import bivariate

_ARCH = {"pattern": "arch", "amount": 100, "noise": 0}


def _hint(s: Ranking) -> str:
    if s.simulated:
        return "Slide, and compare the values with their ranks. Then try another pattern."
    return "Drag a point on the left, and watch its rank on the right."


def _arch_r(s: Ranking) -> Answer:
    return Answer(
        both(s)["pearson"].r,
        "The rising half and the falling half cancel exactly. A correlation of 0 rules out a "
        "straight-line trend, not a link: here x fixes y completely.",
    )


def _mark_line(figure: Figure, s: Ranking, guess: float) -> None:
    panel, boxes = figure.panels[0], rectangles(s.scatter.x, s.scatter.y)
    normal, ends = bivariate(boxes.means, boxes.sds, guess), [panel.x.low, panel.x.high]
    panel.line(ends, [normal.given([0], [x]).mean[0] for x in ends], Colour.GUESS, width=3)
    x, y = boxes.means
    panel.label(x, y - boxes.sds[1] / 2, f"line if r = {plain(guess)}", Colour.GUESS, "below")


def _maths(s: Ranking) -> str:
    straight, ranked = both(s).values()
    test = "These points lie exactly on a line, so there is no scatter to test against."
    if straight.t is not None and straight.p_value is not None:
        test = rf"""
$$
t = r \sqrt{{\frac{{n - 2}}{{1 - r^2}}}} = {tex(straight.t)}
$$

On $n - 2 = {straight.n - 2}$ degrees of freedom, that gives a two-sided
{p_text(straight.p_value)}."""
    ends = f"Here that is {interval(*straight.interval)}." if straight.interval else ""
    return rf"""
**Pearson's** $r = {r_tex(straight.r)}$ is tested against no correlation by the t test of the
regression slope. {test}

Its {level(s.level / 100)} interval is worked out on Fisher's scale, with the normal critical value
$z^*$, so it is lopsided and stays between −1 and 1:

$$
\tanh\left(\operatorname{{artanh}} r \pm \frac{{z^*}}{{\sqrt{{n - 3}}}}\right)
$$

{ends}

**Spearman's** $r_s = {r_tex(ranked.r)}$ is Pearson's $r$ of the ranks; tied values share their mean
rank. With up to {MOST_ENUMERATED} points its p is exact: the share of all $n!$ pairings of the
ranks that are as far from 0. With more, the same t test is an approximation. Its interval's margin
on Fisher's scale is $\sqrt{{1 + r_s^2 / 2}}$ times as wide.

**They assume** that each pair is drawn independently of the others. Pearson's interval also assumes
a [bivariate normal](mvn) population, which none of the simulated patterns here is.

**They fail** to see a pattern that rises and falls. Independence makes both 0 in the population,
but 0 does not show independence, unless $x$ and $y$ are jointly normal.
"""


def _script(s: Ranking) -> str:
    header, results = points_code(s, "from scipy import stats\n"), both(s)
    blocks = [
        f"""
        n, z = len(x), stats.norm.ppf({(1 + s.level / 100) / 2})
        pearson, spearman = stats.pearsonr(x, y), stats.spearmanr(x, y)
        results = {{"pearson": pearson.statistic, "spearman": spearman.statistic}}
        """
    ]
    for name, inflation in ("pearson", "1"), ("spearman", "(1 + r**2 / 2)"):
        result = results[name]
        if result.interval:
            blocks.append(f"""
            r = {name}.statistic
            margin = z * np.sqrt({inflation} / (n - 3))
            results["{name}_low"] = np.tanh(np.arctanh(r) - margin)
            results["{name}_high"] = np.tanh(np.arctanh(r) + margin)
            """)
        if result.p_exact is not None:
            blocks.append("""
            across = stats.rankdata(x) - (n + 1) / 2
            results["p_spearman"] = stats.permutation_test(
                (stats.rankdata(y),),
                lambda ranks, axis: np.abs(ranks @ across),
                permutation_type="pairings",
                n_resamples=np.inf,  # Every pairing of the ranks.
                alternative="greater",
            ).pvalue
            """)
        elif result.t is not None:
            blocks.append(f'results["p_{name}"] = {name}.pvalue')
    return code(header, *blocks)


VIEW = View(
    slug="shapes",
    title="Shapes",
    hint=_hint,
    settings=Ranking,
    draw=ranking,
    examples={
        "Powers of 3": {"data": "powers"},
        "A noisy arch": {"pattern": "arch", "amount": 100},
        "One outlier": {"pattern": "outlier", "amount": 100},
        "Real data: wealth and life expectancy": {"data": "countries"},
        "Real data: bills and tips": {"data": "tips"},
        "Real data: three species of iris, mixed": {"data": "iris"},
    },
    prediction=Prediction(
        id="correlation-arch",
        prompt=(
            "A ball is thrown up and caught again. Its height y is measured at 40 even steps, "
            "without error, so the time x tells you y **exactly**. What is their correlation?"
        ),
        label="Correlation r",
        scale=(-1, 1, 0.05),
        settings=_ARCH,
        answer=_arch_r,
        mark=_mark_line,
        confronts="zero-is-independent",
    ),
    steps=[
        Step(
            "Rise, but not in a line",
            {"data": "powers"},
            "Each value is higher than the last, so the ranks agree perfectly and Spearman's "
            "coefficient is 1. Pearson's is only 0.79, because it asks for a **straight** line.",
            confronts="r-is-monotonic",
        ),
        Step(
            "Rise, then fall",
            {"pattern": "arch", "amount": 100},
            "Both coefficients are near 0, and both p-values are large. Yet x says a great deal "
            "about y. A test that finds no correlation has not found independence.",
            confronts="zero-is-independent",
        ),
        Step(
            "Let one point decide",
            {"pattern": "outlier", "amount": 100},
            "Thirty-nine unrelated points and one far away give r = 0.86, with a tiny p. Among the "
            "ranks it is just one point in a corner. Double-tap it to remove it.",
            confronts="outliers-wash-out",
        ),
        Step(
            "Mix two groups",
            {"pattern": "groups", "amount": 100},
            "Within each group y falls as x rises, yet r = 0.85. Whatever sets the groups apart "
            "makes this correlation, and ranks do not remove it.",
            confronts="r-is-cause",
        ),
        Step(
            "Look only at the top",
            {"pattern": "range", "amount": 100},
            "Keep the top quarter of x, as a college does with entrance marks, and r falls from "
            "0.86 to 0.40. The rule that links x and y has not changed: r also depends on who is "
            "in the sample.",
        ),
    ],
    maths=_maths,
    script=_script,
)
