"""View 2: probability as area, the cumulative distribution, z-scores and quantiles."""

import numpy as np

from components.controls.steps import round_step, snapped
from components.figures import Axis, Colour, Figure, Panel
from components.figures.panel import Side
from components.figures.tails import shade
from components.scene import Grid, Key, Scene
from components.wording import level, number, plain, sentences, signed
from pages.distributions.marks import (
    BAR_WIDTH,
    cut_off_note,
    draw_law,
    height_axis,
    places,
    probability,
    value_axis,
)
from pages.distributions.tails_settings import Tails
from stats_engine.distributions import Count

_CUMULATIVE = Axis("", -0.04, 1.08, ticks={0: "0", 0.5: "0.5", 1: "1"})
HANDLE = 0.86
_MOST_ROWS = 11


def tails(s: Tails) -> Scene:
    law, region, figure = s.law, s.region, Figure()
    rows = [
        (_title(s), 59, height_axis(s)),
        ("Cumulative probability P(X ≤ x), the CDF", 41, _CUMULATIVE),
    ]
    top, bottom = figure.stack(value_axis(s), rows)
    draw_law(top, law, opacity=0.4)
    _shade(top, s)
    _draw_cdf(bottom, s)
    _draw_cut_offs(top, bottom, s)

    numbers = {"probability": region.probability}
    keys = [Key(f"P({region.event})", _probability(s), Colour.EXTREME)]
    if s.find == "quantile":
        numbers["quantile"] = region.cuts[0]
        keys.insert(0, Key(f"The {plain(s.share)} quantile", _cut_text(s), Colour.THEORY))
    else:
        keys.append(
            Key("All other values", _written(s, region.rest, region.probability), Colour.TRUTH)
        )
    if law.sd:
        scores = [round(law.z_score(cut), 12) for cut in region.cuts]
        numbers |= dict(zip(("z", "z_upper"), scores, strict=False))
        keys.append(Key("z-score: SDs from the mean", " and ".join(map(signed, scores))))
    grid = _table(s) if s.figures else None
    return Scene(figure, _reading(s), keys, numbers, cut_off_note(s), grid=grid)


def _title(s: Tails) -> str:
    name, mean, sd = s.kind.label.partition(":")[0], s.law.mean, s.law.sd
    if mean is None or sd is None:
        return name
    if s.family != "typed":
        mean, sd = round(mean, 3), round(sd, 3)
    return f"{name}, with mean {plain(mean)} and SD {plain(sd)}"


def _written(s: Tails, p: float, rest: float) -> str:
    # Only the normal's tails get too thin for a float within the sliders' ranges.
    is_one_point = s.region.cuts[1:] == s.region.cuts[:1]
    return probability(p, rest, never_certain=s.family == "normal" and not is_one_point)


def _probability(s: Tails) -> str:
    return _written(s, s.region.probability, s.region.rest)


def _cut_text(s: Tails) -> str:
    return s.region.event.removeprefix("X ≤ ")


def _shade(panel: Panel, s: Tails) -> None:
    low, high = s.region.cuts[0], s.region.cuts[-1]
    spans = {
        "above": [(low, np.inf)],
        "between": [(low, high)],
        "outside": [(-np.inf, np.nextafter(low, -np.inf)), (np.nextafter(high, np.inf), np.inf)],
    }.get(s.find, [(-np.inf, high)])
    x = places(s.law, panel.x)
    if s.is_count:
        x = x[np.any([(x >= start) & (x <= stop) for start, stop in spans], axis=0)]
        panel.bars(x, s.law.density(x), BAR_WIDTH, Colour.EXTREME, opacity=0.85)
    else:
        within = [(max(start, x[0]), min(stop, x[-1])) for start, stop in spans]
        shade(panel, s.law.density, within, opacity=0.6)


def _draw_cdf(panel: Panel, s: Tails) -> None:
    x = np.concatenate([[panel.x.low], places(s.law, panel.x), [panel.x.high]])
    y = s.law.cdf(x)
    if s.is_count:
        x, y = np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1]
    panel.line(x, y, Colour.TRUTH, width=2.5)


def _draw_cut_offs(top: Panel, bottom: Panel, s: Tails) -> None:
    cuts, height = np.array(s.region.cuts), top.y.at(HANDLE)
    reached = np.array([s.share]) if s.find == "quantile" else s.law.cdf(cuts)
    top.segments((cuts, cuts), (0, height), Colour.THEORY)
    corners = np.column_stack([np.full(cuts.size, bottom.x.low), cuts, cuts])
    bottom.lines(corners, reached[:, None] * [1, 1, 0], Colour.THEORY, width=1.5, dash="dot")
    if s.find == "quantile":
        at = np.clip(cuts, bottom.x.at(0.01), bottom.x.at(0.99))
        bottom.points(at, reached, Colour.THEORY, size=20, letter="↕")
        bottom.grip("share", at, reached)
        bottom.label(at[0], 0.1, _cut_text(s), Colour.THEORY, "right")
    else:
        bottom.points(cuts, reached, Colour.THEORY)
        top.points(cuts, height, Colour.THEORY, size=22, letter="↔")
        for name in ("cut", "cut2")[: cuts.size]:
            top.grip(name, getattr(s, name), height)
    # Each label lies towards the middle of the chart, unless two would then change places.
    is_under = reached > 0.5 if cuts.size == 1 or np.ptp(reached) > 0.5 else [True, False]
    for cut, share, under in zip(cuts, reached, is_under, strict=True):
        text = _written(s, share, float(s.law.sf(cut))) if s.find != "quantile" else plain(share)
        bottom.label(bottom.x.at(0.08), share, text, Colour.THEORY, "below" if under else "above")
    side: Side = "centre" if cuts.size > 1 else "right" if s.find == "above" else "left"
    middle = np.clip(cuts.mean(), top.x.low, top.x.high)
    top.label(
        middle,
        top.y.at(0.97),
        f"highlighted: {_probability(s)}",
        Colour.EXTREME,
        side,
    )


def _reading(s: Tails) -> str:
    law, region = s.law, s.region
    cut = region.cuts[0]
    if s.find == "quantile":
        return sentences(
            f"The {plain(s.share)} quantile is {_cut_text(s)}: the smallest value with at least "
            f"{level(s.share)} of the probability at or below it.",
            f"Go across from {plain(s.share)} to the CDF, and then down.",
            s.is_count
            and f"Counts come in steps, so the highlighted bars add up to {_probability(s)}.",
        )
    shaded = "bars add up to" if s.is_count else "area is"
    own = float(law.density(cut))
    return sentences(
        f"The highlighted {shaded} {_probability(s)}: the probability that {region.event}.",
        "The CDF below adds up all the probability from the left, as far as each x.",
        not s.is_count and "A single value has no area, so including a cut-off changes nothing.",
        s.is_count
        and own
        and f"The value {plain(cut)} itself has probability {probability(own, 1 - own)}, so it "
        "matters whether a cut-off is included.",
    )


def _table(s: Tails) -> Grid:
    law = s.law
    if isinstance(law, Count):
        x = law.likely_values()
        x = np.sort(x[np.argsort(np.abs(x - s.region.cuts[0]), kind="stable")[:_MOST_ROWS]])
    else:
        mean, sd = law.mean or 0, law.sd or 1
        x = np.array([snapped(mean + z * sd, round_step(sd / 100)) for z in range(-3, 4)])
        x = x[(x > law.support.low) & (x < law.support.high)]
    columns = x, law.density(x), law.cdf(x), law.sf(x)
    rows = [
        (plain(at), number(height), probability(up_to, rest), probability(rest, up_to))
        for at, height, up_to, rest in zip(*columns, strict=True)
    ]
    return Grid(("x", "P(X = x)" if s.is_count else "Density", "P(X ≤ x)", "P(X > x)"), rows)
