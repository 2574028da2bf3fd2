"""View 3: a pattern on which the best first question looks worthless."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from components.controls import IntSlider, Seed, Settings, Switch
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.rectangles import draw_rectangles
from components.figures.strip import jitter
from components.scene import Key, Scene
from components.wording import counted, number, percent, percent_with_error, sentences
from pages.entropy.marks import class_colour, draw_class
from stats_engine.chessboard import Board, Tree, chessboard, repeated_accuracies
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean

SAMPLES = 100
_SAMPLES_IN_A_STEP = 2
_HALVES = (0, 0.53, 0, 1), (0.53, 1, 0, 1)


class Greedy(Settings):
    crossing = IntSlider(
        "Where the true boundaries cross",
        50,
        80,
        default=50,
        help="A point is a square if just one of x and y is above this. At 50 it is a chessboard.",
    )
    depth = IntSlider(
        "Levels of the greedy tree", 1, 8, default=2, help="How many questions it may ask in turn."
    )
    repeat = Switch(f"Repeat on {SAMPLES} samples")
    n = IntSlider("Points in a sample", 20, 240, default=120, step=10, place="more")
    seed = Seed()

    @cached_property
    def board(self) -> Board:
        return chessboard(self.n, self.crossing / 100, rng=self.seed)

    @cached_property
    def trees(self) -> tuple[Tree, Tree]:
        return self.board.greedy_tree(self.depth), self.board.look_ahead_tree()

    @property
    def titles(self) -> tuple[str, str]:
        return f"Greedy, {counted(self.depth, 'level')}", "Looks ahead, 2 levels"

    def accuracies(self) -> Iterator[tuple[float, float]]:
        return repeated_accuracies(self.n, self.crossing / 100, self.depth, SAMPLES, rng=self.seed)


def greedy(s: Greedy) -> Iterator[Scene]:
    if not s.repeat:
        yield _one_sample(s)
        return
    so_far = []
    for pair in s.accuracies():
        so_far.append(pair)
        if len(so_far) % _SAMPLES_IN_A_STEP == 0:
            yield _many_samples(s, np.array(so_far))


def _one_sample(s: Greedy) -> Scene:
    figure, (hasty, patient) = Figure(), s.trees
    ticks = {0.0: "0", 0.5: "50", 1.0: "100"}
    x, y = Axis("x", 0, 1, ticks=ticks), Axis("y", 0, 1.03, ticks=ticks)
    # The two share one y axis, which leaves them more room on a phone.
    for title, tree, up, box in zip(
        s.titles, s.trees, (y, replace(y, title="", ticks=False)), _HALVES, strict=True
    ):
        _draw_tree(figure.panel(x, up, title=title, box=box), s.board, tree)
    return Scene(
        figure,
        reading=sentences(
            f"The greedy tree takes the first cut that gains most, {number(hasty.first_gain)} "
            f"bits, and ends up right on {percent(hasty.accuracy)} of new points.",
            "A tree that judges its first cut by what the second cuts can then do starts with "
            f"{number(patient.first_gain)} bits, and is right on {percent(patient.accuracy)}.",
            "No single cut truly helps here, so greed chases luck."
            if s.crossing == 50
            else "The further off centre, the more one cut truly gains.",
        ),
        keys=[
            Key("Greedy: accuracy", percent(hasty.accuracy)),
            Key("Looking ahead: accuracy", percent(patient.accuracy)),
        ],
        numbers={
            f"{name}_{figure_name}": getattr(tree, figure_name)
            for name, tree in (("greedy", hasty), ("look_ahead", patient))
            for figure_name in ("first_gain", "accuracy")
        },
        note="Simulated points. Shading is the class that a tree predicts, and dotted lines are "
        "the true boundaries. Accuracy is exact: the share of the area that is shaded rightly.",
    )


def _draw_tree(panel: Panel, board: Board, tree: Tree) -> None:
    for label in 0, 1:
        corners = [(*low, *high) for low, high, predicted in tree.leaves if predicted == label]
        left, bottom, right, top = np.reshape(corners, (-1, 4)).T
        draw_rectangles(panel, (left, right), (bottom, top), class_colour(label), 0.17, outline=0.8)
    for label in 0, 1:
        draw_class(panel, label, *board.points[board.classes == label].T, size=8, cell=(0.04, 0.04))
    at = board.crossing
    panel.segments(([at, 0], [at, 1]), ([0, at], [1, at]), Colour.TRUTH, dash="dot")
    (panel.hline if tree.column else panel.vline)(
        tree.threshold, Colour.THEORY, width=3, dash="solid"
    )
    if tree.column:
        panel.label(0.2, tree.threshold, "first cut", Colour.THEORY)
    else:
        side_is_free = tree.threshold < 0.6
        panel.label(
            tree.threshold, 0.95, "first cut", Colour.THEORY, "right" if side_is_free else "left"
        )


def _many_samples(s: Greedy, accuracies: Array) -> Scene:
    figure, count = Figure(), len(accuracies)
    axis = Axis("Accuracy on new points", 0.28, 1.02, percent=True)
    hasty, patient = means = [simulated_mean(each) for each in accuracies.T]
    panels = figure.stack(axis, [(title, 1, HEIGHT) for title in s.titles])
    for panel, each, mean in zip(panels, accuracies.T, means, strict=True):
        panel.points(each, 0.08 + 0.7 * jitter(np.arange(count)), Colour.SIMULATED, size=7)
        panel.vline(mean.value, Colour.THEORY, width=2.5, dash="solid")
        panel.label(mean.value, 0.9, f"average {percent(mean.value)}", Colour.THEORY, "left")
    return Scene(
        figure,
        reading=f"Over {count} samples of {s.n} points, the greedy tree is right on "
        f"{percent_with_error(hasty)} of new points on average. The tree that looks ahead is "
        f"right on {percent_with_error(patient)}.",
        keys=[
            Key("Greedy: average", percent_with_error(hasty), Colour.SIMULATED),
            Key("Looking ahead: average", percent_with_error(patient), Colour.SIMULATED),
        ],
        numbers={"greedy_accuracy": hasty, "look_ahead_accuracy": patient},
        note="Each dot is a tree grown on its own sample. ± is the Monte Carlo standard error.",
        progress=count / SAMPLES,
    )
