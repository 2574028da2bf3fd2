"""View 1: Bayes' rule is counting. Of those who test positive, how many are ill?"""

from functools import cached_property

from components.controls import IntSlider, LogSlider, Settings, Slider
from components.figures import Colour, Figure
from components.figures.crowd import CROWD, draw_crowd
from components.scene import Grid, Key, Scene
from components.wording import level, percent, plain, sentences
from pages.naive_bayes.marks import belief, draw_posterior
from stats_engine.confusion import Confusion
from stats_engine.naive_bayes import Update, bayes_rule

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
    found = Confusion.expected(*s.likelihoods, s.ill / 100, cases=CROWD)
    ill, healthy, positive = found.tp + found.fn, found.fp + found.tn, found.tp + found.fp
    posterior, result = s.update.posterior, "positive" + ("", " twice", " three times")[s.tests - 1]

    figure = Figure()
    title = f"{CROWD:,} people, a box each. Solid: {result}"
    labels = (
        f"{people(ill)} ill: {people(found.tp)} {result}",
        f"{people(healthy)} healthy: {people(found.fp)} {result}",
    )
    draw_crowd(figure, found, labels, title=title, box=(0, 1, 0, _SPLIT))
    parts = [("ill", Colour.SAMPLE), ("healthy", Colour.EXTREME)]
    draw_posterior(figure, f"Only the {people(positive)} solid boxes", _SPLIT, posterior, parts)

    reading = sentences(
        f"Of {CROWD:,} people, expect {people(positive)} to test {result}: {people(found.tp)} ill "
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
    note = (
        "The prior, or base rate, is the share who are ill. A likelihood is the share of a group "
        "who test positive. Counts are averages."
    )
    numbers = {"evidence": s.update.evidence, "posterior": posterior[0]}
    return Scene(figure, reading, keys, numbers, note, grid=grid)
