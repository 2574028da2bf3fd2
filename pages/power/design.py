"""What the views share: the study's design, its α, and how a rate is written."""

from typing import Literal, cast

from components.controls import Choice, Gesture, IntSlider, LogSlider, Settings, Slider
from components.wording import counted, percent
from stats_engine.power import Design
from stats_engine.studies import Study

EFFECT_HELP = (
    "Cohen's d: the true gap divided by the SD of single values, or for pairs by the SD of their "
    "differences. A gap of 5 points on a test with an SD of 10 is d = 0.5."
)
SIZE_LABELS = {"two_sample": "People in each group", "one_sample": "People", "paired": "Pairs"}


class AlphaSlider(LogSlider):
    """Its handles are the critical values, on an axis of t."""

    def after(self, gesture: Gesture, settings: Settings) -> float:
        if not isinstance(settings, Sized):
            raise ValueError("alpha takes no gestures here")
        low, high = self.bounds(settings)
        p = float(settings.study.p_values(gesture.path[-1][0]))
        return min(max(float(f"{p:.2g}"), low), high)


class Levelled(Settings):
    alpha_is_main = True
    alpha = AlphaSlider(
        "False-alarm rate α",
        0.0001,
        0.3,
        default=0.05,
        help="The significance level: a study is significant if its p is at most α.",
        place=lambda s: "main" if s.alpha_is_main else "more",
    )


class Designed(Levelled):
    design = Choice(
        "Design",
        {"two_sample": "Two groups", "one_sample": "One mean", "paired": "Pairs"},
        place="more",
    )
    sides = Choice(
        "Alternative",
        {"2": "An effect either way (two-sided)", "1": "An effect above 0 (one-sided)"},
        help="What you set out to find. Choose it before you see the data.",
        place="more",
    )

    def study_of(self, d: float, n: int) -> Study:
        return Study(d, n, cast(Design, self.design), cast(Literal[1, 2], int(self.sides)))

    def size(self, n: int) -> str:
        if self.design == "paired":
            return counted(n, "pair")
        return f"{n:,} people" + " a group" * (self.design == "two_sample")

    @property
    def power_code(self) -> str:
        """A script's function for the exact power."""
        far_side = " + stats.nct.sf(critical, df, -shift)" * (self.sides == "2")
        return f"""
        alpha, groups, sides = {self.alpha}, {self.groups}, {self.sides}

        def power(d, n, alpha=alpha):
            df, shift = groups * (n - 1), d * np.sqrt(n / groups)
            critical = stats.t.isf(alpha / sides, df)
            return stats.nct.sf(critical, df, shift){far_side}
        """

    @property
    def groups(self) -> int:
        return 2 if self.design == "two_sample" else 1


class Sized(Designed):
    d = Slider("True effect d, in SDs", 0.0, 1.5, default=0.5, step=0.05, help=EFFECT_HELP)
    n = IntSlider(lambda s: SIZE_LABELS[s.design], 3, 200, default=50, log=True)

    @property
    def study(self) -> Study:
        return self.study_of(self.d, self.n)


def rate(share: float) -> str:
    """A rate is never quite 0 or 100%, though a float may say so."""
    if share < 1e-4 * (1 - 1e-9):
        return "under 0.01%"
    return "over 99.99%" if share > 0.9999 else percent(share, 4)
