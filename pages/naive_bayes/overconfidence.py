"""View 3: features that repeat each other are counted again, and the claims outrun the results."""

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.figures.ellipse import draw_ellipses
from components.scene import Key, Scene
from components.wording import number, percent, percent_with_error, plain, sentences
from pages.naive_bayes.marks import belief, colour_of, symbol_of
from stats_engine.double_counting import Band, Echoes, calibration
from stats_engine.naive_bayes import Classes, judge
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_share

CASES = 5000
SURE = 0.99
_DRAWN = 160
_SPLIT = 0.45
_FIRST, _SECOND = (
    Axis(f"Feature {i} (SDs)", -4.8, 4.8, ticks={-3: "−3", 0: "0", 3: "3"}) for i in (1, 2)
)
_TICKS = {0.5: "50%", 0.75: "75%", 1: "100%"}
_CLAIMED = Axis("Claim (top posterior)", 0.49, 1.04, ticks=_TICKS)
_RIGHT = Axis("Really right", 0.4, 1.03, ticks=_TICKS)


class Repeating(Settings):
    correlation = Slider("Correlation within each class", 0.0, 1.0, default=0.0, step=0.02)
    features = IntSlider("Number of features", 2, 30, default=8)
    gap = Slider("Gap between the classes (SDs)", 0.5, 3.0, default=1.0, step=0.1)
    seed = Seed()

    @property
    def world(self) -> Echoes:
        return Echoes(self.features, self.correlation, self.gap)


def repeating(s: Repeating) -> Scene:
    world, figure = s.world, Figure()
    points, classes = world.sample(CASES, rng=s.seed)
    verdicts = judge(world.model(), points, classes)
    cases = figure.panel(_FIRST, _SECOND, title="The cases", box=(0, _SPLIT, 0, 1))
    cases.square = True
    _draw_cases(cases, world, points, classes)
    claims = figure.panel(_CLAIMED, _RIGHT, title="Claims and results", box=(_SPLIT, 1, 0, 1))
    _draw_claims(claims, world, calibration(verdicts))

    claim, accuracy = simulated_mean(verdicts.claimed), simulated_share(verdicts.right)
    deserved = float(world.deserved(SURE))
    keys = [
        Key("Average claim", percent_with_error(claim) if claim.value < 0.999 else belief(1)),
        Key("Really right", percent_with_error(accuracy), Colour.SIMULATED),
        Key("Correlation, classes mixed", number(world.mixed_correlation, 2)),
    ]
    reading = sentences(
        f"Within each class the {s.features} features are independent, just as naive Bayes assumes."
        if s.correlation == 0
        else f"These {s.features} features tell only as much as "
        f"{plain(round(world.worth, 2))} would if independent, yet each is counted in full.",
        f"When it claims exactly 99%, it is right {percent(deserved)} of the time.",
        "An honest model stays on the diagonal.",
    )
    note = (
        f"Left: {_DRAWN} of {CASES:,} simulated cases, with the 95% rings that the model "
        "assumes. Right: the cases grouped by claim, ± 2 Monte Carlo errors, and the exact curve."
    )
    numbers = {"average_claim": claim, "accuracy": accuracy}
    return Scene(figure, reading, keys, {**numbers, "right_at_99": deserved}, note)


def _draw_cases(panel: Panel, world: Echoes, points: Array, classes: Classes) -> None:
    assumed = Echoes(world.features, 0, world.gap)
    for which, name in enumerate(("class A", "class B")):
        x, y = points[:_DRAWN][classes[:_DRAWN] == which, :2].T
        colour, normal = colour_of(2 * which), assumed.pair(which)
        draw_ellipses(panel, normal, colour, opacity=0.06)
        panel.points(x, y, colour.faded(0.75), size=5, symbol=symbol_of(which))
        edge = (np.max if which else np.min)(normal.ellipse()[:, 1])
        panel.label(normal.mean[0], edge, name, colour, "above" if which else "below")


def _draw_claims(panel: Panel, world: Echoes, bands: list[Band]) -> None:
    claims = np.append(1 - np.geomspace(0.5, 1e-4, 120), 1)
    deserved = world.deserved(claims)
    panel.band(claims, deserved, claims, Colour.EXTREME, opacity=0.12)
    panel.line([0.5, 1], [0.5, 1], Colour.MUTED, dash="dash")
    panel.line(claims, deserved, Colour.THEORY)
    panel.label(0.8, 0.83, "honest", Colour.MUTED, "left")
    if world.overcount > 2:
        middle = float(0.9 + world.deserved(0.9)) / 2
        panel.label(0.9, middle, "too sure", Colour.EXTREME, "centre")
    x = [band.claimed for band in bands]
    y, error = np.array([band.right for band in bands]).T
    panel.segments((x, x), (y - 2 * error, y + 2 * error), Colour.SIMULATED)
    panel.points(x, y, Colour.SIMULATED, size=10)
