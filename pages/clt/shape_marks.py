"""View 2's pictures: the distribution itself, and below it tails, centre or a Q–Q plot."""

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.figures.panel import Dash, Side
from components.figures.qq import draw_normal_line, normal_axis
from components.wording import beside, counted, percent, plain, sentences
from pages.clt.marks import draw_pinned
from pages.clt.population import LARGEST_N
from pages.clt.shape_settings import Findings, statistic_axis
from stats_engine import Estimate, Interval
from stats_engine.normality import parameter, qq_points, quartile_line
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation
from stats_engine.sampling_distributions import Simulated, Smooth
from stats_engine.simulation import simulated_mean

_ERRORS = Axis("Standard errors (SE) from the centre", -4.5, 5.5)
_SIZES = Axis(
    "Sample size n",
    0.93,
    1.08 * LARGEST_N,
    log=True,
    ticks={n: str(n) for n in (1, 2, 5, 10, 30, 100, LARGEST_N)},
)
_STANDARD = NormalApproximation(0, 1)  # Standardising by this keeps a statistic in its own units.


def _colour(found: Findings) -> Colour:
    return Colour.SIMULATED if found.simulated else Colour.TRUTH


def _across(found: Findings) -> Axis:
    return _ERRORS if found.limits else statistic_axis(found.s)


def in_view(found: Findings, n: int) -> Interval:
    """The values of the statistic that the top panel has room for."""
    axis, scale = _across(found), found.limits.get(n, _STANDARD)
    return Interval(scale.centre + scale.se * axis.low, scale.centre + scale.se * axis.high)


def _histogram(found: Findings, n: int) -> tuple[Array, Array]:
    """Edges and densities, in the units of the top panel."""
    law, scale = found.laws[n], found.limits.get(n, _STANDARD)
    bins = 70 if found.simulated else 300 if isinstance(law, Smooth) else 160
    edges, density = law.histogram(in_view(found, n), bins)
    return scale.standardised(edges), density * scale.se


def draw_distribution(figure: Figure, found: Findings, box: Box) -> None:
    s, law, limit = found.s, found.laws[found.s.n], found.limits.get(found.s.n)
    edges, density = _histogram(found, s.n)
    other = None if found.pinned is None else _histogram(found, found.pinned)
    tallest = max(density.max(), other[1].max() if other else 0)
    top = max(1.15 * tallest, 0.56 if limit else 1 / _across(found).span)
    source = f"{found.simulated:,} simulated" if found.simulated else "exact"
    title = f"Sample {found.name.many} at n = {s.n} ({source})"
    panel = figure.panel(_across(found), Axis("", 0, top, ticks=False), title=title, box=box)

    centres = (edges[:-1] + edges[1:]) / 2
    width = min(edges[1] - edges[0], panel.x.span / 30)
    if isinstance(law, Smooth):
        panel.band(centres, 0, density, _colour(found), opacity=0.3, outline=1.5)
    else:
        panel.bars(centres, density, 0.9 * width, _colour(found), opacity=0.55)
    if limit:
        _draw_tails(panel, found, edges, density, 0.9 * width)
        z = panel.x.grid(120)
        panel.line(z, _STANDARD.density(z), Colour.THEORY)
        panel.label(0.75, 0.33, "normal curve", Colour.THEORY, "right")
    if other and found.pinned:
        draw_pinned(panel, found.pinned, *other, smooth=isinstance(law, Smooth))


def _draw_tails(panel: Panel, found: Findings, edges: Array, density: Array, width: float) -> None:
    s = found.s
    law, limit = found.laws[s.n], found.limits[s.n]
    cuts = found.cuts(s.n)
    low, high = limit.standardised(np.array(cuts))
    centres = (edges[:-1] + edges[1:]) / 2
    if isinstance(law, Smooth):
        x = np.sort(np.append(centres, np.add.outer([low, high], [-1e-3, 1e-3])))
        x = x[(x >= centres[0]) & (x <= centres[-1])]
        shaded = np.interp(x, centres, density) * ((x < low) | (x > high))
        panel.band(x, 0, shaded, Colour.EXTREME, opacity=0.85)
    else:
        between = law.chances_beyond(limit.centre + limit.se * edges, cuts)
        panel.bars(centres, between / np.diff(edges), width, Colour.EXTREME, opacity=0.95)
    panel.vline([low] if s.cut == "value" else [low, high], Colour.EXTREME, width=1, dash="dot")
    height = 0.3 * panel.y.high
    below = law.at_most(cuts.low)
    if s.cut == "value":
        panel.label(
            low, 0.9 * panel.y.high, f"≤ {plain(s.at)}: {share_text(below)}", Colour.EXTREME, "left"
        )
        return
    panel.label(low, height, tail_text(below), Colour.EXTREME, "left")
    panel.label(high, height, tail_text(law.at_least(cuts.high)), Colour.EXTREME, "right")


def share_text(share: float | Estimate, digits: int = 3) -> str:
    if isinstance(share, Estimate):
        return f"{share.value:.1%}" if share.error >= 0.001 else f"{share.value:.2%}"
    return percent(share, digits) if share >= 1e-6 else "under 0.0001%"


def tail_text(share: float | Estimate) -> str:
    """A few SE from the centre, a share this small is one that the population cannot produce."""
    return "0%" if isinstance(share, float) and share < 1e-14 else share_text(share)


def draw_tail_areas(figure: Figure, found: Findings, box: Box) -> str:
    """Each tail's real area against n. Returns what the note should own up to."""
    s, sizes = found.s, list(found.laws)
    nominal = [found.limits[n].cdf(found.cuts(n).low) for n in sizes]
    lower = "actual" if s.cut == "value" else "lower tail"
    tails = {lower: [found.laws[n].at_most(found.cuts(n).low) for n in sizes]}
    if s.cut == "value":
        top, title = 1.04, f"Chance of {plain(s.at)} or less, as n grows"
    else:
        tails["upper tail"] = [found.laws[n].at_least(found.cuts(n).high) for n in sizes]
        erratic = s.statistic in ("median", "sd") or (
            found.laws[s.n].spacing and not found.simulated
        )
        top, title = (2 * nominal[0] + 0.02) * (2 if erratic else 1), "Each tail's area as n grows"
    y = Axis("Share", -0.04 * top, top, percent=True)
    panel = figure.panel(_SIZES, y, title=title, box=box)
    _mark_sizes(panel, found)
    panel.line(sizes, nominal, Colour.THEORY, width=1.5)
    here, now, highest = sizes.index(s.n), {}, 0.0
    for side, shares in tails.items():
        share, error = np.array([x if isinstance(x, Estimate) else (x, 0) for x in shares]).T
        dash: Dash = "solid" if side == "upper tail" else "dash"
        if found.simulated:
            panel.band(sizes, share - error, share + error, Colour.EXTREME)
        panel.line(sizes, share, Colour.EXTREME, dash=dash)
        now[side], highest = min(share[here], 0.97 * top), max(highest, share.max())
        symbol = "triangle-up" if side == "upper tail" else "triangle-down"
        panel.points(s.n, now[side], Colour.EXTREME, size=13, symbol=symbol)
    _label_tails(panel, s.n, now)
    text = "normal curve" if s.cut == "value" else f"normal: {percent(nominal[0], 2)}"
    end = 0 if s.n > 4 else -1
    panel.label(sizes[end], nominal[end] + 0.02 * top, text, Colour.THEORY, "above")
    return sentences(
        found.simulated and "The pale bands are ± that error.",
        highest > top and f"A tail rises past {percent(top, 2)}, off the lower chart.",
    )


def _label_tails(panel: Panel, n: int, shares: dict[str, float]) -> None:
    """Each label goes on the side away from the other curve, if there is room."""
    top, larger = panel.y.high, max(shares.values())
    gap = larger - min(shares.values())
    if len(shares) == 2 and gap < 0.2 * top:
        higher = max(shares, key=lambda tail: shares[tail])
        shares = {"each tail" if gap < 0.05 * top else higher: larger}
    for text, share in shares.items():
        if 0.2 * top < share < larger or share > 0.8 * top:
            panel.label(n, share - 0.05 * top, text, Colour.EXTREME, "below")
        else:
            panel.label(n, share + 0.04 * top, text, Colour.EXTREME, "above")


def draw_centre(figure: Figure, found: Findings, box: Box) -> str:
    s, sizes, colour = found.s, list(found.laws), _colour(found)
    low, middle, high = np.array([law.quantile([0.1, 0.5, 0.9]) for law in found.laws.values()]).T
    has_mean = found.population.mean is not None
    if has_mean:
        middle = np.array([_average(found, n) for n in sizes])
    title = f"Where the {found.name.many} fall as n grows"
    panel = figure.panel(_SIZES, statistic_axis(s), title=title, box=box)
    _mark_sizes(panel, found)
    panel.band(sizes, low, high, colour)
    panel.line(sizes, middle, colour, width=2.5)
    here = sizes.index(s.n)
    panel.points(s.n, middle[here], colour, size=11)
    truth = parameter(found.population, s.statistic)
    under = truth is not None and middle[here] < truth
    text = "their mean" if has_mean else "their median"
    panel.label(s.n, middle[here], text, colour, "below" if under else "above")
    if truth is not None:
        panel.hline(truth, Colour.TRUTH)
        text = f"population {found.name.one} {beside(truth, panel.y.span / 50)}"
        panel.label(LARGEST_N, truth, text, Colour.TRUTH, "above")
    return f"The band holds the middle 80% of {found.name.many}."


def _average(found: Findings, n: int) -> float:
    law = found.laws[n]
    if found.s.statistic in ("mean", "sum"):
        return found.limits[n].centre
    assert isinstance(law, Simulated)
    return simulated_mean(law.values).value


def draw_qq(figure: Figure, found: Findings, box: Box) -> str:
    s, axis = found.s, _across(found)
    y = Axis("SEs from centre", axis.low, axis.high) if found.limits else axis
    x = normal_axis(3.2, "Where a normal curve has that quantile (z)")
    panel = figure.panel(x, y, title="Q–Q plot: normal would be straight", box=box)
    intercept, slope = (0.0, 1.0) if found.limits else quartile_line(found.laws[s.n].quantile)
    draw_normal_line(panel, intercept, slope)
    hidden = 0
    for n, colour, symbol in (
        (found.pinned, Colour.MUTED, "circle-open"),
        (s.n, _colour(found), "circle"),
    ):
        if n is None:
            continue
        z, values = qq_points(found.laws[n].quantile)
        values = found.limits.get(n, _STANDARD).standardised(values)
        panel.points(z, values, colour, size=7, symbol=symbol)
        seen = (values >= y.low) & (values <= y.high)
        hidden += int(np.count_nonzero(~seen))
        if found.pinned and seen.any():
            side: Side = "above" if n == min(s.n, found.pinned) else "below"
            panel.label(
                z[seen][1 % seen.sum()], values[seen][1 % seen.sum()], f"n = {n}", colour, side
            )
    return sentences(
        "Each dot sets a quantile, such as the value with 10% below it, against a normal curve's.",
        not found.limits and "The line joins the quartiles.",
        hidden and f"Off the chart: {counted(hidden, 'dot')}.",
    )


def _mark_sizes(panel: Panel, found: Findings) -> None:
    panel.vline([found.s.n, found.pinned or found.s.n], Colour.MUTED, width=1, dash="dot")
