"""View 1 as a script."""

from components.export import array_code, code
from pages.ab.experiment import Amounts, Analyse
from pages.ab.findings import findings_of

_LIFT = """
def wilson(k, n):  # The lower limit, the rate and the upper limit.
    z = stats.norm.isf((1 - level) / 2)
    centre, margin = k + z**2 / 2, z * np.sqrt(k * (n - k) / n + z**2 / 4)
    return np.array([(centre - margin) / (n + z**2), k / n, (centre + margin) / (n + z**2)])


def newcombe(a, b):  # B - A, and the ends of its interval.
    below, above = np.hypot(np.diff(b), np.diff(a)[::-1])
    return b[1] - a[1] + np.array([0, -below, above])


a, b = wilson(k_a, n_a), wilson(k_b, n_b)
results = dict(zip(["lift", "low", "high"], 100 * newcombe(a, b)))  # Percentage points.
"""
_RELATIVE_LIFT = """
per_cent = 100 * np.expm1(newcombe(np.log(a), np.log(b)))
results |= zip(["relative_lift", "relative_low", "relative_high"], per_cent)
"""
_Z_TEST = """
pooled = (k_a + k_b) / (n_a + n_b)
z = (k_b / n_b - k_a / n_a) / np.sqrt(pooled * (1 - pooled) * (1 / n_a + 1 / n_b))
results |= {"z": z, "p": 2 * stats.norm.sf(abs(z))}
"""
_BAYES = """
def chance_above(x, y):  # P(X > Y) for two Beta distributions.
    if stats.beta.var(*x) < stats.beta.var(*y):
        return 1 - chance_above(y, x)
    above = lambda u: special.betaincc(*x, special.betaincinv(*y, u))
    return integrate.quad(above, 0, 1, epsabs=1e-11, epsrel=1e-11, limit=200)[0]


post_a, post_b = 1.0 + np.array([[k_a, n_a - k_a], [k_b, n_b - k_b]])  # From flat priors.
results["chance_b_better"] = chance_above(post_b, post_a)
results["expected_loss"] = 100 * (  # E[A; A > B] - E[B; A > B], in points.
    stats.beta.mean(*post_a) * chance_above(post_a + [1, 0], post_b)
    - stats.beta.mean(*post_b) * chance_above(post_a, post_b + [1, 0])
)
"""
_T_TEST = """
n_a, n_b = a.size, b.size
test = stats.ttest_ind(b - a.mean(), a - a.mean(), equal_var=equal_sds)
low, high = test.confidence_interval(level)
lift = (low + high) / 2
pooled_sd = np.sqrt((n_a * a.var() + n_b * b.var()) / (n_a + n_b - 2))
results = {"lift": lift, "low": low, "high": high, "cohens_d": lift / pooled_sd}
results |= {"t": test.statistic, "df": test.df, "p": test.pvalue}
"""
_RELATIVE_MEANS = """
se_of_log = np.hypot(stats.sem(a) / a.mean(), stats.sem(b) / b.mean())
margin = stats.t.isf((1 - level) / 2, test.df) * se_of_log
per_cent = 100 * np.expm1(np.log1p(lift / a.mean()) + np.array([0, -margin, margin]))
results |= zip(["relative_lift", "relative_low", "relative_high"], per_cent)
"""


def script(s: Analyse) -> str:
    groups, found = s.groups, findings_of(s)
    modules = "integrate, special, stats" if found.bayes else "stats"
    if isinstance(groups, Amounts):
        steps = [
            f"a = {array_code(groups.a)}\nb = {array_code(groups.b)}",
            f"level, equal_sds = {s.confidence}, {s.pooled}",
            _T_TEST,
            _RELATIVE_MEANS if found.relative else "",
        ]
    else:
        steps = [
            f"k_a, n_a = {groups.a.conversions}, {groups.a.visitors}  # Conversions, visitors.\n"
            f"k_b, n_b = {groups.b.conversions}, {groups.b.visitors}\nlevel = {s.confidence}",
            _LIFT,
            _RELATIVE_LIFT if found.relative else "",
            _Z_TEST if found.test else "",
            _BAYES if found.bayes else "",
        ]
    split = f"""
        planned = (n_a + n_b) * np.array([{100 - s.split}, {s.split}]) / 100
        results["p_split"] = stats.chisquare([n_a, n_b], planned).pvalue
    """
    imports = f"import numpy as np\nfrom scipy import {modules}"
    return code(imports, *steps, split.rstrip() if s.checks_split else "")
