"""View 3: patterns that fool Pearson's r, beside the ranks that Spearman's uses."""

from typing import cast

from components.controls import Choice, IntSlider, Points, Seed, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.two_columns import Source, is_simulated
from components.wording import chance, interval, level, sentences
from pages.correlation.coefficient import r_short, r_text
from pages.correlation.pairs import NEW_DATA, Paired, narrowed, unanswered
from stats_engine import NoAnswer
from stats_engine.correlation import Correlation, pearson, ranks, spearman
from stats_engine.correlation_samples import Pattern, patterned, range_cut
from stats_engine.least_squares import least_squares
from stats_engine.results import Array

# For each pattern: its name, its slider's label, and its moral.
_PATTERNS = {
    "curve": (
        "A rising curve",
        "Bend the line",
        "Bending y keeps the simulated points in order, so it moves Pearson's r but not the ranks.",
    ),
    "arch": (
        "An arch",
        "Bend the line into an arch",
        "In a full arch the rise and the fall cancel in both, although y depends on x.",
    ),
    "outlier": (
        "One outlier",
        "Move one point away",
        "A far point pulls harder on Pearson's r the further it goes, but its rank stops at n.",
    ),
    "groups": (
        "Two groups",
        "Move the groups apart",
        "Each group slopes down, but a gap between them can turn both coefficients positive.",
    ),
    "range": (
        "A narrowed range",
        "Drop the lowest x",
        "Keeping a narrow range of x tends to weaken both, although the true line is the same.",
    ),
}
_AXES = Axis("x", -0.6, 10.6), Axis("y", -1, 11)


class Ranking(Paired):
    amount = Slider(
        lambda s: _PATTERNS[s.pattern][1],
        0.0,
        100.0,
        default=50.0,
        step=2,
        unit="%",
        when=is_simulated,
    )
    pattern = Choice(
        "Pattern", {key: words[0] for key, words in _PATTERNS.items()}, when=is_simulated
    )
    noise = Slider("Noise", 0.0, 2.0, default=1.0, step=0.1, when=is_simulated)
    n = IntSlider(
        "Number of points n", 12, 200, default=40, log=True, when=is_simulated, place="more"
    )
    level = Slider("Confidence level", 50.0, 99.5, default=95.0, step=0.5, unit="%", place="more")
    points = Points(resets_on=(*NEW_DATA, "pattern"))
    seed = Seed(default=3, when=is_simulated)

    def pattern_at(self, amount: float) -> tuple[Array, Array]:
        pattern = cast(Pattern, self.pattern)
        return patterned(pattern, amount / 100, self.n, noise=self.noise, rng=self.seed)

    def simulation(self) -> Source:
        return Source(*self.pattern_at(self.amount), *_AXES)


def both(s: Ranking) -> dict[str, Correlation]:
    x, y, confidence = s.scatter.x, s.scatter.y, s.level / 100
    return {
        "pearson": pearson(x, y, confidence=confidence),
        "spearman": spearman(x, y, confidence=confidence),
    }


def ranking(s: Ranking) -> Scene:
    try:
        results = both(s)
    except NoAnswer as advice:
        return unanswered(s, advice)
    figure, points, (straight, ranked) = Figure(), s.scatter, results.values()
    titles = f"Values: r = {r_short(straight.r)}", f"Ranks: rₛ = {r_short(ranked.r)}"
    across, full_title = narrowed(s.source.across)
    left = figure.panel(across, s.source.up, title=titles[0], box=(0, 0.54, 0, 1))
    axes = (Axis.around(f"Rank of {name}", 1, points.x.size) for name in "xy")
    right = figure.panel(next(axes), next(axes), title=titles[1], box=(0.54, 1, 0, 1))
    if s.simulated and s.pattern == "range":
        _draw_dropped(left, s)
    x, y = ranks(points.x), ranks(points.y)
    for panel, pairs in (left, (points.x, points.y)), (right, (x, y)):
        ends = [panel.x.low, panel.x.high]
        panel.line(ends, least_squares(*pairs).predict(ends), Colour.MUTED, dash="dash")
    points.draw(left)
    drawn, size = points.drawn, 0.8 * points.size
    right.points(x[drawn], y[drawn], Colour.SAMPLE.faded(0.8), size=size, symbol="square")

    numbers: dict[str, float] = {}
    for name, result in results.items():
        numbers[name] = result.r
        if result.interval:
            numbers[f"{name}_low"], numbers[f"{name}_high"] = result.interval
        if result.p_value is not None:
            numbers[f"p_{name}"] = result.p_value
    keys = [
        Key("Pearson's r", r_text(straight.r), Colour.SAMPLE),
        Key("Spearman's rₛ", r_text(ranked.r), Colour.SAMPLE),
    ]
    for name, result in ("r", straight), ("rₛ", ranked):
        ends_text = interval(*result.interval) if result.interval else "none"
        keys.append(Key(f"{level(s.level / 100)} interval for {name}", ends_text))
    reading = sentences(
        f"Pearson's r, {r_text(straight.r)}, measures how well the values follow a straight line.",
        f"Spearman's rₛ, {r_text(ranked.r)}, does the same for their ranks (1 for the smallest), "
        "so it measures how steadily y rises or falls.",
        s.simulated and not s.points and _PATTERNS[s.pattern][2],
    )
    note = sentences(
        full_title, "Dashed: least-squares lines.", _tests(straight, ranked), s.note(left)
    )
    return Scene(figure, reading, keys, numbers, note)


def _draw_dropped(panel: Panel, s: Ranking) -> None:
    (x, y), kept, cut = s.pattern_at(0), s.source.x.size, range_cut(s.amount / 100)
    panel.points(x[kept:], y[kept:], Colour.MUTED, size=7, symbol="circle-open")
    panel.vline(cut, Colour.MUTED, dash="dot")
    if kept < x.size:
        panel.label(cut, panel.y.low, "dropped", Colour.MUTED, "left")


def _tests(straight: Correlation, ranked: Correlation) -> str:
    how = "approximate" if ranked.p_exact is None else "exact"
    found = [
        f"{chance(result.p_value)} for {name}"
        for name, result in (("r", straight), (f"rₛ ({how})", ranked))
        if result.p_value is not None
    ]
    return sentences(
        found
        and "If x and y were independent, the chance p of being this far from 0 would be "
        f"{' and '.join(found)}.",
        (straight.t is None or ranked.t is None)
        and "A perfect correlation has no interval or t test.",
        straight.n == 3 and "An interval needs four points.",
    )
