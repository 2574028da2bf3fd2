"""What goes with the Groups view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_upright
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import chance, level, plain, tex
from pages.anova.groups import Comparing, comparing


def _f_with_less_noise(s: Comparing) -> Answer:
    return Answer(
        s.summary.test().f,
        "The variance between the classes is unchanged. Half the SD is a **quarter** of the "
        "variance within them, so F is four times as large. The same gaps are far more convincing.",
    )


def _mark_f(figure: Figure, s: Comparing, guess: float) -> None:
    panel, length = figure.panels[1], guess * s.summary.test().residual_ms
    guess_upright(panel, length, f"your guess: {plain(guess)} ×", height=0.27)


def _maths(s: Comparing) -> str:
    test, k = s.summary.test(), s.summary.sizes.size
    return rf"""
In a **one-way ANOVA** (analysis of variance), one label sorts the values into groups.
There are $k = {k}$ groups and $N = {tex(s.summary.sizes.sum(), 1)}$ values. Group $i$ has $n_i$
values and mean $\bar y_i$, and the mean of all is $\bar y$. The squared distances from $\bar y$
add up to two **sums of squares**:

$$
SS_B = \sum_i n_i (\bar y_i - \bar y)^2 = {tex(test.ss)}
$$

$$
SS_W = \sum_i \sum_j (y_{{ij}} - \bar y_i)^2 = {tex(test.residual_ss)}
$$

Dividing each by its **degrees of freedom** gives a variance, or **mean square**. If the true means
are equal, both estimate the variance of the noise. If not, the one between tends to be larger.

$$
F = \frac{{SS_B / (k - 1)}}{{SS_W / (N - k)}} = \frac{{{tex(test.ms)}}}{{{tex(test.residual_ms)}}}
= {tex(test.f)}
$$

With equal true means, the chance of an $F$ this large on {test.df} and {test.residual_df:,} degrees
of freedom is {chance(test.p_value)}: that is $p$. It mixes the size of the gaps with the amount of
data. The size alone, which a small sample tends to overstate, is

$$
\eta^2 = \frac{{SS_B}}{{SS_B + SS_W}} = {tex(test.eta_squared)}
$$

**Tukey's** {level(s.level / 100)} intervals use $q = {tex(s.pairs.critical)}$, from the
distribution of the widest gap among $k$ means. With unequal sizes they are slightly cautious.

$$
\bar y_j - \bar y_i \pm q
\sqrt{{\tfrac{{SS_W}}{{2(N - k)}} \left(\tfrac1{{n_i}} + \tfrac1{{n_j}}\right)}}
$$

**Both assume** independent values, with normal noise of the same SD in every group. Near the
cut-off they can disagree, since F weighs all the gaps and Tukey one at a time.

**They fail** if values are linked, as pupils who share a teacher may be, and if both spreads and
sizes are unequal: see Luck alone. A difference shows a cause only if the groups were assigned at
random.
"""


def _script(s: Comparing) -> str:
    listed = ", ".join(array_code(group) for group in s.sample.groups)
    has_welch = s.show == "test" and not s.made_up and s.summary.squares.all()
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"groups = [{listed}]",
        """
        sizes, means = np.array([len(g) for g in groups]), np.array([g.mean() for g in groups])
        k, df = len(groups), sizes.sum() - len(groups)
        between = sizes @ (means - np.concatenate(groups).mean()) ** 2
        within = sum(((g - g.mean()) ** 2).sum() for g in groups)
        f = (between / (k - 1)) / (within / df)
        results = {
            "ms_between": between / (k - 1),
            "ms_within": within / df,
            "f": f,
            "p": stats.f.sf(f, k - 1, df),
            "eta_squared": between / (between + within),
        }
        """,
        """
        # Welch's test weighs each mean by its own precision.
        weights = sizes / np.array([g.var(ddof=1) for g in groups])
        doubt = ((1 - weights / weights.sum()) ** 2 / (sizes - 1)).sum() / (k**2 - 1)
        spread = weights @ (means - np.average(means, weights=weights)) ** 2 / (k - 1)
        results["f_welch"] = spread / (1 + 2 * (k - 2) * doubt)
        results["p_welch"] = stats.f.sf(results["f_welch"], k - 1, 1 / (3 * doubt))
        """
        * bool(has_welch),
        f"""
        q = stats.studentized_range.ppf({s.level / 100:g}, k, df)
        for i, j in {s.pairs.pairs[s.pairs_shown].tolist()}:
            gap, pair = means[j] - means[i], f"{{j + 1}}_minus_{{i + 1}}"
            scale = np.sqrt(within / df / 2 * (1 / sizes[i] + 1 / sizes[j]))
            results["gap_" + pair] = gap
            results["low_" + pair], results["high_" + pair] = gap - q * scale, gap + q * scale
            # SciPy's tail is only accurate down to about 1e-10.
            results["tukey_p_" + pair] = stats.studentized_range.sf(abs(gap) / scale, k, df)
        """
        * (s.show == "pairs"),
    )


VIEW = View(
    slug="groups",
    title="Groups",
    hint=lambda s: (
        "Drag a class's mean ↕ up and down. One-way ANOVA compares two kinds of variation."
        if s.made_up
        else "The F test asks whether any groups differ. Pairs shows which, and by how much."
    ),
    settings=Comparing,
    draw=comparing,
    examples={
        "The F test and its table": {"show": "test"},
        "Wide gaps, lost in noise": {"a": 42, "c": 58, "sd": 10, "n": 4, "show": "test"},
        "F finds a difference, but no pair does": {"a": 49, "b": 49, "c": 56.5, "show": "pairs"},
        "Real data: penguins' mass by species": {"data": "penguins", "show": "pairs"},
        "Real data: irises' sepals": {"data": "iris"},
        "Real data: bills by day of the week": {"data": "tips"},
        "Real data: life expectancy by continent": {"data": "countries", "show": "pairs"},
    },
    prediction=Prediction(
        id="anova-half-the-spread",
        prompt=(
            "The classes open with F = 5.4. Keep their means, and **halve** the spread within "
            "each class, from 7 to 3.5. What will F be?"
        ),
        label="F",
        scale=(0, 30, 0.5),
        settings={"sd": 3.5},
        answer=_f_with_less_noise,
        mark=_mark_f,
        confronts="gaps-alone",
    ),
    steps=[
        Step(
            "Drown the same gaps in noise",
            {"sd": 10},
            "The means have not moved, and neither has the **between** bar. But the **within** bar "
            "has doubled, F has halved, and luck could now explain the gaps.",
            confronts="gaps-alone",
        ),
        Step(
            "Take tiny gaps and big classes",
            {"a": 49, "b": 50, "c": 51, "sd": 4, "n": 100, "show": "test"},
            "Here p is 0.002, yet the gaps are a point or two and make up only 4% of the "
            "variation. A small p says that a difference is **detectable**, not that it is large.",
            confronts="small-p-big-effect",
        ),
        Step(
            "Ask which classes differ",
            {"a": 48, "b": 49, "c": 60, "show": "pairs"},
            "F says only that the means are not all equal. Tukey's intervals show that C is above "
            "both the others, and leave A against B open. Drag B up until it parts from A.",
            confronts="all-differ",
        ),
        Step(
            "Keep only three pupils a class",
            {"n": 3, "show": "pairs"},
            "Now p is 0.28. That does not make the classes equal: the interval for C − A runs "
            "from about −8 to +28 points. So few pupils cannot rule out even a huge gap.",
            confronts="large-p-equal",
        ),
    ],
    maths=_maths,
    script=_script,
)
