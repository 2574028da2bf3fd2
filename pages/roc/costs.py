"""View 4: a good test of a rare condition, and the threshold that its costs call for."""

from typing import NamedTuple

import numpy as np

from components.controls import LogSlider
from components.figures import Axis, Colour, Figure, Panel
from components.figures.crowd import CROWD, draw_crowd
from components.scene import Key, Scene
from components.wording import number, plain, sentences
from pages.roc.cases import Cut
from pages.roc.marks import rate
from stats_engine.confusion import Confusion
from stats_engine.results import Array
from stats_engine.roc import RocCurve
from stats_engine.screening import NormalScores, relative_cost

_SPLIT = 0.57
_COST_AXIS = Axis("Cost", 0.05, 20, log=True, ticks={0.1: "0.1", 1: "1", 10: "10"})


class Costs(Cut):
    prevalence = LogSlider("Prevalence (share really positive)", 0.1, 60.0, default=20.0, unit="%")
    threshold = Cut.threshold
    cost = LogSlider("Cost of a miss (a false alarm costs 1)", 0.1, 1000.0, default=1.0)


class Outcome(NamedTuple):
    test: NormalScores | RocCurve
    crowd: Confusion
    cost: float
    # At each stop of the threshold slider.
    stops: Array
    costs: Array

    @property
    def cheapest(self) -> float:
        return float(self.stops[self.costs.argmin()])


def outcome_of(s: Costs) -> Outcome:
    test = NormalScores(s.separation) if s.simulated else s.curve
    share, stops, here = s.prevalence / 100, s.ruler.stops, test.rates_at(s.cut)
    crowd = Confusion.expected(float(here[0]), float(here[1]), share, cases=CROWD)
    cost = float(relative_cost(*here, share, s.cost))
    return Outcome(test, crowd, cost, stops, relative_cost(*test.rates_at(stops), share, s.cost))


def costs(s: Costs) -> Scene:
    found, figure = outcome_of(s), Figure()
    crowd, least = found.crowd, float(found.costs.min())
    _draw_crowd(figure, s, crowd)
    title = "Relative cost of the mistakes (log scale)"
    _draw_costs(figure.panel(s.axis, _COST_AXIS, title=title, box=(0, 1, _SPLIT, 1)), s, found)
    numbers = {"auc": found.test.auc, "relative_cost": found.cost, "least_cost": least}
    return Scene(
        figure,
        reading=_reading(s, found),
        keys=[
            Key("Precision", rate(crowd.precision), Colour.SAMPLE),
            Key("Recall", rate(crowd.recall)),
            Key("Specificity", rate(crowd.specificity)),
            Key("AUC", number(found.test.auc)),
            Key("Relative cost", number(found.cost), Colour.THEORY),
        ],
        numbers=numbers | ({} if crowd.precision is None else {"precision": crowd.precision}),
        note=sentences(
            "Counts are averages. A relative cost of 1 is that of flagging everybody or "
            "nobody, whichever is cheaper.",
            not s.simulated
            and f"{s.cases.title}. The table's rates are applied at this prevalence; a threshold "
            f"tuned on these rows will tend to do worse on new ones. {s.cases.note}",
        ),
    )


def _draw_crowd(figure: Figure, s: Costs, crowd: Confusion) -> None:
    ill, healthy = s.nouns

    def about(count: float) -> str:
        return plain(round(count, 1))

    labels = (
        f"{about(crowd.tp + crowd.fn)} {ill}: {about(crowd.tp)} caught, {about(crowd.fn)} missed",
        f"{about(crowd.fp + crowd.tn)} {healthy}: {about(crowd.fp)} falsely flagged",
    )
    title = f"{CROWD:,} cases, a box each. Solid: flagged"
    draw_crowd(figure, crowd, labels, title=title, box=(0, 1, 0, _SPLIT))


def _draw_costs(panel: Panel, s: Costs, found: Outcome) -> None:
    height, least = np.clip([found.cost, found.costs.min()], panel.y.at(0.04), panel.y.at(0.96))
    panel.hline(1, Colour.MUTED, width=1)
    panel.line(found.stops, found.costs, Colour.SAMPLE, width=2.5)
    panel.vline(s.cut, Colour.THEORY, dash="solid")
    panel.points(found.cheapest, least, Colour.TRUTH, size=13, symbol="diamond")
    symbol = "triangle-up" if height < found.cost else "circle"
    panel.points(s.cut, height, Colour.THEORY, size=13, symbol=symbol)
    panel.grip("threshold", np.full(9, s.cut), panel.y.grid(9))
    text = f"cheapest: {plain(found.cheapest)}"
    if least > 0.25:
        panel.label(found.cheapest, 0.7 * least, text, Colour.TRUTH, "below")
    else:
        panel.label(found.cheapest, 1.5 * least, text, Colour.TRUTH)
    # At the end where the curve meets the line, nothing lies above it.
    end = panel.x.low if found.costs[0] < found.costs[-1] else panel.x.high
    panel.label(end, 1, "ignoring the scores", Colour.MUTED)


def _reading(s: Costs, found: Outcome) -> str:
    precision = found.crowd.precision
    return sentences(
        "This threshold flags nobody, so precision is undefined."
        if precision is None
        else f"With a prevalence of {plain(s.prevalence)}%, {rate(precision)} of the alarms are "
        "real: that is the precision.",
        "Prevalence changes it, but leaves recall, specificity and the AUC as they are.",
        f"If a miss costs {plain(s.cost)} and a false alarm costs 1, "
        + (
            f"the cheapest threshold on the slider is {plain(found.cheapest)}."
            if found.costs.min() < 0.999
            else "no threshold on the slider does noticeably better than ignoring the scores."
        ),
    )
