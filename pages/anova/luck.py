"""Luck alone: what F does when the true means are equal, and how often each method cries wolf."""

from collections.abc import Iterator

import numpy as np

from components.controls import Draws, IntSlider, LogSlider, Seed, Settings, Slider
from components.figures import Axis, Colour, Figure, Pile
from components.figures.drop import draw_falling
from components.figures.figure import Box
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, counted, number, percent_with_error, sentences
from pages.anova import marks
from stats_engine import Estimate
from stats_engine.anova import critical_f
from stats_engine.anova_experiments import MOST_GROUPS, MOST_IN_A_GROUP, OneWayExperiments, Verdicts
from stats_engine.normal_relatives import F
from stats_engine.results import Array
from stats_engine.simulation import simulated_share

METHODS = {
    "f": "F test",
    "welch": "Welch's F",
    "tukey": "Tukey: any pair",
    "t": "t tests: any pair",
}
FEWEST_TO_JUDGE = 20
_TINY = 6
_F = Axis("F", 0, 8)
# The groups share out one fixed axis, since a picture whose axes stay is far quicker to draw.
_GROUPS = Axis("Group A, B, …", 0, 1, ticks={0: " "})
_ALARMS = Axis("", 0, 0.85, ticks={share / 100: f"{share}%" for share in (5, 25, 50, 75)})
_VALUES = Axis("Value", -4.5, 4.5, ticks={-3: "−3", 0: "0", 3: "3"})
_SIDE, _FOOT = 0.4, 0.6


class Luck(Settings):
    groups = IntSlider("Number of groups", 2, MOST_GROUPS, default=3)
    ratio = LogSlider("SD of group A (the others have 1)", 0.2, 4.0, default=1.0)
    draws = Draws("Run more experiments", default=1000, most=20_000)
    size_a = IntSlider("Size of group A", 3, MOST_IN_A_GROUP, default=15, place="more")
    size = IntSlider("Size of each other group", 3, MOST_IN_A_GROUP, default=15, place="more")
    gap = Slider(
        "True mean of group A (the others have 0)", 0.0, 2.0, default=0.0, step=0.05, place="more"
    )
    seed = Seed("New samples", default=2)

    @property
    def experiments(self) -> OneWayExperiments:
        others = self.groups - 1
        means, sds = [self.gap, *[0] * others], [self.ratio, *[1] * others]
        return OneWayExperiments(means, sds, [self.size_a, *[self.size] * others], rng=self.seed)

    @property
    def pairs(self) -> int:
        return self.groups * (self.groups - 1) // 2


def rates_of(verdicts: Verdicts) -> dict[str, Estimate]:
    if verdicts.f.size < FEWEST_TO_JUDGE:
        return {}
    return {name: simulated_share(verdicts.found[name]) for name in METHODS}


def luck(s: Luck) -> Iterator[Scene]:
    experiments = s.experiments
    for verdicts in experiments.accumulate(s.draws):
        figure, made, rates = Figure(), verdicts.f.size, rates_of(verdicts)
        foot = _FOOT if rates else 1
        _draw_latest(
            figure, experiments, experiments[made - 1] if made else [], (0, _SIDE, 0, foot)
        )
        beyond = _draw_pile(figure, experiments, verdicts, s.moment, (_SIDE, 1, 0, foot))
        if rates:
            _draw_rates(figure, s, rates, (0, 1, foot, 1))
        keys = [Key("Experiments", f"{made:,}", Colour.SIMULATED)]
        if made:
            keys.append(Key("Latest F", number(verdicts.f[-1]), Colour.SAMPLE))
        if rates:
            label, colour = ("power", Colour.TRUTH) if s.gap else ("false alarms", Colour.EXTREME)
            keys.append(Key(f"F test's {label}", percent_with_error(rates["f"]), colour))
        note = sentences(
            made < s.draws and f"Showing the first {made:,} of {s.draws:,}; the rest follow.",
            "Every test is at the 5% level. Welch's F allows unequal spreads.",
            s.ratio > 1 and "A value beyond the axis is drawn at its edge.",
            rates and MONTE_CARLO,
            beyond and f"Off the chart, but still counted: {counted(beyond, 'value')} of F.",
        )
        numbers = {f"found_by_{name}": rate for name, rate in rates.items()}
        yield Scene(figure, _reading(s, rates), keys, numbers, note, made / s.draws if made else 1)


def _draw_latest(figure: Figure, truth: OneWayExperiments, groups: list[Array], box: Box) -> None:
    panel, k = figure.panel(_GROUPS, _VALUES, title="Latest sample", box=box), truth.sizes.size
    middles = (np.arange(k) + 0.5) / k

    def strokes(heights: Array, width: float, colour: Colour, weight: float) -> None:
        ends = middles - width / k / 2, middles + width / k / 2
        panel.segments(ends, (heights, heights), colour, width=weight)

    strokes(truth.means, 1, Colour.TRUTH, 2)
    if groups:
        x, y, _ = marks.spread_out(groups, 0.5)
        size = 6 if k < 6 else 4
        panel.points((x + 0.5) / k, np.clip(y, -4.4, 4.4), Colour.SAMPLE.faded(0.6), size=size)
        strokes(np.array([group.mean() for group in groups]), 0.66, Colour.THEORY, 3)
    panel.label(1, _VALUES.high, "— true means", Colour.TRUTH, "left")


def _draw_rates(figure: Figure, s: Luck, rates: dict[str, Estimate], box: Box) -> None:
    title = (
        "How often the difference is found" if s.gap else "False alarms (dashed: the promised 5%)"
    )
    axes = marks.RATES if s.gap else _ALARMS, marks.row_axis(list(METHODS.values()))
    marks.draw_rates(figure.panel(*axes, title=title, box=box), [*rates.values()], alarms=not s.gap)


def _draw_pile(
    figure: Figure, experiments: OneWayExperiments, verdicts: Verdicts, moment: float, box: Box
) -> int:
    panel = figure.panel(_F, title="F from every experiment", box=box)
    landed = verdicts.f.size - (moment < 1)
    pile = Pile(panel, verdicts.f[:landed], spread=0.45)
    found = Colour.TRUTH if experiments.means.any() else Colour.EXTREME
    pile.draw(extreme=verdicts.found["f"][:landed], extreme_colour=found)
    if landed >= FEWEST_TO_JUDGE:
        x = np.linspace(0.02, _F.high, 160)
        panel.line(x, pile.height(F(*experiments.df).density(x)), Colour.THEORY)
        panel.label(_F.high, 0.92, "curve: equal means and SDs", Colour.THEORY, "left")
    critical = critical_f(*experiments.df)
    panel.segments((critical, critical), (0, 0.55), found, width=1.5, dash="dot")
    panel.label(critical, 0.5, "p ≤ 0.05 →", found, "right")
    if landed < verdicts.f.size:
        draw_falling(pile, verdicts.f[-1], moment)
    return pile.beyond


def _reading(s: Luck, rates: dict[str, Estimate]) -> str:
    if not rates:
        return (
            "Each experiment draws new groups, and its F becomes one dot. Sample means differ "
            "even when the true means do not. Run more experiments to see by how much."
        )
    f, welch, tukey, t = (f"{rates[name].value:.1%}" for name in METHODS)
    if s.gap:
        return (
            f"Group A really differs, and the F test notices in {f} of experiments: that is its "
            f"power. Welch's F, which does not pool the spreads, notices in {welch}. Whenever a "
            "test misses, a large p hides a real difference."
        )
    found = f"The true means are equal, yet the F test finds a difference in {f} of experiments"
    excess = rates["welch"].value - marks.ALPHA
    if s.ratio == 1 and min(s.size, s.size_a) <= _TINY and excess > 3 * rates["welch"].error:
        return (
            f"{found}, and Welch's F in {welch}; both promise 5%. Welch's needs each group's own "
            "SD, and groups this small say too little about their SDs."
        )
    if s.ratio != 1:
        return (
            f"{found}. It pools the groups' spreads, so with unequal ones it need not keep to 5%, "
            f"least of all if the sizes differ too (More settings). Welch's F does not pool "
            f"them: {welch}."
        )
    if s.groups == 2:
        return f"{found}; it promises 5%. With two groups it is the pooled t test, and F = t²."
    return (
        f"{found}; it promises 5%. A t test for each of the {s.pairs} pairs gives luck {s.pairs} "
        f"chances, and raises a false alarm in {t}. Tukey's method allows for that: {tukey}."
    )
