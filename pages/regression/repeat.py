"""The Repeat view: many samples from one truth, and how often the intervals cover it."""

from collections.abc import Iterator

from components.figures import Colour
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    counted,
    level,
    number,
    percent,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.regression.repeat_figure import ESTIMATORS, Backdrop, repeat_figure, truth_alone
from pages.regression.repeat_settings import Repeat, backdrop_of, experiment_of, model_of
from pages.regression.sample import STUDY
from stats_engine import Estimate, NoAnswer
from stats_engine.repeated_fits import RepeatedFits
from stats_engine.simulation import simulated_mean, simulated_sd, simulated_share

FEWEST_TO_JUDGE = 20


def repeat(s: Repeat) -> Iterator[Scene]:
    backdrop = backdrop_of(s)
    try:
        experiment = experiment_of(s)
    except NoAnswer as advice:
        yield Scene(truth_alone(model_of(s), backdrop), str(advice))
        return
    latest = experiment.sample(s.draws - 1) if s.draws else None
    for fits in experiment.accumulate(s.draws, confidence=s.level / 100):
        made = fits.slopes.size
        figure, aside = repeat_figure(fits, latest, backdrop, s.show, at=s.at, moment=s.moment)
        numbers = _numbers(s, fits)
        note = sentences(
            made < s.draws and f"Showing the first {made:,} of {s.draws:,}; the rest follow.",
            numbers
            and s.show != "rivals"
            and "A band's figure is how often it holds the true mean, or a new point, at that x.",
            numbers and MONTE_CARLO,
            s.broken == "curve" and "The true slope is that of the best straight line.",
            aside,
        )
        reading = _reading(s, fits, numbers, backdrop)
        progress = made / s.draws if s.draws else 1
        yield Scene(figure, reading, _keys(s, numbers), numbers, note, progress)


def _numbers(s: Repeat, fits: RepeatedFits) -> dict[str, Estimate]:
    if fits.slopes.size < FEWEST_TO_JUDGE:
        return {}
    side = fits.new_point_side(s.at)
    return {
        "slope_coverage": simulated_share(fits.slope_covered()),
        "mean_coverage": simulated_share(fits.mean_covered(s.at)),
        "new_point_coverage": simulated_share(side == 0),
        "new_point_above": simulated_share(side > 0),
        "new_point_below": simulated_share(side < 0),
        "mean_slope": simulated_mean(fits.slopes),
        "mean_standard_error": simulated_mean(fits.standard_errors),
        **{f"sd_{name}": simulated_sd(slopes) for name, slopes in fits.slopes_by.items()},
    }


def _keys(s: Repeat, numbers: dict[str, Estimate]) -> list[Key]:
    if not numbers:
        return []
    if s.show == "rivals":
        labels = {f"sd_{name}": f"SD: {short}" for name, (_, short) in ESTIMATORS.items()}
        labels["mean_slope"] = "Mean: least squares"
        return [Key(text, with_error(numbers[n]), Colour.SIMULATED) for n, text in labels.items()]
    labels = {
        "slope_coverage": "Slope interval covers",
        "mean_coverage": f"Mean's band, x = {plain(s.at)}",
        "new_point_coverage": f"New-point band, x = {plain(s.at)}",
    }
    return [
        *(
            Key(text, percent_with_error(numbers[n]), Colour.SIMULATED)
            for n, text in labels.items()
        ),
        Key("SD of the slopes", with_error(numbers["sd_least_squares"]), Colour.SIMULATED),
    ]


def _reading(
    s: Repeat, fits: RepeatedFits, numbers: dict[str, Estimate], backdrop: Backdrop
) -> str:
    made, caught = fits.slopes.size, int(fits.slope_covered().sum())
    if not made:
        return "Only the truth is drawn so far. Press +1 to take a sample and fit a line to it."
    count = (
        f"The {level(s.level / 100)} interval covered the true slope, {plain(fits.model.slope)}, "
        f"in {caught:,} of {counted(made, 'sample')}."
    )
    if not numbers:
        return f"{count} Each sample gives another line. Draw more to see how they vary."
    if s.show == "rivals":
        return _rivals_reading(s, numbers)
    if backdrop.in_hand and s.flaw == "none" and not backdrop.in_hand.interval.covers(STUDY.slope):
        return (
            f"{count} The study's own interval is one of those that miss. The level is a promise "
            "about the method in the long run, not about any one interval."
        )
    return f"{count} {_consequence(s, numbers)}"


def _consequence(s: Repeat, numbers: dict[str, Estimate]) -> str:
    sd, se = (number(numbers[name].value) for name in ("sd_least_squares", "mean_standard_error"))
    above, below = (percent(numbers[f"new_point_{side}"].value, 2) for side in ("above", "below"))
    return {
        "none": (
            f"The slopes centre on the truth with SD {sd}, which is what each sample's standard "
            "error estimates. With all four assumptions true, the interval and both bands keep "
            "their level at any n."
        ),
        "curve": (
            "But no line can follow a curved mean: on average it runs too low in the middle and "
            "too high at the ends. More data narrow the mean's band round the wrong answer."
        ),
        "dependence": (
            "Neighbours along x share their noise, and the formula treats each as fresh evidence. "
            f"The slopes have SD {sd}, yet the samples report a standard error of {se} on average."
        ),
        "fan": (
            "The formulas use one SD everywhere, so the bands are too wide on the quiet left and "
            "too narrow on the noisy right. More data do not repair that."
        ),
        "skew": (
            "Skew hardly harms that interval, and a large n repairs the mean's band. But at any n "
            f"new points miss their band lopsidedly: here {above} above it and {below} below."
        ),
    }[s.flaw]


def _rivals_reading(s: Repeat, numbers: dict[str, Estimate]) -> str:
    best, halves, ends = (number(numbers[f"sd_{name}"].value) for name in ESTIMATORS)
    unbeaten = "No unbiased weighted sum of the y's varies less than least squares (Gauss–Markov)"
    theorem = {"none": f"{unbeaten}.", "skew": f"{unbeaten}, normal noise or not."}.get(
        s.flaw, "Gauss–Markov needs the broken assumption, so it promises no best method here."
    )
    return (
        f"All three methods centre on the true slope. Their SDs are {best} for least squares, "
        f"{halves} for the two halves and {ends} for the end points. {theorem}"
    )
