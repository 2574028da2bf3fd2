"""What goes with view 1: examples, a prediction and steps."""

from collections import deque

from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import interval, plain
from pages.bootstrap.resample import resample
from pages.bootstrap.resample_maths import maths, script
from pages.bootstrap.resample_settings import Resampling, sample_of, steps_of
from stats_engine import Interval


def _percentile_interval(s: Resampling) -> Interval:
    made = deque(steps_of(s, sample_of(s)), maxlen=1).pop()
    return made.interval(confidence=s.confidence).interval


def _width(s: Resampling) -> Answer:
    ends = _percentile_interval(s)
    return Answer(
        ends.width,
        f"The interval, {interval(*ends)}, has hardly changed. More resamples draw the same pile "
        "more smoothly; its width comes from the 15 heights, and only more **data** narrow it.",
    )


def _mark_width(figure: Figure, s: Resampling, guess: float) -> None:
    pile, centre = figure.panels[2], float(s.summary.compute(sample_of(s)))
    pile.bracket(centre - guess / 2, centre + guess / 2, 0.45, Colour.GUESS, width=3)
    pile.label(centre + guess / 2, 0.45, f"your guess: {plain(guess)} cm", Colour.GUESS, "right")


VIEW = View(
    slug="resample",
    title="Resample",
    hint="Slide the level and watch the tails. Press +1 to see one resample land.",
    settings=Resampling,
    draw=resample,
    examples={
        "Start from no resamples": {"draws": 0},
        "15 heights: 90% percentile and t intervals": {"draws": 10_000},
        "15 heights: the median is lumpy": {"statistic": "median"},
        "15 heights: the maximum fails": {"statistic": "maximum"},
        "Real data: the mean of 244 tips": {"data": "tips", "level": 95},
        "Real data: the median BMI of 442 patients": {"data": "diabetes", "statistic": "median"},
        "Real data: the SD of penguins' masses": {"data": "penguins", "statistic": "sd"},
        "Ten tips, five intervals": {
            "data": "tips",
            "rows": "10",
            "method": "all",
            "draws": 10_000,
        },
    },
    prediction=Prediction(
        id="bootstrap-width",
        prompt=(
            "With 1,000 resamples, the 90% percentile interval for the mean of the 15 heights is "
            "about 5 cm wide. How wide will it be with **100,000** resamples?"
        ),
        label="Width of the interval",
        scale=(0, 10, 0.1),
        unit=" cm",
        settings={"draws": 100_000},
        answer=_width,
        mark=_mark_width,
        confronts="more-resamples-narrow",
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1** a few times. Fifteen heights are picked from the sample, each put back, "
            "so some come up twice (×2) and some not at all (○). Their mean drops into the pile.",
        ),
        Step(
            "Draw 100 resamples",
            {"draws": 100},
            "The 5 lowest and 5 highest means are red diamonds; the 90% between them make the "
            "interval. Only 5 of the 15 **heights** lie in that range: it is about the mean, not "
            "about single men. Slide the level up: being surer costs width.",
            confronts="holds-the-data",
        ),
        Step(
            "Draw 100,000",
            {"draws": 100_000},
            "The pile is smooth, but no narrower, and it centres on the **sample's** mean, right "
            "or wrong. Resampling measures how far off that mean might be. It cannot move it "
            "nearer the truth, because it only ever sees the same 15 heights.",
            confronts="adds-information",
        ),
        Step(
            "Use 30 real tips",
            {"data": "tips", "rows": "30", "zoom": False},
            "Note the interval. Under *More settings*, set **Rows to use** to all 244: eight times "
            "the data make it roughly a third as wide. More data do what more resamples cannot.",
            confronts="more-resamples-narrow",
        ),
        Step(
            "Compare five intervals",
            {"method": "all", "draws": 10_000},
            "The one tall man skews the pile to the right. BCa and bootstrap-t lean that way too, "
            "basic leans the other way, and t is symmetric. Percentile is about 10% narrower than "
            "t, which is no virtue: *Coverage* shows why.",
        ),
    ],
    maths=maths,
    script=script,
)
