"""The controls of the Repeat view, and the experiment that they name."""

from dataclasses import replace

from components.controls import Choice, Draws, Seed, Slider, Switch
from components.data.builtin import built_in
from components.figures import Axis
from components.wording import (
    plain,
)
from pages.regression.flaws import flawed, strength_slider
from pages.regression.repeat_figure import Backdrop
from pages.regression.sample import SIMULATED_X, STUDY, Modelled, level_slider
from stats_engine.linear_model import WIDTH, LinearModel, evenly_spaced
from stats_engine.regression import regress
from stats_engine.repeated_fits import Experiment

_BROKEN = {
    "none": "None: all four hold",
    "curve": "A straight line (it bends)",
    "dependence": "Independence (linked noise)",
    "fan": "Equal spread (it fans out)",
    "skew": "Normality (noise is skewed)",
}
_SHOWN = {
    "slopes": "The fitted slopes",
    "intervals": "The slope's intervals",
    "bands": "Each band's coverage",
    "rivals": "Rivals to least squares",
}


class Repeat(Modelled):
    leading = ("n",)
    n = Modelled.n
    # The study's hours are lopsided, so with a bend no one slope would be the true one.
    broken = Choice(
        "Broken assumption",
        lambda s: {"none": _BROKEN["none"]} if s.study else _BROKEN,
        when=lambda s: s.simulated,
        resets_on=("study",),
    )
    strength = strength_slider(when=lambda s: s.broken != "none")
    draws = Draws("Draw more samples", default=1000, most=20_000)
    show = Choice(
        "Show",
        _SHOWN,
        default=lambda s: "slopes" if s.broken in ("none", "dependence") else "bands",
        place=lambda s: "main" if s.study or s.broken != "none" else "more",
    )
    at = Slider("Check the bands at x", 0.0, WIDTH, default=9.0, step=0.1, place="more")
    level = level_slider("more")
    study = Switch(
        "Repeat the study-hours experiment", place=lambda s: "main" if s.study else "more"
    )
    seed = Seed("New samples", default=2)

    @property
    def simulated(self) -> bool:
        return not self.study

    @property
    def flaw(self) -> str:
        return self.broken if self.strength else "none"


def model_of(s: Repeat) -> LinearModel:
    return flawed(STUDY if s.study else s.true_line(), s.broken, s.strength)


def experiment_of(s: Repeat) -> Experiment:
    x = sorted(built_in("study").columns["hours"].values) if s.study else evenly_spaced(s.n)
    return Experiment(model_of(s), x, rng=s.seed)


def backdrop_of(s: Repeat) -> Backdrop:
    if not s.study:
        return Backdrop(SIMULATED_X, Axis("Response y", 10, 88, ticks=_ticks(25, 50, 75)))
    hours, score = built_in("study").columns.values()
    in_hand = regress(hours.values, score.values, confidence=s.level / 100).slope
    up = Axis("Score (points)", 40, 110, ticks=_ticks(50, 75, 100))
    return Backdrop(replace(SIMULATED_X, title=hours.label), up, in_hand)


def _ticks(*values: float) -> dict[float, str]:
    """A shallow panel would otherwise get only one."""
    return {value: plain(value) for value in values}
