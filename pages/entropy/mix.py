"""View 1: one bag of shapes, and three measures of how mixed it is."""

import numpy as np

from components.controls import Choice, IntSlider, Settings
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, number, percent, sentences
from pages.entropy.marks import draw_class
from stats_engine.impurity import error_rate, impurity

SIZE = 60  # Divides evenly among two, three or four classes.
_ROWS = 3
_SHAPES = "circle", "square", "triangle", "diamond"
_SHARES = {SIZE * quarter / 4: f"{25 * quarter}%" for quarter in range(5)}


class Mix(Settings):
    circles = IntSlider(f"Circles among the {SIZE} shapes", 0, SIZE, default=12)
    classes = Choice(
        "Kinds of shape (classes)",
        {count: count for count in "234"},
        buttons=True,
        help="The other kinds share the rest as evenly as they can.",
    )

    @property
    def counts(self) -> list[int]:
        return bag(self.circles, int(self.classes))


def bag(circles: int, classes: int) -> list[int]:
    each, spare = divmod(SIZE - circles, classes - 1)
    return [circles, *(each + (other < spare) for other in range(classes - 1))]


def mix(s: Mix) -> Scene:
    figure, bags = Figure(), np.array([bag(count, len(s.counts)) for count in range(SIZE + 1)])
    curves = impurity(bags), impurity(bags, "gini"), error_rate(bags)
    entropy, gini, error = (float(curve[s.circles]) for curve in curves)
    _draw_bag(figure, s.counts)
    panel = figure.panel(
        Axis("Share of circles", -1.5, SIZE + 1.5, ticks=_SHARES),
        Axis("Impurity", -0.05 * curves[0].max(), 1.17 * curves[0].max()),
        box=(0, 1, 0.27, 1),
    )
    _draw_curves(panel, curves)
    panel.segments((s.circles, s.circles), (0, entropy), Colour.SAMPLE, width=1.5, dash="dot")
    panel.points(s.circles, [gini, error], Colour.SAMPLE, size=8)
    panel.points(s.circles, entropy, Colour.SAMPLE, size=16)
    panel.grip("circles", s.circles, entropy)
    return Scene(
        figure,
        reading=_reading(s, entropy, gini, error),
        keys=[
            Key("Entropy", f"{number(entropy)} bits", Colour.THEORY),
            Key("Gini impurity", number(gini), Colour.THEORY),
            Key("Error rate", number(error), Colour.MUTED),
        ],
        numbers={"entropy_bits": entropy, "gini": gini, "error_rate": error},
        note="Impurity is how mixed a group is. One bit is the uncertainty of one fair coin toss.",
    )


def _draw_bag(figure: Figure, counts: list[int]) -> None:
    listed = ", ".join(map(counted, counts, _SHAPES))
    panel = figure.panel(
        Axis("", -0.7, SIZE / _ROWS - 0.3, ticks=False),
        Axis("", -0.7, _ROWS - 0.3, ticks=False),
        title=f"Bag: {listed}",
        box=(0, 1, 0, 0.27),
    )
    for place, seats in enumerate(np.split(np.arange(SIZE), np.cumsum(counts)[:-1])):
        draw_class(panel, place, *np.divmod(seats, _ROWS), size=16, cell=(0.75, 0.75))


def _draw_curves(panel: Panel, curves: tuple[np.ndarray, ...]) -> None:
    (entropy, gini, error), across = curves, np.arange(SIZE + 1)
    panel.line(across, error, Colour.MUTED, dash="dot")
    panel.line(across, gini, Colour.THEORY, dash="dash")
    panel.line(across, entropy, Colour.THEORY, width=3)
    peak = int(entropy.argmax())
    panel.label(peak, 1.03 * entropy[peak], "entropy (bits)", Colour.THEORY)
    panel.label(peak, gini[peak], "Gini impurity", Colour.THEORY)
    slope = peak + SIZE // 6
    panel.label(slope, 0.85 * error[slope], "error rate", Colour.MUTED, "below")


def _reading(s: Mix, entropy: float, gini: float, error: float) -> str:
    if max(s.counts) == SIZE:
        return (
            "The bag is pure: you know what a draw will give, so all three measures are 0. "
            "An absent class adds nothing to the entropy: log 0 is undefined, but p log p "
            "shrinks to 0 as its share p does."
        )
    return sentences(
        f"Draw one shape blind: your uncertainty about its kind, the entropy, is "
        f"{number(entropy)} bits"
        + (f", the most that {s.classes} classes allow." if len(set(s.counts)) == 1 else "."),
        f"Guess at random in the bag's own proportions and you are wrong {percent(gini)} of the "
        "time (Gini impurity).",
        f"Always guess the commonest kind and you are wrong {percent(error)} of the time "
        "(error rate).",
    )
