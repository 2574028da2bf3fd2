"""What goes with the Luck alone view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent_with_error, tex
from pages.anova.luck import FEWEST_TO_JUDGE, Luck, luck, rates_of
from pages.anova.marks import mark_rate
from stats_engine.anova import critical_f

_SMALL_AND_NOISY = {"ratio": 3, "size_a": 6, "size": 30}
_LARGE_AND_NOISY = {"ratio": 3, "size_a": 30, "size": 6}


def _alarms_from_t_tests(s: Luck) -> Answer:
    *_, verdicts = s.experiments.accumulate(s.draws)
    rate = rates_of(verdicts)["t"]
    return Answer(
        100 * rate.value,
        f"It happened in {percent_with_error(rate)} of these experiments. Each test keeps to 5%, "
        f"but luck has {s.pairs} chances. One F test, or Tukey's method, keeps the whole "
        "experiment to 5%.",
    )


def _maths(s: Luck) -> str:
    between, within = s.experiments.df
    return rf"""
Suppose that all $k$ groups are normal, with one mean and one variance $\sigma^2$. A mean of $n$
values then has variance $\sigma^2/n$, so $n$ times the variance of the means estimates $\sigma^2$.
So does the variance within the groups, independently. Their ratio follows the **F distribution**,
here on {between} and {within} degrees of freedom:

$$
P(F \ge {tex(critical_f(between, within))}) = 0.05
$$

Real gaps add to the top of the ratio and not to the bottom, so only a large $F$ counts against
equal means, whichever way the gaps run.

With $k = {s.groups}$ the number of pairs is $k(k-1)/2 = {s.pairs}$. Here each t test uses the
variance pooled over all the groups. The tests share their groups, so the chance of at least one
false alarm is no more than the $1 - 0.95^{{{s.pairs}}}$ of independent tests.

**Unequal spreads.** The pooled variance is mostly that of the large groups, while the mean of a
small group moves the most. If the small group is the noisy one, $F$ is too often large; if the
large group is, too seldom. **Welch's F** weighs each mean by $w_i = n_i / s_i^2$, and has fewer
degrees of freedom to allow for estimating each $s_i$:

$$
F_W \propto \sum_i w_i (\bar y_i - \bar y_w)^2
$$

**It fails too** with many tiny groups, whose SDs are too poorly known. Neither test survives
values that are not independent.
"""


def _script(s: Luck) -> str:
    if s.draws < FEWEST_TO_JUDGE:
        return "results = {}  # Run more experiments to get rates.\n"
    truth = s.experiments
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        rng, experiments = np.random.default_rng({s.seed}), {s.draws}
        true_means, sds = {truth.means.tolist()}, {truth.sds.tolist()}
        n = np.array({truth.sizes.tolist()})
        """,
        """
        k, df = len(n), n.sum() - len(n)
        groups = [rng.normal(m, sd, (experiments, size)) for m, sd, size in zip(true_means, sds, n)]
        means = np.column_stack([g.mean(axis=1) for g in groups])
        variances = np.column_stack([g.var(axis=1, ddof=1) for g in groups])
        pooled = variances @ (n - 1) / df

        i, j = np.triu_indices(k, 1)
        errors = np.sqrt(np.outer(pooled, 1 / n[i] + 1 / n[j]))
        largest_t = (abs(means[:, i] - means[:, j]) / errors).max(axis=1)

        weights = n / variances
        shares = weights / weights.sum(axis=1, keepdims=True)
        centre = (shares * means).sum(axis=1, keepdims=True)
        doubt = ((1 - shares) ** 2 / (n - 1)).sum(axis=1) / (k**2 - 1)
        welch = (weights * (means - centre) ** 2).sum(axis=1) / (k - 1) / (1 + 2 * (k - 2) * doubt)

        q = stats.studentized_range.ppf(0.95, k, df)
        results = {
            "found_by_f": np.mean(stats.f_oneway(*groups, axis=1).pvalue <= 0.05),
            "found_by_welch": np.mean(stats.f.sf(welch, k - 1, 1 / (3 * doubt)) <= 0.05),
            "found_by_tukey": np.mean(largest_t >= q / np.sqrt(2)),
            "found_by_t": np.mean(largest_t >= stats.t.ppf(0.975, df)),
        }
        """,
    )


VIEW = View(
    slug="luck",
    title="Luck alone",
    hint="Add groups, or make group A noisier. Which methods keep their false alarms to 5%?",
    settings=Luck,
    draw=luck,
    examples={
        "Ten equal groups": {"groups": 10},
        "A small, noisy group": _SMALL_AND_NOISY,
        "A large, noisy group": _LARGE_AND_NOISY,
        "Too little data for Welch": {"groups": 10, "size_a": 3, "size": 3},
        "A real difference": {"gap": 0.75},
    },
    prediction=Prediction(
        id="anova-many-t-tests",
        prompt=(
            "**Eight** groups have the same true mean. You run a t test at the 5% level on each "
            "of the 28 pairs. In what share of experiments is at least one test significant?"
        ),
        label="Experiments with a false alarm",
        scale=(0, 80, 1),
        unit="%",
        settings={"groups": 8},
        answer=_alarms_from_t_tests,
        mark=lambda figure, _, guess: mark_rate(figure, guess),
        confronts="many-t-tests",
    ),
    steps=[
        Step(
            "Run one experiment at a time",
            {"draws": 1},
            "The true means are equal, but the sample means are not, so F is not 0. Press **+1** "
            "a few times, then **+1,000**: F averages about 1, and passes the dotted line 1 time "
            "in 20.",
        ),
        Step(
            "Compare ten groups",
            {"groups": 10},
            "Among 45 t tests, at least one is significant in about 60% of experiments, with "
            "nothing to find. The F test and Tukey's method stay near 5%.",
            confronts="many-t-tests",
        ),
        Step(
            "Make a small group noisy",
            _SMALL_AND_NOISY,
            "The pile has left the curve, and about 30% of experiments raise a false alarm. The "
            "two large, quiet groups set the noise that A's mean is judged against. Welch's F "
            "stays near 5%.",
            confronts="spread-is-harmless",
        ),
        Step(
            "Make the large group noisy",
            _LARGE_AND_NOISY,
            "Now the F test almost never raises an alarm. That is no virtue: under **More "
            "settings**, give group A a true mean of 2, and Welch's F finds it far more often.",
            confronts="spread-is-harmless",
        ),
    ],
    maths=_maths,
    script=_script,
)
