"""View 1: Bayes' rule is counting. Of those who test positive, how many are ill?"""

from functools import cached_property
from math import ceil

import numpy as np

from components.controls import IntSlider, LogSlider, Settings, Slider
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Grid, Key, Scene
from components.wording import level, percent, plain, sentences
from pages.naive_bayes.marks import belief, draw_posterior, rectangles
from stats_engine.confusion import Confusion
from stats_engine.naive_bayes import Update, bayes_rule

PEOPLE = 1000
_ACROSS = 50
# The rows left free above each group, for its label.
_GAP = 2.6
_X = Axis("", 0, _ACROSS, ticks=False)
_Y = Axis("", -(PEOPLE / _ACROSS + 1 + 2 * _GAP), 0, ticks=False)
_SPLIT = 0.76


class Screening(Settings):
    ill = LogSlider("People who are ill (the prior)", 0.1, 90.0, default=20.0, unit="%")
    caught = Slider("Ill people who test positive", 50.0, 99.0, default=90.0, unit="%")
    alarms = Slider("Healthy people who test positive", 1.0, 50.0, default=10.0, unit="%")
    tests = IntSlider(
        "Tests that must all be positive",
        1,
        3,
        default=1,
        place="more",
        help="The tests are taken to err independently of each other.",
    )

    @property
    def likelihoods(self) -> tuple[float, float]:
        return (self.caught / 100) ** self.tests, (self.alarms / 100) ** self.tests

    @cached_property
    def update(self) -> Update:
        return bayes_rule([self.ill / 100, 1 - self.ill / 100], self.likelihoods)


def people(count: float) -> str:
    """An expected count, which need not be whole."""
    return plain(round(count, 2) if count >= 1 else float(f"{count:.2g}"))


def screening(s: Screening) -> Scene:
    found = Confusion.expected(*s.likelihoods, s.ill / 100, cases=PEOPLE)
    ill, healthy, positive = found.tp + found.fn, found.fp + found.tn, found.tp + found.fp
    posterior, result = s.update.posterior, "positive" + ("", " twice", " three times")[s.tests - 1]

    figure = Figure()
    title = f"{PEOPLE:,} people, a box each. Solid: {result}"
    crowd = figure.panel(_X, _Y, title=title, box=(0, 1, 0, _SPLIT))
    lower = -2 * _GAP - ceil(round(ill / _ACROSS, 9))
    for top, size, flagged, name, colours in (
        (-_GAP, ill, found.tp, "ill", (Colour.SAMPLE, Colour.SAMPLE)),
        (lower, healthy, found.fp, "healthy", (Colour.EXTREME, Colour.MUTED)),
    ):
        _fill(crowd, top, size, colours[1], 0.25)
        _fill(crowd, top, flagged, colours[0], 0.95)
        text = f"{people(size)} {name}: {people(flagged)} {result}"
        crowd.label(0, top + 0.45 * _GAP, text, colours[0], "right")
    _rule_squares(crowd, lower)
    parts = [("ill", Colour.SAMPLE), ("healthy", Colour.EXTREME)]
    draw_posterior(figure, f"Only the {people(positive)} solid boxes", _SPLIT, posterior, parts)

    reading = sentences(
        f"Of {PEOPLE:,} people, expect {people(positive)} to test {result}: {people(found.tp)} ill "
        f"and {people(found.fp)} healthy.",
        f"So somebody who does is ill with probability {people(found.tp)} ÷ {people(positive)}, or "
        f"{belief(posterior[0])}: that is Bayes' rule.",
        "This test tells you nothing: the posterior is just the prior."
        if s.caught == s.alarms
        else posterior[0] < 0.499
        and "Most positives are false alarms, because the healthy outnumber the ill.",
    )
    keys = [
        Key("Ill, before the test (prior)", level(s.ill / 100)),
        Key("Ill, if positive (posterior)", belief(posterior[0]), Colour.SAMPLE),
    ]
    rows = zip(("Ill", "Healthy"), (s.ill, 100 - s.ill), s.likelihoods, posterior, strict=True)
    grid = Grid(
        ["", "Prior", "Likelihood", "Posterior"],
        [(name, f"{plain(a)}%", percent(b), belief(c)) for name, a, b, c in rows],
    )
    note = "Likelihood: the share of a group who test positive. Counts are averages."
    numbers = {"evidence": s.update.evidence, "posterior": posterior[0]}
    return Scene(figure, reading, keys, numbers, note, grid=grid)


def _fill(panel: Panel, top: float, count: float, colour: Colour, opacity: float) -> None:
    """So many squares in reading order: whole rows, then part of one."""
    rows, rest = divmod(count, _ACROSS)
    edge = top - rows
    rectangles(panel, (0, [_ACROSS, rest]), ([edge, edge - 1], [top, edge]), colour, opacity)


def _rule_squares(panel: Panel, lower: float) -> None:
    """Blank lines cut the blocks into squares, which is far quicker than a marker each."""
    levels = np.append(np.arange(-_GAP, lower + _GAP, -1), np.arange(lower, _Y.low, -1))
    panel.hline(levels, Colour.PAPER, dash="solid")
    panel.vline(np.arange(1, _ACROSS), Colour.PAPER, dash="solid")
