"""View 2: guess r, by making a second cloud look as tight as the first."""

import numpy as np

from components.controls import IntSlider, Seed, Slider, Switch
from components.figures import Axis, Colour, Figure
from components.figures.ellipse import draw_ellipses
from components.scene import Key, Scene
from components.two_columns import Source, is_simulated
from components.wording import percent, plain, sentences
from pages.correlation.coefficient import r_text
from pages.correlation.pairs import NEW_DATA, Paired, narrowed
from stats_engine.correlation import pearson, rectangles
from stats_engine.correlation_samples import cloud_with, mystery
from stats_engine.mvn import bivariate

_TICKS = {value: plain(value) for value in (-2.0, 0.0, 2.0)}
_X, _Y = (Axis(f"{name} (SDs)", -3.6, 3.6, ticks=_TICKS) for name in "xy")
_VERDICTS = ((0.05, "a sharp eye"), (0.15, "close"), (0.3, "some way off"), (2.1, "far off"))


class Guessing(Paired):
    guess = Slider("Your guess at r", -1.0, 1.0, default=0.0, step=0.01, resets_on=NEW_DATA)
    reveal = Switch("Reveal r", button=True, resets_on=NEW_DATA)
    n = IntSlider(
        "Number of points n", 5, 500, default=80, log=True, when=is_simulated, place="more"
    )
    seed = Seed("New mystery", default=32, when=is_simulated)

    def simulation(self) -> Source:
        x, y = mystery(self.n, rng=self.seed).T
        return Source(x, y, _X, _Y)


def guessing(s: Guessing) -> Scene:
    points, figure = s.scatter, Figure()
    r, boxes = pearson(points.x, points.y).r, rectangles(points.x, points.y)
    (across, full_title), up = narrowed(s.source.across), s.source.up
    if not s.simulated:  # Skewed data leave no room on one side for a normal cloud.
        room = boxes.means + np.outer([-2.6, 2.6], boxes.sds)
        across = Axis.around(across.title, points.x, room[:, 0])
        up = Axis.around(up.title, points.y, room[:, 1])
    title = f"Mystery: r = {r_text(r) if s.reveal else '?'}"
    left = figure.panel(across, up, title=title, box=(0, 0.5, 0, 1))
    right = figure.panel(across, up, title=f"Yours: r = {plain(s.guess)}", box=(0.5, 1, 0, 1))

    # Other luck than the mystery's, or the two could be matched point by point.
    luck = np.random.default_rng([s.seed, 1])
    yours = boxes.means + boxes.sds * cloud_with(s.guess, points.drawn.size, rng=luck)
    if s.reveal:
        draw_ellipses(left, bivariate(boxes.means, boxes.sds, r), Colour.SAMPLE, opacity=0.1)
        x, y = bivariate(boxes.means, boxes.sds, s.guess).ellipse().T
        for panel in left, right:
            panel.line(x, y, Colour.GUESS, dash="dash")
    drawn, size = points.drawn, 0.8 * points.size
    left.points(points.x[drawn], points.y[drawn], Colour.SAMPLE.faded(0.8), size=size)
    right.points(yours[:, 0], yours[:, 1], Colour.GUESS.faded(0.8), size=size, symbol="diamond")

    keys = [
        Key("Your cloud's r", plain(s.guess), Colour.GUESS),
        Key("Your cloud's r²", plain(s.guess**2)),
    ]
    numbers = {"guess": s.guess, "guess_squared": s.guess**2}
    note = sentences(full_title, s.note(left))
    if not s.reveal:
        reading = (
            f"Your cloud has the mystery's means and SDs, and a correlation of exactly "
            f"{plain(s.guess)}. The sign sets which way it leans, and the size how tightly it "
            "hugs a line. That line accounts for a share r² of the variance of y."
        )
        keys.append(Key("The mystery's r", "?", Colour.SAMPLE))
        return Scene(figure, reading, keys, numbers, note)

    miss = abs(s.guess - r)
    verdict = next(words for most, words in _VERDICTS if miss <= most)
    keys += [Key("The mystery's r", r_text(r), Colour.SAMPLE), Key("You are out by", f"{miss:.4f}")]
    reading = (
        f"The mystery has r = {r_text(r)}, so {plain(s.guess)} is out by {miss:.4f}: {verdict}. "
        f"A line would account for r² = {percent(r**2)} of the variance of y, where your guess "
        f"implies {percent(s.guess**2)}."
    )
    key = "Each ellipse holds 95% of a normal cloud: solid for the mystery's r, dashed for yours."
    return Scene(figure, reading, keys, numbers | {"r": r}, sentences(key, note))
