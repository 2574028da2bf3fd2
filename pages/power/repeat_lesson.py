"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Figure
from components.figures.guess import guess_point
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.power.repeat import BINS, Repeat, repeat

_NO_EFFECT = {"d": 0, "draws": 10_000, "zoom": True}


def _last_bar(s: Repeat) -> Answer:
    return Answer(
        round(100 * s.study.p_shares(BINS)[-1], 6),
        "That is the same share as get p under 0.05. With no effect, p does not gather near 1 or "
        "near 0.5: every bar is equally likely.",
    )


def _mark_last_bar(figure: Figure, s: Repeat, guess: float) -> None:
    panel, at = figure.panels[-1], 1 - 0.5 / BINS
    guess_point(panel, at, guess / 100, f"your guess: {plain(guess)}%")


def _maths(s: Repeat) -> str:
    study = s.study
    return rf"""
A study is significant when $p \le \alpha$, so the share of p-values up to any $x$ is just the power
of a test at that level:

$$
P(p \le x) = \text{{power at }} \alpha = x
$$

That gives the exact outline. With no effect, the "power" is $\alpha$ itself, so $P(p \le x) = x$:
p is **uniform**, and each of the {BINS} bars expects 5% of the studies.

**The winner's curse.** A study measures the effect as $\hat d = t \times {tex(study.se)}$. To be
significant it must measure a size of at least

$$
{tex(study.critical(s.alpha))} \times {tex(study.se)} = {tex(study.critical(s.alpha) * study.se)}
$$

The truth is {s.d:g}. When the truth is below that hurdle, every significant study overstates it.
With high power nearly all studies pass, and picking the significant ones changes little. In very
small studies $\hat d$ also runs high on its own, because it divides by a shaky SD.

**It assumes** independent, normal values, and one planned test in each study.

**It fails** if a study tries several tests and reports the best. Its p is then not uniform with no
effect, but crowds towards 0.
"""


def _script(s: Repeat) -> str:
    alternative = f'alternative="{s.study.alternative}"'
    test = (
        f"stats.ttest_ind(x, rng.normal(0, 1, (runs, n)), axis=1, {alternative})"
        if s.groups == 2
        else f"stats.ttest_1samp(x, 0, axis=1, {alternative})"
    )
    simulation = f"""
        rng, runs = np.random.default_rng({s.seed}), {s.draws}
        x = rng.normal(d, 1, (runs, n))  # A row for each study.
        test = {test}
        significant = test.pvalue <= alpha
        results["significant"] = significant.mean()
        """
    sizes = """
        measured = test.statistic * np.sqrt(groups / n)
        results["size_if_significant"] = np.abs(measured[significant]).mean()
        """
    return code(
        "import numpy as np\nfrom scipy import stats",
        s.power_code,
        f'd, n = {s.d}, {s.n}\nresults = {{"power": power(d, n)}}',
        simulation if s.draws else "",
        sizes if s.can_average(s.draws) else "",
    )


VIEW = View(
    slug="repeat",
    title="Repeat",
    hint="One study, run again and again. Slide the effect to 0, and watch p.",
    settings=Repeat,
    draw=repeat,
    examples={
        "No effect: p is flat": _NO_EFFECT,
        "Too small a study": {"d": 0.2, "n": 20, "draws": 10_000},
        "80% power": {"n": 64},
        "One study at a time": {"draws": 1},
    },
    prediction=Prediction(
        id="power-flat-p",
        prompt=(
            "A treatment does **nothing at all**, and 10,000 teams each test it on 200 people a "
            "group. What share of them get a p-value **above 0.95**?"
        ),
        label="Share",
        scale=(0, 100, 1),
        unit="%",
        settings={"d": 0, "n": 200, "draws": 10_000},
        answer=_last_bar,
        mark=_mark_last_bar,
        confronts="no-effect-gives-large-p",
    ),
    steps=[
        Step(
            "Run ten identical studies",
            {"draws": 10},
            "Same effect, same size, and yet some are significant and some are not. Press **+1** "
            "and watch the latest p jump about. A repeat that fails need not be a contradiction.",
            confronts="p-repeats",
        ),
        Step(
            "Take the effect away",
            _NO_EFFECT,
            "The bars are level, at 5% each. The first is the false alarms. Slide the people up to "
            "200: the measured effects close in on 0, but the bars stay level.",
            confronts="no-effect-gives-large-p",
        ),
        Step(
            "Hunt a small effect with a small study",
            {"d": 0.2, "n": 20, "draws": 10_000},
            "Only luck gets a study past a dashed line, so the significant ones report about "
            "**four times** the true effect, and a few get its sign wrong: the winner's curse.",
            confronts="significant-is-accurate",
        ),
        Step(
            "Give the study enough people",
            {"n": 120},
            "Now 97% are significant, and their average is close to the true 0.5. High power makes "
            "a significant estimate honest as well as likely.",
        ),
    ],
    maths=_maths,
    script=_script,
)
