"""View 2: learn a curve for each class and feature, then classify a point that you drag."""

import re
from functools import cached_property
from typing import Literal

import numpy as np

from components.controls import LogSlider, Seed, Settings, Slider, Switch
from components.data import ColumnsChoice, DataChoice, rows_of
from components.data.choices import table_of
from components.data.classes import ClassChoice
from components.figures import Colour, Figure
from components.scene import Grid, Key, Scene
from components.wording import as_text, chance, counted, number, percent, sentences
from pages.naive_bayes.marks import belief, colour_of, draw_posterior
from pages.naive_bayes.regions import draw_classes, draw_regions, draw_rows, is_stranger
from pages.naive_bayes.training import Scale, Training, scale_of, train
from stats_engine import NoAnswer
from stats_engine.naive_bayes import NaiveBayes, Verdicts, judge
from stats_engine.proportion_intervals import proportion_interval

_SPLIT = 0.8
_TABLES = {
    "penguins": {"classes": "species", "features": "bill,flipper"},
    "iris": {"classes": "species", "features": "petal-length,petal-width"},
    "wines": {"classes": "cultivar", "features": "alcohol,flavanoids"},
    "tumours": {"classes": "malignant", "features": "radius,texture"},
}


def _position(i: int, along: Literal["x", "y"]) -> Slider:
    def label(s: "Classifying") -> str:
        scale = s.scales[i]
        codes = ", ".join(f"{code} = {name}" for code, name in enumerate(scale.categories[:4]))
        codes += "…" * (len(scale.categories) > 4)
        return as_text(scale.axis.title + (codes and f": {codes}"))

    return Slider(
        label,
        lambda s: s.scales[i].ruler.low,
        lambda s: s.scales[i].ruler.high,
        default=lambda s: s.scales[i].start,
        step=lambda s: s.scales[i].ruler.step,
        along=along,
        when=lambda s: len(s.features) > i,
        resets_on=("data", "features", "classes"),
    )


def _odds_label(s: "Classifying") -> str:
    try:
        return f"Multiply the prior odds of {as_text(s.training.names[s.rarest])} by"
    except NoAnswer:
        return "Multiply the prior odds by"


class Classifying(Settings):
    x = _position(0, "x")
    y = _position(1, "y")
    odds = LogSlider(_odds_label, 0.01, 100.0, default=1.0)
    tested = Switch("Draw the test rows instead", place="more")
    data = DataChoice(_TABLES)
    classes = ClassChoice("Class", "group")
    features = ColumnsChoice("Features (the first two are drawn)", most=20, besides=("classes",))
    seed = Seed("New split", default=42)

    @cached_property
    def scales(self) -> list[Scale]:
        table = table_of(self)
        drawn = [scale_of(table.columns[name]) for name in self.features[:2]] if table else []
        return [*drawn, Scale(), Scale()][:2]

    @property
    def point(self) -> list[float]:
        """The drawn features of the case to classify."""
        pairs = zip((self.x, self.y), self.scales, strict=True)
        return [round(at) if scale.categories else at for at, scale in pairs][: len(self.features)]

    @cached_property
    def training(self) -> Training:
        return train(rows_of(self, "classes", "features"), self.seed)

    @property
    def rarest(self) -> int:
        """The last of them, if there is a tie."""
        priors = self.training.model.priors
        return int(np.flatnonzero(priors == priors.min())[-1])

    @cached_property
    def model(self) -> NaiveBayes:
        return self.training.model.favouring(self.rarest, self.odds)


def classifying(s: Classifying) -> Scene:
    fit, drawn, count = s.training, s.model.first(2), len(s.features)
    posterior = drawn.posterior(s.point)[0]
    best, test = int(posterior.argmax()), fit.split.test
    verdicts = judge(s.model, fit.points[test], fit.classes[test])

    figure = Figure()
    panel = figure.panel(s.scales[0].axis, s.scales[1].axis, box=(0, 1, 0, _SPLIT))
    x, y = (*s.point, 0.5)[:2]
    panel.label(x, y + 0.03 * panel.y.span, "drag me", Colour.GUESS)
    draw_regions(panel, drawn, s.scales)
    shown = draw_rows(panel, fit, verdicts.right if s.tested else None)
    draw_classes(panel, drawn, fit.names)
    panel.segments(([x, panel.x.low], x), ([panel.y.low, y], y), Colour.GUESS, width=1, dash="dot")
    panel.points(x, y, Colour.PAPER, size=26, symbol="star")
    panel.points(x, y, Colour.GUESS, size=18, symbol="star")
    panel.grip("x y" if count > 1 else "x", x, y)
    parts = [(name, colour_of(i)) for i, name in enumerate(fit.names)]
    draw_posterior(figure, "Posterior: which class is the star from?", _SPLIT, posterior, parts)

    reading = sentences(
        f"Prior × likelihoods is largest for “{fit.names[best]}”, so the model picks it, with "
        f"posterior {belief(posterior[best])}.",
        is_stranger(drawn, s.point)
        and "But the star is far from every class: the posterior only says which fits least badly.",
        _test_sentence(verdicts, count),
    )
    keys = [
        Key(f"Posterior of {fit.names[best]}", belief(posterior[best]), colour_of(best)),
        Key("Test accuracy", percent(verdicts.accuracy)),
        Key("Average claim on the test rows", belief(verdicts.mean_claim)),
    ]
    note = sentences(
        shown,
        "Shading: the class that wins. Edge curves: the likelihoods of each feature (measurement). "
        "Multiplying them, as if independent within a class, is the “naive” step. Claim: a row's "
        "top posterior.",
        count > 2 and "The star and the shading use only the two features drawn.",
        fit.note,
    )
    numbers = {f"posterior_{i + 1}": share for i, share in enumerate(posterior)}
    numbers |= {"test_accuracy": verdicts.accuracy, "average_claim": verdicts.mean_claim}
    return Scene(figure, reading, keys, numbers, note, grid=_grid(s))


def _test_sentence(verdicts: Verdicts, features: int) -> str:
    right, rows = int(verdicts.right.sum()), verdicts.right.size
    low, high = proportion_interval(right, rows, method="wilson")
    return (
        f"With {counted(features, 'feature')} it gets {right:,} of {rows:,} held-out test rows "
        f"right (95% interval {percent(low)} to {percent(high)})."
    )


def likelihoods(s: Classifying) -> list[list[float]]:
    """Of the star: a row for each drawn feature, and a column for each class."""
    pairs = zip(s.model.features, s.point, strict=False)
    return [np.exp(each.log_likelihood(np.array([at]))[0]).tolist() for each, at in pairs]


def _grid(s: Classifying) -> Grid:
    factors = [[number(f, 2) if f > 1e-300 else chance(f) for f in row] for row in likelihoods(s)]
    features = [
        re.split(r" \(| of ", scale.axis.title)[0][:16] for scale in s.scales[: len(factors)]
    ]
    priors = [percent(prior, 2) for prior in s.model.priors]
    posteriors = map(belief, s.model.first(2).posterior(s.point)[0])
    rows = list(zip(s.training.names, priors, *factors, posteriors, strict=True))
    header = ["", "Prior", *features, "Posterior"]
    return Grid(header, rows, "Prior × each feature's likelihood, scaled to 100%")
