"""View 1: two groups, one shuffle of their labels, and the gaps of many shuffles."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components import simulated_p
from components.figures import Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.strip import evenly_ranked, jitter
from components.scene import Key, Scene
from components.wording import chance, counted, interval, plain, sentences, signed
from pages.permutation import marks
from pages.permutation.shuffle_settings import Shuffling
from pages.permutation.sides import disagreement
from stats_engine import Estimate, Interval, NoAnswer, summaries
from stats_engine.permutation import PermutationTest, shuffled_labels
from stats_engine.results import Array
from stats_engine.sampling import spacing
from stats_engine.two_means import t_test

MOST_DRAWN = 70  # From each group.
_FEW = 24


class Dealt(NamedTuple):
    """The values on show under one labelling, and the centre of each whole group."""

    in_b: NDArray[np.bool_]
    centres: Array


def shuffle(s: Shuffling) -> Iterator[Scene]:
    a, b = s.groups[:2]
    values, exact, welch = np.concatenate([a, b]), s.exact(), _welch_interval(s)
    from_a, from_b = (evenly_ranked(group, MOST_DRAWN) for group in s.unmoved[:2])
    drawn = np.concatenate([from_a, a.size + from_b])
    labellings = [np.arange(values.size) >= a.size]
    if s.shuffles:
        labellings.append(shuffled_labels(a.size, b.size, rng=s.seed)[s.shuffles - 1])
    centre = summaries.mean if s.centre == "mean" else summaries.median
    deals = [
        Dealt(in_b[drawn], np.array([centre(values[~in_b]), centre(values[in_b])]))
        for in_b in labellings
    ]
    step = _gap_spacing(s, values)

    for made in s.simulated():
        test = made if s.moment >= 1 else replace(made, gaps=made.gaps[:-1])
        piled = exact if exact and s.every else test
        figure, (top, bottom) = _panels(s, piled)
        _draw_groups(s, top, values[drawn], deals)
        pile = Pile(bottom, piled.gaps, spread=s.scale.spread, spacing=step, origin=test.observed)
        pile.draw(extreme=piled.extreme())
        marks.draw_real_gap(bottom, test.observed, s.sides)
        bottom.points(test.observed, 0.8, Colour.SAMPLE, size=15, symbol="diamond-wide")
        bottom.grip("shift", test.observed, 0.8)
        if s.shuffles and not piled.exact:
            draw_falling(pile, float(np.diff(deals[-1].centres)[0]), s.moment)
            if s.moment >= 1:
                draw_landed(pile)
        progress = made.gaps.size / s.shuffles if s.shuffles else 1
        yield _scene(s, figure, test, exact, welch, pile.beyond, progress)


def _welch_interval(s: Shuffling) -> Interval | None:
    if s.centre == "mean":
        with contextlib.suppress(NoAnswer):
            return t_test(*s.groups[:2]).lift.interval
    return None


def _gap_spacing(s: Shuffling, values: Array) -> float:
    """Rounded values give gaps on a grid, which the bins must fit unless it is very fine."""
    if values.size > 2000:
        return 0
    share = 1 / s.groups.a.size + 1 / s.groups.b.size if s.centre == "mean" else 0.5
    return share * spacing(np.unique(values))


def _panels(s: Shuffling, piled: PermutationTest) -> tuple[Figure, tuple[Panel, Panel]]:
    figure, (a, b, names, column, _) = Figure(), s.unmoved
    ends = np.add.outer([b.min(), b.max()], Shuffling.shift.bounds(s))
    values = Axis.around(column.label, a, ends, margin=0.02)
    reach = 1.08 * s.scale.reach
    gaps = Axis(f"Gap in {s.centre}s: {names[1]} − {names[0]}", -reach, reach)
    count = counted(piled.gaps.size, "possible shuffle" if piled.exact else "shuffle")
    title = f"The gaps from {'all ' * piled.exact}{count}"
    return figure, (
        figure.panel(values, marks.lanes(names), box=(0, 1, 0, 0.5)),
        figure.panel(gaps, title=title, box=(0, 1, 0.5, 1)),
    )


def _draw_groups(s: Shuffling, panel: Panel, values: Array, deals: list[Dealt]) -> None:
    """A dot keeps the shape of its real group wherever the shuffle sends it."""
    real, few = deals[0], values.size <= _FEW
    # Equal values would hide each other, so they are spread across their lane, as a crowd is.
    in_line = few and all(np.unique(group).size == group.size for group in s.unmoved[:2])
    offsets = 0 if in_line else 0.55 * (jitter(np.arange(values.size)) - 0.5)
    start = marks.REAL[real.in_b.astype(int)] + offsets
    texts, strokes = ["", "No shuffle yet: press +1"], []
    styles = ("Real", marks.REAL, Colour.SAMPLE), ("Shuffled", marks.SHUFFLED, Colour.SIMULATED)
    for number, (deal, (name, lanes, colour)) in enumerate(zip(deals, styles, strict=False)):
        y = marks.dealt(start, lanes[deal.in_b.astype(int)] + offsets, s.moment)
        for chosen, symbol in (~real.in_b, "circle-open"), (real.in_b, "circle"):
            panel.points(values[chosen], y[chosen], colour, size=11 if few else 6, symbol=symbol)
        texts[number] = f"{name} labels"
        if deal is real or s.moment >= marks.DEALT_AT:
            # A stroke through each group's centre, joined by the gap between them.
            ends = [lanes[0] - 0.4, lanes.mean(), lanes.mean(), lanes[1] + 0.4]
            strokes.append((np.repeat(deal.centres, 2), ends))
            texts[number] += f": gap {signed(_tidy(s, deal), 3)}"
    across, up = zip(*strokes, strict=True)
    panel.lines(across, up, Colour.THEORY, width=2.5)
    marks.name_lanes(panel, *texts)


def _tidy(s: Shuffling, deal: Dealt) -> float:
    gap = float(deal.centres[1] - deal.centres[0])
    return gap if abs(gap) > 1e-9 * s.scale.reach else 0


def _scene(
    s: Shuffling,
    figure: Figure,
    test: PermutationTest,
    exact: PermutationTest | None,
    welch: Interval | None,
    beyond: int,
    progress: float,
) -> Scene:
    numbers: dict[str, float | Estimate] = {"gap": test.observed}
    keys = [Key(f"Real gap in {s.centre}s", signed(test.observed), Colour.SAMPLE)]
    if welch:
        numbers |= {"welch_low": welch.low, "welch_high": welch.high}
        keys.append(Key("95% interval (Welch's t)", interval(*welch)))
    simulated = simulated_p.report(test.extreme(), "the real labels")
    keys.append(simulated.key)
    numbers |= simulated.numbers
    if exact:
        numbers["p_exact"] = exact.p_value
        label = f"Exact p ({exact.extreme().sum():,} of all {exact.gaps.size:,})"
        keys.append(Key(label, chance(exact.p_value), Colour.EXTREME))
    is_thinned = max(s.groups.a.size, s.groups.b.size) > MOST_DRAWN
    best = exact or test
    note = sentences(
        f"Upright strokes mark {s.centre}s. Solid dots really belong to {s.groups.names[1]}.",
        simulated.note,
        beyond and f"Beyond the axis: {counted(beyond, 'gap')}.",
        welch and best.gaps.size and disagreement(s, welch, best.p_value),
        is_thinned and f"Up to {MOST_DRAWN} values of a group are drawn; all are shuffled.",
        s.shuffles < s.draws and f"With this many rows, shuffling stops at {s.shuffles:,}.",
        s.groups.note,
    )
    reading = _reading(s, exact if exact and s.every else test)
    return Scene(figure, reading, keys, numbers, note, progress)


def _reading(s: Shuffling, test: PermutationTest) -> str:
    first, second = s.groups.names
    moved = f"With {plain(s.shift)} added to {second}, the" if s.shift else "The"
    opening = (
        f"{moved} gap in {s.centre}s ({second} − {first}) is {signed(test.observed)}. If the label "
        "made no difference (the null hypothesis), every shuffle would be as likely as the real "
        "labels."
    )
    if not test.gaps.size:
        return f"{opening} Shuffle them to see what gaps luck alone can make."
    count = counted(test.gaps.size, "possible shuffle" if test.exact else "shuffle")
    return (
        f"{opening} Of {count}, {test.extreme().sum():,} made a gap {s.as_extreme} (red); the "
        f"p-value is {chance(test.p_value)}."
    )
