"""View 4: two populations with one mean. How often does shuffling cry wolf?"""

from collections.abc import Iterator

import numpy as np

from components.controls import Choice, IntSlider, LogSlider, Seed, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import percent_with_error, plain
from stats_engine import Estimate, populations
from stats_engine.permutation_level import SHUFFLES, null_p_values
from stats_engine.results import Array
from stats_engine.simulation import simulated_share

EXPERIMENTS = 4000
ALPHA = 0.05
TOTAL = 40
SHAPES = {"normal": populations.normal(), "skewed": populations.exponential()}
_BINS = 20
_P = Axis("p-value", 0, 1, ticks={0: "0", 0.5: "0.5", 1: "1"})
_SHARE = Axis("Share of experiments", 0, 0.5, percent=True)


class Alarms(Settings):
    ratio = LogSlider("Spread of A ÷ spread of B", 0.2, 5.0, default=1.0)
    n = IntSlider(f"Size of group A, out of {TOTAL}", 5, TOTAL // 2, default=8)
    shape = Choice("Shape", {"normal": "Normal", "skewed": "Skewed"}, buttons=True)
    seed = Seed("Run afresh")

    def p_values(self) -> Iterator[Array]:
        sizes = self.n, TOTAL - self.n
        return null_p_values(
            SHAPES[self.shape], *sizes, sd_ratio=self.ratio, experiments=EXPERIMENTS, rng=self.seed
        )


def alarms(s: Alarms) -> Iterator[Scene]:
    for p_values in s.p_values():
        by_gap, by_t = (simulated_share(column <= ALPHA) for column in p_values.T)
        figure = Figure()
        _draw_populations(s, figure)
        left = figure.panel(_P, _SHARE, title="Judged by the gap", box=(0, 0.55, 0.36, 1))
        plain_share = Axis("", _SHARE.low, _SHARE.high, ticks=False)
        right = figure.panel(_P, plain_share, title="By gap ÷ its SE", box=(0.55, 1, 0.36, 1))
        _draw_p_values(left, p_values[:, 0], by_gap)
        _draw_p_values(right, p_values[:, 1], by_t)
        right.label(1, 0.45, "dashes: the promised 5%", Colour.THEORY, "left")
        yield Scene(
            figure,
            reading=(
                "The two populations have the same mean, so every p ≤ 0.05 is a false alarm about "
                f"means. Judged by the gap, {percent_with_error(by_gap)} of {len(p_values):,} "
                f"experiments raise one. {_why(s)}"
            ),
            keys=[
                Key("False alarms, by the gap", percent_with_error(by_gap), Colour.EXTREME),
                Key("By the gap ÷ its SE", percent_with_error(by_t), Colour.EXTREME),
                Key("Promised", "5%", Colour.THEORY),
            ],
            numbers={"alarms_by_gap": by_gap, "alarms_by_t": by_t},
            note=(
                f"Each experiment draws {s.n} values from A and {TOTAL - s.n} from B, and shuffles "
                f"them {SHUFFLES} times. SE is each shuffle's own standard error; ± is the luck of "
                "the simulation."
            ),
            progress=len(p_values) / EXPERIMENTS,
        )


def _why(s: Alarms) -> str:
    if s.ratio == 1:
        return "With identical populations the true rate is 5%, whatever their shape."
    if 2 * s.n == TOTAL:
        return "The spreads differ, so 5% is no longer guaranteed, though equal sizes help."
    if s.ratio > 1:
        return (
            "The small group is the noisier one, so real gaps swing more widely than shuffled ones."
        )
    return "The small group is the quieter one, so real gaps swing less widely than shuffled ones."


def _draw_populations(s: Alarms, figure: Figure) -> None:
    """Each curve is scaled to one height, so that a wide one does not vanish."""
    population, x = SHAPES[s.shape], Axis("Value, in SDs of B from the shared mean", -9, 9)
    panel = figure.panel(x, title="The two populations", box=(0, 1, 0, 0.36))
    values = np.linspace(-8, 8, 321)
    heights = population.density(values)
    heights, values = 0.8 * heights / heights.max(), values - (population.mean or 0)
    panel.band(values, 0, heights, Colour.MUTED, opacity=0.3)
    panel.line(s.ratio * values, heights, Colour.TRUTH, width=2.5)
    panel.vline(0, Colour.TRUTH)
    panel.label(x.low, 0.85, f"line: A, SD {plain(s.ratio)}", Colour.TRUTH, "right")
    panel.label(x.high, 0.85, "shaded: B, SD 1", Colour.MUTED, "left")


def _draw_p_values(panel: Panel, p_values: Array, alarm: Estimate) -> None:
    bins = np.ceil(p_values * _BINS - 1e-9).astype(int) - 1  # p = 0.05 belongs to the first.
    shares = np.bincount(bins, minlength=_BINS) / p_values.size
    centres = (np.arange(_BINS) + 0.5) / _BINS
    panel.bars(centres[1:], shares[1:], 0.9 / _BINS, Colour.SIMULATED)
    panel.bars(centres[0], shares[0], 0.9 / _BINS, Colour.EXTREME, opacity=0.95)
    panel.hline(ALPHA, Colour.THEORY)
    text = f"false alarms: {alarm.value:.1%}"
    panel.label(ALPHA, max(alarm.value, 0.09), text, Colour.EXTREME, "right")
