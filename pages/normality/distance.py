"""Kolmogorov–Smirnov: the widest gap to one normal curve, and why fitting that curve matters."""

from collections.abc import Iterator

import numpy as np

from components.controls import Choice, Draws, Seed, Slider, Typed
from components.figures import Axis, Colour, Figure, Pile
from components.figures.drop import draw_falling
from components.figures.figure import Box
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import chance, number, p_text, percent_with_error, sentences, with_error
from pages.normality.sample import Sampled, simulated, size_slider, skew_slider, tails_slider
from stats_engine import Estimate
from stats_engine.continuous_families import Normal
from stats_engine.normality_tests import (
    LARGEST_SIMULATED,
    Distance,
    critical_distance,
    distance_density,
    ks_normal,
    null_distances,
)
from stats_engine.permutation import simulated_p
from stats_engine.results import Array
from stats_engine.simulation import simulated_share

FEWEST_TO_JUDGE = 20
_SPLIT, _MOST_STEPS = 0.58, 400


def _slid(s: "Distances") -> bool:
    return s.curve == "stated" and simulated(s)


def _typed(s: "Distances") -> bool:
    return s.curve == "stated" and not simulated(s)


class Distances(Sampled):
    mean = Slider("Stated mean", 30.0, 70.0, default=54.0, step=0.25, when=_slid)
    sd = Slider("Stated SD", 2.0, 20.0, default=8.0, step=0.25, when=_slid)
    skew = skew_slider(0.0, lambda s: "more" if s.curve == "stated" else "main")
    n = size_slider(30, lambda s: "more" if s.curve == "stated" else "main")
    curve = Choice(
        "The normal curve is",
        {"stated": "Stated", "fitted": "Fitted", "standard": "Standard"},
        default=lambda s: "stated" if simulated(s) else "fitted",
        buttons=True,
        help="Stated before seeing the data; fitted to their own mean and SD; or the standard "
        "one, of mean 0 and SD 1, which software takes if it is told nothing.",
    )
    centre = Typed("Stated mean", -1e100, 1e100, default=0.0, when=_typed, resets_on=("data",))
    spread = Typed("Stated SD", 1e-100, 1e100, default=1.0, when=_typed, resets_on=("data",))
    tails = tails_slider("more")
    draws = Draws("Simulate more normal samples", default=1000, most=20_000, place="more")
    seed = Seed(default=Sampled.seed.default)

    @property
    def normal(self) -> tuple[float, float]:
        """The mean and SD of the curve."""
        if self.curve == "stated":
            return (self.mean, self.sd) if simulated(self) else (self.centre, self.spread)
        return self.fitted if self.curve == "fitted" else (0, 1)

    @property
    def gap(self) -> Distance:
        mean, sd = self.normal
        return ks_normal(self.sample.ordered, mean=mean, sd=sd)

    def nulls(self) -> Iterator[Array]:
        fitted = self.curve == "fitted"
        return null_distances(self.sample.n, self.draws, fitted=fitted, rng=self.seed)


def distances(s: Distances) -> Iterator[Scene]:
    gap = s.gap
    p = gap.p_value
    for nulls in s.nulls():
        figure = Figure()
        _draw_staircase(figure, s, gap, (0, 1, 0, _SPLIT))
        _draw_nulls(figure, s, gap, nulls, (0, 1, _SPLIT, 1))
        keys = [Key("Widest gap D", number(gap.d), Colour.EXTREME)]
        keys.append(
            Key("Usual p" + " (not valid)" * (s.curve == "fitted"), chance(p), Colour.THEORY)
        )
        rates: dict[str, Estimate] = {}
        # With no sample as far out, the simulated p is only the least that it can be.
        at_floor = not (nulls >= gap.d).any()
        if nulls.size >= FEWEST_TO_JUDGE:
            rates["simulated_p"] = simulated_p(nulls >= gap.d)
            rates["normal_samples_rejected"] = simulated_share(nulls >= critical_distance(gap.n))
            rejected = percent_with_error(rates["normal_samples_rejected"])
            found = rates["simulated_p"]
            text = f"{chance(found.value)} or less" if at_floor else with_error(found)
            keys.append(Key("Simulated p", text, Colour.SIMULATED))
            keys.append(Key("Normal samples rejected", rejected, Colour.SIMULATED))
        note = sentences(
            f"The pile is D for {nulls.size:,} truly normal samples, each against "
            + ("its own fitted curve" if s.curve == "fitted" else "the true curve")
            + "; red is at least our D.",
            "The usual p is the one that software gives.",
            rates and "“Rejected” is by that p, at 5%. ± is the Monte Carlo error.",
            gap.n > LARGEST_SIMULATED and f"They have {LARGEST_SIMULATED:,} values, rescaled to n.",
            s.ties,
            s.source.note,
        )
        numbers: dict[str, float | Estimate] = {"d": gap.d, "p": p, **rates}
        progress = nulls.size / s.draws if s.draws else 1
        yield Scene(figure, _reading(s, gap.d, p, rates, at_floor), keys, numbers, note, progress)


def _draw_staircase(figure: Figure, s: Distances, gap: Distance, box: Box) -> None:
    axis, ordered, (mean, sd) = s.source.axis, s.sample.ordered, s.normal
    if s.curve == "standard" and simulated(s):
        axis = Axis(axis.title, -8, axis.high)
    up = Axis("Share below", -0.04, 1.04, ticks={0: "0%", 0.5: "50%", 1: "100%"})
    panel, x, ranks = (
        figure.panel(axis, up, box=box),
        axis.grid(),
        evenly_ranked(ordered, _MOST_STEPS),
    )
    panel.line(x, Normal(mean, sd).cdf(x), Colour.THEORY, dash="dash")
    steps = np.repeat(np.append(0, (ranks + 1) / ordered.size), 2)
    panel.line(
        [axis.low, *np.repeat(ordered[ranks], 2), axis.high], steps, Colour.SAMPLE, width=2.5
    )
    panel.line([gap.at, gap.at], [gap.staircase, gap.curve], Colour.EXTREME, width=5)
    middle = (gap.staircase + gap.curve) / 2
    panel.label(
        gap.at + 0.04 * axis.span, middle - 0.08, f"D = {number(gap.d, 3)}", Colour.EXTREME, "right"
    )
    panel.label(axis.low, 0.9, "steps: sample", Colour.SAMPLE, "right")
    panel.label(axis.low, 0.76, "dashed: normal", Colour.THEORY, "right")
    if _slid(s):
        panel.points(mean, 0.5, Colour.THEORY, size=22, letter="↔")
        panel.grip("mean", mean, 0.5)


def _draw_nulls(figure: Figure, s: Distances, gap: Distance, nulls: Array, box: Box) -> None:
    unit, critical = gap.n**-0.5, critical_distance(gap.n)
    panel = figure.panel(Axis("D from luck alone", 0, min(1, 2.4 * unit)), box=box)
    landed = nulls[: nulls.size - (s.moment < 1)]
    pile = Pile(panel, landed, spread=0.18 * unit)
    pile.draw(extreme=landed >= gap.d)
    if landed.size >= FEWEST_TO_JUDGE:
        x = panel.x.grid(100)
        panel.line(x, pile.height(distance_density(x, gap.n)), Colour.THEORY)
    if landed.size < nulls.size:
        draw_falling(pile, nulls[-1], s.moment)
    seen = min(gap.d, panel.x.at(0.995))
    panel.segments((seen, seen), (0, 0.42), Colour.SAMPLE, width=3)
    panel.label(seen, 0.42, "our D" + " →" * (gap.d > seen), Colour.SAMPLE)
    panel.segments((critical, critical), (0, 0.8), Colour.THEORY, width=1.5, dash="dot")
    panel.label(critical, 0.73, "top 5% →", Colour.THEORY, "right")
    panel.label(panel.x.high, 0.93, "curve: what the usual p assumes", Colour.THEORY, "left")


def _reading(s: Distances, d: float, p: float, rates: dict[str, Estimate], at_floor: bool) -> str:
    curve = "standard curve (mean 0, SD 1)" if s.curve == "standard" else "curve"
    gap = f"At their widest, the staircase and the {curve} are {number(d)} apart."
    if s.curve == "fitted":
        fair = "Simulate more samples to get a valid p."
        if rates:
            simulated_value = rates["simulated_p"].value
            verdict = "rejects" if simulated_value <= 0.05 else "does not reject"
            fair = (
                f"Fitting each simulated sample in the same way (Lilliefors' test) gives "
                f"{p_text(simulated_value)}{' or less' * at_floor}, and {verdict} normality at the "
                "5% level."
            )
        return (
            f"{gap} A fitted curve is pulled towards the data, so the usual {p_text(p)} is too "
            f"large. {fair}"
        )
    if p > 0.05:
        return (
            f"{gap} Samples from this curve can well be that far from it ({p_text(p)}), so the "
            "Kolmogorov–Smirnov test does not reject it. Other curves would pass too."
        )
    return (
        f"{gap} Samples from this curve are seldom that far from it ({p_text(p)}), so the "
        "Kolmogorov–Smirnov test rejects it. The fault could be its mean, its SD or its shape."
    )
