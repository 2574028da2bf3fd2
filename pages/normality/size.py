"""Sample size: n decides both whether a test notices a fault, and whether the fault matters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.controls import Choice, Seed, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.figures.panel import Dash, Side
from components.scene import Key, Scene
from components.wording import percent_with_error, sentences
from pages.normality.sample import LARGEST_N, size_slider, skew_slider, tails_slider
from stats_engine import Estimate
from stats_engine.non_normal import ALPHA, Shape, rejection_rates

SAMPLES = 1000
_SIZES = 5, 10, 20, 50, 100, 200, 300, 500, 1000, LARGEST_N
_TICKS: dict[float, str] = {n: f"{n:,}" for n in (5, 10, 30, 100, 300, 1000)}
_ACROSS = Axis("Sample size n", 4.6, 1.1 * LARGEST_N, log=True, ticks=_TICKS)
_UP = Axis("Samples rejected", -0.04, 1.1, ticks={0.05: "5%", 0.5: "50%", 1: "100%"})
_SPLIT = 0.26


class Curve(NamedTuple):
    name: str
    colour: Colour
    dash: Dash
    symbol: str


CURVES = {
    "shapiro": Curve("Shapiro–Wilk", Colour.SIMULATED, "solid", "circle"),
    "t": Curve("t test's false alarms", Colour.EXTREME, "dash", "diamond"),
    "lilliefors": Curve("Lilliefors", Colour.SIMULATED, "dash", "square"),
    "ks_fitted": Curve("Fitted KS, usual p", Colour.MUTED, "dot", "x"),
    "differences": Curve("On differences", Colour.MUTED, "dot", "x"),
}
_RIVALS = {"t": ["t"], "ks": ["lilliefors", "ks_fitted"], "differences": ["differences"]}


class Size(Settings):
    skew, tails, n = skew_slider(0.25), tails_slider(), size_slider(30)
    beside = Choice(
        "Compare with",
        {
            "t": "The harm to a t test",
            "ks": "Kolmogorov–Smirnov (KS)",
            "differences": "One sample minus another",
        },
        place=lambda s: "more" if s.beside == "t" else "main",
    )
    seed = Seed("New samples")

    @property
    def shape(self) -> Shape:
        return Shape(self.skew, self.tails)

    @property
    def tests(self) -> list[str]:
        return ["shapiro", *_RIVALS[self.beside]]


def size(s: Size) -> Iterator[Scene]:
    sizes = sorted({*_SIZES, s.n})
    for made, rates in rejection_rates(s.shape.of, sizes, s.tests, SAMPLES, rng=s.seed):
        figure, now = Figure(), {test: rates[test][sizes.index(s.n)] for test in s.tests}
        _draw_population(figure, s.shape, (0, 1, 0, _SPLIT))
        panel = figure.panel(_ACROSS, _UP, box=(0, 1, _SPLIT, 1))
        panel.hline(ALPHA, Colour.THEORY, width=1)
        panel.vline(s.n, Colour.MUTED, width=1, dash="dot")
        for row, test in enumerate(s.tests):
            _draw_curve(panel, CURVES[test], sizes, rates[test], s.n, row)
        keys = [
            Key(f"{CURVES[test].name}, n = {s.n:,}", percent_with_error(rate), CURVES[test].colour)
            for test, rate in now.items()
        ]
        note = sentences(
            f"{made:,} samples at each n{', and more to come' * (made < SAMPLES)}.",
            "Every test is at the 5% level. The pale bands and ± are the Monte Carlo error.",
        )
        numbers = {f"rejected_by_{test}": rate for test, rate in now.items()}
        yield Scene(figure, _reading(s, now), keys, numbers, note, made / SAMPLES)


def _draw_population(figure: Figure, shape: Shape, box: Box) -> None:
    across = Axis("", -4, 4, ticks={-2: "−2 SD", 0: "mean", 2: "+2 SD"})
    x = across.grid(240)
    density = shape.density(x)
    up = Axis("", 0, max(0.55, 1.05 * density.max()), ticks=False)
    panel = figure.panel(across, up, box=box)
    panel.band(x, 0, density, Colour.TRUTH, opacity=0.3, outline=1.5)
    panel.line(x, Shape().density(x), Colour.THEORY, width=1.5, dash="dash")
    panel.label(-4, up.at(0.8), "the population", Colour.TRUTH, "right")
    panel.label(4, up.at(0.8), "dashed: normal", Colour.THEORY, "left")


def _draw_curve(
    panel: Panel, curve: Curve, sizes: list[int], rates: list[Estimate], n: int, row: int
) -> None:
    share, error = np.array(rates).T
    panel.band(sizes, share - error, share + error, curve.colour)
    panel.line(sizes, share, curve.colour, width=2.5, dash=curve.dash)
    panel.points(n, share[sizes.index(n)], curve.colour, size=12, symbol=curve.symbol)
    # Where a rising curve is half-way, or else at its end; each on its own side of the others.
    place = int(np.abs(share - 0.7 + 0.2 * row).argmin()) if share[-1] > 0.6 else -1 - 2 * row
    side: Side = "above" if share[-1] <= 0.6 else "right" if row else "left"
    panel.label(sizes[place], share[place] + 0.02, f"\u2002{curve.name}\u2002", curve.colour, side)


def _reading(s: Size, now: dict[str, Estimate]) -> str:
    shown = {test: f"{rate.value:.1%}" for test, rate in now.items()}
    if s.shape.is_normal:
        found = (
            f"This population is normal, and Shapiro–Wilk rejects {shown['shapiro']} of samples of "
            f"{s.n:,}. These false alarms stay near 5% however large n is."
        )
    else:
        found = (
            f"This population is not normal, and Shapiro–Wilk notices in {shown['shapiro']} of "
            f"samples of {s.n:,}. With enough data it would notice every time."
        )
    if s.beside == "ks":
        rival = (
            f"Lilliefors' test rejects {shown['lilliefors']}, and a fitted curve with the usual "
            f"Kolmogorov–Smirnov p rejects {shown['ks_fitted']}."
        )
    elif s.beside == "differences":
        rival = (
            f"Given one sample minus another, independent one, it rejects {shown['differences']}: "
            "such differences are symmetric whatever the population's skew."
        )
    else:
        rival = (
            f"A t test of its true mean raises a false alarm in {shown['t']}; it promises 5%"
            f"{'' if s.shape.is_normal else ', and keeps to that once n is large enough'}."
        )
    return sentences(found, rival)
