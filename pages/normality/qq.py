"""The first view: a sample's shape in a histogram and a Q–Q plot, with Shapiro–Wilk's verdict."""

import numpy as np

from components.controls import Seed, Switch
from components.data.choices import table_of
from components.figures import Axis, Colour, Figure
from components.figures.figure import Box
from components.figures.pinned import pin_to_edges
from components.figures.qq import draw_normal_line, normal_axis, ranks_to_draw
from components.scene import Key, Scene
from components.wording import chance, number, p_text, sentences, signed
from pages.normality.sample import SD, Sampled, simulated
from stats_engine.normality_tests import MOST_FOR_SHAPIRO, ShapiroWilk, shapiro_wilk
from stats_engine.populations import normal_density
from stats_engine.qq import main_bend, qq_band
from stats_engine.results import Array
from stats_engine.summaries import normal_scores

_MOST_DOTS, _SIDE = 250, 0.4
_BENDS = {
    "right": "The dots mainly bow upwards at the ends: the right tail is the longer one.",
    "left": "The dots mainly bow downwards at the ends: the left tail is the longer one.",
    "heavy": "The dots mainly steepen at both ends: heavy tails, with many far-out values.",
    "light": "The dots mainly flatten at both ends: light tails, or perhaps two humps.",
}


def _is_long(s: "QQ") -> bool:
    return len(table_of(s) or ()) > MOST_FOR_SHAPIRO


class QQ(Sampled):
    skew, tails, n = Sampled.skew, Sampled.tails, Sampled.n
    subsample = Switch(f"Test a random {MOST_FOR_SHAPIRO:,}", when=_is_long, resets_on=("data",))
    seed = Seed(default=Sampled.seed.default, when=lambda s: simulated(s) or s.subsample)

    @property
    def tested(self) -> Array | None:
        """The values that Shapiro–Wilk is given, if it can take them."""
        values = self.source.values
        if values.size <= MOST_FOR_SHAPIRO:
            return values
        rng = np.random.default_rng(self.seed)
        return rng.choice(values, MOST_FOR_SHAPIRO, replace=False) if self.subsample else None


def qq(s: QQ) -> Scene:
    figure, sample, tested = Figure(), s.sample, s.tested
    test = None if tested is None else shapiro_wilk(tested)
    _draw_histogram(figure, s, (0, _SIDE, 0, 1))
    left_out = _draw_qq(figure, s, (_SIDE, 1, 0, 1))
    numbers, keys = {}, []
    if sample.skewness and sample.excess_kurtosis:
        numbers = {"skewness": sample.skewness.g1, "excess_kurtosis": sample.excess_kurtosis.g2}
        keys.append(Key("Lopsidedness (skewness)", signed(sample.skewness.g1), Colour.SAMPLE))
        keys.append(
            Key("Tail weight (excess kurtosis)", signed(sample.excess_kurtosis.g2), Colour.SAMPLE)
        )
    if test:
        numbers |= {"w": test.w, "p": test.p_value}
        w = "over 0.9999" if test.w > 0.9999 else number(test.w)
        keys += [Key("Straightness (W, at most 1)", w), Key("Shapiro–Wilk p", chance(test.p_value))]
    note = sentences(
        "Each dot is one value, against where its rank would put it in a normal sample.",
        f"If normal, {'about' if sample.n >= 20 else 'over'} 95% of dots lie in the grey, on "
        "average; ◆ is outside.",
        left_out,
        s.ties,
        s.source.note,
    )
    return Scene(figure, _reading(s, test), keys, numbers, note)


def _draw_histogram(figure: Figure, s: QQ, box: Box) -> None:
    axis, values, (mean, sd) = s.source.axis, s.source.values, s.fitted
    bins = int(np.clip(9 * values.size**0.2, 12, 45))
    counts, edges = np.histogram((values - axis.low) / axis.span, bins, (0, 1))
    width, x = axis.span / bins, axis.grid(90)
    heights, curve = counts / (values.size * width), normal_density(x, mean, sd)
    # Simulated values share one scale, unless a spike outgrows it.
    top = max(0.8 / SD if simulated(s) else 1.25 * curve.max(), 1.15 * heights.max())
    panel = figure.panel(axis, Axis("", 0, top, ticks=False), title="Histogram", box=box)
    centres = axis.low + axis.span * (edges[:-1] + edges[1:]) / 2
    panel.bars(centres, heights, 0.92 * width, Colour.SAMPLE, opacity=0.55)
    panel.line(x, curve, Colour.THEORY, width=1.5, dash="dash")
    panel.label(mean + sd, min(0.7 * curve.max(), top), "normal", Colour.THEORY, "right")


def _draw_qq(figure: Figure, s: QQ, box: Box) -> str:
    """Returns what the picture leaves out."""
    ordered, (mean, sd) = s.sample.ordered, s.fitted
    ranks = ranks_to_draw(ordered.size, _MOST_DOTS)
    z, y = normal_scores(ordered.size)[ranks], ordered[ranks]
    across = normal_axis(
        3.6 if simulated(s) else max(2.5, 1.08 * z[-1]), "Expected if normal (SDs)"
    )
    panel = figure.panel(across, s.source.axis, title="Q–Q plot: is it straight?", box=box)
    low, high = (mean + sd * edge for edge in qq_band(ordered.size, ranks))
    panel.band(z, low, high, Colour.MUTED, opacity=0.22)
    draw_normal_line(panel, mean, sd)
    panel.label(across.low, panel.y.at(0.85), "grey: room for luck", Colour.MUTED, "right")
    seen, stray = pin_to_edges(panel, z, y), (y < low) | (y > high)
    size = float(np.interp(z.size, [15, 150], [10, 6]))
    panel.points(z[seen & ~stray], y[seen & ~stray], Colour.SAMPLE.faded(0.85), size=size)
    panel.points(z[seen & stray], y[seen & stray], Colour.EXTREME, size=size, symbol="diamond")
    return sentences(
        not seen.all() and "▲ is off the scale.",
        z.size < ordered.size and f"{z.size} of the {ordered.size:,} dots are drawn.",
    )


def _reading(s: QQ, test: ShapiroWilk | None) -> str:
    bend, n = _BENDS[main_bend(s.sample.ordered)], min(s.sample.n, MOST_FOR_SHAPIRO)
    if test is None:
        return (
            f"Shapiro–Wilk takes at most {MOST_FOR_SHAPIRO:,} values, so no p is given unless you "
            f"test a random {MOST_FOR_SHAPIRO:,}. With so many, the plot tells you more: ask how "
            "far the dots are from the line, not whether they leave it."
        )
    if test.p_value <= 0.05:
        false_alarm = simulated(s) and s.shape.is_normal
        return sentences(
            bend,
            f"Normal samples of {n:,} are seldom this crooked ({p_text(test.p_value)}), so "
            "Shapiro–Wilk's test rejects normality at the 5% level.",
            false_alarm and "Yet this population is normal: 1 sample in 20 raises a false alarm.",
        )
    if not simulated(s):
        truth = "That is a lack of evidence against normality, not proof of it."
    elif s.shape.is_normal:
        truth = "This population really is normal, so the wiggles are only luck."
    else:
        truth = "Yet this population is not normal: the test has missed it."
    return (
        f"Normal samples of {n:,} can well be this crooked ({p_text(test.p_value)}), so "
        f"Shapiro–Wilk's test does not reject normality at the 5% level. {truth}"
    )
