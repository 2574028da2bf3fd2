"""The Paths view: every coefficient at every λ."""

import numpy as np

from components.controls import Choice
from components.figures import Axis, Colour, Figure, Panel
from components.figures.panel import Side
from components.scene import Grid, Key, Scene
from components.wording import counted, number, plain, sentences
from pages.regularization.model import Modelled, no_single_answer
from pages.regularization.penalty import CHARGES, draw_cursor, penalty_axis
from stats_engine.results import Array

_MOST_LABELS = 4


class Paths(Modelled):
    penalty, method, share = Modelled.penalty, Modelled.method, Modelled.share
    scale = Choice(
        "Standardise (divide by the SD)",
        {"all": "Every predictor", "numbers": "All but the dummy columns", "none": "No predictor"},
        when=lambda s: s.world is None,
    )

    @property
    def scaled(self) -> str:
        return "all" if self.world else self.scale


def sizes_of(s: Paths) -> Array:
    return s.path.problem.per_sd(s.path.coefficients)


def numbers_of(s: Paths) -> dict[str, float]:
    return {
        "kept": float(s.path.kept[s.at]),
        "r_squared": float(s.path.r_squared[s.at]),
        **{f"coefficient_{j}": b for j, b in enumerate(sizes_of(s)[s.at].tolist(), start=1)},
    }


def paths(s: Paths) -> Scene:
    figure, path, sizes, numbers = Figure(), s.path, sizes_of(s), numbers_of(s)
    up = Axis.around("Coefficient (SDs of y per SD)", sizes, [-0.05, 0.05], margin=0.12)
    panel = figure.panel(penalty_axis(path.penalties), up)
    panel.hline(0, Colour.MUTED, width=1, dash="solid")
    now = sizes[s.at]
    for chosen, colour, width in (
        (now == 0, Colour.MUTED.faded(0.45), 1.2),
        (now != 0, Colour.SAMPLE, 2),
    ):
        if chosen.any():
            panel.lines(path.penalties, sizes.T[chosen], colour, width=width)
    draw_cursor(panel, s.penalty)
    panel.points(s.penalty, now[now != 0], Colour.SAMPLE, size=9)
    panel.points(s.penalty, now[now == 0][:1], Colour.MUTED, size=11, symbol="circle-open")
    _label_largest(panel, s, now)
    keys = [
        Key("Predictors kept", f"{path.kept[s.at]} of {now.size}", Colour.SAMPLE),
        Key("R² on these rows", number(numbers["r_squared"])),
    ]
    note = sentences(
        CHARGES[s.method],
        "Each line is one predictor's coefficient; grey ones are 0 at this λ.",
        "A coefficient of 0.3 means 0.3 SDs more y for each SD more of that predictor.",
        s.summary.note,
    )
    return Scene(figure, _reading(s), keys, numbers, note, grid=_table(s, now))


def _label_largest(panel: Panel, s: Paths, now: Array) -> None:
    names = s.summary.names
    side: Side = "left" if s.penalty > panel.x.at(0.5) else "right"
    # Near 0 the lines crowd, and a name could be taken for its neighbour's.
    clear = np.count_nonzero(np.abs(now) > 0.04 * panel.y.span)
    for j in np.argsort(-np.abs(now))[: min(_MOST_LABELS, clear)]:
        panel.label(s.penalty, now[j], f"\u2002{names[j][:24]}\u2002", Colour.SAMPLE, side)


def _table(s: Paths, now: Array) -> Grid:
    problem = s.summary.problem
    unpenalised = problem.per_sd(problem.least_squares())
    rows = [
        [name, number(before, 3) if problem.unique else "–", number(after, 3)]
        for name, before, after in zip(s.summary.names, unpenalised, now, strict=True)
    ]
    if s.world:
        for row, slope in zip(rows, s.world.slopes, strict=True):
            row.append("yes" if slope else "no")
    return Grid(["Predictor", "λ = 0", "Now", *["Matters"] * bool(s.world)], rows)


def _reading(s: Paths) -> str:
    now = s.path.coefficients[s.at]
    kept, penalty = int(np.count_nonzero(now)), f"At λ = {plain(s.penalty)}"
    if s.method == "ridge":
        first = f"{penalty} ridge shrinks the coefficients as a group, and drops no predictor."
    else:
        name = "lasso" if s.method == "lasso" else "elastic net"
        first = (
            f"{penalty} the {name} keeps {kept} of {counted(now.size, 'predictor')}"
            f"{', and sets the rest to exactly 0' * (kept < now.size)}."
        )
    if s.world and s.method != "ridge":
        real = s.world.slopes != 0
        second = (
            f"It has found {np.count_nonzero(now[real])} of the {real.sum()} that truly matter"
            + f", and kept {np.count_nonzero(now[~real])} of the {np.sum(~real)} useless"
            * (not real.all())
            + "."
        )
    elif s.scaled == "none":
        second = (
            "Unscaled, a predictor with a wide spread needs only a tiny coefficient, so it is "
            "hardly charged."
        )
    elif s.scaled == "numbers" and any(term.is_dummy for term in s.summary.terms):
        second = (
            "A 0/1 column has an SD of at most 0.5, so left unscaled it is charged more for the "
            "same effect per SD."
        )
    else:
        second = "R² on these rows never rises with λ, so it cannot tell you which λ to use."
    return sentences(first, second, no_single_answer(s))
